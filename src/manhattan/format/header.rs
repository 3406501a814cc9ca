//! A first line of two numbers, and its readings: as a size, or as a row of a narrow city.

use super::faults::{self, counted};
use super::preamble::Line;
use super::{Reader, Result, Shape};
use crate::manhattan::city::{Form, Size};
use crate::text::{self, Error, Place, numbers};

pub struct Header {
    pub place: Place,
    pub numbers: [i32; 2],
    pub is_paired: bool,
}

impl Header {
    pub fn read(reader: &mut Reader, line: &Line) -> Result<Self> {
        let mut header = Self {
            place: line.place,
            numbers: [i32::MAX; 2],
            is_paired: line.is_paired(),
        };
        // A number that is too large for a weight can only be a size, and one past the limit.
        if numbers::sizes(&line.text)
            .is_some_and(|sides| sides.iter().any(|&side| side > i32::MAX as u64))
        {
            header.size(Form::Crossings)?;
        }
        let table = reader.hold(2, 1)?;
        if table.rows == 0 {
            faults::refuse_misfit(&table, 2)?;
            return Err(reader.unexpected("a size line 'ROWS COLS'").into());
        }
        reader
            .backlog
            .drain(|numbers| header.numbers = numbers.try_into().unwrap_or(header.numbers));
        Ok(header)
    }

    pub fn is_positive(&self) -> bool {
        self.numbers.iter().all(|&number| number > 0)
    }

    /// Whether it is written as a pair and is no size, like `0,0`.
    pub fn is_lone_pair(&self) -> bool {
        self.is_paired && !self.is_positive()
    }

    pub fn size(&self, form: Form) -> text::Result<Size> {
        let fewer = form.uncounted() as i64;
        let sides = self
            .numbers
            .map(|side| usize::try_from(i64::from(side) + fewer));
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
            .map_err(|limit| Error::at(self.place, limit))
    }

    /// Reads it as a size, with `held_rows` rows under it so far.
    pub fn as_size(&self, form: Form, held_rows: usize) -> Result<Shape> {
        let size = self.size(form)?;
        let rows = size.rows - form.uncounted();
        if held_rows > rows {
            let expected = format!("{} under this size line", counted(rows, "row"));
            return Err(Error::expected(self.place, expected, held_rows).into());
        }
        Ok(match form {
            Form::Rosalind => Shape::Rosalind(size),
            _ => Shape::Crossings {
                cols: size.cols,
                rows: Some(rows),
            },
        })
    }

    pub fn as_one_column(&self, reader: &mut Reader) -> Shape {
        reader.backlog.push_front(&self.numbers);
        Shape::Crossings {
            cols: 1,
            rows: None,
        }
    }

    pub fn as_two_columns(&self, reader: &mut Reader, held_east: usize) -> Shape {
        reader.backlog.push_front(&self.numbers);
        Shape::Matrices { cols: 2, held_east }
    }
}
