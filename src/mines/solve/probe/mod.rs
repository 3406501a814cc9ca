//! Conflict-driven search ([CDCL](crate::cdcl)) for a filling with a given number of mines.
//!
//! [`encode`] turns that number into pseudo-Boolean [`constraints`], at fixed duals. Every filling
//! with enough mines satisfies them, so a refutation by the [`search`] is a proof. From an optimal
//! [`witness`] the same search finds others.

mod constraints;
mod encode;
mod search;
mod witness;

pub use search::Probe;
