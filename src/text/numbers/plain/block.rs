//! Tests all fields of a block at once.
//!
//! Each kind of byte becomes a 64-bit mask, and a shift lays every byte beside its neighbour. Here the
//! lowest bit is drawn first:
//!
//! ```text
//! block    7,12 -3,405 6
//! fields   1011011011101
//! starts   1010010010001     fields & !(fields << 1)
//! ends     0100100100010     !fields & (fields << 1)
//! ```

use std::num::NonZeroU64;

use super::{Cursor, Kernel, Slots, Taken, Window, portable};

/// The masks of a plain block, cut off at the end of its last whole number.
pub struct Block {
    inside: u64,
    fields: u64,
    minuses: u64,
    line_ends: u64,
}

impl Block {
    /// Most blocks of a large table: only digits, with one comma or space between the numbers.
    #[inline(always)]
    pub fn simple(kernel: impl Kernel, window: &Window) -> Option<Self> {
        let (digits, gaps) = (kernel.digits(window), kernel.among(window, b", "));
        if digits != !gaps || gaps & (gaps << 1) != 0 {
            return None;
        }
        Self::new(digits, 0, 0)
    }

    #[inline(always)]
    pub fn any(kernel: impl Kernel, window: &Window) -> Option<Self> {
        let (digits, minuses) = (kernel.digits(window), kernel.among(window, b"-"));
        let (feeds, returns) = (kernel.among(window, b"\n"), kernel.among(window, b"\r"));
        let (commas, blanks) = (kernel.among(window, b",;"), kernel.among(window, b" \t"));
        let block = Self::new(digits, minuses, feeds | returns & !(feeds >> 1))?;

        let unknown = !(digits | minuses | feeds | returns | commas | blanks);
        let stray_minuses = minuses & ((digits | minuses) << 1 | !(digits >> 1));
        // A block starts at a number or just after one, so a comma may come first.
        let stray_commas = commas & !(digits << 1 | 1);
        // The byte after the last number must be plain too, or that number may go on: `12.5`.
        let doubts = (unknown | stray_minuses | stray_commas) & (block.inside << 1 | 1);
        (doubts == 0).then_some(block)
    }

    #[inline(always)]
    fn new(digits: u64, minuses: u64, line_ends: u64) -> Option<Self> {
        let ends = NonZeroU64::new(!digits & (digits << 1))?;
        let inside = u64::MAX >> 1 >> ends.leading_zeros();
        Some(Self {
            inside,
            fields: (digits | minuses) & inside,
            minuses,
            line_ends: line_ends & inside,
        })
    }

    /// Fails if a number does not fit in 32 bits.
    #[inline(always)]
    pub fn convert(&self, kernel: impl Kernel, window: &Window, slots: &mut Slots) -> Option<()> {
        let twos = self.fields & (self.fields >> 1);
        let fives = twos & (twos >> 2) & (self.fields >> 4);
        if fives != 0 {
            return portable::convert_long(window, self.fields, slots);
        }
        kernel.convert_short(window, self.fields, self.minuses != 0, slots);
        Some(())
    }

    /// The cursor after this block, unless a row is too short, too long or one too many.
    #[inline(always)]
    pub fn fit(&self, mut at: Cursor) -> Option<Cursor> {
        let (mut starts, mut line_ends) = (self.starts(), self.line_ends);
        while line_ends != 0 {
            let later = u64::MAX << line_ends.trailing_zeros();
            at = at
                .add((starts & !later).count_ones() as usize)?
                .end_line()?;
            (starts, line_ends) = (starts & later, line_ends & (line_ends - 1));
        }
        at.add(starts.count_ones() as usize)
    }

    #[inline(always)]
    pub fn taken(&self) -> Taken {
        let (bytes, line_start) = (
            self.inside.count_ones(),
            u64::BITS - self.line_ends.leading_zeros(),
        );
        Taken {
            numbers: self.starts().count_ones() as usize,
            bytes: bytes as usize,
            line_ends: self.line_ends.count_ones().into(),
            last_line: (bytes - line_start).into(),
        }
    }

    #[inline(always)]
    fn starts(&self) -> u64 {
        self.fields & !(self.fields << 1)
    }
}
