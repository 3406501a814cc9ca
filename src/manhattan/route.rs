//! A way through a city: compact for the program, spelled out for the library.

use super::Crossing;
use crate::Grid;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    East,
    South,
}

impl Step {
    /// Where this step leads from `(row, col)`.
    pub fn after(self, (row, col): (usize, usize)) -> (usize, usize) {
        match self {
            Self::East => (row, col + 1),
            Self::South => (row + 1, col),
        }
    }
}

/// The crossings that `steps` visit from the north-west corner, both ends included.
pub fn positions(steps: impl IntoIterator<Item = Step>) -> impl Iterator<Item = (usize, usize)> {
    let later = steps.into_iter().scan((0, 0), |at, step| {
        *at = step.after(*at);
        Some(*at)
    });
    [(0, 0)].into_iter().chain(later)
}

/// A route from the north-west corner to the south-east corner, both included.
///
/// ```
/// use rooster::Grid;
/// use rooster::manhattan::{Crossing, DynamicManhattan, Manhattan};
///
/// let street = vec![Crossing { north: 0, west: 0 }, Crossing { north: 0, west: 5 }];
/// let route = DynamicManhattan.find_route(&Grid::from_rows(vec![street.clone()])?);
/// assert_eq!(route.total(), 5);
/// assert_eq!(route.positions(), [(0, 0), (0, 1)]);
/// assert_eq!(route.crossings(), street);
/// # Ok::<(), rooster::ShapeError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    total: i64,
    positions: Vec<(usize, usize)>,
    crossings: Vec<Crossing>,
}

impl Route {
    pub(super) fn new(city: &Grid<Crossing>, total: i64, steps: &[Step]) -> Self {
        let positions: Vec<_> = positions(steps.iter().copied()).collect();
        let crossings = positions.iter().map(|&at| city[at]).collect();
        Self {
            total,
            positions,
            crossings,
        }
    }

    /// The attractions in all streets that the route takes.
    pub fn total(&self) -> i64 {
        self.total
    }

    /// Each crossing's `(row, col)`, from 0, in the order visited.
    pub fn positions(&self) -> &[(usize, usize)] {
        &self.positions
    }

    /// The crossings, in the order visited.
    pub fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }
}
