//! Text to [`Facility`].

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{alpha1, space0};
use nom::combinator::{cut, value};
use nom::error::context;
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};
use sleigh::parse::{line, refuse};
use sleigh::prelude::*;

pub const FLOORS: [&str; 4] = ["first", "second", "third", "fourth"];
pub const TOP: u8 = 3;
const MAX_ELEMENTS: usize = 10;

/// The floors of one element's generator and chip. The first floor is 0.
pub type Pair = [u8; 2];

/// What the two items of a [`Pair`] are called.
pub const ITEMS: [&str; 2] = ["generator", "microchip"];

/// The elements, and where their generators and chips are.
#[derive(Clone, Debug)]
pub struct Facility {
    pub(crate) elements: Vec<String>,
    pub(crate) floors: Vec<Pair>,
}

impl Facility {
    /// The facility of part 2.
    pub(crate) fn with_more_pairs(&self) -> Self {
        let elements = [&self.elements[..], &["elerium".into(), "dilithium".into()]].concat();
        Self { elements, floors: [&self.floors[..], &[[0, 0]; 2]].concat() }
    }
}

/// Parses a sentence for each floor. There may be up to 10 elements, each with one of either item.
pub fn parse(text: &str) -> Result<Facility> {
    whole(text, facility)
}

fn facility(mut input: &str) -> Parsed<'_, Facility> {
    // Each element's name, and the floors of those of its items that have been named so far.
    let mut found: Vec<(&str, [Option<u8>; 2])> = Vec::new();
    for (floor, name) in (0..).zip(FLOORS) {
        let (rest, items) = line(|input| sentence(input, name)).parse(input)?;
        for (element, item) in items {
            let index =
                found.iter().position(|&(known, _)| known == element).unwrap_or(found.len());
            if index == MAX_ELEMENTS {
                return Err(refuse(element, format!("past the limit of {MAX_ELEMENTS} elements")));
            }
            if index == found.len() {
                found.push((element, [None; 2]));
            }
            let (_, floors) = &mut found[index];
            if floors[item].is_some() {
                return Err(refuse(element, format!("this element has a {} already", ITEMS[item])));
            }
            floors[item] = Some(floor);
        }
        input = rest;
    }

    let mut facility = Facility { elements: Vec::new(), floors: Vec::new() };
    for (element, floors) in found {
        match floors {
            [Some(generator), Some(chip)] => facility.floors.push([generator, chip]),
            [None, _] => return Err(refuse(element, "this element has no generator")),
            [_, None] => return Err(refuse(element, "this element has no microchip")),
        }
        facility.elements.push(element.into());
    }
    Ok((input, facility))
}

/// The items on one floor, each as its element and its place in [`ITEMS`].
fn sentence<'a>(input: &'a str, floor: &str) -> Parsed<'a, Vec<(&'a str, usize)>> {
    let opening: Parsed<_> = (tag("The "), tag(floor), tag(" floor contains ")).parse(input);
    let (input, _) =
        opening.map_err(|_| refuse(input, format!("expected `The {floor} floor contains`")))?;

    let kind = alt((value(0, tag(" generator")), value(1, tag("-compatible microchip"))));
    let item =
        (context("an element", alpha1), context("` generator` or `-compatible microchip`", kind));
    let item = preceded(context("`a` or `an`", tag("an ").or(tag("a "))), cut(item));
    let items = separated_list1(alt((tag(", and "), tag(", "), tag(" and "))), cut(item));
    let contents = value(Vec::new(), tag("nothing relevant")).or(items);
    delimited(space0, contents, context("a full stop", tag("."))).parse(input)
}
