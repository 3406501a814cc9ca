//! Checks that a city is written exactly as `gen` prints it, in any of its three forms.

use std::ops::RangeInclusive;

use super::city::{Form, LONGEST_SIDE, Size};
use super::generate::separator;
use crate::text::{Error, Place, Result, Strict};
use crate::watch::Watch;

const WEIGHTS: RangeInclusive<i64> = i32::MIN as i64..=i32::MAX as i64;
/// The bytes of the longest weight, and the separator after it.
const LONGEST_WEIGHT: usize = 12;

/// Reads one city. If no `form` is given, the shape of the text decides.
pub fn city(text: &mut Strict, form: Option<Form>, watch: &Watch) -> Result<()> {
    let form = form.map_or_else(|| recognise(text), Ok)?;
    if form == Form::Matrices {
        return matrices(text, watch);
    }
    let fewer = form.uncounted();
    let mut side = |after| {
        let side = text.number(1 - fewer as i64..=(LONGEST_SIDE - fewer) as i64)?;
        text.expect(after).map(|()| side as usize + fewer)
    };
    let size = Size {
        rows: side(b' ')?,
        cols: side(b'\n')?,
    };
    let Size { rows, cols } = form
        .admits(size)
        .map_err(|limit| Error::at(Place::START, limit))?;
    if form == Form::Crossings {
        return table(text, watch, rows, cols, true);
    }
    table(text, watch, rows - 1, cols, false)?;
    text.one_of(b"-", "a line '-' between the two tables")?;
    text.expect(b'\n')?;
    table(text, watch, rows, cols - 1, false)
}

/// Looks ahead to find the form that the text resembles most, without consuming any of it.
fn recognise(text: &mut Strict) -> Result<Form> {
    let start = ahead(text, 6 * LONGEST_WEIGHT)?;
    let mut lines = start.split('\n');
    let first: Vec<&str> = lines.next().unwrap_or_default().split(' ').collect();
    let second = lines.next().unwrap_or_default();
    let size = [0, 1].map(|nth| first.get(nth).and_then(|side| side.parse::<usize>().ok()));
    Ok(match size {
        _ if start.contains(',') => Form::Crossings,
        _ if first.len() != 2 => Form::Matrices,
        _ if second == "-" || second.split(' ').count() > 2 => Form::Rosalind,
        // A first line such as `3 1` can be Rosalind's size or the first row of a narrow table.
        // Only Rosalind's form has a line `-` after its first table.
        [Some(rows @ ..LONGEST_SIDE), Some(0 | 1)]
            if ahead(text, (rows + 2) * 2 * LONGEST_WEIGHT)?.contains("\n-\n") =>
        {
            Form::Rosalind
        }
        _ => Form::Matrices,
    })
}

/// The next `most` bytes of the text, or fewer at its end. They are not consumed.
fn ahead(text: &mut Strict, most: usize) -> Result<String> {
    (0..most)
        .map_while(|offset| text.peek(offset).transpose())
        .map(|byte| byte.map(char::from))
        .collect()
}

/// Reads two tables without a size line. The second one starts at the first row that is narrower.
fn matrices(text: &mut Strict, watch: &Watch) -> Result<()> {
    let cols = row(text, 2..=LONGEST_SIDE)?;
    let mut rows = 2;
    loop {
        report(text, watch);
        let place = text.place();
        Form::Matrices
            .admits(Size { rows, cols })
            .map_err(|limit| Error::at(place, limit))?;
        if row(text, cols - 1..=cols)? < cols {
            return table(text, watch, rows - 1, cols - 1, false);
        }
        rows += 1;
    }
}

/// Reads a row whose width lies in `widths`, and returns that width.
fn row(text: &mut Strict, widths: RangeInclusive<usize>) -> Result<usize> {
    let mut width = 0;
    loop {
        text.number(WEIGHTS)?;
        width += 1;
        if width == *widths.end() {
            return text.expect(b'\n').map(|()| width);
        } else if width < *widths.start() {
            text.expect(b' ')?;
        } else if text.one_of(b" \n", "a space or the end of the line")? == b'\n' {
            return Ok(width);
        }
    }
}

fn table(text: &mut Strict, watch: &Watch, rows: usize, cols: usize, of_pairs: bool) -> Result<()> {
    for col in (0..rows).flat_map(|_| 0..cols) {
        if col == 0 {
            report(text, watch);
        }
        text.number(WEIGHTS)?;
        if of_pairs {
            text.expect(b',')?;
            text.number(WEIGHTS)?;
        }
        text.expect(separator(col, cols))?;
    }
    Ok(())
}

fn report(text: &Strict, watch: &Watch) {
    watch.report(|| format!("at line {}", text.place().line));
}
