//! The conventions of online judges: how they call `check` and `validate`, and which exit codes
//! they expect.
//!
//! | | accepted | wrong | unreadable | the judge's own fault |
//! |---|---|---|---|---|
//! | testlib, oj | 0 | 1 | 2 | 3 |
//! | Kattis | 42 | 43 | 43 | 3 |
//!
//! A judgement has up to three files. IN is the input, OUT is what the student's program printed,
//! and ANS is the answer that the judge has stored. A puzzle's checker returns a [`Verdict`]
//! whatever OUT holds, and a [`Failure`] only for a fault in IN or ANS. This matters because some
//! judges disable a checker after one unexpected exit code.

mod label;
mod report;
mod verdict;

use std::ffi::OsStr;
use std::io::{Cursor, Read};
use std::path::Path;

pub use label::labelled_score;
use report::Report;
pub use verdict::Verdict;

use crate::cli::{Args, Console, Exit, Failure, Opt, ascii};
use crate::text::fields::is_blank;
use crate::text::{self, Input, Lines, Strict};

pub const KATTIS: Opt = Opt::flag(
    "--kattis",
    "run as a Kattis checker: exit 42 if accepted, 43 if not",
);
pub const KATTIS_VALIDATOR: Opt = Opt {
    help: "exit 42 if valid, 43 if not; ignore the problem's flags",
    ..KATTIS
};
pub const APPES: Opt = Opt::flag(
    "-appes",
    "write the verdict to REPORT as testlib's XML, not as a line",
);
pub const CHECK_USAGE: &[&str] = &[
    "IN OUT [ANS [REPORT]]",
    "--kattis IN ANS FEEDBACKDIR [FLAGS...] < OUT",
];

const KATTIS_ACCEPTED: Exit = Exit(42);
const KATTIS_REJECTED: Exit = Exit(43);

/// The files of one judgement.
pub struct Submission {
    pub input: Input,
    pub output: Input,
    /// The stored answer, ANS. It is `None` if that file is empty or was not given.
    pub answer: Option<Input>,
}

impl Submission {
    fn open(
        console: &mut Console,
        input: Option<&OsStr>,
        output: Option<&OsStr>,
        answer: Option<&OsStr>,
    ) -> Result<Self, Failure> {
        Ok(Self {
            input: console.open_with_hint(input, "the input")?,
            output: console.open_with_hint(output, "the answer to judge")?,
            answer: match answer {
                Some(path) => unless_empty(console.open(Some(path))?)?,
                None => None,
            },
        })
    }
}

/// Runs the command `check`. It opens the files, asks the puzzle's own `judge` for a verdict, and
/// reports that verdict in the way that the arguments ask for.
pub fn check(
    args: &Args,
    console: &mut Console,
    judge: impl FnOnce(Submission) -> Result<Verdict, Failure>,
) -> Result<Exit, Failure> {
    let (second, third) = (args.operand(1), args.operand(2));
    // Kattis sends OUT on stdin, so ANS is its second operand.
    let (output, answer) = match args.has(KATTIS) {
        true => (None, second),
        false => (second, third),
    };
    let report = report(args)?;
    let verdict = match Submission::open(console, args.operand(0), output, answer).and_then(judge) {
        Ok(verdict) => verdict,
        Err(failure) => {
            if let Failure::Input(cause) | Failure::Usage(cause) | Failure::OutOfTime(cause) =
                &failure
            {
                report.write_failure(cause);
            }
            return Err(failure);
        }
    };
    report.write_verdict(&verdict)?;
    console.say(ascii(&verdict.for_judge));
    if !args.has(KATTIS) {
        return Ok(verdict.exit);
    }
    Ok(if verdict.exit == Exit::ANSWERED {
        KATTIS_ACCEPTED
    } else {
        KATTIS_REJECTED
    })
}

/// Where the arguments say that the verdict must be written, besides stderr.
fn report(args: &Args) -> Result<Report<'_>, Failure> {
    let path = |index| args.operand(index).map(Path::new);
    let missing = |name| Failure::Usage(format!("{name} is missing"));
    if args.has(KATTIS) {
        path(2).map(Report::Feedback).ok_or(missing("FEEDBACKDIR"))
    } else if args.has(APPES) {
        path(3).map(Report::Xml).ok_or(missing("REPORT"))
    } else {
        Ok(path(3).map_or(Report::None, Report::Line))
    }
}

/// Runs the command `validate`. The puzzle's own `read` must accept the whole input.
pub fn validate(
    args: &Args,
    console: &mut Console,
    read: impl FnOnce(&mut Strict) -> text::Result<()>,
) -> Result<Exit, Failure> {
    let (valid, invalid) = if args.has(KATTIS) {
        (KATTIS_ACCEPTED, KATTIS_REJECTED)
    } else {
        (Exit::ANSWERED, Exit::JUDGES_FAULT)
    };
    let mut strict = Strict::new(console.open_subject(args.operand(0), "an input")?);
    match read(&mut strict).and_then(|()| strict.end()) {
        Ok(()) => Ok(valid),
        // A file that cannot be read is not known to be invalid.
        Err(error @ text::Error::Read(_)) => Err(error.into()),
        Err(error) => {
            console.note(ascii(&error.to_string()));
            Ok(invalid)
        }
    }
}

/// The failure for a fault in the judge's own `file`, which is `IN` or `ANS`.
pub fn bad(file: &str, fault: impl std::fmt::Display) -> Failure {
    Failure::Input(format!("bad {file}: {fault}"))
}

/// An ANS of a few blank lines counts as empty too.
fn unless_empty(mut input: Input) -> Result<Option<Input>, Failure> {
    const LONGEST_BLANK: usize = 256;
    let mut start = Vec::new();
    let length = input
        .by_ref()
        .take(LONGEST_BLANK as u64)
        .read_to_end(&mut start);
    let ended = length.map_err(|error| bad("ANS", error))? < LONGEST_BLANK;
    let mut lines = Lines::new(Box::new(Cursor::new(start.clone())));
    let mut lines = std::iter::from_fn(|| lines.next_piece().transpose());
    if ended && lines.all(|line| line.is_ok_and(|line| line.text.chars().all(is_blank))) {
        return Ok(None);
    }
    Ok(Some(Box::new(Cursor::new(start).chain(input))))
}
