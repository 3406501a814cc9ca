//! Tables that have a second sensible reading.
//!
//! The rule is the same for all: one reading is taken, and a warning names the line, both readings
//! and the cure. A size line settles each of them, so these are asked only of a table without one.

use super::fit::Table;
use super::row::{Alphabet, EMPTY_FIELD, Row, SPACE_ADVICE};
use crate::text::fields::words;
use crate::text::lines::Line;

/// What pandas, R and Python write for an empty cell.
const MISSING: [&str; 5] = ["nan", "na", "none", "null", "n/a"];
/// A shorter run that counts up is common among real cells.
const SHORTEST_COUNT: usize = 3;

/// The warning that `what` is read as `taken`, but could be `other`.
pub fn warning(line: u64, what: &str, taken: &str, other: &str, cure: &str) -> String {
    format!("warning: line {line}: {what} is read as {taken}, but could be {other}; {cure}")
}

/// The warnings about a `table` below `title`. Its empty edges are in doubt only if
/// `could_be_smaller` accepts the rows and columns that are left without them.
pub fn doubts(
    table: &Table,
    title: Option<&Line>,
    alphabet: &Alphabet,
    could_be_smaller: impl Fn(usize, usize) -> bool,
) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut warn = |line, what, taken, other| {
        let cure = "remove it if so, and otherwise put a size line above the rows";
        warnings.push(warning(line, what, taken, other, cure));
    };
    let (rows, cols, top) = (table.rows(), table.cols, table.first_line);

    let is_written = |sign| sign != EMPTY_FIELD;
    let [above, below] = margins(rows, |row| table.row(row).any(is_written));
    let [left, right] = margins(cols, |col| table.column(col).any(is_written));
    if above < rows && could_be_smaller(rows - above - below, cols - left - right) {
        for (margin, line, what) in [
            (above, top, "the empty first row"),
            (below, table.last_line, "the empty last row"),
            (left, top, "the empty first column"),
            (right, top, "the empty last column"),
        ] {
            if margin > 0 {
                warn(line, what, "empty cells", "padding");
            }
        }
    }

    let number = |sign: u8| sign.is_ascii_digit().then(|| i32::from(sign - b'0'));
    // The corner between both kinds of numbers may be empty.
    let corner = usize::from(!is_written(table.cells[0]));
    if counts_up(table.row(0).skip(corner).map(number), SHORTEST_COUNT) {
        warn(top, "the first row", "cells", "column numbers");
    }
    if counts_up(table.column(0).skip(corner).map(number), SHORTEST_COUNT) {
        warn(top, "the first column", "cells", "row numbers");
    }

    let is_cell = |c| alphabet.sign(c).is_some();
    let is_field = |field: &str| field.chars().count() == 1 && field.chars().all(is_cell);
    warnings.extend(
        title.and_then(|title| match words(&title.text).collect::<Vec<_>>()[..] {
            [word] if !table.style.is_separated => {
                let cells = word.chars().filter(|&c| is_cell(c)).count();
                let is_like_a_row = 2 * cells >= cols || word.starts_with(is_cell);
                (word.chars().count() == cols && is_like_a_row).then(|| title_warning(title))
            }
            _ => mistyped_row(title, cols, is_field).filter(|_| table.style.is_separated),
        }),
    );
    if table.has_only_decimals {
        let cure = "if so, write it without '.0', and otherwise remove the separators";
        warnings.push(warning(
            top,
            "a field like '1.0'",
            "three cells",
            "one",
            cure,
        ));
    }
    if table.is_drawn_with_spaces {
        warnings.push(warning(
            top,
            "a space",
            "a separator",
            "an empty cell",
            SPACE_ADVICE,
        ));
    }
    warnings
}

/// How many of `count` lines are not written, at the start and at the end.
fn margins(count: usize, is_written: impl Fn(usize) -> bool) -> [usize; 2] {
    let is_empty = |&nth: &usize| !is_written(nth);
    let (start, end) = (
        (0..count).take_while(is_empty),
        (0..count).rev().take_while(is_empty),
    );
    [start.count(), end.count()]
}

/// Whether `numbers` are 0, 1, 2 and so on, or 1, 2, 3, and at least `shortest` of them.
pub fn counts_up(numbers: impl Iterator<Item = Option<i32>> + Clone, shortest: usize) -> bool {
    let counts_from = |first| {
        (first..)
            .zip(numbers.clone())
            .all(|(n, found)| found == Some(n))
    };
    (counts_from(0) || counts_from(1)) && numbers.count() >= shortest
}

/// The warning for a `title` that has the `width` fields of a row, and starts with a cell or is
/// mostly cells.
pub fn mistyped_row(title: &Line, width: usize, is_cell: impl Fn(&str) -> bool) -> Option<String> {
    let is_cell = |word: &str| is_cell(word) || MISSING.contains(&&*word.to_ascii_lowercase());
    let (words, fields) = (
        words(&title.text),
        title.text.split([',', ';', '\t']).count(),
    );
    let (written, cells) = (
        words.clone().count(),
        words.clone().filter(|word| is_cell(word)).count(),
    );
    let is_like_a_row = 2 * cells > written || words.take(1).any(is_cell);
    ((written..=written.max(fields)).contains(&width) && is_like_a_row)
        .then(|| title_warning(title))
}

fn title_warning(title: &Line) -> String {
    let cure = "correct it if so, and otherwise put a size line below it";
    warning(
        title.start.line,
        "this line",
        "a title",
        "a row with a typing mistake",
        cure,
    )
}

/// Whether a `rule` below a title is no row, since the rows `below` are written in another way.
pub fn is_plain_underline<'a>(rule: Row, mut below: impl Iterator<Item = Row<'a>> + Clone) -> bool {
    !below.clone().any(|row| row.signs.contains(&rule.signs[0]))
        && below.any(|row| row.layout.is_separated || row.signs.contains(&b'.'))
}

pub fn underline_warning(line: u64) -> String {
    let cure = "remove it if so, and otherwise put a size line above it";
    warning(
        line,
        "this line",
        "a row of empty cells",
        "an underline",
        cure,
    )
}
