//! `takuzu` without a verb.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::Write;

use super::rules::{DISTINCT, admit};
use crate::cli::{Args, Console, Exit, Failure, Opt, Role, Verb};
use crate::takuzu::dialogue::{Dialogue, PATIENCE, Screen};
use crate::takuzu::format;
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve;

const EXPLAIN: Opt = Opt::flag(
    "--explain",
    "say on stderr why a move is refused (the default on a terminal)",
);
const PUZZLE: Opt = Opt::valued(
    "--puzzle",
    "FILE",
    "play this puzzle; type '?' as the cell for a hint, '.' as the digit to erase",
);

pub const VERB: Verb = Verb {
    name: "",
    usage: &["[FILE]"],
    summary: "play the binary puzzle, in Dutch",
    details: "\
Asks for a size, and then for moves until the board is full. A move is a cell
(ROW,COLUMN, counted from 1) and a digit. It is refused if it puts three equal
digits next to each other, or fills a row or column with more of one digit than
of the other. The answers come from FILE or stdin.",
    options: &[
        EXPLAIN,
        PUZZLE,
        Opt {
            help: "with --puzzle: forbid equal rows and equal columns",
            ..DISTINCT
        },
    ],
    example: "$ printf '2\\n1,1 0\\n1,2 1\\n2,2 0\\n2,1 1\\n' | takuzu",
    role: Role::Tool,
    run,
};

fn run(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    if args.has(DISTINCT) && !args.has(PUZZLE) {
        return Err(Failure::Usage(
            "--distinct needs --puzzle, or the verb solve or gen".into(),
        ));
    }
    let input = console.open(args.operand(0))?;
    let puzzle = args
        .value(PUZZLE)
        .map(|path| only_puzzle(path, args, console))
        .transpose()?;
    if let Some(puzzle) = &puzzle
        && solve::is_solvable(puzzle, &console.watch(Some(PATIENCE))) == Ok(false)
    {
        let cause = puzzle.broken_rule().map(|rule| format!(": {rule}"));
        console.note(format!(
            "the puzzle has no solution{}",
            cause.unwrap_or_default()
        ));
        return Ok(Exit::NO_SOLUTION);
    }
    console.turn_to(args.operand(0));
    let explains = args.has(EXPLAIN) || console.stderr_is_terminal;
    let mut player = Player { console, explains };
    let dialogue = Dialogue::new(input, &mut player);
    match puzzle {
        Some(puzzle) => dialogue.puzzle(puzzle),
        None => dialogue.exercise(),
    }
}

fn only_puzzle(path: &OsStr, args: &Args, console: &mut Console) -> Result<Puzzle, Failure> {
    let input = console.open_subject(Some(path), "a puzzle")?;
    let found = admit(
        format::only_puzzle(input)?,
        args,
        "only those can be played",
    )?;
    Ok(found.puzzle)
}

struct Player<'a> {
    console: &'a mut Console,
    explains: bool,
}

impl Screen for Player<'_> {
    fn show(&mut self, text: &dyn Display) -> Result<(), Failure> {
        Ok(writeln!(self.console.out, "{text}")?)
    }

    fn flush(&mut self) -> Result<(), Failure> {
        Ok(self.console.out.flush()?)
    }

    fn warn(&mut self, line: &str) {
        self.console.say(line);
    }

    fn explain(&mut self, line: &str) {
        if self.explains {
            self.console.say(line);
        }
    }
}
