//! One row of cells: packed (`3.4`), spaced (`3 . 4`) or delimited (`3;;4`).
//!
//! What a line means can depend on the other rows: `1,0,,` has four cells or two, and `#.4..1` is a
//! comment or a row with a typing mistake. Its [`Layout`] keeps what is needed to decide that later.

use crate::text::fields::{is_blank, is_separator};
use crate::text::{Error, Place};

/// Stands among a row's signs for an empty field.
pub const EMPTY_FIELD: u8 = b' ';
/// Stands among a row's signs for a word like `NaN`.
pub const MISSING: u8 = b'~';

#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    pub line: u64,
    /// The cells up to the last one that is written out.
    pub signs: &'a [u8],
    pub layout: Layout,
}

/// How a row is written. Most rows of a file are written alike.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Layout {
    /// The empty fields after the last sign. They are cells or padding.
    pub trailing: u32,
    pub spacing: Spacing,
    pub separator: Separator,
    /// Whether some cell is spelled as a longer number, such as `3.0`.
    pub has_numbers: bool,
    /// The blanks at the start of the line.
    pub indent: u32,
    /// The characters up to the end of the last sign.
    pub end: u32,
    /// The characters before the comment.
    pub length: u32,
    /// Set if the line would also be a row with its `#` as a cell.
    pub(super) with_hash: Option<RowWithHash>,
}

/// How the cells of a row are set apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Spacing {
    /// They are not, as in `3.4`. A single cell counts as packed.
    #[default]
    Packed,
    /// Each has its own field, and some have only blanks between them: `3 . 4`.
    Spaced,
    /// Each has its own field, with a delimiter between any two: `3;;4`.
    Delimited,
}

/// The strongest separator in a line. A semicolon counts as a comma.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    #[default]
    None,
    Space,
    Tab,
    Comma,
}

/// The row that a line would be if its `#` were a mistyped cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct RowWithHash {
    pub signs: u32,
    pub trailing: u32,
    pub spacing: Spacing,
}

impl Layout {
    /// Notes where the cells start and end in `data`, which is a line without its comment.
    pub fn measure(&mut self, data: &str) {
        self.indent = data.chars().take_while(|&c| is_blank(c)).count() as u32;
        self.length = data.chars().count() as u32;
        self.end = self.length - data.chars().rev().take_while(|&c| is_separator(c)).count() as u32;
    }
}

impl Row<'_> {
    pub fn start(self) -> Place {
        Place::line(self.line).right(self.layout.indent as usize)
    }

    /// False for a line of empty fields, such as `,,,`, and for a comment.
    pub fn is_written(self) -> bool {
        !self.signs.is_empty()
    }

    /// True for a comment such as `#.4..1`. It is kept because it could be a row.
    pub fn is_comment(self) -> bool {
        self.signs.is_empty() && self.layout.trailing == 0
    }

    pub fn is_packed(self) -> bool {
        self.layout.spacing == Spacing::Packed
    }

    /// True for `3 # 4`, whose `#` may have cut it short.
    pub fn may_be_cut_short(self) -> bool {
        (self.layout.with_hash).is_some_and(|row| row.spacing != Spacing::Packed)
    }

    /// The signs, and the empty fields after them.
    pub fn fields(self) -> usize {
        self.signs.len() + self.layout.trailing as usize
    }

    /// The empty fields before the first sign.
    pub fn margin(self) -> usize {
        self.signs.len() - self.signs.trim_ascii_start().len()
    }

    /// The row without its first `count` fields.
    pub fn without_first(mut self, count: usize) -> Self {
        let signs = count.min(self.signs.len());
        self.signs = &self.signs[signs..];
        self.layout.trailing = self.layout.trailing.saturating_sub((count - signs) as u32);
        self
    }

    pub fn hash_error(self) -> Error {
        hash_error(Place::line(self.line).right(self.layout.length as usize))
    }
}

pub(super) fn hash_error(place: Place) -> Error {
    let cause = "this '#' could start a comment or be a mistyped cell";
    Error::at(place, cause).with_advice("correct the cell, or put a word in the comment")
}
