//! The Manhattan tourist walks from the north-west corner of a city to the south-east corner, going
//! only east and south. Dynamic programming finds the route that passes the most attractions.
//!
//! ```
//! use rooster::Grid;
//! use rooster::manhattan::{Crossing, DynamicManhattan, Manhattan};
//!
//! let crossing = |north, west| Crossing { north, west };
//! let city = Grid::from_rows(vec![
//!     vec![crossing(0, 0), crossing(0, 1), crossing(0, 2)],
//!     vec![crossing(2, 0), crossing(9, 4), crossing(5, 3)],
//! ])?;
//!
//! let route = DynamicManhattan.find_route(&city);
//! assert_eq!(route.total(), 13);
//! assert_eq!(route.positions(), [(0, 0), (0, 1), (1, 1), (1, 2)]);
//! assert_eq!(route.crossings()[2], crossing(9, 4));
//! # Ok::<(), rooster::ShapeError>(())
//! ```

mod check;
mod city;
mod command;
mod format;
mod generate;
mod route;
mod solve;
mod validate;

pub use city::Crossing;
pub use route::{Manhattan, Route};
pub use solve::DynamicManhattan;

#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    crate::cli::main(&command::PROGRAM)
}
