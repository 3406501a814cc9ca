//! UTF-16, read as UTF-8.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use crate::text::Input;

/// Broken units become U+FFFD, which no format accepts.
pub struct Utf16 {
    bytes: BufReader<Input>,
    unit: fn([u8; 2]) -> u16,
    /// The start of a character whose end has not arrived.
    held: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
}

impl Utf16 {
    /// `unit` says in which order the two bytes of a unit come.
    pub fn new(bytes: Input, unit: fn([u8; 2]) -> u16) -> Self {
        Self {
            bytes: BufReader::new(bytes),
            unit,
            held: Vec::new(),
            decoded: Cursor::default(),
        }
    }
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
