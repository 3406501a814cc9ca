//! The table that describes a program: its verbs, their options and their help.

use super::{Args, Console, Exit, Failure, Opt};

pub struct Program {
    pub name: &'static str,
    /// The first verb has an empty name. It runs when no verb is given, and does the exercise.
    pub verbs: &'static [Verb],
}

/// A subcommand, such as `gen` or `check`.
pub struct Verb {
    pub name: &'static str,
    /// The operands of each usage line, such as `ROWS COLS` or `[FILE]`. The first line decides
    /// how many are allowed.
    pub usage: &'static [&'static str],
    /// One line that says what the verb does.
    pub summary: &'static str,
    /// The text below the usage lines in `--help`. It is printed with the line breaks that it has.
    pub details: &'static str,
    pub options: &'static [Opt],
    pub example: &'static str,
    pub role: Role,
    pub run: fn(&Args, &mut Console) -> Result<Exit, Failure>,
}

/// Who calls a verb. That decides how it reports a failure, and which options it ignores.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A person or a script. A failure has exit code 2.
    Tool,
    /// A judge, to check an answer. A failure starts with `fail`, and has exit code 3.
    Checker,
    /// A judge, to check an input. It fails as a checker does.
    Validator,
}

/// The options that testlib and BAPCtools pass for their own bookkeeping. A checker can get the
/// first two, and a validator can get them all.
const IGNORED: [Opt; 7] = [
    ignored("--testset", "NAME"),
    ignored("--group", "NAME"),
    ignored("--testCase", "N"),
    ignored("--testCaseFileName", "FILE"),
    ignored("--testMarkupFileName", "FILE"),
    ignored("--testOverviewLogFileName", "FILE"),
    ignored("--constraints_file", "FILE"),
];

const fn ignored(name: &'static str, value: &'static str) -> Opt {
    Opt::valued(name, value, "ignored; some judges pass it")
}

impl Verb {
    /// The verb's own options, followed by those that it ignores.
    pub(super) fn all_options(&self) -> impl Iterator<Item = &Opt> {
        self.options.iter().chain(match self.role {
            Role::Tool => &[],
            Role::Checker => &IGNORED[..2],
            Role::Validator => &IGNORED,
        })
    }
}

impl Program {
    /// The words that call `verb`, such as `mines gen`.
    pub(super) fn command(&self, verb: &Verb) -> String {
        format!("{} {}", self.name, verb.name).trim_end().to_owned()
    }
}
