//! Reads one line as a row of cells.

use super::alphabet::Alphabet;
use super::row::{EMPTY_FIELD, Layout, MISSING, RowWithHash, Separator, Spacing, hash_error};
use crate::text::decimals::commas_to_points;
use crate::text::fields::{Field, is_blank, is_missing, is_separator};
use crate::text::fields::{sheet_error, split, split_comment, words};
use crate::text::{Error, Line, Place, Result, quote};

pub const SPACE_ADVICE: &str = "a space is no cell: write '.' for an empty one";

/// Reads `line`, and leaves its cells in `signs`. `None` for a blank line or a plain comment.
///
/// The line's decimal commas are rewritten as points first.
#[inline]
pub fn read_row(
    line: &mut Line,
    alphabet: impl Alphabet,
    signs: &mut Vec<u8>,
) -> Result<Option<Layout>> {
    // Most rows are nothing but signs. Without an early exit, this compiles to vector instructions.
    let is_sign = |byte: u8| alphabet.sign(byte.into()) == Some(byte);
    let bytes = line.text.as_bytes();
    if !bytes.iter().fold(true, |all, &byte| all & is_sign(byte)) {
        commas_to_points(&mut line.text);
        return read_around_comment(line, alphabet, signs);
    }
    bytes.clone_into(signs);
    Ok((!signs.is_empty()).then_some(Layout {
        end: signs.len() as u32,
        length: signs.len() as u32,
        ..Layout::default()
    }))
}

/// Reads the cells before the comment, and notes whether the `#` could be a cell instead.
fn read_around_comment(
    line: &Line,
    alphabet: impl Alphabet,
    signs: &mut Vec<u8>,
) -> Result<Option<Layout>> {
    let (data, comment) = match alphabet.sign('#') {
        Some(_) => (&*line.text, ""),
        None => split_comment(&line.text),
    };
    let mut with_hash = None;
    if !comment.is_empty() {
        if let Some(found) = sheet_error(comment) {
            return Err(alphabet.refuse(line.place_of(comment), found));
        }
        with_hash = row_with_hash(line, alphabet, signs);
    }
    let mut layout = alphabet.cells(line, data, signs)?;
    layout.with_hash = with_hash;
    if with_hash.is_some() && data.ends_with(|c| !is_separator(c)) {
        // In `3.4#.1` the `#` touches a cell, as no comment does.
        return Err(hash_error(line.place_of(comment)));
    }
    if signs.is_empty() && !comment.is_empty() && layout.separator == Separator::Tab {
        // The tabs only indent the comment.
        layout.trailing = 0;
    }
    let could_be_row = !signs.is_empty() || layout.trailing > 0 || with_hash.is_some();
    Ok(could_be_row.then_some(layout))
}

/// The row that `#.4..1` would be with its `#` as a cell. `###` and `# a note` would be none.
fn row_with_hash(line: &Line, alphabet: impl Alphabet, signs: &mut Vec<u8>) -> Option<RowWithHash> {
    let layout = alphabet.cells(line, &line.text, signs).ok()?;
    let has_cells = layout.spacing == Spacing::Delimited || signs.iter().any(|&sign| sign != b'#');
    has_cells.then_some(RowWithHash {
        signs: signs.len() as u32,
        trailing: layout.trailing,
        spacing: layout.spacing,
    })
}

