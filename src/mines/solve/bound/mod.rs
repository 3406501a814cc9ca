//! Upper bounds on the mines of a component.
//!
//! [`counting`] and [`lp`] are the two that [branch and bound](super::branch_and_bound) uses. The
//! second rests on the linear relaxation: [`pdhg`] solves it in floating point, [`cuts`] tighten
//! it, and a [`certificate`] turns its duals into a proof in integers.

pub mod certificate;
pub mod counting;
pub mod cuts;
pub mod lp;
pub mod pdhg;
