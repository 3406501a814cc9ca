//! Finds the richest route with dynamic programming.
//!
//! The last street of a route comes from the north or from the west, and the part before it must be
//! a best route to that neighbour. That gives the recurrence:
//!
//! ```text
//! best(row, col) = max(best(row - 1, col) + north, best(row, col - 1) + west)
//! ```
//!
//! In reading order, both neighbours are known by the time they are needed, and no total is needed
//! again once the row below it is done. So the solver keeps just one row of totals. For each
//! crossing it also stores an arrow to the neighbour that won, and it traces the route back along
//! those.
//!
//! On a tie the north wins. That gives the first best route in reading order, for this reason.
//! Where two best routes cross, their halves can be exchanged, so one best route lies north-east of
//! all the others. Tracing back northwards whenever possible finds that route, and it goes east at
//! the first step where it differs from any other.

mod arrows;

use arrows::Arrows;

use super::route::Step;
use super::{Crossing, Manhattan, Route};
use crate::Grid;

/// Stands for minus infinity: the total of a crossing outside the city. It is only half of the
/// lowest number, so that adding weights neither overflows nor brings it near a real total.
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

/// The table of best totals. It is filled from the top, and keeps only its last row of totals.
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
            // The loop below adds `start.north` again, so the start gets a total of 0.
            self.totals[0] = -i64::from(start.north);
        }
        let totals = &mut self.totals[..cols];
        let is_from_west = &mut self.arrows.next_row(cols)[..cols];
        // The row is updated in place. `totals[col]` belongs to the row above until it is
        // overwritten, and `left` is the new total of the western neighbour.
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

    /// For each crossing in the last row, whether its best route arrives from the west. The table
    /// must have been made by [`with_route`](Self::with_route).
    pub fn arrows(&self) -> impl Iterator<Item = bool> {
        let cols = self.totals.len();
        (0..cols).map(move |col| self.arrows.is_from_west((self.rows - 1) * cols + col))
    }

    /// The best total of the last crossing.
    pub fn total(&self) -> i64 {
        self.totals().last().copied().unwrap_or_default()
    }

    /// Traces the route back from the last crossing, and returns its steps in walking order. The
    /// table must have been made by [`with_route`](Self::with_route).
    pub fn into_steps(self) -> Vec<Step> {
        let cols = self.totals.len();
        // In a very wide city the totals take much memory, so free them before the steps are
        // stored.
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
