//! A puzzle that exists only here, as rules and a scene, is served, played and drawn. It also
//! serves to try the server's guards.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Barrier, LazyLock};

use grid::Point;
use puzzle::parse::{number, whole};
use puzzle::scene::{Method, Now, Paint, Scene, Tile};
use puzzle::stage::Stage;
use puzzle::{Date, Entry, Puzzle, Result};
use search::{Cost, Problem};
use serde_json::{Value, json};
use simulator::{Shelf, Source};

/// A king walks from corner to corner of a square board. Diagonal steps have no key.
#[derive(Clone, Copy)]
struct King(i32);

/// Parsing this size meets the test at `GATE` twice, and parsing the other panics.
const SLOW: i32 = 77;
const BROKEN: i32 = 78;
static GATE: LazyLock<Barrier> = LazyLock::new(|| Barrier::new(2));

/// On a board of this size the king walks off the edge, and never finds the throne.
const ENDLESS: i32 = 79;
static IS_WANDERING: AtomicBool = AtomicBool::new(false);

impl Problem for King {
    type State = Point;

    fn starts(&self) -> impl IntoIterator<Item = Point> {
        [Point::ORIGIN]
    }
    fn moves(&self, &at: &Point, mut go: impl FnMut(Point, Cost)) {
        if self.0 == ENDLESS {
            IS_WANDERING.store(true, Ordering::Relaxed);
            std::thread::sleep(std::time::Duration::from_micros(100));
            return go(at + Point::new(1, 0), 1);
        }
        for (step, cost) in [(Point::new(1, 0), 2), (Point::new(0, 1), 2), (Point::new(1, 1), 3)] {
            if (at + step).x < self.0 && (at + step).y < self.0 {
                go(at + step, cost);
            }
        }
    }
    fn is_goal(&self, &at: &Point) -> bool {
        at == Point::new(self.0 - 1, self.0 - 1)
    }
}

impl Scene for King {
    fn size(&self) -> (usize, usize) {
        (self.0 as usize, self.0 as usize)
    }
    fn tile(&self, at: Point, _: Now<Point>) -> Tile {
        match self.is_goal(&at) {
            true => Tile::new(b'T', "throne", Paint::Goal),
            false => Tile::new(b'.', "square", Paint::Floor),
        }
    }
    fn place(&self, &at: &Point) -> Point {
        at
    }
}

impl Puzzle for King {
    const NAME: &str = "king";
    const DATE: Date = Date { year: 2015, day: 1 };
    const TITLE: &str = "King's Walk";
    const EXAMPLE: Option<&str> = Some("3");
    type Input = King;

    fn parse(text: &str) -> Result<King> {
        let side = whole(text, number(1..=9999))?;
        assert_ne!(side, BROKEN);
        if side == SLOW {
            GATE.wait();
            GATE.wait();
        }
        Ok(King(side))
    }
    fn part1(king: &King) -> Result<impl ToString> {
        Ok(3 * (king.0 - 1))
    }
    fn scene(&king: &King) -> Option<Box<dyn Stage + '_>> {
        Some(Box::new(king))
    }
}

static KING: Entry = Entry::of::<King>();

struct Bare;

impl Shelf for Bare {
    fn has(&self, _: Date, _: Source) -> bool {
        false
    }
    fn read(
        &self,
        _: Date,
        _: Source,
    ) -> std::result::Result<(String, Vec<(String, i64)>), String> {
        Err("nothing here".into())
    }
}

#[derive(Clone, Copy)]
struct Server(SocketAddr);

impl Server {
    fn start() -> Self {
        Self::with_budget(1000)
    }

    fn with_budget(states: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        std::thread::spawn(move || simulator::serve(listener, &[&KING], Bare, Some(states)));
        Self(address)
    }

    fn begin(self, target: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.0).unwrap();
        let rest = format!(
            "Connection: close\r\nContent-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        write!(stream, "{target} HTTP/1.1\r\n{headers}\r\n{rest}\r\n\r\n{body}").unwrap();
        stream
    }

