//! What the fuzz targets share: a check on any text, and ways to make valid inputs from bytes.

pub mod twelve;

use sleigh::{Budget, Entry, Error};

/// Any text is either refused at a place that it has, or solved as its Windows-saved form is.
pub fn parse(puzzle: &Entry, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let settings = puzzle.needed_parameters(&text);
    let solver = match puzzle.parse_with(&text, &settings) {
        Ok(solver) => solver,
        Err(Error::Input(fault)) => {
            let line = text.split('\n').nth(fault.line - 1).expect("the line exists");
            assert!(fault.column <= line.chars().count() + 1, "{fault}");
            assert!(!format!("{}{}", fault.cause, fault.excerpt).contains(char::is_control));
            return;
        }
        Err(other) => panic!("{other}"),
    };
    let lines = text.trim_start_matches('\u{feff}').lines();
    let saved: String = lines.map(|line| format!("  {} \r\n", line.trim_end())).collect();
    let saved = format!("\u{feff}\r\n{saved}");
    let again = puzzle.parse_with(&saved, &settings).expect("the saved form parses");
    Budget::new(Some(100_000)).apply(|| assert_eq!(solver.both(), again.both()));
}

/// `cells` in rows of `width`, each between two `wall`s.
fn rows(cells: &[u8], width: usize, wall: &str) -> String {
    let row = |row| format!("{wall}{}{wall}\n", String::from_utf8_lossy(row));
    cells.chunks_exact(width).map(row).collect()
}

/// A width, the places of `S` and `E`, and then a bit for each tile.
pub fn maze(bytes: &[u8]) -> Option<String> {
    let (&[width, s0, s1, e0, e1], walls) = bytes.split_first_chunk()?;
    let width = usize::from(width) + 1;
    let bits = walls.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1));
    let mut tiles: Vec<u8> = bits.map(|bit| b".#"[usize::from(bit)]).collect();
    tiles.truncate((tiles.len() / width).min(5000) * width);
    let place = |bytes| usize::from(u16::from_le_bytes(bytes)).checked_rem(tiles.len());
    let (start, end) = (place([s0, s1])?, place([e0, e1])?);
    (tiles[start], tiles[end]) = (b'S', b'E');
    (start != end).then(|| rows(&tiles, width, ""))
}

/// A printable letter for each byte.
pub fn passcode(bytes: &[u8]) -> Option<String> {
    let letters = bytes.iter().map(|byte| char::from(b'!' + byte % 94));
    (1..=1024).contains(&bytes.len()).then(|| letters.collect())
}

/// A depth, and a target that is square or long either way.
pub fn scan(bytes: &[u8]) -> Option<String> {
    let &[d0, d1, d2, x, y, shape] = bytes.first_chunk()?;
    let (x, y) = (u32::from(x), u32::from(y));
    let (x, y) =
        [(x % 32, y % 32), (x, y), (x % 16, y * 3), (x * 3, y % 16)][usize::from(shape % 4)];
    Some(format!("depth: {}\ntarget: {x},{y}", u32::from_le_bytes([d0, d1, d2, 0])))
}

/// A width, the gates' columns, and then a byte for each cell.
pub fn valley(bytes: &[u8]) -> Option<String> {
    let (&[width, entrance, exit], cells) = bytes.split_first_chunk()?;
    let width = usize::from(width) % 70 + 1;
    let cells: Vec<u8> = cells.iter().map(|byte| b"....<>^v"[usize::from(byte % 8)]).collect();
    let [top, bottom] = [entrance, exit].map(|gate| {
        let x = usize::from(gate) % width;
        format!("{}.{}\n", "#".repeat(x + 1), "#".repeat(width - x))
    });
    (cells.len() >= width).then(|| top + &rows(&cells, width, "#") + &bottom)
}
