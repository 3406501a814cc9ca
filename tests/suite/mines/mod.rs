//! The `mines` program.
