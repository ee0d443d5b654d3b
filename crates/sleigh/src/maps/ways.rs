//! Which steps are allowed on a map, and a breadth-first search over them.

use std::array::from_fn;

use grid::{Direction, Grid, Point};

/// The steps of a cell that no route reaches.
pub const UNREACHED: u32 = u32::MAX;

/// The steps that are allowed from each cell of a map.
///
/// ```
/// use grid::{Grid, Point};
/// use sleigh::maps::{UNREACHED, Ways};
///
/// let heights = Grid::from_cells(4, vec![1, 2, 4, 5]);
/// let climbing = Ways::between(&heights, |from, to| to <= from + 1);
/// assert_eq!(climbing.steps_from([Point::ORIGIN]).cells(), [0, 1, UNREACHED, UNREACHED]);
/// ```
#[derive(Debug)]
pub struct Ways {
    pub(crate) width: usize,
    /// For each cell, a bit for each of [`Direction::ALL`].
    pub(crate) bits: Vec<u8>,
}

#[inline]
pub(crate) const fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// Tables by sets of directions. A walk waits for each lookup, so they are laid out to need no arithmetic.
pub(crate) struct Turns {
    offsets: [i32; 256],
    backs: [u8; 256],
}

impl Turns {
    /// For a set of just one direction, the offset of that step and the bit of the step back. Every
    /// other set has zeros.
    #[inline(always)]
    pub(crate) fn of(&self, ways: u8) -> (isize, u8) {
        (self.offsets[usize::from(ways)] as isize, self.backs[usize::from(ways)])
    }
}

/// The memory of a search. On a large map it takes longer to allocate than to use, so searches share it.
#[derive(Default)]
pub(crate) struct Spread {
    /// The steps to each cell.
    pub(crate) steps: Vec<u32>,
    queue: Vec<u32>,
}

impl Ways {
    /// The steps on `map` that `is_allowed`, given the cells that they leave and enter.
    #[inline]
    pub fn between<T: Copy>(map: &Grid<T>, is_allowed: impl Fn(T, T) -> bool) -> Self {
        let (width, cells) = (map.width().max(1), map.cells());
        let mut bits = vec![0; cells.len()];
        let axes =
            [(width, Direction::Down, Direction::Up), (1, Direction::Right, Direction::Left)];
        for (gap, onward, back) in axes.into_iter().filter(|axis| axis.0 < cells.len()) {
            let pairs = || cells.iter().zip(&cells[gap..]);
            for (bits, (&first, &second)) in bits.iter_mut().zip(pairs()) {
                *bits |= if is_allowed(first, second) { bit(onward) } else { 0 };
            }
            for (bits, (&first, &second)) in bits[gap..].iter_mut().zip(pairs()) {
                *bits |= if is_allowed(second, first) { bit(back) } else { 0 };
            }
        }
        // The loops above took the end of a row and the start of the next for neighbours.
        for row in bits.chunks_mut(width) {
            row[0] &= !bit(Direction::Left);
            row[width - 1] &= !bit(Direction::Right);
        }
        Self { width, bits }
    }

    /// The steps between those cells of `map` that are open.
    #[inline]
    pub fn over<T: Copy>(map: &Grid<T>, is_open: impl Fn(T) -> bool) -> Self {
        Self::between(map, |from, to| is_open(from) & is_open(to))
    }

    /// The fewest steps from any of `starts` to each cell, or [`UNREACHED`].
    ///
    /// # Panics
    /// If a start is off the map.
    pub fn steps_from(&self, starts: impl IntoIterator<Item = Point>) -> Grid<u32> {
        let starts: Vec<_> = starts.into_iter().map(|start| self.index(start)).collect();
        let mut spread = Spread::default();
        self.spread(&starts, &[], &mut spread);
        Grid::from_cells(self.width, spread.steps)
    }

