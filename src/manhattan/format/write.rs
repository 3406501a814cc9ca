//! Routes and numbers as text.

use std::io::{self, Write};

use crate::manhattan::route::{Step, positions};

/// Each crossing as `ROW COL` on a line of its own.
pub fn write_positions(out: &mut impl Write, steps: &[Step]) -> io::Result<()> {
    positions(steps).try_for_each(|(row, col)| {
        write_number(out, row as i64, b' ')?;
        write_number(out, col as i64, b'\n')
    })
}

/// One word of `E` and `S`.
pub fn write_moves(out: &mut impl Write, steps: &[Step]) -> io::Result<()> {
    for step in steps {
        out.write_all(if *step == Step::East { b"E" } else { b"S" })?;
    }
    out.write_all(b"\n")
}

/// Writes `number` and the byte `after` it, several times as fast as `write!` does.
#[inline]
pub fn write_number(out: &mut impl Write, number: i64, after: u8) -> io::Result<()> {
    let mut text = [after; 21];
    let (mut start, mut rest) = (text.len() - 1, number.unsigned_abs());
    loop {
        start -= 1;
        text[start] = b'0' + (rest % 10) as u8;
        rest /= 10;
        if rest == 0 {
            break;
        }
    }
    if number < 0 {
        start -= 1;
        text[start] = b'-';
    }
    out.write_all(&text[start..])
}
