//! Where a search looks up the states that it has met.
//!
//! A search keeps its states in a list of its own, and the table holds only their *numbers*: their places in
//! that list, counted from 1.
//!
//! So a state is stored once, and the table can be built again from the list whenever it must grow.

use std::collections::TryReserveError;
use std::mem::replace;

use crate::Problem;
use crate::slots::{Place, Slots};

/// The flat array may always have this many words (1 MiB). Past that it may have 8 to 16 for each state, so
/// that a sparse [index](Problem::index) cannot take much memory.
const FREE_WORDS: usize = 1 << 18;
const MAX_WORDS: usize = 1 << 27;

pub const NO_MEMORY: &str = "there is not enough memory for the search";

/// An item of a search's list.
pub trait Holds<State> {
    fn state(&self) -> &State;
}

impl<State, Note> Holds<State> for (State, Note) {
    #[inline(always)]
    fn state(&self) -> &State {
        &self.0
    }
}

/// A state whose index lies within the flat array is there, and any other is hashed.
///
/// If the table `IS_SET`, it only says whether a state has been met, and then one bit of the array is enough.
#[derive(Debug, Default)]
pub struct Table<const IS_SET: bool = false> {
    flat: Vec<u32>,
    hashed: Slots,
}

impl Table<false> {
    /// Where the number of `state` is kept.
    #[inline(always)]
    pub fn place<P: Problem>(
        &mut self,
        problem: &P,
        state: &P::State,
        list: &[impl Holds<P::State>],
    ) -> Place<'_> {
        match problem.index(state) {
            Some(index) if self.has_word(index, problem, list) => {
                Place::untagged(&mut self.flat[index])
            }
            _ => self.hashed_place(problem, state, list),
        }
    }

    /// Where `state` is in `list`, to which it is added with `note` if it is new.
    #[inline(always)]
    pub fn add<P: Problem, Note>(
        &mut self,
        problem: &P,
        state: P::State,
        note: Note,
        list: &mut Vec<(P::State, Note)>,
    ) -> usize {
        let place = self.place(problem, &state, list);
        if place.number() != 0 {
            return place.number() as usize - 1;
        }
        list.push((state, note));
        place.set(list.len() as u32);
        list.len() - 1
    }

    /// The number of `state`, or 0.
    pub fn get<P: Problem>(
        &self,
        problem: &P,
        state: &P::State,
        list: &[impl Holds<P::State>],
    ) -> u32 {
        let flat = problem.index(state).and_then(|index| self.flat.get(index));
        flat.copied().unwrap_or_else(|| self.hashed.get(state, list))
    }
}

impl Table<true> {
    /// Whether `state` is new. If so, the caller must add it to `list`.
    #[inline(always)]
    pub fn insert<P: Problem>(
        &mut self,
        problem: &P,
        state: &P::State,
        list: &[impl Holds<P::State>],
    ) -> bool {
        if let Some(index) = problem.index(state)
            && self.has_word(index / 32, problem, list)
        {
            let (word, bit) = (&mut self.flat[index / 32], 1 << (index % 32));
            return replace(word, *word | bit) & bit == 0;
        }
        let place = self.hashed_place(problem, state, list);
        let is_new = place.number() == 0;
        if is_new {
            place.set(list.len() as u32 + 1);
        }
        is_new
    }
}

impl<const IS_SET: bool> Table<IS_SET> {
    /// Makes room for `more` states in a large table, so that a lack of memory is an error and not a panic.
    pub fn reserve<P: Problem>(
        &mut self,
        more: usize,
        problem: &P,
        list: &[impl Holds<P::State>],
    ) -> Result<(), TryReserveError> {
        let used = self.hashed.used();
        let more = more.min(used / 4);
        if used < 1 << 14 || self.hashed.has_room(more, list.len()) {
            return Ok(());
        }
        self.rebuild(more, problem, list)
    }

    /// The hashed states, if there are no others and their table is not too empty to be worth keeping.
    pub fn into_slots(self) -> Option<Slots> {
        (self.flat.is_empty() && !self.hashed.is_sparse()).then_some(self.hashed)
    }

