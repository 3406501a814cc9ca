//! What a minefield is made of.

/// The content of one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// Room for a mine.
    Empty,
    /// A mine.
    Mine,
    /// A flag: at most this many mines may lie in the eight cells around it.
    Bound(u8),
}
