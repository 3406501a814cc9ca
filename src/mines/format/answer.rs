//! A submitted answer: an optional count, then a field whose size is known. Without a bare count,
//! the last labelled one above the field counts.
//!
//! It is read by tokens, so line breaks do not matter. Only a spreadsheet's file needs its lines,
//! because an empty field there can be an empty cell. That reading is kept beside the other, and
//! wins if it fits. Neither holds more than the size asks for, whatever is submitted.

use super::signs::sign;
use super::size::Size;
use crate::Grid;
use crate::judge::labelled_score;
use crate::mines::field::Sign;
use crate::text::fields::{is_delimiter, is_separator, split_comment, words};
use crate::text::table::Titles;
use crate::text::{Error, Input, Lines, Result, quote};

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

pub fn read_answer(input: Input, size: Size) -> Result<Answer> {
    let wrong_size = |place, found: &str| {
        let expected = format!("{} cells ({} by {})", size.cells(), size.rows, size.cols);
        Error::expected(place, expected, found)
    };
    let (mut lines, mut titles, mut labelled) = (Lines::new(input), Titles::default(), None);
    // Every character that is no separator, and the first token's length and number.
    let (mut signs, mut first, mut number) = (Vec::new(), 0, None);
    // The sheet from the top, and the sheet under a line that holds only a number.
    let mut sheets = [Some(Vec::new()), None];
    while let Some(line) = lines.next(size.cells() + LONGEST_COMMENT)? {
        let is_at_top = signs.is_empty();
        if is_at_top {
            let count = labelled_score(&line.text, line.start);
            let is_underline = titles.is_underline(&line) && line.text.contains('=');
            if count.is_some() || is_underline || titles.take(&line) {
                (labelled, sheets[0]) = (count.or(labelled), Some(Vec::new()));
                continue;
            }
        }
        for word in words(&line.text) {
            let is_sign = |c| matches!(c, '*' | '.' | '-' | '_' | '0'..='9');
            if let Some((at, c)) = word.char_indices().find(|&(_, c)| !is_sign(c)) {
                return Err(Error::expected(
                    line.place_of(&word[at..]),
                    "'*', '.' or a digit",
                    quote(c),
                ));
            } else if signs.len() + word.len() > size.cells() + LONGEST_COUNT {
                return Err(wrong_size(line.place_of(word), "more"));
            } else if signs.is_empty() {
                (first, number) = (word.len(), word.parse::<u64>().ok());
            }
            signs.extend(word.bytes());
        }
        for sheet in &mut sheets {
            sheet.take_if(|cells| !add_row(cells, split_comment(&line.text).0, size));
        }
        if is_at_top && number.is_some() && signs.len() == first {
            sheets[1] = Some(Vec::new());
        }
    }

    let lone_number = number.filter(|_| signs.len() == first);
    let (count, cells) = match sheets.map(|sheet| sheet.filter(|cells| cells.len() == size.cells()))
    {
        [_, Some(cells)] => (number, cells),
        [Some(cells), None] => (None, cells),
        // The first token is the count if the field is not complete with it.
        _ if number.is_some() && signs.len() != size.cells() => (number, signs.split_off(first)),
        _ => (None, signs),
    };
    let found = format!("{}{}", count.map_or("", |_| "a count and "), cells.len());
    let count = count.map(Ok).or(labelled).transpose()?;
    let field = match cells.len() == size.cells() {
        true => Ok(Grid::from_cells(
            size.cols,
            cells.into_iter().map(sign).collect(),
        )),
        false => Err(wrong_size(lines.place(), &found)),
    };
    let lone_number = lone_number.or(count.filter(|_| first == 0));
    Ok(Answer {
        count,
        field,
        lone_number,
    })
}

/// Appends a line as a spreadsheet means it, a cell per field. False if it does not fit.
fn add_row(cells: &mut Vec<u8>, data: &str, size: Size) -> bool {
    if data
        .chars()
        .all(|c| is_separator(c) && !is_delimiter(c) && c != '"')
    {
        return true;
    }
    let end = cells.len() + size.cols;
    for field in data.split(is_delimiter) {
        match field.trim_matches(is_separator).as_bytes() {
            [] if cells.len() == end => {}
            field @ ([] | [_]) if cells.len() < end => cells.push(*field.first().unwrap_or(&b'.')),
            _ => return false,
        }
    }
    cells.len() == end && end <= size.cells()
}
