//! The two ways in which a verb ends: with an exit code, or with a failure to report.

use std::io;

use crate::text;
use crate::watch::OutOfTime;

/// An exit code. A verb that returns one has already printed all that it has to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Exit(pub u8);

impl Exit {
    pub const ANSWERED: Self = Self(0);
    pub const NO_SOLUTION: Self = Self(1);
    pub const BAD_INPUT: Self = Self(2);
    pub const OUT_OF_TIME: Self = Self(3);
    pub const JUDGES_FAULT: Self = Self(3);
}

/// Why a verb could not do its job. [`run`](super::run) turns it into a message and an exit code.
#[derive(Debug)]
pub enum Failure {
    /// The command line is wrong.
    Usage(String),
    /// An input cannot be opened, read or used.
    Input(String),
    /// The time limit ran out before there was any answer.
    OutOfTime(String),
    /// The answer cannot be written.
    Write(io::Error),
}

impl From<text::Error> for Failure {
    fn from(error: text::Error) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<OutOfTime> for Failure {
    fn from(_: OutOfTime) -> Self {
        Self::OutOfTime("the time limit ran out".into())
    }
}

/// Reading fails with a [`text::Error`], so a plain I/O error always comes from writing.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}