/// Reads `data`, which has one cell in each field, or else all its cells in one field.
pub fn read_fields<A: Alphabet>(
    line: &Line,
    data: &str,
    alphabet: A,
    signs: &mut Vec<u8>,
) -> Result<Layout> {
    let mut layout = Layout::default();
    // The fields that are not empty, and the first one that has several cells.
    let (mut written, mut packed_field, mut is_spaced) = (0, None, false);
    signs.clear();
    for field in split(data) {
        let delimiters = field.delimiters();
        if layout.separator != Separator::Comma {
            layout.separator = layout.separator.max(separator(field));
        }
        if field.text.is_empty() {
            // `,,` has three empty fields and `""` has one, but `1,,` has two.
            let is_all_empty = written == 0 && (delimiters > 0 || field.gap.contains('"'));
            layout.trailing = (delimiters + usize::from(is_all_empty)) as u32;
            break;
        }
        // One delimiter ends the previous field. Each of the others ends an empty one.
        let start = signs.len() + delimiters.saturating_sub(written.min(1));
        signs.resize(start, EMPTY_FIELD);
        if field.text.len() > 1
            && let Some(sign) = spelled_cell(data, field.text, alphabet)
        {
            signs.push(sign);
            layout.has_numbers |= sign != MISSING;
        } else {
            push_characters(line, field.text, alphabet, signs)?;
        }
        if signs.len() > start + 1 {
            packed_field.get_or_insert(field.text);
        }
        is_spaced |= written > 0 && delimiters == 0;
        written += 1;
    }

    if let Some(field) = packed_field {
        let follows_comma = layout.separator == Separator::Comma && signs[0] == EMPTY_FIELD;
        if written > 1 || follows_comma {
            let advice = has_spaces_for_cells(data, A::EMPTY_SIGNS).then_some(SPACE_ADVICE);
            return Err(crowded_field(line.place_of(field), field).with_any_advice(advice));
        }
    }
    if is_spaced || packed_field.is_some() {
        // Empty fields are cells only where delimiters alone separate the cells.
        signs.retain(|&sign| sign != EMPTY_FIELD);
        layout.trailing = 0;
    }
    if is_spaced {
        layout.spacing = Spacing::Spaced;
    } else if packed_field.is_none() && signs.len() + layout.trailing as usize > 1 {
        layout.spacing = Spacing::Delimited;
    }
    layout.measure(data);
    Ok(layout)
}

/// The strongest separator before `field`.
fn separator(field: Field) -> Separator {
    if field.commas() > 0 {
        Separator::Comma
    } else if field.gap.contains('\t') {
        Separator::Tab
    } else if field.gap.contains(is_blank) {
        Separator::Space
    } else {
        Separator::None
    }
}

/// The one cell that a field like `3.0` or `NaN` spells. Alone on its line, `3.0` is a packed row of
/// three cells, and `NaN` is an error.
fn spelled_cell(data: &str, field: &str, alphabet: impl Alphabet) -> Option<u8> {
    let has_other_words = || words(data).nth(1).is_some();
    if let Some(sign) = alphabet.number(field) {
        let has_delimiter = || data.contains([',', ';', '\t']);
        return (has_delimiter() || has_other_words()).then_some(sign);
    }
    let is_packed_row = || field.chars().all(|c| alphabet.sign(c).is_some());
    (is_missing(field) && !is_packed_row() && has_other_words()).then_some(MISSING)
}

/// Appends a cell for each character of `field`. A `#` passes, for [`row_with_hash`].
fn push_characters(
    line: &Line,
    field: &str,
    alphabet: impl Alphabet,
    signs: &mut Vec<u8>,
) -> Result<()> {
    for (at, c) in field.char_indices() {
        let Some(sign) = alphabet.sign(c).or((c == '#').then_some(b'#')) else {
            return Err(match is_missing(field) {
                true => alphabet.refuse(line.place_of(field), quote(field)),
                false => alphabet.refuse(line.place_of(&field[at..]), quote(c)),
            });
        };
        signs.push(sign);
    }
    Ok(())
}

/// Whether the spaces in `data` could be meant as empty cells, as in `2 21  `. Not in `1 -2` or
/// `. 10`, which have a sign for empty.
fn has_spaces_for_cells(data: &str, empty_signs: &[u8]) -> bool {
    !data.contains([',', ';', '\t']) && !data.bytes().any(|byte| empty_signs.contains(&byte))
}

/// The error for several signs in one field, where each cell should have its own.
pub(super) fn crowded_field(place: Place, field: &str) -> Error {
    Error::expected(place, "one cell between separators", quote(field))
}
