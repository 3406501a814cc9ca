//! The programs and the library, tested from outside.

mod ambiguity;
mod command_line;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod goldens;
mod graders;
#[cfg(unix)]
mod kit;
mod library;
mod manhattan;
#[cfg(target_os = "linux")]
mod memory;
mod mines;
mod reading;
#[allow(dead_code, reason = "the tests need only part of it")]
#[path = "../../src/rng.rs"]
mod rng;
mod run;
mod samples;
mod saved;
mod sheets;
#[cfg(unix)]
mod solutions;
#[cfg(target_os = "linux")]
mod streams;
mod takuzu;
#[cfg(unix)]
mod wrappers;
