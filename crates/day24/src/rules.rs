//! The puzzle as a search problem.

use grid::Point;
use puzzle::{Result, Worked};
use search::{Cost, Problem};

use crate::weather::{Forecast, MOVES};
use crate::{NO_ROUTE, Valley};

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
    pub forecast: Forecast,
    period: u32,
}

impl Problem for Trip<'_> {
    type State = Expedition;

    fn starts(&self) -> impl IntoIterator<Item = Expedition> {
        [Expedition { at: self.valley.entrance, minute: 0, leg: 0 }]
    }

    #[inline]
    fn moves(
        &self,
        &Expedition { at, minute, leg }: &Expedition,
        mut go: impl FnMut(Expedition, Cost),
    ) {
        let minute = if minute + 1 == self.period { 0 } else { minute + 1 };
        let (_, destination) = self.valley.gates(leg);
        let mut moves = self.forecast.safe_moves(at, minute);
        while moves != 0 {
            let at = at + MOVES[moves.trailing_zeros() as usize];
            go(Expedition { at, minute, leg: leg + u8::from(at == destination) }, 1);
            moves &= moves - 1;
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
        Self { valley, legs, forecast: Forecast::new(valley), period: valley.period() as u32 }
    }

    pub fn work(&self) -> Result<Worked> {
        let route = puzzle::search(self).bfs()?.ok_or(NO_ROUTE)?;
        Worked::new(route.cost).along(self, &route)
    }
}