    fn send(self, target: &str, headers: &str, body: &str) -> (u16, Vec<u8>) {
        let mut reply = Vec::new();
        self.begin(target, headers, body).read_to_end(&mut reply).unwrap();
        let body = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
        (str::from_utf8(&reply[9..12]).unwrap().parse().unwrap(), reply.split_off(body))
    }

    fn host(self) -> String {
        format!("Host: {}", self.0)
    }

    fn post(self, name: &str, mut body: Value) -> (u16, Vec<u8>) {
        body["puzzle"] = "king".into();
        self.send(&format!("POST /api/{name}"), &self.host(), &body.to_string())
    }

    fn ask(self, name: &str, body: Value) -> Value {
        serde_json::from_slice(&self.post(name, body).1).unwrap()
    }

    fn error(self, name: &str, body: Value) -> String {
        self.ask(name, body)["error"].as_str().unwrap().into()
    }
}

#[test]
fn it_is_listed_and_played_to_a_win() {
    let server = Server::start();
    let (_, listed) = server.send("GET /api/puzzles", &server.host(), "");
    let listed: Value = serde_json::from_slice(&listed).unwrap();
    assert_eq!(listed["puzzles"][0]["sources"], json!(["example"]));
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
fn recording(server: Server, text: &str) -> (Value, Vec<u8>) {
    let (_, mut bytes) = server.post("search", json!({ "text": text, "method": "dijkstra" }));
    let rest = bytes.split_off(4 + u32::from_ne_bytes(bytes[..4].try_into().unwrap()) as usize);
    (serde_json::from_slice(&bytes[4..]).unwrap(), rest)
}

#[test]
fn its_search_is_recorded() {
    let (header, rest) = recording(Server::start(), "3");
    assert_eq!(header["frames"][0], json!({ "settled": 0, "frontier": 1, "cost": 0 }));
    assert_eq!(header["frames"].as_array().unwrap().last().unwrap()["cost"], 6);
    let (numbers, glyphs) = rest.split_at(9 * 3 * 4);
    let costs: Vec<_> =
        numbers.as_chunks().0.iter().skip(2).step_by(3).map(|&n| u32::from_ne_bytes(n)).collect();
    assert_eq!((costs, glyphs), (vec![0, 2, 4, 2, 3, 5, 4, 5, 6], &b"........T"[..]));
}

#[test]
fn it_is_rendered() {
    let king = King(60);
    let recording = king.record(Method::AStar).unwrap();
    assert!((300..=601).contains(&recording.frames.len()), "3,600 states are thinned");
    let film = picture::Film::new("King", &king.style(), &recording);
    assert!(picture::gif(&film).unwrap().starts_with(b"GIF89a"));
    assert!(picture::png(&film).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(
        picture::moves(&King(2).route(&[], Method::AStar).unwrap().unwrap()),
        "route: to 1,1\n"
    );
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = Server::start();
    let (host, port) = (server.host(), server.0.port());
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
    assert!(recording(server, "99").0["halt"].as_str().unwrap().contains("budget"));
    assert_eq!(server.ask("play", json!({ "text": "\n x" }))["fault"]["line"], 2);
}

#[test]
fn a_slow_or_broken_solve_holds_up_no_other() {
    let server = Server::start();
    let slow = std::thread::spawn(move || server.ask("play", json!({ "text": SLOW.to_string() })));
    GATE.wait();
    assert!(server.error("play", json!({ "text": BROKEN.to_string() })).contains("panicked"));
    assert_eq!(server.ask("play", json!({ "text": "1" }))["won"], true);
    GATE.wait();
    assert_eq!(slow.join().unwrap()["won"], false);
}

#[test]
fn a_dropped_request_stops_its_search() {
    let server = Server::with_budget(u64::MAX);
    let body = json!({ "puzzle": "king", "text": ENDLESS.to_string() }).to_string();
    // These take every place, and would never end by themselves.
    let abandoned = [(); 8].map(|()| server.begin("POST /api/route", &server.host(), &body));
    while !IS_WANDERING.load(Ordering::Relaxed) {
        std::thread::yield_now();
    }
    drop(abandoned);
    assert_eq!(server.ask("play", json!({ "text": "1" }))["won"], true);
}
