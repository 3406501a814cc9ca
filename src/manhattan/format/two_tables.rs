//! The forms with a table of southward streets and then one of eastward streets.
//!
//! ```text
//! 2 9 5     southward: a row fewer than the city
//! -                                                      0,0 0,1 0,2
//! 1 2       eastward: a column fewer than the city  ->   2,0 9,4 5,3
//! 4 3
//! ```
//!
//! The first table waits in the backlog, and the second is zipped with it as it arrives.

use super::backlog::Backlog;
use super::faults::{self, counted};
use super::zipper::Zipper;
use super::{City, Reader, Result, Visitor};
use crate::manhattan::city::{Form, Size};
use crate::text;
use crate::text::numbers::Misfit;

pub fn read_rosalind(reader: &mut Reader, size: Size, visit: Visitor) -> Result<City> {
    reader.numbers_expected = Some(2 * size.rows * size.cols);
    let (rows, held_rows) = (size.rows - 1, reader.backlog.len() / size.cols);
    let mut table = reader.hold(size.cols, rows - held_rows)?;
    table.rows += held_rows;
    reader.require(&table, size.cols, rows, "the table of southward streets")?;
    if !reader.at_dash()? {
        return Err(reader
            .unexpected("a line '-' between the two tables")
            .into());
    }
    reader.tables.skip_line()?;
    read_eastward(reader, size, Backlog::default(), visit)?;
    match reader.tables.preview()? {
        Some(line) if is_output_heading(&line) => Ok(City {
            size,
            warning: None,
        }),
        _ => finish(reader, size),
    }
}

/// The last `held_east` numbers of the backlog already belong to the second table.
pub fn read_matrices(
    reader: &mut Reader,
    cols: usize,
    held_east: usize,
    visit: Visitor,
) -> Result<City> {
    let held_east = match held_east {
        0 => hold_southward(reader, cols)?,
        held => held,
    };
    let east = reader.backlog.split_off_last(held_east);
    let rows = reader.backlog.len() / cols + 1;
    let size = reader.admit(Form::Matrices, Size { rows, cols })?;
    read_eastward(reader, size, east, visit)?;
    finish(reader, size)
}

/// Holds the first of the matrices, and the narrower row that ends it. Returns that row's width.
fn hold_southward(reader: &mut Reader, cols: usize) -> Result<usize> {
    let table = reader.hold(cols, Form::Matrices.most_rows(cols))?;
    let error = match table.misfit {
        Some((_, Misfit::Short(width))) if width == cols - 1 => return Ok(width),
        Some((place, misfit)) => faults::misfit(place, &misfit, cols).with_advice(format!(
            "the table of eastward streets would have {}",
            cols - 1
        )),
        None => {
            let size = Size {
                rows: table.rows + 1,
                cols,
            };
            reader.admit(Form::Matrices, size)?;
            let error = reader.unexpected(&format!(
                "a second table, with rows of {}",
                counted(cols - 1, "number")
            ));
            if reader.at_end()? {
                faults::single_table(error)
                    .with_advice("if these are rows of crossings, put a size line above them")
            } else if reader.at_dash()? {
                error
                    .with_advice("with a '-' between the tables, a size line 'n m' must come first")
            } else {
                error
            }
        }
    };
    Err(error.into())
}

/// Reads the second table, of which `held` is the start, and visits the whole city.
fn read_eastward(reader: &mut Reader, size: Size, mut held: Backlog, visit: Visitor) -> Result<()> {
    let southward = std::mem::take(&mut reader.backlog);
    if size.cols == 1 {
        visit_avenue(southward, visit);
        return Ok(());
    }
    let width = size.cols - 1;
    if size.rows == 1 {
        // The visitor allocates for a whole row, which a size line alone must not cause.
        faults::refuse_misfit(&reader.hold(width, 1)?, width)?;
        held = std::mem::take(&mut reader.backlog);
    }
    let held_rows = held.len() / width;
    let mut zipper = Zipper::new(size.cols, southward);
    let mut take = |eastward: &[i32]| visit(size.cols, zipper.zip(eastward));
    held.drain(&mut take);
    let mut table = reader.stream(width, size.rows - held_rows, take)?;
    table.rows += held_rows;
    reader.require(&table, width, size.rows, "the table of eastward streets")
}

/// A city of one column has no eastward streets.
fn visit_avenue(mut southward: Backlog, visit: Visitor) {
    visit(1, &[[0, 0]]);
    southward.drain(|piece| {
        visit(
            1,
            &piece.iter().map(|&north| [north, 0]).collect::<Vec<_>>(),
        )
    })
}

fn finish(reader: &mut Reader, size: Size) -> Result<City> {
    if reader.at_end()? {
        return Ok(City {
            size,
            warning: None,
        });
    }
    let error = reader.unexpected("the end of the input after the table of eastward streets");
    let line = reader.tables.preview()?.unwrap_or_default();
    let is_table = line.starts_with(|c: char| c == '-' || c.is_ascii_digit());
    Err(if is_table {
        faults::diagonals(error)
    } else {
        error
    }
    .into())
}

/// `Output`, `Output:` or `Sample Output`, under which Rosalind's files give the answer.
fn is_output_heading(line: &str) -> bool {
    let is_output = |word: &str| word.trim_end_matches(':').eq_ignore_ascii_case("output");
    line.starts_with(char::is_alphabetic) && text::fields(line).any(is_output)
}
