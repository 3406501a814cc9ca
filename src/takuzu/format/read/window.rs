//! The coming lines of an input, each read as a row, and held until later ones show what they mean.
//!
//! A line is read only when it is asked for, so a batch of any length takes little memory.

use crate::takuzu::format::signs::{Packed, Signs};
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::text::header::SizeLine;
use crate::text::table::{Alphabet, Layout, Row, read_row};
use crate::text::{Error, Input, LONGEST_LINE, Line, Lines, Result};

/// No puzzle, with its comments and empty rows, is looked for in more lines than this.
pub const MOST_HELD: usize = 1000;

pub struct Window {
    lines: Lines,
    signs: Option<Signs>,
    /// Blank lines and plain comments are left out.
    held: Vec<Held>,
    /// Whether the input has no more lines, and if reading it failed, why.
    end: Option<Result<()>>,
    /// The signs of the latest line. The buffer is reused.
    buffer: Vec<u8>,
}

pub struct Held {
    pub line: Line,
    cells: Result<Cells>,
    /// The other reading of a row like `-1 -1`, with a cell for each character.
    packed: Option<Box<Cells>>,
}

struct Cells {
    /// `None` if they are the line's own text, as in `1.1.`. That saves a copy of most rows.
    signs: Option<Vec<u8>>,
    layout: Layout,
}

impl Cells {
    fn read(
        line: &mut Line,
        alphabet: impl Alphabet,
        buffer: &mut Vec<u8>,
    ) -> Option<Result<Self>> {
        let layout = read_row(line, alphabet, buffer).transpose()?;
        let signs = (buffer != line.text.as_bytes()).then(|| buffer.clone());
        Some(layout.map(|layout| Self { signs, layout }))
    }
}

impl Held {
    /// `None` for a blank line or a plain comment.
    #[inline(always)]
    fn new(mut line: Line, signs: Option<Signs>, buffer: &mut Vec<u8>) -> Option<Self> {
        let cells = Cells::read(&mut line, signs, buffer)?;
        let packed = match &cells {
            Ok(cells) if cells.layout.has_numbers => Cells::read(&mut line, Packed(signs), buffer),
            _ => None,
        };
        Some(Self {
            line,
            cells,
            packed: packed.and_then(Result::ok).map(Box::new),
        })
    }

    pub fn number(&self) -> u64 {
        self.line.start.line
    }

    /// `None` if the line is no row.
    pub fn row(&self) -> Option<Row<'_>> {
        self.cells.as_ref().ok().map(|cells| self.view(cells))
    }

    /// The row with a cell for each character of a field like `-1` or `1.0`, if it can be read so.
    pub fn packed_row(&self) -> Option<Row<'_>> {
        match &self.packed {
            Some(cells) => Some(self.view(cells)),
            None => self.row().filter(|row| !row.layout.has_numbers),
        }
    }

    fn view<'a>(&'a self, cells: &'a Cells) -> Row<'a> {
        Row {
            line: self.number(),
            signs: (cells.signs.as_deref()).unwrap_or(self.line.text.as_bytes()),
            layout: cells.layout,
        }
    }
}

/// Why no more rows are held.
#[derive(Clone, Copy)]
pub enum Stop<'a> {
    /// No more were asked for.
    Enough,
    /// The next line is no row, or cannot be read.
    Fault(&'a Error),
    EndOfInput,
}

impl Window {
    pub fn new(input: Input, signs: Option<Signs>) -> Self {
        Self {
            lines: Lines::new(input),
            signs,
            held: Vec::new(),
            end: None,
            buffer: Vec::new(),
        }
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// The first line below line `above`. It is read if it is not held yet.
    pub fn first_below(&mut self, above: u64) -> Option<&Held> {
        self.nth(self.count_up_to(above))
    }

    /// The held line at this `index`. Lines are read until there is one, or the input ends.
    fn nth(&mut self, index: usize) -> Option<&Held> {
        while self.end.is_none() && self.held.len() <= index {
            match self.lines.next(LONGEST_LINE) {
                Ok(Some(line)) => {
                    if let Some(held) = Held::new(line, self.signs, &mut self.buffer) {
                        self.held.push(held);
                    }
                }
                end => self.end = Some(end.map(drop)),
            }
        }
        self.held.get(index)
    }

    /// Holds enough rows below line `above` for a puzzle, and for as many rows after it. Below a row
    /// that could be a spacer it holds all that it can, because only the end of the batch tells.
    pub fn hold_puzzle(&mut self, above: u64, size: Option<SizeLine>) {
        let (first, mut written, mut wanted) = (self.count_up_to(above), 0, None);
        for index in first..first + MOST_HELD {
            let Some(held) = self.nth(index) else {
                return;
            };
            let Some(row) = held.row() else {
                return;
            };
            if wanted.is_none() && !row.is_comment() {
                let widest = held.packed_row().map_or(0, |packed| packed.signs.len());
                let side = widest.max(row.fields());
                let height = size.map_or(side, |size| size.rows as usize);
                wanted = Some(match could_be_spacer(row) {
                    true => MOST_HELD,
                    false => height.min(LARGEST_SIDE + 1) + side.min(LARGEST_SIDE + 1),
                });
            }
            written += usize::from(row.is_written());
            // Lines past the limit will be refused, and holding many would take much memory.
            let is_past_limit = row.signs.len() > LARGEST_SIDE * LARGEST_SIDE;
            if wanted == Some(written) || (is_past_limit && written > 1) {
                return;
            }
        }
    }

    /// The held lines below line `above`, as far as they are rows, and why they stop there.
    pub fn rows_below(&self, above: u64) -> (&[Held], Stop<'_>) {
        let below = &self.held[self.count_up_to(above)..];
        for (count, held) in below.iter().enumerate() {
            if let Err(fault) = &held.cells {
                return (&below[..count], Stop::Fault(fault));
            }
        }
        let stop = match &self.end {
            None => Stop::Enough,
            Some(Ok(())) => Stop::EndOfInput,
            Some(Err(fault)) => Stop::Fault(fault),
        };
        (below, stop)
    }

    /// Changes the text of the first line below line `above`, and reads it again.
    pub fn edit_below(
        &mut self,
        above: u64,
        edit: impl FnOnce(&mut Line) -> Result<()>,
    ) -> Result<()> {
        let at = self.count_up_to(above);
        let mut line = self.held[at].line.clone();
        edit(&mut line)?;
        let held = Held::new(line, self.signs, &mut self.buffer);
        self.held.splice(at..=at, held);
        Ok(())
    }

    /// Lets go of the lines up to and with line `last`, and gives them.
    pub fn release(&mut self, last: u64) -> Vec<Line> {
        let released = self.held.drain(..self.count_up_to(last));
        released.map(|held| held.line).collect()
    }

    /// Takes the next line. If there is none, the error says what was `expected`.
    pub fn take_line(&mut self, expected: &str) -> Result<Line> {
        match self.first_below(0).map(Held::number) {
            Some(_) => Ok(self.held.remove(0).line),
            None => {
                self.end.clone().transpose()?;
                Err(self.lines.ended(expected))
            }
        }
    }

    fn count_up_to(&self, line: u64) -> usize {
        self.held.partition_point(|held| held.number() <= line)
    }
}

/// Whether `row` is like `,,,` or `----`.
pub fn could_be_spacer(row: Row) -> bool {
    !row.is_written() || row.could_be_rule()
}
