//! Films: which frames are kept, and how they look.

use simulator::{Fill, Film, picture};
use sleigh::prelude::*;

fn film<T: Display + 'static>(
    frames: impl Iterator<Item = T> + 'static,
    tiles: &[Tile],
) -> Result<Film> {
    Film::of(Box::new(frames.map(|frame| Box::new(frame) as Box<dyn Display>)), tiles, 10)
}

fn numbers(film: &Film) -> Vec<usize> {
    let is_its_own = |frame: &simulator::Frame| frame.codes.to_string() == frame.number.to_string();
    assert!(film.frames.iter().all(is_its_own));
    film.frames.iter().map(|frame| frame.number).collect()
}

#[test]
fn a_film_that_ends_keeps_evenly_spaced_frames_and_its_last() {
    for count in (1..100).chain([10_000]) {
        let film = film(0..count, &[]).unwrap();
        let numbers = numbers(&film);
        let (&last, spaced) = numbers.split_last().unwrap();
        assert_eq!((numbers[0], last), (0, count - 1));
        assert!(spaced.array_windows().map(|[a, b]| b - a).all_equal(), "{numbers:?}");
        assert!((count.min(5)..=10).contains(&numbers.len()), "{numbers:?}");
        assert_eq!(film.note.is_some(), count > 10);
    }
    let note = film(0..30, &[]).unwrap().note.unwrap();
    assert_eq!(note, "the film is thinned to 9 of its 30 frames, one in 4");
}

#[test]
fn an_endless_film_is_cut_to_its_first_frames() {
    let film = film(0.., &[]).unwrap();
    assert_eq!(numbers(&film), Vec::from_iter(0..10));
    assert_eq!(film.note.unwrap(), "the film is cut to its first 10 frames, as it has over 10000");
}

#[test]
fn a_frame_that_is_too_large_cuts_the_film_or_refuses_it() {
    let huge = || "#".repeat(3000) + &"\n".repeat(2000);
    let cut = film(["#".into(), huge()].into_iter(), &[]).unwrap();
    assert!(cut.frames.len() == 1 && cut.note.unwrap().contains("frame 1 is 3000 x 2000"));
    let refusal = |frames: Vec<String>| film(frames.into_iter(), &[]).err().unwrap().to_string();
    assert!(refusal(vec![huge()]).ends_with("past the limit of 4000000 cells"));
    assert!(refusal(Vec::new()).ends_with("it has no frames"));
}

#[test]
fn every_character_has_its_own_colour_unless_it_is_given_one() {
    let all = String::from_iter((' '..='~').chain('\u{2580}'..'\u{25e0}'));
    let plain = film([all].into_iter(), &[]).unwrap();
    assert_eq!(plain.looks.len(), 95 + 96);
    assert!(plain.looks.iter().map(|look| format!("{:?}", look.fill)).all_unique());
    assert!(picture::film("", &plain, true).unwrap().starts_with(b"GIF89a"));

    let styled = film(["O█"].into_iter(), &[Tile::new(b'O', "rock", Paint::Item)]).unwrap();
    assert_eq!(styled.looks.iter().map(|look| &look.name).collect_vec(), ["rock", "█"]);
    assert_eq!(styled.looks[0].fill, Fill::Paint(Paint::Item));
}

#[test]
fn frames_may_change_size_and_the_png_is_the_last() {
    let growing = film(["", "a", "ab\nc\n", "cc"].into_iter(), &[]).unwrap();
    let maps = growing.frames.iter().map(|frame| frame.codes.to_string()).collect_vec();
    assert_eq!(maps, [" ", "a", "ab\nc ", "cc"]);

    let gif = picture::film("", &growing, true).unwrap();
    assert_eq!(gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter().count(), 4);
    let png = picture::film("", &growing, false).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let colour = 3 * usize::from(pixels[61 * width + width / 2 - 31]);
    let drawn = reader.info().palette.as_ref().unwrap()[colour..colour + 3].try_into().unwrap();
    assert_eq!(Fill::Own(drawn), growing.looks.iter().find(|look| look.name == "c").unwrap().fill);
}
