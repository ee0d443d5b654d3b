//! The table of results in a README.
//!
//! The table is its own store: a day that is not timed again keeps what its row says. So a clone
//! without inputs loses nothing.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use protocol::Date;

use crate::report;
use crate::store::{self, Access};
use crate::terminal::in_markdown;

const MARKS: [&str; 2] = ["<!-- results -->", "<!-- /results -->"];
const STAR: &str = "⭐";
const HEADING: &str = "| Day | Solution | Stars | Parse | Part 1 | Part 2 | Total |\n\
                       |--:|---|---|--:|--:|--:|--:|";

/// One crate's line in the table.
pub struct Row {
    pub date: Date,
    pub title: String,
    /// The crate's folder, as seen from the README.
    pub folder: String,
    pub score: Score,
}

#[derive(Clone)]
pub struct Score {
    pub stars: usize,
    /// The times of parsing, of each part and of the whole, as they are shown.
    pub times: [String; 4],
}

impl Default for Score {
    fn default() -> Self {
        Self { stars: 0, times: ["-"; 4].map(String::from) }
    }
}

pub struct Readme {
    path: PathBuf,
    text: String,
    /// The lines between the marks.
    table: Range<usize>,
}

impl Readme {
    pub fn read(path: &Path) -> Result<Self> {
        // It is not decoded as other files are, because the rest of it must stay the same bytes.
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let Ok(text) = String::from_utf8(bytes) else {
            bail!("{} is not UTF-8; save it as that", path.display());
        };
        let (mut marks, mut start) = (Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            let trimmed = line.trim_start_matches('\u{feff}').trim();
            if MARKS.contains(&trimmed) {
                marks.push((trimmed, start..start + line.len()));
            }
            start += line.len();
        }
        let table = match &marks[..] {
            [(first, above), (last, below)] if [*first, *last] == MARKS => above.end..below.start,
            _ => bail!(
                "{} needs one line `{}` and, below it, one line `{}`; the table goes between them",
                path.display(),
                MARKS[0],
                MARKS[1]
            ),
        };
        Ok(Self { path: path.into(), text, table })
    }

    /// What the table says now of the crate in `folder`.
    pub fn score(&self, folder: &str) -> Score {
        let link = format!("]({})", in_link(folder));
        let cells = self.text[self.table.clone()].lines().find_map(|row| {
            let (_, after_link) = row.rsplit_once(&link)?;
            after_link.split('|').skip(1).map(str::trim).next_array()
        });
        cells.map_or_else(Score::default, |[stars, times @ ..]: [&str; 5]| Score {
            stars: stars.matches(STAR).count(),
            times: times.map(String::from),
        })
    }

    /// Replaces the table by one of `rows`, which are in date order.
    pub fn write(&self, rows: &[Row]) -> Result<()> {
        let years = rows.chunk_by(|a, b| a.date.year == b.date.year).rev();
        let mut table = years.map(year).join("") + "\n";
        if self.text[..self.table.start].ends_with("\r\n") {
            table = table.replace('\n', "\r\n");
        }
        let mut text = self.text.clone();
        text.replace_range(self.table.clone(), &table);
        store::write(&self.path, text.as_bytes(), Access::Usual)
    }
}

/// The heading and the table of one year.
fn year(rows: &[Row]) -> String {
    let (year, last_day) = (rows[0].date.year, rows[0].date.days_in_year());
    // Of several crates for one day, the first counts.
    let days = || rows.iter().dedup_by(|a, b| a.date == b.date);
    let of_parts = |row: &Row| row.score.stars.min(row.date.parts().len());
    // The last day's second star has no answer. It comes with all the others.
    let answered: usize = days().map(of_parts).sum();
    let is_complete = answered + 1 == 2 * usize::from(last_day);

    let mut text = format!("\n### {year}\n\n{HEADING}\n");
    for row in rows {
        let (day, title, folder) = (row.date.day, in_markdown(&row.title), in_link(&row.folder));
        let stars = STAR.repeat(if is_complete { 2 } else { of_parts(row) });
        let times = row.score.times.join(" | ");
        let page = format!("https://adventofcode.com/{year}/day/{day}");
        text += &format!("| [{day}]({page}) | [{title}]({folder}) | {stars} | {times} |\n");
    }
    let total = |column: usize| {
        let times = days().filter_map(|row| duration(&row.score.times[column]));
        times.reduce(Duration::saturating_add).map_or("-".into(), report::duration)
    };
    let stars = answered + usize::from(is_complete);
    text + &format!("| | **Total** | {stars} {STAR} | {} |\n", (0..4).map(total).join(" | "))
}

