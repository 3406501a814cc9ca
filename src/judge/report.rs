//! The files in which a judge wants the checker's message, beside the line on stderr.

use std::fs;
use std::io;
use std::path::Path;

use super::verdict::Verdict;
use crate::cli::{Exit, Failure, ascii};

pub enum Report<'a> {
    None,
    /// testlib's REPORT.
    Line(&'a Path),
    /// testlib's REPORT under `-appes`.
    Xml(&'a Path),
    /// The Kattis format's FEEDBACKDIR.
    Feedback(&'a Path),
}

impl Report<'_> {
    /// A judge may take the verdict itself from REPORT, so failing to write that is a failure.
    /// Feedback never changes the verdict.
    pub fn write_verdict(&self, verdict: &Verdict) -> Result<(), Failure> {
        let written = self.write(verdict.exit, &verdict.for_judge);
        if let Self::Feedback(folder) = self {
            let _ = write_line(&folder.join("teammessage.txt"), &verdict.for_team);
            return Ok(());
        }
        written.map_err(|error| Failure::Input(format!("cannot write REPORT: {error}")))
    }

    /// The exit code is that of a failure already, whether or not this succeeds.
    pub fn write_failure(&self, cause: &str) {
        let _ = self.write(Exit::JUDGES_FAULT, &format!("fail {cause}"));
    }

    fn write(&self, exit: Exit, message: &str) -> io::Result<()> {
        match self {
            Self::None => Ok(()),
            Self::Line(file) => write_line(file, message),
            Self::Xml(file) => write_line(file, &xml(exit, message)),
            Self::Feedback(folder) => write_line(&folder.join("judgemessage.txt"), message),
        }
    }
}

fn write_line(file: &Path, line: &str) -> io::Result<()> {
    fs::write(file, ascii(line) + "\n")
}

fn xml(exit: Exit, message: &str) -> String {
    let outcome = match exit.0 {
        0 => "accepted",
        1 => "wrong-answer",
        2 => "presentation-error",
        _ => "fail",
    };
    let text = message
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    format!(r#"<?xml version="1.0" encoding="UTF-8"?><result outcome="{outcome}">{text}</result>"#)
}
