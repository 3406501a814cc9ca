//! The rows of a field, held until the last one shows how to read them.

use std::ops::Range;

use crate::text::table::{Layout, Row};

#[derive(Default)]
pub struct Sheet {
    /// The signs of all rows, one after the other.
    signs: Vec<u8>,
    runs: Vec<Run>,
}

/// Rows on successive lines that are written alike, so that a narrow field takes little memory.
struct Run {
    layout: Layout,
    lines: Range<u64>,
    /// The signs of the first row.
    signs: Range<usize>,
}

impl Sheet {
    pub fn push(&mut self, line: u64, signs: &[u8], layout: Layout) {
        match self.runs.last_mut() {
            Some(run)
                if (run.lines.end, run.signs.len(), run.layout) == (line, signs.len(), layout) =>
            {
                run.lines.end += 1;
            }
            _ => self.runs.push(Run {
                layout,
                lines: line..line + 1,
                signs: self.signs.len()..self.signs.len() + signs.len(),
            }),
        }
        self.signs.extend_from_slice(signs);
    }

    /// The signs or the runs that it holds, whichever are more.
    pub fn load(&self) -> usize {
        self.signs.len().max(self.runs.len())
    }

    pub fn rows(&self, below: u64) -> impl Iterator<Item = Row<'_>> + Clone {
        self.runs.iter().flat_map(move |run| {
            let (first, length) = (run.lines.start, run.signs.len());
            (first.max(below + 1)..run.lines.end).map(move |line| Row {
                line,
                signs: &self.signs[run.signs.start + (line - first) as usize * length..][..length],
                layout: &run.layout,
            })
        })
    }
}
