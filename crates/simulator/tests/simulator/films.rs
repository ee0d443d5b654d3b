//! Which frames of a film are kept.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use protocol::Failure;
use simulator::{Film, Limits, Source};
use sleigh::Part;
use sleigh::prelude::*;

/// Each frame's caption is its number. The input is a deed and a count.
mod counting {
    use super::*;

    day!(2015 / 1, "Counting");

    pub static DRAWN: AtomicUsize = AtomicUsize::new(0);
    static RUNS: AtomicUsize = AtomicUsize::new(0);

    fn parse(text: &str) -> Option<(&str, usize)> {
        let (deed, count) = text.split_once(' ')?;
        Some((deed, count.parse().ok()?))
    }

    fn frames(&(_, count): &(&str, usize)) -> impl Iterator<Item = (Vec<Point>, String)> {
        (0..count).map(|number| (vec![Point::ORIGIN], number.to_string()))
    }

    fn count_to(count: usize) {
        (0..count).for_each(|number| frame!("#", "{number}"));
    }

    fn with_frames_of_its_own() -> &'static str {
        count_to(3);
        "#"
    }

    fn part1(&(deed, count): &(&str, usize)) -> usize {
        match deed {
            "tally" => (0..count).for_each(|_| frame!(&DRAWN.fetch_add(1, Relaxed))),
            "nest" => (0..count).for_each(|n| frame!(with_frames_of_its_own(), "{n}")),
            "smudge" => (0..3).for_each(|n| frame!(&["#", "#"][n + count], "{n}")),
            "thread" => std::thread::spawn(move || count_to(count)).join().unwrap(),
            "shorten" => count_to(count - RUNS.fetch_add(1, Relaxed)),
            "fill" => (0..count).for_each(|n| frame!(&"#.".repeat(50), "{n}")),
            "swell" => (0..count).for_each(|n| frame!(&"#.".repeat(n * 3_000_000), "{n}")),
            "spread" => frame!(&vec![Point::new(i32::MIN, 0), Point::new(i32::MAX, 0)]),
            _ => count_to(count),
        }
        assert_ne!(deed, "panic");
        count
    }

    fn part2(_: &(&str, usize)) -> Option<usize> {
        None
    }
}

const PART: Source = Source::Part(Part::One);

fn film(text: &str, source: Source, limits: Limits) -> Result<Option<Film>, Failure> {
    let solver = counting::PUZZLE.parse(text).unwrap();
    Film::first_of(&counting::PUZZLE, &*solver, &[source], limits)
}

/// The numbers of the frames that are kept if there is room for ten.
fn kept(text: &str, source: Source) -> Vec<usize> {
    numbers(&film(text, source, Limits::keeping(10)).unwrap().unwrap())
}

fn numbers(film: &Film) -> Vec<usize> {
    assert!(film.frames.iter().all(|(number, frame)| frame.caption == number.to_string()));
    film.frames.iter().map(|frame| frame.0).collect()
}

#[test]
fn a_film_that_ends_keeps_evenly_spaced_frames_with_its_first_and_last() {
    for (count, source) in (1..100).chain([24_166]).cartesian_product([PART, Source::Frames]) {
        let text = format!("count {count}");
        let film_of = |frames| film(&text, source, Limits::keeping(frames)).unwrap().unwrap();
        let (animation, still) = (film_of(10), film_of(1));
        let kept = numbers(&animation);
        let (&last, spaced) = kept.split_last().unwrap();
        assert_eq!((kept[0], last), (0, count - 1));
        assert!(spaced.array_windows().map(|[a, b]| b - a).all_equal(), "{kept:?}");
        assert!((count.min(5)..=10).contains(&kept.len()), "{kept:?}");
        assert_eq!(animation.notes.len(), usize::from(count > 10));
        assert_eq!((numbers(&still), still.notes), (vec![count - 1], vec![]));
    }
}

#[test]
fn only_the_frames_that_are_kept_are_worked_out() {
    let film = film("tally 100000", PART, Limits::keeping(10)).unwrap().unwrap();
    assert_eq!((film.frames.len(), counting::DRAWN.load(Relaxed)), (10, 10));
    assert_eq!(film.notes.concat(), "the film is thinned to 10 of its 100000 frames");
}

#[test]
fn an_endless_film_is_cut_to_its_first_frames() {
    for (deed, source) in [("count", Source::Frames), ("count", PART), ("thread", PART)] {
        let limits = Limits { time: Duration::from_millis(200), ..Limits::keeping(300) };
        let film = film(&format!("{deed} {}", usize::MAX), source, limits).unwrap().unwrap();
        let count = film.frames.len();
        assert!(
            count <= 300 && numbers(&film) == Vec::from_iter(0..count) && film.failure.is_none()
        );
        let note =
            format!("the film is cut to its first {count} frames, as it does not end within 200ms");
        assert_eq!(film.notes.concat(), note);
    }
}

#[test]
fn frames_count_on_any_thread_but_not_inside_a_picture() {
    assert_eq!(kept("thread 3", PART), [0, 1, 2]);
    assert_eq!(kept("nest 19", PART), kept("count 19", PART));
}

#[test]
fn a_part_that_ends_sooner_in_each_run_still_has_its_ending() {
    let film = film("shorten 100", PART, Limits::keeping(1)).unwrap().unwrap();
    assert_eq!(numbers(&film), [97]);
    assert_eq!(film.notes.concat(), "the part gave 100 frames when it was first run, and then 98");
}

#[test]
fn a_part_that_fails_has_its_film_so_far() {
    let partial = film("panic 3", PART, Limits::keeping(10)).unwrap().unwrap();
    assert!(numbers(&partial) == [0, 1, 2] && partial.failure.is_some());
    assert!(film("panic 0", PART, Limits::keeping(10)).is_err());
    assert!(film("count 3", Source::Part(Part::Two), Limits::keeping(10)).unwrap().is_none());
}

#[test]
fn a_picture_that_panics_is_reported_as_that() {
    let partial = film("smudge 0", PART, Limits::keeping(10)).unwrap().unwrap();
    assert!(numbers(&partial) == [0, 1] && partial.notes.is_empty() && partial.failure.is_some());
    let solver = counting::PUZZLE.parse("smudge 2").unwrap();
    let sources = [PART, Source::Frames];
    assert!(Film::first_of(&counting::PUZZLE, &*solver, &sources, Limits::keeping(10)).is_err());
}

#[test]
fn large_frames_are_thinned_further_and_too_large_ones_end_the_film() {
    let limits = Limits { runs: 450, ..Limits::keeping(10) };
    assert_eq!(numbers(&film("fill 10", PART, limits).unwrap().unwrap()), [0, 4, 8, 9]);
    let note = film("swell 2", PART, limits).unwrap().unwrap().notes.concat();
    assert!(note.ends_with("as frame 1 has over 4000000 runs of equal cells"), "{note}");
    assert!(film("spread 1", PART, limits).err().unwrap().message.contains("past the limit"));
}
