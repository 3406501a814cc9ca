//! A line of one-character cells: packed (`3.4`), spaced (`3 . 4`) or delimited (`3;;4`, `3.0,,4.0`).
//!
//! What a line means can depend on the rest of its table: `1,0,,` has four cells or two, and `#.4..1`
//! is a comment or a row with a typing mistake. Its [`Layout`] keeps what is needed to decide.

use std::cell::LazyCell;
use std::iter::repeat;

use crate::text::error::{Error, Place, Result, quote};
use crate::text::fields::{is_blank, is_delimiter, is_missing, is_separator};
use crate::text::fields::{sheet_error, split, split_comment, whole_part, words};
use crate::text::lines::Line;

/// These stand among a row's signs for an empty field, and for a word like `NaN`.
pub const EMPTY_FIELD: u8 = b' ';
pub const MISSING: u8 = b'?';
pub const SPACE_ADVICE: &str = "a space is no cell: write '.' for an empty one";

/// What a table's cells may be.
pub trait Alphabet: Copy {
    const MOST_CELLS: usize;
    const LARGEST_SIDE: usize = Self::MOST_CELLS;
    /// Whether a row has only two digits. Then blanks may split it, as in `0110 1001`, and `2` and
    /// `-1` are empty.
    const IS_BINARY: bool = false;

    /// The ASCII sign that a character stands for.
    fn sign(self, c: char) -> Option<u8>;
    /// The error for having `found` what is no cell.
    fn refuse(self, place: Place, found: String) -> Error;
}

#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    pub line: u64,
    /// The cells up to the last one that is written out. A comment has none.
    pub signs: &'a [u8],
    pub layout: &'a Layout,
}

impl Row<'_> {
    pub fn start(self) -> Place {
        Place::line(self.line).right(self.layout.indent as usize)
    }

    pub fn is_written(self) -> bool {
        !self.signs.is_empty()
    }

    /// Whether it has no `#` in a field of its own, which may have cut it short.
    pub fn is_whole(self) -> bool {
        (self.layout.with_hash).is_none_or(|(.., spacing)| spacing == Spacing::Packed)
    }

    /// How many rows it takes to tell what its fields mean, if it is the first of a square.
    pub fn rows_needed(self) -> usize {
        let doubtful = match self.layout.spacing {
            Spacing::MinusOnes => self.signs.iter().filter(|&&sign| sign == b'-').count(),
            Spacing::Decimals => self.layout.trailing as usize,
            _ => 0,
        };
        self.signs.len() + doubtful
    }

    pub fn hash_error(self) -> Error {
        hash_error(Place::line(self.line).right(self.layout.length as usize))
    }

    pub fn is_comment(self) -> bool {
        self.signs.is_empty() && self.layout.trailing == 0
    }
}

/// How the cells of a row are set apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Spacing {
    /// Some field has several, or there is only one.
    #[default]
    Packed,
    /// Each has a field, and blanks separate some.
    Spaced,
    /// Each has a field, and delimiters alone separate them.
    Delimited,
    /// Delimited, unless each decimal is three packed cells: `1.0,,`.
    Decimals,
    /// Each has a field, unless `-1` is a group of two packed cells: `-1 -1`.
    MinusOnes,
}

/// The strongest separator in a line. A semicolon counts as a comma.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    #[default]
    None,
    Space,
    Tab,
    Comma,
}

/// How a row is written. Most rows of a file share one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Layout {
    /// The empty fields after the signs: cells or padding.
    pub trailing: u32,
    pub spacing: Spacing,
    pub(super) separator: Separator,
    /// The characters before the first that is no blank, up to the last sign, and in all.
    pub(super) indent: u32,
    pub(super) end: u32,
    pub(super) length: u32,
    /// With its `#` as a cell, the line would be a row of so many signs and empty fields.
    pub(super) with_hash: Option<(u32, u32, Spacing)>,
}

