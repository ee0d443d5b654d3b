//! How moves of each shape are drawn.

use grid::Point;
use protocol::Output;
use simulator::{Board, picture, recorder};
use sleigh::prelude::*;
use sleigh::scene::Method;

/// A map, and the route through `places` on it, as text without colours and as a PNG.
fn drawn(map: &str, places: &[(i32, i32)]) -> (String, Vec<u8>) {
    let map = whole(map, map_of(b"#.")).unwrap();
    let places = places.iter().map(|&(x, y)| Point::new(x, y)).collect_vec();
    let next = |at: &Point| places.iter().copied().skip_while(|place| place != at).nth(1);
    let walk = search::from([places[0]], next).to(|at| places.last() == Some(at));
    let stage = Rules::cheapest(walk).drawn_on(&map, |&at| at).stage().unwrap();
    let recording = recorder::record(&*stage, Method::AStar, Board::MAX_CELLS).unwrap();

    let text = picture::map(&recording.board, recording.trail.as_ref().unwrap());
    let plain = text.split('\x1b').map(|piece| piece.split_once('m').map_or(piece, |cut| cut.1));
    let output = Output { is_plain: true, ..Output::default() };
    let (png, _) = picture::Replay::new(&*stage, &recording, output).picture(("", "")).unwrap();
    (plain.collect(), png)
}

/// The pixels in the middle of the cells of a row.
fn middles(png: &[u8], columns: usize, row: i32) -> Vec<Colour> {
    let pixels = crate::pictures::pixels(png);
    let side = (pixels.width() / columns) as i32;
    (0..columns as i32)
        .map(|x| pixels[Point::new(x * side + side / 2, row * side + side / 2)])
        .collect()
}

#[test]
fn a_diagonal_move_is_a_slanted_line() {
    let (text, png) = drawn(".....\n.....\n.....", &[(0, 0), (2, 2), (4, 0)]);
    assert!(text.starts_with("╲...╱\n.╲.╱.\n..╳..\n"), "{text}");
    let [route, floor] = middles(&png, 5, 0)[..2] else { unreachable!() };
    assert_ne!(route, floor);
    assert_eq!(middles(&png, 5, 1), [floor, route, floor, route, floor]);
}

#[test]
fn a_long_move_over_floor_is_a_line() {
    assert!(drawn("....", &[(0, 0), (3, 0)]).0.starts_with("────\n"));
}

#[test]
fn a_teleport_marks_its_ends_and_leaves_the_walls_whole() {
    let (text, png) = drawn("..#..#", &[(0, 0), (1, 0), (3, 0), (4, 0)]);
    assert!(text.starts_with("─◊#◊─#\n") && text.contains("◊ jump"), "{text}");
    assert_eq!(middles(&png, 6, 0)[2], middles(&png, 6, 0)[5]);
    assert!(drawn("...\n...", &[(0, 0), (2, 1)]).0.starts_with("◊..\n..◊\n"));
}
