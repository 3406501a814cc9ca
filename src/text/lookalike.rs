//! Recognising an input that was given to the wrong program.
//!
//! This only ever adds a hint to a refusal, so it judges by the first lines, and only where their
//! shape is plain.

use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex};

use super::{Input, Scanner, is_title};

const HEAD: usize = 4 << 10;

/// The first bytes that were read from an input.
#[derive(Default, Clone)]
pub struct Head(Arc<Mutex<Vec<u8>>>);

impl Head {
    /// The same input, which now leaves a copy of its first bytes here.
    pub fn record(&self, input: Input) -> Input {
        Box::new(Recorder {
            input,
            head: self.clone(),
        })
    }

    /// The command whose input this plainly is.
    pub fn lookalike(&self) -> Option<&'static str> {
        let lines = data_lines(self.0.lock().ok()?.clone())?;
        let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
        let (size, rows) = match lines.split_first()? {
            (first, rows) if is_size(first, rows) => (first.split_whitespace().count(), rows),
            _ => (0, &lines[..]),
        };
        match rows {
            [] => None,
            _ if size == 1 && is_dialogue(rows) => Some("takuzu"),
            _ if is_puzzle(rows) => Some("takuzu solve"),
            _ if size != 1 && is_city(rows) => Some("manhattan"),
            _ if size != 1 && is_minefield(rows) => Some("mines"),
            _ => None,
        }
    }
}

struct Recorder {
    input: Input,
    head: Head,
}

impl Read for Recorder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        if let Ok(mut head) = self.head.0.lock() {
            let room = HEAD - head.len();
            head.extend(&buffer[..count.min(room)]);
        }
        Ok(count)
    }
}

/// The whole lines, without titles, comments and blanks.
fn data_lines(head: Vec<u8>) -> Option<Vec<String>> {
    let cut_short = head.len() == HEAD;
    let mut scanner = Scanner::new(Box::new(Cursor::new(head)), u64::MAX);
    let mut lines = Vec::new();
    while scanner.next_line().ok()? {
        lines.push(scanner.preview().ok()?.split('#').next()?.trim().to_owned());
    }
    lines.truncate(lines.len() - usize::from(cut_short && !lines.is_empty()));
    lines.retain(|line| !line.is_empty() && (is_game_id(line) || !is_title(line)));
    Some(lines)
}

fn is_number(word: &str) -> bool {
    word.parse::<i64>().is_ok()
}

fn is_pair(word: &str) -> bool {
    word.split_once(',')
        .is_some_and(|(a, b)| is_number(a) && is_number(b))
}

/// One or two numbers, unless they are one more packed row.
fn is_size(line: &str, rows: &[&str]) -> bool {
    let is_packed_row = is_number(line) && rows.iter().all(|row| row.len() == line.len());
    !is_packed_row && line.split_whitespace().count() <= 2 && line.split_whitespace().all(is_number)
}

fn is_game_id(line: &str) -> bool {
    let sides = line
        .split_once(':')
        .and_then(|(options, _)| options.split_once('x'));
    sides.is_some_and(|(width, rest)| {
        is_number(width) && rest.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// A cell and a digit, in turn.
fn is_dialogue(rows: &[&str]) -> bool {
    rows.len() > 1
        && rows
            .chunks(2)
            .all(|turn| is_pair(turn[0]) && turn[1..].iter().all(|digit| digit.len() == 1))
}

fn is_puzzle(rows: &[&str]) -> bool {
    let is_square = rows.len().is_multiple_of(2) && rows.iter().all(|row| row.len() == rows.len());
    let is_binary = rows
        .iter()
        .all(|row| row.chars().all(|c| "01._".contains(c)));
    is_game_id(rows[0])
        || rows[0].starts_with('╔')
        || (is_square && is_binary && rows.concat().contains(['.', '_']))
}

/// Rows of `north,west` pairs, or two tables around a line `-`.
fn is_city(rows: &[&str]) -> bool {
    let all_words = |test: fn(&str) -> bool| {
        let mut words = rows
            .iter()
            .filter(|&&row| row != "-")
            .flat_map(|row| row.split_whitespace());
        words.all(test) && rows.iter().any(|row| row.contains(' '))
    };
    all_words(is_pair) || (rows.contains(&"-") && all_words(is_number))
}

/// Packed rows with empty cells, and more high flags than a mistyped takuzu would have.
fn is_minefield(rows: &[&str]) -> bool {
    let cells = rows.concat();
    rows.iter().all(|row| row.len() == rows[0].len())
        && cells.chars().all(|c| c == '.' || c.is_ascii_digit())
        && cells.contains('.')
        && cells.matches(|c| ('2'..='9').contains(&c)).count() > 2
}
