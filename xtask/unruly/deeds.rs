//! A puzzle whose input says what its parts do.

use std::hint::black_box;
use std::sync::LazyLock;

use sleigh::prelude::*;

day!(2099 / 1, "Unruly", side = 3);

const HI: &str = "#..#..###\n#..#...#.\n####...#.\n#..#...#.\n#..#...#.\n#..#..###\n";

fn parse(text: &str) -> Result<String> {
    Ok(text.trim().into())
}

fn part1(deed: &str, given: &Parameters) -> Result<usize> {
    if deed == "never end either part" {
        hang();
    }
    Ok(given.side - 1)
}

fn part2(deed: &str, _: &Parameters) -> Result<String> {
    match deed {
        "end in a newline" => Ok("X\n".into()),
        "draw letters" => Ok(HI.into()),
        "draw a smudge" => Ok(HI.replacen('.', "#", 1)),
        "print" => {
            print!("{{\"noise\": 1}}\nhalf a line");
            Ok("quiet".into())
        }
        "overflow" => Ok((black_box(u8::MAX) + 1).to_string()),
        "recurse" => Ok(recurse(u64::MAX).to_string()),
        "recurse deeply" => Ok(recurse(1_000_000).to_string()),
        "read stdin" => Ok(std::io::read_to_string(std::io::stdin()).expect("it is text")),
        "two\nlines" => Ok("no carriage return".into()),
        "never end" | "never end either part" => hang(),
        "film" => {
            for lit in 1..=50 {
                frame!(&Grid::from_fn(50, 21, |at| at.x < lit), "{lit} are lit");
            }
            Err("the fuse has blown".into())
        }
        "exit" => std::process::exit(0),
        "search on a thread" => std::thread::spawn(|| {
            Ok(search::from([0], |&n| [n + 1]).search().within(1000)?.len().to_string())
        })
        .join()
        .expect("the search does not panic"),
        _ => Err(Error::Unsolved),
    }
}

/// Part 1 has rules on a map of its own, and part 2 has none.
fn rules1(_: &str, given: &Parameters) -> Result<impl Answer> {
    static ICE: LazyLock<Grid<u8>> = LazyLock::new(|| Grid::new(9, 1, b'~'));
    let end = Point::new(given.side as i32 - 1, 0);
    let slide = search::from([Point::ORIGIN], |&at| [at + Direction::Right]);
    Ok(Rules::fewest_moves(slide.to(move |&at| at == end)).drawn_on(&*ICE, |&at| at))
}

fn frames(_: &str, given: &Parameters) -> impl Iterator<Item = impl Display> {
    (given.side..1000).map(|number| format!("{number:b}"))
}

fn hang() -> ! {
    loop {
        std::thread::park();
    }
}

fn recurse(depth: u64) -> u64 {
    if depth == 0 { 0 } else { black_box(recurse(black_box(depth - 1))) + 1 }
}
