//! What a checker says about a submission. Each message starts with fixed words that scripts can
//! match.

use std::cmp::Ordering;
use std::fmt::Display;

use crate::cli::{Exit, Failure};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    /// The exit code by testlib's convention.
    pub(super) exit: Exit,
    pub(super) for_judge: String,
    /// The message for the student, whom Kattis calls a team. It never reveals the best score.
    pub(super) for_team: String,
}

impl Verdict {
    pub fn accepted(detail: impl Display) -> Self {
        Self::new(Exit(0), format!("ok {detail}"))
    }

    /// `fault` starts with its fixed words and numbers, as in `illegal 1 2: the flag ...`.
    pub fn wrong(fault: impl Display) -> Self {
        Self::new(Exit(1), format!("wrong {fault}"))
    }

    pub fn unreadable(fault: impl Display) -> Self {
        Self::new(Exit(2), format!("unreadable {fault}"))
    }

    /// Judges a legal answer by the `score` that the checker has worked out. If that beats `best`,
    /// the stored answer was not the best one, which is the judge's own fault.
    pub fn by_score(score: i64, best: i64) -> Result<Self, Failure> {
        match score.cmp(&best) {
            Ordering::Equal => Ok(Self::accepted(score)),
            Ordering::Less => Ok(Self::wrong(format!(
                "suboptimal {score} {best}: legal, but the best is higher"
            ))
            .telling_team(format!(
                "wrong suboptimal {score}: legal, but the best is higher"
            ))),
            Ordering::Greater => Err(Failure::Input(format!(
                "beaten {score} {best}: OUT is legal and better than ANS"
            ))),
        }
    }

    /// Gives the student another message than the judge, whose message would reveal the best score.
    pub fn telling_team(self, for_team: String) -> Self {
        Self { for_team, ..self }
    }

    fn new(exit: Exit, message: String) -> Self {
        Self {
            exit,
            for_team: message.clone(),
            for_judge: message,
        }
    }
}

/// The judge's message.
impl Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.for_judge)
    }
}
