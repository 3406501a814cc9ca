//! Rows of one-character cells, packed (`3.4`) or separated (`3 . 4`, `3;;4`, `"3","","4"`).
//!
//! What a line means can depend on the rest of its grid: `1,0,,` has four cells or two, and
//! `#.4..1` is a comment or a row with a typing mistake. So a [`Row`] keeps both readings, and its
//! reader chooses once the width is known.

use super::{Error, Place, Result, Scanner, is_blank, is_delimiter, is_separator, is_space, quote};

/// Stands in [`Row::signs`] for an empty field.
pub const EMPTY_FIELD: u8 = b' ';

/// What a puzzle's rows may hold.
pub struct Alphabet {
    /// The ASCII characters that are cells.
    pub signs: &'static str,
    /// Those characters in words, for messages.
    pub expected: &'static str,
    /// Whether blanks may split a packed row, as in `0110 1001`.
    pub groups: bool,
    /// More cells in one row are refused at once.
    pub widest: usize,
}

/// One line of a grid. A blank line and a comment have no signs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// The cells up to the last one that is written out.
    pub signs: Vec<u8>,
    /// The empty fields after those: cells or padding.
    pub trailing: usize,
    /// Whether each cell has a field of its own, and there are several.
    pub separated: bool,
    /// For a comment that would be a row if its `#` were a cell: that row's width.
    pub commented_width: Option<usize>,
    /// The first character that is no blank.
    pub start: Place,
    /// The last sign.
    pub end: Place,
}

impl Row {
    /// Reads the rest of the scanner's current line.
    pub fn read(scanner: &mut Scanner, alphabet: &Alphabet) -> Result<Self> {
        let mut fields = Fields::default();
        let mut start = None;
        let mut end = scanner.place();
        let mut commented = None;
        loop {
            let place = scanner.place();
            let Some(c) = scanner.next_char()? else { break };
            if !is_blank(c) {
                start.get_or_insert(place);
            }
            match c {
                _ if alphabet.has(c) => {
                    fields.add_sign(c as u8, place);
                    end = place;
                }
                _ if is_delimiter(c) => fields.add_delimiter(c),
                _ if is_space(c) || c == '"' => fields.in_field = false,
                '#' => {
                    commented = fields.comment(&scanner.preview()?, place, alphabet)?;
                    break;
                }
                _ => return Err(Error::expected(place, alphabet.expected, quote(c))),
            }
            if fields.signs.len() > alphabet.widest {
                return Err(Error::at(
                    place,
                    format!(
                        "the row is wider than the limit of {} cells",
                        alphabet.widest
                    ),
                ));
            }
        }
        let mut row = fields.into_row(alphabet, start.unwrap_or(end), end)?;
        if let Some((width, separated)) = commented {
            (row.commented_width, row.separated, row.trailing) = (Some(width), separated, 0);
        }
        Ok(row)
    }

    /// Refuses a comment that looks just like the rows around it, which are `width` cells wide and
    /// `separated` or packed.
    pub fn check_comment(&self, width: usize, separated: bool) -> Result<()> {
        if self.commented_width == Some(width) && self.separated == separated {
            return Err(hash_as_cell(self.start));
        }
        Ok(())
    }
}

impl Alphabet {
    fn has(&self, c: char) -> bool {
        self.signs.chars().any(|sign| sign == c)
    }
}

fn hash_as_cell(place: Place) -> Error {
    Error::at(
        place,
        "this '#' could start a comment or be a mistyped cell",
    )
    .with_advice("correct the cell, or put a word in the comment")
}

/// A line as far as it has been read.
#[derive(Default)]
struct Fields {
    signs: Vec<u8>,
    /// The fields that hold a sign.
    count: usize,
    in_field: bool,
    /// The delimiters since the last sign.
    delimiters: usize,
    /// Whether a comma or a semicolon was seen.
    punctuated: bool,
    /// Whether spaces alone separate two cells somewhere.
    spaced: bool,
    /// The first field of several signs: its place and its index in `signs`.
    crowded: Option<(Place, usize)>,
}

impl Fields {
    fn add_sign(&mut self, sign: u8, place: Place) {
        if self.in_field {
            self.crowded.get_or_insert((
                Place {
                    column: place.column - 1,
                    ..place
                },
                self.signs.len() - 1,
            ));
        } else {
            let empty = self.delimiters.saturating_sub(self.count.min(1));
            self.signs.resize(self.signs.len() + empty, EMPTY_FIELD);
            self.spaced |= self.count > 0 && self.delimiters == 0;
            (self.count, self.delimiters, self.in_field) = (self.count + 1, 0, true);
        }
        self.signs.push(sign);
    }

    fn add_delimiter(&mut self, delimiter: char) {
        self.punctuated |= delimiter != '\t';
        self.delimiters += 1;
        self.in_field = false;
    }

    /// Judges a `#` at `place` that is followed by `rest`. If it opens a line that could be a row,
    /// gives that row's width and whether it is separated.
    fn comment(
        &self,
        rest: &str,
        place: Place,
        alphabet: &Alphabet,
    ) -> Result<Option<(usize, bool)>> {
        if !rest
            .chars()
            .all(|c| alphabet.has(c) || is_separator(c) || c == '#')
        {
            return Ok(None);
        }
        if self.count > 0 {
            let after_packed_row = self.crowded.is_some() && !self.in_field;
            return if after_packed_row {
                Ok(None)
            } else {
                Err(hash_as_cell(place))
            };
        }
        let signs = rest.chars().filter(|&c| !is_separator(c)).count();
        let delimiters = self.delimiters + rest.chars().filter(|&c| is_delimiter(c)).count();
        let separated = rest
            .split(is_separator)
            .map(str::len)
            .enumerate()
            .all(|(nth, length)| length <= nth.min(1));
        let has_cell = rest.contains(|c| alphabet.has(c) || is_delimiter(c));
        let width = 1 + if separated {
            signs.max(delimiters)
        } else {
            signs
        };
        Ok(has_cell.then_some((width, separated)))
    }

    fn into_row(mut self, alphabet: &Alphabet, start: Place, end: Place) -> Result<Row> {
        if let Some((place, index)) = self.crowded
            && self.count > 1
            && (self.punctuated || !alphabet.groups)
        {
            let found = quote(String::from_utf8_lossy(&self.signs[index..index + 2]));
            return Err(Error::expected(place, "one cell between separators", found));
        }
        let mut trailing = self.delimiters + usize::from(self.count == 0 && self.delimiters > 0);
        // Empty fields are cells only where delimiters alone separate the cells.
        if self.spaced || self.crowded.is_some() {
            self.signs.retain(|&sign| sign != EMPTY_FIELD);
            trailing = 0;
        }
        let separated = self.crowded.is_none() && self.signs.len() + trailing > 1;
        Ok(Row {
            signs: self.signs,
            trailing,
            separated,
            commented_width: None,
            start,
            end,
        })
    }
}
