//! Telling the three forms apart.
//!
//! | first line | what follows | form |
//! |---|---|---|
//! | several pairs, `0,0 0,1` | | crossings without a size |
//! | other than two numbers | | matrices |
//! | `R C` | a row of 2C numbers | crossings |
//! | `n m` | a row of m + 1 numbers, or `-` | Rosalind |
//!
//! That leaves cities of one or two columns, whose first line could be a size or a row. There the
//! first table is read to its end: a `-` after it means Rosalind, a narrower table means matrices,
//! and nothing means crossings.
//!
//! Whatever was read of the city itself stays in the reader's backlog.

use super::faults::{self, EXAMPLE, counted};
use super::header::Header;
use super::preamble::Line;
use super::{Reader, Result};
use crate::manhattan::city::{Form, LONGEST_SIDE, Size};
use crate::text::numbers::Misfit;
use crate::text::{Error, Place};

pub enum Shape {
    Crossings {
        cols: usize,
        rows: Option<usize>,
    },
    Rosalind(Size),
    /// The last `held_east` numbers of the backlog belong to the second table.
    Matrices {
        cols: usize,
        held_east: usize,
    },
}

pub fn recognise(reader: &mut Reader, form: Option<Form>) -> Result<Shape> {
    let first = Line::next(reader)?;
    if first.fields() != 2 || form == Some(Form::Matrices) {
        return without_size(reader, &first, form);
    }
    let header = Header::read(reader, &first)?;
    let second = Line::next(reader)?;
    match form {
        Some(Form::Crossings) if !header.is_positive() => Ok(header.as_one_column(reader)),
        Some(form) => header.as_size(form, 0),
        None if reader.at_dash()? => header.as_size(Form::Rosalind, 0),
        None if second.fields() > 2 => wide(reader, &header, &second),
        None if second.fields() > 0 => narrow(reader, &header, &second),
        None if header.is_lone_pair() => Ok(header.as_one_column(reader)),
        None => header.as_size(Form::Crossings, 0),
    }
}

/// The first line is the first row.
fn without_size(reader: &mut Reader, first: &Line, form: Option<Form>) -> Result<Shape> {
    let form = form.unwrap_or(if first.is_paired() {
        Form::Crossings
    } else {
        Form::Matrices
    });
    let most = LONGEST_SIDE * if form == Form::Crossings { 2 } else { 1 };
    let (width, end) = hold_row(reader, most)?;
    let expected = |what| Error::expected(first.place, what, counted(width, "number"));
    let error = match (
        form,
        reader.doubtful_title.take_if(|_| form == Form::Crossings),
    ) {
        _ if width > most => Error::at(
            end,
            format!("the row is longer than the limit of {LONGEST_SIDE} crossings per side"),
        ),
        // In the other forms, a row that is skipped leaves the city a row short.
        (_, Some(title)) => Error::at(
            title,
            "this line could be a title or a row with a typing mistake",
        )
        .with_advice("correct the row, or start the title with '#'"),
        (Form::Crossings, None) if width % 2 == 0 => {
            return Ok(Shape::Crossings {
                cols: width / 2,
                rows: None,
            });
        }
        (Form::Crossings, None) => expected("a size line 'ROWS COLS' or a row of north,west pairs"),
        (Form::Rosalind, _) => expected("a size line 'n m'"),
        (Form::Matrices, _) if width >= 2 => {
            return Ok(Shape::Matrices {
                cols: width,
                held_east: 0,
            });
        }
        (Form::Matrices, _) => expected("a size line 'ROWS COLS' or a row of weights"),
    };
    Err(error.into())
}

/// The second line is too long for the first to be a row, so its length tells the form.
fn wide(reader: &mut Reader, header: &Header, second: &Line) -> Result<Shape> {
    let Size { cols, .. } = header.size(Form::Crossings)?;
    match hold_row(reader, 2 * cols)? {
        (width, _) if width == 2 * cols => header.as_size(Form::Crossings, 1),
        (width, end) if width == cols + 1 && second.is_paired() && width % 2 == 0 => {
            let expected = format!("{cols} north,west pairs in this row");
            let error = Error::expected(end, expected, width / 2);
            Err(error
                .with_advice("if this is Rosalind's form, say --format rosalind")
                .into())
        }
        (width, _) if width == cols + 1 => header.as_size(Form::Rosalind, 1),
        (width, end) => Err(faults::first_row(end, cols, width, width == cols).into()),
    }
}

/// The second line has one or two numbers, so the first may be a row as well as a size.
fn narrow(reader: &mut Reader, header: &Header, second: &Line) -> Result<Shape> {
    let [_, side] = header.numbers;
    if side == 1 && second.is_paired() && !header.is_paired {
        // Plainly a size above pairs: if it is past the limit, there is no need to read on.
        header.size(Form::Crossings)?;
    }
    let width = second.fields();
    let table = reader.hold(width, LONGEST_SIDE + 1)?;
    let rows = table.rows;
    reader.admit(Form::Crossings, Size { rows, cols: 1 })?;
    let after = match table.misfit {
        Some((_, Misfit::Short(_))) => After::NarrowerRow,
        Some(_) => After::LongerRow,
        None if reader.at_dash()? => After::Dash,
        None => After::Other,
    };
    match (width, side, after) {
        (2, _, After::NarrowerRow) => Ok(header.as_two_columns(reader, 1)),
        (1, _, After::Other) if rows == 2 => Ok(header.as_two_columns(reader, 2)),
        (1, 0, After::Dash) | (2, 1, After::Dash) => header.as_size(Form::Rosalind, rows),
        _ if rows == 0 => Err(reader.unexpected("a row of numbers").into()),
        (2, _, _) if side == 1 || header.is_lone_pair() => {
            faults::refuse_misfit(&table, width)?;
            match header.is_lone_pair() {
                true => Ok(header.as_one_column(reader)),
                false => header.as_size(Form::Crossings, rows),
            }
        }
        _ => {
            let cols = header.size(Form::Crossings)?.cols;
            let error =
                faults::first_row(second.place, cols, width, width == 2 && reader.at_end()?);
            let line = header.place.line;
            let advice = format!("if line {line} is a row and no size, say --format matrices");
            Err(error.with_advice(advice).into())
        }
    }
}

/// What follows the first table of a narrow city.
enum After {
    NarrowerRow,
    LongerRow,
    Dash,
    Other,
}

/// Adds one row to the backlog. Gives its width, or more than `most`, and a place in it.
fn hold_row(reader: &mut Reader, most: usize) -> Result<(usize, Place)> {
    let start = reader.place();
    let table = reader.hold(most, 1)?;
    match table.misfit {
        None if table.rows == 0 => Err(reader
            .unexpected("a row of numbers")
            .with_advice(EXAMPLE)
            .into()),
        None => Ok((most, start)),
        Some((end, Misfit::Short(width))) => Ok((width, end)),
        Some((place, _)) => Ok((usize::MAX, place)),
    }
}
