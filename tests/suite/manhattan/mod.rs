//! The `manhattan` program.
