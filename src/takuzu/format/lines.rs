//! One puzzle per line: its first word is a game ID, or n x n cells.

use std::iter::{from_fn, once};

use super::found::{Found, Puzzles, no_puzzle};
use super::game_id;
use super::signs::Signs;
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::text::fields::{is_separator, words};
use crate::text::table::{Alphabet, LONGEST_LINE, Titles, is_title, side, square_side};
use crate::text::{Error, Input, Line, Lines, Result, counted, quote};

/// Titles and a count may stand above the first puzzle. `1000` could be a puzzle too, though one that
/// breaks the rules: it is the count if so many follow.
pub fn on_lines(input: Input, signs: Option<Signs>) -> Result<Puzzles> {
    let (mut lines, mut titles) = (Lines::new(input), Titles::default());
    let (line, first) = loop {
        let line = next(&mut lines, signs)?.ok_or_else(|| no_puzzle(&lines, &titles))?;
        let (word, length, cells) = first_word(&line, signs);
        // A puzzle with a typing mistake may have words after it too.
        let may_be_title = 2 * cells <= length.max(4) && !game_id::has_both_sides(word);
        match puzzle(&line, signs) {
            Err(_) if titles.is_underline(&line) || may_be_title && titles.take(&line) => {}
            found => break (line, found.map_err(|error| titles.name_list(error))),
        }
    };
    let rest = from_fn(move || next(&mut lines, signs).transpose());
    let mut rest = rest.map(move |line| puzzle(&line?, signs));
    let is_sound = matches!(&first, Ok(found) if found.puzzle.broken_rule().is_none());
    let (word, ..) = first_word(&line, signs);
    let is_alone = words(&line.text).count() == 1 || is_title(&line.text);
    let count = match word.parse() {
        Ok(count) if is_alone && !is_sound && word.len() < 9 && !word.starts_with('0') => count,
        _ => return Ok(Box::new(once(first).chain(rest))),
    };
    let mut ahead: Vec<_> = rest.by_ref().take(count + 1).collect::<Result<_>>()?;
    if ahead.len() != count {
        let expected = format!("{} below this count", counted(count, "puzzle"));
        let found = (ahead.len() < count).then(|| ahead.len().to_string());
        let misfit = Error::expected(line.start, expected, found.unwrap_or("more".into()));
        ahead.insert(0, first.or(Err(misfit))?);
    }
    Ok(Box::new(ahead.into_iter().map(Ok).chain(rest)))
}

/// The first word of `line`, its characters, and how many of those are cells.
fn first_word(line: &Line, signs: Option<Signs>) -> (&str, usize, usize) {
    let data = line.text.trim_start_matches(is_separator);
    let word = data.split(is_separator).next().unwrap_or(data);
    let cells = word.chars().filter(|&c| signs.sign(c).is_some()).count();
    (word, word.chars().count(), cells)
}

/// The next line that is neither blank nor a comment.
fn next(lines: &mut Lines, signs: Option<Signs>) -> Result<Option<Line>> {
    while let Some(line) = lines.next(LONGEST_LINE)? {
        let (word, length, cells) = first_word(&line, signs);
        // A `#` starts a comment, unless it could be the first cell of a puzzle.
        let could_be_puzzle = cells + 1 >= length && length > 1 && square_side(length).is_some();
        if !word.is_empty() && (could_be_puzzle || !word.starts_with('#')) {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

fn puzzle(line: &Line, signs: Option<Signs>) -> Result<Found> {
    let (word, ..) = first_word(line, signs);
    let place = line.place_of(word);
    if game_id::is_game_id(word) {
        return game_id::find(word, place, signs);
    }
    let sign = |(at, c)| {
        let refusal = || signs.refuse(line.place_of(&word[at..]), quote(c));
        signs.sign(c).ok_or_else(refusal)
    };
    let cells: Vec<u8> = word.char_indices().map(sign).collect::<Result<_>>()?;
    let misfit = || Error::expected(place, "n x n cells in one word", cells.len());
    let cols = square_side(cells.len()).filter(|&cols| cols > 1);
    let cols = side(cols.ok_or_else(misfit)? as i64, LARGEST_SIDE, place)?;
    Found::from_cells(&cells, cols, place, std::slice::from_ref(line), signs)
}
