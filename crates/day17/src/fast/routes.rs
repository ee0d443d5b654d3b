//! All routes of one length, and the step to the next length.

use fearless_simd::prelude::*;

use super::branch::Next;
use super::doors::FIRST_ROOM;
use super::md5::{self, Block, Want};
use super::message::Common;
use super::page::{COLUMNS, HASH, MOVES, Page, ROOM};

pub struct Routes {
    /// The last route is followed by a whole vector of room 0, so that idle lanes lead nowhere.
    pages: Vec<Page>,
    count: usize,
    /// How many moves each has made.
    length: u64,
    common: Common,
}

/// Memory to work in, which is kept from one length to the next.
pub struct Scratch<S: Simd> {
    pages: Vec<Page>,
    blocks: [Block<S>; 3],
}

impl<S: Simd> Scratch<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { pages: vec![Page::EMPTY], blocks: [[S::u32s::splat(simd, 0); 16]; 3] }
    }
}

impl Routes {
    /// The one route that has made no move.
    pub fn start(passcode: &[u8]) -> Self {
        let (blocks, tail) = passcode.as_chunks();
        let mut pages = vec![Page::EMPTY];
        let words = md5::state_after(blocks).into_iter().chain([0, 0, 0, 0, FIRST_ROOM]);
        pages[0].0.iter_mut().zip(words).for_each(|(row, word)| row[0] = word);
        Self { pages, count: 1, length: 0, common: Common::new(tail, passcode.len()) }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn blocks_needed(&self) -> u64 {
        (self.count * self.common.blocks()) as u64
    }

    /// Gives away the later half of the routes.
    pub fn split_off(&mut self) -> Self {
        let (kept, count) = (self.count / 2, self.count.div_ceil(2));
        let mut pages = vec![Page::EMPTY; count / COLUMNS + 1];
        for (new, old) in (kept..self.count).enumerate() {
            let (to, from) = (&mut pages[new / COLUMNS].0, &mut self.pages[old / COLUMNS].0);
            for (to, from) in to.iter_mut().zip(&*from) {
                to[new % COLUMNS] = from[old % COLUMNS];
            }
            from[ROOM][old % COLUMNS] = 0;
        }
        self.count = kept;
        Self { pages, count, length: self.length, common: self.common.clone() }
    }

    /// Takes every route through each of its open doors, and returns whether one led to the vault.
    #[inline(always)]
    pub fn advance<S: Simd>(
        &mut self,
        simd: S,
        Scratch { pages, blocks }: &mut Scratch<S>,
    ) -> bool {
        let common = &self.common;
        let mut next = Next::new(pages);
        for (page, first) in self.pages.iter_mut().zip((0..self.count).step_by(COLUMNS)) {
            let (end, mut column) = (COLUMNS.min(self.count - first), 0);
            // Each step of MD5 must wait for the one before. Working on three vectors at a time
            // fills those waits, and still fits in sixteen registers. Four are done as two pairs.
            while column < end {
                column += match (end - column).div_ceil(S::u32s::LEN) {
                    1 => hash::<S, 1>(simd, common, page, column, blocks),
                    2 | 4 => hash::<S, 2>(simd, common, page, column, blocks),
                    _ => hash::<S, 3>(simd, common, page, column, blocks),
                };
            }
            match common.next_place() {
                (0, shift) => next.branch::<S, 0>(simd, page, end, shift),
                (1, shift) => next.branch::<S, 1>(simd, page, end, shift),
                (2, shift) => next.branch::<S, 2>(simd, page, end, shift),
                (_, shift) => next.branch::<S, 3>(simd, page, end, shift),
            }
        }
        let (count, has_arrived) = next.finish();
        std::mem::swap(&mut self.pages, pages);
        self.count = count;
        self.length += 1;
        self.common.push();
        has_arrived
    }
}

/// Hashes `N` vectors of routes from `first` on, and returns how many columns that is. If the
/// routes have filled a block, they take the state after it.
#[inline(always)]
fn hash<S: Simd, const N: usize>(
    simd: S,
    common: &Common,
    page: &mut Page,
    first: usize,
    blocks: &mut [Block<S>; 3],
) -> usize {
    let blocks = blocks.first_chunk_mut::<N>().expect("there are at most three");
    let mut states = [[S::u32s::splat(simd, 0); 4]; N];
    let columns = (0..N).map(|vector| (vector, first + vector * S::u32s::LEN));
    for (vector, column) in columns.clone() {
        for (word, state) in states[vector].iter_mut().enumerate() {
            *state = page.get(simd, word, column);
        }
        common.first_block(simd, |word| page.get(simd, MOVES + word, column), &mut blocks[vector]);
    }
    if common.blocks() == 2 {
        md5::compress(simd, &mut states, blocks, Want::Everything);
        for (vector, column) in columns.clone() {
            common.second_block(simd, &mut blocks[vector]);
            if common.is_full() {
                for (word, &state) in states[vector].iter().enumerate() {
                    page.set::<S>(word, column, state);
                }
            }
        }
    }
    md5::compress(simd, &mut states, blocks, Want::FirstWord);
    for (vector, column) in columns {
        page.set::<S>(HASH, column, states[vector][0]);
    }
    N * S::u32s::LEN
}
