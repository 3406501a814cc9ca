//! What stands around a table, and what its empty fields mean, decided once for every program.
//!
//! [`Titles`] and [`SizeLine`] know the lines above a table. A [`Row`] is a line of one-character
//! cells, the [`Style`] of the rows tells padding from cells, and [`Table::fit`] tries one reading of
//! them as a rectangle. [`doubts`] words the second readings that are left.

mod doubt;
mod fit;
mod row;
mod size;
mod style;
mod titles;

pub use doubt::{counts_up, doubts, is_plain_underline, mistyped_row, underline_warning, warning};
pub use fit::{Shape, Table};
pub use row::{Alphabet, EMPTY_FIELD, Layout, Row};
pub use size::SizeLine;
pub use style::Style;
pub use titles::{Titles, is_rule, is_title};
