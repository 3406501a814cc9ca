//! Rows of whole numbers. Any run of separators stands between two of them, and `#` starts a
//! comment.

use super::{Error, Place, Result, Scanner, is_delimiter, is_separator, is_space, quote};

/// No number is this long, so a field that never ends is refused at once.
const LONGEST_FIELD: usize = 64;

/// A non-empty field. One is reused for a whole file.
#[derive(Debug, Default)]
pub struct Field {
    pub text: String,
    pub column: u64,
    /// The commas, semicolons and tabs since the previous field or the start of the line.
    pub delimiters_before: usize,
}

impl Field {
    /// Takes the next field of the current line. False at the end of the line, or at its comment.
    pub fn read(&mut self, scanner: &mut Scanner) -> Result<bool> {
        self.text.clear();
        self.delimiters_before = 0;
        while scanner
            .skip_while(|c| is_space(c) || c == '"')?
            .is_some_and(is_delimiter)
        {
            scanner.next_char()?;
            self.delimiters_before += 1;
        }
        self.column = scanner.place().column;
        while let Some(c) = scanner
            .peek_char()?
            .filter(|&c| !is_separator(c) && c != '#')
        {
            if self.text.len() >= LONGEST_FIELD {
                let found = format!("a field longer than the limit of {LONGEST_FIELD} characters");
                return Err(Error::expected(self.place(scanner), "a number", found));
            }
            scanner.next_char()?;
            self.text.push(c);
        }
        Ok(!self.text.is_empty())
    }

    /// Where the field starts, while `scanner` is still on its line.
    pub fn place(&self, scanner: &Scanner) -> Place {
        Place {
            column: self.column,
            ..scanner.place()
        }
    }

    /// The field as a number; `expected` describes the numbers that `T` holds.
    pub fn parse<T: std::str::FromStr>(&self, scanner: &Scanner, expected: &str) -> Result<T> {
        self.text
            .parse()
            .map_err(|_| Error::expected(self.place(scanner), expected, quote(&self.text)))
    }
}

/// The numbers of a short line that holds nothing but digits and separators, as a size line does.
/// A number too large for 64 bits is past every limit, and reads as `u64::MAX`.
pub fn sizes(line: &str) -> Option<Vec<u64>> {
    let size = |field: &str| {
        field
            .bytes()
            .all(|b| b.is_ascii_digit())
            .then(|| field.parse().unwrap_or(u64::MAX))
    };
    super::fields(line).map(size).collect()
}
