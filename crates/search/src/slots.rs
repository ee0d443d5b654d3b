//! A hash table of the numbers of states, whose states lie in a list elsewhere.
//!
//! A number goes in the slot that its state's hash names, or in the next free one. It needs only the low bits
//! of its slot. The rest hold a *tag*, which is more of the hash. So a search seldom has to fetch a state from
//! the list only to find that it is another one.

use std::collections::TryReserveError;
use std::hash::{BuildHasher, Hash};

use crate::Hashing;
use crate::table::{Holds, NO_MEMORY};

#[derive(Debug, Default)]
pub struct Slots {
    /// Their count is a power of two, and at most half are used. An empty one is 0.
    slots: Vec<u32>,
    used: usize,
    /// The bits of a slot that hold its number.
    number_bits: u32,
}

/// Where the number of a state is kept.
pub struct Place<'a> {
    word: &'a mut u32,
    tag: u32,
}

impl<'a> Place<'a> {
    #[inline(always)]
    pub fn untagged(word: &'a mut u32) -> Self {
        Self { word, tag: 0 }
    }

    /// It is 0 for a new state, which the caller must then give a number and add to the list.
    #[inline(always)]
    pub fn number(&self) -> u32 {
        *self.word ^ self.tag
    }

    #[inline(always)]
    pub fn set(self, number: u32) {
        *self.word = number | self.tag;
    }
}

impl Slots {
    /// A table of all of `list`. Of equal states, the last counts.
    pub fn of<State: Eq + Hash>(list: &[impl Holds<State>]) -> Self {
        let mut slots = Self::default();
        slots.clear_for(list.len(), list.len()).expect(NO_MEMORY);
        for (item, number) in list.iter().zip(1..) {
            slots.place(item.state(), list).set(number);
        }
        slots
    }

    pub fn used(&self) -> usize {
        self.used
    }

    pub fn is_sparse(&self) -> bool {
        self.slots.len() > 8 * self.used.max(32)
    }

    /// Whether `more` states fit, after a list of this `length`.
    #[inline(always)]
    pub fn has_room(&self, more: usize, length: usize) -> bool {
        2 * (self.used + more) <= self.slots.len() && length + more <= self.number_bits as usize
    }

    /// Empties the table, and makes room for at least `states` states of a list of this `length`.
    pub fn clear_for(&mut self, states: usize, length: usize) -> Result<(), TryReserveError> {
        let size = (2 * states).next_power_of_two().max(1 << 8);
        let number_bits = u32::try_from(size.max(4 * length).next_power_of_two() - 1);
        *self = Self { number_bits: number_bits.unwrap_or(u32::MAX), ..Self::default() };
        self.slots.try_reserve_exact(size)?;
        self.slots.resize(size, 0);
        Ok(())
    }

    /// The number of `state`, or 0.
    #[inline]
    pub fn get<State: Eq + Hash>(&self, state: &State, list: &[impl Holds<State>]) -> u32 {
        if self.used == 0 { 0 } else { self.slots[self.find(state, list).0] & self.number_bits }
    }

    /// The place of `state`, for which there must be room.
    #[inline(always)]
    pub fn place<State: Eq + Hash>(
        &mut self,
        state: &State,
        list: &[impl Holds<State>],
    ) -> Place<'_> {
        let (slot, tag) = self.find(state, list);
        let word = &mut self.slots[slot];
        if *word == 0 {
            (*word, self.used) = (tag, self.used + 1);
        }
        Place { word, tag }
    }

    /// The slot where `state` is or would go, and its tag.
    #[inline(always)]
    fn find<State: Eq + Hash>(&self, state: &State, list: &[impl Holds<State>]) -> (usize, u32) {
        let (hash, last) = (Hashing::default().hash_one(state), self.slots.len() - 1);
        let (mut slot, tag) = (hash as usize & last, (hash >> 32) as u32 & !self.number_bits);
        loop {
            let word = self.slots[slot];
            // With another tag, this is past the end of the list.
            let other = list.get(((word ^ tag) as usize).wrapping_sub(1));
            if word == 0 || other.is_some_and(|other| other.state() == state) {
                return (slot, tag);
            }
            slot = (slot + 1) & last;
        }
    }
}
