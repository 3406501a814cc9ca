//! Splitting one line into cells, as its characters stream past.

use super::{Alphabet, Doubt, EMPTY_FIELD, Row, crowded};
use crate::text::{Error, Place, Result, Scanner, is_blank, is_delimiter, is_space, quote};

pub fn read_row(scanner: &mut Scanner, alphabet: &Alphabet) -> Result<Row> {
    let signs = ByteSet::default().with(alphabet.signs);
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

/// A line as far as it has been read.
#[derive(Clone)]
struct Fields {
    signs: Vec<u8>,
    /// The fields that hold a sign.
    count: usize,
    in_field: bool,
    /// The delimiters since the last sign.
    delimiters: usize,
    /// As in [`Row::delimiter`].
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
        signs: ByteSet,
        widest: usize,
    ) -> Result<Option<char>> {
        while let Some(c) = scanner.peek_char()? {
            let place = scanner.place();
            match c {
                _ if c.is_ascii() && signs.has(c as u8) => self.add_sign(c as u8, place),
                _ if is_delimiter(c) => self.add_delimiter(c),
                _ if is_space(c) => self.in_field = false,
                '"' => (self.in_field, self.quoted) = (false, true),
                // Lets the scanner refuse a binary file by name.
                '\0' => {}
                _ => return Ok(Some(c)),
            }
            scanner.next_char()?;
            if is_blank(c) {
                scanner.take_ascii(|byte| byte == b' ');
            } else {
                self.start.get_or_insert(place);
            }
            if self.in_field && self.crowded.is_some() {
                // The rest of a packed row, in one step.
                let room = widest.saturating_sub(self.signs.len());
                let run = scanner.take_ascii(|byte| signs.has(byte));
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
        signs: ByteSet,
        alphabet: &Alphabet,
    ) -> Result<Row> {
        let place = scanner.place();
        scanner.refuse_spreadsheet_error(alphabet.expected)?;
        let mut as_cell = self.clone();
        let stop = as_cell.read(scanner, signs.with("#"), alphabet.widest)?;
        let is_row = |row: &Row| {
            stop.is_none() && (row.delimited || row.signs.iter().any(|&sign| sign != b'#'))
        };
        let doubt = as_cell
            .into_row(alphabet)
            .ok()
            .filter(is_row)
            .map(|row| Doubt::new(place, &row));
        if let Some(doubt) = doubt.as_ref().filter(|_| self.in_field) {
            return Err(doubt.error());
        }
        let mut row = self.into_row(alphabet)?;
        if row.signs.is_empty() && row.delimiter == Some('\t') {
            // An indented comment.
            row.trailing = 0;
        }
        Ok(Row { doubt, ..row })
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
        if self.delimiter.is_some() && (self.spaced || self.crowded.is_some()) {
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

/// A bit for each byte.
#[derive(Clone, Copy, Default)]
struct ByteSet([u64; 4]);

impl ByteSet {
    fn with(mut self, characters: &str) -> Self {
        for byte in characters.bytes() {
            self.0[usize::from(byte / 64)] |= 1 << (byte % 64);
        }
        self
    }

    fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte / 64)] >> (byte % 64) & 1 == 1
    }
}
