//! Binary search over numbers.

use std::ops::Range;

/// The first number in `range` that passes `test`, given that all later ones pass it too. It halves
/// the range with each test, so 20 tests are enough for a million numbers.
///
/// ```
/// let root = search::bisect(0..1000, |n| Ok::<_, search::Halt>(n * n >= 200))?;
/// assert_eq!(root, Some(15));
/// # Ok::<(), search::Halt>(())
/// ```
///
/// # Errors
/// The first error of `test`.
pub fn bisect<E>(
    range: Range<usize>,
    mut test: impl FnMut(usize) -> Result<bool, E>,
) -> Result<Option<usize>, E> {
    let (mut unknown, mut first) = (range, None);
    while !unknown.is_empty() {
        let middle = unknown.start.midpoint(unknown.end);
        if test(middle)? {
            (unknown.end, first) = (middle, Some(middle));
        } else {
            unknown.start = middle + 1;
        }
    }
    Ok(first)
}
