//! Solvers for three grid exercises. Each has the interface that its exercise asks for.
//!
//! - [`takuzu`]: the binary puzzle, as a board that refuses illegal moves.
//! - [`mines`]: as many mines as the flags allow, by branch and bound.
//! - [`manhattan`]: the richest east/south route, by dynamic programming.
//!
//! Of several best answers, each solver gives the first in reading order.

mod cdcl;
mod cli;
mod grid;
mod judge;
pub mod manhattan;
mod memory;
pub mod mines;
mod rng;
pub mod takuzu;
mod text;
mod watch;

pub use grid::{Grid, ShapeError};
#[doc(hidden)]
pub use memory::Allocator;
