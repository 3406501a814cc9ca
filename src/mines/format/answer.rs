//! A submitted answer: an optional count, then a field whose size is known. Without a bare count,
//! the last labelled one above the field counts.
//!
//! It is read by tokens, so line breaks do not matter. Only a spreadsheet's file needs its rows,
//! because an empty field there can be an empty cell. That reading is kept beside the other, and
//! wins if it fits. The size bounds what both hold, whatever is submitted.

use super::signs::{Signs, grid};
use crate::Grid;
use crate::judge::labelled_score;
use crate::mines::field::Sign;
use crate::text::decimals::commas_to_points;
use crate::text::fields::{is_missing, split_comment, words};
use crate::text::header::Titles;
use crate::text::table::{Alphabet, EMPTY_FIELD, Spacing, read_row};
use crate::text::{Error, Input, Line, Lines, Result, quote};

const SIGNS: Signs = Signs::FlagsAndMines;
/// The signs that a line may have besides the field's.
const LONGEST_COMMENT: usize = 1 << 19;
/// The digits that a count may have.
const LONGEST_COUNT: usize = 20;

pub struct Answer {
    pub count: Option<u64>,
    /// An error if the number of cells is wrong.
    pub field: Result<Grid<Sign>>,
    /// The number, if that is all there is.
    pub lone_number: Option<u64>,
}

pub fn read_answer(input: Input, given: &Grid<Sign>) -> Result<Answer> {
    let (size, cols) = (given.cells().len(), given.cols());
    let expected = format!("{size} cells ({} by {cols})", given.rows());
    let (mut lines, mut titles, mut labelled) = (Lines::new(input), Titles::default(), None);
    // Every character that is no separator, and the first token's length and number.
    let (mut signs, mut first, mut number) = (Vec::new(), 0, None);
    // The sheet from the top, and the sheet under a line that holds only a number.
    let mut sheets = [Some(Vec::new()), None];
    while let Some(mut line) = lines.next(size + LONGEST_COMMENT)? {
        commas_to_points(&mut line.text);
        let is_at_top = signs.is_empty();
        if is_at_top {
            let count = labelled_score(&line.text, line.start);
            let is_underline = titles.is_underline(&line) && line.text.contains('=');
            if count.is_some() || is_underline || titles.take(&line) {
                (labelled, sheets[0]) = (count.or(labelled), Some(Vec::new()));
                continue;
            }
        }
        line.text.truncate(split_comment(&line.text).0.len());
        for sheet in &mut sheets {
            sheet.take_if(|cells| !append_sheet_row(&mut line, cols, cells) || cells.len() > size);
        }
        let is_sheet = sheets.iter().any(Option::is_some);
        for word in words(&line.text) {
            let text = if is_missing(word) { "." } else { word };
            if let Some((at, c)) = text.char_indices().find(|&(_, c)| SIGNS.sign(c).is_none()) {
                return Err(SIGNS.refuse(line.place_of(&word[at..]), quote(c)));
            } else if signs.len() + text.len() > size + LONGEST_COUNT && !is_sheet {
                return Err(Error::expected(line.place_of(word), expected, "more"));
            } else if signs.is_empty() {
                (first, number) = (text.len(), text.parse::<u64>().ok());
            }
            signs.extend(text.bytes());
        }
        if is_at_top && number.is_some() && signs.len() == first {
            sheets[1] = Some(Vec::new());
        }
    }

    let lone_number = number.filter(|_| signs.len() == first);
    let (count, cells) = match sheets.map(|sheet| sheet.filter(|cells| cells.len() == size)) {
        [_, Some(cells)] => (number, cells),
        [Some(cells), None] => (None, cells),
        // The first token is the count if the field is not complete with it.
        _ if number.is_some() && signs.len() != size => (number, signs.split_off(first)),
        _ => (None, signs),
    };
    let found = format!("{}{}", count.map_or("", |_| "a count and "), cells.len());
    let count = count.map(Ok).or(labelled).transpose()?;
    let field = (cells.len() == size).then(|| grid(cols, cells));
    Ok(Answer {
        count,
        field: field.ok_or_else(|| Error::expected(lines.place(), expected, found)),
        lone_number: lone_number.or(count.filter(|_| first == 0)),
    })
}

/// Appends `line` to `cells` if it is a spreadsheet's row of `cols` cells, such as `3,,*`. False if the
/// line is neither such a row nor blank.
fn append_sheet_row(line: &mut Line, cols: usize, cells: &mut Vec<u8>) -> bool {
    let mut signs = Vec::new();
    let layout = match read_row(line, SIGNS, &mut signs) {
        Ok(Some(layout)) if layout.spacing == Spacing::Delimited || cols == 1 => layout,
        other => return other == Ok(None),
    };
    let widths = signs.len()..=signs.len() + layout.trailing as usize;
    signs.resize(cols, EMPTY_FIELD);
    cells.append(&mut signs);
    widths.contains(&cols)
}
