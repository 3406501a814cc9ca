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
use super::faults::{self, numbers};
use super::{City, Reader, Result, Visitor};
use crate::manhattan::city::{Form, Pair, Size};
use crate::text::numbers::Misfit;
use crate::text::{self, Error};

pub fn read_rosalind(mut reader: Reader, size: Size, visit: Visitor) -> Result<City> {
    let wanted = size.rows - 1;
    let missing = wanted - reader.backlog.len() / size.cols;
    let table = reader.hold(size.cols, missing)?;
    reader.require(
        &table,
        size.cols,
        missing,
        &format!("the {wanted} rows of southward streets"),
    )?;
    if !reader.at_dash()? {
        return Err(reader
            .unexpected("a line '-' between the two tables")
            .into());
    }
    reader.tables.skip_line()?;
    read_eastward(&mut reader, size, Backlog::default(), visit)?;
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
    mut reader: Reader,
    cols: usize,
    held_east: usize,
    visit: Visitor,
) -> Result<City> {
    let held_east = match held_east {
        0 => hold_southward(&mut reader, cols)?,
        held => held,
    };
    let east = reader.backlog.split_off_last(held_east);
    let rows = reader.backlog.len() / cols + 1;
    let size = Form::Matrices
        .admits(Size { rows, cols })
        .map_err(|limit| Error::at(reader.place(), limit))?;
    read_eastward(&mut reader, size, east, visit)?;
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
            Form::Matrices
                .admits(size)
                .map_err(|limit| Error::at(reader.place(), limit))?;
            let error = reader.unexpected(&format!(
                "a second table, with rows of {}",
                numbers(cols - 1)
            ));
            if reader.at_end()? {
                faults::single_table(error)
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
        let table = reader.hold(width, 1)?;
        reader.require(&table, width, 1, "the 1 row of eastward streets")?;
        held = std::mem::take(&mut reader.backlog);
    }
    let missing = size.rows - held.len() / width;
    let mut zipper = Zipper::new(size.cols, southward);
    let mut take = |eastward: &[i32]| visit(size.cols, zipper.zip(eastward));
    held.drain(&mut take);
    let table = reader.stream(width, missing, take)?;
    reader.require(
        &table,
        width,
        missing,
        &format!("the {} rows of eastward streets", size.rows),
    )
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

fn finish(mut reader: Reader, size: Size) -> Result<City> {
    if reader.at_end()? {
        return Ok(City {
            size,
            warning: None,
        });
    }
    let error = reader.unexpected("the end of the input after the table of eastward streets");
    let is_table = reader.at_dash()?
        || reader
            .tables
            .preview()?
            .is_some_and(|line| !text::is_title(&line));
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

/// Pairs each eastward street with the southward street that ends at the same crossing.
struct Zipper {
    cols: usize,
    /// The column of the next crossing.
    col: usize,
    /// The crossings still to come in the top row, which have no street to the north.
    top_row: usize,
    southward: Backlog,
    /// The north weights of the next crossings.
    norths: Vec<i32>,
    pairs: Vec<Pair>,
}

impl Zipper {
    fn new(cols: usize, southward: Backlog) -> Self {
        Self {
            cols,
            col: 0,
            top_row: cols,
            southward,
            norths: Vec::new(),
            pairs: Vec::new(),
        }
    }

    /// The crossings up to the one at which the last of `eastward` ends.
    fn zip(&mut self, mut eastward: &[i32]) -> &[Pair] {
        // Each row has one crossing more than it has streets.
        self.unpack(2 * eastward.len());
        self.pairs.clear();
        while !eastward.is_empty() {
            if self.col == 0 {
                self.pairs.push([self.norths[self.pairs.len()], 0]);
                self.col = 1;
            }
            let run;
            (run, eastward) = eastward.split_at(eastward.len().min(self.cols - self.col));
            let norths = &self.norths[self.pairs.len()..];
            self.pairs
                .extend(norths.iter().zip(run).map(|(&north, &west)| [north, west]));
            self.col += run.len();
            if self.col == self.cols {
                self.col = 0;
            }
        }
        self.norths.drain(..self.pairs.len());
        &self.pairs
    }

    /// Makes `count` north weights ready, or all that are left.
    fn unpack(&mut self, count: usize) {
        let zeros = self.top_row.min(count.saturating_sub(self.norths.len()));
        self.norths.resize(self.norths.len() + zeros, 0);
        self.top_row -= zeros;
        while self.norths.len() < count && self.southward.pop_into(&mut self.norths) {}
    }
}
