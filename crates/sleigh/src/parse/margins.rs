//! The blank space around an input's lines.
//!
//! A nom parser sees only the text after its own place. But whether a space counts can depend on the
//! text before it, so that little is remembered here for the parsers on this thread.

use std::cell::Cell;

use nom::Parser;
use nom::character::complete::{line_ending, space0};
use nom::multi::many0;
use nom::sequence::terminated;

use crate::parse::fault::Parsed;

thread_local! {
    static SHARED_INDENT: Cell<usize> = const { Cell::new(0) };
    static SKIPPED: Cell<Option<Skipped>> = const { Cell::new(None) };
}

/// The last blank lines that were skipped, as far as they held the same number of spaces.
#[derive(Clone, Copy)]
struct Skipped {
    count: usize,
    width: usize,
    /// The address of the text after them.
    end: usize,
}

/// Runs `parse`, which reads `text`.
pub fn around<T>(text: &str, parse: impl FnOnce() -> T) -> T {
    let mut indents = text.lines().filter(|line| !line.trim_ascii().is_empty()).map(indent_of);
    // Most texts have a line with no indent, and the search ends there.
    let shared = indents.try_fold(usize::MAX, |least, own| (own > 0).then_some(least.min(own)));
    let outer = (SHARED_INDENT.replace(shared.unwrap_or(0)), SKIPPED.take());
    let _restore = scopeguard::guard(outer, |(indent, skipped)| {
        SHARED_INDENT.set(indent);
        SKIPPED.set(skipped);
    });
    parse()
}

/// How many spaces and tabs `line` starts with.
#[inline]
pub fn indent_of(line: &str) -> usize {
    line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

/// The indent that all lines of the text have, which an editor or a web page may have added.
pub fn shared_indent() -> usize {
    SHARED_INDENT.get()
}

/// Takes any blank lines. A map that follows can ask for them with [`skipped_rows`].
pub fn skip_blank_lines(input: &str) -> Parsed<'_, ()> {
    let (rest, lines) = many0(terminated(space0, line_ending)).parse(input)?;
    if let Some(last) = lines.last() {
        let count = lines.iter().rev().take_while(|&line| line == last).count();
        SKIPPED.set(Some(Skipped { count, width: last.len(), end: rest.as_ptr().addr() }));
    }
    Ok((rest, ()))
}

/// How many lines of `width` spaces were skipped just before `input`.
pub fn skipped_rows(input: &str, width: usize) -> usize {
    let fits = |skipped: &Skipped| (skipped.end, skipped.width) == (input.as_ptr().addr(), width);
    SKIPPED.get().filter(fits).map_or(0, |skipped| skipped.count)
}
