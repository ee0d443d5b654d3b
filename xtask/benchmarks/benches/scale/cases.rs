//! The inputs that each puzzle is tried on: a few shapes, most of them in several sizes.

use sleigh::prelude::*;
use sleigh::{Entry, Random};

use crate::{mazes, walls};

const SCALES: [usize; 3] = [1, 3, 10];

pub struct Case {
    pub name: String,
    pub text: String,
    /// It is 0 where size does not measure the work.
    pub cells: usize,
    pub settings: Vec<(&'static str, i64)>,
}

impl Case {
    fn new(name: impl ToString, text: impl ToString, cells: usize) -> Self {
        Self { name: name.to_string(), text: text.to_string(), cells, settings: Vec::new() }
    }
}

/// A list of sizes for each shape.
pub fn of(puzzle: &Entry) -> Vec<Vec<Case>> {
    let mut shapes = match puzzle.name {
        "day16" => mazes::SHAPES.map(reindeer_mazes).into(),
        "day17" => passcodes(),
        "day22" => caves(),
        "day24" => valleys(),
        "day11-2016" => facilities(),
        "day13-2016" => offices(),
        "day24-2016" => on_walls(80, |map| walls::scattered(map, b"01234")),
        "day18-2019" => vaults(),
        "day20-2019" => donuts(puzzle),
        "day15-2021" | "day17-2023" => costs(),
        "day23-2021" => burrows(),
        "day12-2022" => on_walls(80, hill),
        "day23-2023" => forests(),
        "day18-2024" => memories(),
        "day20-2024" => on_walls(140, track),
        _ => Vec::new(),
    };
    shapes.extend(short_trips(puzzle));
    let generated = |scale: usize| {
        let case = Case::new(
            format!("generated x{scale}"),
            puzzle.generate(1, scale).ok()?,
            scale * scale,
        );
        let [side, fallen] = [70 * scale + 1, 1024 * scale * scale].map(|value| value as i64);
        let settings = vec![("side", side), ("fallen", fallen)];
        Some(if puzzle.name == "day18-2024" { Case { settings, ..case } } else { case })
    };
    // Some puzzles have one size only.
    let sizes = SCALES.into_iter().filter_map(generated).dedup_by(|a, b| a.text == b.text);
    shapes.insert(0, sizes.collect());
    shapes
}

/// What `make` turns each shape of walls into, at each scale of the `usual` side.
fn on_walls<T: ToString>(usual: usize, make: impl Fn(Grid<u8>) -> T) -> Vec<Vec<Case>> {
    let sizes = |(name, shape)| {
        let case =
            |side| Case::new(format!("{name} {side}"), make(walls::map(shape, side)), side * side);
        SCALES.map(|scale| case(usual * scale - 3)).into()
    };
    walls::SHAPES.map(sizes).into()
}

/// Large open maps in which all that matters lies in one corner, so that a plain search visits few cells.
fn short_trips(puzzle: &Entry) -> Option<Vec<Case>> {
    let (ground, corner): (u8, &[&str]) = match puzzle.name {
        "day16" | "day20-2024" => (b'.', &["S...", "...E"]),
        "day24-2016" => (b'.', &["0.1.2", ".3.4."]),
        "day18-2019" => (b'.', &["...a", ".@.A", "...b"]),
        "day12-2022" => (b'a', &["SbcdefghijklmnopqrstuvwxyE"]),
        _ => return None,
    };
    let case = |side: usize| {
        let in_corner = |at: Point| corner.get(at.y as usize)?.as_bytes().get(at.x as usize);
        let map = Grid::from_fn(side, side, |at| *in_corner(at).unwrap_or(&ground));
        Case::new(format!("short trip {side}"), map, side * side)
    };
    Some([200, 600, 2000].map(case).into())
}

fn reindeer_mazes((name, shape): (&str, mazes::Shape)) -> Vec<Case> {
    let case = |side| Case::new(format!("{name} {side}"), mazes::maze(side, shape), side * side);
    [141, 421, 1401, 5000].map(case).into()
}

fn passcodes() -> Vec<Vec<Case>> {
    let huge = include_str!("../../../../crates/day17/tests/cases/edge/huge-tree.txt");
    let is_deep = |text: &String| day17::solve(text).unwrap().part2 > Some(400);
    let long = (0..).map(|number| format!("{number:x>1024}")).find(is_deep).unwrap();
    vec![vec![Case::new("huge tree", huge, 0), Case::new("1,024 letters", long, 0)]]
}

fn caves() -> Vec<Vec<Case>> {
    let cave = |(x, y): (usize, usize)| {
        Case::new(format!("target {x},{y}"), format!("depth: 4845\ntarget: {x},{y}"), x * y)
    };
    let targets = [
        [(10, 750), (30, 2250), (100, 7500), (260, 19_740)],
        [(200, 200), (600, 600), (2000, 2000), (10_000, 10_000)],
        [(750, 10), (2250, 30), (7500, 100), (19_740, 260)],
    ];
    targets.map(|targets| targets.map(cave).into()).into()
}

fn valleys() -> Vec<Vec<Case>> {
    let usual = [(120, 25), (360, 75), (1200, 250), (2000, 2000)];
    let odd = [(121, 25), (361, 75), (1201, 250), (2000, 1999)];
    let narrow = [(3, 200), (3, 600), (3, 2000)];
    vec![
        usual.map(|size| valley("open", size, 0)).into(),
        usual.map(|size| valley("crowded", size, 80)).into(),
        narrow.map(|size| valley("narrow", size, 40)).into(),
        odd.map(|size| valley("barred", size, 80)).into(),
    ]
}

/// A valley with blizzards on `percent` of its cells. In a barred one, a row of them has no gap.
fn valley(name: &str, (width, height): (usize, usize), percent: usize) -> Case {
    let mut random = Random::new(1);
    let mut text = format!("#.{}\n", "#".repeat(width));
    for y in 0..height {
        let mut cell = |x: usize| match random.percent(percent) {
            _ if name == "barred" && y == height - 2 => '>',
            false => '.',
            true if x == 0 || x == width - 1 => random.pick(&['<', '>']),
            true => random.pick(&['<', '>', '^', 'v']),
        };
        text += &format!("#{}#\n", (0..width).map(&mut cell).collect::<String>());
    }
    text += &format!("{}.#\n", "#".repeat(width));
    Case::new(format!("{name} {width} x {height}"), text, width * height)
}

fn facilities() -> Vec<Vec<Case>> {
    let facility = |name: &str, floors_of: fn(usize) -> [usize; 2]| {
        let sentence = |(floor, ordinal)| {
            let items = ('a'..='j').enumerate().flat_map(|(number, element)| {
                let items =
                    [format!("a {element} generator"), format!("a {element}-compatible microchip")];
                items.into_iter().zip(floors_of(number)).filter(move |item| item.1 == floor)
            });
            let items = items.map(|item| item.0).join(", ");
            let items = if items.is_empty() { "nothing relevant" } else { &items };
            format!("The {ordinal} floor contains {items}.\n")
        };
        let floors = ["first", "second", "third", "fourth"].into_iter().enumerate();
        Case::new(name, floors.map(sentence).join(""), 0)
    };
    vec![vec![
        facility("all at the bottom", |_| [0, 0]),
        facility("on every floor", |number| [number % 4; 2]),
        facility("chips above", |number| if number == 0 { [0, 0] } else { [1, 2] }),
        facility("stuck", |number| if number < 2 { [0, 0] } else { [2, 1] }),
    ]]
}

/// The offices of small numbers are as open as any. The target is mostly cut off, so all is searched.
fn offices() -> Vec<Vec<Case>> {
    let office = |number: u32| Case {
        settings: vec![("target-x", 1000), ("target-y", 1000), ("steps", 1_000_000)],
        ..Case::new(format!("number {number}"), number, 0)
    };
    vec![[10, 1350, 1362, 999_999_990].map(office).into()]
}

fn vaults() -> Vec<Vec<Case>> {
    // All keys but the last lie in a row, and that one lies beyond a field of doors.
    let field = |percent: usize| {
        let mut random = Random::new(1);
        let mut map = Grid::from_fn(40, 27, |at| match (at.x, at.y) {
            (0..25, 26) => b'a' + at.x as u8,
            (1.., 25..) => b'#',
            (4.., _) if random.percent(percent) => b'A' + random.within(0..25) as u8,
            _ => b'.',
        });
        (map[Point::new(1, 1)], map[Point::new(39, 24)]) = (b'@', b'z');
        Case::new(format!("{percent}% doors"), map, 0)
    };
    let mut shapes = on_walls(80, vault);
    shapes.push([3, 10, 30, 90].map(field).into());
    shapes
}

/// Cheap cells in place of floor, and dear ones in place of walls. A wall must be thick to be worth going round.
fn costs() -> Vec<Vec<Case>> {
    let zigzag = |side: usize| {
        let is_cheap = |Point { x, y }| y % 4 == 0 && x % 16 < 13 || x % 16 == y / 4 % 2 * 12;
        let map = Grid::from_fn(side, side, |at| if is_cheap(at) { b'1' } else { b'9' });
        Case::new(format!("zigzag {side}"), map, side * side)
    };
    let mut shapes = on_walls(100, |map| map.map(|&cell| if cell == b'#' { b'9' } else { b'1' }));
    shapes.push(SCALES.map(|scale| zigzag(100 * scale)).into());
    shapes
}

/// The robot has room to be split, and each door is further from it than its key.
fn vault(map: Grid<u8>) -> Grid<u8> {
    let (mut map, robot) = (walls::scattered(map, b".abcAdBefCgDh"), Point::new(1, 1));
    robot.neighbours8().into_iter().for_each(|at| map[at] = b'.');
    map[robot] = b'@';
    map
}

/// A generated donut with other walls inside its ring.
fn donuts(puzzle: &Entry) -> Vec<Vec<Case>> {
    let donut = |(name, shape): (&str, walls::Walls), scale: usize| {
        let text = puzzle.generate(1, scale).unwrap();
        let map = whole(&text, ragged_map(b"#.ABCDEFGHIJKLMNOPQRSTUVWXYZ")).unwrap();
        let is_ring = |at: Point| matches!(map.get(at), Some(b'#' | b'.'));
        let is_within = |at: Point, reach: i32| {
            at.neighbours8().iter().all(|&near| is_ring(at + (near - at) * reach))
        };
        let map = Grid::from_fn(map.width(), map.height(), |at| match map[at] {
            cell if !is_ring(at) || !is_within(at, 1) => cell,
            // A clear lane along each edge keeps every gate open.
            _ if !is_within(at, 2) || shape(at, map.width() as i32) => b'.',
            _ => b'#',
        });
        Case::new(format!("{name} x{scale}"), map, scale * scale)
    };
    walls::SHAPES.map(|shape| SCALES.map(|scale| donut(shape, scale)).into()).into()
}

fn burrows() -> Vec<Vec<Case>> {
    let burrow = |(name, front, back): (&str, &str, &str)| {
        let [front, back] = [front, back].map(|row| row.chars().join("#"));
        Case::new(
            name,
            format!("#############\n#...........#\n###{front}###\n  #{back}#\n  #########"),
            0,
        )
    };
    let orders = [
        ("sorted", "ABCD", "ABCD"),
        ("reversed", "DCBA", "DCBA"),
        ("turned", "BCDA", "CDAB"),
        ("swapped", "BADC", "ABCD"),
    ];
    vec![orders.map(burrow).into()]
}

/// The ground rises with the steps from `S`. Walls become pits, which can be entered but not left.
fn hill(map: Grid<u8>) -> Grid<u8> {
    let (cells, mut hill) = (walls::reached(&map), map.map(|_| b'a'));
    for (number, &at) in cells.iter().enumerate() {
        hill[at] = b'a' + (26 * number / cells.len()) as u8;
    }
    (hill[cells[0]], hill[cells[cells.len() - 1]]) = (b'S', b'E');
    hill
}

fn forests() -> Vec<Vec<Case>> {
    let forest = |map: Grid<u8>| {
        let wall = "#".repeat(map.width() - 1);
        format!(".{wall}\n{map}\n{wall}.")
    };
    let hall = |name: &str, width: usize, height: usize, is_slope: fn(Point) -> bool| {
        let map = Grid::from_fn(width, height, |at| if is_slope(at) { b'v' } else { b'.' });
        Case::new(format!("{name} {width} x {height}"), forest(map), width * height)
    };
    // Every walk passes one fork, from which a wide room hangs that leads nowhere.
    let side_room = |side: usize| {
        let map =
            Grid::from_fn(side + 2, side, |at| if at.x == 1 && at.y > 0 { b'#' } else { b'.' });
        let wall = "#".repeat(side + 1);
        Case::new(format!("side room {side}"), format!(".{wall}\n{map}\n.{wall}"), 0)
    };
    let mut shapes = on_walls(140, forest);
    shapes.extend([
        [40, 400, 1900].map(|height| hall("hall", 2, height, |_| false)).into(),
        [40, 400, 1900].map(|height| hall("sloping hall", 4, height, |at| at.y % 7 == at.x)).into(),
        [5, 7, 10].map(|side| hall("room", side, side, |_| false)).into(),
        [6, 12].map(side_room).into(),
    ]);
    shapes
}

/// The walls fall first, and then every other cell.
fn memories() -> Vec<Vec<Case>> {
    let memory = |(name, shape), scale: usize| {
        let (side, mut random) = (72 * scale - 3, Random::new(1));
        let map = walls::map(shape, side);
        let (mut bytes, mut later): (Vec<_>, Vec<_>) =
            map.points().partition(|&at| map[at] == b'#');
        let settings = vec![("side", side as i64), ("fallen", bytes.len() as i64)];
        random.shuffle(&mut later);
        bytes.extend(later);
        Case {
            settings,
            ..Case::new(format!("{name} {side}"), bytes.iter().join("\n"), side * side)
        }
    };
    walls::SHAPES.map(|shape| SCALES.map(|scale| memory(shape, scale)).into()).into()
}

fn track(mut map: Grid<u8>) -> Grid<u8> {
    let end = map.corner();
    (map[Point::ORIGIN], map[end]) = (b'S', b'E');
    map
}
