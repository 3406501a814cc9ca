//! What the three programs share in reading a file as people save it.
//!
//! ```text
//! decode -> blocks -> lines -> fields -> header (titles and the size line)
//!                                     -> table  (rows of one-character cells)
//! ```
//!
//! Text flows one way, and is decoded once. How far a grid reaches is a rule of each program, in its
//! own `format`. No reader guesses: a file with two sensible readings is refused with an
//! [`Ambiguity`]. [`Strict`] is the opposite reader, for `validate`: it forgives nothing.

mod ambiguity;
mod blocks;
pub mod decimals;
mod decode;
mod error;
pub mod fields;
pub mod header;
mod lines;
pub mod numbering;
mod strict;
pub mod table;

pub use ambiguity::Ambiguity;
pub use blocks::{Block, Blocks};
pub use decode::Input;
pub use error::{Error, Place, Result, counted, escape, quote};
pub use lines::{LONGEST_LINE, Line, Lines};
pub use strict::Strict;
