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
fn a_loop_over_neighbours_may_change_the_grid() {
    let mut grid = Grid::new(2, 2, false);
    for next in grid.neighbours(Point::ORIGIN) {
        grid[next] = true;
    }
    assert_eq!(grid.to_string(), ".#\n#.");
}

#[test]
fn directions_are_read_from_letters_and_arrows() {
    for symbols in ["UDLR", "udlr", "NSWE", "^v<>", "↑↓←→"] {
        let read: Vec<_> = symbols.chars().map(Direction::from_char).collect();
        assert_eq!(read, Direction::ALL.map(Some), "{symbols}");
    }
    assert_eq!(Direction::from_char('x'), None);
}

#[test]
fn points_have_their_operators() {
    let mut at = Point::from([3, 4]);
    at += Direction::Up;
    at += Point::new(10, 0);
    at -= Direction::Left;
    at -= Point::new(0, 1);
    assert_eq!((at, -at), (Point::new(14, 2), Point::new(-14, -2)));
    assert_eq!(at - Direction::Down + Direction::Left * 4, Point::new(10, 1));
}

#[test]
fn the_four_neighbours_come_in_reading_order_too() {
    assert!(Point::ORIGIN.neighbours_in_reading_order().is_sorted_by_key(|at| at.reading_order()));
    let grid = Grid::new(2, 2, ());
    assert!(grid.neighbours_in_reading_order(Point::ORIGIN).eq([[1, 0], [0, 1]].map(Point::from)));
}

#[test]
fn a_grid_is_rotated_flipped_and_transposed() {
    let map = Grid::from_cells(3, b"abcdef".to_vec());
    for (turned, expected) in [
        (map.rotated_right(), "da eb fc"),
        (map.rotated_left(), "cf be ad"),
        (map.flipped_left_to_right(), "cba fed"),
        (map.flipped_top_to_bottom(), "def abc"),
        (map.transposed(), "ad be cf"),
    ] {
        assert_eq!(turned.to_string().replace('\n', " "), expected);
    }
}

#[test]
fn scattered_points_become_their_bounding_box() {
    let points = vec![Point::new(-7, 2), Point::new(-5, 1)];
    assert_eq!(Grid::bounding(&points).to_string(), "..#\n#..");
    assert_eq!(Point::bounds(points), Some((Point::new(-7, 1), Point::new(-5, 2))));
    assert_eq!(Grid::bounding(&[] as &[Point]).to_string(), "");
}

#[test]
#[should_panic(expected = "the points span 4294967296 x 4294967296")]
fn points_that_lie_too_far_apart_are_refused() {
    Grid::bounding([[i32::MIN; 2], [i32::MAX; 2]].map(Point::from));
}

#[test]
#[should_panic(expected = "the point 3,-1 is off the grid, which is 4 wide and 2 high")]
fn an_index_off_the_grid_names_the_point_and_the_size() {
    Grid::new(4, 2, 0)[Point::new(3, -1)] = 1;
}

#[test]
fn debug_output_is_the_map() {
    let map = Grid::from_cells(2, b"#.\\O".to_vec());
    assert_eq!(format!("{map:#?}"), "Grid of 2 x 2:\n#.\n\\O");
    assert_eq!(format!("{:?}", map.map(|&cell| char::from(cell))), format!("{map:?}"));
    assert_eq!(format!("{:?}", map.map(|&cell| cell == b'.')), "Grid of 2 x 2:\n.#\n..");
    assert_eq!(format!("{:?}", Grid::from_cells(2, vec![0_u8, 9])), "Grid of 2 x 1:\n09");
    assert_eq!(format!("{:?}", Grid::from_cells(1, vec![7_u8, 200])), "Grid of 1 x 2:\n   7\n 200");
}

#[test]
fn no_cell_prints_as_a_control_code() {
    let bytes = Grid::from_cells(4, vec![9, 10, 13, 27, 31, b' ', 127, 155]);
    assert_eq!(bytes.to_string(), "9adr\nv ��");
    assert_eq!(Grid::from_cells(3, vec!['é', '\n', '\u{1b}']).to_string(), "é��");
}
