//! The client for adventofcode.com. It has been tried against stand-ins only, not the live site.

mod address;
mod client;
mod connection;
pub mod description;
mod error;
pub mod leaderboard;
mod page;
mod proxy;
mod reply;
pub mod sync;
mod tls;

pub use address::Address;
pub use client::{Page, SIGN_IN, Site, public_description};
pub use error::SiteError;
pub use reply::Reply;
