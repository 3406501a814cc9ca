//! Titles, column headings and their underlines.

use crate::text::error::{Error, Place};
use crate::text::fields::{delimited, is_blank, is_delimiter, is_missing, is_separator, words};
use crate::text::lines::Line;

/// The titles above a table.
#[derive(Default)]
pub struct Titles {
    pub last: Option<Line>,
    /// The line of the first title.
    first: Option<u64>,
    /// The line below the last title.
    below: u64,
    /// Whether a title has opened a quote, as a spreadsheet's cell of several lines does.
    is_open: bool,
    /// The first line that starts a list.
    list: Option<Place>,
}

impl Titles {
    /// Takes `line` if it is a title, or the end of one.
    pub fn take(&mut self, line: &Line) -> bool {
        if self.list.is_none() && starts_list(&line.text) {
            self.list = Some(line.start);
        }
        let has_odd_quotes = || line.text.matches('"').count() % 2 == 1;
        match &mut self.last {
            Some(title) if self.is_open && has_odd_quotes() => {
                title.text += &format!(" {}", line.text);
                self.is_open = false;
            }
            last if is_title(&line.text) => {
                *last = Some(line.clone());
                self.is_open |= has_odd_quotes() && last_quote_starts_field(&line.text);
            }
            _ => {
                self.is_open = self.is_open && words(&line.text).next().is_none();
                return false;
            }
        }
        self.first.get_or_insert(line.start.line);
        self.below = line.start.line + 1;
        true
    }

    /// Whether `line` is a rule right below a title.
    pub fn is_underline(&self, line: &Line) -> bool {
        self.below == line.start.line && is_long_rule(&line.text)
    }

    /// The empty fields before the last title: one in `,Week 4,,`.
    pub fn margin(&self) -> usize {
        let first_written = |title: &Line| delimited(&title.text).position(|text| !text.is_empty());
        self.last.as_ref().and_then(first_written).unwrap_or(0)
    }

    /// Says which lines were skipped as titles, for a message about a missing row.
    pub fn advice(&self) -> Option<String> {
        Some(match (self.first?, self.below - 1) {
            (first, last) if first == last => format!("line {last} is read as a title"),
            (first, last) => format!("lines {first} to {last} are read as titles"),
        })
    }

    /// Replaces `error` by its true cause, if the input is a JSON or Python list.
    pub fn name_list(&self, error: Error) -> Error {
        match (self.list, error.line()) {
            (Some(place), Some(line)) if place.line <= line => {
                Error::expected(place, "a row on each line", "a JSON or Python list")
                    .with_advice("print the rows without brackets, or save them as CSV")
            }
            _ => error,
        }
    }
}

/// Whether a line is a title or a row of column headings: it has a word (three or more letters, not
/// all the same), or several fields that each start with a letter. So `3.x..1` and `xxx...` are data,
/// and get their error. So is `NaN,1`, which has only cells and words for a missing one.
pub fn is_title(line: &str) -> bool {
    // Most lines have no letter. Without an early exit, this compiles to vector instructions.
    if line.bytes().fold(0, u8::max) < b'A' {
        return false;
    }
    let is_word = |word: &str| word.chars().count() >= 3 && !is_one_sign(word);
    let has_word = words(line)
        .flat_map(|field| field.split(|c: char| !c.is_alphabetic()))
        .any(is_word);
    let is_several = words(line).count() > 1;
    let has_headings = is_several && words(line).all(|word| word.starts_with(char::is_alphabetic));
    let is_cell = |word: &str| word.len() == 1 || is_missing(word) || word.parse::<f64>().is_ok();
    let is_row = is_several && words(line).any(is_missing) && words(line).all(is_cell);
    // A binary file is likely to hold a word too.
    let is_binary = line.contains(|c: char| c.is_ascii_control() && !is_separator(c));
    (has_word || has_headings) && !is_row && !is_binary
}

/// Whether a line is like `-` or `=====`.
pub fn is_rule(line: &str) -> bool {
    let mut words = words(line);
    let is_rule = |word: &str| word.starts_with(['-', '=', '_', '~', '─']) && is_one_sign(word);
    words.next().is_some_and(is_rule) && words.next().is_none()
}

/// Whether a line is a rule of several characters. A single `-` is an empty cell.
pub fn is_long_rule(line: &str) -> bool {
    is_rule(line) && words(line).all(|rule| rule.len() > 1)
}

/// True for `,"Week`, and false for `Board of 5"`.
fn last_quote_starts_field(line: &str) -> bool {
    let before = line.rsplit_once('"').map_or(line, |(before, _)| before);
    before.chars().next_back().is_none_or(is_delimiter)
}

fn is_one_sign(word: &str) -> bool {
    word.chars().all(|c| word.starts_with(c))
}

/// Whether a line is like `[[1, None],`, `grid = [` or `{"size": 4,`.
fn starts_list(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.starts_with(['[', '{']) && line.contains([',', '"', '\''])
        || line.ends_with(['[', '{'])
        || line.contains('[') && ["[[", "= [", "=["].iter().any(|start| line.contains(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_have_a_word_or_headings() {
        for title in ["Week 3", "None;;;", "\"V1\",\"V2\"", "a b", "Café"] {
            assert!(is_title(title), "{title}");
        }
        for data in ["3.x..1", "xxx...", "x 1 2", "V1", "3 6 # rows", "\x7FELF"] {
            assert!(!is_title(data), "{data}");
        }
    }
}
