//! Cuts the input into blocks of whole lines, so that memory is bounded and no field is cut in two.
//!
//! A line ends at LF, CRLF, CR or the end of the input. A line that is longer than a block comes in
//! pieces, which are cut between fields. A block is handed on as soon as it holds a line end, without
//! waiting until it is full. So a person or a program that waits for our reply is never blocked.

use std::io::{self, Read};

use super::decode::{Input, without_utf16};
use super::fields::is_separator;

/// The bytes in a block. The block and the numbers that are parsed from it fit in the cache of one core.
const SIZE: usize = 128 << 10;

pub struct Blocks {
    /// `None` once the input has ended. A terminal that is read again would wait for more.
    input: Option<Input>,
    has_started: bool,
    size: usize,
    /// The start of a line that was read along with the previous block.
    rest: Vec<u8>,
    /// The last byte of the previous block.
    last_byte: u8,
}

/// Whole lines with their line ends, or else one piece of a long line. Each thread reuses one block.
#[derive(Default)]
pub struct Block {
    buffer: Vec<u8>,
    length: usize,
    /// Whether a single read filled the block. That happens with a file, but not with a pipe.
    pub came_at_once: bool,
}

impl Block {
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }
}

impl Blocks {
    pub fn new(input: Input) -> Self {
        Self::of_size(input, SIZE)
    }

    pub fn of_size(input: Input, size: usize) -> Self {
        Self {
            input: Some(input),
            has_started: false,
            size,
            rest: Vec::new(),
            last_byte: b'\n',
        }
    }

    /// Puts the next block in `block`. Gives false at the end of the input.
    pub fn read(&mut self, block: &mut Block) -> io::Result<bool> {
        if block.buffer.is_empty() {
            block.buffer = vec![0; self.size];
        }
        block.length = 0;
        let buffer = &mut block.buffer;
        let mut filled = self.rest.len();
        buffer[..filled].copy_from_slice(&self.rest);

        block.length = loop {
            let start = filled;
            filled += self.read_some(&mut buffer[start..])?;
            block.came_at_once = start == self.rest.len() && filled == buffer.len();

            let has_ended = filled == start;
            if has_ended && filled == 0 && is_line_end(self.last_byte) {
                return Ok(false);
            } else if has_ended {
                // The last line has no line end, so it gets one.
                buffer[filled] = b'\n';
                filled += 1;
            } else if self.last_byte == b'\r' && buffer[0] == b'\n' {
                // The previous block ended halfway through a CRLF. This LF starts no new line.
                buffer.copy_within(1..filled, 0);
                filled -= 1;
                self.last_byte = b'\n';
            }

            if let Some(end) = last_line_end(&buffer[start..filled]) {
                break start + end + 1;
            } else if filled == buffer.len() {
                break end_of_piece(buffer);
            }
        };
        buffer[block.length..filled].clone_into(&mut self.rest);
        self.last_byte = buffer[block.length - 1];
        Ok(true)
    }

    /// Reads once, and gives the number of bytes. That is 0 only at the end of the input.
    fn read_some(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Looking for a byte-order mark waits for input, so it is put off until the first read.
        if !self.has_started {
            self.has_started = true;
            self.input = self.input.take().map(without_utf16).transpose()?;
        }
        while let Some(input) = &mut self.input {
            match input.read(buffer) {
                Ok(0) => self.input = None,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Looks at all 32 bytes, even after a find. That lets the compiler use vector instructions.
fn has_no_line_end(chunk: &&[u8; 32]) -> bool {
    !(chunk.iter()).fold(false, |found, &byte| found | is_line_end(byte))
}

/// Skips whole chunks without a line end, and searches the rest byte by byte.
pub fn first_line_end(bytes: &[u8]) -> Option<usize> {
    let chunks = bytes.as_chunks().0.iter();
    let clear = 32 * chunks.take_while(has_no_line_end).count();
    Some(clear + bytes[clear..].iter().copied().position(is_line_end)?)
}

/// Like [`first_line_end`], but from the back.
fn last_line_end(bytes: &[u8]) -> Option<usize> {
    let chunks = bytes.as_rchunks().1.iter().rev();
    let clear = 32 * chunks.take_while(has_no_line_end).count();
    (bytes[..bytes.len() - clear].iter().copied()).rposition(is_line_end)
}

/// Where to cut a full block that has no line end: before its last field, which may be incomplete. If
/// the block is one field, it is cut before its last character, which may be incomplete too.
fn end_of_piece(bytes: &[u8]) -> usize {
    // A byte that is not ASCII may belong to a no-break space.
    let is_gap = |at: usize| !bytes[at].is_ascii() || is_separator(bytes[at].into());
    let starts_field = |&at: &usize| is_gap(at - 1) && !is_gap(at);
    // In UTF-8, the later bytes of a character are those from 0x80 to 0xBF.
    let starts_character = |&at: &usize| !(0x80..=0xBF).contains(&bytes[at]);
    let last_field = (1..bytes.len()).rfind(starts_field);
    let last_character = || (1..bytes.len()).rfind(starts_character);
    last_field.or_else(last_character).unwrap_or(bytes.len())
}
