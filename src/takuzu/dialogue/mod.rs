//! The exercise's dialogue: ask for a cell and a digit, show the board, and repeat until it is
//! full.
//!
//! Every move takes two answers and ends with the board, even if the answers make no sense. So
//! after a mistake in a script, the later answers still reach the questions that they were meant
//! for.

mod dutch;
mod game;
mod hint;
mod typed;

use std::fmt::Display;

use game::{Game, GivenPuzzle};
pub use hint::PATIENCE;
use typed::SOLVE_ADVICE;
pub use typed::{CellAnswer, Keyboard, LARGEST_SIZE, row_width};

use super::Takuzu;
use super::puzzle::Puzzle;
use crate::cli::{Exit, Failure};
use crate::text::Input;

/// Where the dialogue appears. For a player that is the terminal; `check` compares it with a file.
pub trait Screen {
    /// Adds `text` and a newline to the transcript.
    fn show(&mut self, text: &dyn Display) -> Result<(), Failure>;

    /// Called before waiting for an answer.
    fn flush(&mut self) -> Result<(), Failure> {
        Ok(())
    }

    /// Called just before a move is tried on `board`. The next text shown is the result of that
    /// move.
    fn announce(&mut self, _board: &Takuzu, _cell: &CellAnswer, _digit: &str) {}

    /// Gives a warning, which is no part of the transcript.
    fn warn(&mut self, _line: &str) {}

    /// Says why a move was refused. A screen may ignore this.
    fn explain(&mut self, _line: &str) {}
}

pub struct Dialogue<'a> {
    keyboard: Keyboard,
    screen: &'a mut dyn Screen,
    suggested_solve: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(input: Input, screen: &'a mut dyn Screen) -> Self {
        Self {
            keyboard: Keyboard::new(input),
            screen,
            suggested_solve: false,
        }
    }

    /// Asks for a size, and plays an empty board.
    pub fn exercise(mut self) -> Result<Exit, Failure> {
        self.prompt(dutch::ASK_SIZE)?;
        let size = self.keyboard.size()?;
        if size % 2 == 1 {
            self.screen.warn(&dutch::odd_size(size));
        }
        self.play(&mut Takuzu::new(size))
    }

    /// Shows a puzzle whose givens break no rule, and plays it.
    pub fn puzzle(self, puzzle: Puzzle) -> Result<Exit, Failure> {
        let mut game = GivenPuzzle::new(puzzle);
        self.screen.show(game.board())?;
        self.play(&mut game)
    }

    fn play(mut self, game: &mut dyn Game) -> Result<Exit, Failure> {
        while !game.board().is_completed() {
            if !self.turn(game)? {
                self.screen.warn(dutch::UNFINISHED);
                return Ok(Exit::NO_SOLUTION);
            }
        }
        Ok(Exit::ANSWERED)
    }

    /// Plays one move, or gives one hint. Returns false if the input has ended.
    fn turn(&mut self, game: &mut dyn Game) -> Result<bool, Failure> {
        self.prompt(dutch::ASK_CELL)?;
        let Some(line) = self.keyboard.line()? else {
            return Ok(false);
        };
        if line == "?"
            && let Some(hint) = game.hint()
        {
            self.screen.show(&hint)?;
            return Ok(true);
        }
        self.notice_a_row(&line, game.board().cols());
        let cell = CellAnswer::new(&line);

        self.prompt(dutch::ASK_DIGIT)?;
        let digit = match cell.digit {
            Some(digit) => Some(digit.to_owned()),
            None => self.keyboard.line()?,
        };
        let Some(digit) = digit else { return Ok(false) };

        self.screen.announce(game.board(), &cell, &digit);
        let outcome = match cell.numbers {
            Some((row, col)) => game.play(row, col, &digit),
            None => Err(dutch::not_a_cell(cell.text)),
        };
        if let Err(reason) = outcome {
            self.screen.explain(&reason);
        }
        self.screen.show(game.board())?;
        Ok(true)
    }

    fn prompt(&mut self, question: &str) -> Result<(), Failure> {
        self.screen.show(&question)?;
        self.screen.flush()
    }

    /// Suggests `takuzu solve`, once, if `line` looks like a row of a puzzle instead of a move.
    fn notice_a_row(&mut self, line: &str, cols: usize) {
        // A move such as `1 1 0` has at most three fields. So a shorter row is recognised only if
        // it has no separators, and is two cells wide or as wide as the board.
        let is_row = |width| {
            let is_packed = width == line.len();
            width >= 4 || (is_packed && (width == 2 || width == cols))
        };
        if !self.suggested_solve && row_width(line).is_some_and(is_row) {
            self.suggested_solve = true;
            self.screen.warn(&format!("takuzu: {SOLVE_ADVICE}"));
        }
    }
}
