//! Grids of one-character cells, as minefields and takuzus both are.
//!
//! ```text
//! a line -> Row (its cells, and how they are written) -> Style (of all rows) -> Table
//! ```
//!
//! A program names its cells in an [`Alphabet`], and chooses which rows make up a table. The functions
//! here hold no state: each looks at the rows that it is given.

mod alphabet;
mod fill;
mod line;
mod margins;
mod row;
mod rules;
mod second_readings;
mod size_or_row;
mod style;

pub use alphabet::Alphabet;
pub use fill::{Table, Width};
pub use line::{SPACE_ADVICE, read_fields, read_row};
pub use margins::{Margins, first_column, is_at_b2, title_margin, unplaced};
pub use row::{EMPTY_FIELD, Layout, Row, Separator, Spacing};
pub use rules::ForeignRules;
pub use second_readings::{refuse_lost_row, refuse_second_readings};
pub use size_or_row::size_or_row;
pub use style::{Empties, Style, is_ragged};
