//! The count of cheats, and a race with one cheat as a search problem.

use search::ForShow;
use sleigh::prelude::*;

use crate::parse::Track;
use crate::{NO_ROUTE, Parameters};

/// How many cheats of up to `reach` steps save at least `saving`.
pub fn cheats(Track { map, start, end }: &Track, reach: i32, saving: u32) -> Result<usize> {
    let steps_from = |from: Point| -> Result<Grid<Option<Cost>>> {
        let reached =
            search::from([from], |&at| map.open_neighbours(at)).on_grid(map).search().reach()?;
        Ok(Grid::from_fn(map.width(), map.height(), |at| reached.cost(&at)))
    };
    let (before, after) = (steps_from(*start)?, steps_from(*end)?);
    let honest = before[*end].ok_or(NO_ROUTE)?;

    let mut cheats = 0;
    for from in map.points() {
        let Some(before) = before[from] else { continue };
        for y in -reach..=reach {
            let sideways = reach - y.abs();
            for x in -sideways..=sideways {
                let to = from + Point::new(x, y);
                if let Some(&Some(after)) = after.get(to)
                    && before + from.distance(to) + after + Cost::from(saving) <= honest
                {
                    cheats += 1;
                }
            }
        }
    }
    Ok(cheats)
}

/// The race that is shown and played: the fastest with one cheat of up to `reach` steps.
pub struct Race<'a> {
    pub track: &'a Track,
    pub reach: i32,
    /// What a cheat must save to count.
    pub saving: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Racer {
    pub at: Point,
    /// How many steps of the cheat are used. The first step into a wall begins it.
    pub cheated: i32,
    /// The cheat's two ends: the tile before its first wall, and the tile after its last.
    pub cheat: ForShow<(Point, Point)>,
}

impl Problem for Race<'_> {
    type State = Racer;

    fn starts(&self) -> impl IntoIterator<Item = Racer> {
        let at = self.track.start;
        [Racer { at, cheated: 0, cheat: ForShow((at, at)) }]
    }

    fn moves(&self, racer: &Racer, mut go: impl FnMut(Racer, Cost)) {
        for at in self.track.map.neighbours(racer.at) {
            let is_wall = !self.track.map.is_open(at);
            let is_cheating = is_wall || racer.cheated > 0;
            let cheated = self.reach.min(racer.cheated + i32::from(is_cheating));
            if !is_wall || cheated < self.reach {
                let ForShow((from, to)) = racer.cheat;
                let from = if is_cheating { from } else { at };
                let to = if self.track.map.is_open(racer.at) { to } else { at };
                go(Racer { at, cheated, cheat: ForShow((from, to)) }, 1);
            }
        }
    }

    fn is_goal(&self, racer: &Racer) -> bool {
        racer.at == self.track.end
    }

    fn estimate(&self, racer: &Racer) -> Cost {
        racer.at.distance(self.track.end)
    }
}

fn rules(track: &Track, reach: i32, saving: u32) -> impl Answer {
    let race = Rules::fewest_moves(Race { track, reach, saving }).or(NO_ROUTE);
    race.try_answer(move |_| cheats(track, reach, saving)).drawn()
}

pub fn rules1<'a>(track: &'a Track, given: &Parameters) -> Result<impl Answer + use<'a>> {
    Ok(rules(track, 2, given.saving))
}

pub fn rules2<'a>(track: &'a Track, given: &Parameters) -> Result<impl Answer + use<'a>> {
    Ok(rules(track, 20, given.saving))
}
