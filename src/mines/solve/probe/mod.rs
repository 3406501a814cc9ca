//! Conflict-driven search ([CDCL](crate::cdcl)) for a filling with a given number of mines.
//!
//! [`encode`] uses the duals of a relaxation to turn that number into pseudo-Boolean
//! [`constraints`]. Every filling with enough mines satisfies them, so a refutation by the
//! [`search`] is a proof. Given one fullest filling as a [`witness`], the same search finds others
//! that are much like it.

mod constraints;
mod encode;
mod search;
mod witness;

pub use encode::Encoding;
pub use search::Probe;
