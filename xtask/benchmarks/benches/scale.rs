//! Time and peak memory as inputs grow to their limits, awkward shapes included.
//!
//! `cargo bench --bench scale [-- PUZZLE...]`. Memory is what `solve` allocates, touched or not.
//! Work is cells; for day24, cells times minutes. Growth is time for each unit of work, against the
//! first size.

use std::time::{Duration, Instant};

use sleigh::{Entry, Random};

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const MAZE_SIDES: [usize; 4] = [141, 421, 1401, 5000];

/// An input's name and text, and its cells.
type Case = (String, String, usize);

fn main() {
    println!("{:<42}{:>11}{:>9}{:>8}  answers", "case", "ms", "MiB", "growth");
    let (mazes, caves, valleys) = (&day16::PUZZLE, &day22::PUZZLE, &day24::PUZZLE);

    let generated = |scale| (140 * scale + 1, mazes.generate(1, scale).unwrap());
    series(
        mazes,
        [1, 3, 10, 35]
            .map(generated)
            .map(|(side, text)| (format!("maze {side}"), text, side * side)),
    );
    for (name, shape) in [
        ("open room", open_room as Shape),
        ("staircase", staircase),
        ("revisits", revisits),
        ("rubble", rubble),
        ("diagonals", diagonals),
    ] {
        series(
            mazes,
            MAZE_SIDES
                .into_iter()
                .map(|side| (format!("{name} {side}"), maze(side, shape), side * side)),
        );
    }

    for targets in [
        [(10, 750), (30, 2250), (100, 7500), (260, 19_740)],
        [(200, 200), (600, 600), (2000, 2000), (10_000, 10_000)],
        [(750, 10), (2250, 30), (7500, 100), (19_740, 260)],
    ] {
        let cave = |(x, y): (usize, usize)| {
            (format!("cave {x},{y}"), format!("depth: 4845\ntarget: {x},{y}"), x * y)
        };
        series(caves, targets.map(cave));
    }

    series(
        valleys,
        [(120, 25), (360, 75), (1200, 250), (2000, 2000)].map(|size| valley(size, false)),
    );
    series(
        valleys,
        [(121, 25), (361, 75), (1201, 250), (2000, 1999)].map(|size| valley(size, true)),
    );

    let huge = include_str!("../../../crates/day17/tests/cases/edge/huge-tree.txt");
    let passcodes = [
        ("usual", day17::PUZZLE.generate(1, 1).unwrap()),
        ("huge-tree", huge.into()),
        ("1,024 letters", long_passcode()),
    ];
    for (name, text) in passcodes {
        series(&day17::PUZZLE, [(name.into(), text, 0)]);
    }

    let has_a_side = |puzzle: &&Entry| puzzle.name.contains('-') && puzzle.generate(1, 2).is_ok();
    for puzzle in xtask::ALL.iter().map(|listed| listed.puzzle).filter(has_a_side) {
        let generated = |scale| {
            (format!("generated x{scale}"), puzzle.generate(1, scale).unwrap(), scale * scale)
        };
        series(puzzle, [1, 3, 10].map(generated));
    }
}

fn series(puzzle: &Entry, cases: impl IntoIterator<Item = Case>) {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    if !wanted.is_empty() && !wanted.iter().any(|name| name == puzzle.name) {
        return;
    }
    let mut first_rate = None;
    for (name, text, cells) in cases {
        // The input of RAM Run does not say how large its square is.
        let has_side = puzzle.parameters.iter().any(|parameter| parameter.name == "side");
        let scale = cells.isqrt() as i64;
        let settings = &[("side", 70 * scale + 1), ("fallen", 1024 * scale * scale)]
            [..2 * usize::from(has_side)];
        let before = MEMORY.current_usage();
        MEMORY.reset_peak_usage();
        let (begun, mut times, mut answers) = (Instant::now(), Vec::new(), None);
        while begun.elapsed() < Duration::from_millis(300) {
            let start = Instant::now();
            answers = Some(puzzle.parse_with(&text, settings).unwrap().both());
            times.push(start.elapsed().as_secs_f64());
        }
        let mib = (MEMORY.peak_usage() - before) as f64 / f64::from(1 << 20);
        times.sort_by(f64::total_cmp);
        let (time, answers) = (times[times.len() / 2], answers.unwrap());

        let minutes = match (puzzle.name, &answers[1]) {
            ("day24", Ok(minutes)) => minutes.parse().unwrap(),
            // The minutes of the proof grow with the side.
            ("day24", Err(sleigh::Error::NoAnswer(_))) => cells.isqrt(),
            ("day24", Err(_)) => 0,
            _ => 1,
        };
        let rate = (cells * minutes > 0).then(|| time / (cells * minutes) as f64);
        let growth = rate
            .map_or("-".into(), |rate| format!("{:.2}", rate / *first_rate.get_or_insert(rate)));
        let [one, two] = answers.map(|answer| answer.unwrap_or_else(|error| error.to_string()));
        let answers = if one == two { one } else { format!("{one}, {two}") };
        println!(
            "{:<42}{:>11.3}{mib:>9.1}{growth:>8}  {answers}",
            format!("{} {name}", puzzle.name),
            time * 1e3
        );
    }
}

