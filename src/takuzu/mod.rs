//! The binary puzzle: fill a square with 0 and 1. Three equal digits may never stand next to each
//! other in a row or column, and each row and column must hold as many zeros as ones.
//!
//! [`Takuzu`] is the exercise's board. It judges each move by those rules alone.

mod board;
mod cell;
mod check;
mod command;
mod dialogue;
mod format;
mod generate;
mod puzzle;
mod rules;
mod solve;
mod validate;

pub use board::{Refusal, Takuzu};
pub use cell::Digit;

#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    crate::cli::main(&command::PROGRAM)
}
