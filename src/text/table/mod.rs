//! What stands above a table, and what its empty fields mean, decided once for every program.
//!
//! [`Top`] takes the [`Titles`] and the [`SizeLine`], and tries in turn the lines at which the rows
//! could start. A [`Row`] is a line of one-character cells, the [`Style`] of the rows tells padding
//! from cells, and [`Table::fit`] reads them as a rectangle. [`Table::doubt`] words the second readings
//! that are left.

mod doubt;
mod fit;
mod row;
mod size;
mod style;
mod titles;
mod top;

pub use doubt::{counts_up, digit, mistyped_row, warning};
pub use fit::{End, Shape, Table};
pub use row::{Alphabet, EMPTY_FIELD, Layout, Row, SPACE_ADVICE};
pub use size::SizeLine;
pub use style::Style;
pub use titles::{Titles, is_rule, is_title};
pub use top::{Start, Top};
