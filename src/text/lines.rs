//! Numbered lines of text, of bounded length.

use super::blocks::{Block, Blocks, first_line_end};
use super::decode::{self, Input};
use super::error::{Error, Place, Result};
use super::fields::{is_delimiter, is_separator};

/// The signs that a line may have, unless a program allows larger grids.
pub const LONGEST_LINE: usize = 1_000_000;

/// A line without its line end, or a piece of a long one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub start: Place,
    pub text: String,
    /// False if another piece follows.
    pub ends: bool,
}

impl Line {
    /// Takes the first line off `bytes`, which start at `place`. Both move on to the next line.
    // On short lines, a call that hands a line back costs a twentieth of the reading time.
    #[inline(always)]
    pub fn take(bytes: &mut &[u8], place: &mut Place) -> Result<Self> {
        let end = first_line_end(bytes);
        let (line, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
        *bytes = match rest {
            [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest @ [] => rest,
        };
        let unmarked = (*place == Place::START).then(|| line.strip_prefix("\u{FEFF}".as_bytes()));
        let text = decode::text(unmarked.flatten().unwrap_or(line));
        let (start, ends) = (*place, end.is_some());
        // Without an early exit, this search compiles to vector instructions.
        if line.iter().copied().fold(u8::MAX, u8::min) == 0 {
            let column = text.chars().take_while(|&c| c != '\0').count();
            return Err(Error::expected(start.right(column), "text", "a NUL byte")
                .with_advice("is this a binary file, or UTF-16 without its byte-order mark?"));
        }
        *place = match ends {
            true => Place::line(start.line + 1),
            false => start.right(text.chars().count()),
        };
        Ok(Self { start, text, ends })
    }

    /// The place of the character at byte `offset`.
    pub fn place(&self, offset: usize) -> Place {
        self.start.right(self.text[..offset].chars().count())
    }

    /// The place of `part`, which is a slice of this line's text.
    pub fn place_of(&self, part: &str) -> Place {
        self.place(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}

pub struct Lines {
    blocks: Blocks,
    block: Block,
    /// The bytes of the block that were handed out.
    taken: usize,
    place: Place,
}

impl Lines {
    pub fn new(input: Input) -> Self {
        Self {
            blocks: Blocks::new(input),
            block: Block::default(),
            taken: 0,
            place: Place::START,
        }
    }

    /// Where the next line starts, or the input ends.
    pub fn place(&self) -> Place {
        self.place
    }

    /// The error for an input that ends where `expected` should come.
    pub fn ended(&self, expected: &str) -> Error {
        Error::expected(self.place, expected, "the end of the input")
    }

    /// The next line, or as much of it as a block holds.
    #[inline(always)]
    pub fn next_piece(&mut self) -> Result<Option<Line>> {
        if self.taken == self.block.bytes().len() {
            self.taken = 0;
            if !self.blocks.read(&mut self.block)? {
                return Ok(None);
            }
        }
        let mut rest = &self.block.bytes()[self.taken..];
        let line = Line::take(&mut rest, &mut self.place);
        self.taken = self.block.bytes().len() - rest.len();
        line.map(Some)
    }

    /// The next line, whole. A line with more than `most` signs is refused, and so is one with more
    /// separators than so many signs could need.
    pub fn next(&mut self, most: usize) -> Result<Option<Line>> {
        let Some(mut line) = self.next_piece()? else {
            return Ok(None);
        };
        let (mut signs, mut delimiters, mut blanks, mut measured) = (0, 0, 0, 0);
        while !line.ends
            && let Some(piece) = self.next_piece()?
        {
            line.text += &piece.text;
            line.ends = piece.ends;
            for (at, c) in line.text[measured..].char_indices() {
                match c {
                    c if is_delimiter(c) => delimiters += 1,
                    c if is_separator(c) => blanks += 1,
                    _ => signs += 1,
                }
                if signs > most || delimiters > most || blanks > 4 * most {
                    let cause = format!("the line is longer than the limit of {most} cells allows");
                    return Err(Error::at(line.place(measured + at), cause));
                }
            }
            measured = line.text.len();
        }
        Ok(Some(line))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Read};

    use super::*;

    /// The lines of `bytes`, which arrive in two reads, through blocks of eight bytes.
    fn lines(bytes: &[u8], first_read: usize) -> Result<Vec<String>> {
        let (first, second) = bytes.split_at(first_read);
        let input = Cursor::new(first.to_vec()).chain(Cursor::new(second.to_vec()));
        let mut lines = Lines {
            blocks: Blocks::of_size(Box::new(input), 8),
            ..Lines::new(Box::new(std::io::empty()))
        };
        let all = std::iter::from_fn(|| lines.next(12).transpose());
        all.map(|line| Ok(line?.text)).collect()
    }

    #[test]
    fn every_line_end_and_encoding_reads_alike_wherever_a_read_ends() {
        let text = "\u{FEFF}é\r\n\r𝄞𝄞é𝄞 12,3\n\nb";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            for first_read in 0..bytes.len() {
                let expected = ["é", "", "𝄞𝄞é𝄞 12,3", "", "b"];
                assert_eq!(lines(bytes, first_read).unwrap(), expected);
            }
        }
        assert_eq!(lines(b"caf\xE9\n\xA0", 0).unwrap(), ["café", "\u{A0}"]);
        assert_eq!(lines(b"\xFF\xFEa\0b", 0).unwrap(), ["a\u{FFFD}"]);
    }

    #[test]
    fn refuses_binary_data_and_overlong_lines() {
        let message = |bytes| lines(bytes, 0).unwrap_err().to_string();
        assert!(message(b"a\nb\0").starts_with("line 2, column 2: expected text, found a NUL"));
        assert_eq!(
            message(b"0123456789abc"),
            "line 1, column 13: the line is longer than the limit of 12 cells allows"
        );
    }
}
