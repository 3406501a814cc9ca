//! The rows of a city whose form is known.
//!
//! Rows of crossings go to the visitor as they are. In the other two forms the first table is held,
//! and each row of the second is zipped with it:
//!
//! ```text
//! 2 9 5     southward: a row fewer than the city
//! -                                                      0,0 0,1 0,2
//! 1 2       eastward: a column fewer than the city  ->   2,0 9,4 5,3
//! 4 3
//! ```

use super::faults::{self, DIAGONALS, swapped_pair};
use super::numbering::Numbering;
use super::row::{Entry, Numbers, Row, Store};
use crate::manhattan::city::{Form, Size};
use crate::text::{Error, Place, Result, counted};

/// Gets the rows of the city, from the top.
pub type Visitor<'a> = &'a mut dyn Visit;

pub trait Visit: Send {
    fn row(&mut self, row: Row);

    /// Takes many rows at once. A call for each would cost more than the work on a narrow row.
    fn rows(&mut self, pairs: &[[i32; 2]], cols: usize) {
        for row in pairs.chunks_exact(cols) {
            self.row(Row(Numbers::Any(row.as_flattened())));
        }
    }
}

impl<F: FnMut(Row) + Send> Visit for F {
    #[inline(always)]
    fn row(&mut self, row: Row) {
        self(row);
    }
}

/// What is known of a city before its rows are read.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub form: Form,
    /// Counted in crossings. Only a size line tells the rows.
    pub rows: Option<usize>,
    pub cols: usize,
}

impl Shape {
    /// The shape of a city without a size line, which has as many rows as the input.
    pub fn open(form: Form, cols: usize) -> Self {
        let rows = None;
        Self { form, rows, cols }
    }
}

/// Refuses, at `place`, a city that is past a limit.
pub fn admit(form: Form, rows: usize, cols: usize, place: Place) -> Result<()> {
    let size = form.admits(Size { rows, cols });
    size.map(drop).map_err(|limit| Error::at(place, limit))
}

/// What is known of a city once it has been read.
pub struct City {
    pub size: Size,
    /// Set if a street that does not exist has attractions.
    pub warning: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Table {
    Crossings,
    Southward,
    Eastward,
}

pub struct Tables {
    pub shape: Shape,
    /// The table that is being read, the rows that it has had, and how many it may have.
    table: Table,
    seen: usize,
    most: usize,
    southward: Store,
    zipped: Vec<i32>,
    /// Set if the matrices are written like a sheet.
    numbering: Option<Numbering>,
    swapped: Option<String>,
}

impl Tables {
    pub fn new(shape: Shape, numbering: Option<Numbering>) -> Self {
        let rows = shape.rows.unwrap_or(shape.form.most_rows(shape.cols));
        let (table, most) = match shape.form {
            Form::Crossings => (Table::Crossings, rows),
            Form::Rosalind | Form::Matrices => (Table::Southward, rows - 1),
        };
        Self {
            shape,
            table,
            seen: 0,
            most,
            southward: Store::default(),
            zipped: Vec::new(),
            numbering,
            swapped: None,
        }
    }

    pub fn width(&self) -> usize {
        match self.table {
            Table::Crossings => 2 * self.shape.cols,
            Table::Southward => self.shape.cols,
            Table::Eastward => self.shape.cols - 1,
        }
    }

    #[inline(always)]
    pub fn take_row(&mut self, row: &Entry, visit: Visitor) -> Result<()> {
        if row.numbers.len() != self.width() || self.seen == self.most {
            self.end_first_table(row, visit)?;
        }
        if let Some(numbering) = &mut self.numbering {
            numbering.add(self.seen, row);
        }
        match self.table {
            Table::Crossings => {
                let row = Row(row.numbers);
                if self.swapped.is_none() {
                    self.swapped = swapped_pair(self.seen, row);
                }
                visit.row(row);
            }
            Table::Southward => self.southward.extend(row.numbers),
            Table::Eastward => visit.row(self.zip(row.numbers)),
        }
        self.seen += 1;
        Ok(())
    }

    /// Takes whole rows at once, if they are crossings that draw no error and no new warning.
    pub fn take_rows(&mut self, numbers: &[i32], visit: Visitor) -> bool {
        let (pairs, cols) = (numbers.as_chunks().0, self.shape.cols);
        let count = pairs.len() / cols;
        let is_routine = self.table == Table::Crossings
            && self.seen > 0
            && self.seen + count <= self.most
            && (self.swapped.is_some() || pairs.iter().step_by(cols).all(|&[_, west]| west <= 0));
        if is_routine {
            visit.rows(pairs, cols);
            self.seen += count;
        }
        is_routine
    }

