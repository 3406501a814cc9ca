//! The verbs of `takuzu`.

mod generate;
mod play;
mod rules;
mod solve;

use rules::DISTINCT;

use super::{check, validate};
use crate::cli::{Program, Role, Verb};
use crate::judge::{self, APPES, CHECK_USAGE, KATTIS, KATTIS_VALIDATOR};

pub const PROGRAM: Program = Program {
    name: "takuzu",
    verbs: &[play::VERB, solve::VERB, generate::VERB, CHECK, VALIDATE],
};

const CHECK: Verb = Verb {
    name: "check",
    usage: CHECK_USAGE,
    summary: "judge a transcript of the dialogue, or a puzzle's solution",
    details: "\
IN is the input, OUT is the answer to judge, and ANS is a known right answer.

If IN is input for the dialogue, it plays that dialogue and compares OUT with the
result, line by line. Line ends, a byte-order mark and trailing blanks may differ.
If IN is one puzzle with even sides, it accepts every solution, in any layout.

The verdict goes to stderr and to the file REPORT. Moves, rows and columns count
from 1.
Exit 0: accepted, 1: wrong, 2: unreadable, 3: the judge's own fault.",
    options: &[DISTINCT, KATTIS, APPES],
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
    summary: "test whether a script, a puzzle or a game ID is in the strict form",
    details: "\
The strict form is what gen prints. A script is input for the dialogue, and must
end with the move that fills its board.
Exit 0: valid, 3: not valid.",
    options: &[KATTIS_VALIDATOR],
    example: "$ takuzu gen 4 --script | takuzu validate",
    role: Role::Validator,
    run: |args, console| judge::validate(args, console, validate::read),
};
