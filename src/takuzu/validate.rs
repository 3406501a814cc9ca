//! Checks that an input is written exactly as `gen` prints it: a script for the dialogue, a puzzle,
//! or a game ID of Simon Tatham's Unruly.

use super::Takuzu;
use super::dialogue::LARGEST_SIZE;
use super::format::game_id;
use super::puzzle::LARGEST_SIDE;
use crate::text::{Error, Place, Result, Strict};

pub fn read(strict: &mut Strict) -> Result<()> {
    let place = strict.place();
    let size = number_up_to(strict, LARGEST_SIZE)?;
    if size % 2 == 1 {
        return Err(Error::expected(place, "an even size", size));
    }
    let is_game_id = strict.peek(0)? == Some(b'x');
    if !is_game_id {
        strict.expect(b'\n')?;
        if starts_with_move(strict)? {
            return script(strict, size);
        }
    }
    let smallest = if is_game_id {
        game_id::SMALLEST_SIDE
    } else {
        2
    };
    if !(smallest..=LARGEST_SIDE).contains(&size) {
        let expected = format!("a puzzle's size, from {smallest} to {LARGEST_SIDE}");
        return Err(Error::expected(place, expected, size));
    }
    if is_game_id {
        game(strict, size)
    } else {
        rows(strict, size)
    }
}

/// Whether the next line is more like a move's cell, such as `12,3`, than like a row of a puzzle.
fn starts_with_move(strict: &mut Strict) -> Result<bool> {
    // A row number has at most four digits, so a move shows its comma within five bytes.
    for offset in 0..=4 {
        match strict.peek(offset)? {
            Some(b'.' | b'-' | b'_') => return Ok(false),
            Some(b'0' | b'1') => {}
            // Every row of a puzzle has at least two cells.
            Some(b'\n') => return Ok(offset < 2),
            _ => return Ok(true),
        }
    }
    Ok(false)
}

fn rows(strict: &mut Strict, size: usize) -> Result<()> {
    for _ in 0..size {
        for _ in 0..size {
            strict.one_of(b"01.", "'0', '1' or '.'")?;
        }
        strict.expect(b'\n')?;
    }
    Ok(())
}

/// Reads the rest of a square's game ID, such as `x6:aCadehahacb`. Its width has been read.
fn game(strict: &mut Strict, size: usize) -> Result<()> {
    let mut id = format!("{size}x{size}");
    strict.expect(b'x')?;
    size.to_string()
        .bytes()
        .try_for_each(|digit| strict.expect(digit))?;
    id.extend(strict.accept(b"u")?.map(char::from));
    strict.expect(b':')?;
    id.push(':');
    // Each letter covers at least one cell, so a valid ID is no longer than this. We stop reading
    // one letter later, and leave it to `game_id::read` to say what is wrong.
    let most = id.len() + size * size + 1;
    while id.len() <= most
        && let Some(letter) = strict.peek(0)?.filter(u8::is_ascii_alphabetic)
    {
        id.extend(strict.accept(&[letter])?.map(char::from));
    }
    if id.len() <= most {
        strict.expect(b'\n')?;
    }
    game_id::read(&id, Place::START).map(drop)
}

/// Reads moves until the board is full. A move may be refused, but its cell must be on the board.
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
