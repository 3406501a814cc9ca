//! Writes the checker's message to the file in which a judge expects it.

use std::fs;
use std::io;
use std::path::Path;

use super::verdict::Verdict;
use crate::cli::{Exit, Failure, ascii};

pub enum Report<'a> {
    None,
    /// The file REPORT of testlib, which gets one line of text.
    Line(&'a Path),
    /// The same file with the option `-appes`, which asks for XML.
    Xml(&'a Path),
    /// The folder FEEDBACKDIR of Kattis, which gets a message for the judge and one for the
    /// student.
    Feedback(&'a Path),
}

impl Report<'_> {
    /// Fails if REPORT cannot be written, because a judge may read the verdict from that file.
    /// Kattis goes by the exit code alone, so an error in writing its feedback is ignored.
    pub fn write_verdict(&self, verdict: &Verdict) -> Result<(), Failure> {
        let written = self.write(verdict.exit, &verdict.for_judge);
        if let Self::Feedback(folder) = self {
            let _ = write_line(&folder.join("teammessage.txt"), &verdict.for_team);
            return Ok(());
        }
        written.map_err(|error| Failure::Input(format!("cannot write REPORT: {error}")))
    }

    /// Reports the judge's own fault. An error in writing is ignored: the exit code says `fail`
    /// already.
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
