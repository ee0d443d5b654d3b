//! Awkward shapes of Reindeer Maze.

use sleigh::Random;

/// The tile at `x,y` in a maze of the given side.
pub type Shape = fn(usize, usize, usize) -> char;

pub fn maze(side: usize, shape: Shape) -> String {
    (0..side).flat_map(|y| (0..side).map(move |x| shape(x, y, side)).chain(['\n'])).collect()
}

pub const SHAPES: [(&str, Shape); 5] = [
    ("open", open_room),
    ("winding", staircase),
    ("crowded", rubble),
    ("revisits", revisits),
    ("diagonals", diagonals),
];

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
