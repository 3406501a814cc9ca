//! The next lines of a file of grids, each read as a row.
//!
//! No line is read past one that is no row, so a live partner is not kept waiting, and a frame can take
//! its lines straight from the input.

use std::collections::VecDeque;
use std::ops::Range;

use super::found::LONGEST_LINE;
use super::signs::Signs;
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::text::table::{Layout, Row};
use crate::text::{Error, Line, Lines, Result};

/// No puzzle, with its comments and blank rows, is looked for in more lines than this.
pub const MOST_HELD: usize = 10 * LARGEST_SIDE;

pub struct Entry {
    pub line: Line,
    /// The line as a row, or why it is none.
    pub cells: Result<(Vec<u8>, Layout)>,
}

impl Entry {
    pub fn row(&self) -> Option<Row<'_>> {
        let (line, (signs, layout)) = (self.line.start.line, self.cells.as_ref().ok()?);
        Some(Row {
            line,
            signs,
            layout,
        })
    }
}

pub struct Held {
    pub lines: Lines,
    pub signs: Option<Signs>,
    pub entries: VecDeque<Entry>,
    /// Why there are no more lines, unless the input just ended.
    pub fault: Option<Error>,
    /// Whether no puzzle came before, and whether one that did had a sign for empty.
    pub is_first: bool,
    pub follows_empty_sign: bool,
}

impl Held {
    pub fn new(lines: Lines, signs: Option<Signs>) -> Self {
        Self {
            lines,
            signs,
            entries: VecDeque::new(),
            fault: None,
            is_first: true,
            follows_empty_sign: false,
        }
    }

    pub fn get(&mut self, index: usize) -> Option<&Entry> {
        while self.entries.len() <= index && self.fault.is_none() {
            let line = self.lines.next(LONGEST_LINE);
            let line = line.map_err(|fault| self.fault = Some(fault)).ok()??;
            let mut signs = Vec::new();
            if let Some(layout) = Layout::read(&line, self.signs, &mut signs).transpose() {
                let cells = layout.map(|layout| (signs, layout));
                self.entries.push_back(Entry { line, cells });
            }
        }
        self.entries.get(index)
    }

    /// The index of the first entry below `line`.
    pub fn below(&self, line: u64) -> usize {
        (self.entries).partition_point(|entry| entry.line.start.line <= line)
    }

    /// The rows from `start` on, until `wanted` of them hold a sign.
    pub fn reach(&mut self, start: usize, wanted: usize) -> Range<usize> {
        let (mut end, mut written) = (start, 0);
        while written < wanted.min(LARGEST_SIDE + 1)
            && end < start + MOST_HELD
            && let Some(row) = self.get(end).and_then(Entry::row)
        {
            (end, written) = (end + 1, written + usize::from(!row.signs.is_empty()));
        }
        start..end
    }

    /// Whether `line` has the first puzzle's first row, and nothing follows it.
    pub fn is_only_row(&mut self, line: u64) -> bool {
        let rest = self.reach(self.below(line), 1);
        self.is_first && self.get(rest.end).is_none() && self.rows(&rest).all(Row::is_comment)
    }

    /// What cut short the rows that were `reached`, unless the input just ended.
    pub fn cause(&self, reached: &Range<usize>) -> Option<Error> {
        match self.entries.get(reached.end) {
            Some(next) => next.cells.as_ref().err().cloned(),
            None => self.fault.clone(),
        }
    }

    pub fn rows(&self, reached: &Range<usize>) -> impl Iterator<Item = Row<'_>> + Clone + use<'_> {
        self.entries.range(reached.clone()).filter_map(Entry::row)
    }
}
