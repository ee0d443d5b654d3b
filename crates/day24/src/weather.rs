//! Where the blizzards are at any minute.
//!
//! They are never moved. A blizzard is on a cell if one began as far upwind as the minutes have
//! carried it, and with the valley repeated, upwind never needs to wrap.

use grid::{Direction, Grid, Point};

use crate::Valley;

/// Where a minute can lead: a step in each [`Direction`], or nowhere. A set of moves is a byte
/// with a bit for each.
pub const MOVES: [Point; 5] = {
    let [up, down, left, right] = Direction::ALL;
    [up.step(), down.step(), left.step(), right.step(), Point::ORIGIN]
};
const WAIT: u8 = 1 << 4;

/// The gates lie one cell outside the inside.
const MARGIN: Point = Point::new(0, 1);

pub struct Forecast {
    width: u32,
    height: u32,
    /// The inside at minute 0, twice across and down. For each cell and each [`Direction`], the
    /// moves from there that end on a blizzard which blows that way.
    repeated: Grid<[u8; 4]>,
    /// For each cell, the moves that end inside the walls, and those that end in a gate.
    ground: Grid<(u8, u8)>,
}

/// The set of moves from `at` that end where `test` holds.
fn moves_onto(at: Point, test: impl Fn(Point) -> bool) -> u8 {
    (0..MOVES.len()).fold(0, |moves, bit| moves | u8::from(test(at + MOVES[bit])) << bit)
}

impl Forecast {
    pub fn new(valley: &Valley) -> Self {
        let Valley { width, height, entrance, exit, .. } = *valley;
        let wrap =
            |at: Point| Point::new(at.x.rem_euclid(width as i32), at.y.rem_euclid(height as i32));
        let once = Grid::from_fn(width, height, |at| {
            let cells = MOVES.map(|step| valley.map[wrap(at + step) + Point::new(1, 1)]);
            let meeting = |arrow| {
                (0..cells.len()).fold(0, |moves, bit| moves | u8::from(cells[bit] == arrow) << bit)
            };
            Direction::ALL.map(|way| meeting(way.arrow() as u8))
        });
        let repeated = Grid::from_fn(2 * width, 2 * height + 2, |at| once[wrap(at - MARGIN)]);
        let ground = Grid::from_fn(width, height + 2, |at| {
            let at = at - MARGIN;
            (
                moves_onto(at, |to| valley.is_inside(to)),
                moves_onto(at, |to| to == entrance || to == exit),
            )
        });
        Self { width: width as u32, height: height as u32, repeated, ground }
    }

    /// The moves from `at` that end on neither wall nor blizzard at `minute`.
    #[inline]
    pub fn safe_moves(&self, at: Point, minute: u32) -> u8 {
        let (inside, gates) = self.ground[at + MARGIN];
        let [up, down, left, right] = self.stormy_moves(at, minute);
        inside & !(up | down | left | right) | gates
    }

    /// For each [`Direction`], whether a blizzard that blows that way is on an inside cell.
    pub fn blizzards(&self, at: Point, minute: u32) -> [bool; 4] {
        self.stormy_moves(at, minute).map(|moves| moves & WAIT != 0)
    }

    #[inline]
    fn stormy_moves(&self, at: Point, minute: u32) -> [u8; 4] {
        let Self { width, height, .. } = *self;
        let (across, down, pitch) = (minute % width, minute % height, 2 * width);
        let here = (at.y + MARGIN.y) as u32 * pitch + at.x as u32;
        let upwind = |way: Direction, offset: u32| {
            self.repeated.cells()[(here + offset) as usize][way as usize]
        };
        [
            upwind(Direction::Up, down * pitch),
            upwind(Direction::Down, (height - down) * pitch),
            upwind(Direction::Left, across),
            upwind(Direction::Right, width - across),
        ]
    }
}
