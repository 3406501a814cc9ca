//! The programs and the library, tested from outside.

mod goldens;
mod manhattan;
mod mines;
#[allow(dead_code, reason = "the tests need only part of it")]
#[path = "../../src/rng.rs"]
mod rng;
mod run;
mod saved;
mod takuzu;
