//! Certificates and proxies.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread::{self, JoinHandle};

use crate::mock::{Mock, settings_page};
use crate::user::{COOKIE, Ran, User};

/// A user whose site speaks https, and that site's certificate.
fn over_https() -> (User, String) {
    let (mut user, (site, certificate)) = (User::new(), Mock::https());
    site.on("GET /settings", settings_page());
    user.site = site;
    (user, certificate)
}

fn log_in(user: &User) -> Ran {
    user.pipe(COOKIE, "login")
}

#[test]
fn an_unknown_certificate_is_refused_with_the_setting_that_helps() {
    let (user, _) = over_https();
    log_in(&user).ends(1, &["certificate", "SLEIGH_CA_FILE"]);
    user.write("empty.pem", "");
    let user = user.with("SLEIGH_CA_FILE", "empty.pem");
    log_in(&user).ends(1, &["SLEIGH_CA_FILE", "holds no certificate"]);
    assert!(user.site.requests().is_empty());
}

#[test]
fn every_certificate_of_the_file_and_of_the_system_is_trusted() {
    // `SSL_CERT_FILE` takes the place of the system's store.
    for variable in ["SLEIGH_CA_FILE", "SSL_CERT_FILE"] {
        let (user, certificate) = over_https();
        user.write("roots.pem", Mock::https().1 + &certificate);
        log_in(&user.with(variable, "roots.pem")).ends(0, &["Logged in"]);
    }
}

#[test]
fn a_socks_proxy_is_used_and_never_passed_over() {
    let (user, certificate) = over_https();
    user.write("root.pem", certificate);
    let user =
        user.with("SLEIGH_CA_FILE", "root.pem").with("all_proxy", "socks9://a:secret@127.0.0.1:0");
    assert!(!log_in(&user).ends(1, &["is no proxy address"]).err.contains("secret"));
    let user = user.with("all_proxy", r"socks5://pole\ann:secret@127.0.0.1:0");
    assert!(!log_in(&user).ends(1, &["percent-encode", "%5C"]).err.contains("secret"));
    let user = user.with("all_proxy", "socks5://127.0.0.1:0");
    log_in(&user).ends(1, &["through the proxy 127.0.0.1:0"]);
    assert!(user.site.requests().is_empty());

    let (address, proxy) = socks_proxy();
    let user = user.with("all_proxy", address);
    log_in(&user).ends(0, &["Logged in"]);
    assert!(user.site.address.ends_with(&format!(":{}", proxy.join().unwrap().unwrap())));
}

#[test]
fn proxy_variables_mean_what_they_mean_to_curl() {
    // Nothing can listen on port 0, so a request that goes through this proxy fails.
    let (dead, unreadable) = ("http://127.0.0.1:0", "socks9://127.0.0.1:0");
    for (variables, outcome) in [
        (&[("HTTPS_PROXY", dead), ("NO_PROXY", "localhost, 127.0.0.1")][..], "Logged in"),
        (&[("HTTPS_PROXY", dead), ("NO_PROXY", ""), ("no_proxy", "127.0.0.1")], "Logged in"),
        (&[("HTTPS_PROXY", dead), ("NO_PROXY", "localhost")], "through the proxy"),
        (&[("HTTPS_PROXY", dead), ("ALL_PROXY", unreadable)], "through the proxy"),
        (&[("HTTPS_PROXY", ""), ("ALL_PROXY", dead)], "through the proxy"),
        (&[("http_proxy", dead)], "Logged in"),
    ] {
        let (mut user, certificate) = over_https();
        user.write("root.pem", certificate);
        user.variables.extend(variables.iter().map(|&(name, value)| (name, value.into())));
        log_in(&user.with("SLEIGH_CA_FILE", "root.pem"))
            .ends((outcome != "Logged in").into(), &[outcome]);
    }
}

/// A SOCKS5 proxy for one connection, to this machine only. It ends with the port that was asked for.
fn socks_proxy() -> (String, JoinHandle<io::Result<u16>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("socks5://{}", listener.local_addr().unwrap());
    let serve = move || {
        let (mut client, mut request) = (listener.accept()?.0, [0; 10]);
        client.read_exact(&mut [0; 3])?;
        client.write_all(&[5, 0])?;
        client.read_exact(&mut request)?;
        let port = u16::from_be_bytes([request[8], request[9]]);
        let mut site = TcpStream::connect(("127.0.0.1", port))?;
        client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
        let (mut from_client, mut to_site) = (client.try_clone()?, site.try_clone()?);
        thread::spawn(move || io::copy(&mut from_client, &mut to_site));
        let _ = io::copy(&mut site, &mut client);
        Ok(port)
    };
    (address, thread::spawn(serve))
}
