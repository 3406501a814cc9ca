//! Routes and numbers as text.

use std::io::{self, Write};

use crate::manhattan::route::{Step, positions};

/// Each crossing as `ROW COL` on a line of its own.
pub fn write_positions(out: &mut impl Write, steps: &[Step]) -> io::Result<()> {
    let mut writer = NumberWriter::new(out);
    for (row, col) in positions(steps.iter().copied()) {
        writer.write(row as i32, b' ')?;
        writer.write(col as i32, b'\n')?;
    }
    writer.flush()
}

/// One word of `E` and `S`.
pub fn write_moves(out: &mut impl Write, steps: &[Step]) -> io::Result<()> {
    for step in steps {
        out.write_all(if *step == Step::East { b"E" } else { b"S" })?;
    }
    out.write_all(b"\n")
}

/// Writes many numbers, several times as fast as `write!` does.
pub struct NumberWriter<'a, W> {
    out: &'a mut W,
    text: [u8; 4096],
    length: usize,
}

impl<'a, W: Write> NumberWriter<'a, W> {
    pub fn new(out: &'a mut W) -> Self {
        Self {
            out,
            text: [0; _],
            length: 0,
        }
    }

    /// Writes `number` and the byte `after` it.
    #[inline]
    pub fn write(&mut self, number: i32, after: u8) -> io::Result<()> {
        if self.length + "-2147483648 ".len() > self.text.len() {
            self.flush()?;
        }
        self.text[self.length] = b'-';
        let mut rest = number.unsigned_abs();
        let start = self.length + usize::from(number < 0);
        let end = start + (rest | 1).ilog10() as usize + 1;
        for digit in self.text[start..end].iter_mut().rev() {
            *digit = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        self.text[end] = after;
        self.length = end + 1;
        Ok(())
    }

    /// Must follow the last number.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out
            .write_all(&self.text[..std::mem::take(&mut self.length)])
    }
}