impl Layout {
    /// Reads a whole `line`, and leaves its cells in `signs`. `None` for a line that is plainly
    /// blank or a comment.
    pub fn read(line: &Line, alphabet: impl Alphabet, signs: &mut Vec<u8>) -> Result<Option<Self>> {
        // Most rows are nothing but signs. Without an early exit, this compiles to vector instructions.
        let is_sign = |byte: u8| alphabet.sign(byte.into()) == Some(byte);
        let bytes = line.text.as_bytes();
        if bytes.iter().fold(true, |all, &byte| all & is_sign(byte)) {
            bytes.clone_into(signs);
            let mut row = Self::default();
            (row.end, row.length) = (signs.len() as u32, signs.len() as u32);
            return Ok((!signs.is_empty()).then_some(row));
        }
        let (data, comment) = match alphabet.sign('#') {
            Some(_) => (&*line.text, ""),
            None => split_comment(&line.text),
        };
        if let Some(found) = sheet_error(comment) {
            return Err(alphabet.refuse(line.place_of(comment), found));
        }
        let with_hash = (!comment.is_empty())
            .then(|| cells(line, &line.text, alphabet, signs).ok())
            .flatten()
            .filter(|row| row.is_delimited() || signs.iter().any(|&sign| sign != b'#'))
            .map(|row| (signs.len() as u32, row.trailing, row.spacing));
        let mut row = cells(line, data, alphabet, signs)?;
        row.with_hash = with_hash;
        if with_hash.is_some() && data.ends_with(|c| !is_separator(c)) {
            return Err(hash_error(line.place_of(comment)));
        } else if signs.is_empty() && !comment.is_empty() && row.separator == Separator::Tab {
            // The tabs only indent the comment.
            row.trailing = 0;
        }
        Ok((!signs.is_empty() || row.trailing > 0 || with_hash.is_some()).then_some(row))
    }

    /// Appends `line` to `cells` if it is plainly a sheet's row of `cols` cells. False unless it is that,
    /// or blank.
    pub fn append(line: &Line, alphabet: impl Alphabet, cols: usize, cells: &mut Vec<u8>) -> bool {
        let mut signs = Vec::new();
        let row = match Self::read(line, alphabet, &mut signs) {
            Ok(Some(row)) if row.spacing == Spacing::Delimited || cols == 1 => row,
            other => return other == Ok(None),
        };
        cells.extend(signs.iter().chain(repeat(&EMPTY_FIELD)).take(cols));
        (signs.len()..=signs.len() + row.trailing as usize).contains(&cols)
    }

    pub(super) fn is_delimited(&self) -> bool {
        matches!(self.spacing, Spacing::Delimited | Spacing::Decimals)
    }
}

