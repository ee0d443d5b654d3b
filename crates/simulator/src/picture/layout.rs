//! Where a map's cells go in a picture. A long, thin map is cut into panels, like a newspaper's
//! columns, and a huge one has several cells to a pixel.

use grid::Point;

/// The most pixels that the map takes, and that a cell takes, unless a width is chosen.
const ROOM: Point = Point::new(1040, 720);
const LARGEST_CELL: f64 = 64.0;

/// A map with cells of at least this many pixels is left whole.
pub const LEGIBLE: i32 = 4;

/// So is one whose long side is less than this many times the other.
const THINNESS: i32 = 3;

#[derive(Clone)]
pub struct Layout {
    /// The map's width and height in cells.
    cells: Point,
    /// Pixels to a cell's side. It is whole or less than 1, unless a width is chosen.
    scale: f64,
    panels: i32,
    /// Cells in a panel.
    panel: Point,
    /// From one panel's corner to the next, in pixels.
    pitch: Point,
}

impl Layout {
    /// With a `width` in pixels, the map fills that, unless it would then be over half as high again.
    pub fn new(cells: Point, width: Option<i32>) -> Self {
        let whole = Self::in_panels(cells, 1, width);
        if whole.cell() >= LEGIBLE || cells.x.max(cells.y) / cells.x.min(cells.y) < THINNESS {
            return whole;
        }
        let cut = (2..=32).map(|panels| Self::in_panels(cells, panels, width));
        let merit = |layout: &Self| layout.scale.min(2.0 * f64::from(LEGIBLE));
        cut.fold(whole, |best, next| if merit(&next) > merit(&best) { next } else { best })
    }

    fn in_panels(cells: Point, panels: i32, width: Option<i32>) -> Self {
        let room = width.map_or(ROOM, |width| Point::new(width, width * 3 / 2));
        let (gap, is_tall) = (room.x / 72, cells.y > cells.x);
        let share = |side: i32| (side - (panels - 1) * gap) / panels;
        let cut = |side: i32| (side + panels - 1) / panels;
        let (panel, room) = if is_tall {
            (Point::new(cells.x, cut(cells.y)), Point::new(share(room.x), room.y))
        } else {
            (Point::new(cut(cells.x), cells.y), Point::new(room.x, share(room.y)))
        };
        let mut scale =
            (f64::from(room.x) / f64::from(panel.x)).min(f64::from(room.y) / f64::from(panel.y));
        if width.is_none() && scale > 1.0 {
            scale = scale.floor().min(LARGEST_CELL);
        }
        let first = Self { cells, scale, panels, panel, pitch: Point::ORIGIN };
        let Point { x, y } = first.size() + Point::new(gap, gap);
        Self { pitch: if is_tall { Point::new(x, 0) } else { Point::new(0, y) }, ..first }
    }

    /// The pixels that this many `cells` take, to the nearest whole one.
    fn pixels(&self, cells: i32) -> i32 {
        (f64::from(cells) * self.scale + 0.5) as i32
    }

    /// The pixels to a cell's side, rounded up.
    pub fn cell(&self) -> i32 {
        self.scale.ceil() as i32
    }

    /// The pixels that all panels take.
    pub fn size(&self) -> Point {
        self.pitch * (self.panels - 1) + self.panel_size()
    }

    fn panel_size(&self) -> Point {
        Point::new(self.pixels(self.panel.x).max(1), self.pixels(self.panel.y).max(1))
    }

    /// The first cell of each panel, with the panel's corner and size in pixels.
    pub fn panels(&self) -> impl Iterator<Item = (Point, Point, Point)> {
        let step = Point::new(self.panel.x % self.cells.x, self.panel.y % self.cells.y);
        (0..self.panels).map(move |panel| (step * panel, self.pitch * panel, self.panel_size()))
    }

    /// The top left pixel of a cell, if it is on the map.
    pub fn corner(&self, at: Point) -> Option<Point> {
        let inside = (0..self.cells.x).contains(&at.x) && (0..self.cells.y).contains(&at.y);
        inside.then(|| self.area(at, 1).0)
    }

    /// The corner and the size in pixels of `length` cells from `at` to the right, which are all in one panel.
    pub fn area(&self, at: Point, length: i32) -> (Point, Point) {
        let panel = at.x / self.panel.x + at.y / self.panel.y;
        let (x, y) = (at.x % self.panel.x, at.y % self.panel.y);
        let last = self.panel_size() - Point::new(1, 1);
        let corner = Point::new(self.pixels(x).min(last.x), self.pixels(y).min(last.y));
        let size = Point::new(self.pixels(x + length), self.pixels(y + 1)) - corner;
        (self.pitch * panel + corner, Point::new(size.x.max(1), size.y.max(1)))
    }

    /// The first cell and the length of each piece that the panels make of `length` cells from `at` to the right.
    pub fn pieces(&self, at: Point, length: i32) -> impl Iterator<Item = (Point, i32)> {
        let (width, end) = (self.panel.x, at.x + length);
        (at.x / width..=(end - 1) / width).map(move |panel| {
            let first = at.x.max(panel * width);
            (Point::new(first, at.y), end.min((panel + 1) * width) - first)
        })
    }

    /// The same panels with one pixel to a cell, for a page that scales them itself.
    pub fn in_cells(&self) -> Self {
        let cells = |pixels: i32| (f64::from(pixels) / self.scale).ceil() as i32;
        Self { scale: 1.0, pitch: Point::new(cells(self.pitch.x), cells(self.pitch.y)), ..*self }
    }

    /// Enough cells to fill every pixel.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let stride = (1.0 / self.scale).max(1.0) as i32;
        let along =
            move |side: i32, panel: i32| (0..side).filter(move |at| at % panel % stride == 0);
        let columns: Vec<_> = along(self.cells.x, self.panel.x).collect();
        itertools::iproduct!(along(self.cells.y, self.panel.y), columns)
            .map(|(y, x)| Point::new(x, y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_fits_its_room() {
        let shapes =
            [(1, 1), (141, 141), (40, 800), (800, 40), (5000, 5000), (1, 20_000), (1 << 30, 3)];
        for ((x, y), width) in itertools::iproduct!(shapes, [None, Some(100), Some(777)]) {
            let layout = Layout::new(Point::new(x, y), width);
            let (size, room) =
                (layout.size(), width.map_or(ROOM, |width| Point::new(width, width * 3 / 2)));
            assert!(size.x <= room.x && size.y <= room.y, "{x} x {y} takes {size}");
            let (corner, cell) = layout.area(Point::new(x - 1, y - 1), 1);
            assert!(corner.x + cell.x <= size.x && corner.y + cell.y <= size.y);
            assert!(x != y || width.is_none_or(|width| size.x == width));
        }
    }

    #[test]
    fn a_long_cave_is_cut_until_it_is_legible() {
        let layout = Layout::new(Point::new(40, 800), None);
        assert!(layout.panels > 1 && layout.cell() >= LEGIBLE);
    }
}
