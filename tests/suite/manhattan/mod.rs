//! The `manhattan` program.

mod answers;
mod grading;
mod oracle;
