//! A king walks from corner to corner of a square board. Diagonal steps have no key.

use sleigh::prelude::*;

day!(2099 / 3, "King's Walk");

const EXAMPLE: &str = "3";

/// Parsing this size makes the file `waiting`, and goes on once that is deleted.
const SLOW: i32 = 77;
/// Parsing this size panics.
const BROKEN: i32 = 78;
/// On a board of this size the king makes the file `wandering`, and never finds the throne.
const ENDLESS: i32 = 79;

#[derive(Clone, Copy)]
struct King(i32);

fn parse(text: &str) -> Result<King> {
    let side = whole(text, number(1..=9999))?;
    assert_ne!(side, BROKEN);
    if side == SLOW {
        std::fs::write("waiting", "").unwrap();
        while std::path::Path::new("waiting").exists() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    }
    Ok(King(side))
}

fn part1(&king: &King) -> Result<impl Answer> {
    Ok(Rules::cheapest(king).drawn())
}

impl Problem for King {
    type State = Point;

    fn starts(&self) -> impl IntoIterator<Item = Point> {
        [Point::ORIGIN]
    }

    fn moves(&self, &at: &Point, mut go: impl FnMut(Point, Cost)) {
        if self.0 == ENDLESS {
            std::fs::write("wandering", "").unwrap();
            std::thread::sleep(std::time::Duration::from_millis(1));
            return go(at + Point::new(1, 0), 1);
        }
        for (step, cost) in [(Point::new(1, 0), 2), (Point::new(0, 1), 2), (Point::new(1, 1), 3)] {
            if (at + step).x < self.0 && (at + step).y < self.0 {
                go(at + step, cost);
            }
        }
    }

    fn is_goal(&self, &at: &Point) -> bool {
        at == Point::new(self.0 - 1, self.0 - 1)
    }
}

impl Scene for King {
    fn size(&self) -> (usize, usize) {
        (self.0 as usize, self.0 as usize)
    }

    fn tile(&self, at: Point, _: Now<Point>) -> Tile {
        if self.is_goal(&at) {
            Tile::new(b'T', "throne", Paint::Goal)
        } else {
            Tile::new(b'.', "square", Paint::Floor)
        }
    }

    fn place(&self, &at: &Point) -> Point {
        at
    }
}
