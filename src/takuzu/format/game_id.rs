//! The game IDs of Simon Tatham's Unruly: `W[xH][u][dX]:DESC`.
//!
//! Each letter of DESC skips some cells in reading order and then places a digit: `a` to `y` skip 0
//! to 24 cells and place a 0, and `A` to `Y` likewise a 1. `z` and `Z` only skip 25. The last
//! letter places its digit one cell past the end. A `u` asks for distinct lines.

use super::found::Found;
use super::signs::Signs;
use crate::grid::Grid;
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::{LARGEST_SIDE, Puzzle};
use crate::text::fields::{is_separator, words};
use crate::text::header::{is_title, side};
use crate::text::{Error, Place, Result, quote};

/// Unruly itself opens no smaller board.
pub const SMALLEST_SIDE: usize = 6;
const LONG_SKIP: usize = 25;

/// Whether `word` sets out to be a game ID, or Unruly's name for a random seed (`6x6dn#123`).
pub fn is_game_id(word: &str) -> bool {
    let (width, options) = split_number(word);
    let is_square = options.trim_start_matches(is_option).starts_with(':');
    !width.is_empty() && (is_square || has_both_sides(word))
}

/// Whether `word` starts like `6x6:` or `6x6dn#`, as no title does.
pub fn has_both_sides(word: &str) -> bool {
    let (width, rest) = split_number(word);
    let (height, rest) = split_number(rest.strip_prefix('x').unwrap_or_default());
    let rest = rest.trim_start_matches(is_option);
    !width.is_empty() && !height.is_empty() && rest.starts_with([':', '#'])
}

fn is_option(c: char) -> bool {
    c.is_ascii_lowercase()
}

/// The game ID that is all of `line`, but for separators and a comment. `1:Monday` and
/// `4x4: an easy one` are titles.
pub fn alone_in(line: &str) -> Option<&str> {
    let line = Some(line.trim_start_matches(is_separator)).filter(|line| is_game_id(line))?;
    let (word, rest) = line.split_at(line.find(is_separator).unwrap_or(line.len()));
    let id = match words(rest).count() {
        0 => word,
        2.. if word.ends_with(':') => return None,
        _ => line,
    };
    (has_both_sides(id) || !is_title(line) || read(id, Place::START).is_ok()).then_some(id)
}

/// The puzzle of a game ID, to be answered in the `chosen` signs.
pub fn find(word: &str, place: Place, chosen: Option<Signs>) -> Result<Found> {
    let signs = chosen.unwrap_or(Signs::DIGITS);
    Ok(Found::new(read(word, place)?, place, signs))
}

/// Reads a `word` that [`is_game_id`] and starts at `start`.
pub fn read(word: &str, start: Place) -> Result<Puzzle> {
    // All before a fault is ASCII, so bytes are columns.
    let place = |rest: &str| start.right(word.len() - rest.len());
    let first_of = |rest: &str| rest.chars().next().map_or("its end".into(), quote);
    let expected = |rest, what: &str| Error::expected(place(rest), what, first_of(rest));

    let (width, rest) = split_number(word);
    let (height, options) = rest.strip_prefix('x').map_or((width, rest), split_number);
    let side = |digits: &str, place| side(digits.parse().unwrap_or(i64::MAX), LARGEST_SIDE, place);
    let (cols, rows) = (side(width, start)?, side(height, place(&rest[1..]))?);
    let rest = options.strip_prefix('u').unwrap_or(options);
    let rest = match rest.as_bytes() {
        [b'd', b'a'..=b'z', ..] => &rest[2..],
        _ => rest,
    };
    let Some(letters) = rest.strip_prefix(':') else {
        let advice = "Unruly shows the ID under Game, Specific";
        return Err(expected(rest, "the ':' of a game ID").with_advice(advice));
    };

    let mut cells = Vec::new();
    for (at, letter) in letters.char_indices() {
        let rest = &letters[at..];
        if !letter.is_ascii_alphabetic() {
            return Err(expected(rest, "a letter of a game ID"));
        }
        let skip = usize::from(letter.to_ascii_lowercase() as u8 - b'a');
        cells.resize(cells.len() + skip, None);
        if skip < LONG_SKIP {
            cells.push(Some(Digit::BOTH[usize::from(letter.is_ascii_uppercase())]));
        }
        if cells.len() > rows * cols + 1 {
            let cause = format!("the game ID runs past the end of its {cols}x{rows} board");
            return Err(Error::at(place(rest), cause));
        }
    }
    if cells.pop().flatten().is_none() || cells.len() < rows * cols {
        let letter = format!("a letter, as the {cols}x{rows} board goes on");
        return Err(expected("", &letter));
    }
    Ok(Puzzle {
        givens: Grid::from_cells(cols, cells),
        distinct: options.starts_with('u'),
    })
}

pub fn write(puzzle: &Puzzle) -> String {
    let givens = &puzzle.givens;
    let unique = if puzzle.distinct { "u" } else { "" };
    let mut id = format!("{}x{}{unique}:", givens.cols(), givens.rows());
    let mut skipped = 0;
    for cell in givens.cells().iter().chain([&Some(Digit::Zero)]) {
        let Some(digit) = cell else {
            skipped += 1;
            continue;
        };
        let letter = |skip: usize| char::from(b"aA"[*digit as usize] + skip as u8);
        id.extend(std::iter::repeat_n(letter(LONG_SKIP), skipped / LONG_SKIP));
        id.push(letter(skipped % LONG_SKIP));
        skipped = 0;
    }
    id
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
