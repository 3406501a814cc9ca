//! What is known of a puzzle before its rows are looked at: the options, and the input above it.

use super::spacers::Joint;
use crate::takuzu::format::signs::Signs;
use crate::text::header::Header;

/// The sides that a puzzle may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    Even,
    Any,
}

/// What the input had before the puzzle that is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Earlier {
    Nothing,
    Puzzles,
    /// A puzzle with a sign such as `.` for its empty cells.
    EmptySign,
}

/// Where the previous puzzle stood. The next one is likely to stand in the same way.
#[derive(Clone, Copy)]
pub struct Previous {
    /// The empty fields to its left.
    pub margin: usize,
    pub last_line: Option<u64>,
    /// How it followed the puzzle before it.
    pub joint: Joint,
}

/// What is known of a puzzle besides its rows and its size.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub header: &'a Header,
    pub signs: Option<Signs>,
    pub sides: Sides,
    pub earlier: Earlier,
    pub previous: Previous,
}
