//! The graders' protocols: how `check` and `validate` are called, and how they answer.
//!
//! | | accepted | wrong | unreadable | the judge's own fault |
//! |---|---|---|---|---|
//! | testlib, oj | 0 | 1 | 2 | 3 |
//! | Kattis | 42 | 43 | 43 | 3 |
//!
//! A puzzle's checker returns a [`Verdict`] for whatever was submitted, and a [`Failure`] only for
//! the judge's own files: some graders disable a checker after one unexpected exit code.

mod verdict;

use std::ffi::OsStr;
use std::io::{Cursor, Read};
use std::path::Path;

pub use verdict::Verdict;

use crate::cli::{Args, Console, Exit, Failure, Opt, ascii};
use crate::text::{self, Input, Strict};

pub const KATTIS: Opt = Opt::flag(
    "--kattis",
    "follow the Kattis problem format: exit 42 or 43",
);
pub const CHECK_USAGE: &[&str] = &[
    "IN OUT [ANS]",
    "--kattis IN ANS FEEDBACKDIR [FLAGS...] < OUT",
];

const KATTIS_ACCEPTED: Exit = Exit(42);
const KATTIS_REJECTED: Exit = Exit(43);

/// The files of one judgement.
pub struct Submission {
    pub input: Input,
    pub output: Input,
    /// The jury's answer, unless it is absent or empty.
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

/// Runs `check` with a puzzle's own `judge`.
pub fn check(
    args: &Args,
    console: &mut Console,
    judge: impl FnOnce(Submission) -> Result<Verdict, Failure>,
) -> Result<Exit, Failure> {
    let (second, third) = (args.operand(1), args.operand(2));
    let (output, answer, feedback) = match (args.has(KATTIS), third) {
        (false, _) => (second, third, None),
        (true, Some(folder)) => (None, second, Some(Path::new(folder))),
        (true, None) => return Err(Failure::Usage("FEEDBACKDIR is missing".into())),
    };
    let leave = |file: &str, message: &str| {
        if let Some(folder) = feedback {
            // A message that cannot be written never changes the verdict.
            let _ = std::fs::write(folder.join(file), ascii(message) + "\n");
        }
    };
    let submission = Submission::open(console, args.operand(0), output, answer);
    let verdict = submission.and_then(judge).inspect_err(|failure| {
        if let Failure::Input(cause) = failure {
            leave("judgemessage.txt", &format!("fail {cause}"));
        }
    })?;
    console.say(ascii(&verdict.for_judge));
    leave("judgemessage.txt", &verdict.for_judge);
    leave("teammessage.txt", &verdict.for_team);
    if feedback.is_none() {
        return Ok(verdict.exit);
    }
    Ok(if verdict.exit == Exit::ANSWERED {
        KATTIS_ACCEPTED
    } else {
        KATTIS_REJECTED
    })
}

/// Runs `validate` with a puzzle's own reader of the strict form.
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
    let mut strict = Strict::new(console.open_with_hint(args.operand(0), "an input")?);
    match read(&mut strict).and_then(|()| strict.end()) {
        Ok(()) => Ok(valid),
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
    if ended && text::is_all_blank(Box::new(Cursor::new(start.clone()))) {
        return Ok(None);
    }
    Ok(Some(Box::new(Cursor::new(start).chain(input))))
}
