//! Tables that have a second sensible reading.
//!
//! The rule is the same for all: one reading is taken, and a warning names the line, both readings
//! and the cure. A size line settles each of them, so these are asked only of a table without one.

use super::fit::Table;
use super::row::{Alphabet, EMPTY_FIELD, Row, SPACE_ADVICE};
use crate::text::error::{Error, Result};
use crate::text::fields::{is_delimiter, words};
use crate::text::lines::Line;

/// What pandas, R and Python write for an empty cell.
const MISSING: [&str; 5] = ["nan", "na", "none", "null", "n/a"];
/// A shorter run that counts up is common among real cells.
const SHORTEST_COUNT: usize = 3;
const REMOVE: &str = "remove it if so, and otherwise put a size line above the rows";

/// `doubt` has the words "X is read as Y, but could be Z".
pub fn warning(line: u64, doubt: &str, cure: &str) -> String {
    format!("warning: line {line}: {doubt}; {cure}")
}

impl Table {
    /// Adds the warnings about a table that was read from `rows`, below `title`. Its empty edges are
    /// in doubt only if `could_be_smaller` accepts the rows and columns that are left without them.
    pub fn doubt<'a>(
        &mut self,
        rows: impl Iterator<Item = Row<'a>> + Clone,
        title: Option<&Line>,
        alphabet: impl Alphabet,
        could_be_smaller: impl Fn(usize, usize) -> bool,
    ) -> Result<()> {
        let (style, bottom) = (self.style, self.last_line);
        let rows = rows.filter(move |&row| row.line <= bottom && !style.is_blank(row));
        self.doubt_edges(could_be_smaller);
        self.doubt_numbering();
        self.doubt_decimals(rows.clone());
        self.doubt_spaces(rows)?;
        let is_cell = |word: &str| word.parse().is_ok_and(|c| alphabet.sign(c).is_some());
        let mistyped = title.and_then(|title| mistyped_row(title, self.cols, is_cell));
        self.warnings.extend(mistyped);
        Ok(())
    }

    pub fn warn(&mut self, line: u64, doubt: &str, cure: &str) {
        self.warnings.push(warning(line, doubt, cure));
    }

    fn doubt_edges(&mut self, could_be_smaller: impl Fn(usize, usize) -> bool) {
        let is_written = |col| self.column(col).any(|sign| sign != EMPTY_FIELD);
        let (height, [above, below]) = margins(self.rows(), |row| self.is_written(row));
        let (width, [left, right]) = margins(self.cols, is_written);
        for (has_margin, line, edge) in [
            (above, self.first_line, "first row"),
            (below, self.last_line, "last row"),
            (left, self.first_line, "first column"),
            (right, self.first_line, "last column"),
        ] {
            if has_margin && could_be_smaller(height, width) {
                let doubt = "is read as empty cells, but could be padding";
                self.warn(line, &format!("the empty {edge} {doubt}"), REMOVE);
            }
        }
    }

    fn doubt_numbering(&mut self) {
        // The corner between both kinds of numbers may be empty.
        let corner = usize::from(self.cells[0] == EMPTY_FIELD);
        if counts_up(self.row(0).skip(corner).map(digit), SHORTEST_COUNT) {
            let doubt = "the first row is read as cells, but could be column numbers";
            self.warn(self.first_line, doubt, REMOVE);
        }
        if counts_up(self.column(0).skip(corner).map(digit), SHORTEST_COUNT) {
            let doubt = "the first column is read as cells, but could be row numbers";
            self.warn(self.first_line, doubt, REMOVE);
        }
    }

    fn doubt_decimals<'a>(&mut self, mut rows: impl Iterator<Item = Row<'a>>) {
        if self.style.packs_decimals && rows.all(|row| row.layout.may_be_packed) {
            let doubt = "a field like '1.0' is read as three cells, but could be one";
            let cure = "if so, write it without '.0', and otherwise remove the separators";
            self.warn(self.first_line, doubt, cure);
        }
    }

    /// Equally long rows whose cells stand in different places look like a drawing. They are one, and
    /// are refused, if the cells are also spread differently.
    fn doubt_spaces<'a>(&mut self, mut rows: impl Iterator<Item = Row<'a>> + Clone) -> Result<()> {
        let spread = |row: Row| row.layout.end.saturating_sub(row.layout.indent);
        if let Some(first) = rows.next()
            && self.style.may_have_spaces_for_cells(first)
            && (rows.clone()).all(|row| row.layout.length == first.layout.length)
        {
            if let Some(row) = rows.clone().find(|&row| spread(row) != spread(first)) {
                let cause = format!("the cells are not spaced as on line {}", first.line);
                return Err(Error::at(row.start(), cause).with_advice(SPACE_ADVICE));
            } else if rows.any(|row| row.layout.indent != first.layout.indent) {
                let doubt = "a space is read as a separator, but could be an empty cell";
                self.warn(first.line, doubt, SPACE_ADVICE);
            }
        }
        Ok(())
    }
}

/// The number that a cell holds.
pub fn digit(sign: u8) -> Option<i32> {
    sign.is_ascii_digit().then(|| i32::from(sign - b'0'))
}

/// How many of `count` lines lie between the empty ones at both ends, and which ends have those.
fn margins(count: usize, is_written: impl Fn(usize) -> bool) -> (usize, [bool; 2]) {
    match (
        (0..count).position(&is_written),
        (0..count).rposition(&is_written),
    ) {
        (Some(first), Some(last)) => (last + 1 - first, [first > 0, last + 1 < count]),
        _ => (0, [false; 2]),
    }
}

/// Whether `numbers` are 0, 1, 2 and so on, or 1, 2, 3, and at least `shortest` of them.
pub fn counts_up(numbers: impl Iterator<Item = Option<i32>> + Clone, shortest: usize) -> bool {
    let from = |first| (numbers.clone().zip(first..)).all(|(found, n)| found == Some(n));
    (from(0) || from(1)) && numbers.count() >= shortest
}

/// The warning for a `title` that could be a row of `width` cells. It is as wide, and starts with a cell
/// or is mostly cells; or it is a whole row and a note.
pub fn mistyped_row(title: &Line, width: usize, is_cell: impl Fn(&str) -> bool) -> Option<String> {
    let is_cell = |part: &&&str| is_cell(part) || MISSING.contains(&&*part.to_ascii_lowercase());
    let leading = |parts: &[&str]| parts.iter().take_while(is_cell).count();
    let is_like_a_row = |parts: &[&str], fields: usize, half: usize| {
        (parts.len()..=parts.len().max(fields)).contains(&width)
            && (leading(parts) > 0 || parts.iter().filter(is_cell).count() > half)
    };
    let words: Vec<&str> = words(&title.text).collect();
    let packed = words.first().filter(|word| !is_cell(word)).unwrap_or(&"");
    let packed: Vec<&str> = packed.split_inclusive(|_| true).collect();
    let fields = title.text.split(is_delimiter).count();
    let could_be_row = is_like_a_row(&words, fields, words.len() / 2)
        || (words.len() == 1 && is_like_a_row(&packed, 0, (width - 1) / 2))
        || [leading(&words), leading(&packed)].contains(&width);
    let doubt = "this line is read as a title, but could be a row with a typing mistake";
    let cure = "correct it if so, and otherwise put a size line below it";
    could_be_row.then(|| warning(title.start.line, doubt, cure))
}