    /// The cells from `start` to a dead end, if there is never more than one way on.
    ///
    /// ```
    /// use grid::{Grid, Point};
    ///
    /// let ways = sleigh::maps::Ways::over(&Grid::from_cells(2, b"..#.".to_vec()), |cell| cell == b'.');
    /// let [end, bend] = [Point::new(1, 1), Point::new(1, 0)];
    /// assert_eq!(ways.only_track(end), Some(vec![end, bend, Point::ORIGIN]));
    /// assert_eq!(ways.only_track(bend), None);
    /// ```
    ///
    /// # Panics
    /// If the start is off the map.
    pub fn only_track(&self, start: Point) -> Option<Vec<Point>> {
        let (turns, mut cell, mut at) = (self.turns(), self.index(start), start);
        let steps = Direction::ALL.map(Direction::step);
        let (mut track, mut onward) = (vec![start], self.bits[cell]);
        // Steps that go only one way may lead round a loop, so the length needs a limit.
        while let (offset, back @ 1..) = turns.of(onward)
            && track.len() < self.bits.len()
        {
            cell = cell.wrapping_add_signed(offset);
            at += steps[onward.trailing_zeros() as usize % 4];
            track.push(at);
            onward = self.bits[cell] & !back;
        }
        (onward == 0).then_some(track)
    }

    /// Finds the steps to each cell. If there are `targets`, it may stop once it has reached them all.
    pub(crate) fn spread(&self, starts: &[usize], targets: &[usize], spread: &mut Spread) {
        spread.steps.clear();
        spread.steps.resize(self.bits.len(), UNREACHED);
        let longest_queue = self.bits.len() + starts.len() + 1;
        if spread.queue.len() < longest_queue {
            spread.queue = vec![0; longest_queue];
        }
        let (steps, queue) = (&mut spread.steps[..], &mut spread.queue[..]);
        for (waiting, &start) in queue.iter_mut().zip(starts) {
            *waiting = start as u32;
            steps[start] = 0;
        }
        // For each set of ways, the four offsets to try. A way that is shut leads back to the cell.
        let offsets: [[isize; 4]; 16] =
            from_fn(|ways| from_fn(|way| self.offsets()[way] * (ways >> way & 1) as isize));
        let (mut next, mut end, mut waiting_for, turns) = (0, starts.len(), targets, self.turns());
        while next < end {
            let mut from = queue[next] as usize;
            if next + 1 == end {
                from = self.follow_corridor(from, &turns, steps);
            }
            let taken = steps[from] + 1;
            // Every neighbour is written to the queue, but only a new one is counted. That is
            // faster than a branch which the processor cannot predict.
            for offset in offsets[usize::from(self.bits[from] % 16)] {
                let to = from.wrapping_add_signed(offset);
                queue[end] = to as u32;
                end += usize::from(steps[to] == UNREACHED);
                steps[to] = steps[to].min(taken);
            }
            next += 1;
            match waiting_for {
                [last] if steps[*last] != UNREACHED => break,
                [first, others @ ..] if steps[*first] != UNREACHED => waiting_for = others,
                _ => {}
            }
        }
    }

    /// Walks on from `cell` while there is just one way on, and returns where that ends. The search
    /// needs no queue for this, if no other cell is waiting.
    #[inline]
    fn follow_corridor(&self, mut cell: usize, turns: &Turns, steps: &mut [u32]) -> usize {
        let is_new = |way: usize| {
            steps.get(cell.wrapping_add_signed(self.offsets()[way])) == Some(&UNREACHED)
        };
        let mut onward =
            self.bits[cell] & (0..4).map(|way| u8::from(is_new(way)) << way).sum::<u8>();
        let mut taken = steps[cell];
        while let (offset, back @ 1..) = turns.of(onward)
            && steps[cell.wrapping_add_signed(offset)] == UNREACHED
        {
            cell = cell.wrapping_add_signed(offset);
            taken += 1;
            steps[cell] = taken;
            onward = self.bits[cell] & !back;
        }
        cell
    }

    pub(crate) fn turns(&self) -> Turns {
        let mut turns = Turns { offsets: [0; 256], backs: [0; 256] };
        for (way, offset) in self.offsets().into_iter().enumerate() {
            turns.offsets[1 << way] = offset as i32;
            turns.backs[1 << way] = 1 << (way ^ 1);
        }
        turns
    }

    /// What a step in each direction adds to a cell's index. Opposite directions differ in their
    /// lowest bit.
    pub(crate) fn offsets(&self) -> [isize; 4] {
        [-(self.width as isize), self.width as isize, -1, 1]
    }

    pub(crate) fn index(&self, at: Point) -> usize {
        let (x, y) = (at.x as usize, at.y as usize);
        assert!(x < self.width && y < self.bits.len() / self.width, "{at} is off the map");
        y * self.width + x
    }
}
