//! Which proxy requests go through.

use anyhow::{Result, ensure};
use ureq::Proxy;

use crate::Address;
use crate::address::{is_loopback, variable};

/// The variables that ureq reads, in its order.
const VARIABLES: [&str; 6] =
    ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

/// The proxy that the environment names for `address`, if any.
pub fn find(address: &Address) -> Result<Option<Proxy>> {
    // Only a stand-in on this machine speaks plain http, and a proxy could read its cookie.
    if !address.is_encrypted() {
        return Ok(None);
    }
    // ureq skips a value that it cannot read, which would send the request direct in silence.
    if let Some((name, value)) = VARIABLES.iter().find_map(|name| Some((name, variable(name)?))) {
        // The value may hold a password, so the message leaves it out.
        ensure!(
            Proxy::new(&value).is_ok(),
            "{name} is no proxy address, such as http://HOST:PORT or socks5://HOST:PORT"
        );
    }
    // To a proxy elsewhere, "this machine" would mean its own.
    let can_reach = |proxy: &Proxy| !address.is_loopback || is_loopback(proxy.host());
    Ok(Proxy::try_from_env().filter(can_reach).filter(|proxy| !proxy.is_no_proxy(&address.uri)))
}
