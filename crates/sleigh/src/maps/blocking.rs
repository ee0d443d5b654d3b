//! When a growing heap of obstacles cuts the last route.
//!
//! A search after each obstacle would do the same work again and again. So time is run backwards:
//! with every obstacle in place, fill all that the start can reach. Then take the obstacles away,
//! last first. Whenever that frees a cell beside the filled area, the fill goes on from there. The
//! obstacle whose removal lets it reach the end is the answer, and no cell is filled twice.

use grid::Point;

/// The state of a cell is one of these, or else the number of the first obstacle on it.
const FREE: u32 = u32::MAX;
const FILLED: u32 = u32::MAX - 1;
const OUTSIDE: u32 = u32::MAX - 2;

/// The place in `obstacles` of the first that leaves no route between `ends`, when they are put one
/// after another on an empty map of `width` x `height`. Obstacles off the map change nothing.
///
/// ```
/// use grid::Point;
///
/// let obstacles = [Point::new(1, 0), Point::new(2, 0), Point::new(1, 1)];
/// assert_eq!(sleigh::maps::first_to_block(3, 2, &obstacles, [Point::ORIGIN, Point::new(2, 1)]), Some(2));
/// ```
///
/// # Panics
/// If an end is off the map.
pub fn first_to_block(
    width: usize,
    height: usize,
    obstacles: &[Point],
    ends: [Point; 2],
) -> Option<usize> {
    // A margin above, below and between the rows spares the fill a test for the edge.
    let row = width + 1;
    let index = |at: Point| {
        let (x, y) = (at.x as usize, at.y as usize);
        (x < width && y < height).then(|| (y + 1) * row + x)
    };
    let beside = |cell: usize| [cell - row, cell - 1, cell + 1, cell + row];
    let [start, end] = ends.map(|at| index(at).expect("the ends are on the map"));
    let mut cells = vec![OUTSIDE; row * (height + 2)];
    cells[row..].chunks_mut(row).take(height).for_each(|cells| cells[..width].fill(FREE));
    let last_first = || {
        obstacles.iter().enumerate().rev().filter_map(|(number, &at)| Some((number, index(at)?)))
    };
    last_first().for_each(|(number, cell)| cells[cell] = number as u32);

    let mut pending = Vec::new();
    let mut fill_reaches_end = |cells: &mut [u32], from: usize| {
        cells[from] = FILLED;
        pending.push(from);
        while let Some(cell) = pending.pop() {
            for next in beside(cell) {
                if cells[next] == FREE {
                    cells[next] = FILLED;
                    pending.push(next);
                }
            }
        }
        cells[end] == FILLED
    };
    if cells[start] == FREE && fill_reaches_end(&mut cells, start) {
        return None;
    }
    for (number, cell) in last_first() {
        if cells[cell] == number as u32 {
            cells[cell] = FREE;
            let is_reached =
                cell == start || beside(cell).iter().any(|&next| cells[next] == FILLED);
            if is_reached && fill_reaches_end(&mut cells, cell) {
                return Some(number);
            }
        }
    }
    unreachable!("an empty map has a route")
}
