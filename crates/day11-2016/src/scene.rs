//! What to draw: a row for each floor, with the lift's shaft and then two columns for each element.

use sleigh::prelude::*;
use sleigh::scene::{Action, Piece};

use crate::parse::{FLOORS, ITEMS, TOP};
use crate::rules::{Arrangement, Haul};

pub const ABOUT: About = About {
    lesson: 14,
    summary: "Carry generators and microchips up four floors, without frying a chip.",
    teaches: "States that differ only in names are one state.",
    asks: [
        "Find the fewest trips of the lift that bring everything to the top.",
        "Find the fewest trips, with two more pairs on the first floor.",
    ],
};

const LIFT: Tile = Tile::new(b'@', "lift", Paint::Start);

fn cell(column: usize, floor: u8) -> Point {
    Point::new(column as i32, (TOP - floor).into())
}

/// An element's generator is a capital, and its chip the same letter in lower case.
fn tile(item: usize) -> Tile {
    let (element, kind) = ((item / 2) as u8, item % 2);
    Tile::new(b"Aa"[kind] + element, ITEMS[kind], [Paint::Locked, Paint::Item][kind])
}

/// The items that a trip takes along.
fn load<'a>(from: &'a Arrangement, to: &'a Arrangement) -> impl Iterator<Item = usize> {
    let [before, after] = [from, to].map(|now| now.by_element.0.as_flattened());
    before.iter().zip(after).positions(|(before, after)| before != after)
}

/// What is wrong with the arrangement that a trip would lead to, if anything is.
fn harm(next: &Arrangement) -> Option<String> {
    let element = next.fried()?;
    let chip = char::from(tile(2 * element + 1).glyph);
    let [_, floor] = next.by_element.0[element];
    Some(format!("{chip} would be fried on the {} floor", FLOORS[usize::from(floor)]))
}

impl Scene for Haul {
    fn size(&self) -> (usize, usize) {
        (2 + 2 * self.0.elements.len(), FLOORS.len())
    }

    fn tile(&self, at: Point, _: Now<Arrangement>) -> Tile {
        match at.x {
            0 => Tile::new(b'4' - at.y as u8, "number of the floor", Paint::Rough),
            _ => Tile::new(b'.', "empty", Paint::Floor),
        }
    }

    fn place(&self, now: &Arrangement) -> Point {
        cell(1, now.lift)
    }

    fn pieces(&self, now: &Arrangement) -> Vec<Piece> {
        let floors = now.by_element.0.as_flattened().iter().enumerate();
        let items = floors.map(|(item, &floor)| tile(item).at(cell(2 + item, floor)));
        items.chain([LIFT.at(self.place(now))]).collect()
    }

    fn action(&self, from: &Arrangement, to: &Arrangement) -> Action {
        let load = load(from, to).map(|item| char::from(tile(item).glyph)).join(" and ");
        let way = if to.lift > from.lift { "up" } else { "down" };
        Action { label: format!("{way} with {load}"), key: None }
    }

    fn carried(&self, from: &Arrangement, to: &Arrangement) -> Vec<Point> {
        load(from, to).map(|item| cell(2 + item, from.lift)).collect()
    }

    fn barred(&self, now: &Arrangement) -> Vec<(String, String)> {
        let named = |next| Some((self.action(now, &next).label, harm(&next)?));
        now.trips().filter_map(named).collect()
    }

    fn barred_cells(&self, now: &Arrangement) -> Vec<(Point, String)> {
        let trips = now.trips().collect_vec();
        let why = |item: usize| {
            let with_it = trips.iter().filter(|next| load(now, next).contains(&item));
            let harms: Vec<_> = with_it.map(harm).collect::<Option<_>>()?;
            let name = char::from(tile(item).glyph);
            Some(match harms.last() {
                Some(harm) => format!("no trip with {name} is safe. For example, {harm}"),
                None => format!("{name} is not on the lift's floor"),
            })
        };
        let floors = now.by_element.0.as_flattened().iter().enumerate();
        floors.filter_map(|(item, &floor)| Some((cell(2 + item, floor), why(item)?))).collect()
    }

    fn facts(&self, _: &Arrangement) -> Vec<(&'static str, String)> {
        let mut names =
            ('A'..).zip(&self.0.elements).map(|(letter, name)| format!("{letter} {name}"));
        vec![("Elements", names.join(", "))]
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.unit = "trips";
        style.help = "Bring everything to floor 4. Pick one or two items, then up or down. A \
                      chip (a) is fried beside any generator, unless its own (A) is on that \
                      floor too.";
        style.storyboard = true;
        style
    }
}
