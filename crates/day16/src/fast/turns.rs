//! The fewest turns from each corridor to the end: a breadth-first search over whole corridors.

use search::Cost;

use super::corridors::{Corridors, Spot, Word};

pub struct TurnsLeft {
    /// For each run within a word, under the number of its first crossing.
    of_run: Vec<u32>,
    /// The count stops at the start. What it has not met by then needs at least this many.
    horizon: u32,
}

impl TurnsLeft {
    /// `None` if no route joins `start` and `end`.
    #[inline(always)]
    pub fn count(corridors: &Corridors, start: Spot, end: Spot) -> Option<Self> {
        let mut spread = Spread {
            corridors,
            unmet: corridors.words.iter().map(|word| word.crossings).collect(),
            of_run: vec![u32::MAX; 2 * corridors.crossings()],
            next: Batch::default(),
        };
        let mut batch = Batch { spots: vec![end, end.turned()], len: 2 };
        for turns in 0.. {
            for &spot in &batch.spots[..batch.len] {
                spread.enter(spot, turns);
            }
            if spread.unmet[corridors.index(start)] >> start.bit() & 1 == 0 {
                return Some(Self { of_run: spread.of_run, horizon: turns + 1 });
            }
            if spread.next.len == 0 {
                break;
            }
            std::mem::swap(&mut batch, &mut spread.next);
            spread.next.len = 0;
        }
        None
    }

    /// At least how many turns lie between `crossing` and the end.
    #[inline(always)]
    pub fn from(&self, corridors: &Corridors, crossing: Spot) -> Cost {
        let word = &corridors.words[corridors.index(crossing)];
        let first = word.run(crossing.bit()).trailing_zeros();
        self.of_run[word.number(first)].min(self.horizon).into()
    }
}

/// A list with slack at its end, so that it can be written before one knows how much to keep.
#[derive(Default)]
struct Batch {
    spots: Vec<Spot>,
    len: usize,
}

struct Spread<'a> {
    corridors: &'a Corridors,
    /// For each word, the crossings whose corridor has no count yet.
    unmet: Vec<u64>,
    of_run: Vec<u32>,
    /// The corridors one turn further on.
    next: Batch,
}

impl Spread<'_> {
    /// Gives the corridor through `crossing` its count, and queues those that cross it.
    #[inline(always)]
    fn enter(&mut self, crossing: Spot, turns: u32) {
        let (words, index) = (&self.corridors.words, self.corridors.index(crossing));
        let entrance = 1 << crossing.bit();
        if self.unmet[index] & entrance == 0 {
            return;
        }
        let run = words[index].run(crossing.bit());
        let base = Spot { offset: crossing.offset / 64 * 64, ..crossing };
        self.claim(index, run, entrance, base, turns);

        // Now and then the corridor goes on in a neighbouring word.
        if run & (1 | 1 << 63) != 0 {
            let (mut index_on, mut run_on, mut base_on) = (index, run, base);
            while run_on >> 63 == 1 && words[index_on + 1].open & 1 == 1 {
                (index_on, base_on.offset) = (index_on + 1, base_on.offset + 64);
                run_on = words[index_on].run(0);
                self.claim_if_crossed(index_on, run_on, base_on, turns);
            }
            (index_on, run_on, base_on) = (index, run, base);
            while run_on & 1 == 1 && base_on.offset > 0 && words[index_on - 1].open >> 63 == 1 {
                (index_on, base_on.offset) = (index_on - 1, base_on.offset - 64);
                run_on = words[index_on].run(63);
                self.claim_if_crossed(index_on, run_on, base_on, turns);
            }
        }
    }

    #[inline(always)]
    fn claim_if_crossed(&mut self, index: usize, run: u64, base: Spot, turns: u32) {
        if self.unmet[index] & run != 0 {
            self.claim(index, run, 0, base, turns);
        }
    }

    /// Counts one word's `run`, which holds a crossing. `base` is that word's first tile.
    #[inline(always)]
    fn claim(&mut self, index: usize, run: u64, entrance: u64, base: Spot, turns: u32) {
        let word: &Word = &self.corridors.words[index];
        self.of_run[word.number(run.trailing_zeros())] = turns;
        self.unmet[index] &= !run;

        let Batch { spots, len } = &mut self.next;
        if spots.len() < *len + 64 {
            spots.resize(*len + 1024, Spot::default());
        }
        let mut exits = word.crossings & run & !entrance;
        let (slots, _) = spots[*len..*len + 64].as_chunks_mut::<2>();
        *len += exits.count_ones() as usize;
        // Most corridors have at most two exits. Writing two regardless saves guessing how many.
        for pair in slots {
            for slot in pair {
                *slot =
                    Spot { offset: base.offset + exits.trailing_zeros() as u16, ..base }.turned();
                exits &= exits.wrapping_sub(1);
            }
            if exits == 0 {
                break;
            }
        }
    }
}
