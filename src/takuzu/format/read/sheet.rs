//! Sorts the rows of a stretch by how its first puzzle is written: which are blank, and which are rules.

use super::context::{Context, Earlier};
use super::stretch::Stretch;
use crate::takuzu::format::signs::Signs;
use crate::text::Error;
use crate::text::table::{Empties, ForeignRules, Row, Style, is_ragged};

/// A stretch, with what its rows show about the first puzzle. It never changes after that.
pub struct Sheet<'a> {
    pub stretch: Stretch<'a>,
    pub context: Context<'a>,
    pub style: Style,
    /// The rows that are not blank.
    pub body: Vec<Row<'a>>,
    pub rules: ForeignRules,
}

impl<'a> Sheet<'a> {
    pub fn new(stretch: Stretch<'a>, height: Option<usize>, context: Context<'a>) -> Self {
        let own_rows = own_rows(&stretch.rows, height).iter().copied();
        let rules = match stretch.rows.iter().any(|row| row.could_be_rule()) {
            true => ForeignRules::among::<Option<Signs>>(own_rows.clone()),
            false => ForeignRules::default(),
        };
        let telling = own_rows.filter(|&row| !rules.contains(row));
        let mut style = Style::of::<Option<Signs>>(telling.clone());
        // After `1,.,,`, a full row like `1,0,,` is padded in the same way.
        if context.earlier == Earlier::EmptySign
            && style.empties == Empties::Fields
            && !is_ragged(telling.filter(|row| row.is_written()))
        {
            style.empties = Empties::Absent;
        }
        let mut body = stretch.rows.clone();
        body.retain(|&row| !style.is_blank(row));
        let mut sheet = Self {
            stretch,
            context,
            style,
            body,
            rules,
        };
        if sheet.starts_with_rule() {
            sheet.body.remove(0);
        }
        sheet
    }

    /// Whether the first row is a rule like `----` for certain. That takes two of three clues: it
    /// underlines a title, it is written unlike the rows, or it is not as wide as the next row.
    fn starts_with_rule(&self) -> bool {
        let [first, second, ..] = self.body[..] else {
            return false;
        };
        let is_underline = self.context.header.underline == Some(first.line);
        let is_foreign = self.rules.contains(first);
        let is_misfit = first.signs.len() != self.style.cells_in(second);
        first.is_drawn_like_a_rule()
            && ((is_underline && is_foreign) || (is_misfit && (is_underline || is_foreign)))
    }

    /// Whether `row` could have `cols` cells, once its padding is left out.
    pub fn fits(&self, row: Row, cols: usize) -> bool {
        let written = row.signs.len() - row.margin();
        (written..=self.style.cells_in(row)).contains(&cols) && !self.style.is_crowded(row)
    }

    /// The rows from `body[start]` on, with the comments that could be rows.
    pub fn rows_from(&self, start: usize) -> impl Iterator<Item = Row<'a>> + Clone {
        let line = self.body.get(start).map_or(u64::MAX, |row| row.line);
        let rows = self.stretch.rows.iter().copied();
        rows.filter(move |row| row.line >= line || row.is_comment())
    }

    /// The error for rows that end where `expected` should come.
    pub fn ended(&self, expected: &str) -> Error {
        self.stretch
            .ended(expected)
            .with_any_advice(self.context.header.advice())
    }
}

/// The first rows of a stretch, as far as they surely belong to its first puzzle. That has `height`
/// rows, or else at least as many as its first row has signs.
fn own_rows<'s, 'a>(rows: &'s [Row<'a>], height: Option<usize>) -> &'s [Row<'a>] {
    let written = || (0..rows.len()).filter(|&nth| rows[nth].is_written());
    // A rule above the puzzle may have any length, so it does not tell the width.
    let first = written().find(|&nth| !rows[nth].is_drawn_like_a_rule());
    let Some(first) = first.or(written().next()) else {
        return rows;
    };
    match written().nth(height.unwrap_or(rows[first].signs.len()) - 1) {
        Some(last) => &rows[..=last.max(first)],
        None => rows,
    }
}
