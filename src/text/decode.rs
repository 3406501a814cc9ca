//! Turns bytes into text: UTF-8, Latin-1, or UTF-16 with its byte-order mark.
//!
//! UTF-16 is converted to UTF-8 as it is read, before lines are looked for. After that, a line end is
//! the same single byte in every input, and each line is decoded by itself.

use std::io::{self, BufRead, Cursor, Read};
use std::ops::RangeInclusive;

/// Where bytes come from.
pub type Input = Box<dyn Read + Send>;

/// The UTF-16 units that are the first half of a character, which is then called a surrogate pair.
const HIGH_SURROGATES: RangeInclusive<u16> = 0xD800..=0xDBFF;

/// Decodes a line as UTF-8. Any byte that is not valid there is read as a Latin-1 character.
pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().copied().map(char::from));
        }
        text
    })
}

/// Converts `input` to UTF-8 if it starts with the byte-order mark of UTF-16, and otherwise leaves it.
pub fn without_utf16(mut input: Input) -> io::Result<Input> {
    // The second byte is read only if it is needed. A person who types an empty line sends just one.
    let mut start = Vec::new();
    read_byte(&mut input, &mut start)?;
    if matches!(start[..], [0xFE | 0xFF]) {
        read_byte(&mut input, &mut start)?;
    }
    let unit = match start[..] {
        [] => return Ok(Box::new(io::empty())),
        [0xFF, 0xFE] => u16::from_le_bytes,
        [0xFE, 0xFF] => u16::from_be_bytes,
        // These bytes were no mark, so they go back in front of the rest.
        _ => return Ok(Box::new(Cursor::new(start).chain(input))),
    };
    let converted = Cursor::default();
    Ok(Box::new(Utf16 {
        input,
        unit,
        converted,
    }))
}

/// Appends the next byte of `input` to `bytes`. Gives false at the end of the input.
fn read_byte(input: &mut Input, bytes: &mut Vec<u8>) -> io::Result<bool> {
    Ok(input.take(1).read_to_end(bytes)? > 0)
}

/// An input in UTF-16, which is read as UTF-8.
struct Utf16 {
    input: Input,
    /// Makes a unit of two bytes, in the order that the mark showed.
    unit: fn([u8; 2]) -> u16,
    /// The text that is converted but not yet read.
    converted: Cursor<String>,
}

impl Utf16 {
    /// Reads some bytes and converts them. Broken UTF-16 becomes the replacement character.
    fn convert_more(&mut self) -> io::Result<String> {
        let mut bytes = vec![0; 8 << 10];
        let count = self.input.read(&mut bytes)?;
        bytes.truncate(count);
        // A character has up to four bytes, so three more complete the last one.
        for _ in 0..3 {
            if !self.ends_inside_character(&bytes) || !read_byte(&mut self.input, &mut bytes)? {
                break;
            }
        }
        let (pairs, odd_byte) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().map(|&pair| (self.unit)(pair)).collect();
        let mut text = String::from_utf16_lossy(&units);
        if !odd_byte.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        Ok(text)
    }

    fn ends_inside_character(&self, bytes: &[u8]) -> bool {
        let is_first_half = |&pair: &[u8; 2]| HIGH_SURROGATES.contains(&(self.unit)(pair));
        bytes.len() % 2 == 1 || bytes.last_chunk().is_some_and(is_first_half)
    }
}

impl Read for Utf16 {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.converted.fill_buf()?.is_empty() {
            self.converted = Cursor::new(self.convert_more()?);
        }
        self.converted.read(out)
    }
}
