//! `serve`, and its guards, with a puzzle that has nothing but rules and a scene.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::Child;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::user::User;

/// `xtask/unruly/king.rs` says what these inputs do.
const SLOW: &str = "77";
const BROKEN: &str = "78";
const ENDLESS: &str = "79";

struct Server {
    address: SocketAddr,
    process: Child,
    user: User,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

impl Server {
    fn start() -> Self {
        Self::with_budget(1000)
    }

    fn with_budget(states: u64) -> Self {
        let user = User::new();
        let mut serve = user.program(env!("CARGO_BIN_EXE_unruly"));
        let mut process =
            serve.args(["serve", "--port=0", &format!("--budget={states}")]).spawn().unwrap();
        let link = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { address: link.split('/').nth(2).unwrap().parse().unwrap(), process, user }
    }

    fn wait_for(&self, file: &str) {
        let begun = Instant::now();
        while !self.user.path(file).exists() {
            assert!(begun.elapsed() < Duration::from_secs(60), "{file} never came");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    fn begin(&self, target: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        let rest = format!(
            "Connection: close\r\nContent-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        write!(stream, "{target} HTTP/1.1\r\n{headers}\r\n{rest}\r\n\r\n{body}").unwrap();
        stream
    }

    fn send(&self, target: &str, headers: &str, body: &str) -> (u16, Vec<u8>) {
        let mut reply = Vec::new();
        self.begin(target, headers, body).read_to_end(&mut reply).unwrap();
        let body = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
        (str::from_utf8(&reply[9..12]).unwrap().parse().unwrap(), reply.split_off(body))
    }

    fn host(&self) -> String {
        format!("Host: {}", self.address)
    }

    fn post(&self, name: &str, fields: Value) -> (u16, Vec<u8>) {
        self.send(&format!("POST /api/{name}"), &self.host(), &request(name, fields))
    }

    fn ask(&self, name: &str, body: Value) -> Value {
        serde_json::from_slice(&self.post(name, body).1).unwrap()
    }

    fn error(&self, name: &str, body: Value) -> String {
        self.ask(name, body)["error"].as_str().unwrap().into()
    }
}

/// The request for the job `name`. Its `fields` hold the text too.
fn request(name: &str, mut fields: Value) -> String {
    if fields["moves"].is_null() {
        fields["moves"] = json!([]);
    }
    let text = fields["text"].as_str().unwrap_or_default();
    json!({ "puzzle": "king", "text": text, "job": { name: fields } }).to_string()
}

#[test]
fn it_is_listed_and_played_to_a_win() {
    let server = Server::start();
    let (_, listed) = server.send("GET /api/puzzles", &server.host(), "");
    let listed: Value = serde_json::from_slice(&listed).unwrap();
    assert_eq!(listed["puzzles"][3]["sources"], json!(["example"]));
    let text = server.ask("input", json!({ "source": "example" }))["text"].clone();

    let opening = server.ask("play", json!({ "text": text }));
    let keys: Value =
        opening["choices"].as_array().unwrap().iter().map(|c| c["key"].clone()).collect();
    assert_eq!(
        (&opening["board"]["glyphs"], keys),
        (&json!("........T"), json!(["right", "down", null]))
    );

    let hint = server.ask("route", json!({ "text": text, "moves": [2] }));
    assert_eq!(hint["trail"]["steps"][1]["choice"], 2);
    let end = server.ask("play", json!({ "text": text, "moves": [0, 1, 2] }));
    assert_eq!((&end["won"], &end["trail"]["steps"][3]["cost"]), (&json!(true), &json!(7)));
    assert_eq!(
        server.error("play", json!({ "text": text, "moves": [0, 0, 1] })),
        "move 3 is not allowed"
    );
}

/// The JSON header of a recording, and what follows it.
fn recording(server: &Server, text: &str) -> (Value, Vec<u8>) {
    let (_, mut bytes) = server.post("search", json!({ "text": text, "method": "dijkstra" }));
    let rest = bytes.split_off(4 + u32::from_ne_bytes(bytes[..4].try_into().unwrap()) as usize);
    (serde_json::from_slice(&bytes[4..]).unwrap(), rest)
}

#[test]
fn its_search_is_recorded() {
    let (header, rest) = recording(&Server::start(), "3");
    assert_eq!(
        header["frames"][0],
        json!({ "settled": 0, "waiting": 1, "last": null, "cost": 0, "frontier": [0, 1], "queue": [[[0, 0], null, 0, 0]] })
    );
    assert_eq!(header["frames"].as_array().unwrap().last().unwrap()["cost"], 6);
    let (numbers, glyphs) = rest.split_at(9 * 3 * 4);
    let costs: Vec<_> =
        numbers.as_chunks().0.iter().skip(1).step_by(3).map(|&n| u32::from_ne_bytes(n)).collect();
    assert_eq!((costs, glyphs), (vec![0, 2, 4, 2, 3, 5, 4, 5, 6], &b"........T"[..]));
}

#[test]
fn a_long_search_is_thinned() {
    let frames =
        recording(&Server::with_budget(10_000), "60").0["frames"].as_array().unwrap().len();
    assert!((300..=601).contains(&frames), "3,600 states give {frames} frames");
}

#[test]
fn it_is_rendered() {
    let user = User::new();
    let run = |side: &str, call: &str| {
        user.write("board.txt", side);
        let mut command = user.program(env!("CARGO_BIN_EXE_unruly"));
        crate::user::Ran::of(
            command.args(call.split(' ')).arg("--input=board.txt").spawn().unwrap(),
        )
    };
    for (file, start) in [("a.gif", &b"GIF89a"[..]), ("a.png", b"\x89PNG")] {
        run("60", &format!("render king -o {file}")).ends(0, &[]);
        assert!(std::fs::read(user.path(file)).unwrap().starts_with(start));
    }
    run("2", "run king --route").ends(0, &["route: to 1,1\n"]);
}

#[test]
fn a_stored_input_comes_with_its_parameters() {
    let server = Server::start();
    server.user.write("in/2099/01/input.txt", "nothing");
    server.user.write("in/2099/01/input.toml", "[parameters]\nside = 7");
    let body = json!({ "puzzle": "unruly", "job": { "input": { "source": "own" } } }).to_string();
    let input: Value =
        serde_json::from_slice(&server.send("POST /api/input", &server.host(), &body).1).unwrap();
    assert_eq!(input, json!({ "text": "nothing", "parameters": [["side", 7]] }));
}

#[test]
fn stored_examples_are_offered() {
    let server = Server::start();
    for (name, text) in [("example", "4"), ("example-2", ""), ("example-3", "5")] {
        server.user.write(&format!("in/2099/03/{name}.txt"), text);
    }
    let (_, listed) = server.send("GET /api/puzzles", &server.host(), "");
    let king = &serde_json::from_slice::<Value>(&listed).unwrap()["puzzles"][3];
    assert_eq!(king["sources"], json!(["example", "stored-1", "stored-3"]));
    assert_eq!(king["has_generator"], false);
    assert_eq!(server.ask("input", json!({ "source": "stored-3" }))["text"], "5");
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = Server::start();
    let (host, port) = (server.host(), server.address.port());
    for (headers, status) in [
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}"), 200),
        (format!("Host: other.example:{port}"), 403),
        ("Host: 127.0.0.1".into(), 403),
        (format!("{host}\r\nOrigin: http://other.example"), 403),
        (format!("{host}\r\nOrigin: http://127.0.0.1:{}", port ^ 1), 403),
        (format!("{host}\r\nOrigin: null"), 403),
    ] {
        assert_eq!(server.send("GET /", &headers, "").0, status, "{headers}");
    }
}

#[test]
fn no_request_names_a_file() {
    let server = Server::start();
    assert_eq!(server.send("GET /../Cargo.toml", &server.host(), "").0, 404);
    assert_eq!(server.error("input", json!({ "source": "Cargo.toml" })), "there is no such input");
}

#[test]
fn size_and_work_are_limited_with_a_reason() {
    let server = Server::start();
    let (status, body) = server.send("POST /api/play", &server.host(), &" ".repeat((4 << 20) + 1));
    assert_eq!((status, str::from_utf8(&body).unwrap().contains("4 MiB")), (413, true));
    assert!(server.error("play", json!({ "text": "2001" })).contains("limit of 4000000 cells"));
    assert!(
        server
            .error("play", json!({ "text": "9", "moves": vec![0; 20_001] }))
            .contains("20000 moves")
    );
    assert!(server.error("route", json!({ "text": "99" })).contains("budget of 1000 states"));
    assert!(recording(&server, "99").0["halt"].as_str().unwrap().contains("budget"));
    assert_eq!(server.ask("play", json!({ "text": "\n x" }))["kind"]["Input"]["line"], 2);
}

#[test]
fn a_slow_or_broken_solve_holds_up_no_other() {
    let server = Server::start();
    std::thread::scope(|scope| {
        let slow = scope.spawn(|| server.ask("play", json!({ "text": SLOW })));
        server.wait_for("waiting");
        let broken = server.error("play", json!({ "text": BROKEN }));
        let quick = server.ask("play", json!({ "text": "1" }));
        std::fs::remove_file(server.user.path("waiting")).unwrap();
        assert!(broken.contains("panicked"), "{broken}");
        assert_eq!([&quick["won"], &slow.join().unwrap()["won"]], [true, false]);
    });
}

#[test]
fn a_dropped_request_stops_its_search() {
    let server = Server::with_budget(u64::MAX);
    let body = request("route", json!({ "text": ENDLESS }));
    // These take every place, and would never end by themselves.
    let abandoned = [(); 8].map(|()| server.begin("POST /api/route", &server.host(), &body));
    server.wait_for("wandering");
    drop(abandoned);
    assert_eq!(server.ask("play", json!({ "text": "1" }))["won"], true);
}
