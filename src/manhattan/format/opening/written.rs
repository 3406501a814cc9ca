//! How the numbers of a line are set apart.

use crate::text::fields::{is_blank, is_delimiter, split, split_comment};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Written {
    /// `2 0 9 4`
    #[default]
    Spaced,
    /// `2,0,9,4`
    Delimited,
    /// `2,0 9,4`: a comma or a semicolon inside each pair, and something else between the pairs.
    Paired,
}

impl Written {
    pub fn of(line: &str) -> Self {
        if shows_pairs(line) {
            Self::Paired
        } else if line.contains(is_delimiter) {
            Self::Delimited
        } else {
            Self::Spaced
        }
    }
}

/// Whether every other gap between the numbers is the same comma or semicolon, and no other gap is.
fn shows_pairs(line: &str) -> bool {
    let fields = split(split_comment(line).0).filter(|field| !field.text.is_empty());
    let mut gaps = fields.skip(1).map(|field| field.gap.trim_matches(is_blank));
    let Some(inside @ ("," | ";")) = gaps.next() else {
        return false;
    };
    let is_inside_pair = [false, true].into_iter().cycle();
    gaps.zip(is_inside_pair)
        .all(|(gap, is_inside)| (gap == inside) == is_inside)
}
