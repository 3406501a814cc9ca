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

use super::faults::{self, EXAMPLE, numbers};
use super::{Reader, Result};
use crate::manhattan::city::{Form, LONGEST_SIDE, Size};
use crate::text::numbers::Misfit;
use crate::text::{self, Error, Place, is_blank, is_separator, is_title};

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

/// A line of numbers, before it is read.
struct Line {
    place: Place,
    /// The numbers in its first 64 KiB.
    fields: usize,
    /// Whether it is written as `north,west north,west`.
    paired: bool,
    /// A title above it that holds mostly numbers, and as many fields as this line.
    twin_title: Option<Place>,
}

/// A first line of two numbers: a size, or a row of a narrow city.
struct Header {
    place: Place,
    numbers: [i32; 2],
    paired: bool,
}

pub fn recognise(reader: &mut Reader, form: Option<Form>) -> Result<Shape> {
    let first = next_line(reader)?;
    if first.fields != 2 || form == Some(Form::Matrices) {
        return without_size(reader, &first, form);
    }
    hold_row(reader, 2)?;
    let mut two = Vec::new();
    while reader.backlog.pop_into(&mut two) {}
    let header = Header {
        place: first.place,
        numbers: [two[0], two[1]],
        paired: first.paired,
    };
    let second = next_line(reader)?;
    match form {
        Some(Form::Crossings) if header.is_only_a_pair() => Ok(header.one_column(reader)),
        Some(form) => header.sized(form),
        None if reader.at_dash()? => header.sized(Form::Rosalind),
        None if second.fields > 2 => wide(reader, &header),
        None => narrow(reader, &header, &second),
    }
}

