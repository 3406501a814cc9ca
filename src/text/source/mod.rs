//! Buffered bytes, with a byte-order mark removed and UTF-16 turned into UTF-8.
//!
//! Nothing here waits for a byte that it does not need, so a live partner is never blocked.

mod utf16;

use std::io::{self, Cursor, Read};

use utf16::Utf16;

use super::Input;

const FIRST_BUFFER: usize = 4 << 10;
/// The buffer doubles up to this size while reads keep filling it.
const FULL_BUFFER: usize = 128 << 10;

pub struct Source {
    input: Fused,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl Source {
    pub fn new(input: Input) -> Self {
        Self {
            input: Fused(Some(input)),
            buffer: vec![0; FIRST_BUFFER],
            start: 0,
            end: 0,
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
    fn read_more(&mut self) -> io::Result<bool> {
        if self.end == self.buffer.len() {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            if self.buffer.len() < FULL_BUFFER.max(2 * self.end) {
                self.buffer.resize(2 * self.buffer.len(), 0);
            }
        }
        let bytes = self.input.read(&mut self.buffer[self.end..])?;
        self.end += bytes;
        Ok(bytes > 0)
    }

    /// Moves bytes to `out`: the buffered ones, and then those of one read, which skip the buffer.
    pub fn read_into(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let (front, rest) = out.split_at_mut(out.len().min(self.end - self.start));
        front.copy_from_slice(self.consume(front.len()));
        Ok(front.len()
            + if rest.is_empty() {
                0
            } else {
                self.input.read(rest)?
            })
    }

    /// Makes `bytes` the next ones again.
    pub fn put_back(&mut self, bytes: &[u8]) {
        let missing = bytes.len().saturating_sub(self.start);
        self.buffer.splice(
            self.start + missing - bytes.len()..self.start,
            bytes.iter().copied(),
        );
        (self.start, self.end) = (self.start + missing - bytes.len(), self.end + missing);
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

    /// Whether `bytes` come next. It reads no further than the first one that differs.
    pub fn starts_with(&mut self, bytes: &[u8]) -> io::Result<bool> {
        for (offset, &byte) in bytes.iter().enumerate() {
            if self.peek(offset)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn skip(&mut self, mark: &[u8]) -> io::Result<bool> {
        let found = self.starts_with(mark)?;
        self.consume(if found { mark.len() } else { 0 });
        Ok(found)
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) {
        let start = Cursor::new(self.buffered().to_vec());
        let rest = std::mem::replace(&mut self.input, Fused(None));
        *self = Self::new(Box::new(Utf16::new(Box::new(start.chain(rest)), unit)));
    }
}

/// An input that is not asked again once it has ended, as a terminal would then wait for more, and
/// that is asked again when a signal interrupts it.
struct Fused(Option<Input>);

impl Read for Fused {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(input) = &mut self.0 {
            match input.read(buffer) {
                Ok(0) => self.0 = None,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }
}
