//! Judges a transcript of the dialogue.
//!
//! The dialogue is played from IN, and each line that it shows is at once compared with the next
//! line of OUT and of ANS. So no transcript is ever held in memory.

use std::fmt::Display;

use super::dialogue::{Dialogue, Screen};
use crate::cli::Failure;
use crate::judge::{self, Submission, Verdict};
use crate::text::{self, Input, Scanner, is_blank, quote};

const LONGEST_LINE: u64 = 1 << 20;
/// The characters that a message shows ahead of a difference in a long line.
const CONTEXT: usize = 20;
const FRAME: [(char, char); 6] = [
    ('╔', '+'),
    ('╗', '+'),
    ('╚', '+'),
    ('╝', '+'),
    ('═', '='),
    ('║', '|'),
];

pub fn judge(submission: Submission) -> Result<Verdict, Failure> {
    let mut comparison = Comparison {
        output: Transcript::new(submission.output),
        answer: submission.answer.map(Transcript::new),
        lines: 0,
    };
    Dialogue::new(submission.input, &mut comparison)
        .exercise()
        .map_err(|failure| match failure {
            Failure::Input(fault) => judge::bad("IN", fault),
            other => other,
        })?;
    comparison.expect(None);

    match comparison.answer.and_then(|answer| answer.fault) {
        Some(Fault::Differs(fault)) => return Err(judge::bad("ANS", fault)),
        Some(Fault::Unreadable(error)) => return Err(judge::bad("ANS", error)),
        None => {}
    }
    match comparison.output.fault {
        Some(Fault::Differs(fault)) => Ok(Verdict::wrong(fault)),
        Some(Fault::Unreadable(error @ text::Error::Read(_))) => Err(error.into()),
        Some(Fault::Unreadable(error)) => Ok(Verdict::unreadable(error)),
        None => Ok(Verdict::accepted(format!("{} lines", comparison.lines))),
    }
}

struct Comparison {
    output: Transcript,
    answer: Option<Transcript>,
    lines: u64,
}

impl Comparison {
    /// `None` stands for the end.
    fn expect(&mut self, line: Option<&str>) {
        for transcript in self.answer.iter_mut().chain([&mut self.output]) {
            if transcript.fault.is_none() {
                transcript.fault = transcript.expect(line).err();
            }
        }
    }
}

impl Screen for Comparison {
    fn show(&mut self, text: &dyn Display) -> Result<(), Failure> {
        // Once nothing is left to compare, IN is only read for faults of its own.
        let is_open = |transcript: &Transcript| transcript.fault.is_none();
        if is_open(&self.output) || self.answer.as_ref().is_some_and(is_open) {
            for line in text.to_string().lines() {
                self.lines += 1;
                self.expect(Some(line));
            }
        }
        Ok(())
    }
}

struct Transcript {
    scanner: Scanner,
    /// The first one.
    fault: Option<Fault>,
}

enum Fault {
    Differs(String),
    Unreadable(text::Error),
}

impl Transcript {
    fn new(input: Input) -> Self {
        Self {
            scanner: Scanner::new(input, LONGEST_LINE),
            fault: None,
        }
    }

    fn expect(&mut self, expected: Option<&str>) -> Result<(), Fault> {
        let mut found = self.line().map_err(Fault::Unreadable)?;
        while expected.is_none() && found.as_deref() == Some("") {
            found = self.line().map_err(Fault::Unreadable)?;
        }
        let number = self.scanner.place().line;
        let show = |line: Option<&str>| {
            line.map_or("the end of the output".into(), |line| excerpt(line, 0))
        };
        Err(Fault::Differs(match (expected, found.as_deref()) {
            (expected, found) if expected == found => return Ok(()),
            (Some(expected), Some(found)) => difference(number, expected, found),
            (expected, found) => {
                format!(
                    "line {number}: expected {}, found {}",
                    show(expected),
                    show(found)
                )
            }
        }))
    }

    /// The next line, without its trailing blanks.
    fn line(&mut self) -> text::Result<Option<String>> {
        if !self.scanner.next_line()? {
            return Ok(None);
        }
        let mut line = String::new();
        while let Some(c) = self.scanner.next_char()? {
            line.push(c);
        }
        line.truncate(line.trim_end_matches(is_blank).len());
        Ok(Some(line))
    }
}

fn difference(number: u64, expected: &str, found: &str) -> String {
    if has_garbled_frame(expected, found) {
        return format!(
            "encoding {number}: the frame characters arrived in a wrong encoding; \
             write UTF-8 (in Java: -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8)"
        );
    }
    let pairs = || expected.chars().zip(found.chars());
    let same = pairs().take_while(|(a, b)| a == b).count();
    let start = if same < 2 * CONTEXT {
        0
    } else {
        same - CONTEXT
    };
    let mut message = format!(
        "line {number}: expected {}, found {}, from column {}",
        excerpt(expected, start),
        excerpt(found, start),
        same + 1
    );
    if let Some((frame, other)) = pairs().nth(same).filter(|(c, _)| !c.is_ascii()) {
        message += &format!(
            " (frame character U+{:04X}, not U+{:04X})",
            frame as u32, other as u32
        );
    }
    message
}

/// Whether `found` is right but for what a wrong encoding makes of a frame: question marks, or
/// characters that draw no box.
fn has_garbled_frame(expected: &str, found: &str) -> bool {
    let survives = |c: &char| c.is_ascii() && *c != '?';
    !expected.is_ascii()
        && !found.chars().all(|c| survives(&c))
        && !found.contains(|c| ('\u{2500}'..='\u{257F}').contains(&c))
        && expected
            .chars()
            .filter(survives)
            .eq(found.chars().filter(survives))
}

/// A line from character `start` on, quoted, with its frame redrawn in ASCII.
fn excerpt(line: &str, start: usize) -> String {
    let redraw = |c| {
        FRAME
            .iter()
            .find(|(frame, _)| *frame == c)
            .map_or(c, |(_, plain)| *plain)
    };
    let text: String = line.chars().skip(start).map(redraw).collect();
    format!("{}{}", if start > 0 { "..." } else { "" }, quote(text))
}
