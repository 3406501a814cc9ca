//! Crossings, the forms in which a city is written, and how large it may be.

/// A crossing, with the attractions in the two streets that lead to it.
///
/// The top row has no street to the north and the left column none to the west: those values are
/// ignored.
///
/// ```
/// use rooster::manhattan::Crossing;
///
/// let crossing = Crossing { north: 9, west: 4 };
/// assert_eq!(crossing.north + crossing.west, 13);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Crossing {
    /// The attractions between this crossing and its neighbour to the north.
    pub north: i32,
    /// The attractions between this crossing and its neighbour to the west.
    pub west: i32,
}

pub const LONGEST_SIDE: usize = 10_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `ROWS COLS`, then rows of `north,west` pairs.
    Crossings,
    /// `n m` counted in streets, the southward table, a line `-`, and the eastward table.
    Rosalind,
    /// The same two tables alone.
    Matrices,
}

impl Form {
    pub const NAMES: &[(&str, Self)] = &[
        ("crossings", Self::Crossings),
        ("rosalind", Self::Rosalind),
        ("matrices", Self::Matrices),
    ];

    /// How much less than the number of crossings the size line says. Rosalind counts the streets
    /// between the crossings, so it says one less.
    pub fn uncounted(self) -> usize {
        usize::from(self == Self::Rosalind)
    }

    /// The size of the largest city. A form with two tables allows fewer crossings, because its
    /// first table must stay in memory until the second one arrives.
    pub fn most_crossings(self) -> usize {
        match self {
            Self::Crossings => 1_000_000_000,
            Self::Rosalind | Self::Matrices => 100_000_000,
        }
    }

    /// The height of the tallest city of `cols` columns.
    pub fn most_rows(self, cols: usize) -> usize {
        LONGEST_SIDE.min(self.most_crossings() / cols)
    }

    /// Returns `size` if it is within the limits, and otherwise a message that names the limit.
    pub fn admits(self, size: Size) -> Result<Size, String> {
        let most = self.most_crossings();
        let is_too_long = size.rows.max(size.cols) > LONGEST_SIDE;
        if !is_too_long && size.rows.saturating_mul(size.cols) <= most {
            return Ok(size);
        }
        let limit = if is_too_long {
            format!("{LONGEST_SIDE} crossings per side")
        } else if self == Self::Crossings {
            format!("{most} crossings")
        } else {
            format!("{most} crossings in a two-table form")
        };
        Err(format!("the city is larger than the limit of {limit}"))
    }
}

/// The size of a city, counted in crossings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}
