//! All routes of one length, kept on *pages* of a fixed size, and the step to the next length.

use fearless_simd::prelude::*;

use super::md5::{self, Block, State, Want};
use super::message::Common;
use super::{DIGITS, FIRST_ROOM, VAULT, beyond};
use crate::rules::OPEN;

/// A route is this many words: four of hash state, four of moves, and its room.
const WORDS: usize = 9;
const MOVES: usize = 4;
const ROOM: usize = 8;

/// The most lanes in a vector.
const WIDEST: usize = 16;

/// The routes on a page. A fixed size spares the hot loops their checks of bounds.
const COLUMNS: usize = 18 * WIDEST;

/// A row for each word, with a column for each route. A vector may be written past the last.
#[derive(Clone)]
#[repr(align(64))]
pub struct Page([[u32; COLUMNS + WIDEST]; WORDS]);

impl Page {
    const EMPTY: Self = Self([[0; COLUMNS + WIDEST]; WORDS]);
}

#[derive(Clone)]
pub struct Routes {
    /// For a vector's length after the last route the room is 0, so that idle lanes lead nowhere.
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
        let ((blocks, tail), mut pages) = (passcode.as_chunks(), vec![Page::EMPTY]);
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
            to.iter_mut()
                .zip(&*from)
                .for_each(|(to, from)| to[new % COLUMNS] = from[old % COLUMNS]);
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
        let mut next = Next { simd, pages, page: 0, column: 0, reached: S::u32s::splat(simd, 0) };
        for (page, first) in self.pages.iter_mut().zip((0..self.count).step_by(COLUMNS)) {
            let (end, mut column) = (COLUMNS.min(self.count - first), 0);
            // Each step of MD5 must wait for the one before. Working on three vectors at a time
            // fills those waits, and still fits in sixteen registers. Four are done as two pairs.
            while column < end {
                let mut hashes = [[S::u32s::splat(simd, 0); 4]; 3];
                let vectors = match (end - column).div_ceil(S::u32s::LEN) {
                    1 => hash::<S, 1>(simd, common, page, column, blocks, &mut hashes),
                    2 | 4 => hash::<S, 2>(simd, common, page, column, blocks, &mut hashes),
                    _ => hash::<S, 3>(simd, common, page, column, blocks, &mut hashes),
                };
                for hash in &hashes[..vectors] {
                    next.branch(common, load(simd, page, column), hash[0]);
                    column += S::u32s::LEN;
                }
            }
        }
        let Next { page, column, reached, .. } = next;
        pages[page].0[ROOM][column..column + WIDEST].fill(0);
        std::mem::swap(&mut self.pages, pages);
        (self.count, self.length) = (page * COLUMNS + column, self.length + 1);
        self.common.push();
        (reached & VAULT).simd_eq(0).any_false()
    }
}

/// The vector of routes that begins at `column`.
#[inline(always)]
fn load<S: Simd>(simd: S, page: &Page, column: usize) -> [S::u32s; WORDS] {
    let (mut route, column) = ([S::u32s::splat(simd, 0); WORDS], column.min(COLUMNS));
    for (word, row) in route.iter_mut().zip(&page.0) {
        *word = S::u32s::from_slice(simd, &row[column..column + S::u32s::LEN]);
    }
    route
}

/// Hashes `N` vectors of routes from `column` on, and returns `N`. Only the first word of each hash
/// is right. If the routes have filled a block, they take the state after it.
#[inline(always)]
fn hash<S: Simd, const N: usize>(
    simd: S,
    common: &Common,
    page: &mut Page,
    column: usize,
    blocks: &mut [Block<S>; 3],
    hashes: &mut [State<S>; 3],
) -> usize {
    let blocks = blocks.first_chunk_mut::<N>().expect("there are at most three");
    let hashes = hashes.first_chunk_mut::<N>().expect("there are at most three");
    let columns = (column..).step_by(S::u32s::LEN);
    for ((hash, block), column) in hashes.iter_mut().zip(&mut *blocks).zip(columns.clone()) {
        let [a, b, c, d, moves @ .., _] = load(simd, page, column);
        *hash = [a, b, c, d];
        common.first_block(simd, moves, block);
    }
    if common.blocks() == 2 {
        md5::compress(simd, hashes, blocks, Want::Everything);
        for ((hash, block), column) in hashes.iter().zip(&mut *blocks).zip(columns) {
            common.second_block(simd, block);
            if common.is_full() {
                for (row, word) in page.0.iter_mut().zip(hash) {
                    word.store_slice(&mut row[column..column + S::u32s::LEN]);
                }
            }
        }
    }
    md5::compress(simd, hashes, blocks, Want::FirstWord);
    N
}

/// The routes of the next length, as far as they are known.
struct Next<'a, S: Simd> {
    simd: S,
    pages: &'a mut Vec<Page>,
    /// Where the next route goes.
    page: usize,
    column: usize,
    /// The rooms that any door has led to.
    reached: S::u32s,
}

impl<S: Simd> Next<'_, S> {
    /// Adds a route for each door that the `hash` of a vector of routes opens.
    #[inline(always)]
    fn branch(&mut self, common: &Common, route: [S::u32s; WORDS], hash: S::u32s) {
        let (none, rooms) = (S::u32s::splat(self.simd, 0), beyond!(route[ROOM]));
        let mut open = none;
        for (next, digit) in rooms.into_iter().zip(DIGITS) {
            let value = (hash & (0xf << digit)).cast_signed();
            open |= value.simd_gt((i32::from(OPEN) - 1) << digit).select(next, none);
        }
        self.reached |= open;
        open &= !VAULT;

        let (word, shift) = common.next_place();
        // The first move in a word finds there what an earlier block has left.
        let moves = if shift == 0 { none } else { [route[4], route[5], route[6], route[7]][word] };
        for round in 0.. {
            let goes_on = open.cast_signed().simd_gt(0);
            // Nearly every vector needs two rounds, so a test before those would only cost time.
            if round >= 2 && goes_on.all_false() {
                break;
            }
            let room = open & (none - open);
            open ^= room;
            let mut door = none;
            for (number, beyond) in (1..).zip(&rooms[1..]) {
                door |= room.simd_eq(*beyond).select(none + (number << shift), none);
            }
            let (rows, column) = (&mut self.pages[self.page].0, self.column.min(COLUMNS));
            let lanes = column..column + S::u32s::LEN;
            for (index, (row, earlier)) in rows.iter_mut().zip(&route[..ROOM - 1]).enumerate() {
                if index < MOVES + word {
                    earlier.compress(goes_on).store_slice(&mut row[lanes.clone()]);
                }
            }
            (moves | door).compress(goes_on).store_slice(&mut rows[MOVES + word][lanes.clone()]);
            room.compress(goes_on).store_slice(&mut rows[ROOM][lanes]);
            self.column += goes_on.to_bitmask().count_ones() as usize;
            if self.column >= COLUMNS {
                turn_page(self.pages, self.page);
                (self.page, self.column) = (self.page + 1, self.column - COLUMNS);
            }
        }
    }
}

/// Moves the routes that were written past the end of a page to the start of the next.
#[cold]
fn turn_page(pages: &mut Vec<Page>, page: usize) {
    pages.resize(pages.len().max(page + 2), Page::EMPTY);
    let [full, next] = pages.get_disjoint_mut([page, page + 1]).expect("there are two pages");
    next.0
        .iter_mut()
        .zip(&full.0)
        .for_each(|(to, from)| to[..WIDEST].copy_from_slice(&from[COLUMNS..]));
}
