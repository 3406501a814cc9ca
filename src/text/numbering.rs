//! Numbers beside the rows and above the columns, which are no part of the grid.
//!
//! With both, and an empty corner between them, the file can mean nothing else. pandas and R save a
//! table like that unless they are told otherwise:
//!
//! ```text
//! ,0,1,2       "","V1","V2"         0 1 2
//! 0,3,,4       "1",3,NA           0 3 . 4
//! 1,,2,        "2",NA,2           1 . 2 .
//! ```

use super::error::{Error, Result, quote};
use super::fields::{delimited, is_blank, is_delimiter, is_missing, split_comment, words};
use super::lines::Line;

/// Fewer numbers than this often count up by chance.
pub const SHORTEST_COUNT: usize = 3;

/// Whether `numbers` are 0, 1, 2 and so on, or 1, 2, 3, and there are at least `shortest`.
pub fn counts_up(numbers: impl Iterator<Item = Option<i32>> + Clone, shortest: usize) -> bool {
    let from = |first| (numbers.clone().zip(first..)).all(|(found, n)| found == Some(n));
    (from(0) || from(1)) && numbers.count() >= shortest
}

/// A line that numbers or names the columns, and leaves the corner above the row numbers empty.
#[derive(Clone, Copy)]
pub struct Headings {
    /// The empty fields to the left of the corner: one in `,,0,1,2`.
    pub margin: usize,
    pub cols: usize,
}

/// The headings in a `line` like `,0,1,2` or `,A,B`.
pub fn headings_after_corner(line: &str) -> Option<Headings> {
    let empty_fields = delimited(line).take_while(|field| field.is_empty()).count();
    let margin = empty_fields.checked_sub(1)?;
    let fields = delimited(line).skip(empty_fields);
    let headings = fields.clone().take_while(|field| !field.is_empty());
    let is_name = |field: &str| field.starts_with(char::is_alphabetic) && !is_missing(field);
    let fewest = if margin == 0 { 1 } else { 2 };
    let has_numbers = counts_up(headings.clone().map(|field| field.parse().ok()), fewest);
    let has_names = headings.clone().all(is_name) && headings.clone().count() > 1;
    if !has_numbers && !has_names {
        return None;
    }
    let cols = headings.count();
    let mut rest = fields.skip(cols);
    // `,0,1,,` is an ordinary row, so only a long count may be padded.
    let may_be_padded = cols >= SHORTEST_COUNT && rest.clone().all(str::is_empty);
    (may_be_padded || rest.next().is_none()).then_some(Headings { margin, cols })
}

/// The headings in a `line` like `  0 1 2`, if the `next` line has one word more.
pub fn headings_after_blank(line: &str, next: &str) -> Option<Headings> {
    let numbers = words(line).map(|word| word.parse().ok());
    let is_heading = line.starts_with(' ') && counts_up(numbers, 2);
    let cols = is_heading.then(|| words(line).count())?;
    (words(next).count() == cols + 1).then_some(Headings { margin: 0, cols })
}

impl Headings {
    /// The number that `line` has below the corner, if the fields to its left are empty.
    pub fn row_number(self, line: &str) -> Option<i32> {
        let mut fields = delimited(self.label(line));
        let is_margin_empty = fields.by_ref().take(self.margin).all(str::is_empty);
        fields.next().filter(|_| is_margin_empty)?.parse().ok()
    }

    /// The start of `line` that stands to the left of the grid: `0,` in `0,3,,4`, and `0` in `0 3 . 4`.
    fn label(self, line: &str) -> &str {
        let data = split_comment(line).0;
        if let Some((at, _)) = data.match_indices(is_delimiter).nth(self.margin) {
            return &data[..=at];
        }
        let indent = data.len() - data.trim_start_matches(is_blank).len();
        let length = data[indent..].find(is_blank);
        length.map_or(data, |length| &data[..indent + length])
    }
}

/// Takes the numbers off the rows below some headings, and checks that they count up.
pub struct RowNumbers {
    pub headings: Headings,
    latest: Option<i32>,
}

impl RowNumbers {
    pub fn below(headings: Headings) -> Self {
        let latest = None;
        Self { headings, latest }
    }

    /// Whether `line` starts with the next row number.
    pub fn continues_with(&self, line: &str) -> bool {
        match (self.latest, self.headings.row_number(line)) {
            (Some(latest), found) => found == Some(latest + 1),
            (None, found) => matches!(found, Some(0 | 1)),
        }
    }

    /// Overwrites the number of `line` with blanks, so that the other fields keep their columns.
    pub fn erase(&mut self, line: &mut Line) -> Result<()> {
        let label = self.headings.label(&line.text);
        if !self.continues_with(&line.text) {
            let expected = format!("the row number {}", self.latest.map_or(0, |n| n + 1));
            return Err(Error::expected(line.start, expected, quote(label)));
        }
        self.latest = self.headings.row_number(&line.text);
        let rest = &line.text[label.len()..];
        line.text = match rest.trim_matches(' ').is_empty() {
            // The row is one empty cell, and a blank line would be no row at all.
            true => "\"\"".into(),
            false => " ".repeat(label.chars().count()) + rest,
        };
        Ok(())
    }
}
