//! The field of an input without a size line. It is as wide as its first row, and ends with the input.
//!
//! Nothing here tells cells from padding, numbering or a rule. Where both readings are sensible the
//! file is refused, with the size line that asks for each.

use super::lookalikes::{could_be_numbering, decimal_as_packed, digit, foreign_rules};
use super::lookalikes::{is_lone_decimal, is_size_and_count};
use super::rows::{RowList, past_the_limit};
use super::scan::Scan;
use crate::mines::format::signs::{MOST_CELLS, Signs};
use crate::text::numbering::counts_up;
use crate::text::table::{EMPTY_FIELD, Margins, Row, Style, Table, Width, refuse_second_readings};
use crate::text::{Ambiguity, Result};

pub fn read<'a>(scan: &Scan, rows: impl RowList<'a>) -> Result<Table> {
    if scan.numbered.is_some() {
        return fit(scan, rows);
    }
    let table = rule_or_row(scan, rows.clone())?;
    let lines = table.first_line..=table.last_line;
    let rows = rows.filter(|row| lines.contains(&row.line));
    refuse_second_readings(&table, rows.clone(), &scan.header.titles, Signs::Flags)?;
    flags_or_packed_cells(&table, rows.clone())?;
    flags_or_size_and_count(&table, rows.clone())?;
    cells_or_numbering(scan, &table)?;
    cells_or_padding(&table)?;
    Ok(table)
}

/// All `rows` as one table. `1.0,,` is one flag, unless the rows only fit with three cells there.
fn fit<'a>(scan: &Scan, rows: impl RowList<'a>) -> Result<Table> {
    fill(scan, rows.clone()).or_else(|error| match rows.clone().any(is_lone_decimal) {
        true => fill(scan, rows.map(decimal_as_packed)).or(Err(error)),
        false => Err(error),
    })
}

fn fill<'a>(scan: &Scan, rows: impl RowList<'a>) -> Result<Table> {
    let style = Style::of::<Signs>(rows.clone());
    let width = scan.numbered.or(Width::of_first(rows.clone(), style)?);
    let width = width.ok_or_else(|| scan.ended("a row"))?;
    let most_rows = MOST_CELLS / width.cols;
    let table = Table::fill(rows.clone(), style, width, most_rows)?;
    let is_left_over = |row: &Row| row.line > table.last_line && !style.is_blank(*row);
    match (table.rows() == most_rows).then(|| rows.clone().find(is_left_over)) {
        Some(Some(row)) => Err(past_the_limit(row.start())),
        _ => Ok(table),
    }
}

/// `---` is a rule or a row, if it underlines a title, or if the other rows are like `3.4` and have no
/// dashes. If both hold it is a rule, and so it is at either end of rows that it does not fit.
fn rule_or_row<'a>(scan: &Scan, rows: impl RowList<'a>) -> Result<Table> {
    let foreign = foreign_rules(rows.clone());
    let is_underline = |row: Row| scan.header.underline == Some(row.line);
    let is_rule = |row: Row| foreign.contains(row) || is_underline(row);
    let mut rules = rows.clone().filter(|&row| is_rule(row));
    if rules.clone().next().is_none() {
        return fit(scan, rows);
    }
    let without_rules = fit(scan, rows.clone().filter(|&row| !is_rule(row)));
    let is_clear = |row: Row| foreign.contains(row) && is_underline(row);
    let Some(unclear) = rules.clone().find(|&row| !is_clear(row)) else {
        return without_rules;
    };
    let with_unclear_ones = fit(scan, rows.clone().filter(|&row| !is_clear(row)));
    match (without_rules, with_unclear_ones) {
        (Ok(without), Ok(with)) => {
            // A size line below an underline leaves it out of the field.
            let top = if is_underline(unclear) {
                &without
            } else {
                &with
            }
            .first_line;
            Err(Ambiguity::new(unclear.line, "this line")
                .or_size("a rule", without.size(), top)
                .or_size("a row of empty cells", with.size(), with.first_line)
                .refuse())
        }
        // A rule between rows may divide two fields.
        (Ok(without), Err(error)) => {
            match rules.any(|row| (without.first_line..without.last_line).contains(&row.line)) {
                true => Err(error),
                false => Ok(without),
            }
        }
        (Err(without), Err(with)) if without.line() >= with.line() => Err(without),
        (Err(_), with) => with,
    }
}

