//! A street map, with the route in heavy lines.
//!
//! ```text
//! ●━━1━━●──2──·
//! │     ┃     │
//! 2     9     5
//! │     ┃     │
//! ·──4──●━━3━━●
//! ```

use std::collections::HashSet;

use crate::Grid;
use crate::manhattan::city::{Crossing, Size};
use crate::manhattan::route::{Step, positions};

pub(super) const MOST_ROWS: usize = 100;
/// In characters: a longer line wraps even in a wide terminal.
pub(super) const WIDEST: usize = 200;

/// Keeps the crossings of a city, as long as it may be small enough to draw.
#[derive(Default)]
pub struct Map {
    crossings: Vec<Crossing>,
}

impl Map {
    #[cold]
    pub fn extend(&mut self, row: impl Iterator<Item = Crossing>) {
        let room = MOST_ROWS * WIDEST - self.crossings.len();
        self.crossings.extend(row.take(room));
    }

    /// The map with the route of `steps`, or why the city is too large.
    pub fn draw(self, Size { rows, cols }: Size, steps: &[Step]) -> Result<String, String> {
        if rows > MOST_ROWS || cols > WIDEST {
            return Err(too_large(rows, cols));
        }
        let city = Grid::from_cells(cols, self.crossings);
        let norths = city.cells()[cols..].iter().map(|at| at.north);
        let wests = (0..rows)
            .flat_map(|row| &city.row(row)[1..])
            .map(|at| at.west);
        let longest_weight = norths
            .chain(wests)
            .map(|weight| weight.to_string().len())
            .max();
        let street = longest_weight.unwrap_or(0) + 4;

        let route: HashSet<_> = positions(steps.iter().copied()).collect();
        // A route only moves on, so it takes the street between two neighbours that it visits.
        let takes = |from, to| route.contains(&from) && route.contains(&to);
        let line = |piece: &dyn Fn(usize) -> String| {
            (0..cols)
                .map(piece)
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        let mut lines = Vec::new();
        for row in 0..rows {
            if row > 0 {
                let column = |text: String| format!("{text:street$} ");
                let bars = line(&|col| {
                    column(
                        if takes((row - 1, col), (row, col)) {
                            "┃"
                        } else {
                            "│"
                        }
                        .into(),
                    )
                });
                lines.extend([
                    bars.clone(),
                    line(&|col| column(city[(row, col)].north.to_string())),
                    bars,
                ]);
            }
            lines.push(line(&|col| {
                let crossing = if route.contains(&(row, col)) {
                    '●'
                } else {
                    '·'
                };
                let west = city[(row, col)].west;
                match col {
                    0 => crossing.into(),
                    _ if takes((row, col - 1), (row, col)) => format!("{west:━^street$}{crossing}"),
                    _ => format!("{west:─^street$}{crossing}"),
                }
            }));
        }
        if lines.iter().any(|line| line.chars().count() > WIDEST) {
            return Err(too_large(rows, cols));
        }
        Ok(lines.join("\n") + "\n")
    }
}

pub(super) fn too_large(rows: usize, cols: usize) -> String {
    format!(
        "a city of {rows} by {cols} is too large to draw: the limit is {MOST_ROWS} rows, and \
         {WIDEST} characters across; use --moves for the route as one word"
    )
}
