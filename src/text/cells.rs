//! Rows of one-character cells, packed (`3.4`) or separated (`3 . 4`, `3;;4`, `"3","","4"`).
//!
//! What a line means can depend on the rest of its grid: `1,0,,` has four cells or two, and
//! `#.4..1` is a comment or a row with a typing mistake. So a [`Row`] keeps both readings, and its
//! reader chooses once the width is known.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{Error, Place, Result, Scanner, is_blank, is_delimiter, is_space, quote};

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
    /// Whether commas, semicolons or tabs alone separate those fields.
    pub delimited: bool,
    /// The line's first comma or semicolon, or else its tab.
    pub delimiter: Option<char>,
    /// Set if the line would be a row too with its `#` as a cell.
    pub doubt: Option<Doubt>,
    /// The first character that is no blank.
    pub start: Place,
    /// The last sign.
    pub end: Place,
}

impl Row {
    /// Reads the rest of the scanner's current line.
    pub fn read(scanner: &mut Scanner, alphabet: &Alphabet) -> Result<Self> {
        let signs = AsciiSet::of(alphabet.signs);
        let mut fields = Fields::new(scanner.place());
        match fields.read(scanner, signs, alphabet.widest)? {
            None => fields.into_row(alphabet),
            Some('#') => fields.end_at_hash(scanner, signs, alphabet),
            Some(c) => Err(Error::expected(
                scanner.place(),
                alphabet.expected,
                quote(c),
            )),
        }
    }

    /// Refuses a line that, with its `#` as a cell, looks just like the rows around it, which are
    /// `width` cells wide and `separated` or packed.
    pub fn check_comment(&self, width: usize, separated: bool) -> Result<()> {
        self.doubt
            .as_ref()
            .map_or(Ok(()), |doubt| doubt.check(width, separated))
    }
}

/// A `#` that may stand for a cell, and the row that it would then be part of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    place: Place,
    /// Without and with the trailing empty fields.
    widths: RangeInclusive<usize>,
    separated: bool,
}

impl Doubt {
    pub fn error(&self) -> Error {
        hash_as_cell(self.place)
    }

    fn check(&self, width: usize, separated: bool) -> Result<()> {
        match self.widths.contains(&width) && self.separated == separated {
            true => Err(self.error()),
            false => Ok(()),
        }
    }
}

/// The comments that could be rows, kept until the width is known: the first of each shape.
#[derive(Default)]
pub struct Comments(HashMap<(RangeInclusive<usize>, bool), Doubt>);

impl Comments {
    pub fn note(&mut self, row: &Row) {
        if let Some(doubt) = &row.doubt {
            let shape = (doubt.widths.clone(), doubt.separated);
            self.0.entry(shape).or_insert_with(|| doubt.clone());
        }
    }

    /// Refuses the first that [`Row::check_comment`] would refuse.
    pub fn check(&self, width: usize, separated: bool) -> Result<()> {
        let errors = self
            .0
            .values()
            .filter_map(|doubt| doubt.check(width, separated).err());
        errors.min_by_key(Error::line).map_or(Ok(()), Err)
    }
}

/// The error for two signs in one field, where each cell should have its own.
pub fn crowded(place: Place, signs: &[u8]) -> Error {
    let found = quote(String::from_utf8_lossy(&signs[..2]));
    Error::expected(place, "one cell between separators", found)
}

fn hash_as_cell(place: Place) -> Error {
    Error::at(
        place,
        "this '#' could start a comment or be a mistyped cell",
    )
    .with_advice("correct the cell, or put a word in the comment")
}

#[derive(Clone, Copy)]
struct AsciiSet(u128);

impl AsciiSet {
    fn of(characters: &str) -> Self {
        Self(0).with(characters)
    }

    fn with(self, characters: &str) -> Self {
        Self(characters.bytes().fold(self.0, |set, c| set | 1 << c))
    }

    fn has(self, c: char) -> bool {
        c.is_ascii() && self.0 >> c as u32 & 1 == 1
    }
}

/// A line as far as it has been read.
#[derive(Clone)]
struct Fields {
    signs: Vec<u8>,
    /// The fields that hold a sign.
    count: usize,
    in_field: bool,
    /// The delimiters since the last sign.
    delimiters: usize,
    delimiter: Option<char>,
    quoted: bool,
    /// Whether spaces alone separate two cells somewhere.
    spaced: bool,
    /// The first field of several signs: its place and its index in `signs`.
    crowded: Option<(Place, usize)>,
    start: Option<Place>,
    end: Place,
}

