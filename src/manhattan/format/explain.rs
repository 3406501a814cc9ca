//! `--steps`: the dynamic programme's whole table, copied row by row as the solver fills it.
//!
//! ```text
//!      0     1     2
//! 0 [  0] [← 1]  ← 3
//! 1  ↑ 2  [↑10] [←13]
//! ```

use std::collections::HashSet;

use super::draw::{MOST_ROWS, WIDEST, too_large};
use crate::manhattan::city::Size;
use crate::manhattan::route::{Step, positions};
use crate::manhattan::solve::Table;

const LEGEND: &str = "\
best total = max(best total to the north + north, best total to the west + west)
an arrow points to the neighbour that won, the northern one on a tie
brackets mark the way back, along the arrows from the last crossing
";

/// Keeps each crossing's best total and whether the west won, as long as the city may be small
/// enough to draw.
#[derive(Default)]
pub struct Explanation {
    entries: Vec<(i64, bool)>,
}

impl Explanation {
    /// Copies the row that was added to `table` last.
    #[cold]
    pub fn record(&mut self, table: &Table) {
        let room = MOST_ROWS * WIDEST - self.entries.len();
        let row = table.totals().iter().copied().zip(table.arrows());
        self.entries.extend(row.take(room));
    }

    /// The table with the route of `steps`, or why the city is too large.
    pub fn draw(self, Size { rows, cols }: Size, steps: &[Step]) -> Result<String, String> {
        let totals = self
            .entries
            .iter()
            .map(|(total, _)| total.to_string().len());
        let width = totals.fold((cols - 1).to_string().len(), usize::max);
        let margin = (rows - 1).to_string().len();
        if rows > MOST_ROWS || margin + cols * (width + 4) > WIDEST {
            return Err(too_large(rows, cols));
        }

        let route: HashSet<_> = positions(steps.iter().copied()).collect();
        let entry = |row, col| {
            let (total, is_from_west) = self.entries[row * cols + col];
            let arrow = match (row, col) {
                (0, 0) => ' ',
                _ if is_from_west => '←',
                _ => '↑',
            };
            match route.contains(&(row, col)) {
                true => format!(" [{arrow}{total:width$}]"),
                false => format!("  {arrow}{total:width$} "),
            }
        };
        let line = |label: &str, entry: &dyn Fn(usize) -> String| {
            let entries: String = (0..cols).map(entry).collect();
            format!("{label:>margin$}{}\n", entries.trim_end())
        };
        let headings = line("", &|col| format!("   {col:width$} "));
        let body: String = (0..rows)
            .map(|row| line(&row.to_string(), &|col| entry(row, col)))
            .collect();
        Ok(format!("{LEGEND}\n{headings}{body}\n"))
    }
}
