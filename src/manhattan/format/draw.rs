//! Pictures of a small city: a street map with the route in heavy lines, and the dynamic programme's
//! whole table with the way back in brackets.
//!
//! ```text
//! ●━━1━━●──2──·          0     1     2
//! │     ┃     │     0 [  0] [← 1]  ← 3
//! 2     9     5     1  ↑ 2  [↑10] [←13]
//! │     ┃     │
//! ·──4──●━━3━━●
//! ```

use std::collections::HashSet;

use super::row::Row;
use crate::manhattan::city::{Crossing, Size};
use crate::manhattan::route::{Step, positions};
use crate::manhattan::solve::Table;

const MOST_ROWS: usize = 100;
/// In characters: a longer line wraps even in a wide terminal.
const WIDEST: usize = 200;
const LEGEND: &str = "\
best total = max(best total to the north + north, best total to the west + west)
an arrow points to the neighbour that won, the northern one on a tie
brackets mark the way back, along the arrows from the last crossing
";

/// Each crossing with its best total and whether the west won, as long as the city may be small enough
/// to draw. Both pictures fail with the reason if it is not.
#[derive(Default)]
pub struct Sketch(Vec<(Crossing, (i64, bool))>);

impl Sketch {
    /// Copies the `row` that was added to `table` last.
    #[cold]
    pub fn record(&mut self, row: Row, table: &Table) {
        let room = MOST_ROWS * WIDEST - self.0.len();
        let entries = table.totals().iter().copied().zip(table.arrows());
        self.0.extend(row.crossings().zip(entries).take(room));
    }

    pub fn map(&self, size @ Size { rows, cols }: Size, steps: &[Step]) -> Result<String, String> {
        let norths = self.0.iter().skip(cols).map(|(at, _)| at.north);
        let streets = self.0.chunks(cols).flat_map(|row| &row[1..]);
        let weights = norths.chain(streets.map(|(at, _)| at.west));
        let street = 4 + weights.fold(0, |longest, weight| weight.to_string().len().max(longest));
        admit(size, 1 + (cols - 1) * (street + 1))?;

        // A route only moves on, so it takes the street between two neighbours that it visits.
        let route: HashSet<_> = positions(steps.iter().copied()).collect();
        let visits = |row, col| route.contains(&(row, col));
        let mut map = String::new();
        for row in 0..rows {
            let at = |col: usize| self.0[row * cols + col].0;
            if row > 0 {
                let bar = |col| ["│", "┃"][usize::from(visits(row - 1, col) && visits(row, col))];
                let bars = line(cols, |col| format!("{:street$} ", bar(col)));
                let weights = line(cols, |col| format!("{:<street$} ", at(col).north));
                map.extend([&*bars, &weights, &bars]);
            }
            map += &line(cols, |col| match (col, visits(row, col), at(col).west) {
                (0, true, _) => "●".into(),
                (0, false, _) => "·".into(),
                (_, true, west) if visits(row, col - 1) => format!("{west:━^street$}●"),
                (_, true, west) => format!("{west:─^street$}●"),
                (_, false, west) => format!("{west:─^street$}·"),
            });
        }
        let widest = map.lines().map(|line| line.chars().count()).max();
        admit(size, widest.unwrap_or(0)).map(|()| map)
    }

    pub fn table(
        &self,
        size @ Size { rows, cols }: Size,
        steps: &[Step],
    ) -> Result<String, String> {
        let totals = self.0.iter().map(|(_, (total, _))| total.to_string().len());
        let width = totals.fold((cols - 1).to_string().len(), usize::max);
        let margin = (rows - 1).to_string().len();
        admit(size, margin + cols * (width + 4))?;

        let route: HashSet<_> = positions(steps.iter().copied()).collect();
        let entry = |row, col| {
            let (_, (total, is_from_west)) = self.0[row * cols + col];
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
        let headings = line(cols, |col| format!("   {col:width$} "));
        let body =
            (0..rows).map(|row| format!("{row:margin$}{}", line(cols, |col| entry(row, col))));
        let body: String = body.collect();
        Ok(format!("{LEGEND}\n{:margin$}{headings}{body}\n", ""))
    }
}

fn line(cols: usize, piece: impl Fn(usize) -> String) -> String {
    format!("{}\n", (0..cols).map(piece).collect::<String>().trim_end())
}

/// Refuses a city whose picture is too tall, or `width` characters wide.
fn admit(Size { rows, cols }: Size, width: usize) -> Result<(), String> {
    if rows <= MOST_ROWS && width <= WIDEST {
        return Ok(());
    }
    Err(format!(
        "a city of {rows} by {cols} is too large to draw: the limit is {MOST_ROWS} rows, and \
         {WIDEST} characters across; use --moves for the route as one word"
    ))
}
