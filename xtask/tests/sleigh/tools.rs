//! `render`, `web`, `dist` and `completions`.

use std::fs::File;
use std::io::BufReader;

use crate::user::{Ran, User};

#[test]
fn every_puzzle_renders_as_gif_and_png() {
    let user = User::new();
    for (day, input) in [
        (16, "S..\n.#.\n..E"),
        (17, "candle"),
        (22, "depth: 3066\ntarget: 3,9"),
        (24, "#.###\n#.>.#\n#<..#\n###.#"),
    ] {
        user.pipe(input, &format!("render {day} --input - -o a.gif")).ends(0, &["wrote a.gif"]);
        user.pipe(input, &format!("render {day} --input - -o a.PNG")).ends(0, &[]);
        let gif = gif::Decoder::new(File::open(user.path("a.gif")).unwrap()).unwrap();
        let png = png::Decoder::new(BufReader::new(File::open(user.path("a.PNG")).unwrap()))
            .read_info()
            .unwrap();
        assert_eq!(png.info().size(), (gif.width().into(), gif.height().into()));
        assert!(gif.into_iter().map(Result::unwrap).count() > 8);
    }
}

#[test]
fn a_search_is_drawn_at_the_chosen_width_and_length() {
    let user = User::new();
    for (flags, is_square) in [("", false), (" --plain", true)] {
        user.run(&format!("render 16 -o a.gif --width 300 --seconds 1{flags}")).ends(0, &[]);
        let gif = gif::Decoder::new(File::open(user.path("a.gif")).unwrap()).unwrap();
        assert_eq!((gif.width(), gif.height() == 300), (300, is_square));
        let delays: Vec<_> = gif.into_iter().map(|frame| frame.unwrap().delay).collect();
        // Browsers slow a frame down that is to be shown for less than two hundredths of a second.
        assert!(delays.iter().sum::<u16>() == 100 && delays.iter().all(|&delay| delay >= 2));
    }
    for flags in ["--width 0", "--seconds 0", "--seconds NaN"] {
        user.run(&format!("render 16 -o a.gif {flags}")).ends(2, &["invalid value"]);
    }
}

#[test]
fn a_search_without_a_route_is_drawn_and_said() {
    let user = User::new();
    user.pipe("S#E", "render 16 --input - -o a.png").ends(1, &["wrote a.png", "no route"]);
    user.run("render 22 --budget 99 -o b.png").ends(1, &["wrote b.png", "work budget"]);
    user.run("render 22 --method longest -o c.png").ends(2, &["astar, dijkstra, bfs, greedy"]);
}

#[test]
fn the_archive_works_when_unpacked_elsewhere() {
    let user = User::new();
    let archive = user.run("dist -o out").ends(0, &[".tar.gz"]).out;
    let bytes = flate2::read::GzDecoder::new(File::open(user.path(archive.trim())).unwrap());
    tar::Archive::new(bytes).unpack(user.path("unpacked")).unwrap();
    let folder = user.path("unpacked").read_dir().unwrap().next().unwrap().unwrap().path();
    for file in ["LICENSE-MIT", "LICENSE-APACHE", "completions/sleigh.bash", "completions/_sleigh"]
    {
        assert!(folder.join(file).is_file(), "{file}");
    }
    // Through a shell's copy: on Unix, a file that this process has written may still be held open
    // by a child that another test is starting, and could not be run.
    let script = "/bin/cp \"$0\" sleigh && exec ./sleigh run-all";
    let child = match cfg!(unix) {
        true => user.program("/bin/sh").args(["-c", script]).arg(folder.join("sleigh")).spawn(),
        false => user.program(folder.join("sleigh.exe")).arg("run-all").spawn(),
    };
    Ran::of(child.unwrap()).ends(0, &["verified"]);
}

#[test]
fn completions_know_the_commands() {
    User::new().run("completions fish").ends(0, &["run-all", "cross-check"]);
}

#[test]
fn a_site_needs_a_workspace_and_replaces_no_other_files() {
    let user = User::new();
    user.run("web -o site").ends(1, &["inside a Sleigh workspace"]);
    user.write("xtask/launcher/Cargo.toml", "");
    user.write("site/index.html", "mine");
    user.write("site/sleigh.wasm", "mine too");
    user.run("web -o site").ends(1, &["nothing was written", "index.html"]);
    assert_eq!(user.read("site/index.html"), "mine");
}
