//! The client for adventofcode.com. It has been tried against stand-ins only, not the live site.

mod address;
pub mod calendar;
mod client;
mod cookie;
mod reply;
mod tls;

pub use address::Address;
pub use client::Site;
pub use cookie::{Contact, Cookie};
pub use reply::Reply;
