//! Tables that have a second sensible reading.
//!
//! The rule is the same for all: one reading is taken, and a warning names the line, both readings
//! and the cure. A size line settles each of them, so these are asked only of a table without one.

use super::fit::Table;
use super::row::{Alphabet, EMPTY_FIELD, MISSING, Row, SPACE_ADVICE, Spacing};
use super::style::Cells;
use crate::text::error::{Error, Result};
use crate::text::fields::{is_delimiter, is_missing, is_separator, words};
use crate::text::lines::Line;

/// A shorter run that counts up is common among real cells.
const SHORTEST_COUNT: usize = 3;
const REMOVE: &str = "remove it if so, and otherwise put a size line above the rows";

/// `doubt` has the words "X is read as Y, but could be Z".
pub fn warning(line: u64, doubt: &str, cure: &str) -> String {
    format!("warning: line {line}: {doubt}; {cure}")
}

impl Table {
    /// Adds the warnings about a table that was read from `rows`, below `title`.
    pub(super) fn doubt<'a>(
        &mut self,
        rows: impl Iterator<Item = Row<'a>> + Clone,
        title: Option<&Line>,
        alphabet: impl Alphabet,
        is_square: bool,
    ) -> Result<()> {
        let (style, bottom) = (self.style, self.last_line);
        let rows = rows.filter(move |&row| row.line <= bottom && !style.is_blank(row));
        if let Some(title) = title.filter(|_| !is_square && style.delimiter.is_some()) {
            self.refuse_lost_cells(title)?;
        }
        self.doubt_edges(is_square && (title.is_none() || self.is_written(0)));
        self.doubt_numbering();
        self.doubt_fields(rows.clone());
        self.doubt_spaces(rows)?;
        let is_cell = |word: &str| word.parse().is_ok_and(|c| alphabet.sign(c).is_some());
        let mistyped = title.and_then(|title| mistyped_row(title, self.cols, is_cell));
        self.warnings.extend(mistyped);
        Ok(())
    }

    /// Keeps `cols` columns. One more is a separator at the end of each row, but several may be cells.
    pub(super) fn drop_padding(&mut self, cols: usize) {
        if self.cols > cols + 1 {
            let doubt = "the empty last columns are read as padding, but could be cells";
            let cure = "add the missing rows if so, and otherwise put a size line above the rows";
            self.warn(self.place.line, doubt, cure);
        }
        (self.cols, self.style.stated) = (cols, Some(cols));
    }

    pub fn warn(&mut self, line: u64, doubt: &str, cure: &str) {
        self.warnings.push(warning(line, doubt, cure));
    }

    /// Refuses the two doubts about a spreadsheet in which reading on is most likely wrong: row numbers
    /// under an empty heading, and a title like `one,.,4`.
    fn refuse_lost_cells(&self, title: &Line) -> Result<()> {
        let fields = title.text.split(is_delimiter);
        let headings = Vec::from_iter(fields.map(|field| field.trim_matches(is_separator)));
        let written = || headings.iter().filter(|h| !h.is_empty() && !is_missing(h));
        let cells = written().filter(|cell| cell.len() == 1 && !cell.contains(char::is_alphabetic));
        let is_as_wide = (headings.get(self.cols..)).is_some_and(|rest| rest.concat().is_empty());
        let cause = if headings[0].is_empty() && counts_up(self.column(0).map(digit), 1) {
            "the first column has no heading, and could hold row numbers or flags; remove the column or the headings"
        } else if is_as_wide && 2 * cells.count() > written().count() {
            "this line could be a title or a row with a word in it; correct the cell, or remove the title"
        } else {
            return Ok(());
        };
        Err(Error::at(title.start, cause))
    }

    /// If its rows prove it `is_square`, only a square that is two smaller is a second reading.
    fn doubt_edges(&mut self, is_square: bool) {
        let is_written = |col| self.column(col).any(|sign| sign != EMPTY_FIELD);
        let (height, [above, below]) = margins(self.rows(), |row| self.is_written(row));
        let (width, [left, right]) = margins(self.cols, is_written);
        for (has_margin, line, edge) in [
            (above, self.first_line, "first row"),
            (below, self.last_line, "last row"),
            (left, self.first_line, "first column"),
            (right, self.first_line, "last column"),
        ] {
            if has_margin && (!is_square || height.max(width) + 2 <= self.cols) {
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

    fn doubt_fields<'a>(&mut self, mut rows: impl Iterator<Item = Row<'a>> + Clone) {
        let is_decimal = |row: Row| row.layout.spacing == Spacing::Decimals;
        if self.style.cells == Cells::AllPacked && rows.clone().all(is_decimal) {
            let doubt = "a field like '1.0' is read as three cells, but could be one";
            let cure = "if so, write it without '.0', and otherwise remove the separators";
            self.warn(self.first_line, doubt, cure);
        } else if self.cells.contains(&MISSING)
            && self.cells.iter().any(|sign| b".-_".contains(sign))
            && let Some(row) = rows.find(|row| row.signs.contains(&MISSING))
        {
            let doubt = "a word like 'NaN' is read as an empty cell, but could be a lost one";
            self.warn(row.line, doubt, "write all empty cells in one way");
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
fn digit(sign: u8) -> Option<i32> {
    sign.is_ascii_digit().then(|| i32::from(sign - b'0'))
}

/// How many of `count` lines lie between the empty ones at both ends, and which ends have those.
fn margins(count: usize, is_written: impl Fn(usize) -> bool) -> (usize, [bool; 2]) {
    let first = (0..count).position(&is_written);
    let span = first.zip((0..count).rposition(&is_written));
    span.map_or((0, [false; 2]), |(first, last)| {
        (last + 1 - first, [first > 0, last + 1 < count])
    })
}

/// Whether `numbers` are 0, 1, 2 and so on, or 1, 2, 3, and at least `shortest` of them.
pub fn counts_up(numbers: impl Iterator<Item = Option<i32>> + Clone, shortest: usize) -> bool {
    let from = |first| (numbers.clone().zip(first..)).all(|(found, n)| found == Some(n));
    (from(0) || from(1)) && numbers.count() >= shortest
}

/// The warning for a `title` that could be a row of `width` cells. It is as wide, and starts with a cell
/// or is mostly cells; or it is a whole row and a note.
pub fn mistyped_row(title: &Line, width: usize, is_cell: impl Fn(&str) -> bool) -> Option<String> {
    let is_cell = |part: &&&str| is_cell(part) || is_missing(part);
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
