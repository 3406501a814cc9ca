//! The lines above a table: titles, an underline and the size.
//!
//! One line does not tell whether `10` is a size, or `----` an underline: either could be the first
//! row. So each such line is a fork, and the table is read both ways.

use super::fit::Table;
use super::size::SizeKind::{Certain, Likely, Lone};
use super::size::SizeLine;
use super::titles::Titles;
use crate::text::error::Result;
use crate::text::lines::Line;

/// One reading of the top: the rows are those below a line.
#[derive(Debug, Clone, Copy, Default)]
pub struct Start {
    pub below: u64,
    /// It stays lone if the line after a lone number was no second one.
    pub size: Option<SizeLine>,
}

#[derive(Default)]
pub struct Top {
    pub titles: Titles,
    /// The reading in which none of the lines that were taken is a row.
    pub start: Start,
    /// The other readings, each with the line that it takes for a row.
    forks: Vec<(Start, Fork)>,
}

#[derive(Clone, Copy)]
enum Fork {
    Underline(u64),
    Size,
}

impl Top {
    /// Takes `line` if it can stand above the rows. It may also be a `size`, or a row.
    pub fn take(&mut self, line: &Line, size: Option<SizeLine>, is_row: bool) -> bool {
        let above = self.start;
        match (&mut self.start.size, size) {
            (Some(first), Some(second)) if first.kind == Lone && second.kind == Lone => {
                (first.cols, first.kind) = (second.rows, Likely);
            }
            (Some(first), _) if first.kind == Lone => return false,
            _ if self.titles.take(line) => self.forks.clear(),
            _ if self.titles.is_underline(line) => {
                self.forks.push((above, Fork::Underline(line.start.line)));
            }
            (first @ None, Some(_)) => {
                *first = size;
                self.forks.push((above, Fork::Size));
            }
            _ => return false,
        }
        if !is_row {
            self.forks.clear();
        }
        self.start.below = line.start.line;
        true
    }

    /// For a message about a row that is missing. A title above a size line is no row.
    pub fn advice(&self) -> Option<String> {
        let title = self.titles.last.as_ref()?.start.line;
        let is_above_size = self.start.size.is_some_and(|size| title < size.place.line);
        self.titles.advice().filter(|_| !is_above_size)
    }

    /// The best of the tables that `fit` makes of each reading.
    pub fn read(&self, mut fit: impl FnMut(Start) -> Result<Table>) -> Result<Table> {
        let mut best = fit(self.start);
        for &(start, fork) in self.forks.iter().rev() {
            best = match (fork, self.start.size) {
                (Fork::Underline(line), _) => underline_or_row(line, best, fit(start)),
                (Fork::Size, None | Some(SizeLine { kind: Lone, .. })) => fit(start),
                (Fork::Size, Some(size)) => size_or_row(size, best, fit(start)),
            };
        }
        best
    }
}

/// If both fit, the rule is a row, unless the rows below write their empty cells in another way.
fn underline_or_row(line: u64, below: Result<Table>, as_row: Result<Table>) -> Result<Table> {
    match (below, as_row) {
        (Ok(below), Ok(mut as_row)) => {
            let has_other_signs = below.style.is_separated() || below.cells.contains(&b'.');
            if has_other_signs && !below.cells.contains(&as_row.cells[0]) {
                return Ok(below);
            }
            let doubt = "this line is read as a row of empty cells, but could be an underline";
            let cure = "remove it if so, and otherwise put a size line above it";
            as_row.warn(line, doubt, cure);
            Ok(as_row)
        }
        (Err(below), Err(as_row)) if as_row.line() > below.line() => Err(as_row),
        (below, as_row) => as_row.or(below),
    }
}

/// The numbers are the size if the rows fit. If nothing fits, the error is that of what fitted longest.
fn size_or_row(size: SizeLine, sized: Result<Table>, as_row: Result<Table>) -> Result<Table> {
    let line = size.place.line;
    let stated = format!("the size {} by {}", size.rows, size.cols);
    let cure = "if it is a row, put a size line above it";
    match (sized, as_row) {
        (Ok(mut sized), as_row) => {
            if as_row.map(|as_row| as_row.style.is_separated()) == Ok(sized.style.is_separated()) {
                let doubt = format!("this line is read as {stated}, but could be a row");
                sized.warn(line, &doubt, cure);
            }
            Ok(sized)
        }
        (Err(_), Ok(mut as_row)) if size.kind != Certain => {
            if as_row.cols as i64 == size.cols {
                let doubt = format!("this line is read as a row, but could be {stated}");
                let cure = format!("if so, make the rows fit it; {cure}");
                as_row.warn(line, &doubt, &cure);
            }
            Ok(as_row)
        }
        (Err(sized), Err(as_row)) if size.kind != Certain && as_row.line() > sized.line() => {
            Err(as_row.with_advice(format!("or if line {line} is the size, then at {sized}")))
        }
        (Err(sized), _) => {
            Err(sized.with_advice(format!("line {line} is read as {stated}; {cure}")))
        }
    }
}
