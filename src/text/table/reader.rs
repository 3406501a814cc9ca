//! The next lines of an input, each read as a row, and held until later ones show what they mean.
//!
//! A line is read only when it is asked for, so a live partner is not kept waiting. None is read past
//! one that is no row, until that is released.

use std::ops::Range;

use super::row::{Alphabet, Layout, Row};
use crate::text::{Error, Input, Line, Lines, Place};

/// No square, with its comments and blank rows, is looked for in more lines than this.
pub const MOST_HELD: usize = 1000;
/// In signs, unless a table may have more.
pub const LONGEST_LINE: usize = 1_000_000;

/// What a table is without a size line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// It is the only one, and ends with the input.
    Rectangle,
    /// It has as many rows as columns, and more may follow.
    Square,
    EvenSquare,
}

/// What came before the table in hand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Earlier {
    Nothing,
    Grids,
    EmptySign,
}

pub struct Reader<A> {
    pub lines: Lines,
    pub(super) alphabet: A,
    pub(super) shape: Shape,
    pub(super) earlier: Earlier,
    pub(super) rows: Rows,
    /// The lines that were reached, of which the last may be no row.
    pub(super) texts: Vec<Line>,
    /// Why there are no more rows, unless the input just ended.
    pub(super) fault: Option<Error>,
}

impl<A: Alphabet> Reader<A> {
    pub fn new(input: Input, alphabet: A, shape: Shape) -> Self {
        Self {
            lines: Lines::new(input),
            alphabet,
            shape,
            earlier: Earlier::Nothing,
            rows: Rows::default(),
            texts: Vec::new(),
            fault: None,
        }
    }

    /// The next line that is not plainly blank. Only its row is held, if it is one.
    pub(super) fn read(&mut self) -> Option<Line> {
        while self.fault.is_none() {
            let line = self.lines.next(A::MOST_CELLS.max(LONGEST_LINE));
            let line = line.map_err(|fault| self.fault = Some(fault)).ok()??;
            let load = self.rows.signs.len().max(self.rows.runs.len());
            match Layout::read(&line, self.alphabet, &mut self.rows.latest) {
                Ok(None) => continue,
                Ok(_) if load + self.rows.latest.len() > A::MOST_CELLS + LONGEST_LINE => {
                    self.fault = Some(past_the_limit::<A>(line.start));
                }
                Ok(Some(layout)) => self.rows.push(line.start.line, layout),
                Err(fault) => self.fault = Some(fault),
            }
            return Some(line);
        }
        None
    }

    /// The first line below line `above`, and its row if it is one. Both are held.
    pub(super) fn below(&mut self, above: u64) -> Option<(&Line, Option<Row<'_>>)> {
        let index = self.texts.partition_point(|text| text.start.line <= above);
        if index == self.texts.len() {
            let text = self.read()?;
            self.texts.push(text);
        }
        Some((&self.texts[index], self.rows.below(above).next()))
    }

    /// Holds the rows below line `above` until `wanted` of them are written, and gives the last one's
    /// line. A rectangle is held whole.
    pub(super) fn reach(&mut self, above: u64, wanted: usize) -> u64 {
        if self.shape == Shape::Rectangle {
            return u64::MAX;
        }
        let (mut last, mut count, mut written) = (above, 0, 0);
        while matches!(self.below(last), Some((_, Some(_)))) {
            for row in self.rows.below(last) {
                (last, count) = (row.line, count + 1);
                written += usize::from(row.is_written());
                if written >= wanted.min(A::LARGEST_SIDE + 1) || count == MOST_HELD {
                    return last;
                }
            }
        }
        last
    }

    /// Whether `line` has the first table's first row, and nothing follows it.
    pub(super) fn is_only_row(&mut self, line: u64) -> bool {
        let last = self.reach(line, 1);
        self.earlier == Earlier::Nothing
            && self.below(last).is_none()
            && self.rows.below(line).all(Row::is_comment)
    }

    /// Lets go of all up to line `last`, and gives the text of that.
    pub(super) fn release(&mut self, last: u64) -> Vec<Line> {
        self.rows.release(last);
        (self.fault).take_if(|fault| fault.line().is_some_and(|line| line <= last));
        let count = self.texts.partition_point(|text| text.start.line <= last);
        self.texts.drain(..count).collect()
    }
}

pub fn past_the_limit<A: Alphabet>(place: Place) -> Error {
    let cause = format!("the grid is past the limit of {} cells", A::MOST_CELLS);
    Error::at(place, cause)
}

/// Run-length encoded by their layout, so that a narrow table takes little memory.
#[derive(Default)]
pub struct Rows {
    /// The signs of all rows, one after the other, and of the latest line.
    signs: Vec<u8>,
    latest: Vec<u8>,
    runs: Vec<Run>,
}

/// Rows on successive lines that are written alike.
struct Run {
    layout: Layout,
    lines: Range<u64>,
    /// The signs of the first row.
    signs: Range<usize>,
}

impl Rows {
    #[inline(always)]
    fn push(&mut self, line: u64, layout: Layout) {
        let (start, length) = (self.signs.len(), self.latest.len());
        match self.runs.last_mut() {
            Some(run) if (run.lines.end, run.signs.len(), run.layout) == (line, length, layout) => {
                run.lines.end += 1;
            }
            _ => self.runs.push(Run {
                layout,
                lines: line..line + 1,
                signs: start..start + length,
            }),
        }
        self.signs.extend_from_slice(&self.latest);
    }

    fn release(&mut self, last: u64) {
        let kept: usize = self.below(last).map(|row| row.signs.len()).sum();
        let gone = self.signs.drain(..self.signs.len() - kept).len();
        self.runs.retain_mut(|run| {
            let start = run.signs.start.saturating_sub(gone);
            run.signs = start..start + run.signs.len();
            run.lines.start = run.lines.start.max(last + 1);
            !run.lines.is_empty()
        });
    }

    /// The rows below `line`.
    pub fn below(&self, mut line: u64) -> impl Iterator<Item = Row<'_>> + Clone {
        let mut runs = &self.runs[self.runs.partition_point(|run| run.lines.end <= line + 1)..];
        std::iter::from_fn(move || {
            let run = runs.first()?;
            line = run.lines.start.max(line + 1);
            runs = &runs[usize::from(line + 1 == run.lines.end)..];
            let start = run.signs.start + (line - run.lines.start) as usize * run.signs.len();
            let (signs, layout) = (&self.signs[start..][..run.signs.len()], &run.layout);
            Some(Row {
                line,
                signs,
                layout,
            })
        })
    }
}
