//! One puzzle per line: its first word is a game ID, or n x n cells.

use super::found::{Found, LONGEST_LINE, side_of_square};
use super::game_id;
use super::held::Held;
use super::signs::Signs;
use crate::text::fields::is_separator;
use crate::text::table::{Alphabet, Titles};
use crate::text::{Error, Line, Result, quote};

/// The next puzzle. Titles may stand above the first.
pub fn next(held: &mut Held, titles: &mut Titles) -> Result<Option<Found>> {
    let (signs, is_first) = (held.signs, held.is_first);
    while let Some(line) = held.lines.next(LONGEST_LINE)? {
        let data = line.text.trim_start_matches(is_separator);
        let word = data.split(is_separator).next().unwrap_or(data);
        let place = line.place_of(word);
        let length = word.chars().count();
        let cells = word.chars().filter(|&c| signs.sign(c).is_some()).count();
        // A `#` starts a comment, unless it could be the first cell of a puzzle.
        let could_be_puzzle = cells + 1 >= length && length > 1 && length.isqrt().pow(2) == length;
        if word.is_empty() || (word.starts_with('#') && !could_be_puzzle) {
            continue;
        }
        let found = match game_id::is_game_id(word) {
            true => game_id::find(word, place, signs),
            false => square(&line, word, signs),
        };
        // A puzzle with a typing mistake may have words after it too.
        let may_be_title = 2 * cells <= length.max(4) && !game_id::has_both_sides(word);
        match found {
            Err(_)
                if is_first
                    && (titles.is_underline(&line) || may_be_title && titles.take(&line)) => {}
            found => return found.map(Some),
        }
    }
    Ok(None)
}

fn square(line: &Line, word: &str, signs: Option<Signs>) -> Result<Found> {
    let sign = |(at, c)| {
        let refusal = || signs.refuse(line.place_of(&word[at..]), quote(c));
        signs.sign(c).ok_or_else(refusal)
    };
    let cells: Vec<u8> = word.char_indices().map(sign).collect::<Result<_>>()?;
    let place = line.place_of(word);
    let side = side_of_square(cells.len(), place)?.filter(|&side| side > 1);
    let side =
        side.ok_or_else(|| Error::expected(place, "n x n cells in one word", cells.len()))?;
    Found::from_cells(&cells, side, place, [line.clone()].into_iter(), signs)
}
