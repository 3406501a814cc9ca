//! What reading every form needs: tables, a backlog, progress, and the error for a wrong shape.

use super::Result;
use super::backlog::Backlog;
use super::faults::{self, counted};
use crate::cli::Failure;
use crate::manhattan::city::{Form, Size};
use crate::text::numbers::{Misfit, Table, Tables};
use crate::text::{self, Error, Input, Place};
use crate::watch::Watch;

pub struct Reader<'a> {
    pub tables: Tables,
    /// The numbers of the city that were read but not yet visited.
    pub backlog: Backlog,
    watch: &'a Watch,
    /// A title that may as well be a row with a typing mistake.
    pub doubtful_title: Option<Place>,
    /// For the progress line.
    pub numbers_expected: Option<usize>,
    numbers_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(input: Input, watch: &'a Watch) -> Result<Self> {
        Ok(Self {
            tables: Tables::new(input)?,
            backlog: Backlog::default(),
            watch,
            doubtful_title: None,
            numbers_expected: None,
            numbers_read: 0,
        })
    }

    /// Streams up to `most_rows` rows of `width` numbers to `take`.
    pub fn stream(
        &mut self,
        width: usize,
        most_rows: usize,
        mut take: impl FnMut(&[i32]) + Send,
    ) -> Result<Table> {
        let table = self.tables.read(width, most_rows, |piece: &[i32]| {
            take(piece);
            self.numbers_read += piece.len();
            self.watch.report(|| match self.numbers_expected {
                Some(all) => format!(
                    "read {}% of the city",
                    self.numbers_read / all.div_ceil(100)
                ),
                None => format!("read {}", counted(self.numbers_read, "number")),
            });
            self.watch
                .check()
                .map_err(|_| Failure::Input("the time limit ran out".into()))
        })?;
        match table.misfit {
            Some((place, Misfit::Field(text))) => Err(faults::bad_field(place, &text).into()),
            _ => Ok(table),
        }
    }

    /// Adds up to `most_rows` rows of `width` numbers to the backlog.
    pub fn hold(&mut self, width: usize, most_rows: usize) -> Result<Table> {
        let mut backlog = std::mem::take(&mut self.backlog);
        let table = self.stream(width, most_rows, |piece| backlog.push(piece));
        self.backlog = backlog;
        table
    }

    /// Refuses a `table` that ended in a misfit, or before `whole` had its `rows` rows of `width`
    /// numbers.
    pub fn require(&mut self, table: &Table, width: usize, rows: usize, whole: &str) -> Result<()> {
        faults::refuse_misfit(table, width)?;
        if table.rows < rows {
            let (row, numbers) = (table.rows + 1, counted(width, "number"));
            return Err(self
                .unexpected(&format!("{numbers} for row {row} of {rows} in {whole}"))
                .into());
        }
        Ok(())
    }

    /// Refuses a city that has grown past a limit.
    pub fn admit(&self, form: Form, size: Size) -> Result<Size> {
        Ok(form
            .admits(size)
            .map_err(|limit| Error::at(self.place(), limit))?)
    }

    pub fn place(&self) -> Place {
        self.tables.place()
    }

    pub fn at_end(&mut self) -> Result<bool> {
        Ok(self.tables.preview()?.is_none())
    }

    /// Whether this line is the `-` between Rosalind's tables.
    pub fn at_dash(&mut self) -> Result<bool> {
        Ok(self
            .tables
            .preview()?
            .is_some_and(|line| text::fields(&line).eq(["-"])))
    }

    /// The error for finding this line in place of `expected`.
    pub fn unexpected(&mut self, expected: &str) -> Error {
        match self.tables.preview() {
            Ok(line) => faults::unexpected_line(self.place(), expected, line.as_deref()),
            Err(error) => error,
        }
    }
}
