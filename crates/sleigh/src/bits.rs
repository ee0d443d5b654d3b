//! Small sets that are kept as the bits of a number.

/// The places of the one bits in `set`, lowest first. A state often holds such a set, of keys taken
/// or places visited, because a number is quick to copy and to hash.
///
/// ```
/// assert!(sleigh::each_bit(0b1010_u8).eq([1, 3]));
/// ```
#[inline]
pub fn each_bit(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
