//! What is wrong with an input, and where.

use std::{fmt, io};

/// A message repeats at most this many characters of the user's text.
const LONGEST_QUOTE: usize = 40;

pub type Result<T> = std::result::Result<T, Error>;

/// A line and a column, both from 1. Columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub const START: Self = Self::line(1);

    /// The start of a line.
    pub const fn line(line: u64) -> Self {
        Self { line, column: 1 }
    }

    pub fn right(self, columns: usize) -> Self {
        let column = self.column + columns as u64;
        Self { column, ..self }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    /// Reading itself failed.
    Read(String),
    Invalid(Place, String),
    /// The input has two sensible readings.
    Ambiguous(Place, String),
}

impl Error {
    pub fn at(place: Place, cause: impl Into<String>) -> Self {
        Self::Invalid(place, cause.into())
    }

    pub fn expected(place: Place, expected: impl fmt::Display, found: impl fmt::Display) -> Self {
        Self::at(place, format!("expected {expected}, found {found}"))
    }

    /// The line at fault, unless reading itself failed.
    pub fn line(&self) -> Option<u64> {
        match self {
            Self::Invalid(place, _) | Self::Ambiguous(place, _) => Some(place.line),
            Self::Read(_) => None,
        }
    }

    /// Appends how to mend invalid input. The message about an ambiguity says that already.
    pub fn with_advice(self, advice: impl fmt::Display) -> Self {
        match self {
            Self::Invalid(place, cause) => Self::Invalid(place, format!("{cause}; {advice}")),
            other => other,
        }
    }

    pub fn with_any_advice(self, advice: Option<impl fmt::Display>) -> Self {
        advice.into_iter().fold(self, Self::with_advice)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Read(error.to_string())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => write!(f, "cannot read the input: {error}"),
            Self::Invalid(place, cause) | Self::Ambiguous(place, cause) => {
                write!(f, "{place}: {cause}")
            }
        }
    }
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Users' text as a message shows it: shortened, escaped and between quotes.
pub fn quote(text: impl fmt::Display) -> String {
    let text = text.to_string();
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("'{}'...", escape(&text[..end])),
        None => format!("'{}'", escape(&text)),
    }
}

/// Spells out every character that is invisible or that a terminal would obey.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '"' | '\'' | '\\' => escaped.push(c),
            _ => escaped.extend(c.escape_debug()),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_are_short_and_harmless() {
        assert_eq!(quote("é\x1b[2J\u{202E}\t"), r"'é\u{1b}[2J\u{202e}\t'");
        assert_eq!(
            quote("x".repeat(99)),
            format!("'{}'...", "x".repeat(LONGEST_QUOTE))
        );
    }
}