impl Fields {
    fn new(place: Place) -> Self {
        Self {
            signs: Vec::new(),
            count: 0,
            in_field: false,
            delimiters: 0,
            delimiter: None,
            quoted: false,
            spaced: false,
            crowded: None,
            start: None,
            end: place,
        }
    }

    /// Takes signs and separators, and shows the first character that is neither.
    fn read(
        &mut self,
        scanner: &mut Scanner,
        signs: AsciiSet,
        widest: usize,
    ) -> Result<Option<char>> {
        while let Some(c) = scanner.peek_char()? {
            let place = scanner.place();
            match c {
                _ if signs.has(c) => self.add_sign(c as u8, place),
                _ if is_delimiter(c) => self.add_delimiter(c),
                _ if is_space(c) => self.in_field = false,
                '"' => (self.in_field, self.quoted) = (false, true),
                // Lets the scanner refuse a binary file by name.
                '\0' => {}
                _ => return Ok(Some(c)),
            }
            scanner.next_char()?;
            if !is_blank(c) {
                self.start.get_or_insert(place);
            }
            if self.in_field && self.crowded.is_some() {
                // The rest of a packed row, in one step.
                let room = widest.saturating_sub(self.signs.len());
                let run = scanner.take_ascii(|byte| signs.has(byte.into()));
                self.signs.extend_from_slice(run);
                self.end.column += run.len().min(room + 1) as u64;
            }
            if self.signs.len().max(self.delimiters) > widest {
                let column = place.column.max(self.end.column);
                let cause = format!("the row is wider than the limit of {widest} cells");
                return Err(Error::at(Place { column, ..place }, cause));
            }
        }
        Ok(None)
    }

    fn add_sign(&mut self, sign: u8, place: Place) {
        if self.in_field {
            self.crowded.get_or_insert((self.end, self.signs.len() - 1));
        } else {
            let empty = self.delimiters.saturating_sub(self.count.min(1));
            self.signs.resize(self.signs.len() + empty, EMPTY_FIELD);
            self.spaced |= self.count > 0 && self.delimiters == 0;
            (self.count, self.delimiters, self.in_field) = (self.count + 1, 0, true);
        }
        self.signs.push(sign);
        self.end = place;
    }

    fn add_delimiter(&mut self, delimiter: char) {
        self.delimiter = self.delimiter.filter(|&c| c != '\t').or(Some(delimiter));
        self.delimiters += 1;
        self.in_field = false;
    }

    /// Ends the row at the `#` that the scanner shows, after trying that `#` as a cell.
    fn end_at_hash(
        self,
        scanner: &mut Scanner,
        signs: AsciiSet,
        alphabet: &Alphabet,
    ) -> Result<Row> {
        let place = scanner.place();
        let mut as_cell = self.clone();
        let stop = as_cell.read(scanner, signs.with("#"), alphabet.widest)?;
        let is_row = |row: &Row| {
            stop.is_none() && (row.delimited || row.signs.iter().any(|&sign| sign != b'#'))
        };
        let mistyped = as_cell.into_row(alphabet).ok().filter(is_row);
        if mistyped.is_some() && self.in_field {
            return Err(hash_as_cell(place));
        }
        let mut row = self.into_row(alphabet)?;
        if row.signs.is_empty() && row.delimiter == Some('\t') {
            // An indented comment.
            row.trailing = 0;
        }
        row.doubt = mistyped.map(|row| Doubt {
            place,
            widths: row.signs.len()..=row.signs.len() + row.trailing,
            separated: row.separated,
        });
        Ok(row)
    }

    fn into_row(mut self, alphabet: &Alphabet) -> Result<Row> {
        if let Some((place, index)) = self.crowded {
            let punctuated = self.delimiter.is_some_and(|c| c != '\t');
            let among_fields = self.count > 1 || (punctuated && index > 0);
            if among_fields && (punctuated || !alphabet.groups) {
                return Err(crowded(place, &self.signs[index..]));
            }
        }
        let only_empty_fields = self.count == 0 && (self.delimiters > 0 || self.quoted);
        let mut trailing = self.delimiters + usize::from(only_empty_fields);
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
            delimited: separated && !self.spaced,
            delimiter: self.delimiter,
            doubt: None,
            start: self.start.unwrap_or(self.end),
            end: self.end,
        })
    }
}
