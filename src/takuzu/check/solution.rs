//! Judges a puzzle's solution by the written rules, so that every solution is accepted.
//!
//! The solver is asked only whether a rejected student could have done better.

use crate::Grid;
use crate::cli::Failure;
use crate::judge::{Verdict, bad};
use crate::takuzu::cell::{Digit, sign};
use crate::takuzu::dialogue::PATIENCE;
use crate::takuzu::format::{Found, Signs};
use crate::takuzu::puzzle::{Cells, Puzzle};
use crate::takuzu::solve::is_solvable;
use crate::text::decimals::{commas_to_points, whole_part};
use crate::text::fields::{is_delimiter, is_separator, split_comment, words};
use crate::text::header::Titles;
use crate::text::{self, Error, Input, Line, Lines, quote};
use crate::watch::Watch;

const LONGEST_LINE: usize = 1 << 20;
/// The digits of `100 100`.
const LONGEST_SIZE: usize = 6;

pub fn judge(found: &Found, output: Input, answer: Option<Input>) -> Result<Verdict, Failure> {
    let (puzzle, has_letters) = (&found.puzzle, found.signs != Signs::DIGITS);
    let (rows, cols) = (puzzle.givens.rows(), puzzle.givens.cols());
    if rows % 2 == 1 || cols % 2 == 1 {
        return Err(bad(
            "IN",
            format!("expected even sides, found {rows} by {cols}"),
        ));
    }
    let is_vouched_for = answer.is_some();
    if let Some(answer) = answer {
        let cells = read(answer, rows, cols, has_letters).map_err(|error| bad("ANS", error))?;
        verify(puzzle, cells).map_err(|fault| bad("ANS", fault))?;
    }
    let rejection = match read(output, rows, cols, has_letters).map(|cells| verify(puzzle, cells)) {
        Ok(Ok(())) => return Ok(Verdict::accepted(format!("{} cells", rows * cols))),
        Ok(Err(fault)) => Verdict::wrong(fault),
        Err(error @ Error::Read(_)) => return Err(bad("OUT", error)),
        Err(error) => Verdict::unreadable(error),
    };
    if !is_vouched_for && is_solvable(puzzle, &Watch::new(Some(PATIENCE), None)) == Ok(false) {
        return Err(bad("IN", "the puzzle has no solution"));
    }
    Ok(rejection)
}

/// The first fault, with its fixed words.
fn verify(puzzle: &Puzzle, cells: Cells) -> Result<(), String> {
    for (index, (&given, &cell)) in puzzle.givens.cells().iter().zip(cells.cells()).enumerate() {
        let (row, col) = (index / cells.cols() + 1, index % cells.cols() + 1);
        let fault = |word, what: &str| {
            Err(format!(
                "{word} {row} {col}: the cell at row {row}, column {col} {what}"
            ))
        };
        if given.is_some() && cell != given {
            let [was, is] = [given, cell].map(sign);
            return fault("changed", &format!("was '{was}' and is now '{is}'"));
        } else if cell.is_none() {
            return fault("incomplete", "is still empty");
        }
    }
    let filled = Puzzle {
        givens: cells,
        distinct: puzzle.distinct,
    };
    filled
        .broken_rule()
        .map_or(Ok(()), |rule| Err(format!("illegal: {rule}")))
}

/// The cells, after optional titles and an optional size. Their number is known, so line breaks,
/// separators and a frame mean nothing. `O` and `X` are cells only if the puzzle `has_letters`.
fn read(input: Input, rows: usize, cols: usize, has_letters: bool) -> text::Result<Cells> {
    let wrong_size = |place, found: &str| {
        Error::expected(
            place,
            format!("{} cells ({rows} by {cols})", rows * cols),
            found,
        )
    };
    let (mut lines, mut titles) = (Lines::new(input), Titles::default());
    let mut signs = Vec::new();
    while let Some(mut line) = lines.next(LONGEST_LINE)? {
        erase_decimals(&mut line);
        let data = split_comment(&line.text).0;
        let is_in_letters =
            has_letters && data.chars().all(|c| is_layout(c) || "OXox.".contains(c));
        if signs.is_empty() && !is_in_letters && (titles.is_underline(&line) || titles.take(&line))
        {
            continue;
        }
        for (column, c) in data.chars().enumerate().filter(|&(_, c)| !is_layout(c)) {
            if signs.len() == rows * cols + LONGEST_SIZE {
                return Err(wrong_size(line.start.right(column), "more"));
            }
            signs.push((c, line.start.right(column)));
        }
    }
    let text: String = signs.iter().map(|&(c, _)| c).collect();
    let sizes = [format!("{rows}{cols}"), rows.to_string()];
    let mut sizes = sizes[..1 + usize::from(rows == cols)].iter();
    // Only a size like `10` could be cells as well. There the count decides.
    let size = sizes.find(|&size| {
        let fits = size.len() + rows * cols == signs.len();
        text.starts_with(size) && (fits || size.contains(|c| c > '1'))
    });
    let cells = &signs[size.map_or(0, String::len)..];
    let cell = |&(c, place)| match c {
        '0' => Ok(Some(Digit::Zero)),
        '1' => Ok(Some(Digit::One)),
        'O' | 'o' if has_letters => Ok(Some(Digit::Zero)),
        'X' | 'x' if has_letters => Ok(Some(Digit::One)),
        '.' | '-' | '_' | '?' => Ok(None),
        _ => Err(Error::expected(place, "'0' or '1'", quote(c))),
    };
    let cells = cells.iter().map(cell).collect::<text::Result<Vec<_>>>()?;
    if cells.len() != rows * cols {
        return Err(wrong_size(lines.place(), &cells.len().to_string()));
    }
    Ok(Grid::from_cells(cols, cells))
}

/// Overwrites the decimals in a sheet's row, such as `1.0,0.0` or `1,0;0,0`, with blanks.
fn erase_decimals(line: &mut Line) {
    commas_to_points(&mut line.text);
    let is_one_digit = |word: &str| whole_part(word).unwrap_or(word).len() == 1;
    if line.text.contains(is_delimiter) && words(&line.text).all(is_one_digit) {
        line.text = line.text.replace(".0", "  ");
    }
}

fn is_layout(c: char) -> bool {
    is_separator(c) || "╔╗╚╝═║".contains(c)
}
