//! The puzzle as a search problem.

use grid::{Direction, Point};
use puzzle::{Result, Worked};
use search::{Cost, Problem};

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
    period: u32,
}

/// The blizzards at one minute.
pub struct Weather<'a> {
    valley: &'a Valley,
    /// How far the sideways blizzards have moved, less whole laps; and the vertical ones.
    drift: (usize, usize),
}

impl<'a> Weather<'a> {
    #[inline]
    pub fn at(valley: &'a Valley, minute: u32) -> Self {
        let (across, down) = (minute % valley.width as u32, minute % valley.height as u32);
        Self { valley, drift: (across as usize, down as usize) }
    }

    /// For each of [`Direction::ALL`], whether a blizzard that blows that way is on an inside cell:
    /// it is if one began as far upwind as the minutes have carried it.
    #[inline]
    pub fn blizzards(&self, at: Point) -> [bool; 4] {
        let (x, y, (across, down)) = (at.x as usize, at.y as usize, self.drift);
        let Valley { width, height, .. } = *self.valley;
        let wrap = |place: usize, side: usize| if place < side { place } else { place - side };
        [
            self.valley.row(wrap(y + down, height))[x] == b'^',
            self.valley.row(wrap(y + height - down, height))[x] == b'v',
            self.valley.row(y)[wrap(x + across, width)] == b'<',
            self.valley.row(y)[wrap(x + width - across, width)] == b'>',
        ]
    }

    #[inline]
    pub fn is_inside(&self, at: Point) -> bool {
        (at.x as usize) < self.valley.width && (at.y as usize) < self.valley.height
    }

    #[inline]
    fn is_clear(&self, at: Point) -> bool {
        if self.is_inside(at) {
            self.blizzards(at) == [false; Direction::ALL.len()]
        } else {
            at == self.valley.entrance || at == self.valley.exit
        }
    }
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
        let minute = (minute + 1) % self.period;
        let weather = Weather::at(self.valley, minute);
        let (_, destination) = self.valley.gates(leg);
        let [up, down, left, right] = at.neighbours();
        for at in [up, down, left, right, at] {
            if weather.is_clear(at) {
                go(Expedition { at, minute, leg: leg + u8::from(at == destination) }, 1);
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
        let moment = usize::from(leg) * self.period as usize + minute as usize;
        let row = moment.checked_mul(self.valley.height + 2)? + (at.y + 1) as usize;
        Some(row.checked_mul(self.valley.width)? + at.x as usize)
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

    pub fn work(&self) -> Result<Worked> {
        let route = puzzle::search(self).bfs()?.ok_or(NO_ROUTE)?;
        Worked::new(route.cost).along(self, &route)
    }
}
