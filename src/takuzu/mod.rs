//! The binary puzzle: fill a square with 0 and 1, never three equal digits side by side or above
//! each other, and as many of each in every row and column.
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
