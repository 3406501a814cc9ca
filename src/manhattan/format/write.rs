//! Routes and numbers as text.

use std::io::{self, Write};

use crate::manhattan::route::{Step, positions};

/// Each crossing as `ROW COL` on a line of its own.
pub fn write_positions(out: &mut impl Write, steps: &[Step]) -> io::Result<()> {
    for (row, col) in positions(steps.iter().copied()) {
        write_number(out, row as i32, b' ')?;
        write_number(out, col as i32, b'\n')?;
    }
    Ok(())
}

/// One word of `E` and `S`.
pub fn write_moves(out: &mut impl Write, steps: &[Step]) -> io::Result<()> {
    for step in steps {
        out.write_all(if *step == Step::East { b"E" } else { b"S" })?;
    }
    out.write_all(b"\n")
}

/// Writes `number` and the byte `after` it. Into a buffer, this is several times as fast as `write!`.
#[inline(always)]
pub fn write_number(out: &mut impl Write, number: i32, after: u8) -> io::Result<()> {
    if number < 0 {
        out.write_all(b"-")?;
    }
    let (mut digits, mut count, mut rest) = ([0; 10], 0, number.unsigned_abs());
    while count == 0 || rest > 0 {
        digits[count] = b'0' + (rest % 10) as u8;
        (count, rest) = (count + 1, rest / 10);
    }
    for &digit in digits[..count].iter().rev() {
        out.write_all(&[digit])?;
    }
    out.write_all(&[after])
}
