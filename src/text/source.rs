//! Buffered bytes, with a byte-order mark removed and UTF-16 turned into UTF-8.
//!
//! Nothing here waits for a byte that it does not need, so a live partner is never blocked.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use super::Input;

const FIRST_BUFFER: usize = 4 << 10;
/// The buffer doubles up to this size while reads keep filling it.
const FULL_BUFFER: usize = 128 << 10;

pub struct Source {
    input: Input,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
}

impl Source {
    pub fn new(input: Input) -> Self {
        Self {
            input,
            buffer: vec![0; FIRST_BUFFER],
            start: 0,
            end: 0,
            ended: false,
        }
    }

    /// The bytes that were read but not yet consumed.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Takes the first of the buffered bytes.
    #[inline]
    pub fn consume(&mut self, bytes: usize) -> &[u8] {
        self.start += bytes;
        &self.buffer[self.start - bytes..self.start]
    }

    /// The byte at `offset` among the unconsumed ones, or `None` past the end of the input.
    #[inline]
    pub fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.start + offset >= self.end {
            if !self.read_more()? {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer[self.start + offset]))
    }

    /// Reads once more. False at the end of the input.
    #[cold]
    pub fn read_more(&mut self) -> io::Result<bool> {
        if self.end == self.buffer.len() {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            if self.buffer.len() < FULL_BUFFER.max(2 * self.end) {
                self.buffer.resize(2 * self.buffer.len(), 0);
            }
        }
        while !self.ended {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.ended = true,
                Ok(bytes) => {
                    self.end += bytes;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    /// Consumes a byte-order mark, and decodes what follows as the mark says.
    pub fn obey_byte_order_mark(&mut self) -> io::Result<()> {
        if self.skip(b"\xFF\xFE")? {
            self.decode_utf16(u16::from_le_bytes);
        } else if self.skip(b"\xFE\xFF")? {
            self.decode_utf16(u16::from_be_bytes);
        } else {
            self.skip(b"\xEF\xBB\xBF")?;
        }
        Ok(())
    }

    fn skip(&mut self, mark: &[u8]) -> io::Result<bool> {
        for (offset, &byte) in mark.iter().enumerate() {
            if self.peek(offset)? != Some(byte) {
                return Ok(false);
            }
        }
        self.consume(mark.len());
        Ok(true)
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) {
        let rest = std::mem::replace(&mut self.input, Box::new(io::empty()));
        let bytes: Input = Box::new(Cursor::new(self.buffered().to_vec()).chain(rest));
        let decoded = Cursor::default();
        *self = Self::new(Box::new(Utf16 {
            bytes: BufReader::new(bytes),
            unit,
            held: Vec::new(),
            decoded,
        }));
    }
}

/// Reads UTF-16 as UTF-8. Broken units become U+FFFD, which no format accepts.
struct Utf16 {
    bytes: BufReader<Input>,
    unit: fn([u8; 2]) -> u16,
    /// The start of a character whose end has not arrived.
    held: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
}

impl Read for Utf16 {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.decoded.fill_buf()?.is_empty() {
            let arrived = self.bytes.fill_buf()?;
            let count = arrived.len();
            if count == 0 && self.held.is_empty() {
                return Ok(0);
            }
            self.held.extend_from_slice(arrived);
            self.bytes.consume(count);

            let mut units: Vec<u16> = self
                .held
                .as_chunks()
                .0
                .iter()
                .map(|&pair| (self.unit)(pair))
                .collect();
            units.pop_if(|last| (0xD800..0xDC00).contains(last));
            self.held.drain(..2 * units.len());
            if count == 0 {
                self.held.clear();
                units.push(char::REPLACEMENT_CHARACTER as u16);
            }
            self.decoded = Cursor::new(String::from_utf16_lossy(&units).into_bytes());
        }
        self.decoded.read(out)
    }
}
