//! Bytes to lines, fields and tables: the only place that knows how people save files.
//!
//! ```text
//! decode -> blocks -> lines -> fields -> table (titles, the size line, padding)
//! ```
//!
//! Text flows one way, and is split and decoded once. [`Strict`] is the opposite reader: it forgives
//! nothing, for `validate`.

mod blocks;
mod decode;
mod error;
pub mod fields;
mod lines;
mod strict;
pub mod table;

pub use blocks::{Block, Blocks};
pub use decode::Input;
pub use error::{Error, Place, Result, counted, escape, quote};
pub use lines::{Line, Lines};
pub use strict::Strict;
