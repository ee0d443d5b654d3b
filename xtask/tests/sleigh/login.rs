//! `login`, and where cookies are found.

use crate::mock::{Mock, Reply, ok, page, settings_page};
use crate::user::{COOKIE, MAZE, User};

const STORED: &str = ".config/sleigh/session";

/// The headers with which `user` asks for an input.
fn headers_of(user: &User) -> String {
    user.site.on("GET /2024/day/16/input", ok(MAZE)).on("GET /2024/day/16", page(&[]));
    user.run("fetch 16").ends(0, &[]);
    user.site.requests().pop().unwrap().headers
}

#[test]
fn a_pasted_cookie_is_checked_and_kept_private() {
    for pasted in [
        "{}",
        " session={}\r\n",
        "Cookie: _ga=1; session={}; b=2",
        "\u{feff}\"{}\"\n",
        "session:\"{}\"",
    ] {
        let user = User::new();
        user.site.on("GET /settings", settings_page());
        user.pipe(pasted.replace("{}", COOKIE), "login").ends(0, &["Logged in", "hint:"]);
        assert_eq!(user.read(STORED).trim(), COOKIE);
        #[cfg(unix)]
        assert_eq!(
            std::os::unix::fs::MetadataExt::mode(&user.path(STORED).metadata().unwrap()) & 0o777,
            0o600
        );
        let headers = headers_of(&user);
        assert!(headers.contains(&format!("cookie: session={COOKIE}\r\n")));
        assert!(headers.contains(concat!(
            "user-agent: sleigh/",
            env!("CARGO_PKG_VERSION"),
            "\r\n"
        )));
    }
}

#[test]
fn the_contact_goes_in_the_user_agent() {
    let user = User::new();
    user.site.on("GET /settings", settings_page());
    user.pipe("", "login --contact a\r\nb:c").ends(1, &["one line"]);
    let ran = user.pipe(COOKIE, "login --contact elf@example.com").ends(0, &[]);
    assert!(!ran.err.contains("hint:"));
    assert!(headers_of(&user).contains(" by elf@example.com\r\n"));
    user.pipe("", "login --contact example.com/elf").ends(0, &["contact is stored"]);
    assert!(headers_of(&user).contains(" by example.com/elf\r\n"));
}

#[test]
fn a_bad_cookie_does_not_replace_a_good_one_or_travel() {
    let (user, elsewhere) = (User::new(), Mock::http());
    user.write(STORED, "abc\n");
    user.pipe(format!("{COOKIE}!"), "login").ends(1, &["hex digits"]);
    assert!(user.site.requests().is_empty());
    user.site.on("GET /settings", Reply::Redirect(elsewhere.address.clone()));
    user.pipe(COOKIE, "login").ends(1, &["expired"]);
    user.site.on("GET /settings", ok("\u{feff}<!DOCTYPE html><title>Hotel wifi</title>"));
    user.pipe(COOKIE, "login").ends(1, &["not the site's settings page", "sign in"]);
    assert_eq!((user.read(STORED).as_str(), elsewhere.requests().len()), ("abc\n", 0));
}

#[test]
fn other_tools_cookies_just_work() {
    let expected = format!("cookie: session={COOKIE}\r\n");
    let line = format!("{COOKIE} github.someone\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{line}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [".adventofcode.session", ".config/adventofcode.session", ".config/aocd/token"] {
        for bytes in [line.as_bytes(), &utf16] {
            let user = User::new().with("ADVENT_OF_CODE_SESSION", " ");
            user.write(file, bytes);
            assert!(headers_of(&user).contains(&expected), "{file}");
        }
    }
    let moved = User::new().with("AOCD_DIR", "aocd");
    moved.write("aocd/token", &line);
    assert!(headers_of(&moved).contains(&expected));

    let outranked = User::new().with("ADVENT_OF_CODE_SESSION", COOKIE);
    outranked.write(STORED, "abc");
    assert!(headers_of(&outranked).contains(&expected));
}
