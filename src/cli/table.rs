//! The table that describes a program.

use super::{Args, Console, Exit, Failure};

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

#[derive(Debug, Clone, Copy)]
pub struct Opt {
    /// With its dashes.
    pub name: &'static str,
    /// What `--help` calls the value, if the option takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

impl Opt {
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            value: None,
            help,
        }
    }

    pub const fn valued(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self {
            name,
            value: Some(value),
            help,
        }
    }
}

impl Program {
    /// The words that call `verb`.
    pub(super) fn command(&self, verb: &Verb) -> String {
        format!("{} {}", self.name, verb.name).trim_end().to_owned()
    }
}
