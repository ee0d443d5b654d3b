//! Reads an answer that is drawn in pixels, such as the message on a puzzle's screen.
//!
//! Any one character can be the lit pixel and any other the dark one. Margins do not matter.
//!
//! ```
//! let picture = "#..#..###\n#..#...#.\n####...#.\n#..#...#.\n#..#...#.\n#..#..###";
//! assert_eq!(sleigh::Answer::text(picture)?, "HI");
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fonts;

use fonts::{Font, LARGE, SMALL};

/// One column of a letter, with a bit for each row.
type Column = u16;

/// Whether `text` has several lines, and at most two kinds of character besides white space.
pub fn is_picture(text: &str) -> bool {
    text.trim().contains('\n') && inks(text).len() <= 2
}

/// The letters that `picture` shows. It is `None` unless every one of them is known.
pub fn read(picture: &str) -> Option<String> {
    if !is_picture(picture) {
        return None;
    }
    inks(picture).into_iter().find_map(|lit| {
        let rows: Vec<_> = picture.lines().skip_while(|row| !row.contains(lit)).collect();
        let rows = &rows[..=rows.iter().rposition(|row| row.contains(lit))?];
        let font = [SMALL, LARGE].into_iter().find(|font| font.rows.len() == rows.len())?;
        spell(&columns(rows, lit), &font)
    })
}

/// The first three different characters in `text` that are not white space.
fn inks(text: &str) -> Vec<char> {
    let mut inks = Vec::new();
    for ink in text.chars().filter(|c| !c.is_whitespace()) {
        if inks.len() < 3 && !inks.contains(&ink) {
            inks.push(ink);
        }
    }
    inks
}

fn columns(rows: &[&str], lit: char) -> Vec<Column> {
    let mut columns = vec![0; rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)];
    for (y, row) in rows.iter().enumerate() {
        for (column, pixel) in columns.iter_mut().zip(row.chars()) {
            *column |= Column::from(pixel == lit) << y;
        }
    }
    columns
}

/// Matches letters from the left. It cannot split at dark columns, as a `Y` touches the next letter.
fn spell(mut picture: &[Column], font: &Font) -> Option<String> {
    let all = columns(font.rows, '#');
    let shapes: Vec<_> = all.split(|&column| column == 0).zip(font.letters.chars()).collect();
    let mut word = String::new();
    while let Some(start) = picture.iter().position(|&column| column != 0) {
        let (shape, letter) =
            shapes.iter().find(|(shape, _)| picture[start..].starts_with(shape))?;
        word.push(*letter);
        picture = &picture[start + shape.len()..];
    }
    Some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_is_read_in_any_ink_and_with_any_margin() {
        for font in [SMALL, LARGE] {
            let plain = font.rows.join("\n").replace(' ', ".");
            let spaced = plain.replace('.', " ").replace('#', "█");
            for picture in [
                format!("\n.....\n.{}\n.....\n", plain.replace('\n', "..\r\n.")),
                spaced.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"),
                plain.replace('.', "0").replace('#', "1"),
                plain,
            ] {
                assert_eq!(read(&picture).as_deref(), Some(font.letters), "\n{picture}");
            }
        }
    }

    #[test]
    fn a_y_may_touch_the_next_letter() {
        let picture = "#...##...\n#...##...\n.#.#.#...\n..#..#...\n..#..#...\n..#..####";
        assert_eq!(read(picture).as_deref(), Some("YL"));
    }

    #[test]
    fn an_unknown_shape_is_not_guessed() {
        let smudged = SMALL.rows.join("\n").replacen('.', "#", 1);
        assert_eq!((is_picture(&smudged), read(&smudged)), (true, None));
        assert!(!is_picture("##\n") && !is_picture("two\nlines"));
    }
}