    /// Refuses a `row` that does not fit, unless it starts the second table. That is one number narrower.
    #[cold]
    fn end_first_table(&mut self, row: &Entry, visit: Visitor) -> Result<()> {
        let Shape { form, rows, cols } = self.shape;
        let is_first_matrix = (form, self.table) == (Form::Matrices, Table::Southward);
        if self.table == Table::Southward && row.numbers.len() == cols - 1 && self.divide(visit) {
            return Ok(());
        }
        if self.seen == self.most {
            if rows.is_none() {
                admit(form, form.most_rows(cols) + 1, cols, row.start())?;
            }
            return Err(self.unexpected(row.start(), "another row"));
        }
        let advice = format!("the table of eastward streets would have {}", cols - 1);
        Err(faults::misfit(row, self.width()).with_any_advice(is_first_matrix.then_some(advice)))
    }

    /// Goes on to the second table, as a rule or a heading says. False if no table can start here.
    pub fn divide(&mut self, visit: Visitor) -> bool {
        match self.table {
            Table::Southward if self.shape.rows.is_none() || self.seen == self.most => {
                (self.table, self.most, self.seen) = (Table::Eastward, self.seen + 1, 0);
                self.shape.rows = Some(self.most);
                // A city of one column has no eastward streets.
                while self.width() == 0 && self.seen < self.most {
                    visit.row(self.zip(Numbers::Any(&[])));
                    self.seen += 1;
                }
                true
            }
            Table::Eastward => self.seen == 0 || self.width() == 0,
            Table::Southward | Table::Crossings => false,
        }
    }

    /// The next row of the city, which has these `eastward` streets.
    fn zip(&mut self, eastward: Numbers) -> Row<'_> {
        self.zipped.resize(2 * self.shape.cols, 0);
        let pairs = self.zipped.as_chunks_mut::<2>().0;
        if let Some(above) = self.seen.checked_sub(1) {
            let southward = self.southward.numbers().row(above, self.shape.cols);
            southward.copy_to(pairs.iter_mut().map(|[north, _]| north));
        }
        eastward.copy_to(pairs[1..].iter_mut().map(|[_, west]| west));
        Row(Numbers::Any(&self.zipped))
    }

    /// Whether both tables are complete.
    pub fn has_both(&self) -> bool {
        self.table == Table::Eastward && self.seen == self.most
    }

    /// Whether the city has all its rows. Crossings without a size line can always have more.
    pub fn is_complete(&self) -> bool {
        self.table != Table::Southward && self.seen == self.most
    }

    /// The city, now that the input has ended at `end`.
    pub fn finish(&self, end: Place) -> Result<City> {
        let (rows, cols) = (self.seen, self.shape.cols);
        if self.table == Table::Southward || self.shape.rows.is_some_and(|stated| stated != rows) {
            return Err(self.unexpected(end, "the end of the input"));
        }
        let size = Size { rows, cols };
        if let Some(numbering) = &self.numbering {
            numbering.refuse(size)?;
        }
        let warning = self.swapped.clone();
        Ok(City { size, warning })
    }

    /// The error for having `found` something else than what comes next.
    pub fn unexpected(&self, place: Place, found: &str) -> Error {
        let (seen, most, width) = (self.seen, self.most, self.width());
        let error = |expected: &str| Error::expected(place, expected, found);
        let whole = match self.table {
            Table::Crossings => "the city",
            Table::Southward => "the table of southward streets",
            Table::Eastward => "the table of eastward streets",
        };
        match (self.table, self.shape.rows) {
            (Table::Crossings, None) => error("a row of north,west pairs"),
            (_, None) => {
                let numbers = counted(width - 1, "number");
                error(&format!("a second table, with rows of {numbers}"))
                    .with_advice(faults::single_table())
                    .with_advice("if these are rows of crossings, put a size line above them")
            }
            _ if seen < most => {
                let (numbers, row) = (counted(width, "number"), seen + 1);
                error(&format!("{numbers} for row {row} of {most} in {whole}"))
            }
            (Table::Crossings, _) => {
                error(&format!("the end of the input after row {most} of {most}"))
            }
            (Table::Southward, _) => error("a line '-' between the two tables"),
            _ => error(&format!("the end of the input after {whole}")).with_advice(DIAGONALS),
        }
    }

    /// How far reading is, if the size tells.
    pub fn progress(&self) -> Option<String> {
        let rows = self.shape.rows?;
        let percent = match self.table {
            Table::Crossings => 100 * self.seen / rows,
            Table::Southward => 50 * self.seen / rows,
            Table::Eastward => 50 + 50 * self.seen / rows,
        };
        Some(format!("read {percent}% of the city"))
    }
}
