//! A file of puzzles, each in rows, in a frame or as a game ID, below its own titles and size.

use super::found::Found;
use super::held::{Entry, Held, MOST_HELD};
use super::signs::ADVICE;
use super::{frame, game_id, rows};
use crate::text::Result;
use crate::text::fields::is_separator;
use crate::text::table::{EMPTY_FIELD, Row, SizeLine, Top, is_title};

/// Hands lines to `top`, until one starts a puzzle. Those that could be rows of it stay held.
pub fn next(held: &mut Held, top: &mut Top) -> Result<Option<Found>> {
    let (mut at, mut blanks) = (0, 0);
    while held.get(at).is_some() && !is_row_of_letters(held, at) {
        if top.start.size.is_none()
            && let Some(found) = whole_puzzle(held, at)?
        {
            held.entries.clear();
            return Ok(Some(found));
        }
        let entry = &held.entries[at];
        // A lone digit is never a row: no puzzle is that narrow.
        let may_be_row = entry.row().is_some_and(|row| row.signs.len() > 1);
        if top.take(&entry.line, size_of(entry), may_be_row) {
            blanks = 0;
        } else if let Some(row) = entry.row().filter(|row| row.signs.is_empty()) {
            // Enough lines of empty fields are a puzzle by themselves.
            blanks += i64::from(!row.is_comment() && !held.follows_empty_sign);
            let rows = top.start.size.map(|size| size.rows);
            if blanks > 0 && blanks >= rows.unwrap_or(row.layout.trailing.into()) {
                break;
            }
        } else {
            break;
        }
        at += 1;
        if entry.row().is_none() || at == MOST_HELD {
            held.entries.drain(..std::mem::take(&mut at));
        }
    }
    let has_cells = held.rows(&(0..at)).any(|row| !row.signs.is_empty());
    if has_cells || held.get(at).is_some() || top.start.size.is_some() {
        return rows::read(held, top).map(Some);
    }
    let lacks_puzzle = |titles| {
        held.lines
            .ended("a puzzle")
            .with_advice(titles)
            .with_advice(ADVICE)
    };
    let fault = held.fault.take().or(top.advice().map(lacks_puzzle));
    fault.map_or(Ok(None), Err)
}

/// The game ID or the frame that starts at `at`.
fn whole_puzzle(held: &mut Held, at: usize) -> Result<Option<Found>> {
    let Entry { line, cells } = &held.entries[at];
    let data = line.text.trim_start_matches(is_separator);
    match game_id::alone_in(data) {
        _ if cells.is_ok() => Ok(None),
        Some(id) => game_id::find(id, line.place_of(id), held.signs).map(Some),
        None if data.starts_with('╔') => frame::read(line, &mut held.lines, held.signs).map(Some),
        None => Ok(None),
    }
}

/// Whether the line at `at` only looks like a title, as `XOXO` does. Unless those are the chosen signs,
/// it is one after all if the next given is a digit, or if too few rows follow.
fn is_row_of_letters(held: &mut Held, at: usize) -> bool {
    let entry = &held.entries[at];
    let Some(row) = entry.row().filter(|_| is_title(&entry.line.text)) else {
        return false;
    };
    let is_row = (at + 1..at + row.signs.len()).find_map(|below| {
        let Some(row) = held.get(below).and_then(Entry::row) else {
            return Some(false);
        };
        let given = row.signs.iter().find(|sign| sign.is_ascii_alphanumeric())?;
        Some(given.is_ascii_alphabetic())
    });
    held.signs.is_some() || is_row.unwrap_or(true)
}

/// The size that `entry` may give. A lone number is the side of a square.
fn size_of(entry: &Entry) -> Option<SizeLine> {
    // No size is written like `01`, `1,,1,` or `1,1,,`, or has a side like `1010`.
    let is_plainly_cells = |Row { signs, layout, .. }| {
        signs.len() > "100x100".len()
            || signs.starts_with(b"0")
            || signs.contains(&EMPTY_FIELD)
            || (layout.is_separated && layout.trailing > 0 && !signs.contains(&b'2'))
    };
    if entry.row().is_some_and(is_plainly_cells) {
        return None;
    }
    let mut size = SizeLine::of(&entry.line, |_| 0)?;
    (size.is_lone, size.is_certain) = (false, false);
    (entry.row().is_none() || (1..1000).contains(&size.rows)).then_some(size)
}
