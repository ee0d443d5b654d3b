//! Points, directions and grids.

use grid::{Direction, Grid, Point};

#[test]
fn turns_agree_with_steps() {
    for direction in Direction::ALL {
        let step = direction.step();
        assert_eq!(direction.turn_right().step(), Point::new(-step.y, step.x));
        assert_eq!(direction.turn_right().turn_left(), direction);
        assert_eq!(direction.reverse().step(), step * -1);
        assert_eq!(Point::ORIGIN.direction_to(step * 3), Some(direction));
    }
}

#[test]
fn points_off_any_edge_are_none() {
    let grid = Grid::new(1, 1, 7);
    assert_eq!(grid.get(Point::ORIGIN), Some(&7));
    assert_eq!(Point::ORIGIN.neighbours().map(|at| grid.get(at)), [None; 4]);
}

#[test]
fn cells_are_found_mapped_and_printed_in_reading_order() {
    let digits = Grid::from_fn(3, 2, |at| (at.x + at.y) as u8);
    assert_eq!(digits.to_string(), "012\n123");
    assert_eq!(digits.map(|&digit| digit == 2).to_string(), "..#\n.#.");
    assert_eq!(digits.find_all(1).collect::<Vec<_>>(), [Point::new(1, 0), Point::new(0, 1)]);
    assert_eq!((digits.find(3), digits.find(4)), (Some(digits.corner()), None));
    assert!(digits.points().is_sorted_by_key(Point::reading_order));
}

#[test]
fn neighbours_stay_on_the_grid() {
    let grid = Grid::new(3, 3, ());
    let counts = |at| (grid.neighbours(at).count(), grid.neighbours8(at).count());
    assert_eq!([Point::ORIGIN, Point::new(1, 1)].map(counts), [(2, 3), (4, 8)]);
    assert!(Point::ORIGIN.neighbours8().is_sorted_by_key(|at| at.reading_order()));
}

#[test]
fn directions_are_read_from_letters_and_arrows() {
    for symbols in ["UDLR", "udlr", "NSWE", "^v<>", "↑↓←→"] {
        let read: Vec<_> = symbols.chars().map(Direction::from_char).collect();
        assert_eq!(read, Direction::ALL.map(Some), "{symbols}");
    }
    assert_eq!(Direction::from_char('x'), None);
}
