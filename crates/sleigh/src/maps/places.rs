//! The fewest steps to a few places. A small map is flooded, and a large one gets a queue.

use grid::{Grid, Point};
use itertools::Itertools;

use crate::maps::flood::Flood;
use crate::maps::ways::{Spread, UNREACHED, Ways};

impl Ways {
    /// Those of `targets` that can be reached from `start`, nearest first and each with the fewest
    /// steps. On a small map this is several times as fast as [`steps_from`](Self::steps_from).
    ///
    /// ```
    /// use grid::{Grid, Point};
    ///
    /// let map = Grid::from_cells(5, b"...#.".to_vec());
    /// let [start, near, far, cut_off] = [0, 1, 2, 4].map(|x| Point::new(x, 0));
    /// let ways = sleigh::maps::Ways::over(&map, |cell| cell != b'#');
    /// assert_eq!(ways.reach(start, &[cut_off, far, near]), [(near, 1), (far, 2)]);
    /// ```
    ///
    /// # Panics
    /// If the start or a target is off the map.
    pub fn reach(&self, start: Point, targets: &[Point]) -> Vec<(Point, u64)> {
        self.reach_by(Flood::of(self).as_ref(), &mut Spread::default(), start, targets)
    }

    fn reach_by(
        &self,
        flood: Option<&Flood>,
        spread: &mut Spread,
        start: Point,
        targets: &[Point],
    ) -> Vec<(Point, u64)> {
        let (first, cells) =
            (self.index(start), targets.iter().map(|&at| self.index(at)).collect_vec());
        if let Some(flood) = flood {
            return flood.reach(start, targets);
        }
        self.spread(&[first], &cells, spread);
        let steps = &spread.steps;
        let found = targets.iter().zip(cells).filter(|&(_, cell)| steps[cell] != UNREACHED);
        let found = found.map(|(&at, cell)| (at, u64::from(steps[cell])));
        found.sorted_unstable_by_key(|&(at, steps)| (steps, at)).dedup().collect()
    }

    fn steps_between(&self, places: &[Option<Point>]) -> Vec<Vec<Option<u64>>> {
        let (flood, mut table) = (Flood::of(self), vec![vec![None; places.len()]; places.len()]);
        let mut spread = Spread::default();
        for (from, start) in places.iter().enumerate() {
            let Some(start) = *start else { continue };
            table[from][from] = Some(0);
            // Steps can be walked back, so the earlier places are known already.
            let later = places[from + 1..].iter().flatten().copied().collect_vec();
            if later.is_empty() {
                break;
            }
            let mut found = self.reach_by(flood.as_ref(), &mut spread, start, &later);
            found.sort_unstable();
            for (to, place) in places.iter().enumerate().skip(from + 1) {
                let index = found.binary_search_by_key(place, |&(at, _)| Some(at));
                table[from][to] = index.ok().map(|index| found[index].1);
                table[to][from] = table[from][to];
            }
        }
        table
    }
}

/// The fewest steps between each two of `places`, over the cells of `map` that are open. It is
/// `None` where there is no route, as from a place that is not open.
///
/// ```
/// use grid::{Grid, Point};
///
/// let map = Grid::from_cells(3, b".#....".to_vec());
/// let steps = sleigh::maps::steps_between(&map, |cell| cell != b'#', &[Point::ORIGIN, Point::new(2, 0)]);
/// assert_eq!(steps[0], [Some(0), Some(4)]);
/// ```
///
/// # Panics
/// If a place is off the map.
#[inline]
pub fn steps_between<T: Copy>(
    map: &Grid<T>,
    is_open: impl Fn(T) -> bool,
    places: &[Point],
) -> Vec<Vec<Option<u64>>> {
    let places = places.iter().map(|&at| is_open(map[at]).then_some(at)).collect_vec();
    Ways::over(map, is_open).steps_between(&places)
}
