//! One puzzle per line, for `--lines`. A line's first word is a game ID, or n x n cells.
//!
//! Titles and a count of the puzzles may stand above the first puzzle.

use std::iter::{from_fn, once};

use super::found::{Found, Puzzles, no_puzzle, square_side};
use super::game_id;
use super::signs::Signs;
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::text::fields::{is_separator, words};
use crate::text::header::{Titles, is_title, side};
use crate::text::table::Alphabet;
use crate::text::{Error, Input, LONGEST_LINE, Line, Lines, Result, counted, quote};

/// A word of nine digits could be a puzzle of 3 by 3.
const LONGEST_COUNT: usize = 8;

pub fn on_lines(input: Input, signs: Option<Signs>) -> Result<Puzzles> {
    let mut lines = Lines::new(input);
    let (top, first) = skip_titles(&mut lines, signs)?;
    let rest = from_fn(move || next_line(&mut lines, signs).transpose());
    let mut rest = rest.map(move |line| puzzle(&line?, signs));
    let Some(count) = count_in(&top, &first) else {
        return Ok(Box::new(once(first).chain(rest)));
    };

    // One more than the count is read, to see whether there are too many.
    let mut ahead: Vec<Found> = rest.by_ref().take(count + 1).collect::<Result<_>>()?;
    if ahead.len() != count {
        // The number is no count after all, so it has to be the first puzzle.
        ahead.insert(0, first.map_err(|_| wrong_count(&top, count, ahead.len()))?);
    }
    Ok(Box::new(ahead.into_iter().map(Ok).chain(rest)))
}

/// The first line that is no title, and what comes of reading it as a puzzle.
fn skip_titles(lines: &mut Lines, signs: Option<Signs>) -> Result<(Line, Result<Found>)> {
    let mut titles = Titles::default();
    loop {
        let line = next_line(lines, signs)?.ok_or_else(|| no_puzzle(lines, &titles))?;
        let found = puzzle(&line, signs);
        let is_skipped = found.is_err()
            && (titles.is_underline(&line)
                || (!is_mistyped_puzzle(&line, signs) && titles.take(&line)));
        if !is_skipped {
            return Ok((line, found.map_err(|error| titles.name_list(error))));
        }
    }
}

/// Whether `line` is like `1.1......x0....0 easy`: it has a word as a title does, but starts with
/// what is mostly cells, or with the size of a game ID.
fn is_mistyped_puzzle(line: &Line, signs: Option<Signs>) -> bool {
    let word = first_word(line);
    let is_mostly_cells = 2 * count_cells(word, signs) > word.chars().count().max(4);
    is_mostly_cells || game_id::has_both_sides(word)
}

/// The number in a line like `100` or `100 puzzles`. `1001` is no count, because it is a `puzzle`
/// that keeps the rules. `1000` breaks them, and so it may be one.
fn count_in(line: &Line, puzzle: &Result<Found>) -> Option<usize> {
    let word = first_word(line);
    let keeps_rules = matches!(puzzle, Ok(found) if found.puzzle.broken_rule().is_none());
    let is_only_number = words(&line.text).count() == 1 || is_title(&line.text);
    let is_like_a_count = word.len() <= LONGEST_COUNT && !word.starts_with('0');
    word.parse()
        .ok()
        .filter(|_| is_only_number && is_like_a_count && !keeps_rules)
}

fn wrong_count(line: &Line, count: usize, found: usize) -> Error {
    let expected = format!("{} below this count", counted(count, "puzzle"));
    match found < count {
        true => Error::expected(line.start, expected, found),
        false => Error::expected(line.start, expected, "more"),
    }
}

/// The next line that is neither blank nor a comment.
fn next_line(lines: &mut Lines, signs: Option<Signs>) -> Result<Option<Line>> {
    while let Some(line) = lines.next(LONGEST_LINE)? {
        let word = first_word(&line);
        if !word.is_empty() && !starts_comment(word, signs) {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// A `#` starts a comment, unless it could be the mistyped first cell of a puzzle, as in `#..0`.
fn starts_comment(word: &str, signs: Option<Signs>) -> bool {
    let could_be_puzzle = || {
        let length = word.chars().count();
        length > 1 && square_side(length).is_some() && count_cells(word, signs) + 1 >= length
    };
    word.starts_with('#') && !could_be_puzzle()
}

fn first_word(line: &Line) -> &str {
    let data = line.text.trim_start_matches(is_separator);
    data.split(is_separator).next().unwrap_or(data)
}

fn count_cells(word: &str, signs: Option<Signs>) -> usize {
    word.chars().filter(|&c| signs.sign(c).is_some()).count()
}

fn puzzle(line: &Line, signs: Option<Signs>) -> Result<Found> {
    let word = first_word(line);
    let place = line.place_of(word);
    if game_id::is_game_id(word) {
        return game_id::find(word, place, signs);
    }
    let sign = |(at, c)| {
        let refusal = || signs.refuse(line.place_of(&word[at..]), quote(c));
        signs.sign(c).ok_or_else(refusal)
    };
    let cells: Vec<u8> = word.char_indices().map(sign).collect::<Result<_>>()?;
    let Some(cols @ 2..) = square_side(cells.len()) else {
        return Err(Error::expected(
            place,
            "n x n cells in one word",
            cells.len(),
        ));
    };
    let cols = side(cols as i64, LARGEST_SIDE, place)?;
    Found::from_cells(&cells, cols, place, std::slice::from_ref(line), signs)
}
