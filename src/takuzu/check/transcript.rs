//! Judges a transcript of the dialogue.
//!
//! The dialogue is played from IN, and each line that it shows is at once compared with the next
//! line of OUT and of ANS. So no transcript is ever held in memory.

use std::fmt::Display;

use super::stage::Stage;
use crate::cli::{Exit, Failure};
use crate::judge::{self, Submission, Verdict};
use crate::takuzu::Takuzu;
use crate::takuzu::dialogue::{CellAnswer, Dialogue, Screen};
use crate::text::fields::is_blank;
use crate::text::{self, Input, Lines, quote};

const LONGEST_LINE: usize = 1 << 20;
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
        moves: 0,
        stage: Stage::Size,
    };
    let exit = Dialogue::new(submission.input, &mut comparison)
        .exercise()
        .map_err(|failure| match failure {
            Failure::Input(fault) => judge::bad("IN", fault),
            other => other,
        })?;
    comparison.stage = match exit {
        Exit::ANSWERED => Stage::Full(comparison.moves),
        _ => Stage::Unfinished(comparison.moves + 1),
    };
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
    moves: u64,
    /// What the next lines belong to.
    stage: Stage,
}

impl Comparison {
    /// `None` stands for the end.
    fn expect(&mut self, line: Option<&str>) {
        for transcript in self.answer.iter_mut().chain([&mut self.output]) {
            if transcript.fault.is_none() {
                transcript.fault = transcript.expect(line, &self.stage).err();
            }
        }
    }

    /// Once nothing is left to compare, IN is only read for faults of its own.
    fn is_open(&self) -> bool {
        let mut transcripts = self.answer.iter().chain([&self.output]);
        transcripts.any(|transcript| transcript.fault.is_none())
    }
}

impl Screen for Comparison {
    fn show(&mut self, text: &dyn Display) -> Result<(), Failure> {
        if self.is_open() {
            for line in text.to_string().lines() {
                self.lines += 1;
                self.expect(Some(line));
            }
        }
        self.stage = Stage::Prompt(self.moves + 1);
        Ok(())
    }

    fn announce(&mut self, board: &Takuzu, cell: &CellAnswer, digit: &str) {
        self.moves += 1;
        if self.is_open() {
            self.stage = Stage::of_move(self.moves, board, cell, digit);
        }
    }
}

struct Transcript {
    lines: Lines,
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
            lines: Lines::new(input),
            fault: None,
        }
    }

    fn expect(&mut self, expected: Option<&str>, stage: &Stage) -> Result<(), Fault> {
        let mut found = self.line().map_err(Fault::Unreadable)?;
        while expected.is_none() && found.as_deref() == Some("") {
            found = self.line().map_err(Fault::Unreadable)?;
        }
        let number = self.lines.place().line - u64::from(found.is_some());
        let show = |line: Option<&str>| {
            line.map_or("the end of the output".into(), |line| excerpt(line, 0))
        };
        Err(Fault::Differs(match (expected, found.as_deref()) {
            (expected, found) if expected == found => return Ok(()),
            (Some(expected), Some(found)) => difference(number, expected, found, stage),
            (expected, found) => {
                format!(
                    "line {number}: expected {}, found {}{stage}",
                    show(expected),
                    show(found)
                )
            }
        }))
    }

    /// The next line, without its trailing blanks.
    fn line(&mut self) -> text::Result<Option<String>> {
        let line = self.lines.next(LONGEST_LINE)?;
        Ok(line.map(|line| line.text.trim_end_matches(is_blank).into()))
    }
}

fn difference(number: u64, expected: &str, found: &str, stage: &Stage) -> String {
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
    format!("{message}{stage}")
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
