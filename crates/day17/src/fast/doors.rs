//! The rooms and their doors, as bits.

/// A room is one bit of sixteen, in reading order.
pub const FIRST_ROOM: u32 = 1;
pub const VAULT: u32 = 1 << 15;

/// The rooms beyond the doors up, down, left and right. Beyond an outer wall, the room is 0.
macro_rules! beyond {
    ($room:expr) => {
        [$room >> 4, ($room & 0x0fff) << 4, ($room & 0xeeee) >> 1, ($room & 0x7777) << 1]
    };
}
pub(super) use beyond;

/// Where each door's hex digit is in the hash's first word, which is little-endian.
pub const DIGITS: [u32; 4] = [4, 0, 12, 8];

/// The letters of the doors, in the same order.
pub const LETTERS: [u8; 4] = *b"UDLR";

/// The lowest hex digit that opens a door.
pub const OPEN: u8 = 0xb;
