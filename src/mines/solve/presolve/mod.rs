//! Presolve: [`reduce`] decides the easy cells, and [`split`] finds the independent components.

pub mod again;
pub mod reduce;
pub mod split;
