//! Holds the rows of a field.
//!
//! A narrow field can have millions of rows, and a layout for each would take more memory than the
//! cells. So successive rows that are written alike share one: run-length encoding.

use std::ops::Range;

use crate::mines::format::signs::{MOST_CELLS, Signs};
use crate::text::table::{Layout, Row, read_row};
use crate::text::{Error, LONGEST_LINE, Line, Place, Result};

#[derive(Default)]
pub struct Rows {
    /// The signs of all rows, one after the other.
    signs: Vec<u8>,
    runs: Vec<Run>,
    /// The signs of the latest line. The buffer is reused.
    latest: Vec<u8>,
}

/// Rows on successive lines that are written alike.
struct Run {
    layout: Layout,
    lines: Range<u64>,
    /// Where the signs of the first row are.
    signs: Range<usize>,
}

impl Rows {
    /// Reads `line`, and holds it as a row. `None` for a blank line or a comment.
    #[inline(always)]
    pub fn add(&mut self, line: &mut Line) -> Result<Option<Row<'_>>> {
        let Some(layout) = read_row(line, Signs::Flags, &mut self.latest)? else {
            return Ok(None);
        };
        let (start, length) = (self.signs.len(), self.latest.len());
        // The margin is for the size line, which is held as a row too.
        if start.max(self.runs.len()) + length > MOST_CELLS + LONGEST_LINE {
            return Err(past_the_limit(line.start));
        }
        let line = line.start.line;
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
        Ok(Some(Row {
            line,
            signs: &self.latest,
            layout,
        }))
    }

    /// The rows below `line`.
    pub fn below(&self, mut line: u64) -> impl Iterator<Item = Row<'_>> + Clone {
        let first_run = self.runs.partition_point(|run| run.lines.end <= line + 1);
        let mut runs = &self.runs[first_run..];
        std::iter::from_fn(move || {
            let run = runs.first()?;
            line = run.lines.start.max(line + 1);
            if line + 1 == run.lines.end {
                runs = &runs[1..];
            }
            let (nth, length) = ((line - run.lines.start) as usize, run.signs.len());
            Some(Row {
                line,
                signs: &self.signs[run.signs.start + nth * length..][..length],
                layout: run.layout,
            })
        })
    }
}

/// The rows below some line. They can be walked more than once.
pub trait RowList<'a>: Iterator<Item = Row<'a>> + Clone {}
impl<'a, T: Iterator<Item = Row<'a>> + Clone> RowList<'a> for T {}

pub fn past_the_limit(place: Place) -> Error {
    let cause = format!("the grid is past the limit of {MOST_CELLS} cells");
    Error::at(place, cause)
}
