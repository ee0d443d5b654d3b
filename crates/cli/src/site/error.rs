//! How a request to the site fails.

/// A request that failed. Unlike trouble with one day's files, it would hit every other day too.
#[derive(Debug, thiserror::Error)]
pub enum SiteError {
    /// The page is not there, at least not yet.
    #[error("{0}")]
    NotThere(&'static str),
    /// The site has turned the cookie down.
    #[error("{0}")]
    Refused(String),
    /// Something other than the site has answered, such as the sign-in page of a wifi network.
    #[error("{0}")]
    Impostor(String),
    /// Anything else.
    #[error("{0}")]
    Other(String),
}
