//! The puzzle as a search problem.

use sleigh::Part;
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Valley;

impl Valley {
    #[inline]
    pub(crate) fn is_inside(&self, at: Point) -> bool {
        (at.x as usize) < self.width && (at.y as usize) < self.height
    }

    /// The gates that a leg leads from and to. A *leg* is one crossing, and the first is leg 0.
    #[inline]
    fn gates(&self, leg: u8) -> (Point, Point) {
        if leg.is_multiple_of(2) { (self.entrance, self.exit) } else { (self.exit, self.entrance) }
    }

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
        if leg == self.legs {
            return 0;
        }
        let later_legs = Cost::from(self.legs - leg - 1);
        at.distance(to) + later_legs * from.distance(to)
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
    pub fn new(valley: &'a Valley, part: Part) -> Self {
        let legs = if part == Part::One { 1 } else { 3 };
        // The blizzards are back where they began once the minute is a multiple of both sides.
        let mut period = valley.width;
        while !period.is_multiple_of(valley.height) {
            period += valley.width;
        }
        Self { valley, legs, period: period as u32 }
    }
}

/// The fewest minutes to the exit.
pub fn rules1(valley: &Valley) -> Result<impl Answer> {
    Ok(Rules::fewest_moves(Trip::new(valley, Part::One)).or(NO_ROUTE).drawn())
}

/// The fewest minutes to the exit, back, and to the exit again.
pub fn rules2(valley: &Valley) -> Result<impl Answer> {
    Ok(Rules::fewest_moves(Trip::new(valley, Part::Two)).or(NO_ROUTE).drawn())
}
