//! The verbs of `takuzu`.

mod generate;
mod play;
mod solve;

use super::format::Found;
use super::{check, validate};
use crate::cli::{Args, Opt, Program, Role, Verb};
use crate::judge::{self, APPES, CHECK_USAGE, GROUP, KATTIS, KATTIS_VALIDATOR, TESTSET};
use crate::text;

const DISTINCT: Opt = Opt::flag(
    "--distinct",
    "Binairo: no two rows and no two columns are equal",
);

pub const PROGRAM: Program = Program {
    name: "takuzu",
    verbs: &[play::VERB, solve::VERB, generate::VERB, CHECK, VALIDATE],
};

const CHECK: Verb = Verb {
    name: "check",
    usage: CHECK_USAGE,
    summary: "judge a transcript of the dialogue, or a puzzle's solution",
    details: "\
Where IN is a script, plays it and compares OUT with that line by line. Line
ends, a byte-order mark and trailing blanks are forgiven. Where IN is one puzzle
with even sides, accepts every solution, in any layout. The verdict goes to
stderr, and to REPORT; its moves, rows and columns count from 1.
Exit 0: accepted, 1: wrong, 2: unreadable, 3: the judge's own fault.",
    options: &[DISTINCT, KATTIS, APPES, TESTSET, GROUP],
    example: "$ takuzu check example.in student.out",
    role: Role::Checker,
    run: |args, console| {
        judge::check(args, console, |files| {
            check::judge(files, args.has(DISTINCT))
        })
    },
};

const VALIDATE: Verb = Verb {
    name: "validate",
    usage: &["[FILE]"],
    summary: "accept only the strict form of a script, a puzzle or a game ID",
    details: "A script must end with the move that fills its board.\nExit 0: valid, 3: not valid.",
    options: &[KATTIS_VALIDATOR, TESTSET, GROUP],
    example: "$ takuzu gen 4 --script | takuzu validate",
    role: Role::Validator,
    run: |args, console| judge::validate(args, console, validate::read),
};

/// Puts `found` under the rules that the options ask for. `odd_advice` is for a puzzle with an odd
/// side, unless those are allowed.
fn admit(mut found: Found, args: &Args, odd_advice: &str) -> text::Result<Found> {
    let (rows, cols) = (found.puzzle.givens.rows(), found.puzzle.givens.cols());
    if (rows % 2 == 1 || cols % 2 == 1) && !args.has(solve::ODD) {
        let size = format!("a puzzle of {rows} by {cols}");
        return Err(text::Error::expected(found.place, "even sides", size).with_advice(odd_advice));
    }
    found.puzzle.distinct |= args.has(DISTINCT);
    Ok(found)
}
