//! The `mines` program.

mod answers;
mod bad_input;
mod check;
mod field;
mod forms;
mod generate;
mod options;
mod oracle;
mod steps;
