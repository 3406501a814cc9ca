//! A field in any ordinary form: titles, perhaps a size, and the rows.

use super::readings::Readings;
use super::size::{Opening, SizeLine};
use super::title::Title;
use super::{Field, LONGEST_LINE, MOST_CELLS};
use crate::text::cells::{Alphabet, Row};
use crate::text::{self, Input, Result, Scanner, is_title};

const ALPHABET: Alphabet = Alphabet {
    signs: ".-_0123456789",
    expected: "'.' or a digit",
    groups: false,
    widest: MOST_CELLS,
};

pub fn read(input: Input) -> Result<Field> {
    let mut scanner = Scanner::new(input, LONGEST_LINE);
    let mut readings = Readings::new();
    read_top(&mut scanner, &mut readings)?;
    while readings.fit() && scanner.next_line()? {
        readings.push(&read_row(&mut scanner)?);
    }
    readings.pick(scanner.place())
}

/// Reads up to the first line that can only be a row.
fn read_top(scanner: &mut Scanner, readings: &mut Readings) -> Result<()> {
    let mut first_half = None;
    while readings.fit() && scanner.next_line()? {
        let (line, place) = (scanner.preview()?, scanner.place());
        if is_title(&line) && first_half.is_none() {
            readings.restart(Title { line, place });
            continue;
        }
        let may_give_size = !readings.has_size() && text::fields(&line).next().is_some();
        let size_line = match may_give_size.then(|| (first_half.take(), Opening::of(&line))) {
            Some((None, Opening::Size(rows, cols))) => Some(SizeLine::certain(place, rows, cols)),
            Some((None, Opening::Padded(rows, cols))) => {
                Some(SizeLine::possible(place, rows, cols))
            }
            Some((Some((place, rows)), Opening::Half(cols))) => {
                Some(SizeLine::possible(place, rows, cols))
            }
            Some((None, Opening::Half(rows))) => {
                first_half = Some((place, rows));
                None
            }
            _ => {
                let row = read_row(scanner)?;
                readings.push(&row);
                if row.signs.is_empty() {
                    continue;
                }
                break;
            }
        };
        readings.push_numbers(read_row(scanner));
        if let Some(size_line) = size_line {
            readings.add_size(size_line);
        }
    }
    Ok(())
}

fn read_row(scanner: &mut Scanner) -> Result<Row> {
    Row::read(scanner, &ALPHABET).map_err(|error| match scanner.peek_char() {
        Ok(Some('*')) => error.with_advice("mines belong in the answer, so write '.' here"),
        _ => error,
    })
}
