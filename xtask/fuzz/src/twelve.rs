//! Valid inputs for some of the later puzzles, each with its parameters.

use sleigh::maps::Maze;
use sleigh::prelude::*;
use sleigh::{Entry, Random};

type Input = (String, Vec<(&'static str, i64)>);

/// Checks that the tuned solver agrees with the rules, unless the input is refused or the rules need
/// more than a moment.
pub fn solve(puzzle: &Entry, input: Option<Input>) {
    let Some((text, settings)) = input else { return };
    let Ok(solver) = puzzle.parse_with(&text, &settings) else { return };
    let is_quick = |part| {
        let answer = sleigh::Budget::new(Some(100_000)).apply(|| solver.by_rules(part));
        !matches!(answer, Err(Error::Budget { .. }))
    };
    if sleigh::Part::BOTH.into_iter().all(is_quick) {
        checks::agreed_with(puzzle, &text, &settings);
    }
}

/// A width, a place for each of the `marks`, and then two of `cells` for each byte.
fn map(bytes: &[u8], widest: usize, cells: &[u8; 16], marks: &[u8]) -> Option<Grid<u8>> {
    let (&width, bytes) = bytes.split_first()?;
    let (places, bytes) = bytes.split_at_checked(2 * marks.len())?;
    let width = usize::from(width) % widest + 1;
    let mut map = bytes
        .iter()
        .flat_map(|byte| [byte % 16, byte / 16])
        .map(|half| cells[usize::from(half)])
        .collect_vec();
    map.truncate(map.len() / width * width);
    for (&place, &mark) in places.as_chunks().0.iter().zip(marks) {
        let index = usize::from(u16::from_le_bytes(place)).checked_rem(map.len())?;
        map[index] = mark;
    }
    (!map.is_empty()).then(|| Grid::from_cells(width, map))
}

const MOSTLY_OPEN: &[u8; 16] = b"...........#####";

/// A byte for each element, with the floors of its two items.
pub fn facility(bytes: &[u8]) -> Option<Input> {
    let sentence = |(floor, ordinal): (u8, &str)| {
        let items = bytes.iter().take(5).zip('a'..).flat_map(|(byte, element)| {
            let generator = (byte % 4 == floor).then(|| format!("a {element} generator"));
            let chip = (byte / 4 % 4 == floor).then(|| format!("a {element}-compatible microchip"));
            generator.into_iter().chain(chip)
        });
        let items =
            items.reduce(|all, item| format!("{all}, {item}")).unwrap_or("nothing relevant".into());
        format!("The {ordinal} floor contains {items}.\n")
    };
    Some(((0..).zip(["first", "second", "third", "fourth"]).map(sentence).collect(), Vec::new()))
}

pub fn office(bytes: &[u8]) -> Option<Input> {
    let &[a, b, c, x, y, steps] = bytes.first_chunk()?;
    let settings = vec![
        ("target-x", i64::from(x % 48)),
        ("target-y", i64::from(y % 48)),
        ("steps", steps.into()),
    ];
    Some((u32::from_le_bytes([a, b, c, 0]).to_string(), settings))
}

pub fn ducts(bytes: &[u8]) -> Option<Input> {
    Some((map(bytes, 256, MOSTLY_OPEN, b"3210")?.to_string(), Vec::new()))
}

pub fn vault(bytes: &[u8]) -> Option<Input> {
    let (&kind, bytes) = bytes.split_first()?;
    let marks = [&b"abcdefABCDE@"[..], b"abcdeABCD@@@@", b"aabbcAABZ@@"][usize::from(kind % 3)];
    Some((map(bytes, 24, MOSTLY_OPEN, marks)?.to_string(), Vec::new()))
}

/// A block of maze with a hole for labels. Each place that can hold a label gets one or none.
pub fn donut(bytes: &[u8]) -> Option<Input> {
    let (&seed, bytes) = bytes.split_first_chunk()?;
    let (mut random, maze) =
        (Random::new(u32::from_le_bytes(seed).into()), map(bytes, 40, MOSTLY_OPEN, b"")?);
    let margin = Point::new(2, 2);
    let hole = margin + Point::new(maze.corner().x / 2, maze.corner().y / 2);
    let mut map = Grid::from_fn(maze.width() + 4, maze.height() + 4, |at| {
        let is_in_hole = (at.x - hole.x).abs() < 3 && (at.y - hole.y).abs() < 3;
        maze.get(at - margin).copied().filter(|_| !is_in_hole).unwrap_or(b' ')
    });
    let mut places = map.find_all(b'.').cartesian_product(Direction::ALL).collect_vec();
    random.shuffle(&mut places);
    let mut labels = [b"AA", b"ZZ"].into_iter().chain(
        [b"BC", b"DE", b"FG", b"HI"]
            .into_iter()
            .take(random.within(0..5))
            .flat_map(|label| [label; 2]),
    );
    for (at, side) in places {
        let mut cells = [at + side, at + side + side];
        cells.sort_by_key(|at| at.reading_order());
        let is_clear = |at: Point| map.neighbours(at).all(|near| !map[near].is_ascii_uppercase());
        if cells.iter().all(|&at| map.get(at) == Some(&b' ') && is_clear(at)) && is_clear(at) {
            let Some(label) = labels.next() else { break };
            (map[cells[0]], map[cells[1]]) = (label[0], label[1]);
        }
    }
    Some((map.to_string(), Vec::new()))
}

/// The ground rises towards the last cell, and the bytes roughen it.
pub fn hill(bytes: &[u8]) -> Option<Input> {
    let noise = map(bytes, 256, &[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0, 1, 3, 9], b"SE")?;
    let furthest = Point::ORIGIN.distance(noise.corner()).max(1);
    let hill = Grid::from_fn(noise.width(), noise.height(), |at| match noise[at] {
        mark @ (b'S' | b'E') => mark,
        noise => {
            b'a' + ((Point::ORIGIN.distance(at) * 32 / furthest) as u8 + noise)
                .saturating_sub(4)
                .min(25)
        }
    });
    Some((hill.to_string(), Vec::new()))
}

pub fn forest(bytes: &[u8]) -> Option<Input> {
    let (&[start, end], bytes) = bytes.split_first_chunk()?;
    let map = map(bytes, 16, b"........####<>^v", b"")?;
    let [top, bottom] = [start, end].map(|gap| {
        (0..map.width())
            .map(|x| if x == usize::from(gap) % map.width() { '.' } else { '#' })
            .join("")
    });
    Some((format!("{top}\n{map}\n{bottom}"), Vec::new()))
}

pub fn memory(bytes: &[u8]) -> Option<Input> {
    let (&[side, fallen], bytes) = bytes.split_first_chunk()?;
    let side = side % 140 + 1;
    let text = bytes.iter().tuples().map(|(x, y)| format!("{},{}\n", x % side, y % side)).collect();
    Some((
        text,
        vec![
            ("side", side.into()),
            ("fallen", (bytes.len() / 2 * usize::from(fallen) / 255) as i64),
        ],
    ))
}

/// The one route through a maze, and up to two more open tiles. If those make it fork, the tuned solver
/// must see that and leave it to the rules.
pub fn track(bytes: &[u8]) -> Option<Input> {
    let (&[seed, width, height, saving, extras], extra) = bytes.split_first_chunk()?;
    let [width, height] = [width, height].map(|side| usize::from(side % 20) * 2 + 1);
    let mut map = Grid::new(width, height, b'#');
    let maze = Maze::grow(&mut Random::new(seed.into()), &map, Point::ORIGIN, |_| true);
    let extra = extra
        .iter()
        .tuples()
        .take(usize::from(extras % 3))
        .map(|(&x, &y)| Point::new(i32::from(x) % width as i32, i32::from(y) % height as i32));
    maze.path_to(map.corner())?.into_iter().chain(extra).for_each(|at| map[at] = b'.');
    let end = map.corner();
    (map[Point::ORIGIN], map[end]) = (b'S', b'E');
    Some((map.to_string(), vec![("saving", i64::from(saving) + 1)]))
}
