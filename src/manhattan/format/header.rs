//! Two numbers at the top, and their readings: as a size, or as a row of a narrow city.

use super::faults;
use super::row::Entry;
use crate::manhattan::city::{Form, Size};
use crate::text::fields::{is_blank, split, split_comment};
use crate::text::{Error, Place, Result, counted};

/// What is known of a city before its rows are read.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub form: Form,
    /// Counted in crossings. Only a size line tells the rows.
    pub rows: Option<usize>,
    pub cols: usize,
    /// Whether it is written like a sheet, whose rows and columns may be numbered.
    pub may_be_numbered: bool,
}

impl Shape {
    pub fn without_size(form: Form, cols: usize) -> Self {
        Self {
            form,
            rows: None,
            cols,
            may_be_numbered: false,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Header {
    pub place: Place,
    pub numbers: [i32; 2],
    /// Whether it is one line of two plain numbers, is written as a pair, and has a title above it.
    pub may_be_row: bool,
    pub is_paired: bool,
    pub is_titled: bool,
}

impl Header {
    /// One that can only be a size.
    pub fn size(place: Place, numbers: [i32; 2]) -> Self {
        Self {
            place,
            numbers,
            may_be_row: false,
            is_paired: false,
            is_titled: false,
        }
    }

    fn is_positive(self) -> bool {
        self.numbers.iter().all(|&number| number > 0)
    }

    /// Whether it is written as a pair and is no size, like `0,0`.
    pub fn is_lone_pair(self) -> bool {
        self.is_paired && !self.is_positive()
    }

    /// The shape in a `form` that was asked for.
    pub fn shape_in(self, form: Form) -> Result<Shape> {
        match form {
            Form::Crossings if self.may_be_row && !self.is_positive() => Ok(self.as_row(form)),
            _ => self.as_size(form, 0),
        }
    }

    /// Reads it as one crossing, or as the top of a table of two columns.
    pub fn as_row(self, form: Form) -> Shape {
        Shape::without_size(form, if form == Form::Crossings { 1 } else { 2 })
    }

    /// Reads it as a size, with `held_rows` rows under it so far.
    pub fn as_size(self, form: Form, held_rows: usize) -> Result<Shape> {
        let fewer = form.uncounted();
        let sides = self
            .numbers
            .map(|side| usize::try_from(i64::from(side) + fewer as i64));
        let [Ok(rows @ 1..), Ok(cols @ 1..)] = sides else {
            let [rows, cols] = self.numbers;
            let expected = format!("a size of at least {0} by {0}", 1 - fewer);
            return Err(Error::expected(
                self.place,
                expected,
                format!("{rows} by {cols}"),
            ));
        };
        form.admits(Size { rows, cols })
            .map_err(|limit| Error::at(self.place, limit))?;
        if held_rows > rows - fewer {
            let expected = format!("{} under this size line", counted(rows - fewer, "row"));
            return Err(Error::expected(self.place, expected, held_rows));
        }
        Ok(Shape {
            rows: Some(rows),
            ..Shape::without_size(form, cols)
        })
    }

    /// Reads it as the size above a `row` of more than two numbers, whose length tells the form.
    pub fn above(self, row: &Entry, is_paired: bool) -> Result<Shape> {
        let crossings = self.as_size(Form::Crossings, 1)?;
        let (cols, width) = (crossings.cols, row.numbers.len());
        if width == 2 * cols {
            Ok(crossings)
        } else if width != cols + 1 {
            Err(faults::first_row(row.end, cols, width, width == cols))
        } else if is_paired && width % 2 == 0 {
            let expected = format!("{cols} north,west pairs in this row");
            Err(Error::expected(row.end, expected, width / 2)
                .with_advice("if this is Rosalind's form, say --format rosalind"))
        } else {
            self.as_size(Form::Rosalind, 1)
        }
    }

    /// The error for a table of `width` numbers at `place`, which suits it neither as a size nor as a row.
    pub fn fits_neither(self, (width, place): (usize, Place), is_alone: bool) -> Error {
        let advice = format!(
            "if line {} is a row and no size, say --format matrices",
            self.place.line
        );
        match self.as_size(Form::Crossings, 0) {
            Ok(Shape { cols, .. }) => {
                faults::first_row(place, cols, width, width == 2 && is_alone).with_advice(advice)
            }
            Err(error) => error,
        }
    }
}

/// Whether a line is written as `north,west north,west`: with a comma or a semicolon inside each pair,
/// and something else between the pairs.
pub fn is_paired(line: &str) -> bool {
    let fields = split(split_comment(line).0).filter(|field| !field.text.is_empty());
    let mut gaps = fields.skip(1).map(|field| field.gap.trim_matches(is_blank));
    let Some(inside @ ("," | ";")) = gaps.next() else {
        return false;
    };
    (gaps.enumerate()).all(|(nth, gap)| (gap == inside) == (nth % 2 == 1))
}