/// The first line is the first row.
fn without_size(reader: &mut Reader, first: &Line, form: Option<Form>) -> Result<Shape> {
    let form = form.unwrap_or(if first.paired {
        Form::Crossings
    } else {
        Form::Matrices
    });
    let width = hold_row(
        reader,
        if form == Form::Crossings {
            2 * LONGEST_SIDE
        } else {
            LONGEST_SIDE
        },
    )?;
    let expected = |what| Error::expected(first.place, what, numbers(width));
    let error = match (form, first.twin_title) {
        (Form::Crossings, Some(title)) => Error::at(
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
        (Form::Crossings, None) => expected("a size line or a row of north,west pairs"),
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
fn wide(reader: &mut Reader, header: &Header) -> Result<Shape> {
    let Size { cols, .. } = header.size(Form::Crossings)?;
    let table = reader.hold(2 * cols, 1)?;
    let (place, found) = match table.misfit {
        None if table.rows == 0 => return Err(reader.unexpected("a row of numbers").into()),
        None => return header.sized(Form::Crossings),
        Some((_, Misfit::Short(width))) if width == cols + 1 => {
            return header.sized(Form::Rosalind);
        }
        Some((place, Misfit::Short(width))) => (place, Some(width)),
        Some((place, _)) => (place, None),
    };
    let expected = format!(
        "{} in this row ({cols} north,west pairs), or {} in Rosalind's form",
        numbers(2 * cols),
        cols + 1
    );
    let error = Error::expected(
        place,
        expected,
        found.map_or("more".into(), |width| width.to_string()),
    );
    Err(if found == Some(cols) {
        faults::single_table(error)
    } else {
        error
    }
    .into())
}

/// The second line has at most two numbers, so the first may be a row as well as a size.
fn narrow(reader: &mut Reader, header: &Header, second: &Line) -> Result<Shape> {
    // Rows of one table are written alike.
    let is_size = second.paired && !header.paired;
    let most_rows = if is_size {
        header.size(Form::Crossings)?.rows
    } else {
        LONGEST_SIDE
    };
    let width = second.fields.max(1);
    let table = reader.hold(width, most_rows)?;
    let fits = |size: Size| size.rows == table.rows && 2 * size.cols == width;
    match table.misfit {
        Some((_, Misfit::Short(_))) if !is_size => Ok(header.two_columns(reader, 1)),
        Some((place, misfit)) => Err(faults::misfit(place, &misfit, width).into()),
        None if reader.at_dash()? => header.sized_like(Form::Rosalind, reader, width, table.rows),
        None if width == 1 && table.rows == 2 => Ok(header.two_columns(reader, 2)),
        None if header.size(Form::Crossings).is_ok_and(fits) => header.sized(Form::Crossings),
        None if header.is_only_a_pair() && (width == 2 || table.rows == 0) => {
            Ok(header.one_column(reader))
        }
        None => header.sized_like(Form::Crossings, reader, width, table.rows),
    }
}

impl Header {
    fn size(&self, form: Form) -> text::Result<Size> {
        // Rosalind counts streets, of which a side has one fewer than crossings.
        let extra = i64::from(form == Form::Rosalind);
        let sides = self
            .numbers
            .map(|side| usize::try_from(i64::from(side) + extra));
        let [Ok(rows @ 1..), Ok(cols @ 1..)] = sides else {
            let [rows, cols] = self.numbers;
            let expected = format!("a size of at least {0} by {0}", 1 - extra);
            return Err(Error::expected(
                self.place,
                expected,
                format!("{rows} by {cols}"),
            ));
        };
        form.admits(Size { rows, cols })
            .map_err(|limit| Error::at(self.place, limit))
    }

    fn sized(&self, form: Form) -> Result<Shape> {
        let size = self.size(form)?;
        Ok(match form {
            Form::Rosalind => Shape::Rosalind(size),
            _ => Shape::Crossings {
                cols: size.cols,
                rows: Some(size.rows),
            },
        })
    }

    /// Like [`Self::sized`], if the `rows` rows of `width` numbers that were read agree.
    fn sized_like(
        &self,
        form: Form,
        reader: &mut Reader,
        width: usize,
        rows: usize,
    ) -> Result<Shape> {
        let size = self.size(form)?;
        let (wanted_rows, wanted_width) = match form {
            Form::Rosalind => (size.rows - 1, size.cols),
            _ => (size.rows, 2 * size.cols),
        };
        if rows == 0 || (width == wanted_width && rows <= wanted_rows) {
            return self.sized(form);
        }
        let error = Error::at(
            self.place,
            format!(
                "this size asks for {wanted_rows} rows of {}, but {rows} of {width} follow, up to line {}",
                numbers(wanted_width),
                reader.place().line - 1,
            ),
        );
        Err(if form == Form::Crossings && width == 2 && size.cols > 1 {
            faults::single_table(error)
        } else {
            error
        }
        .into())
    }

    /// Whether this is written as a pair and cannot be a size, like `0,0`.
    fn is_only_a_pair(&self) -> bool {
        self.paired && self.numbers.iter().any(|&number| number <= 0)
    }

    fn one_column(&self, reader: &mut Reader) -> Shape {
        reader.backlog.push_front(&self.numbers);
        Shape::Crossings {
            cols: 1,
            rows: None,
        }
    }

    fn two_columns(&self, reader: &mut Reader, held_east: usize) -> Shape {
        reader.backlog.push_front(&self.numbers);
        Shape::Matrices { cols: 2, held_east }
    }
}

/// Skips titles, and looks at the line after them.
fn next_line(reader: &mut Reader) -> Result<Line> {
    let mut title = None;
    let line = loop {
        match reader.tables.preview()? {
            Some(line) if is_title(&line) => title = Some((reader.place(), line)),
            line => break line.unwrap_or_default(),
        }
        reader.tables.skip_line()?;
    };
    let fields = text::fields(&line).count();
    let is_twin = |title: &str| {
        let numbers = text::fields(title).filter(|field| field.parse::<i64>().is_ok());
        text::fields(title).count() == fields && 2 * numbers.count() > fields
    };
    Ok(Line {
        place: reader.place(),
        fields,
        paired: is_paired(&line),
        twin_title: title
            .filter(|(_, title)| is_twin(title))
            .map(|(place, _)| place),
    })
}

/// Whether a comma stands inside each pair of fields, and something else between the pairs.
fn is_paired(line: &str) -> bool {
    let data = line
        .split('#')
        .next()
        .unwrap_or_default()
        .trim_end_matches(is_separator);
    let mut gaps = data
        .split(|c| !is_separator(c))
        .filter(|gap| !gap.is_empty())
        .peekable();
    gaps.peek().is_some()
        && gaps
            .enumerate()
            .all(|(nth, gap)| (gap.trim_matches(is_blank) == ",") == (nth % 2 == 0))
}

/// Adds one row of up to `most` numbers to the backlog, and counts them.
fn hold_row(reader: &mut Reader, most: usize) -> Result<usize> {
    let table = reader.hold(most, 1)?;
    match table.misfit {
        None if table.rows == 0 => Err(reader
            .unexpected("a size line 'ROWS COLS' or a row of weights")
            .with_advice(EXAMPLE)
            .into()),
        None => Ok(most),
        Some((_, Misfit::Short(width))) => Ok(width),
        Some((place, _)) => Err(Error::at(
            place,
            format!("the row is longer than the limit of {LONGEST_SIDE} crossings per side"),
        )
        .into()),
    }
}
