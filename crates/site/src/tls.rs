//! The cryptography behind https.

/// Gives rustls its cryptography, from ring. Only the first call has an effect.
///
/// The default, aws-lc, takes about a minute of processor time more to build. What it adds is
/// post-quantum key exchange, which guards traffic that must stay secret for years. The only secret
/// here is a cookie that lasts about a month.
pub fn prepare() {
    #[expect(deprecated, reason = "rustls deprecates ring for its lack of post-quantum algorithms")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}
