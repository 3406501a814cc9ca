//! Presolve: [`reduce`] decides the easy cells, and [`split`] finds the independent components.
//!
//! [`window`] cuts some cells out of a component, and [`again`] reduces such a part further.

pub mod again;
pub mod reduce;
pub mod split;
pub mod window;
