//! Judges a transcript where IN is a script for the dialogue, and a solution where it is a puzzle.
//!
//! The dialogue plays any text under a size line, so a script is told from a puzzle by how it opens
//! and by whether it reads as a puzzle. OUT has no say in that.

mod solution;
mod stage;
mod transcript;

use std::io::{Cursor, Read};

use super::dialogue::{CellAnswer, Keyboard, LARGEST_SIZE, row_width};
use super::format::{Found, only_puzzle};
use crate::cli::Failure;
use crate::judge::{Submission, Verdict, bad};
use crate::text::{self, Error, Input};

/// Many times the largest puzzle. A script can be longer.
const HEAD: u64 = 4 << 20;

pub fn judge(mut files: Submission, distinct: bool) -> Result<Verdict, Failure> {
    let mut head = Vec::new();
    let read = files.input.by_ref().take(HEAD).read_to_end(&mut head);
    read.map_err(|error| bad("IN", Error::from(error)))?;
    match puzzle_in(&head).map_err(|fault| bad("IN", fault))? {
        Some(mut found) => {
            found.puzzle.distinct |= distinct;
            solution::judge(&found, files.output, files.answer)
        }
        None if distinct => Err(bad("IN", "--distinct needs a puzzle, and this is a script")),
        None => {
            files.input = Box::new(Cursor::new(head).chain(files.input));
            transcript::judge(files)
        }
    }
}

/// `None` for a script.
fn puzzle_in(head: &[u8]) -> text::Result<Option<Found>> {
    let input = || Box::new(Cursor::new(head.to_vec()));
    match opening(input()) {
        Some(Opening::Move) => Ok(None),
        Some(Opening::Row) => only_puzzle(input()).map(Some),
        Some(Opening::Unclear) => Ok(only_puzzle(input()).ok()),
        None => only_puzzle(input()).map(Some).map_err(|fault| {
            fault.with_advice(format!(
                "a script would start with a size from 1 to {LARGEST_SIZE}"
            ))
        }),
    }
}

/// What the two lines under a size look like.
enum Opening {
    /// A cell and a digit, as far as the input goes.
    Move,
    /// One is a row of that size, and longer than any move.
    Row,
    Unclear,
}

/// `None` without a size.
fn opening(input: Input) -> Option<Opening> {
    let mut keyboard = Keyboard::new(input);
    let size = keyboard.size().ok()?;
    let Ok(Some(first)) = keyboard.line() else {
        return Some(Opening::Move);
    };
    let (cell, second) = (CellAnswer::new(&first), keyboard.line().ok().flatten());
    // With tabs, the same could be rows of a spreadsheet whose last cells are empty.
    let is_move = match cell.digit {
        Some(digit) => digit.len() == 1 && !first.contains('\t'),
        None => first.contains(',') && second.iter().all(|digit| digit.len() == 1),
    };
    let is_row = |line: &String| size > 3 && row_width(line) == Some(size);
    Some(if is_move && cell.numbers.is_some() {
        Opening::Move
    } else if second.iter().chain([&first]).any(is_row) {
        Opening::Row
    } else {
        Opening::Unclear
    })
}
