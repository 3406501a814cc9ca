//! A field in any ordinary form: titles, perhaps a size, and the rows.
//!
//! The lines are held, and their readings are tried in turn: with the numbers at the top as the size
//! or as cells, and with a rule below the title as its underline or as a row.

use super::sheet::{Sheet, past_the_limit};
use super::signs::{alphabet, sign};
use super::size::{MOST_CELLS, Size};
use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::text::fields::{is_delimiter, is_separator};
use crate::text::table::{Alphabet, EMPTY_FIELD, Row, Shape, Style, Table, counts_up, doubts};
use crate::text::table::{is_plain_underline, underline_warning, warning};
use crate::text::{Error, Input, Line, Place, Result};

/// A field as it was read.
pub struct Field {
    pub grid: Grid<Sign>,
    pub warnings: Vec<String>,
}

pub fn read(input: Input) -> Result<Field> {
    let alphabet = &alphabet();
    let (sheet, end) = Sheet::read(input, alphabet)?;
    let reading = |skipped| {
        Reading {
            sheet: &sheet,
            alphabet,
            end,
            skipped,
        }
        .table()
    };
    let underline = sheet.rows().find(|row| Some(row.line) == sheet.underline);
    let found = match underline {
        None => reading(None),
        Some(rule) if is_plain_underline(rule, sheet.rows().filter(|row| row.line > rule.line)) => {
            reading(Some(rule.line)).or_else(|error| reading(None).map_err(|_| error))
        }
        Some(rule) => match (reading(None), reading(Some(rule.line))) {
            (Ok((table, mut warnings)), Ok(_)) if table.first_line == rule.line => {
                warnings.push(underline_warning(rule.line));
                Ok((table, warnings))
            }
            (as_row, as_underline) => as_row.or(as_underline),
        },
    };
    let (table, warnings) = found.map_err(|error| sheet.titles.name_list(error))?;
    drop(sheet);
    let grid = Grid::from_cells(table.cols, table.cells.into_iter().map(sign).collect());
    Ok(Field { grid, warnings })
}

struct Reading<'a> {
    sheet: &'a Sheet,
    alphabet: &'a Alphabet,
    end: Place,
    /// The line that is read as an underline.
    skipped: Option<u64>,
}