/// `1.0,,` above `2.0,,` is one flag in each row, or three packed cells.
fn flags_or_packed_cells<'a>(table: &Table, rows: impl RowList<'a>) -> Result<()> {
    let mut written = rows.filter(|row| row.is_written()).peekable();
    if written.peek().is_none() || !written.all(is_lone_decimal) {
        return Ok(());
    }
    // Tabs that end different fields are no indent.
    if Margins::of(table).cols.len() > 1 {
        return Ok(());
    }
    Err(Ambiguity::new(table.first_line, "a field like '1.0'")
        .or_size("one flag", table.size(), table.first_line)
        .or_edit("three cells", "remove the separators")
        .refuse())
}

/// `3 3 2` above three rows of three is a row of flags, or the size and the number of mines.
fn flags_or_size_and_count<'a>(table: &Table, mut rows: impl RowList<'a>) -> Result<()> {
    let rest = [table.rows() - 1, table.cols()];
    let Some(first) = rows.find(|row| row.is_written()) else {
        return Ok(());
    };
    // Above empty rows, the line may also state the size that is offered for leaving those out.
    let states_inner_size = |Margins { rows, cols }| {
        rows.end < table.rows()
            && [cols.len(), table.cols()]
                .iter()
                .any(|&cols| is_size_and_count(first, [rows.len(), cols]))
    };
    let states_rest = first.line == table.first_line && is_size_and_count(first, rest);
    if !states_rest && !states_inner_size(Margins::of(table)) {
        return Ok(());
    }
    let ambiguity = Ambiguity::new(first.line, "this line");
    let ambiguity = ambiguity.or_size("a row", table.size(), table.first_line);
    Err(match table.could_end_in_spacer() {
        true => ambiguity.or_edit("ROWS COLS COUNT", "remove COUNT"),
        false => ambiguity.or_size("ROWS COLS COUNT", rest, table.first_line),
    }
    .refuse())
}

/// A first row or column such as 0, 1, 2 is flags, or numbering. Below a title like `,Week 4`, which
/// leaves the first column out, even a shorter count could be numbering.
fn cells_or_numbering(scan: &Scan, table: &Table) -> Result<()> {
    let Margins { rows, cols } = Margins::of(table);
    let top = table.row(rows.start)[cols.clone()].iter().copied();
    let left = table.column(cols.start).take(rows.end).skip(rows.start);
    // The corner between both kinds of numbers may hold anything.
    let has_both =
        could_be_numbering(top.clone().skip(1)) && could_be_numbering(left.clone().skip(1));
    let corner = usize::from(has_both || table.row(rows.start)[cols.start] == EMPTY_FIELD);
    let has_top = rows.start + 1 < table.rows() && could_be_numbering(top.skip(corner));
    let left = left.skip(corner.max(usize::from(has_top)));
    let lacks_heading = table.style.is_sheet && scan.header.titles.margin() > cols.start;
    let has_left = cols.start + 1 < table.cols() && could_be_numbering(left);
    let has_short_left =
        lacks_heading && cols.start == 0 && counts_up(table.column(0).map(digit), 1);

    let subject = match (has_top, has_left || has_short_left) {
        (true, true) => "the first row and column",
        (true, false) => "the first row",
        (false, true) => "the first column",
        (false, false) => return Ok(()),
    };
    let ambiguity = Ambiguity::new(table.first_line, subject);
    let ambiguity = ambiguity.or_size("flags", table.size(), table.first_line);
    // With an empty last row or column, the size without the numbers would fit in two ways.
    let has_empty_end = (has_top && table.could_end_in_spacer()) || cols.end < table.cols();
    // A size line cannot leave out a short count, nor a column that has a row without a number.
    let can_be_left_out = has_top || (has_left && corner == 0);
    if has_empty_end || !can_be_left_out {
        return Err(ambiguity
            .or_edit("numbering", "remove the numbers")
            .refuse());
    }
    let height = if has_top {
        table.rows() - rows.start - 1
    } else {
        rows.len()
    };
    let width = table.cols() - cols.start - usize::from(has_left);
    Err(ambiguity
        .or_size("numbering", [height, width], table.first_line)
        .refuse())
}

/// In `,,` above `3,,4`, the empty row is padding or empty cells. So is any other empty edge.
fn cells_or_padding(table: &Table) -> Result<()> {
    let margins = Margins::of(table);
    let Some((line, edge)) = margins.first_edge(table) else {
        return Ok(());
    };
    let (top, [rows, cols]) = (table.first_line, table.size());
    let [inner_rows, inner_cols] = [margins.rows.len(), margins.cols.len()];
    let mut ambiguity = Ambiguity::new(line, edge)
        .or_size("padding", [inner_rows, inner_cols], top)
        .or_size("empty cells", [rows, cols], top);
    if inner_rows < rows && inner_cols < cols {
        ambiguity = ambiguity
            .or_size("padding in rows only", [inner_rows, cols], top)
            .or_size("padding in columns only", [rows, inner_cols], top);
    }
    Err(ambiguity.refuse())
}
