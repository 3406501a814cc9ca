//! The dynamic programme.
//!
//! A best route to a crossing ends with a best route to its northern or its western neighbour:
//!
//! ```text
//! best(row, col) = max(best(row - 1, col) + north, best(row, col - 1) + west)
//! ```
//!
//! In reading order both are known by the time they are needed, and nothing older than one row is
//! needed again. So a city streams through one row of totals. One bit per crossing records which
//! neighbour won, and the route is traced back along those bits.
//!
//! On a tie the north wins. Where two best routes cross, their halves can be exchanged, so one best
//! route lies north-east of all others. Tracing back northwards whenever possible finds that one,
//! and it goes east at the first step where it differs from any other.

mod trail;

use trail::Trail;

use super::city::Pair;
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
        let mut sweep = Sweep::with_route();
        for row in 0..grid.rows() {
            let pairs: Vec<Pair> = grid.row(row).iter().map(|at| [at.north, at.west]).collect();
            sweep.advance(grid.cols(), &pairs);
        }
        Route::new(grid, sweep.total(), &sweep.into_steps())
    }
}

/// The programme, part of the way through a city.
#[derive(Default)]
pub struct Sweep {
    /// The best total of the latest crossing in each column.
    totals: Vec<i64>,
    /// The column of the next crossing.
    col: usize,
    trail: Option<Trail>,
}

impl Sweep {
    pub fn total_only() -> Self {
        Self::default()
    }

    pub fn with_route() -> Self {
        Self {
            trail: Some(Trail::default()),
            ..Self::default()
        }
    }

    /// Takes the next crossings, in reading order, of a city that is `cols` wide.
    pub fn advance(&mut self, cols: usize, mut pairs: &[Pair]) {
        if let (true, Some(&[north, _])) = (self.totals.is_empty(), pairs.first()) {
            self.totals = vec![OUTSIDE; cols];
            // So that the start gets a total of 0, whatever its own weights say.
            self.totals[0] = -i64::from(north);
        }
        while !pairs.is_empty() {
            let room = self.trail.as_ref().map_or(usize::MAX, Trail::room);
            let run;
            (run, pairs) = pairs.split_at(pairs.len().min(cols - self.col).min(room));
            let (behind, ahead) = self.totals.split_at_mut(self.col);
            let left = behind.last().copied().unwrap_or(OUTSIDE);
            match &mut self.trail {
                Some(trail) => trail.push(relax(left, ahead, run), run.len()),
                None => _ = relax(left, ahead, run),
            }
            self.col += run.len();
            if self.col == cols {
                self.col = 0;
            }
        }
    }

    /// The best total, once the whole city was taken.
    pub fn total(&self) -> i64 {
        self.totals[self.totals.len() - 1]
    }

    /// The best route, or no steps if only the total was asked for.
    pub fn into_steps(self) -> Vec<Step> {
        let cols = self.totals.len();
        drop(self.totals);
        self.trail
            .map_or(Vec::new(), |trail| trail.trace_back(cols))
    }
}

/// Applies the recurrence to a run of crossings in one row, turning the totals above them into their
/// own. Returns a bit for each, the last one lowest: 1 if it is best reached from the west.
#[inline(always)]
fn relax(mut left: i64, totals: &mut [i64], run: &[Pair]) -> u64 {
    let mut bits = 0;
    for (total, &[north, west]) in totals.iter_mut().zip(run) {
        let (from_north, from_west) = (*total + i64::from(north), left + i64::from(west));
        bits = bits << 1 | u64::from(from_west > from_north);
        left = from_north.max(from_west);
        *total = left;
    }
    bits
}
