//! Where reading stands: in a table, and in the text.

use crate::text::Scanner;

/// A position in a table of at most `most_rows` rows of `width` numbers.
#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    pub width: usize,
    pub most_rows: usize,
    /// The rows whose line has ended.
    pub rows: usize,
    /// The numbers of the current row.
    pub filled: usize,
    /// The numbers before the first line end. A cursor that is adrift has yet to learn this.
    first_row: Option<usize>,
}

impl Cursor {
    pub fn new(width: usize, most_rows: usize) -> Self {
        Self {
            width,
            most_rows,
            rows: 0,
            filled: 0,
            first_row: Some(width),
        }
    }

    /// For a stretch that starts somewhere in some row. It counts the rows after that one, and
    /// [`Self::join`] ties it down.
    pub fn adrift(width: usize) -> Self {
        Self {
            first_row: None,
            ..Self::new(width, usize::MAX)
        }
    }

    pub fn numbers(self) -> usize {
        self.rows * self.width + self.filled
    }

    /// After `count` more numbers, if the table has room for them.
    #[inline(always)]
    pub fn add(self, count: usize) -> Option<Self> {
        let filled = self.filled + count;
        (filled <= self.width).then_some(Self { filled, ..self })
    }

    /// After a line end, if the line was blank, or a whole row that is not the last one allowed.
    #[inline(always)]
    pub fn end_line(self) -> Option<Self> {
        if self.first_row.is_none() {
            return Some(Self {
                first_row: Some(self.filled),
                filled: 0,
                ..self
            });
        }
        let rows = self.rows + usize::from(self.filled > 0);
        let fits = (self.filled == self.width || self.filled == 0) && rows < self.most_rows;
        fits.then_some(Self {
            rows,
            filled: 0,
            ..self
        })
    }

    /// After a `stretch` that was read adrift, if it fits here.
    pub fn join(self, stretch: Self) -> Option<Self> {
        let Some(first_row) = stretch.first_row else {
            return self.add(stretch.filled);
        };
        let rows = self.add(first_row)?.end_line()?.rows + stretch.rows;
        (rows < self.most_rows).then_some(Self {
            rows,
            filled: stretch.filled,
            ..self
        })
    }
}

/// A stretch of plain text, which is all ASCII.
#[derive(Debug, Default, Clone, Copy)]
pub struct Taken {
    pub numbers: usize,
    pub bytes: usize,
    pub line_ends: u64,
    /// The bytes after the last line end, or all of them if there is none.
    pub last_line: u64,
}

impl Taken {
    /// This stretch and the `next` as one. On a 32-bit machine the counts of a long one wrap.
    #[inline(always)]
    pub fn then(self, next: Self) -> Self {
        Self {
            numbers: self.numbers.wrapping_add(next.numbers),
            bytes: self.bytes.wrapping_add(next.bytes),
            line_ends: self.line_ends + next.line_ends,
            last_line: next.last_line
                + if next.line_ends == 0 {
                    self.last_line
                } else {
                    0
                },
        }
    }

    /// Moves the place of `scanner` past this stretch.
    pub fn move_on(self, scanner: &mut Scanner) {
        scanner.move_place(self.line_ends, self.last_line);
    }
}
