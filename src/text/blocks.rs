//! The input in blocks of whole lines, so that memory is bounded and no field is cut in two.
//!
//! A line ends at LF, CRLF, CR or the end of the input. One that is longer than a block comes in
//! pieces. A block is handed on as soon as it holds a line end, so a live partner is never blocked.

use std::io::{self, Read};
use std::mem;

use super::decode::{Input, without_utf16};
use super::fields::is_separator;

/// With the numbers that it holds, a block fits in the cache of one core.
const SIZE: usize = 128 << 10;

pub struct Blocks {
    /// `None` once it has ended: a terminal that is asked again would wait for more.
    input: Option<Input>,
    has_started: bool,
    size: usize,
    /// What was read past the previous block.
    rest: Vec<u8>,
    /// The last byte of the previous block.
    last: u8,
}

/// Lines with their line ends, or a piece of one line without. Each thread reuses one.
#[derive(Default)]
pub struct Block {
    buffer: Vec<u8>,
    length: usize,
    /// Whether one read filled it, as a file does and a pipe does not.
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
            last: b'\n',
        }
    }

    /// Puts the next block in `block`. False at the end of the input.
    pub fn read(&mut self, block: &mut Block) -> io::Result<bool> {
        if block.buffer.is_empty() {
            block.buffer = vec![0; self.size];
        }
        block.length = 0;
        let (buffer, mut filled) = (&mut block.buffer, self.rest.len());
        buffer[..filled].copy_from_slice(&self.rest);
        block.length = loop {
            let start = filled;
            filled += self.read_some(&mut buffer[start..])?;
            block.came_at_once = start == self.rest.len() && filled == buffer.len();
            if filled == start {
                if filled == 0 && is_line_end(self.last) {
                    return Ok(false);
                }
                buffer[filled] = b'\n';
                filled += 1;
            } else if (self.last, buffer[0]) == (b'\r', b'\n') {
                buffer.copy_within(1..filled, 0);
                (self.last, filled) = (b'\n', filled - 1);
            }
            match last_line_end(&buffer[start..filled]) {
                Some(end) => break start + end + 1,
                None if filled == buffer.len() => break end_of_piece(buffer),
                None => {}
            }
        };
        buffer[block.length..filled].clone_into(&mut self.rest);
        self.last = buffer[block.length - 1];
        Ok(true)
    }

    fn read_some(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !mem::replace(&mut self.has_started, true) {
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

/// Without an early exit, this compiles to a few vector instructions.
fn has_no_line_end(chunk: &&[u8; 32]) -> bool {
    !(chunk.iter()).fold(false, |found, &byte| found | is_line_end(byte))
}

pub fn first_line_end(bytes: &[u8]) -> Option<usize> {
    let chunks = bytes.as_chunks().0.iter();
    let clear = 32 * chunks.take_while(has_no_line_end).count();
    Some(clear + bytes[clear..].iter().copied().position(is_line_end)?)
}

fn last_line_end(bytes: &[u8]) -> Option<usize> {
    let chunks = bytes.as_rchunks().1.iter().rev();
    let clear = 32 * chunks.take_while(has_no_line_end).count();
    (bytes[..bytes.len() - clear].iter().copied()).rposition(is_line_end)
}

/// Where the last field of a piece starts, or else its last character.
fn end_of_piece(bytes: &[u8]) -> usize {
    // A byte that is not ASCII may belong to a no-break space.
    let is_gap = |at: usize| !bytes[at].is_ascii() || is_separator(bytes[at].into());
    let field = (1..bytes.len()).rfind(|&at| is_gap(at - 1) && !is_gap(at));
    let character = || (1..bytes.len()).rfind(|&at| !(0x80..0xC0).contains(&bytes[at]));
    field.or_else(character).unwrap_or(bytes.len())
}
