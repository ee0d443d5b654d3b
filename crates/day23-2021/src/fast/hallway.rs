//! The amphipods that are not home yet, as bits.

use search::Cost;
use sleigh::each_bit;

use crate::parse::Kind;

/// A set of hallway cells, with a bit for each.
pub type Cells = u32;

/// A set of kinds, or of their rooms, with a bit for each.
pub type Kinds = u32;

const ALL_STOPS: Cells = 0b110_1010_1011;

/// The stops that lie between two doors.
pub const MIDDLE: Cells = 0b000_1010_1000;

/// In [`Unsorted`], the bit of cell 0 for each kind.
const FIRST_CELLS: u64 = 0x0001_0001_0001_0001;

/// The hallway cell above a room.
#[inline]
pub const fn door(room: usize) -> usize {
    2 + 2 * room
}

/// The energy of one step.
#[inline]
pub const fn energy(kind: Kind) -> Cost {
    const ENERGIES: &[Cost; 4] = &[1, 10, 100, 1000];
    ENERGIES[kind]
}

/// The cells between the door of `room` and `cell`.
#[inline]
pub const fn between(room: usize, cell: usize) -> Cells {
    let (door, cell) = (1 << door(room), 1 << cell);
    ((door - 1) ^ (cell - 1)) & !(door | cell)
}

/// The stops round the door of `room`, up to the first that is `taken` in the middle of the
/// hallway.
#[inline]
pub const fn within_reach(room: usize, taken: Cells) -> Cells {
    let left = (1 << door(room)) - 1;
    let (on_left, on_right) = (taken & MIDDLE & left, taken & MIDDLE & !left);
    let past_left = Cells::MAX << (2 * on_left + 1).ilog2();
    ALL_STOPS & past_left & on_right.wrapping_sub(1) & !on_right
}

/// A state of the search. Each kind has 16 bits. The low 11 say where amphipods of that kind wait,
/// and the high 4 say how many amphipods must still leave that kind's room.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Unsorted(u64);

impl Unsorted {
    pub fn new(to_leave: [usize; 4]) -> Self {
        Self((0..4).map(|room| (to_leave[room] as u64) << (16 * room + 12)).sum())
    }

    #[inline]
    pub fn to_leave(self, room: usize) -> usize {
        (self.0 >> (16 * room + 12)) as usize % 8
    }

    #[inline]
    pub fn leave(&mut self, room: usize) {
        self.0 -= 1 << (16 * room + 12);
    }

    /// The rooms that nobody may enter yet.
    #[inline]
    pub fn shut(self) -> Kinds {
        // The sum carries into the top bit of each count that is not zero. The product gathers
        // those four bits at the top of the word.
        let tops = (self.0 + 0x7000 * FIRST_CELLS) >> 15 & FIRST_CELLS;
        (tops.wrapping_mul(0x1000_2000_4000_8000) >> 60) as Kinds
    }

    /// A mask that selects the amphipods of these `kinds` on these `cells`.
    #[inline]
    pub fn mask(kinds: Kinds, cells: Cells) -> Self {
        Self(each_bit(kinds).map(|kind| u64::from(cells) << (16 * kind)).sum())
    }

    /// The cells of the waiting amphipods that `mask` selects.
    #[inline]
    pub fn cells_in(self, mask: Self) -> Cells {
        // The product adds up the four kinds' cells in the top 16 bits.
        ((self.0 & mask.0).wrapping_mul(FIRST_CELLS) >> 48) as Cells
    }

    #[inline]
    pub fn waiting(self, kind: Kind) -> Cells {
        (self.0 >> (16 * kind)) as Cells & ALL_STOPS
    }

    #[inline]
    pub fn taken(self) -> Cells {
        self.cells_in(Self(u64::from(ALL_STOPS) * FIRST_CELLS))
    }

    /// The kind that waits on `stop`, which must be taken.
    #[inline]
    pub fn kind_on(self, stop: usize) -> Kind {
        (self.0 >> stop & FIRST_CELLS).trailing_zeros() as usize / 16 % 4
    }

    /// Puts an amphipod on `stop`, or takes it away.
    #[inline]
    pub fn toggle(&mut self, kind: Kind, stop: usize) {
        self.0 ^= 1 << (16 * kind + stop);
    }

    /// The stops that may be chosen: those that are free, or can be freed by [`Self::make_way`].
    #[inline]
    pub fn offered(self) -> Cells {
        let free = !self.taken();
        (free | (free & 1) << 1 | (free & 1 << 10) >> 1) & !(1 | 1 << 10)
    }

    /// Moves the amphipod on `stop`, if there is one, into the end of the hallway beside it.
    /// Returns the energy of that step.
    #[inline]
    pub fn make_way(&mut self, stop: usize) -> Cost {
        let there = self.0 >> stop & FIRST_CELLS;
        let end = if stop == 1 { 0 } else { 10 };
        self.0 ^= there << stop | there << end;
        // `there` has at most one bit, so the product has the energy of that kind in its top 16
        // bits.
        there.wrapping_mul(energy(0) << 48 | energy(1) << 32 | energy(2) << 16 | energy(3)) >> 48
    }
}
