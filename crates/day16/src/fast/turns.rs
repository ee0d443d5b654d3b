//! The fewest turns from each corridor to the end: a breadth-first search over whole corridors.

use std::hint::select_unpredictable;
use std::iter::successors;

use super::corridors::{Corridors, Spot, Word};

pub struct TurnsLeft {
    /// The count of each piece of a corridor that lies in one word, stored under the number of the
    /// piece's first crossing. It is stored plus one, as zeroed memory costs nothing until it is
    /// used. Counts stop rising at the type's maximum, so they are never too high.
    of_run: Vec<u16>,
    /// Counting may stop after any round, as a corridor that has no count by then needs at least
    /// this many turns. It goes on only as long as that helps A*: to the start, or just before it.
    horizon: u16,
}

impl TurnsLeft {
    /// The most memory that [`count`](Self::count) takes.
    pub fn bytes(corridors: &Corridors) -> usize {
        let for_crossings = 2 * corridors.crossings() * (size_of::<u16>() + size_of::<Spot>());
        for_crossings + corridors.words.len() * size_of::<u64>()
    }

    /// Counts the turns, or returns `None` if no route joins `start` and `end`.
    #[inline(always)]
    pub fn count(corridors: &Corridors, start: Spot, end: Spot) -> Option<Self> {
        let mut uncounted: Vec<u64> = corridors.words.iter().map(|word| word.crossings).collect();
        let mut of_run = vec![0; 2 * corridors.crossings() + 1];
        // Each axis has a queue. Its memory is filled only as far as a round may need it.
        let mut queues = [end, end.turned()].map(|first| {
            let mut queue = Vec::with_capacity(corridors.crossings() + 4);
            queue.push(first);
            queue
        });
        let mut pending = [0..1, 0..1];
        let mut turns: u16 = 0;
        let furthest = successors(Some(start), |&at| corridors.after(at)).last().unwrap_or(start);
        let straight_ahead = start..=furthest;
        while pending.iter().any(|range| !range.is_empty()) {
            // In an open maze the last round is by far the largest. A* does not need it once the
            // reindeer can walk straight ahead to a corridor that has its count.
            if queues[0][pending[0].clone()].iter().any(|spot| straight_ahead.contains(spot)) {
                return Some(Self { of_run, horizon: turns });
            }
            let batches = pending.clone();
            for (axis, batch) in batches.iter().enumerate() {
                let [own, crossing] = queues.get_disjoint_mut([axis, 1 - axis]).expect("two axes");
                let (first, length) = corridors.layout[axis];
                let words = &corridors.words[first..];
                // A crossing joins a queue at most once, and `claim` needs some spare slots.
                let exits = batch.len().saturating_mul(length * 64);
                let room =
                    exits.saturating_add(batches[1 - axis].end).min(corridors.crossings()) + 4;
                if crossing.len() < room {
                    crossing.resize(room, end);
                }
                let mut spread = Spread {
                    words,
                    uncounted: &mut uncounted[first..][..words.len()],
                    of_run: &mut of_run,
                    queue: crossing,
                    queued: batches[1 - axis].end,
                    turns,
                };
                for &spot in &own[batch.clone()] {
                    spread.enter(spot, spot.index(length));
                }
                pending[1 - axis] = batches[1 - axis].end..spread.queued;
            }
            turns = turns.saturating_add(1);
            if uncounted[corridors.index(start)] >> start.bit() & 1 == 0 {
                return Some(Self { of_run, horizon: turns });
            }
        }
        None
    }

    /// A lower bound on the turns between `crossing` and the end.
    #[inline(always)]
    pub fn from(&self, corridors: &Corridors, crossing: Spot) -> u16 {
        let word = &corridors.words[corridors.index(crossing)];
        let first = word.run(crossing.bit()).trailing_zeros();
        self.of_run[word.number(first)].checked_sub(1).unwrap_or(self.horizon)
    }
}

/// One round of the search along one axis.
struct Spread<'a> {
    words: &'a [Word],
    /// For each word, the crossings whose corridor has no count yet.
    uncounted: &'a mut [u64],
    of_run: &'a mut [u16],
    /// The other axis's queue, and its length.
    queue: &'a mut [Spot],
    queued: usize,
    turns: u16,
}

impl Spread<'_> {
    /// Gives the corridor through `crossing` its count, and queues those that cross it.
    #[inline(always)]
    fn enter(&mut self, crossing: Spot, index: usize) {
        let (words, entrance) = (self.words, 1 << crossing.bit());
        let run = words[index].run(crossing.bit());
        let base = crossing.ahead(-(crossing.bit() as i32));
        self.claim(index, run, entrance, base);

        // Now and then the corridor goes on in a neighbouring word.
        if run & (1 | 1 << 63) != 0 {
            let (mut next, mut piece, mut from) = (index, run, base);
            while piece >> 63 == 1 && words[next + 1].open & 1 == 1 {
                (next, piece, from) = (next + 1, words[next + 1].run(0), from.ahead(64));
                if !self.go_on(next, piece, from) {
                    break;
                }
            }
            (next, piece, from) = (index, run, base);
            while piece & 1 == 1 && from.offset() > 0 && words[next - 1].open >> 63 == 1 {
                (next, piece, from) = (next - 1, words[next - 1].run(63), from.ahead(-64));
                if !self.go_on(next, piece, from) {
                    break;
                }
            }
        }
    }

    /// Claims a further piece of a corridor, unless it shows that the corridor is counted already.
    #[inline(always)]
    fn go_on(&mut self, index: usize, piece: u64, base: Spot) -> bool {
        let uncounted = self.uncounted[index] & piece != 0;
        if uncounted {
            self.claim(index, piece, 0, base);
        }
        uncounted || self.words[index].crossings & piece == 0
    }

    /// Counts one word's `run`, which holds a crossing. `base` is that word's first tile.
    ///
    /// A run that is counted already has no exits, and its count goes to a spare slot at the end.
    /// That is cheaper than a branch to skip it, which the processor could not predict.
    #[inline(always)]
    fn claim(&mut self, index: usize, run: u64, entrance: u64, base: Spot) {
        let (own, spare) = (self.words[index].number(run.trailing_zeros()), self.of_run.len() - 1);
        self.of_run[select_unpredictable(self.uncounted[index] & run != 0, own, spare)] =
            self.turns.saturating_add(1);
        let mut exits = self.uncounted[index] & run & !entrance;
        self.uncounted[index] &= !run;

        // Most corridors have at most three exits. Always writing three avoids a branch on their
        // number, and the surplus is overwritten later.
        let mut slot = self.queued;
        self.queued += exits.count_ones() as usize;
        loop {
            for spot in &mut self.queue[slot..slot + 3] {
                *spot = base.ahead(exits.trailing_zeros() as i32).turned();
                exits &= exits.wrapping_sub(1);
            }
            if exits == 0 {
                break;
            }
            slot += 3;
        }
    }
}
