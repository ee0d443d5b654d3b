//! Taking hashed routes through their open doors, and packing the longer routes on new pages.

use fearless_simd::prelude::*;

use super::doors::{DIGITS, OPEN, VAULT, beyond};
use super::page::{COLUMNS, HASH, MAX_LANES, MOVES, Page, ROOM, SPARE, WORDS};

/// The routes of the next length, as far as they are known.
pub struct Next<'a> {
    pages: &'a mut Vec<Page>,
    /// Where the next route goes.
    page: usize,
    column: usize,
    /// Whether any door has led to the vault.
    has_arrived: bool,
}

impl<'a> Next<'a> {
    /// Whatever `pages` hold will be written over. There must be at least one.
    pub fn new(pages: &'a mut Vec<Page>) -> Self {
        Self { pages, page: 0, column: 0, has_arrived: false }
    }

    /// Empties the lanes after the last route. Returns how many routes there are, and whether any
    /// door led to the vault.
    #[inline(always)]
    pub fn finish(self) -> (usize, bool) {
        self.pages[self.page].0[ROOM][self.column..self.column + MAX_LANES].fill(0);
        (self.page * COLUMNS + self.column, self.has_arrived)
    }

    /// Adds a route for each open door of the first `count` routes of a page that is hashed. The
    /// new move goes in this `WORD` of moves, at the bit `shift`.
    ///
    /// Only the words up to that one are copied. Each number of them gets a loop of its own, which
    /// then needs no test.
    #[inline(never)]
    pub fn branch<S: Simd, const WORD: usize>(
        &mut self,
        simd: S,
        from: &Page,
        count: usize,
        shift: u32,
    ) {
        simd.vectorize(
            #[inline(always)]
            move || {
                let (mut to, mut column) = (&mut self.pages[self.page], self.column);
                let mut reached = S::u32s::splat(simd, 0);
                for first in (0..count).step_by(S::u32s::LEN) {
                    reached |=
                        branch_vector::<S, WORD>(simd, (from, first), (to, &mut column), shift);
                    if column >= COLUMNS {
                        turn_page(self.pages, self.page);
                        self.page += 1;
                        to = &mut self.pages[self.page];
                        column -= COLUMNS;
                    }
                }
                self.column = column;
                self.has_arrived |= (reached & VAULT).simd_eq(0).any_false();
            },
        );
    }
}

/// Writes the successors of the vector of routes at `first`, from `column` on. Returns the rooms
/// that their open doors lead to.
#[inline(always)]
fn branch_vector<S: Simd, const WORD: usize>(
    simd: S,
    (from, first): (&Page, usize),
    (to, column): (&mut Page, &mut usize),
    shift: u32,
) -> S::u32s {
    let (none, here) = (S::u32s::splat(simd, 0), from.get(simd, ROOM, first));
    let (rooms, hash) = (beyond!(here), from.get(simd, HASH, first));
    let mut reached = none;
    for (next, digit) in rooms.into_iter().zip(DIGITS) {
        let value = (hash & (0xf << digit)).cast_signed();
        reached |= value.simd_gt((i32::from(OPEN) - 1) << digit).select(next, none);
    }
    // The first move in a word must clear what an earlier block has left there.
    let moves = from.get(simd, MOVES + WORD, first) & if shift == 0 { 0 } else { u32::MAX };
    let mut open = reached & !VAULT;
    for round in 0..rooms.len() {
        let (goes_on, room) = (open.cast_signed().simd_gt(0), open & (none - open));
        let mut door = none;
        for (number, beyond) in (1..).zip(&rooms[1..]) {
            door |= room.simd_eq(*beyond).select(none + (number << shift), none);
        }
        // All words are compressed before any is stored. Otherwise each would look up the pattern
        // of lanes again.
        let mut packed = [none; WORDS];
        for (word, packed) in packed[..MOVES + WORD].iter_mut().enumerate() {
            *packed = from.get(simd, word, first).compress(goes_on);
        }
        packed[MOVES + WORD] = (moves | door).compress(goes_on);
        to.set::<S>(ROOM, *column, room.compress(goes_on));
        for (word, &packed) in packed[..MOVES + WORD + 1].iter().enumerate() {
            to.set::<S>(word, *column, packed);
        }
        *column += goes_on.to_bitmask().count_ones() as usize;
        open ^= room;
        // Nearly every vector needs two rounds, so a test after the first would only cost time.
        if round > 0 && open.simd_eq(0).all_true() {
            break;
        }
    }
    reached
}

/// Moves the routes that were written past the end of a page to the start of the next.
#[cold]
fn turn_page(pages: &mut Vec<Page>, page: usize) {
    pages.resize(pages.len().max(page + 2), Page::EMPTY);
    let [full, next] = pages.get_disjoint_mut([page, page + 1]).expect("there are two pages");
    for (to, from) in next.0.iter_mut().zip(&full.0) {
        to[..SPARE].copy_from_slice(&from[COLUMNS..]);
    }
}
