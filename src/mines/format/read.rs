//! A field in any ordinary form: titles, perhaps a size, and the rows.

use super::sheet::Sheet;
use super::signs::{Flags, sign};
use super::size::{MOST_CELLS, Size};
use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::text::fields::{self, is_delimiter, is_separator, words};
use crate::text::table::{EMPTY_FIELD, counts_up, digit};
use crate::text::table::{End, Layout, Row, Shape, SizeLine, Style, Table, Top};
use crate::text::{Error, Input, Line, Lines, Place, Result};

/// The signs of the lines at the top that are held as rows too.
const LONGEST_TOP: usize = 1 << 16;

/// A field as it was read.
pub struct Field {
    pub grid: Grid<Sign>,
    pub warnings: Vec<String>,
}

pub fn read(input: Input) -> Result<Field> {
    let mut top = Top::default();
    let table = table(Lines::new(input), &mut top).map_err(|error| top.titles.name_list(error))?;
    Ok(Field {
        grid: Grid::from_cells(table.cols, table.cells.into_iter().map(sign).collect()),
        warnings: table.warnings,
    })
}

fn table(mut lines: Lines, top: &mut Top) -> Result<Table> {
    let (mut sheet, mut signs) = (Sheet::default(), Vec::new());
    let (mut is_at_top, mut counts) = (true, None);
    while let Some(line) = lines.next(MOST_CELLS)? {
        let layout = Layout::read(&line, Flags, &mut signs);
        if is_at_top {
            let size = SizeLine::of(&line, fields::Field::delimiters);
            is_at_top =
                top.take(&line, size, layout.is_ok()) || (layout.is_ok() && signs.is_empty());
            counts = Counts::of(&line).filter(|_| top.start.size.is_none());
        }
        match layout {
            Ok(Some(_)) if sheet.load() + signs.len() > MOST_CELLS + LONGEST_TOP => {
                return Err(past_the_limit(line.start));
            }
            Ok(Some(layout)) => sheet.push(line.start.line, &signs, layout),
            Err(error) if !is_at_top => {
                let counts = counts.filter(|counts| counts.line == line.start.line);
                return Err(error.with_any_advice(counts.map(Counts::advice)));
            }
            Ok(None) | Err(_) => {}
        }
    }
    let end = |expected: &str| lines.ended(expected).with_any_advice(top.advice());
    let title = top.titles.last.as_ref();
    top.read(|start| match start.size {
        Some(size) => with_size(sheet.rows(start.below), size, &end),
        None => without_size(sheet.rows(start.below), title, counts, &end),
    })
}

/// A first row that could be `ROWS COLS MINES`, as Minesweeper's files start.
#[derive(Clone, Copy)]
struct Counts {
    line: u64,
    size: [usize; 2],
}

impl Counts {
    fn of(line: &Line) -> Option<Self> {
        let numbers: Vec<_> = words(&line.text).take(4).map(str::parse).collect();
        let [Ok(rows @ 1..), Ok(cols @ 1..), Ok(_)] = numbers[..] else {
            return None;
        };
        let (line, size) = (line.start.line, [rows, cols]);
        Some(Self { line, size })
    }

    fn advice(self) -> String {
        format!("if line {} is ROWS COLS MINES, remove MINES", self.line)
    }
}

fn with_size<'a>(
    mut rows: impl Iterator<Item = Row<'a>> + Clone,
    line: SizeLine,
    end: End,
) -> Result<Table> {
    let place = line.place;
    if line.is_lone {
        return Err(Error::expected(place, "ROWS COLS", "one number"));
    }
    let size = Size::at(place, line.rows, line.cols)?;
    let style = Style::of::<Flags>(rows.clone(), Some(size.cols), false);
    let shape = Shape {
        rows: Some(size.rows),
        cols: size.cols,
        place,
    };
    let table = Table::fit(rows.clone(), style, shape, end)?;
    // Empty rows past the size are padding, unless the first row is just as empty.
    let may_pad = line.is_certain && table.is_written(0);
    let is_padding = |row: Row| style.is_blank(row) || (may_pad && row.signs.is_empty());
    match rows.find(|&row| row.line > table.last_line && !is_padding(row)) {
        Some(row) => {
            let expected = format!("the end of the input after row {}", size.rows);
            Err(Error::expected(row.start(), expected, "another row"))
        }
        None => Ok(table),
    }
}

fn without_size<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    title: Option<&Line>,
    counts: Option<Counts>,
    end: End,
) -> Result<Table> {
    let style = Style::of::<Flags>(rows.clone(), None, false);
    let shape = Shape::of(rows.clone(), style, end)?;
    let mut own = rows.clone().filter(|&row| !style.is_blank(row));
    if let Some(row) = own.nth(MOST_CELLS / shape.cols) {
        return Err(past_the_limit(row.start()));
    }
    let line = shape.place.line;
    let counts = counts.filter(|counts| counts.line == line);
    let mut table = Table::fit(rows.clone(), style, shape, end)
        .map_err(|error| error.with_any_advice(counts.map(Counts::advice)))?;
    if let Some(title) = title.filter(|_| style.has_fields) {
        refuse_lost_cells(title, &table)?;
    }
    table.doubt(rows, title, Flags, |_, _| true)?;
    if counts.is_some_and(|counts| counts.size == [table.rows() - 1, table.cols])
        && table.row(0).take(3).all(|sign| sign != EMPTY_FIELD)
    {
        let doubt = "this line is read as a row, but could be ROWS COLS MINES";
        let cure = "if so, remove its third number, and otherwise put a size line above it";
        table.warn(line, doubt, cure);
    }
    Ok(table)
}

/// Refuses the two doubts about a spreadsheet in which reading on is most likely wrong: row numbers
/// under an empty heading, and a title like `NaN,.,4`.
fn refuse_lost_cells(title: &Line, table: &Table) -> Result<()> {
    let fields = title.text.split(is_delimiter);
    let headings: Vec<&str> = fields
        .map(|field| field.trim_matches(is_separator))
        .collect();
    let written = || headings.iter().filter(|heading| !heading.is_empty());
    let cells = written().filter(|field| field.len() == 1 && !field.contains(char::is_alphabetic));
    let is_as_wide = (headings.get(table.cols..)).is_some_and(|rest| rest.concat().is_empty());
    let cause = if headings[0].is_empty() && counts_up(table.column(0).map(digit), 1) {
        "the first column has no heading, and could hold row numbers or flags; remove the column or the headings"
    } else if is_as_wide && 2 * cells.count() > written().count() {
        "this line could be a title or a row with a word in it; correct the cell, or remove the title"
    } else {
        return Ok(());
    };
    Err(Error::at(title.start, cause))
}

fn past_the_limit(place: Place) -> Error {
    let cause = format!("the field is past the limit of {MOST_CELLS} cells");
    Error::at(place, cause)
}
