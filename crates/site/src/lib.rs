//! The client for adventofcode.com. It has been tried against stand-ins only, not the live site.

mod address;
pub mod calendar;
mod client;
mod connection;
mod cookie;
pub mod leaderboard;
mod page;
mod proxy;
mod reply;
mod tls;

pub use address::Address;
pub use client::{Page, SIGN_IN, Site, Trouble, public_description};
pub use cookie::{Contact, Cookie};
pub use reply::Reply;
