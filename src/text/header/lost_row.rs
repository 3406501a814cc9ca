//! Titles that could be the first row, with a typing mistake in it or a note beside it.

use crate::text::fields::{delimited, is_missing, words};

/// Whether `title` could be a row of `width` cells. `is_cell` says which words are one cell.
pub fn could_be_row(title: &str, width: usize, is_cell: impl Fn(&str) -> bool) -> bool {
    let is_cell = |part: &str| is_cell(part) || is_missing(part);
    let first_word = words(title).next().filter(|word| !is_cell(word));
    let characters = first_word.unwrap_or("").split_inclusive(|_| true);
    // For each way to split the title: which of its parts are cells. An empty field is `None`.
    let characters: Vec<bool> = characters.map(is_cell).collect();
    let words: Vec<bool> = words(title).map(is_cell).collect();
    let written = |field: &str| (!field.is_empty()).then(|| is_cell(field));
    let fields: Vec<Option<bool>> = delimited(title).map(written).collect();

    has_mistyped_word(&words, fields.len(), width)
        || has_mistyped_field(&fields, width)
        || (words.len() == 1 && has_mistyped_characters(&characters, width))
        || has_note_after(&words, width)
        || has_note_after(&characters, width)
        || has_note_after_fields(&fields, width)
        || has_note_before(&words, width)
}

/// `3 nil 4` or `one . 4`: it is as wide as a row, and starts with a cell or is mostly cells.
fn has_mistyped_word(words: &[bool], fields: usize, width: usize) -> bool {
    let is_as_wide = (words.len()..=words.len().max(fields)).contains(&width);
    is_as_wide && (words.starts_with(&[true]) || 2 * count_cells(words) > words.len())
}

/// `about 3,.,4`: its fields are as many as a row's, and are mostly cells.
fn has_mistyped_field(fields: &[Option<bool>], width: usize) -> bool {
    let is_padding = |rest: &[Option<bool>]| rest.iter().all(Option::is_none);
    let written: Vec<bool> = fields.iter().flatten().copied().collect();
    fields.get(width..).is_some_and(is_padding) && 2 * count_cells(&written) > written.len()
}

/// `3.abc1`: it is as long as a packed row, and starts with a cell or is half cells.
fn has_mistyped_characters(characters: &[bool], width: usize) -> bool {
    characters.len() == width && (characters[0] || 2 * count_cells(characters) >= width)
}

/// `3 . 4 first row` or `3.4 first row`: a whole row comes before the text.
fn has_note_after(parts: &[bool], width: usize) -> bool {
    parts.iter().take_while(|&&is_cell| is_cell).count() == width
}

/// `3,,4,,first row`: the text stands to the right of the grid, after at least one cell.
fn has_note_after_fields(fields: &[Option<bool>], width: usize) -> bool {
    let note = fields.iter().position(|&field| field == Some(false));
    note.is_some_and(|note| note >= width && fields[..note].contains(&Some(true)))
}

/// `top 3 . 4`: a whole row comes after the text. A title like `Field 3 6` has too few cells for that.
fn has_note_before(words: &[bool], width: usize) -> bool {
    width > 2 && words.iter().rev().take_while(|&&is_cell| is_cell).count() == width
}

fn count_cells(parts: &[bool]) -> usize {
    parts.iter().filter(|&&is_cell| is_cell).count()
}
