//! Random mazes, for generators.

use grid::{Direction, Grid, Point};

use crate::Random;

/// A maze without loops. Its *rooms* are every second cell each way, and the cell between two rooms
/// is either a wall or a doorway.
///
/// ```
/// use grid::{Grid, Point};
///
/// let mut map = Grid::new(7, 3, b'#');
/// let maze = sleigh::maps::Maze::grow(&mut sleigh::Random::new(1), &map, Point::new(1, 1), |_| true);
/// maze.cells().for_each(|at| map[at] = b'.');
/// assert_eq!(map.to_string(), "#######\n#.....#\n#######");
/// ```
#[derive(Debug)]
pub struct Maze {
    /// Each room in the order made, with the place in this list of the room that it was entered
    /// from.
    rooms: Vec<(Point, usize)>,
}

impl Maze {
    /// Grows a maze from the room `start`, depth first, into every room of `map` that `may_enter`.
    pub fn grow<T>(
        random: &mut Random,
        map: &Grid<T>,
        start: Point,
        may_enter: impl Fn(Point) -> bool,
    ) -> Self {
        let mut is_made = Grid::marking(map.width(), map.height(), [start]);
        let (mut rooms, mut here) = (vec![(start, 0)], 0);
        loop {
            let beside = Direction::ALL.map(|way| rooms[here].0 + way.step() * 2).into_iter();
            let free: Vec<_> = beside
                .filter(|&room| is_made.get(room) == Some(&false) && may_enter(room))
                .collect();
            if !free.is_empty() {
                let room = random.pick(&free);
                is_made[room] = true;
                rooms.push((room, here));
                here = rooms.len() - 1;
            } else if here == 0 {
                return Self { rooms };
            } else {
                here = rooms[here].1;
            }
        }
    }

    /// Every room and doorway.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let others = (1..self.rooms.len()).flat_map(|room| self.entry(room));
        std::iter::once(self.rooms[0].0).chain(others)
    }

    /// The cells from the start to the room `end`, both included, if that is in the maze.
    pub fn path_to(&self, end: Point) -> Option<Vec<Point>> {
        let end = self.rooms.iter().position(|&(room, _)| room == end)?;
        let back = std::iter::successors(Some(end), |&room| Some(self.rooms[room].1));
        let rooms = back.take_while(|&room| room != 0);
        let mut path: Vec<_> = rooms.flat_map(|room| self.entry(room)).collect();
        path.push(self.rooms[0].0);
        path.reverse();
        Some(path)
    }

    /// A room other than the first, and the doorway by which it was entered.
    fn entry(&self, room: usize) -> [Point; 2] {
        let (at, before) = (self.rooms[room].0, self.rooms[self.rooms[room].1].0);
        [at, Point::new((at.x + before.x) / 2, (at.y + before.y) / 2)]
    }
}
