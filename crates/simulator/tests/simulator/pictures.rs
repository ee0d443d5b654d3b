//! How a film looks, as a PNG and as a GIF.

use protocol::{Format, Output};
use simulator::{FLOOR, Film, Limits, Source, picture};
use sleigh::Entry;
use sleigh::prelude::*;

/// The film of a part that shows these pictures.
macro_rules! showing {
    ($frames:expr $(, $tile:expr)*) => {{
        mod puzzle {
            use super::*;

            day!(2015 / 1, "Pictures");

            const FRAME_TILES: &[Tile] = &[$($tile),*];

            fn parse(_: &str) {}

            fn part1(_: &()) -> u8 {
                for picture in $frames {
                    frame!(&picture);
                }
                0
            }
        }
        film_of(&puzzle::PUZZLE)
    }};
}

fn film_of(puzzle: &Entry) -> Film {
    let solver = puzzle.parse("").unwrap();
    Film::first_of(puzzle, &*solver, &Source::ALL, Limits::keeping(300)).unwrap().unwrap()
}

const PLAIN_GIF: Output =
    Output { format: Format::Gif, width: None, seconds: None, is_plain: true };

pub fn pixels(png: &[u8]) -> Grid<Colour> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Grid::from_cells(
        width,
        bytes.chunks(3).map(|rgb| Colour::rgb(rgb[0], rgb[1], rgb[2])).collect(),
    )
}

/// What a player shows of each frame, and that frame as it is stored.
fn played(film: &Film, output: Output) -> Vec<(Grid<Colour>, gif::Frame<'static>)> {
    let (bytes, _) = picture::film(("Title", ""), film, output).unwrap();
    let gif = gif::Decoder::new(&bytes[..]).unwrap();
    let mut shown = Grid::new(gif.width().into(), gif.height().into(), Colour::BLACK);
    let play = |frame: gif::Frame<'static>| {
        let stored = Grid::from_cells(frame.width.into(), frame.buffer.to_vec());
        for (at, &place) in stored.iter().filter(|(_, place)| Some(**place) != frame.transparent) {
            let rgb = &frame.palette.as_ref().unwrap()[3 * usize::from(place)..];
            shown[at + Point::new(frame.left.into(), frame.top.into())] =
                Colour::rgb(rgb[0], rgb[1], rgb[2]);
        }
        (shown.clone(), frame)
    };
    gif.into_iter().map(Result::unwrap).map(play).collect()
}

/// The colour of each cell of each frame, in reading order.
fn colours(film: &Film) -> Vec<Vec<Colour>> {
    let of_frame = |(_, frame): &(usize, _)| {
        let mut cells = Grid::new(film.size.x as usize, film.size.y as usize, FLOOR);
        for patch in film.patches(frame) {
            (0..patch.length).for_each(|x| cells[patch.at + Point::new(x, 0)] = patch.look.colour);
        }
        cells.cells().to_vec()
    };
    film.frames.iter().map(of_frame).collect()
}

#[test]
fn a_character_has_the_same_colour_in_any_film() {
    let (forwards, backwards) = (showing!(["a~#", "é~#"]), showing!(["é.#", "a~."]));
    let (forwards, backwards) = (colours(&forwards), colours(&backwards));
    assert_eq!([forwards[0][0], forwards[1][0]], [backwards[1][0], backwards[0][0]]);
    let all =
        colours(&showing!([String::from_iter(('0'..='9').chain('a'..='z').chain('A'..='Z'))]));
    assert!(all[0].iter().all_unique());
}

#[test]
fn lamps_are_bright_and_water_is_blue_and_mirrors_are_alike() {
    let [wall, water, mirrors @ ..] = &colours(&showing!(["#~/\\|-"]))[0][..] else {
        unreachable!()
    };
    let [red, _, blue] = water.channels();
    assert!(blue / 2 > red && mirrors.iter().all_equal());
    let lamp = colours(&showing!([Grid::new(1, 1, true)]))[0][0];
    assert!(lamp.channels()[0] > 2 * wall.channels()[0]);
    assert_eq!(colours(&showing!(["#./"]))[0][0], lamp);
    let is_solid = |film: Film| film.patches(&film.frames[0].1)[0].look.mark.is_none();
    assert!(is_solid(showing!(["||+"])) && !is_solid(showing!(["||-"])));
}

