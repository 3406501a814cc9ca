//! Finds where the next puzzle starts: below its titles, its size line and its column numbers.

use super::context::{Earlier, Sides};
use super::window::{Held, MOST_HELD, Stop, Window};
use crate::takuzu::format::found::square_side;
use crate::takuzu::format::{frame, game_id};
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::text::fields::{Field, delimited, is_delimiter, words};
use crate::text::header::{Header, SizeKind, SizeLine, is_title};
use crate::text::numbering::{Headings, RowNumbers, SHORTEST_COUNT, counts_up};
use crate::text::numbering::{headings_after_blank, headings_after_corner};
use crate::text::table::{EMPTY_FIELD, Row};
use crate::text::{Line, Result};

/// What follows the header.
pub enum Next {
    /// They are still held.
    Rows,
    /// A game ID, or the top of a frame.
    OtherForm(Line),
    End,
}

/// Reads the header. It comes back also with an error, because its titles may explain that.
pub fn read(window: &mut Window, sides: Sides, earlier: Earlier) -> (Header, Result<Next>) {
    let mut header = Header::default();
    let next = read_into(&mut header, window, sides, earlier);
    (header, next)
}

fn read_into(
    header: &mut Header,
    window: &mut Window,
    sides: Sides,
    earlier: Earlier,
) -> Result<Next> {
    // The latest line that was looked at, and how many lines are held up to there.
    let (mut last, mut count) = (0, 0);
    // The rows like `,,,` since the latest title.
    let mut empty_rows = 0;
    loop {
        if is_row_of_letters(window, last, header.size, earlier)
            || erase_numbering(header, window, last, sides)?
        {
            return Ok(Next::Rows);
        }
        if header.size.is_none()
            && let Some(rule) = rule_above_size(window, last)
        {
            window.release(rule);
            (header.last_line, last) = (rule, rule);
            continue;
        }
        let Some(held) = window.first_below(last) else {
            break;
        };
        let (line, row) = (&held.line, held.row());
        (last, count) = (held.number(), count + 1);
        if row.is_none() && header.size.is_none() && is_other_form(&line.text) {
            return Ok(window
                .release(last)
                .pop()
                .map_or(Next::End, Next::OtherForm));
        }
        // No puzzle is a single digit.
        let could_be_row = row.is_some_and(|row| row.signs.len() > 1);
        if header.take(line, size_of(line, row), could_be_row) {
            empty_rows = 0;
        } else if row.is_none() && is_column_numbers(&line.text) {
            (header.last_line, header.last_line_without_size) = (last, None);
        } else if let Some(row) = row.filter(|row| !row.is_written()) {
            // Enough rows of empty fields are a puzzle by themselves.
            empty_rows += i64::from(!row.is_comment() && earlier != Earlier::EmptySign);
            let height = header
                .size
                .map_or(row.layout.trailing.into(), |size| size.rows);
            if empty_rows > 0 && empty_rows >= height {
                return Ok(Next::Rows);
            }
        } else {
            return Ok(Next::Rows);
        }
        // A line that could be a row stays held, in case it turns out to be one.
        if row.is_none() || count == MOST_HELD {
            window.release(last);
            count = 0;
        }
    }
    // The input has ended. Anything that was begun gets its error from reading the rows.
    let (held, stop) = window.rows_below(0);
    let has_rows = held.iter().filter_map(Held::row).any(Row::is_written)
        || (earlier == Earlier::Nothing && empty_rows > 1);
    let was_begun = has_rows || header.size.is_some() || matches!(stop, Stop::Fault(_));
    Ok(if was_begun { Next::Rows } else { Next::End })
}

/// The line below `above`, if it is like `----` and a size line follows it. It is then no row.
fn rule_above_size(window: &mut Window, above: u64) -> Option<u64> {
    let rule = window
        .first_below(above)?
        .row()
        .filter(|row| row.is_drawn_like_a_rule())?;
    let (line, width) = (rule.line, rule.signs.len());
    let next = window.first_below(line)?;
    let could_be_next_row = next.row().is_some_and(|row| row.signs.len() == width);
    (!could_be_next_row && size_of(&next.line, next.row()).is_some()).then_some(line)
}

fn is_other_form(line: &str) -> bool {
    game_id::alone_in(line).is_some() || frame::is_top(line)
}

/// Whether `line` is like `0,1,2,3`, which pandas writes above a table. No row has a 3.
fn is_column_numbers(line: &str) -> bool {
    !line.starts_with(is_delimiter) && counts_up(words(line).map(|word| word.parse().ok()), 4)
}

