//! Bytes to lines, cells and numbers, with positions: the only place that knows how people save
//! files.
//!
//! ```text
//! source (encodings) -> scanner (line ends, positions) -> cells or numbers (separators, comments)
//! ```
//!
//! Every layer streams, so no line is ever held as text. [`Strict`] is the opposite reader: it
//! forgives nothing, for `validate`.

pub mod cells;
mod error;
mod lookalike;
pub mod numbers;
mod scanner;
mod source;
mod strict;
mod title;

pub use error::{Error, Place, Result, escape, quote};
pub use lookalike::Head;
pub use scanner::Scanner;
pub use strict::Strict;
pub use title::is_title;

/// Where bytes come from.
pub type Input = Box<dyn std::io::Read + Send>;

/// Space that separates cells but never marks an empty field. A tab is a [delimiter](is_delimiter).
/// A byte-order mark counts, since `cat` leaves one in the middle of a batch.
pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{A0}' | '\u{2007}' | '\u{202F}' | '\u{FEFF}')
}

/// What a spreadsheet puts between two fields.
pub fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

pub fn is_blank(c: char) -> bool {
    is_space(c) || c == '\t'
}

/// Anything that may stand between two cells or numbers, quotes included.
pub fn is_separator(c: char) -> bool {
    is_space(c) || is_delimiter(c) || c == '"'
}

/// The non-empty fields of a short line, up to its comment.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let data = line.split('#').next().unwrap_or_default();
    data.split(is_separator).filter(|field| !field.is_empty())
}

/// Whether a short input holds nothing but blank lines.
pub fn is_all_blank(input: Input) -> bool {
    let mut scanner = Scanner::new(input, u64::MAX);
    loop {
        match scanner.next_line() {
            Ok(true) if matches!(scanner.skip_while(is_blank), Ok(None)) => {}
            more => return matches!(more, Ok(false)),
        }
    }
}