impl Reading<'_> {
    /// The table and its warnings. If nothing fits, the error is that of what fitted longest.
    fn table(&self) -> Result<(Table, Vec<String>)> {
        let stated = (self.sheet.size).and_then(|(size, last)| Some((size, size.cols?, last)));
        let Some((size, cols, last)) = stated else {
            return self.with_doubts(self.without_size()?, None);
        };
        // Alone on a line, two numbers are the size even if the rows do not fit.
        let is_one_line = self
            .rows(size.place.line)
            .all(|row| row.line > last || row.is_comment());
        let is_certain = is_one_line && !size.is_padded;
        let (line, stated) = (size.place.line, format!("the size {} by {cols}", size.rows));
        let cure = "if so, put a size line above it";
        let sized = Size::at(size.place, size.rows, cols)
            .and_then(|size| self.with_size(size, line, last, is_certain));
        match (sized, self.without_size()) {
            (Ok(sized), Ok(rows)) if sized.style.is_separated == rows.style.is_separated => Ok((
                sized,
                vec![warning(line, "this line", &stated, "flags", cure)],
            )),
            (Ok(sized), _) => Ok((sized, Vec::new())),
            (Err(_), Ok(rows)) if !is_certain => {
                let cure =
                    "if so, remove or add rows to fit it, and otherwise put a size line above it";
                let doubt = (is_one_line && rows.cols as u64 == cols)
                    .then(|| warning(line, "this line", "flags", &stated, cure));
                self.with_doubts(rows, doubt)
            }
            (Err(sized), Err(rows)) if !is_certain && rows.line() > sized.line() => Err(rows),
            (Err(sized), _) if size.rows.max(cols) <= 9 => Err(sized.with_advice(format!(
                "line {line} is read as {stated}; if it holds flags, put a size line above it"
            ))),
            (Err(sized), _) => Err(sized),
        }
    }

    fn rows(&self, after: u64) -> impl Iterator<Item = Row<'_>> + Clone {
        (self.sheet.rows()).filter(move |row| row.line > after && Some(row.line) != self.skipped)
    }

    /// Reads the rows below the `size`, which stands on the lines from `line` to `last`.
    fn with_size(&self, size: Size, line: u64, last: u64, is_certain: bool) -> Result<Table> {
        let style = Style::of(self.rows(last), self.alphabet, Some(size.cols), false);
        let shape = Shape {
            rows: Some(size.rows),
            cols: size.cols,
            line,
        };
        let table = Table::fit(self.rows(last), style, shape, self.end)?;
        // Empty rows past the size are padding, unless the first row is just as empty.
        let may_pad = is_certain && table.row(0).any(|sign| sign != EMPTY_FIELD);
        let is_padding = |row: Row| style.is_blank(row) || (may_pad && row.signs.is_empty());
        match self.rows(table.last_line).find(|&row| !is_padding(row)) {
            Some(row) => {
                let expected = format!("the end of the input after row {}", size.rows);
                Err(Error::expected(row.start(), expected, "another row"))
            }
            None => Ok(table),
        }
    }

    fn without_size(&self) -> Result<Table> {
        self.sheet.fault_as_rows.clone().map_or(Ok(()), Err)?;
        let style = Style::of(self.rows(0), self.alphabet, None, false);
        let mut rows = self.rows(0).filter(|&row| !style.is_blank(row));
        let Some(first) = rows.next() else {
            return Err(Error::expected(
                self.end,
                "a field such as '3.4..1'",
                "the end of the input",
            ));
        };
        let shape = Shape {
            rows: None,
            cols: style.width(first),
            line: first.line,
        };
        if let Some(row) = std::iter::once(first)
            .chain(rows)
            .nth(MOST_CELLS / shape.cols)
        {
            return Err(past_the_limit(row.start()));
        }
        Table::fit(self.rows(0), style, shape, self.end).map_err(|error| match first.signs.len() {
            3 if first.layout.is_separated && first.signs.iter().all(u8::is_ascii_digit) => error
                .with_advice(format!(
                    "if line {} is ROWS COLS MINES, remove MINES",
                    first.line
                )),
            _ => error,
        })
    }

    /// Adds the warnings about a `table` that has no size line.
    fn with_doubts(&self, table: Table, doubt: Option<String>) -> Result<(Table, Vec<String>)> {
        let title = self.sheet.titles.last.as_ref();
        if let Some(title) = title.filter(|_| table.style.has_fields) {
            refuse_lost_cells(title, &table)?;
        }
        let mut warnings = doubts(&table, title, self.alphabet, |_, _| true);
        warnings.extend(doubt);
        let numbers: Vec<_> = table
            .row(0)
            .take_while(|&sign| sign != EMPTY_FIELD)
            .take(4)
            .map(digit)
            .collect();
        if let [Some(rows), Some(cols), Some(_)] = numbers[..]
            && (rows as usize + 1, cols as usize) == (table.rows(), table.cols)
            && table.style.is_separated
        {
            let cure = "if so, remove its third number, and otherwise put a size line above it";
            warnings.push(warning(
                table.first_line,
                "this line",
                "flags",
                "ROWS COLS MINES",
                cure,
            ));
        }
        Ok((table, warnings))
    }
}

fn digit(sign: u8) -> Option<i32> {
    sign.is_ascii_digit().then(|| (sign - b'0').into())
}

/// Refuses the two doubts about a spreadsheet in which reading on is most likely wrong: row numbers
/// under an empty heading, and a title like `NaN,.,4`.
fn refuse_lost_cells(title: &Line, table: &Table) -> Result<()> {
    let fields = title
        .text
        .split(is_delimiter)
        .map(|field| field.trim_matches(is_separator));
    let headings: Vec<&str> = fields.collect();
    let written = || headings.iter().filter(|heading| !heading.is_empty());
    let cells = written().filter(|field| field.len() == 1 && !field.contains(char::is_alphabetic));
    let is_as_wide = headings
        .get(table.cols..)
        .is_some_and(|rest| rest.concat().is_empty());
    let cause = if headings[0].is_empty() && counts_up(table.column(0).map(digit), 1) {
        "the first column has no heading, and could hold row numbers or flags; remove the column or the headings"
    } else if is_as_wide && 2 * cells.count() > written().count() {
        "this line could be a title or a row with a word in it; correct the cell, or remove the title"
    } else {
        return Ok(());
    };
    Err(Error::at(title.start, cause))
}
