//! The strict form, byte by byte: the first byte that departs from it is the error.

use std::collections::VecDeque;
use std::io::{BufReader, Bytes, Read};
use std::iter::Fuse;
use std::ops::RangeInclusive;

use super::decode::Input;
use super::error::{Error, Place, Result, quote};

pub struct Strict {
    bytes: Fuse<Bytes<BufReader<Input>>>,
    /// The bytes that were looked at, but not yet taken.
    ahead: VecDeque<u8>,
    place: Place,
}

impl Strict {
    pub fn new(input: Input) -> Self {
        Self {
            bytes: BufReader::new(input).bytes().fuse(),
            ahead: VecDeque::new(),
            place: Place::START,
        }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// The byte that is `offset` bytes ahead.
    pub fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        while self.ahead.len() <= offset
            && let Some(byte) = self.bytes.next()
        {
            self.ahead.push_back(byte?);
        }
        Ok(self.ahead.get(offset).copied())
    }

    /// Takes the next byte if it is one of `bytes`.
    pub fn accept(&mut self, bytes: &[u8]) -> Result<Option<u8>> {
        let byte = self.peek(0)?.filter(|byte| bytes.contains(byte));
        match byte {
            Some(b'\n') => self.place = Place::line(self.place.line + 1),
            Some(_) => self.place.column += 1,
            None => return Ok(None),
        }
        Ok(self.ahead.pop_front())
    }

    /// Takes one of `bytes`, which `expected` puts in words.
    pub fn one_of(&mut self, bytes: &[u8], expected: &str) -> Result<u8> {
        self.accept(bytes)?.ok_or_else(|| self.unexpected(expected))
    }

    pub fn expect(&mut self, byte: u8) -> Result<()> {
        self.accept(&[byte])?
            .map(drop)
            .ok_or_else(|| self.unexpected(&describe(Some(byte))))
    }

    /// Takes a number as `gen` writes it: no `+`, no leading zero and no `-0`.
    pub fn number(&mut self, range: RangeInclusive<i64>) -> Result<i64> {
        const LONGEST: usize = 21;
        let place = self.place;
        let mut text = String::new();
        while text.len() < LONGEST
            && let Some(byte) = self.accept(b"0123456789-")?
        {
            text.push(char::from(byte));
        }
        let expected = || format!("a number from {} to {}", range.start(), range.end());
        let padded = text != "0" && text.trim_start_matches('-').starts_with('0');
        match text.parse() {
            Ok(_) if padded => Err(Error::expected(
                place,
                "a number without a leading zero",
                quote(text),
            )),
            Ok(number) if range.contains(&number) => Ok(number),
            _ if text.is_empty() => Err(self.unexpected(&expected())),
            _ => Err(Error::expected(place, expected(), quote(text))),
        }
    }

    pub fn end(&mut self) -> Result<()> {
        self.peek(0)?
            .map_or(Ok(()), |_| Err(self.unexpected(&describe(None))))
    }

    /// The error for finding the next byte in place of `expected`.
    pub fn unexpected(&mut self, expected: &str) -> Error {
        match self.peek(0) {
            Ok(byte) => Error::expected(self.place, expected, describe(byte)),
            Err(error) => error,
        }
    }
}

fn describe(byte: Option<u8>) -> String {
    match byte {
        None => "the end of the input".into(),
        Some(b'\n') => "the end of the line".into(),
        Some(b'\r') => "a carriage return".into(),
        Some(b' ') => "a space".into(),
        Some(byte @ 0x80..) => format!("byte 0x{byte:02X}, which is not ASCII"),
        Some(byte) => quote(char::from(byte)),
    }
}
