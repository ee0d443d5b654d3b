//! The facility and its parser.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{alpha1, space0};
use nom::combinator::{cut, value};
use nom::error::context;
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};
use sleigh::parse::{end_of_line, refuse};
use sleigh::prelude::*;

pub const FLOORS: [&str; 4] = ["first", "second", "third", "fourth"];
pub const TOP: u8 = 3;
const MOST_ELEMENTS: usize = 10;

/// The floors, from 0, of one element's generator and chip.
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
    whole(text, |mut input| {
        let mut found: Vec<(&str, [Option<u8>; 2])> = Vec::new();
        for floor in 0..=TOP {
            let (rest, items) = sentence(input, FLOORS[usize::from(floor)])?;
            for (element, item) in items {
                let index =
                    found.iter().position(|known| known.0 == element).unwrap_or(found.len());
                if index == MOST_ELEMENTS {
                    return Err(refuse(
                        element,
                        format!("past the limit of {MOST_ELEMENTS} elements"),
                    ));
                }
                found.extend((index == found.len()).then_some((element, [None; 2])));
                if found[index].1[item].replace(floor).is_some() {
                    return Err(refuse(
                        element,
                        format!("this element has a {} already", ITEMS[item]),
                    ));
                }
            }
            input = rest;
        }
        let pair = |&(element, floors): &(_, [Option<u8>; 2])| {
            let floor = |item: usize| {
                floors[item]
                    .ok_or_else(|| refuse(element, format!("this element has no {}", ITEMS[item])))
            };
            Ok([floor(0)?, floor(1)?])
        };
        let floors = found.iter().map(pair).collect::<std::result::Result<_, nom::Err<_>>>()?;
        Ok((
            input,
            Facility { elements: found.iter().map(|known| known.0.into()).collect(), floors },
        ))
    })
}

/// The items on one floor, each as its element and its place in [`ITEMS`].
fn sentence<'a>(input: &'a str, floor: &str) -> Parsed<'a, Vec<(&'a str, usize)>> {
    let input = space0(input)?.0;
    let opening: Parsed<_> = (tag("The "), tag(floor), tag(" floor contains ")).parse(input);
    let (input, _) =
        opening.map_err(|_| refuse(input, format!("expected `The {floor} floor contains`")))?;

    let kind = alt((value(0, tag(" generator")), value(1, tag("-compatible microchip"))));
    let item =
        (context("an element", alpha1), context("` generator` or `-compatible microchip`", kind));
    let item = preceded(context("`a` or `an`", tag("an ").or(tag("a "))), cut(item));
    let items = separated_list1(alt((tag(", and "), tag(", "), tag(" and "))), cut(item));
    let contents = value(Vec::new(), tag("nothing relevant")).or(items);
    delimited(space0, contents, (context("a full stop", tag(".")), end_of_line)).parse(input)
}
