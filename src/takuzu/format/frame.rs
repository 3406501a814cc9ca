//! The dialogue's framed board.

use super::found::Found;
use super::signs::Signs;
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::text::fields::{is_separator, split_comment, words};
use crate::text::header::side;
use crate::text::table::Alphabet;
use crate::text::{Error, Line, Result, quote};

pub fn is_top(line: &str) -> bool {
    line.trim_start_matches(is_separator).starts_with('╔')
}

/// Reads from the `top` edge to the bottom edge. `next_line` is told what is expected, for its error.
pub fn read(
    top: &Line,
    mut next_line: impl FnMut(&str) -> Result<Line>,
    signs: Option<Signs>,
) -> Result<Found> {
    let start = top.place_of(top.text.trim_start_matches(is_separator));
    let edge = |line: &Line| split_comment(&line.text).0.matches('═').count();
    let cols = side(edge(top).max(1) as i64, LARGEST_SIDE, start)?;
    let (mut cells, mut rows) = (Vec::new(), Vec::new());
    let pattern = |left, sign: &str, count, right| format!("{left}{}{right}", sign.repeat(count));
    follow(top, &pattern("╔", "═", cols, "╗"), signs)?;
    loop {
        let line = next_line("the bottom of the frame")?;
        let first = words(&line.text).next();
        if first.is_some_and(|word| word.starts_with('╚')) && !rows.is_empty() {
            follow(&line, &pattern("╚", "═", edge(&line), "╝"), signs)?;
            return Found::from_cells(&cells, cols, start, &rows, signs);
        } else if first.is_some() {
            side(rows.len() as i64 + 1, LARGEST_SIDE, line.start)?;
            cells.extend(follow(&line, &pattern("║", "?", cols, "║"), signs)?);
            rows.push(line);
        }
    }
}

/// Requires that `line` is like `pattern`, and gives the sign at each `?`.
fn follow(line: &Line, pattern: &str, signs: Option<Signs>) -> Result<Vec<u8>> {
    let (data, mut cells) = (split_comment(&line.text).0, Vec::new());
    let mut characters = data.char_indices().filter(|&(_, c)| !is_separator(c));
    let show = |c: Option<char>| c.map_or("the end of the line".into(), quote);
    for expected in pattern.chars().map(Some).chain([None]) {
        let (at, found) = characters.next().unzip();
        let place = || line.place(at.unwrap_or(data.len()));
        if expected == Some('?') {
            let sign = found.and_then(|c| signs.sign(c));
            cells.push(sign.ok_or_else(|| signs.refuse(place(), show(found)))?);
        } else if found != expected {
            return Err(Error::expected(place(), show(expected), show(found)));
        }
    }
    Ok(cells)
}