/// The tile at `x,y` in a maze of the given side.
type Shape = fn(usize, usize, usize) -> char;

fn maze(side: usize, shape: Shape) -> String {
    (0..side).flat_map(|y| (0..side).map(move |x| shape(x, y, side)).chain(['\n'])).collect()
}

fn corners(x: usize, y: usize, side: usize, open: bool) -> char {
    match (x, y) {
        (0, y) if y == side - 1 => 'S',
        (x, 0) if x == side - 1 => 'E',
        _ if open => '.',
        _ => '#',
    }
}

fn open_room(x: usize, y: usize, side: usize) -> char {
    corners(x, y, side, true)
}

/// A room with scattered blocks, so that nearly every tile is a crossing and routes need turns.
fn rubble(x: usize, y: usize, side: usize) -> char {
    let near_a_corner = x.min(side - 1 - x) < 3 && y.min(side - 1 - y) < 3;
    corners(x, y, side, near_a_corner || !Random::new((y * side + x) as u64).percent(15))
}

/// One corridor that winds through the whole maze and turns on nearly every tile.
fn staircase(x: usize, y: usize, side: usize) -> char {
    // Bands of three rows zigzag from side to side, and are joined at alternate ends.
    let (band, row, bands, last) = (y / 4, y % 4, side / 4, (side - 1) / 4 * 4);
    let zigzag = [[true, true, false, true], [false, true, false, true], [false, true, true, true]];
    let link = if band % 2 == 0 { last - 1 } else { 1 };
    match (x, y) {
        (0, 0) => 'S',
        _ if band >= bands || x >= last => '#',
        _ if band == bands - 1 && row == 2 && x == link => 'E',
        _ if (row < 3 && zigzag[row][x % 4]) || (row == 3 && x == link) => '.',
        _ => '#',
    }
}

/// Diagonal walls with a gap at alternate ends, so that nearly every tile is a crossing on the way.
fn diagonals(x: usize, y: usize, side: usize) -> char {
    let (sum, last) = (x + y, side - 1);
    let is_gap = if sum / 32 % 2 == 0 { x == 0 || y == last } else { y == 0 || x == last };
    match (x, y) {
        (0, 0) => 'S',
        _ if sum == 2 * last => 'E',
        _ if sum % 32 == 31 && !is_gap => '#',
        _ => '.',
    }
}

/// A solver that works in rounds, one for each turn, fills the open right half again and again:
/// each way into it takes more turns than the last, but so many fewer steps that it is cheaper.
fn revisits(x: usize, y: usize, side: usize) -> char {
    // The left half is a serpentine, with a shortcut every few rows that costs four more turns.
    let (half, link) = (side / 2, if y % 4 == 1 { 0 } else { side / 2 - 2 });
    let shortcut = if y % 4 == 1 { half / 2 } else { half / 2 + 2 };
    let open = match x {
        x if x >= half => !(x + 2 >= side && y < 2) || (x, y) == (side - 1, 1),
        x if x == half - 1 => y == 0,
        x => y.is_multiple_of(2) || x == link || (x == shortcut && y % 16 < 8),
    };
    corners(x, y, side, open)
}

/// A stormy valley. If it is barred, one row of blizzards has no gap.
fn valley((width, height): (usize, usize), barred: bool) -> Case {
    let mut random = Random::new(1);
    let mut text = format!("#.{}\n", "#".repeat(width));
    for y in 0..height {
        let mut cell = |x: usize| match random.percent(80) {
            _ if barred && y == height - 2 => '>',
            false => '.',
            true if x == 0 || x == width - 1 => random.pick(&['<', '>']),
            true => random.pick(&['<', '>', '^', 'v']),
        };
        text += &format!("#{}#\n", (0..width).map(&mut cell).collect::<String>());
    }
    text += &format!("{}.#\n", "#".repeat(width));
    (
        format!("{}valley {width} x {height}", if barred { "barred " } else { "" }),
        text,
        width * height,
    )
}

/// A passcode at the length limit whose tree is of a usual size.
fn long_passcode() -> String {
    let deep = |text: &String| day17::solve(text).unwrap().part2 > Some(400);
    (0..).map(|number| format!("{number:x>1024}")).find(deep).unwrap()
}
