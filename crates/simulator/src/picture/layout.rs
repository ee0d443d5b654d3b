//! Where a map's cells go in a picture. A long, thin map is cut into panels, like a newspaper's
//! columns, and a huge one is sampled.

use grid::Point;

/// The most pixels that the map takes.
const ROOM: Point = Point::new(1040, 720);
const GAP: i32 = 14;
const LARGEST_CELL: i32 = 32;

/// A map with cells of at least this many pixels is left whole.
const LEGIBLE: i32 = 4;

#[derive(Clone)]
pub struct Layout {
    /// The map's width and height in cells.
    pub cells: Point,
    /// Pixels to a cell's side.
    pub cell: i32,
    /// One cell in this many is drawn, either way.
    pub stride: i32,
    pub panels: i32,
    /// Cells in a panel.
    panel: Point,
    /// From one panel's corner to the next, in pixels.
    pitch: Point,
}

impl Layout {
    pub fn new(cells: Point) -> Self {
        let whole = Self::in_panels(cells, 1);
        if whole.cell >= LEGIBLE {
            return whole;
        }
        // Of equally large ones `max_by_key` keeps the last, which has the fewest panels.
        let cut = (1..=32).rev().map(|panels| Self::in_panels(cells, panels));
        cut.max_by_key(|layout| (layout.cell.min(2 * LEGIBLE), -layout.stride)).unwrap_or(whole)
    }

    fn in_panels(cells: Point, panels: i32) -> Self {
        let (gaps, tall) = ((panels - 1) * GAP, cells.y > cells.x);
        let (panel, room) = if tall {
            (
                Point::new(cells.x, share(cells.y, panels)),
                Point::new((ROOM.x - gaps) / panels, ROOM.y),
            )
        } else {
            (
                Point::new(share(cells.x, panels), cells.y),
                Point::new(ROOM.x, (ROOM.y - gaps) / panels),
            )
        };
        let cell = (room.x / panel.x).min(room.y / panel.y).clamp(1, LARGEST_CELL);
        let stride = share(panel.x, room.x).max(share(panel.y, room.y));
        let pitch = |side: i32| share(side, stride) * cell + GAP;
        let pitch =
            if tall { Point::new(pitch(panel.x), 0) } else { Point::new(0, pitch(panel.y)) };
        Self { cells, cell, stride, panels, panel, pitch }
    }

    /// The pixels that all panels take.
    pub fn size(&self) -> Point {
        let panel = Point::new(share(self.panel.x, self.stride), share(self.panel.y, self.stride));
        self.pitch * (self.panels - 1) + panel * self.cell
    }

    /// The top left pixel of a cell, if it is on the map.
    pub fn corner(&self, at: Point) -> Option<Point> {
        let inside = (0..self.cells.x).contains(&at.x) && (0..self.cells.y).contains(&at.y);
        let panel = at.x / self.panel.x + at.y / self.panel.y;
        let within =
            Point::new(at.x % self.panel.x / self.stride, at.y % self.panel.y / self.stride);
        inside.then(|| self.pitch * panel + within * self.cell)
    }

    /// The cells that are drawn.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let along =
            |side: i32, panel: i32| (0..side).filter(move |at| at % panel % self.stride == 0);
        let columns: Vec<_> = along(self.cells.x, self.panel.x).collect();
        itertools::iproduct!(along(self.cells.y, self.panel.y), columns)
            .map(|(y, x)| Point::new(x, y))
    }
}

/// Division, rounding up.
fn share(total: i32, parts: i32) -> i32 {
    (total + parts - 1) / parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_fits_the_room() {
        for (x, y) in
            [(1, 1), (141, 141), (40, 800), (800, 40), (5000, 5000), (1, 20_000), (20_000, 300)]
        {
            let layout = Layout::new(Point::new(x, y));
            let size = layout.size();
            assert!(size.x <= ROOM.x && size.y <= ROOM.y, "{x} x {y} takes {size}");
            let last = layout.corner(Point::new(x - 1, y - 1)).unwrap();
            assert!(last.x + layout.cell <= size.x && last.y + layout.cell <= size.y);
        }
    }

    #[test]
    fn a_long_cave_is_cut_until_it_is_legible() {
        let layout = Layout::new(Point::new(40, 800));
        assert!(layout.panels > 1 && layout.cell >= LEGIBLE);
    }
}
