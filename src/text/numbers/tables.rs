//! Tables of 32-bit numbers, a row to a line, handed on in pieces so that no row is ever held.
//!
//! Lines without a field are skipped. Separators at the end of a row are padding, but an empty field
//! before a number (`1,,3`) is an error. Tabs may be doubled, as they are to align columns.

use super::{Field, skip_gap};
use crate::text::{Error, Input, Place, Result, Scanner};

/// About this many numbers are handed on at a time: few enough to stay in the fastest cache.
const PIECE: usize = 2048;

/// Between calls it stands at the first field of a line, or at the end of the input.
pub struct Tables {
    scanner: Scanner,
    ended: bool,
    /// Whether a comma or a semicolon stands before the first field of this line.
    starts_empty: bool,
    field: Field,
    piece: Vec<i32>,
}

/// How far [`Tables::read`] came.
#[derive(Debug)]
pub struct Table {
    /// The rows of the right width.
    pub rows: usize,
    /// What is wrong with the row after them, if that is what ended the table.
    pub misfit: Option<(Place, Misfit)>,
}

#[derive(Debug)]
pub enum Misfit {
    /// The row ended after this many numbers. They were handed on, and reading may continue.
    Short(usize),
    Long,
    /// This field is no 32-bit number.
    Field(String),
}

impl Tables {
    pub fn new(input: Input) -> Result<Self> {
        let mut tables = Self {
            // Fields, gaps and rows each have their limit, so lines need none.
            scanner: Scanner::new(input, u64::MAX),
            ended: false,
            starts_empty: false,
            field: Field::default(),
            piece: Vec::new(),
        };
        tables.next_line()?;
        Ok(tables)
    }

    pub fn place(&self) -> Place {
        self.scanner.place()
    }

    /// The start of this line, left in place, or `None` at the end of the input.
    pub fn preview(&mut self) -> Result<Option<String>> {
        (!self.ended).then(|| self.scanner.preview()).transpose()
    }

    /// Drops this line, whatever it holds.
    pub fn skip_line(&mut self) -> Result<()> {
        super::skip_rest(&mut self.scanner)?;
        self.next_line()
    }

    /// Reads rows of `width` numbers, until there are `most_rows`, one does not fit, or a line does
    /// not start with a number. Only the last piece that `take` gets may be of odd length.
    pub fn read<E: From<Error>>(
        &mut self,
        width: usize,
        most_rows: usize,
        mut take: impl FnMut(&[i32]) -> std::result::Result<(), E>,
    ) -> std::result::Result<Table, E> {
        let (mut rows, mut filled) = (0, 0);
        let misfit = loop {
            if self.piece.len() >= PIECE {
                let even = self.piece.len() & !1;
                take(&self.piece[..even])?;
                self.piece.drain(..even);
            }
            if filled == 0 && (rows == most_rows || !self.starts_row()?) {
                break None;
            }
            if self.field.read(&mut self.scanner)? {
                let place = self.field.place(&self.scanner);
                match self.field.text.parse() {
                    _ if self.field.commas_before > 1 => return Err(empty_field(place).into()),
                    Err(_) => break Some((place, Misfit::Field(self.field.text.clone()))),
                    Ok(_) if filled == width => break Some((place, Misfit::Long)),
                    Ok(number) => self.piece.push(number),
                }
                filled += 1;
            } else {
                let place = self.place();
                self.next_line()?;
                if filled < width {
                    break Some((place, Misfit::Short(filled)));
                }
                (rows, filled) = (rows + 1, 0);
            }
        };
        take(&self.piece)?;
        self.piece.clear();
        Ok(Table { rows, misfit })
    }

    fn starts_row(&mut self) -> Result<bool> {
        let signed = matches!(self.scanner.peek_byte(0)?, Some(b'-' | b'+'));
        let first = self.scanner.peek_byte(usize::from(signed))?;
        match first.is_some_and(|byte| byte.is_ascii_digit()) {
            true if self.starts_empty => Err(empty_field(self.place())),
            is_row => Ok(is_row),
        }
    }

    fn next_line(&mut self) -> Result<()> {
        while self.scanner.next_line()? {
            self.starts_empty = skip_gap(&mut self.scanner)? > 0;
            if self.scanner.peek_char()?.is_some() {
                return Ok(());
            }
        }
        self.ended = true;
        Ok(())
    }
}

fn empty_field(place: Place) -> Error {
    Error::at(place, "the field before this number is empty")
        .with_advice("fill it in, or remove a separator")
}
