//! The cryptography behind https, and the certificates that it trusts.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use ureq::tls::{Certificate, PemItem, RootCerts, TlsConfig, parse_pem};

use crate::{store, variable};

/// Trusts Mozilla's roots, the system's, and every certificate in `SLEIGH_CA_FILE`.
///
/// An office that inspects traffic puts its own root in the system's store. Mozilla's are built in
/// for the machines that have no such store, such as a bare container.
pub fn config() -> Result<TlsConfig> {
    // The default cryptography, aws-lc, takes about a minute of processor time more to build. What
    // it adds is post-quantum key exchange, which guards traffic that must stay secret for years.
    // The only secret here is a cookie that lasts about a month.
    #[expect(deprecated, reason = "rustls deprecates ring for its lack of post-quantum algorithms")]
    let _ = rustls::crypto::ring::default_provider().install_default();

    let system = rustls_native_certs::load_native_certs().certs;
    let usual = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().chain(&system);
    let mut roots = usual.map(|root| Certificate::from_der(root).to_owned()).collect_vec();
    if let Some(path) = variable("SLEIGH_CA_FILE") {
        roots.extend(certificates(Path::new(&path)).context("SLEIGH_CA_FILE is of no use")?);
    }
    Ok(TlsConfig::builder().root_certs(RootCerts::from(roots)).build())
}

fn certificates(path: &Path) -> Result<Vec<Certificate<'static>>> {
    let name = path.display();
    let text = store::read_optional(path)?.with_context(|| format!("{name} does not exist"))?;
    let certificate = |item| if let PemItem::Certificate(one) = item { Some(one) } else { None };
    let all: Vec<_> = (parse_pem(text.as_bytes()).filter_map_ok(certificate).try_collect())
        .with_context(|| format!("{name} is damaged"))?;
    ensure!(!all.is_empty(), "{name} holds no certificate in PEM form");
    Ok(all)
}
