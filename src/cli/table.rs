//! The table that describes a program.

use super::{Args, Console, Exit, Failure, Opt};

pub struct Program {
    pub name: &'static str,
    /// The first verb has no name: it is the exercise itself.
    pub verbs: &'static [Verb],
}

pub struct Verb {
    pub name: &'static str,
    /// The operands of each usage line, such as `ROWS COLS` or `[FILE]`. The first line decides
    /// how many are allowed.
    pub usage: &'static [&'static str],
    /// One line, for the list of verbs.
    pub summary: &'static str,
    /// What `--help` adds to the summary, already wrapped.
    pub details: &'static str,
    pub options: &'static [Opt],
    pub example: &'static str,
    pub role: Role,
    pub run: fn(&Args, &mut Console) -> Result<Exit, Failure>,
}

/// Whose conventions a verb follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Tool,
    Checker,
    Validator,
}

/// What judges pass for their own books: testlib's to a checker and a validator, then testlib's
/// and BAPCtools' to a validator alone.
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
    /// Its own options, and those that come with its role.
    pub(super) fn all_options(&self) -> impl Iterator<Item = &Opt> {
        self.options.iter().chain(match self.role {
            Role::Tool => &[],
            Role::Checker => &IGNORED[..2],
            Role::Validator => &IGNORED,
        })
    }
}

impl Program {
    /// The words that call `verb`.
    pub(super) fn command(&self, verb: &Verb) -> String {
        format!("{} {}", self.name, verb.name).trim_end().to_owned()
    }
}
