//! A grid stored by its diagonals.

use std::ops::Range;

use grid::{Grid, Point};

/// How many cells are relaxed together.
pub const LANES: usize = 32;

/// How many rows are copied together.
const BAND: usize = 256;

/// The cost of entering a place off the map, and of a cell that has not been reached.
pub const BARRED: u16 = u16::MAX;

/// The cell `x,y` is in lane `y` of diagonal `x + y`. A tall grid is first mirrored in its main
/// diagonal, which changes no cost, so that there are few lanes.
///
/// Each diagonal has a margin off the map, and there are diagonals wholly off it at both ends. So
/// a move never needs to test for an edge.
pub struct Diagonals {
    /// How many places a table with this layout has.
    pub places: usize,
    /// For each diagonal, where its lane 0 would be in a table.
    pub starts: Vec<usize>,
    /// The diagonals that are on the map.
    pub on_map: Range<usize>,
    /// How many lanes the map has.
    pub height: usize,
    width: usize,
}

impl Diagonals {
    /// The layout for moves of up to `reach` steps.
    pub fn of(grid: &Grid<u8>, reach: usize) -> Self {
        let (width, height) = (grid.width().max(grid.height()), grid.width().min(grid.height()));
        let on_map = reach..reach + width + height - 1;
        let mut all = Self { places: 0, starts: Vec::new(), on_map, height, width };

        for diagonal in 0..all.on_map.end + reach {
            // It must hold every lane that whole vectors of the diagonals within reach can read.
            let first = all.lanes(diagonal.saturating_sub(reach)).start / LANES * LANES;
            let end = all.lanes(diagonal + reach).end.next_multiple_of(LANES);
            all.starts.push(all.places + reach - first);
            all.places += end - first + 2 * reach;
        }
        all
    }

    /// Copies the cells of `grid` to their places in `costs`.
    pub fn copy(&self, grid: &Grid<u8>, costs: &mut [u16]) {
        if grid.height() > grid.width() {
            let mirrored =
                Grid::from_fn(grid.height(), grid.width(), |at| grid[Point::new(at.y, at.x)]);
            return self.copy(&mirrored, costs);
        }
        // From one cell of a diagonal to the next.
        let gap = (self.width - 1).max(1);
        // A band of rows at a time stays in the processor's cache.
        for top in (0..self.height).step_by(BAND) {
            for sum in top..(top + BAND).min(self.height) + self.width - 1 {
                let diagonal = self.on_map.start + sum;
                let (lanes, start) = (self.lanes(diagonal), self.starts[diagonal]);
                let (first, end) = (lanes.start.max(top), lanes.end.min(top + BAND));
                let cells = &grid.cells()[sum + first * (self.width - 1)..];
                let (fours, rest) = costs[start + first..start + end].as_chunks_mut::<4>();
                // Four at a time need only one test of the bounds.
                for (number, four) in fours.iter_mut().enumerate() {
                    let cells = &cells[4 * number * gap..][..=3 * gap];
                    *four = [
                        cells[0].into(),
                        cells[gap].into(),
                        cells[2 * gap].into(),
                        cells[3 * gap].into(),
                    ];
                }
                for (cost, number) in rest.iter_mut().zip(4 * fours.len()..) {
                    *cost = cells[number * gap].into();
                }
            }
        }
    }

    /// The lanes of `diagonal` that are on the map. One off the map gets those of the nearest.
    #[inline]
    pub fn lanes(&self, diagonal: usize) -> Range<usize> {
        let sum = diagonal.clamp(self.on_map.start, self.on_map.end - 1) - self.on_map.start;
        (sum + 1).saturating_sub(self.width)..self.height.min(sum + 1)
    }
}
