//! Which proxy requests go through. The variables mean what they mean to curl.

use std::net::IpAddr;

use anyhow::{Context, Result};
use ipnet::IpNet;
use ureq::{Proxy, ProxyProtocol};

use crate::calendar::is_loopback;
use crate::site::Address;
use crate::variable;

/// The variables that can name a proxy for https. The first that is set and not empty counts.
const VARIABLES: [&str; 4] = ["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"];

const LOGIN_HINT: &str =
    "; percent-encode the symbols in its user name and password, such as \\ as %5C and ^ as %5E";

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
    let proxy = parse(value.trim()).with_context(|| {
        let hint = if value.contains('@') { LOGIN_HINT } else { "" };
        format!("{name} is no proxy address, such as http://HOST:PORT or socks5://HOST:PORT{hint}")
    })?;
    // To a proxy elsewhere, "this machine" would mean its own.
    Ok(Some(proxy).filter(|proxy| !address.is_loopback || is_loopback(proxy.host())))
}

/// The proxy at `address`. If that has no port, it gets the one that curl would use.
fn parse(address: &str) -> Option<Proxy> {
    let proxy = Proxy::new(address).ok()?;
    let (scheme, authority) = (proxy.uri().scheme()?, proxy.uri().authority()?.as_str());
    // A `/`, `?` or `#` in the login cuts it short, and its first part would be taken for the host.
    if authority.matches('@').count() != address.matches('@').count() {
        return None;
    }
    if proxy.uri().port().is_some() {
        return Some(proxy);
    }
    // After a port that is no number, this second one makes the address invalid.
    let port = if proxy.protocol() == ProxyProtocol::Https { 443 } else { 1080 };
    Proxy::new(&format!("{scheme}://{}:{port}", authority.trim_end_matches(':'))).ok()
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
    use super::{is_listed, parse};

    #[test]
    fn a_missing_port_is_that_of_curl_and_a_wrong_one_is_refused() {
        for (address, port) in [
            ("localhost", Some(1080)),
            ("http://ann:12@localhost/", Some(1080)),
            ("http://localhost:", Some(1080)),
            ("socks5h://[::1]", Some(1080)),
            ("https://localhost", Some(443)),
            ("http://localhost:80", Some(80)),
            ("http://localhost:99999", None),
            ("socks5://[::1]:port", None),
        ] {
            assert_eq!(parse(address).map(|proxy| proxy.port()), port, "{address}");
        }
    }

    #[test]
    fn a_login_is_read_whole_or_refused() {
        let proxy = parse("http://pole%5Cann:a%5Eb%2F@localhost").unwrap();
        assert_eq!((proxy.username(), proxy.password()), (Some(r"pole\ann"), Some("a^b/")));
        for login in [r"pole\ann:a", "ann:a^b", "pole/ann:a", "ann:1#b", "ann:1?b"] {
            assert!(parse(&format!("http://{login}@localhost:1")).is_none(), "{login}");
        }
    }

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
