//! Where in the dialogue a line stands, and the rule that decides it, for a verdict.

use std::fmt;

use crate::takuzu::dialogue::CellAnswer;
use crate::takuzu::{Refusal, Takuzu};
use crate::text::quote;

/// Each number is that of a move, from 1. Refused moves count.
pub enum Stage {
    Size,
    Prompt(u64),
    /// The board after a move, with what was typed and the rule that applies.
    Board(u64, String),
    Full(u64),
    Unfinished(u64),
}

impl Stage {
    /// `board` is as it was before the move.
    pub fn of_move(number: u64, board: &Takuzu, cell: &CellAnswer, digit: &str) -> Self {
        let try_move = |(row, col)| {
            board.clone().try_set_cell(row, col, digit)?;
            Ok(board.is_empty(row, col))
        };
        let rule = match cell.numbers.map_or(Err(Refusal::OutsideBoard), try_move) {
            Ok(true) => "is allowed: it makes no triple and no unbalanced full line".into(),
            Ok(false) => "is allowed: a filled cell may be overwritten if the rules hold".into(),
            Err(refusal) => format!("is refused: {refusal}"),
        };
        let (digit, cell) = (quote(digit), quote(cell.text));
        Self::Board(number, format!("({digit} at {cell}) {rule}"))
    }
}

/// The end of a verdict.
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => Ok(()),
            Self::Prompt(number) => write!(
                f,
                "; move {number} asks for a cell and a digit, as the board is not full"
            ),
            Self::Board(number, rule) => write!(f, "; move {number} {rule}"),
            Self::Full(number) => write!(f, "; move {number} fills the board, which ends the game"),
            Self::Unfinished(number) => write!(f, "; the input ends in move {number}"),
        }
    }
}
