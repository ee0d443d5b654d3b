//! Replies that hold large arrays. The page can use those in place, whereas millions of numbers in JSON
//! would freeze it.

use serde::Serialize;
use worker::{Reply, json};

/// The start of such a reply: the length of its `header` in 32 bits, and then the header as JSON. What
/// follows is aligned for 32-bit numbers.
pub fn headed(header: &impl Serialize) -> Reply {
    let mut header = json(header)?;
    header.resize(header.len().next_multiple_of(4), b' ');
    // The browser is on this machine, so it has the same byte order.
    Ok([&(header.len() as u32).to_ne_bytes()[..], &header].concat())
}
