//! What a program tells the shared code about its cells.

use super::row::Layout;
use crate::text::decimals::whole_part;
use crate::text::{Error, Line, Place, Result};

pub trait Alphabet: Copy {
    /// The signs that stand for an empty cell.
    const EMPTY_SIGNS: &[u8];

    /// The ASCII sign that a character stands for, if it is a cell.
    fn sign(self, c: char) -> Option<u8>;

    /// The error for having `found` something that is no cell.
    fn refuse(self, place: Place, found: String) -> Error;

    /// The sign of a field that spells one cell as a longer number, such as `3.0`.
    fn number(self, field: &str) -> Option<u8> {
        self.sign(whole_part(field)?.parse().ok()?)
    }

    /// Reads the cells in `data`, which is a part of `line`, into `signs`.
    fn cells(self, line: &Line, data: &str, signs: &mut Vec<u8>) -> Result<Layout>;
}
