//! The `manhattan` program.

mod answers;
mod drawing;
mod grading;
mod large;
#[cfg(target_os = "linux")]
mod limits;
mod oracle;
mod reading;
mod steps;
