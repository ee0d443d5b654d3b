//! The puzzle as a search problem.

use grid::{Direction, Point};
use search::{Cost, Problem};
use sleigh::{Answer, Part, Result, Rules};

use crate::{NO_ROUTE, Valley, legs};

impl Valley {
    /// Whether a blizzard that blows towards `way` is on the inside cell `at` at `minute`.
    ///
    /// Blizzards are never moved. One is here if one began `minute` cells upwind, wrapping round.
    #[inline]
    pub(crate) fn has_blizzard(&self, at: Point, way: Direction, minute: u32) -> bool {
        let upwind = at - way.step() * minute as i32;
        let x = upwind.x.rem_euclid(self.width as i32) as usize;
        let y = upwind.y.rem_euclid(self.height as i32) as usize;
        self.row(y)[x] == way.arrow() as u8
    }

    /// Whether the expedition may be on `at` at `minute`. No blizzard enters a gate.
    #[inline]
    fn is_safe(&self, at: Point, minute: u32) -> bool {
        if self.is_inside(at) {
            !Direction::ALL.into_iter().any(|way| self.has_blizzard(at, way, minute))
        } else {
            at == self.entrance || at == self.exit
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Expedition {
    pub at: Point,
    /// The minute within the weather's period. That keeps the states finite.
    pub minute: u32,
    /// How many legs are behind it.
    pub leg: u8,
}

pub struct Trip<'a> {
    pub valley: &'a Valley,
    pub legs: u8,
    /// After this many minutes the weather repeats.
    pub period: u32,
}

impl Problem for Trip<'_> {
    type State = Expedition;

    fn starts(&self) -> impl IntoIterator<Item = Expedition> {
        [Expedition { at: self.valley.entrance, minute: 0, leg: 0 }]
    }

    #[inline]
    fn moves(&self, now: &Expedition, mut go: impl FnMut(Expedition, Cost)) {
        let minute = (now.minute + 1) % self.period;
        let (_, destination) = self.valley.gates(now.leg);
        for at in now.at.neighbours().into_iter().chain([now.at]) {
            if self.valley.is_safe(at, minute) {
                let leg = if at == destination { now.leg + 1 } else { now.leg };
                go(Expedition { at, minute, leg }, 1);
            }
        }
    }

    #[inline]
    fn is_goal(&self, expedition: &Expedition) -> bool {
        expedition.leg == self.legs
    }

    /// The minutes if there were no blizzards.
    #[inline]
    fn estimate(&self, &Expedition { at, leg, .. }: &Expedition) -> Cost {
        let (from, to) = self.valley.gates(leg);
        let later_legs = (self.legs - leg).checked_sub(1);
        later_legs.map_or(0, |legs| at.distance(to) + Cost::from(legs) * from.distance(to))
    }

    #[inline]
    fn index(&self, &Expedition { at, minute, leg }: &Expedition) -> Option<usize> {
        let Valley { width, height, .. } = *self.valley;
        let cells = (width * (height + 2)) as u64;
        let cell = (at.y + 1) as u64 * width as u64 + at.x as u64;
        let earlier_legs = u64::from(leg) * (u64::from(self.period) * cells);
        (earlier_legs + u64::from(minute) * cells + cell).try_into().ok()
    }

    /// No blizzard enters a gate, so whoever arrives first can wait for any later departure.
    #[inline]
    fn leg(&self, expedition: &Expedition) -> usize {
        expedition.leg.into()
    }
}

impl<'a> Trip<'a> {
    pub fn new(valley: &'a Valley, legs: u8) -> Self {
        Self { valley, legs, period: valley.period() as u32 }
    }
}

/// The fewest minutes to the exit.
pub fn rules1(valley: &Valley) -> Result<impl Answer> {
    Ok(Rules::fewest_moves(Trip::new(valley, legs(Part::One))).or(NO_ROUTE).drawn())
}

/// The fewest minutes to the exit, back, and to the exit again.
pub fn rules2(valley: &Valley) -> Result<impl Answer> {
    Ok(Rules::fewest_moves(Trip::new(valley, legs(Part::Two))).or(NO_ROUTE).drawn())
}
