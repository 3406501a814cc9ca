//! The dialogue's framed board.

use super::found::{Found, LONGEST_LINE, side};
use crate::text::fields::{is_separator, split_comment};
use crate::text::table::Alphabet;
use crate::text::{Error, Line, Lines, Place, Result, quote};

/// Reads from the `top` edge to the bottom edge.
pub fn read(top: &Line, lines: &mut Lines, alphabet: &Alphabet) -> Result<Found> {
    let start = top.place_of(top.text.trim_start_matches(is_separator));
    let cols = split_comment(&top.text).0.matches('═').count().max(1);
    let edge = |c| (c == '═').then_some(0);
    between(
        top,
        ['╔', '╗'],
        side(cols as u64, start)?,
        edge,
        |place, found| Error::expected(place, "'═'", found),
    )?;

    let (mut cells, mut rows) = (Vec::new(), Vec::new());
    while let Some(line) = lines.next(LONGEST_LINE)? {
        let data = split_comment(&line.text).0.trim_matches(is_separator);
        if data.starts_with('╚') && !rows.is_empty() {
            let length = data.matches('═').count();
            between(&line, ['╚', '╝'], length, edge, |place, found| {
                Error::expected(place, "'═'", found)
            })?;
            return Found::from_cells(&cells, cols, start, rows.iter(), alphabet);
        } else if !data.is_empty() {
            side(rows.len() as u64 + 1, line.start)?;
            let refuse = |place, found| alphabet.refuse(place, found);
            cells.extend(between(
                &line,
                ['║', '║'],
                cols,
                |c| alphabet.sign(c),
                refuse,
            )?);
            rows.push(line);
        }
    }
    Err(Error::expected(
        lines.place(),
        "the bottom of the frame",
        "the end of the input",
    ))
}

/// The `count` signs that `line` has between its two `ends`.
fn between(
    line: &Line,
    ends: [char; 2],
    count: usize,
    sign: impl Fn(char) -> Option<u8>,
    refuse: impl Fn(Place, String) -> Error,
) -> Result<Vec<u8>> {
    let data = split_comment(&line.text).0;
    let mut characters = data.char_indices().filter(|&(_, c)| !is_separator(c));
    let mut signs = Vec::new();
    for nth in 0..count + 3 {
        let (at, found) = characters.next().unzip();
        let place = || line.place(at.unwrap_or(data.len()));
        let describe = |c: Option<char>| c.map_or("the end of the line".into(), quote);
        let expected = match nth {
            0 => Some(ends[0]),
            _ if nth <= count => {
                signs.push(
                    found
                        .and_then(&sign)
                        .ok_or_else(|| refuse(place(), describe(found)))?,
                );
                continue;
            }
            _ => (nth == count + 1).then_some(ends[1]),
        };
        if found != expected {
            return Err(Error::expected(
                place(),
                describe(expected),
                describe(found),
            ));
        }
    }
    Ok(signs)
}
