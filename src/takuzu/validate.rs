//! The strict form of what `gen` prints.

use super::Takuzu;
use super::dialogue::LARGEST_SIZE;
use crate::text::{Error, Result, Strict};

pub fn read(strict: &mut Strict) -> Result<()> {
    let place = strict.place();
    let size = number_up_to(strict, LARGEST_SIZE)?;
    if size % 2 == 1 {
        return Err(Error::expected(place, "an even size", size));
    }
    strict.expect(b'\n')?;
    script(strict, size)
}

/// Moves on cells of the board, refused or not, up to the one that fills it.
fn script(strict: &mut Strict, size: usize) -> Result<()> {
    let mut board = Takuzu::new(size);
    while !board.is_completed() {
        if strict.peek(0)?.is_none() {
            return Err(strict.unexpected("a move, as the board is not full"));
        }
        let row = number_up_to(strict, size)?;
        strict.expect(b',')?;
        let col = number_up_to(strict, size)?;
        strict.expect(b'\n')?;
        let digit = strict.one_of(b"0123456789", "a digit")?;
        strict.expect(b'\n')?;
        board.set_cell(row, col, &char::from(digit).to_string());
    }
    Ok(())
}

fn number_up_to(strict: &mut Strict, largest: usize) -> Result<usize> {
    Ok(strict.number(1..=largest as i64)? as usize)
}