/// The size that `line` could give: `4`, `4 6` or `;4;;`. The line may also read as a `row`.
fn size_of(line: &Line, row: Option<Row>) -> Option<SizeLine> {
    if row.is_some_and(is_plainly_cells) {
        return None;
    }
    let mut size = SizeLine::of(line, |_: Field| 0)?;
    size.kind = SizeKind::Likely;
    // `,4,4,,` is a part of the sheet, so it shows in which column the puzzle starts.
    if line.text.ends_with(is_delimiter) {
        size.margin = delimited(&line.text)
            .take_while(|field| field.is_empty())
            .count();
    }
    // `1010` is a row, but `200` is a size that is past the limit.
    (row.is_none() || (1..1000).contains(&size.rows)).then_some(size)
}

/// No size is written like `01`, `1,,1,` or `1,1,,`, or has as many signs as `10101010`.
fn is_plainly_cells(row: Row) -> bool {
    let is_padded = !row.is_packed() && row.layout.trailing > 0;
    row.signs.len() > "100x100".len()
        || row.signs.starts_with(b"0")
        || row.signs.contains(&EMPTY_FIELD)
        || (is_padded && !row.signs.contains(&b'2'))
}

/// Whether the line below `above` is a row that only looks like a title, as `XOXO` does. It is a title
/// after all if the next given is a digit, or if too few rows follow.
fn is_row_of_letters(
    window: &mut Window,
    above: u64,
    size: Option<SizeLine>,
    earlier: Earlier,
) -> bool {
    let held = window
        .first_below(above)
        .filter(|held| is_title(&held.line.text));
    let Some(row) = held.and_then(Held::row) else {
        return false;
    };
    if !row.signs.iter().any(u8::is_ascii_alphabetic) {
        // With `--signs`, its letters are the only signs there are.
        return true;
    }
    let (mut last, length) = (row.line, row.signs.len());
    let is_whole_input = earlier == Earlier::Nothing && window.first_below(last).is_none();
    let height = match size {
        Some(size) if size.rows.saturating_mul(size.cols) == length as i64 => 1,
        Some(size) if size.cols == length as i64 => size.rows as usize,
        _ if is_whole_input && square_side(length).is_some() => 1,
        _ => length,
    };
    for count in 1..length.max(height).min(MOST_HELD) {
        let Some(row) = window.first_below(last).and_then(Held::row) else {
            return count >= height;
        };
        match row.signs.iter().find(|sign| sign.is_ascii_alphanumeric()) {
            // Below a whole puzzle on one line, a digit belongs to the size of the next.
            Some(given) => return given.is_ascii_alphabetic() || (height == 1 && length > 4),
            None => last = row.line,
        }
    }
    true
}

/// If the line below `above` is like `,0,1,2,3` and the rows below it are numbered too, erases the
/// numbers and gives `header` the size that they count.
fn erase_numbering(
    header: &mut Header,
    window: &mut Window,
    above: u64,
    sides: Sides,
) -> Result<bool> {
    let Some((top, headings)) = headings_of_numbered_rows(window, above, sides) else {
        return Ok(false);
    };
    let cols = headings.cols;
    if header.size.is_some_and(|size| size.cols != cols as i64) {
        return Ok(false);
    }
    let (mut numbers, mut last, mut rows) = (RowNumbers::below(headings), top.start.line, 0);
    while rows <= LARGEST_SIDE
        && header.size.is_none_or(|size| (rows as i64) < size.rows)
        && let Some(held) = window.first_below(last)
        && numbers.continues_with(&held.line.text)
    {
        let line = held.number();
        window.edit_below(last, |line| numbers.erase(line))?;
        (last, rows) = (line, rows + 1);
    }
    window.release(top.start.line);
    header.size.get_or_insert(SizeLine {
        place: top.start,
        rows: rows as i64,
        cols: cols as i64,
        kind: SizeKind::Certain,
        margin: 0,
        is_padded: false,
    });
    (header.last_line, header.last_line_without_size) = (top.start.line, None);
    Ok(true)
}

/// The line below `above` and its headings, if it numbers the columns and the next line starts with
/// the first row's number.
fn headings_of_numbered_rows(
    window: &mut Window,
    above: u64,
    sides: Sides,
) -> Option<(Line, Headings)> {
    let held = window.first_below(above)?;
    // `,,0,1` is a row, and so is `,0,1` if sides may be odd. A longer count has both a 2 and an empty
    // field, as no row has.
    let may_be_odd_row = sides == Sides::Any && held.row().is_some();
    let is_no_row = |headings: &Headings| {
        let could_be_row = headings.margin > 0 || (may_be_odd_row && !held.line.text.contains('2'));
        headings.cols >= if could_be_row { SHORTEST_COUNT } else { 2 }
    };
    let after_corner = headings_after_corner(&held.line.text).filter(is_no_row);
    if after_corner.is_none() && !held.line.text.starts_with(' ') {
        return None;
    }
    let top = held.line.clone();
    let next = &window.first_below(top.start.line)?.line.text;
    let after_blank = || headings_after_blank(&top.text, next).filter(|found| found.cols > 3);
    let headings = after_corner.or_else(after_blank)?;
    matches!(headings.row_number(next), Some(0 | 1)).then_some((top, headings))
}
