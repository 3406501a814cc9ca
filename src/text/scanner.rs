//! Characters, line by line, each with its place.
//!
//! A line ends at LF, CRLF, CR or the end of the input. A byte that is not UTF-8 is read as
//! Latin-1. The scanner never looks past the end of the current line, not even for the LF after a
//! CR, so the dialogue can use it on a live pipe.

use super::source::Source;
use super::{Error, Input, Place, Result};

/// The bytes of a line that [`Scanner::preview`] shows.
const PREVIEW: usize = 64 << 10;

pub struct Scanner {
    source: Source,
    /// The place of the next character; line 0 before the first line.
    place: Place,
    longest_line: u64,
    ended: bool,
}

impl Scanner {
    /// A line of more than `longest_line` characters is an error.
    pub fn new(input: Input, longest_line: u64) -> Self {
        Self {
            source: Source::new(input),
            place: Place { line: 0, column: 1 },
            longest_line,
            ended: false,
        }
    }

    /// The place of the next character, or of the end of the line or input.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Drops the rest of this line and starts the next. False at the end of the input.
    pub fn next_line(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        if self.place.line == 0 {
            self.source.obey_byte_order_mark()?;
        } else {
            while self.next_char()?.is_some() {
                self.take_ascii(|byte| matches!(byte, b' '..=b'~'));
            }
            if let Some(line_end) = self.source.peek(0)? {
                self.source.consume(1);
                if line_end == b'\r' && self.source.peek(0)? == Some(b'\n') {
                    self.source.consume(1);
                }
            }
        }
        self.place = Place {
            line: self.place.line + 1,
            column: 1,
        };
        self.ended = self.source.peek(0)?.is_none();
        Ok(!self.ended)
    }

    /// The next character of this line, left in place.
    #[inline]
    pub fn peek_char(&mut self) -> Result<Option<char>> {
        Ok(self.decode(0)?.map(|(c, _)| c))
    }

    /// Takes the next character of this line.
    #[inline]
    pub fn next_char(&mut self) -> Result<Option<char>> {
        let Some((c, bytes)) = self.decode(0)? else {
            return Ok(None);
        };
        if c == '\0' || self.place.column > self.longest_line {
            return Err(self.refusal(c));
        }
        self.source.consume(bytes);
        self.place.column += 1;
        Ok(Some(c))
    }

    /// Takes characters while they pass `test`, and shows the first that does not.
    #[inline]
    pub fn skip_while(&mut self, test: impl Fn(char) -> bool) -> Result<Option<char>> {
        loop {
            match self.peek_char()? {
                Some(c) if test(c) => self.next_char()?,
                other => return Ok(other),
            };
        }
    }

    /// Takes the run of characters that pass `test`, as far as they have arrived and the line may
    /// reach. `test` must pass only printable ASCII.
    #[inline]
    pub fn take_ascii(&mut self, test: impl Fn(u8) -> bool) -> &[u8] {
        let room = self.longest_line.saturating_sub(self.place.column - 1);
        let arrived = self.source.buffered().iter();
        let run = arrived.take(room.try_into().unwrap_or(usize::MAX));
        let length = run.take_while(|&&byte| test(byte)).count();
        self.place.column += length as u64;
        self.source.consume(length)
    }

    /// Refuses what a spreadsheet saves for a broken formula, if that comes next in place of
    /// `expected`. Taken for a comment, it would drop the rest of its row.
    pub fn refuse_spreadsheet_error(&mut self, expected: &str) -> Result<()> {
        for error in [
            "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
        ] {
            if self.source.starts_with(error.as_bytes())? {
                let found = format!("the spreadsheet error '{error}'");
                return Err(Error::expected(self.place, expected, found));
            }
        }
        Ok(())
    }

    /// The bytes themselves. Whoever takes some must [move the place](Self::move_place) past them.
    pub(super) fn source(&mut self) -> &mut Source {
        &mut self.source
    }

    /// Moves the place down by `lines`, and then to the right by `columns`.
    pub(super) fn move_place(&mut self, lines: u64, columns: u64) {
        self.place.line += lines;
        self.place.column = columns + if lines > 0 { 1 } else { self.place.column };
    }

    /// The rest of this line, left in place, or its first 64 KiB.
    pub fn preview(&mut self) -> Result<String> {
        let (mut text, mut offset) = (String::new(), 0);
        while offset < PREVIEW
            && let Some((c, bytes)) = self.decode(offset)?
        {
            text.push(c);
            offset += bytes;
        }
        Ok(text)
    }

    /// The character at `offset` bytes ahead and its length, or `None` at the end of the line.
    #[inline]
    fn decode(&mut self, offset: usize) -> Result<Option<(char, usize)>> {
        Ok(match self.source.peek(offset)? {
            None | Some(b'\n' | b'\r') => None,
            Some(lead @ 0xC2..=0xF4) => Some(self.decode_wide(offset, lead)?),
            Some(byte) => Some((char::from(byte), 1)),
        })
    }

    #[cold]
    fn decode_wide(&mut self, offset: usize, lead: u8) -> Result<(char, usize)> {
        let mut length = 1;
        while length < lead.leading_ones() as usize
            && matches!(self.source.peek(offset + length)?, Some(0x80..=0xBF))
        {
            length += 1;
        }
        let wide = str::from_utf8(&self.source.buffered()[offset..offset + length]);
        Ok(wide
            .ok()
            .and_then(|text| text.chars().next())
            .map_or((char::from(lead), 1), |c| (c, length)))
    }

    #[cold]
    fn refusal(&self, c: char) -> Error {
        if c == '\0' {
            Error::expected(self.place, "text", "a NUL byte")
                .with_advice("is this a binary file, or UTF-16 without its byte-order mark?")
        } else {
            Error::at(
                self.place,
                format!(
                    "the line is longer than the limit of {} characters",
                    self.longest_line
                ),
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Result<Vec<String>> {
        let mut scanner = Scanner::new(Box::new(std::io::Cursor::new(bytes.to_vec())), 9);
        let mut lines = Vec::new();
        while scanner.next_line()? {
            lines.push(scanner.preview()?);
        }
        Ok(lines)
    }

    #[test]
    fn every_line_end_and_encoding_reads_alike() {
        let text = "\u{FEFF}é\r\n\r𝄞\nb";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            assert_eq!(lines(bytes).unwrap(), ["é", "", "𝄞", "b"]);
        }
        assert_eq!(lines(b"caf\xE9\n\xA0").unwrap(), ["café", "\u{A0}"]);
        assert_eq!(lines(b"\xFF\xFEa\0b").unwrap(), ["a\u{FFFD}"]);
    }

    #[test]
    fn refuses_binary_data_and_overlong_lines() {
        let message = |bytes| lines(bytes).unwrap_err().to_string();
        assert!(
            message(b"a\nb\0").starts_with("line 2, column 2: expected text, found a NUL byte")
        );
        assert_eq!(
            message(b"0123456789"),
            "line 1, column 10: the line is longer than the limit of 9 characters"
        );
    }
}
