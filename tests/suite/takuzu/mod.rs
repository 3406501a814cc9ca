//! The `takuzu` program.
