//! Primal heuristics: quick ways to a good filling.
//!
//! They prove nothing. They only ever offer legal fillings, so they cannot make an answer wrong.

pub mod rins;
pub mod rounding;
pub mod tiles;
