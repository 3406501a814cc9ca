//! The second readings that any table can have, whatever its shape.

use super::alphabet::Alphabet;
use super::fill::Table;
use super::line::SPACE_ADVICE;
use super::margins::Margins;
use super::row::{MISSING, Row};
use super::style::Empties;
use crate::text::header::{Header, Titles, could_be_row};
use crate::text::{Ambiguity, Error, Result};

/// Refuses a `table` without a size line if it has a second reading. It was filled from `rows`, below `titles`.
pub fn refuse_second_readings<'a, A: Alphabet>(
    table: &Table,
    rows: impl Iterator<Item = Row<'a>> + Clone,
    titles: &Titles,
    alphabet: A,
) -> Result<()> {
    let lines = table.first_line..=table.last_line;
    let rows = rows.filter(|&row| lines.contains(&row.line) && !table.style.is_blank(row));
    title_or_row(table, titles, alphabet)?;
    empty_or_lost_cell::<A>(table, rows.clone())?;
    separators_or_cells(table, rows)
}

/// Refuses a `table` with a size line if a title below that line could be its first row. The size
/// cannot tell where the last row could be a spacer: `2 3` above `3,,4,note`, `2,,2,` and `,,,`.
pub fn refuse_lost_row(table: &Table, header: &Header, alphabet: impl Alphabet) -> Result<()> {
    let Some(title) = header.title_below_size() else {
        return Ok(());
    };
    if !table.could_end_in_spacer() || !is_like_a_row(&header.titles, table, alphabet) {
        return Ok(());
    }
    Err(Ambiguity::new(title.start.line, "this line")
        .or_edit("a title", "move it above the size line")
        .or_row_with_a_word()
        .refuse())
}

/// `3,,4,first row` above `2,,2,` is a title, or a row with a note.
fn title_or_row(table: &Table, titles: &Titles, alphabet: impl Alphabet) -> Result<()> {
    match &titles.last {
        Some(title) if is_like_a_row(titles, table, alphabet) => {
            Err(Ambiguity::new(title.start.line, "this line")
                .or_size("a title", table.size(), table.first_line)
                .or_row_with_a_word()
                .refuse())
        }
        _ => Ok(()),
    }
}

/// Whether the last of the `titles` could be a row of `table`, with a mistake in it or a note beside it.
fn is_like_a_row(titles: &Titles, table: &Table, alphabet: impl Alphabet) -> bool {
    let Some(title) = &titles.last else {
        return false;
    };
    let is_cell = |word: &str| {
        let sign = word.parse().ok().and_then(|c| alphabet.sign(c));
        sign.or_else(|| alphabet.number(word)).is_some()
    };
    // A note makes the whole sheet wider, so the rows may end in empty fields that are no cells.
    let written = Margins::of(table).cols.end;
    let fits = |width| could_be_row(&title.text, width, is_cell);
    // `,,,note` could stand beside a row of empty cells.
    let is_beside_empty_row = table.style.is_sheet
        && table.style.empties == Empties::Fields
        && titles.margin() >= written;
    fits(table.cols()) || fits(written) || is_beside_empty_row
}

/// In `. 1` above `NaN .` an empty cell has its own sign, so the `NaN` may be a value that was lost.
fn empty_or_lost_cell<'a, A: Alphabet>(
    table: &Table,
    mut rows: impl Iterator<Item = Row<'a>>,
) -> Result<()> {
    let has_sign = || A::EMPTY_SIGNS.iter().any(|sign| table.cells.contains(sign));
    if table.cells.contains(&MISSING)
        && has_sign()
        && let Some(row) = rows.find(|row| row.signs.contains(&MISSING))
    {
        return Err(Ambiguity::new(row.line, "a word like 'NaN'")
            .or_size("an empty cell", table.size(), table.first_line)
            .or_edit("a lost value", "fill it in")
            .refuse());
    }
    Ok(())
}

/// `8 4 ` above ` 5 1` looks like a drawing, with a space for each empty cell: the lines are equally
/// long, but their cells stand in different places.
fn separators_or_cells<'a>(
    table: &Table,
    mut rows: impl Iterator<Item = Row<'a>> + Clone,
) -> Result<()> {
    let Some(first) = rows.next() else {
        return Ok(());
    };
    let is_as_long = |row: Row| row.layout.length == first.layout.length;
    if !table.style.may_have_spaces_for_cells(first) || !rows.clone().all(is_as_long) {
        return Ok(());
    }
    let spread = |row: Row| row.layout.end.saturating_sub(row.layout.indent);
    if let Some(row) = rows.clone().find(|&row| spread(row) != spread(first)) {
        let cause = format!("the cells are not spaced as on line {}", first.line);
        return Err(Error::at(row.start(), cause).with_advice(SPACE_ADVICE));
    }
    if rows.any(|row| row.layout.indent != first.layout.indent) {
        return Err(Ambiguity::new(first.line, "the spaces")
            .or_size("separators", table.size(), table.first_line)
            .or_edit("empty cells", "write '.' instead")
            .refuse());
    }
    Ok(())
}
