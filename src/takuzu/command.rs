//! The verbs of `takuzu`.

use std::fmt::Display;
use std::io::Write;

use super::dialogue::{Dialogue, Screen};
use super::{check, generate, validate};
use crate::cli::{Args, Console, Exit, Failure, Opt, Program, Role, SEED, Verb};
use crate::judge::{self, CHECK_USAGE, KATTIS};
use crate::rng::Rng;

const EXPLAIN: Opt = Opt::flag(
    "--explain",
    "say on stderr why a move is refused (default on a terminal)",
);
const SCRIPT: Opt = Opt::flag(
    "--script",
    "print input for the dialogue, up to a full board",
);
const MISTAKES: Opt = Opt::valued(
    "--mistakes",
    "N",
    "add N refused moves to the script (default: 0)",
);

pub const PROGRAM: Program = Program {
    name: "takuzu",
    verbs: &[
        Verb {
            name: "",
            usage: &["[FILE]"],
            summary: "play the binary puzzle, in Dutch",
            details: "Asks for a size, then for a cell (row,column from 1) and a digit until the board is full.",
            options: &[EXPLAIN],
            example: "printf '2\\n1,1 0\\n1,2 1\\n2,2 0\\n2,1 1\\n' | takuzu",
            role: Role::Tool,
            run: play,
        },
        Verb {
            name: "gen",
            usage: &["SIZE"],
            summary: "make a script for the dialogue",
            details: "SIZE is even, from 2 to 100.",
            options: &[SCRIPT, MISTAKES, SEED],
            example: "takuzu gen 4 --script --mistakes 3 --seed 1",
            role: Role::Tool,
            run: generate,
        },
        Verb {
            name: "check",
            usage: CHECK_USAGE,
            summary: "judge a transcript of the dialogue",
            details: "Exit 0: accepted, 1: wrong, 2: unreadable, 3: the judge's own fault.",
            options: &[KATTIS],
            example: "takuzu check example.in student.out",
            role: Role::Checker,
            run: |args, console| judge::check(args, console, check::judge),
        },
        Verb {
            name: "validate",
            usage: &["[FILE]"],
            summary: "accept only the strict form of an input",
            details: "Exit 0: valid, 3: not valid.",
            options: &[KATTIS],
            example: "takuzu gen 4 --script | takuzu validate",
            role: Role::Validator,
            run: |args, console| judge::validate(args, console, validate::read),
        },
    ],
};

fn play(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    let input = console.open(args.operand(0))?;
    let explains = args.has(EXPLAIN) || console.stderr_is_terminal;
    Dialogue::new(input, &mut Player { console, explains }).exercise()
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

fn generate(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    let size: usize = args.number_operand(0, "SIZE", 2..=100)?;
    if size % 2 == 1 {
        return Err(Failure::Usage(format!(
            "SIZE: expected an even number, found {size}"
        )));
    }
    if !args.has(SCRIPT) {
        return Err(Failure::Usage("--script is missing".into()));
    }
    let mistakes = args.number(MISTAKES, 0..=100_000)?.unwrap_or(0);
    let mut rng = Rng::new(args.seed(console)?);
    writeln!(console.out, "{size}")?;
    for ((row, col), digit) in generate::script(size, mistakes, &mut rng) {
        writeln!(console.out, "{},{}\n{digit}", row + 1, col + 1)?;
    }
    Ok(Exit::ANSWERED)
}