    /// Whether the flat array reaches `word`, or can be made to.
    #[inline(always)]
    fn has_word<P: Problem>(
        &mut self,
        word: usize,
        problem: &P,
        list: &[impl Holds<P::State>],
    ) -> bool {
        word < self.flat.len() || self.grow_flat(word, problem, list)
    }

    #[cold]
    fn grow_flat<P: Problem>(
        &mut self,
        word: usize,
        problem: &P,
        list: &[impl Holds<P::State>],
    ) -> bool {
        let most = list.len().saturating_mul(8).clamp(FREE_WORDS, MAX_WORDS).next_power_of_two();
        if word >= most {
            return false;
        }
        let words = most.min(word + word / 8 + 1024);
        let more = words - self.flat.len();
        if make_room(&mut self.flat, more).is_err() {
            return false;
        }
        self.flat.resize(words, 0);
        // Some of the hashed states may now belong in the array.
        if self.hashed.used() > 0 {
            self.rebuild(0, problem, list).expect(NO_MEMORY);
        }
        true
    }

    #[inline(always)]
    fn hashed_place<P: Problem>(
        &mut self,
        problem: &P,
        state: &P::State,
        list: &[impl Holds<P::State>],
    ) -> Place<'_> {
        if !self.hashed.has_room(1, list.len()) {
            self.rebuild(1, problem, list).expect(NO_MEMORY);
        }
        self.hashed.place(state, list)
    }

    /// Enters all of `list` anew, with room for `more`. Of equal states, the last counts.
    #[cold]
    fn rebuild<P: Problem>(
        &mut self,
        more: usize,
        problem: &P,
        list: &[impl Holds<P::State>],
    ) -> Result<(), TryReserveError> {
        // A small table grows fast, because building it again is the main cost.
        let states = self.hashed.used() + more;
        let factor = match states {
            ..4096 => 8,
            4096..65_536 => 2,
            _ => 1,
        };
        self.hashed.clear_for(factor * states, list.len())?;
        for (state, number) in list.iter().map(Holds::state).zip(1..) {
            match problem.index(state) {
                Some(index) if IS_SET && index / 32 < self.flat.len() => {
                    self.flat[index / 32] |= 1 << (index % 32);
                }
                Some(index) if !IS_SET && index < self.flat.len() => self.flat[index] = number,
                _ => self.hashed.place(state, list).set(number),
            }
        }
        Ok(())
    }
}

/// Makes room in `list` for `more` and a little over, so that a lack of memory is an error.
pub fn make_room<T>(list: &mut Vec<T>, more: usize) -> Result<(), TryReserveError> {
    let wanted = more + more / 8;
    if list.len() + wanted <= list.capacity() {
        Ok(())
    } else {
        list.try_reserve_exact(growth(list.len()).max(wanted))
    }
}

/// How many entries to add to a list of this size.
///
/// A small list grows fast, because copying it is the main cost, and room that is never touched is free. A
/// large one grows slowly, to save memory. The first steps are large for another reason too: the allocator
/// keeps one large block for the next search, but hands several smaller ones back to the system.
fn growth(size: usize) -> usize {
    match size {
        ..0x400 => 0x2000,
        0x400..0x4000 => 0x2_0000 - size,
        0x4000..0x4_0000 => 3 * size,
        _ => size / 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sparse_index_takes_little_memory_and_loses_no_state() {
        let problem = crate::from([0_usize], |_| []).indexed(|&state| Some(state));
        let (mut table, mut list) = (Table::default(), Vec::new());
        // The states are too far apart at first, and later fill the gaps.
        let state = |place: usize| place * 1009 % 1_000_003;
        for place in 0..200_000 {
            assert_eq!(table.add(&problem, state(place), (), &mut list), place);
            assert_eq!(table.get(&problem, &state(place / 2), &list) as usize, place / 2 + 1);
            assert!(table.flat.len() <= FREE_WORDS.max(16 * list.len()));
        }
        assert_eq!(table.hashed.used(), 0);
    }
}
