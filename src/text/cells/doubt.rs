//! Telling a comment from a row with a `#` typed in place of a cell.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::Row;
use crate::text::{Error, Place, Result};

/// A `#` that may stand for a cell, and the row that it would then be part of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    place: Place,
    /// Without and with the trailing empty fields.
    widths: RangeInclusive<usize>,
    separated: bool,
}

impl Doubt {
    /// `row` is the line with its `#`, at `place`, read as a cell.
    pub(super) fn new(place: Place, row: &Row) -> Self {
        Self {
            place,
            widths: row.signs.len()..=row.signs.len() + row.trailing,
            separated: row.separated,
        }
    }

    pub fn error(&self) -> Error {
        Error::at(
            self.place,
            "this '#' could start a comment or be a mistyped cell",
        )
        .with_advice("correct the cell, or put a word in the comment")
    }

    pub(super) fn check(&self, width: usize, separated: bool) -> Result<()> {
        match self.widths.contains(&width) && self.separated == separated {
            true => Err(self.error()),
            false => Ok(()),
        }
    }
}

/// The comments that could be rows, kept until the width is known: the first of each shape.
#[derive(Default)]
pub struct Comments(HashMap<(RangeInclusive<usize>, bool), Doubt>);

impl Comments {
    pub fn note(&mut self, row: &Row) {
        if let Some(doubt) = &row.doubt {
            let shape = (doubt.widths.clone(), doubt.separated);
            self.0.entry(shape).or_insert_with(|| doubt.clone());
        }
    }

    /// Refuses the first that [`Row::check_comment`] would refuse.
    pub fn check(&self, width: usize, separated: bool) -> Result<()> {
        let errors = self
            .0
            .values()
            .filter_map(|doubt| doubt.check(width, separated).err());
        errors.min_by_key(Error::line).map_or(Ok(()), Err)
    }
}
