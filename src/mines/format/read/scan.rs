//! Sorts the lines of an input into the header and the rows.

use std::collections::VecDeque;

use super::rows::Rows;
use crate::mines::format::signs::MOST_CELLS;
use crate::text::decimals::commas_to_points;
use crate::text::fields::{Field, words};
use crate::text::header::{Header, SizeKind, SizeLine, is_long_rule};
use crate::text::numbering::{Headings, RowNumbers, counts_up};
use crate::text::numbering::{headings_after_blank, headings_after_corner};
use crate::text::table::Width;
use crate::text::{Error, Input, Line, Lines, Place, Result};

/// So many row numbers reach 10, which is no flag.
const CONVINCING_ROW_NUMBERS: usize = 11;

pub struct Scan {
    pub header: Header,
    /// These include the lines of the header that could be rows.
    pub rows: Rows,
    /// Set if the rows and columns were numbered. The numbers are not among the `rows`.
    pub numbered: Option<Width>,
    /// The first row's line, if it has three numbers like `9 9 10`.
    size_and_count: Option<u64>,
    end: Place,
}

impl Scan {
    pub fn of(input: Input) -> Result<Self> {
        let mut source = Source {
            lines: Lines::new(input),
            ahead: VecDeque::new(),
        };
        let mut scan = Self {
            header: Header::default(),
            rows: Rows::default(),
            numbered: None,
            size_and_count: None,
            end: Place::START,
        };
        let outcome = match scan.read_header(&mut source) {
            Ok(Some(headings)) => scan.read_numbered_rows(&mut source, headings),
            Ok(None) => scan.read_rows(&mut source),
            Err(error) => Err(error),
        };
        if let Err(error) = outcome {
            // A count of mines explains a bad character only on its own line.
            scan.size_and_count = scan
                .size_and_count
                .filter(|&line| error.line() == Some(line));
            return Err(scan.explain(error));
        }
        scan.end = source.lines.place();
        Ok(scan)
    }

    /// Reads up to and with the first row that has a sign. If the rows are numbered, it stops above
    /// them instead, and gives their headings.
    fn read_header(&mut self, source: &mut Source) -> Result<Option<Headings>> {
        while let Some(mut line) = source.next()? {
            if let Some(headings) = self.headings_of_numbered_rows(&line, source)? {
                self.numbered = Some(Width::stated(headings.cols, line.start));
                self.header.last_line = line.start.line;
                self.header.last_line_without_size = None;
                return Ok(Some(headings));
            }
            let row = self.rows.add(&mut line);
            if matches!(row, Ok(None)) {
                continue;
            }
            let size = SizeLine::of(&line, Field::delimiters);
            let is_empty_row = matches!(row, Ok(Some(row)) if !row.is_written());
            if self.header.take(&line, size, row.is_ok()) || is_empty_row {
                continue;
            }
            if self.header.size.is_none() && has_three_numbers(&line) {
                self.size_and_count = Some(line.start.line);
            }
            return row.map(|_| None);
        }
        Ok(None)
    }

    /// Reads to the end. A rule such as `=====` may close the field.
    fn read_rows(&mut self, source: &mut Source) -> Result<()> {
        while let Some(mut line) = source.next()? {
            if let Err(error) = self.rows.add(&mut line)
                && !(is_long_rule(&line.text) && source.has_ended()?)
            {
                return Err(error);
            }
        }
        Ok(())
    }

    fn read_numbered_rows(&mut self, source: &mut Source, headings: Headings) -> Result<()> {
        let mut numbers = RowNumbers::below(headings);
        while let Some(mut line) = source.next()? {
            if is_long_rule(&line.text) && source.peek(0)?.is_none() {
                break;
            } else if has_data(&line) {
                // In `0;2,0` only the semicolon shows that the comma is a decimal one.
                commas_to_points(&mut line.text);
                numbers.erase(&mut line)?;
                self.rows.add(&mut line)?;
            }
        }
        Ok(())
    }

    /// The headings in a `line` like `,0,1,2`, if the rows below it are numbered too. A size line that
    /// counts the corner as a column says that these numbers are flags.
    fn headings_of_numbered_rows(
        &self,
        line: &Line,
        source: &mut Source,
    ) -> Result<Option<Headings>> {
        let headings = match headings_after_corner(&line.text) {
            None if line.text.starts_with(' ') && has_data(line) => {
                let next = source.peek(0)?;
                next.and_then(|next| headings_after_blank(&line.text, &next.text))
            }
            headings => headings,
        };
        let size = self.header.size;
        let fits_size = |headings: &Headings| {
            size.is_none_or(|size| size.kind != SizeKind::Lone && size.cols == headings.cols as i64)
        };
        let Some(headings) = headings.filter(fits_size) else {
            return Ok(None);
        };
        let mut numbers = Vec::new();
        while numbers.len() < CONVINCING_ROW_NUMBERS
            && let Some(below) = source.peek(numbers.len())?
            && !is_long_rule(&below.text)
        {
            numbers.push(headings.row_number(&below.text));
        }
        // `,0` above `0,3` is an ordinary field of 2 by 2.
        let fewest = 1 + usize::from(headings.cols == 1 && size.is_none());
        Ok(counts_up(numbers.into_iter(), fewest).then_some(headings))
    }

    /// The error for an input that ends where `expected` should come.
    pub fn ended(&self, expected: &str) -> Error {
        Error::expected(self.end, expected, "the end of the input")
            .with_any_advice(self.header.advice())
    }

    /// Adds the likely cause to `error`, if the input is of another kind.
    pub fn explain(&self, error: Error) -> Error {
        let advice = |line| format!("if line {line} is ROWS COLS COUNT, remove COUNT");
        let error = error.with_any_advice(self.size_and_count.map(advice));
        self.header.titles.name_list(error)
    }
}

fn has_data(line: &Line) -> bool {
    words(&line.text).next().is_some()
}

fn has_three_numbers(line: &Line) -> bool {
    let numbers: Vec<_> = words(&line.text).take(4).map(str::parse::<usize>).collect();
    matches!(numbers[..], [Ok(1..), Ok(1..), Ok(_)])
}

/// The lines of the input, with a way to look ahead.
struct Source {
    lines: Lines,
    ahead: VecDeque<Line>,
}

impl Source {
    /// So many lines without data may lie between the ones that are looked at.
    const FURTHEST_AHEAD: usize = 1000;

    #[inline(always)]
    fn next(&mut self) -> Result<Option<Line>> {
        match self.ahead.pop_front() {
            Some(line) => Ok(Some(line)),
            None => self.lines.next(MOST_CELLS),
        }
    }

    /// The `nth` of the coming lines that have data, from 0.
    fn peek(&mut self, nth: usize) -> Result<Option<&Line>> {
        let mut held = self.ahead.iter().filter(|line| has_data(line)).count();
        while held <= nth
            && self.ahead.len() < Self::FURTHEST_AHEAD
            && let Some(line) = self.lines.next(MOST_CELLS)?
        {
            held += usize::from(has_data(&line));
            self.ahead.push_back(line);
        }
        Ok(self.ahead.iter().filter(|line| has_data(line)).nth(nth))
    }

    /// Skips lines without data, and tells whether that was the rest of the input.
    fn has_ended(&mut self) -> Result<bool> {
        while let Some(line) = self.next()? {
            if has_data(&line) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