/// The time that [`report::duration`] shows as `text`.
fn duration(text: &str) -> Option<Duration> {
    let (number, unit) = text.split_whitespace().collect_tuple()?;
    let (_, seconds) =
        [("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)].into_iter().find(|u| u.0 == unit)?;
    Duration::try_from_secs_f64(number.parse::<f64>().ok()? * seconds).ok()
}

/// `path` with every byte percent-encoded that could end a link or a cell.
fn in_link(path: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-_.".contains(&byte);
    let encode =
        |byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") };
    path.bytes().map(encode).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const EMPTY: &str = "<!-- results -->\n<!-- /results -->\n";

    fn row(year: u16, day: u8, stars: usize, time: &str) -> Row {
        let score = Score { stars, times: [time, time, "-", time].map(String::from) };
        let folder = format!("crates/day {day}-{year}");
        Row { date: Date { year, day }, title: "A | [b]".into(), folder, score }
    }

    /// `text` with a table of `rows`, and what that then says of the first row.
    fn rewritten(text: impl AsRef<[u8]>, rows: &[Row]) -> Result<(String, Score)> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("README.md");
        std::fs::write(&path, text)?;
        Readme::read(&path)?.write(rows)?;
        Ok((std::fs::read_to_string(&path)?, Readme::read(&path)?.score(&rows[0].folder)))
    }

    #[test]
    fn each_year_has_totals_and_a_row_can_be_read_back() {
        let rows = [row(2015, 1, 2, "500 µs"), row(2015, 2, 1, "1.5 ms"), row(2016, 1, 0, "-")];
        let (text, first) = rewritten(EMPTY, &rows).unwrap();
        let end = "| [2](https://adventofcode.com/2015/day/2) | [A \\| \\[b\\]](crates/day%202-2015) \
                   | ⭐ | 1.5 ms | 1.5 ms | - | 1.5 ms |\n\
                   | | **Total** | 3 ⭐ | 2.0 ms | 2.0 ms | - | 2.0 ms |\n\n<!-- /results -->\n";
        assert!(
            text.starts_with("<!-- results -->\n\n### 2016\n") && text.ends_with(end),
            "{text}"
        );
        assert_eq!((first.stars, &first.times), (2, &rows[0].score.times));
    }

    #[test]
    fn the_last_star_comes_with_all_the_others() {
        for (first, total) in [(2, "| 24 ⭐ |"), (1, "| 22 ⭐ |")] {
            let rows = (1..=12).map(|day| row(2025, day, if day == 1 { first } else { 2 }, "-"));
            assert!(rewritten(EMPTY, &rows.collect_vec()).unwrap().0.contains(total));
        }
    }

    #[test]
    fn the_rest_of_the_file_stays_the_same_bytes() {
        let above = "\u{feff}See `<!-- results -->`.\r\n <!-- results --> \r\n";
        let below = "<!-- /results -->\r\nEnd";
        let (text, _) =
            rewritten(format!("{above}old\r\n{below}"), &[row(2015, 1, 0, "-")]).unwrap();
        assert!(text.starts_with(above) && text.ends_with(below) && !text.contains("old"));
        assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
    }

    #[test]
    fn a_file_without_one_pair_of_marks_is_refused() {
        let refusal = |text: &[u8]| rewritten(text, &[]).err().unwrap().to_string();
        for text in ["", MARKS[0], "<!-- /results -->\n<!-- results -->", &EMPTY.repeat(2)] {
            assert!(refusal(text.as_bytes()).contains("needs one line"), "{text}");
        }
        assert!(refusal(b"caf\xe9").contains("not UTF-8"));
    }
}
