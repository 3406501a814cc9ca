//! A line of one-character cells: packed (`3.4`), spaced (`3 . 4`) or delimited (`3;;4`, `3.0,,4.0`).
//!
//! What a line means can depend on the rest of its table: `1,0,,` has four cells or two, and `#.4..1`
//! is a comment or a row with a typing mistake. Its [`Layout`] keeps what is needed to decide.

use std::cell::LazyCell;

use crate::text::error::{Error, Place, Result, quote};
use crate::text::fields::{is_blank, is_delimiter, is_separator};
use crate::text::fields::{sheet_error, split, split_comment, whole_part};
use crate::text::lines::Line;

/// Stands among a row's signs for an empty field.
pub const EMPTY_FIELD: u8 = b' ';
pub const SPACE_ADVICE: &str = "a space is no cell: write '.' for an empty one";

/// What a table's cells may be.
pub trait Alphabet: Copy {
    /// The signs for an empty cell.
    const EMPTIES: &[u8];
    /// Whether blanks may split a packed row, as in `0110 1001`.
    const GROUPS: bool;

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

    pub fn is_comment(self) -> bool {
        self.signs.is_empty() && self.layout.trailing == 0
    }
}

/// How a row is written. Most rows of a file share one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Layout {
    /// The empty fields after the signs: cells or padding.
    pub trailing: u32,
    /// Whether each cell has a field of its own, and there are several.
    pub is_separated: bool,
    /// Whether delimiters alone separate those fields.
    pub(super) is_delimited: bool,
    pub(super) has_comma: bool,
    pub(super) has_tab: bool,
    pub has_space: bool,
    /// Whether its decimals could be packed cells as well, as in `1.0,,`.
    pub(super) may_be_packed: bool,
    /// The characters before the first that is no blank, up to the last sign, and in all.
    pub(super) indent: u32,
    pub(super) end: u32,
    pub(super) length: u32,
    pub(super) with_hash: Option<WithHash>,
}

/// The row that a line would be with its `#` as a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct WithHash {
    pub signs: u32,
    pub trailing: u32,
    pub is_separated: bool,
}

impl Layout {
    /// Reads a whole `line`, and leaves its cells in `signs`. `None` for a line that is plainly
    /// blank or a comment.
    pub fn read(line: &Line, alphabet: impl Alphabet, signs: &mut Vec<u8>) -> Result<Option<Self>> {
        // Most rows are nothing but signs. Without an early exit, this compiles to vector instructions.
        let is_sign = |byte: u8| alphabet.sign(byte.into()) == Some(byte);
        if line
            .text
            .bytes()
            .fold(true, |all, byte| all & is_sign(byte))
        {
            line.text.as_bytes().clone_into(signs);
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
            .filter(|row| row.is_delimited || signs.iter().any(|&sign| sign != b'#'))
            .map(|row| WithHash {
                signs: signs.len() as u32,
                trailing: row.trailing,
                is_separated: row.is_separated,
            });
        let mut row = cells(line, data, alphabet, signs)?;
        row.with_hash = with_hash;
        if with_hash.is_some() && data.ends_with(|c| !is_separator(c)) {
            return Err(row.hash_error(line.start.line));
        } else if signs.is_empty() && !comment.is_empty() && row.has_tab && !row.has_comma {
            // The tabs only indent the comment.
            row.trailing = 0;
        }
        Ok((!signs.is_empty() || row.trailing > 0 || with_hash.is_some()).then_some(row))
    }

    pub(super) fn hash_error(&self, line: u64) -> Error {
        let cause = "this '#' could start a comment or be a mistyped cell";
        Error::at(Place::line(line).right(self.length as usize), cause)
            .with_advice("correct the cell, or put a word in the comment")
    }
}

/// Reads the `data` of `line`, with a `#` as a cell.
fn cells<A: Alphabet>(line: &Line, data: &str, alphabet: A, signs: &mut Vec<u8>) -> Result<Layout> {
    let mut row = Layout::default();
    let allows_decimals = LazyCell::new(|| allows_decimals(data));
    let (mut count, mut decimals, mut is_spaced, mut crowded) = (0, 0, false, None);
    signs.clear();
    for field in split(data) {
        let (commas, delimiters) = (field.commas(), field.delimiters());
        row.has_comma |= commas > 0;
        row.has_tab |= delimiters > commas;
        row.has_space = row.has_space || field.gap.contains(|c| is_blank(c) && c != '\t');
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
        for (at, c) in whole.unwrap_or(field.text).char_indices() {
            let refusal = || alphabet.refuse(line.place_of(&field.text[at..]), quote(c));
            let sign = alphabet.sign(c).or((c == '#').then_some(b'#'));
            signs.push(sign.ok_or_else(refusal)?);
        }
        is_spaced |= count > 0 && delimiters == 0;
        crowded = crowded.or((signs.len() > start + 1).then_some(field.text));
        (count, decimals) = (count + 1, decimals + usize::from(whole.is_some()));
    }

    // A packed row is one field at the start of its line, unless blanks may split it.
    let has_delimiter = row.has_comma || row.has_tab;
    let may_be_packed = match row.has_comma {
        true => count == 1 && signs[0] != EMPTY_FIELD,
        false => count == 1 || A::GROUPS,
    };
    if let Some(field) = crowded.filter(|_| !may_be_packed) {
        let error = crowded_field(line.place_of(field), field);
        let advice = (!has_delimiter && !signs.contains(&b'.')).then_some(SPACE_ADVICE);
        return Err(error.with_any_advice(advice));
    }
    // Empty fields are cells only where delimiters alone separate the cells.
    if has_delimiter && (is_spaced || crowded.is_some()) {
        signs.retain(|&sign| sign != EMPTY_FIELD);
        row.trailing = 0;
    }
    row.is_separated = crowded.is_none() && signs.len() + row.trailing as usize > 1;
    row.is_delimited = row.is_separated && !is_spaced;
    row.may_be_packed =
        may_be_packed && decimals > 0 && decimals == count && alphabet.sign('0') == Some(b'0');
    row.indent = data.chars().take_while(|&c| is_blank(c)).count() as u32;
    Ok(row)
}

/// Whether `data` has delimiters, and between any two at most one cell, which may be like `3.0`.
fn allows_decimals(data: &str) -> bool {
    let mut fields = (data.split(is_delimiter)).map(|field| field.trim_matches(is_separator));
    data.contains(is_delimiter) && fields.all(|field| whole_part(field).unwrap_or(field).len() <= 1)
}

/// The error for several signs in one field, where each cell should have its own.
pub(super) fn crowded_field(place: Place, field: &str) -> Error {
    Error::expected(place, "one cell between separators", quote(field))
}
