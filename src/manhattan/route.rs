//! Routes through a city. The program stores only the [`Step`]s; the library's [`Route`] also lists
//! the positions and the crossings.

use super::Crossing;
use crate::{Grid, ShapeError};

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

/// The exercise's interface: a method that finds a best route through a city.
///
/// ```
/// use rooster::Grid;
/// use rooster::manhattan::{Crossing, DynamicManhattan, Manhattan};
///
/// fn best_total(guide: &dyn Manhattan, city: &Grid<Crossing>) -> i64 {
///     guide.find_route(city).total()
/// }
///
/// let avenue = Grid::from_rows(vec![vec![Crossing { north: 7, west: 0 }]; 4])?;
/// assert_eq!(best_total(&DynamicManhattan, &avenue), 21);
/// # Ok::<(), rooster::ShapeError>(())
/// ```
pub trait Manhattan {
    /// A route from `grid[(0, 0)]` to the opposite corner that passes the most attractions.
    fn find_route(&self, grid: &Grid<Crossing>) -> Route;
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
    /// Checks the route that visits `positions` in `city`, and sums its attractions. Any
    /// implementation of [`Manhattan`] can give its answer this way.
    ///
    /// ```
    /// use rooster::Grid;
    /// use rooster::manhattan::{Crossing, Route};
    ///
    /// let city = Grid::from_rows(vec![vec![Crossing { north: 3, west: 4 }; 2]; 2])?;
    /// assert_eq!(Route::from_positions(&city, &[(0, 0), (1, 0), (1, 1)])?.total(), 7);
    /// assert!(Route::from_positions(&city, &[(0, 0), (1, 1)]).is_err());
    /// # Ok::<(), rooster::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the route starts at `(0, 0)`, goes one street east or south at a time, and ends at the
    /// opposite corner. The message names the first fault.
    pub fn from_positions(
        city: &Grid<Crossing>,
        positions: &[(usize, usize)],
    ) -> Result<Self, ShapeError> {
        let corner = (city.rows() - 1, city.cols() - 1);
        let Some((&(0, 0), later)) = positions.split_first() else {
            return Err(ShapeError("a route starts at (0, 0)".into()));
        };
        let (mut at, mut total) = ((0, 0), 0);
        for &next in later {
            let fault = |cause| ShapeError(format!("the step from {at:?} to {next:?} {cause}"));
            if next.0 > corner.0 || next.1 > corner.1 {
                return Err(fault("leaves the city"));
            }
            // A step east enters the next crossing by its western street.
            let attractions = if next == Step::East.after(at) {
                city[next].west
            } else if next == Step::South.after(at) {
                city[next].north
            } else {
                return Err(fault("is not one street east or south"));
            };
            total += i64::from(attractions);
            at = next;
        }
        if at != corner {
            return Err(ShapeError(format!(
                "the route stops at {at:?}, not at {corner:?}"
            )));
        }
        Ok(Self {
            total,
            positions: positions.to_vec(),
            crossings: positions.iter().map(|&at| city[at]).collect(),
        })
    }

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
