//! The form of a city of one or two columns.
//!
//! Its rows have one or two numbers, so its first line could be a size or a row. The rows are held
//! until something else follows them:
//!
//! ```text
//! crossings     Rosalind     matrices
//! 2 1           1 1          1 1
//! 0,0           2 9          2 9
//! 5,0           -            1
//!               1            4
//!               4            5
//! ```

use super::next::Next;
use super::wide::stated;
use super::written::Written;
use crate::manhattan::city::Form;
use crate::manhattan::format::faults;
use crate::manhattan::format::row::{Entry, Numbers, Store};
use crate::manhattan::format::tables::{Shape, admit};
use crate::text::header::SizeLine;
use crate::text::{Error, Place, Result, counted};

/// A size line that could be a row.
#[derive(Clone, Copy)]
pub struct TwoNumbers {
    pub numbers: [i32; 2],
    written: Written,
}

impl TwoNumbers {
    /// `None` if a number is too large for a weight.
    pub fn of(size: SizeLine, written: Written) -> Option<Self> {
        let numbers = [size.rows.try_into().ok()?, size.cols.try_into().ok()?];
        Some(Self { numbers, written })
    }
}

/// The rows below the first line. All have one number, or all have two.
#[derive(Default)]
pub struct HeldRows {
    width: Option<usize>,
    first_line: u64,
    numbers: Store,
}

impl HeldRows {
    pub fn width(&self) -> Option<usize> {
        self.width
    }

    fn count(&self) -> usize {
        self.width.map_or(0, |width| self.numbers.len() / width)
    }

    /// Whether `row` is narrow, and as wide as the rows before it.
    pub fn takes(&self, row: &Entry) -> bool {
        let width = row.numbers.len();
        width <= 2 && self.width.is_none_or(|held| held == width)
    }

    pub fn push(&mut self, row: &Entry) -> Result<()> {
        if self.width.is_none() {
            (self.width, self.first_line) = (Some(row.numbers.len()), row.end.line);
        }
        self.numbers.extend(row.numbers);
        admit(Form::Crossings, self.count(), 1, row.start())
    }

    pub fn rows(&self) -> impl Iterator<Item = Numbers<'_>> {
        let (numbers, width) = (self.numbers.numbers(), self.width.unwrap_or(0));
        (0..self.count()).map(move |row| numbers.row(row, width))
    }
}

/// What the rules below look at.
pub struct NarrowCity<'a> {
    pub size: SizeLine,
    pub size_as_row: Option<TwoNumbers>,
    pub held: &'a HeldRows,
    /// Whether a title stands above the first line.
    pub is_headed: bool,
}

impl NarrowCity<'_> {
    /// The shape in the `form` that `--format` asks for. `0,0` is no size, so it is a crossing.
    pub fn in_form(&self, form: Form) -> Result<Shape> {
        match form {
            Form::Crossings if self.is_no_size() => Ok(Shape::open(Form::Crossings, 1)),
            _ => self.with_size(form),
        }
    }

    /// `10000001 1` above `0,0` is plainly a size above pairs. If it is past the limit, there is no need
    /// to hold the rows first. The row below the size is `written` in that way.
    pub fn refuse_early(&self, written: Written) -> Result<()> {
        let is_first_row = self.held.width.is_none();
        if is_first_row && self.size.cols == 1 && written == Written::Paired && !self.is_pair() {
            self.with_size(Form::Crossings)?;
        }
        Ok(())
    }

    /// The shape of the held rows, now that `next` has ended them.
    pub fn before(&self, next: Next) -> Result<Shape> {
        if self.is_rosalind(next) {
            self.with_size(Form::Rosalind)
        } else if self.is_matrices(next) {
            Ok(Shape::open(Form::Matrices, 2))
        } else {
            self.as_crossings(next)
        }
    }

    /// `1 1` above `2 9` and `-`: a rule or a heading ends a table that has one column more than the
    /// size says.
    fn is_rosalind(&self, next: Next) -> bool {
        let could_be_row = self.size_as_row.is_some();
        match (self.held.width, next) {
            (_, Next::Row(_) | Next::End) => false,
            (Some(1), _) => self.size.cols == 0,
            // With `Down` above the first line and `Right` here, that line is in the first table.
            (Some(_), Next::Heading) if self.is_headed && could_be_row => false,
            // `0 2` above `-` has no southward streets.
            (None, Next::Rule) if self.size.rows == 0 || !could_be_row => true,
            _ => self.size.cols == 1,
        }
    }

    /// `2 9` above `1` and `4`: the first line is the top of two columns, and one column follows.
    fn is_matrices(&self, next: Next) -> bool {
        let has_singles = self.held.width == Some(1);
        self.size_as_row.is_some()
            && match next {
                Next::Row(row) => row.numbers.len() == 1,
                Next::Rule | Next::Heading => !has_singles,
                Next::End => has_singles && self.held.count() == 2,
            }
    }

    /// `2 1` or `0,0` above pairs, and then the end: one column of crossings, with or without a size.
    fn as_crossings(&self, next: Next) -> Result<Shape> {
        let starts_with_crossing = self.is_no_size() && self.is_pair();
        let is_one_column =
            self.held.width != Some(1) && (starts_with_crossing || self.size.cols == 1);
        match (next, self.held.width) {
            (Next::End, _) if is_one_column && starts_with_crossing => {
                Ok(Shape::open(Form::Crossings, 1))
            }
            (Next::End, _) if is_one_column => self.with_size(Form::Crossings),
            (Next::Row(row), _) if is_one_column => Err(faults::misfit(row, 2)),
            (_, None) => self.with_size(Form::Crossings),
            (_, Some(width)) => {
                let cols = self.with_size(Form::Crossings)?.cols;
                Err(self.too_narrow(cols, width, next))
            }
        }
    }

    /// The error for `2 3` above rows of one or two numbers, which fit no form.
    fn too_narrow(&self, cols: usize, width: usize, next: Next) -> Error {
        let is_one_table = width == 2 && matches!(next, Next::End);
        let line = self.size.place.line;
        faults::first_row(Place::line(self.held.first_line), cols, width)
            .with_any_advice(is_one_table.then(faults::single_table))
            .with_advice(format!(
                "if line {line} is a row and no size, say --format matrices"
            ))
    }

    /// The shape that the first line states. The held rows must not be too many for it.
    fn with_size(&self, form: Form) -> Result<Shape> {
        let shape = stated(self.size, form)?;
        let most = self.size.rows as usize;
        if self.held.count() > most && shape.cols <= 2 {
            let expected = format!("{} under this size line", counted(most, "row"));
            return Err(Error::expected(
                self.size.place,
                expected,
                self.held.count(),
            ));
        }
        Ok(shape)
    }

    /// Whether the first line is like `0,0` or `-1,-1`: a possible row, but no possible size.
    fn is_no_size(&self) -> bool {
        self.size_as_row.is_some() && self.size.rows.min(self.size.cols) < 1
    }

    /// Whether the first line is written like a crossing.
    fn is_pair(&self) -> bool {
        self.size_as_row
            .is_some_and(|row| row.written == Written::Paired)
    }
}
