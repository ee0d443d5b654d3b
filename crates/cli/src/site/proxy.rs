//! Which proxy requests go through. The variables mean what they mean to curl.

use std::net::IpAddr;

use anyhow::{Context, Result};
use ipnet::IpNet;
use ureq::Proxy;

use crate::calendar::is_loopback;
use crate::site::Address;
use crate::variable;

/// The variables that can name a proxy for https. The first that is set and not empty counts.
const VARIABLES: [&str; 4] = ["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"];

/// The proxy that the environment names for `address`, if any.
pub fn find(address: &Address) -> Result<Option<Proxy>> {
    let exempt = variable("no_proxy").or_else(|| variable("NO_PROXY")).unwrap_or_default();
    // Only a stand-in on this machine speaks plain http, and a proxy could read its cookie.
    if !address.is_encrypted() || is_listed(address.uri.host().unwrap_or_default(), &exempt) {
        return Ok(None);
    }
    let Some((name, value)) = VARIABLES.iter().find_map(|name| Some((name, variable(name)?)))
    else {
        return Ok(None);
    };
    // The value may hold a password, so the message leaves it out.
    let proxy = Proxy::new(value.trim()).ok().with_context(|| {
        format!("{name} is no proxy address, such as http://HOST:PORT or socks5://HOST:PORT")
    })?;
    // To a proxy elsewhere, "this machine" would mean its own.
    Ok(Some(proxy).filter(|proxy| !address.is_loopback || is_loopback(proxy.host())))
}

/// Whether `list` has `host`: by its name, by a domain that it is in, or by a range of addresses.
fn is_listed(host: &str, list: &str) -> bool {
    let host = host.trim_matches(['[', ']', '.']).to_ascii_lowercase();
    let covers = |entry: &str| match host.parse::<IpAddr>() {
        Ok(ip) => {
            entry.parse() == Ok(ip) || entry.parse().is_ok_and(|range: IpNet| range.contains(&ip))
        }
        Err(_) => {
            let domain = entry.trim_matches('.').to_ascii_lowercase();
            host == domain || host.ends_with(&format!(".{domain}"))
        }
    };
    list.trim() == "*" || list.split([',', ' ', '\t']).any(covers)
}

#[cfg(test)]
mod tests {
    use super::is_listed;

    #[test]
    fn a_list_names_hosts_domains_and_ranges() {
        for list in ["*", "a.test, WWW.example.com", "example.com", " .example.com. ,b.test"] {
            assert!(is_listed("www.example.com", list), "{list}");
        }
        for list in ["", ",", "ample.com", "example.com.org", "*.example.com", "a.test,*"] {
            assert!(!is_listed("www.example.com", list), "{list}");
        }
        assert!(is_listed("127.0.0.1", "127.0.0.0/8") && is_listed("[::1]", "localhost,::1"));
        assert!(!is_listed("127.0.0.1", "0.0.1, 127.0.0.2/32"));
    }
}
