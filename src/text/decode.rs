//! Bytes to text, by the standard library: UTF-8, UTF-16 with its byte-order mark, and Latin-1.

use std::io::{self, BufRead, Cursor, Read};

/// Where bytes come from.
pub type Input = Box<dyn Read + Send>;

/// A byte that is not UTF-8 is Latin-1.
pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| {
        let chunks = bytes.utf8_chunks();
        chunks
            .flat_map(|chunk| {
                let latin = chunk.invalid().iter().copied().map(char::from);
                chunk.valid().chars().chain(latin)
            })
            .collect()
    })
}

/// `input` with UTF-16 turned into UTF-8, in which lines can be found. No line is so short that
/// looking for the mark waits for the next.
pub fn without_utf16(mut input: Input) -> io::Result<Input> {
    let mut mark = Vec::new();
    input.by_ref().take(1).read_to_end(&mut mark)?;
    let may_be_mark = matches!(mark[..], [0xFE | 0xFF]);
    (input.by_ref().take(may_be_mark.into())).read_to_end(&mut mark)?;
    let unit = match mark[..] {
        [] => return Ok(Box::new(io::empty())),
        [0xFF, 0xFE] => u16::from_le_bytes,
        [0xFE, 0xFF] => u16::from_be_bytes,
        _ => return Ok(Box::new(Cursor::new(mark).chain(input))),
    };
    let text = Cursor::default();
    Ok(Box::new(Utf16 { input, unit, text }))
}

struct Utf16 {
    input: Input,
    unit: fn([u8; 2]) -> u16,
    text: Cursor<String>,
}

impl Read for Utf16 {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.text.fill_buf()?.is_empty() {
            let mut bytes = vec![0; 8 << 10];
            let count = self.input.read(&mut bytes)?;
            bytes.truncate(count);
            // A read may end inside a unit, or between the two of a surrogate pair.
            let is_open = |pair: &[u8; 2]| (0xD800..0xDC00).contains(&(self.unit)(*pair));
            while (bytes.len() % 2 == 1 || bytes.last_chunk().is_some_and(is_open))
                && bytes.len() < count + 3
                && self.input.by_ref().take(1).read_to_end(&mut bytes)? > 0
            {}
            let (pairs, half) = bytes.as_chunks();
            let units: Vec<u16> = pairs.iter().map(|&pair| (self.unit)(pair)).collect();
            let broken_end = "\u{FFFD}".repeat(half.len());
            self.text = Cursor::new(String::from_utf16_lossy(&units) + &broken_end);
        }
        self.text.read(out)
    }
}