/// Reads the `data` of `line`, with a `#` as a cell.
fn cells<A: Alphabet>(line: &Line, data: &str, alphabet: A, signs: &mut Vec<u8>) -> Result<Layout> {
    let mut row = Layout::default();
    let is_sign = |c| alphabet.sign(c).is_some();
    let has_own_sign = |sign: u8| alphabet.sign(sign.into()) == Some(sign);
    let allows_minus_one =
        LazyCell::new(|| A::IS_BINARY && has_own_sign(b'-') && is_unpacked(data));
    let allows_decimals = LazyCell::new(|| allows_decimals(data, *allows_minus_one));
    let (mut count, mut decimals, mut is_spaced, mut crowded) = (0, 0, false, None);
    signs.clear();
    for field in split(data) {
        let delimiters = field.delimiters();
        row.separator = row.separator.max(match delimiters {
            _ if row.separator == Separator::Comma => Separator::Comma,
            0 if !field.gap.contains(is_blank) => Separator::None,
            0 => Separator::Space,
            _ if field.commas() == 0 => Separator::Tab,
            _ => Separator::Comma,
        });
        if field.text.is_empty() {
            let is_all_empty = count == 0 && (delimiters > 0 || field.gap.contains('"'));
            row.trailing = (delimiters + usize::from(is_all_empty)) as u32;
            row.length = data.chars().count() as u32;
            row.end = row.length - field.gap.chars().count() as u32;
            break;
        }
        let start = signs.len() + delimiters.saturating_sub(count.min(1));
        signs.resize(start, EMPTY_FIELD);
        let whole = whole_part(field.text).filter(|_| *allows_decimals);
        match whole.unwrap_or(field.text) {
            "-1" if *allows_minus_one => signs.push(b'-'),
            word if word.len() > 1 && is_missing(word) && !word.chars().all(is_sign) => {
                let alone = || alphabet.refuse(line.place_of(word), quote(word));
                signs.push(words(data).nth(1).map(|_| MISSING).ok_or_else(alone)?);
            }
            text => {
                for (at, c) in text.char_indices() {
                    let refusal = || alphabet.refuse(line.place_of(&text[at..]), quote(c));
                    let sign = alphabet.sign(c).or((c == '#').then_some(b'#'));
                    signs.push(sign.ok_or_else(refusal)?);
                }
            }
        }
        is_spaced |= count > 0 && delimiters == 0;
        crowded = crowded.or((signs.len() > start + 1).then_some(field.text));
        (count, decimals) = (count + 1, decimals + usize::from(whole.is_some()));
    }

    // A packed row is one field at the start of its line, unless blanks may split it.
    let may_be_packed = match row.separator {
        Separator::Comma => count == 1 && signs[0] != EMPTY_FIELD,
        _ => count == 1 || A::IS_BINARY && !signs.contains(&MISSING),
    };
    if let Some(field) = crowded.filter(|_| !may_be_packed) {
        let lacks_empty_sign = row.separator < Separator::Tab && !signs.contains(&b'.');
        let error = crowded_field(line.place_of(field), field);
        return Err(error.with_any_advice(lacks_empty_sign.then_some(SPACE_ADVICE)));
    }
    // Empty fields are cells only where delimiters alone separate the cells.
    if row.separator >= Separator::Tab && (is_spaced || crowded.is_some()) {
        signs.retain(|&sign| sign != EMPTY_FIELD);
        row.trailing = 0;
    }
    row.spacing = match may_be_packed {
        _ if crowded.is_some() || signs.len() + row.trailing as usize <= 1 => Spacing::Packed,
        true if signs.contains(&b'-') && *allows_minus_one => Spacing::MinusOnes,
        true if decimals > 0 && decimals == count && has_own_sign(b'0') => Spacing::Decimals,
        _ if is_spaced => Spacing::Spaced,
        _ => Spacing::Delimited,
    };
    row.indent = data.chars().take_while(|&c| is_blank(c)).count() as u32;
    Ok(row)
}

/// Whether `data` has several fields that are no groups of packed cells, unless `-1` is one.
fn is_unpacked(data: &str) -> bool {
    let is_one_cell =
        |word: &str| word.len() == 1 && word != "-" || word == "-1" || is_missing(word);
    words(data).count() > 1 && (data.contains([',', ';']) || words(data).all(is_one_cell))
}

/// Whether `data` has delimiters, and between any two at most one cell, which may be like `3.0`.
fn allows_decimals(data: &str, allows_minus_one: bool) -> bool {
    let fields = (data.split(is_delimiter)).map(|field| field.trim_matches(is_separator));
    let mut cells = fields.map(|field| whole_part(field).unwrap_or(field));
    data.contains(is_delimiter)
        && cells.all(|cell| cell.len() <= 1 || is_missing(cell) || allows_minus_one && cell == "-1")
}

fn hash_error(place: Place) -> Error {
    let cause = "this '#' could start a comment or be a mistyped cell";
    Error::at(place, cause).with_advice("correct the cell, or put a word in the comment")
}

/// The error for several signs in one field, where each cell should have its own.
pub(super) fn crowded_field(place: Place, field: &str) -> Error {
    Error::expected(place, "one cell between separators", quote(field))
}
