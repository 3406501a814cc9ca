//! The dynamic programme.
//!
//! A best route to a crossing ends with a best route to its northern or its western neighbour:
//!
//! ```text
//! best(row, col) = max(best(row - 1, col) + north, best(row, col - 1) + west)
//! ```
//!
//! In reading order both are known by the time they are needed, and nothing older than one row is
//! needed again. So a city streams through one row of totals. An arrow per crossing records which
//! neighbour won, and the route is traced back along the arrows.
//!
//! On a tie the north wins. Where two best routes cross, their halves can be exchanged, so one best
//! route lies north-east of all others. Tracing back northwards whenever possible finds that one,
//! and it goes east at the first step where it differs from any other.

mod arrows;

use arrows::Arrows;

use super::route::Step;
use super::{Crossing, Manhattan, Route};
use crate::Grid;

/// The total of a crossing outside the city. No sum of weights along a side brings it near a real
/// total, or makes it overflow.
const OUTSIDE: i64 = i64::MIN / 2;

/// Finds the best route by dynamic programming, in time proportional to the number of crossings.
///
/// Of several best routes it gives the one that goes east at the first step where they differ.
///
/// ```
/// use rooster::Grid;
/// use rooster::manhattan::{Crossing, DynamicManhattan, Manhattan};
///
/// let all_alike = Grid::from_rows(vec![vec![Crossing { north: 1, west: 1 }; 2]; 2])?;
/// let route = DynamicManhattan.find_route(&all_alike);
/// assert_eq!(route.positions(), [(0, 0), (0, 1), (1, 1)]);
/// # Ok::<(), rooster::ShapeError>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct DynamicManhattan;

impl Manhattan for DynamicManhattan {
    fn find_route(&self, grid: &Grid<Crossing>) -> Route {
        let mut table = Table::with_route();
        for row in 0..grid.rows() {
            table.add_row(grid.row(row).iter().copied());
        }
        Route::new(grid, table.total(), &table.into_steps())
    }
}

/// The programme's table, filled from the top, of which only the last row of totals is kept.
pub struct Table {
    /// The best total of each crossing in the last row.
    totals: Vec<i64>,
    rows: usize,
    arrows: Arrows,
}

impl Table {
    pub fn with_route() -> Self {
        Self::new(Arrows::kept())
    }

    pub fn total_only() -> Self {
        Self::new(Arrows::forgotten())
    }

    fn new(arrows: Arrows) -> Self {
        Self {
            totals: Vec::new(),
            rows: 0,
            arrows,
        }
    }

    /// Applies the recurrence to the next row of the city.
    #[inline(always)]
    pub fn add_row(&mut self, row: impl ExactSizeIterator<Item = Crossing> + Clone) {
        let cols = row.len();
        if self.rows == 0
            && let Some(start) = row.clone().next()
        {
            self.totals = vec![OUTSIDE; cols];
            // So that the start gets a total of 0, whatever its own weights say.
            self.totals[0] = -i64::from(start.north);
        }
        let totals = &mut self.totals[..cols];
        let is_from_west = &mut self.arrows.next_row(cols)[..cols];
        let mut left = OUTSIDE;
        for (col, Crossing { north, west }) in row.enumerate() {
            let from_north = totals[col] + i64::from(north);
            let from_west = left + i64::from(west);
            is_from_west[col] = from_west > from_north;
            left = from_north.max(from_west);
            totals[col] = left;
        }
        self.rows += 1;
    }

    /// The best total of each crossing in the row that was added last.
    pub fn totals(&self) -> &[i64] {
        &self.totals
    }

    /// For each of those crossings, whether the west won. The table must be one
    /// [`with_route`](Self::with_route).
    pub fn arrows(&self) -> impl Iterator<Item = bool> {
        let cols = self.totals.len();
        (0..cols).map(move |col| self.arrows.is_from_west((self.rows - 1) * cols + col))
    }

    /// The best total of the last crossing.
    pub fn total(&self) -> i64 {
        self.totals().last().copied().unwrap_or_default()
    }

    /// The way back from the last crossing, in walking order. The table must be one
    /// [`with_route`](Self::with_route).
    pub fn into_steps(self) -> Vec<Step> {
        let cols = self.totals.len();
        drop(self.totals);
        let (mut row, mut col) = (self.rows - 1, cols - 1);
        let mut steps = Vec::with_capacity(row + col);
        while (row, col) != (0, 0) {
            if self.arrows.is_from_west(row * cols + col) {
                steps.push(Step::East);
                col -= 1;
            } else {
                steps.push(Step::South);
                row -= 1;
            }
        }
        steps.reverse();
        steps
    }
}