#[test]
fn numbers_share_one_scale_over_the_whole_film() {
    let on_scale = |value| Colour::on(colorous::VIRIDIS, value, 0..=5);
    let expected = [[on_scale(1), on_scale(3)], [FLOOR, on_scale(5)]];
    assert_eq!(colours(&showing!([[[-40, 0]], [[i64::MAX, 40]]])), expected);
    assert_eq!(colours(&showing!([[[1, 21]], [[u8::MAX, 41]]])), expected);
    assert_eq!(colours(&showing!([vec![vec![1u8, 3]], vec![vec![u8::MAX, 5]]])), expected);
    assert_eq!(colours(&showing!([[[0u8, 2]]])), [[FLOOR, on_scale(5)]]);
}

#[test]
fn the_legend_has_only_what_is_named() {
    let film = showing!(
        [Grid::from_cells(3, vec![1i64, 2, 3])],
        Tile::new(1, "", Paint::Rgb(1, 2, 3)),
        Tile::new(2, "ball", Paint::Rgb(9, 8, 7)),
        Tile::new(4, "absent", Paint::Item)
    );
    assert_eq!(colours(&film)[0][..2], [Colour::rgb(1, 2, 3), Colour::rgb(9, 8, 7)]);
    assert_eq!(film.looks.legend.iter().map(|entry| entry.0).collect_vec(), ["ball"]);
}

fn numbers() -> Grid<i32> {
    Grid::from_cells(200, (0..200).collect())
}

#[test]
fn a_number_does_not_take_the_tile_of_a_character() {
    let named = showing!([numbers()], Tile::WALL, Tile::new(b'O', "box", Paint::Item));
    assert_eq!(colours(&named), colours(&showing!([numbers()])));
    assert!(named.looks.legend.is_empty());
}

fn growing() -> [Vec<Point>; 2] {
    [vec![Point::new(5, 5)], vec![Point::new(5, 5), Point::new(4, 4)]]
}

#[test]
fn scattered_points_keep_their_place() {
    for film in [
        showing!(growing()),
        showing!(growing().map(HashSet::<_>::from_iter)),
        showing!(growing().map(Grid::bounding)),
        showing!(growing().map(|points| Box::new(Grid::bounding(points)) as Box<dyn Display>)),
    ] {
        let lit = colours(&film)
            .concat()
            .iter()
            .map(|&colour| if colour == FLOOR { '.' } else { '#' })
            .join("");
        assert_eq!((film.corner, &*lit), (Point::new(4, 4), "...##..#"));
    }
}

#[test]
fn a_lone_point_on_a_large_map_is_seen() {
    let film = showing!([Grid::new(3001, 3001, '~').with([Point::new(1501, 1503)], 'x')]);
    let (shown, _) = &played(&film, PLAIN_GIF)[0];
    assert_eq!(shown.find_all(Colour::distinct('x')).count(), 25);
}

#[test]
fn a_gif_has_exact_colours_and_stores_only_what_changes() {
    // Each frame adds 200 colours, so the film has more than one palette holds.
    let film = showing!((1..4).map(|rows| {
        Grid::from_fn(200, 70, |at| (at.y < rows).then(|| Colour::rgb(at.x as u8, at.y as u8, 99)))
    }));
    let frames = played(&film, Output { width: Some(200), ..PLAIN_GIF });
    assert_eq!(frames.iter().map(|frame| frame.0.cells()).collect_vec(), colours(&film));
    assert_eq!(frames.iter().map(|frame| frame.1.height).collect_vec(), [70, 1, 1]);
}

#[test]
fn too_many_colours_are_exact_in_a_png_and_close_in_a_gif() {
    let film = showing!([Grid::from_fn(100, 100, |at| Colour::rgb(at.x as u8, at.y as u8, 0))]);
    let output = Output { width: Some(100), ..PLAIN_GIF };
    let (png, _) =
        picture::film(("", ""), &film, Output { format: Format::Png, ..output }).unwrap();
    assert_eq!(pixels(&png).cells(), colours(&film)[0]);
    for (at, colour) in played(&film, output)[0].0.iter() {
        let [red, green, _] = colour.channels().map(i32::from);
        assert!(at.distance(Point::new(red, green)) < 30, "{at} is {colour:?}");
    }
}

#[test]
fn a_film_has_the_chosen_width_and_length_and_holds_its_last_frame() {
    let film = showing!(0..30);
    for (width, seconds, is_plain) in [(100, 1.5, false), (333, 7.0, true), (900, 600.0, false)] {
        let frames = played(
            &film,
            Output { width: Some(width), seconds: Some(seconds), is_plain, ..PLAIN_GIF },
        );
        let delays = frames.iter().map(|frame| f64::from(frame.1.delay)).collect_vec();
        assert_eq!((frames[0].0.width(), delays.iter().sum()), (width.into(), 100.0 * seconds));
    }
    let frames = played(&film, PLAIN_GIF);
    assert!(frames[29].1.delay >= 200 && frames[28].1.delay <= 40);
}
