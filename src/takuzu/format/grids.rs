//! Puzzles written row by row.
//!
//! One line does not tell whether `10` is a size, `XOXO` a title or `----` an underline. So the lines
//! below it are held, and it is tried as a row of the puzzle that they make.

use super::found::{Found, side};
use super::held::{Held, Kind, MOST_HELD};
use super::rows::{Stated, read_rows, style_ahead};
use super::signs::Signs;
use crate::text::table::{Alphabet, EMPTY_FIELD, SizeLine, is_plain_underline, underline_warning};
use crate::text::{Error, Line, Lines, Result};

pub struct Grids {
    held: Held,
    /// Whether an earlier puzzle had a sign for empty.
    follows_empty_sign: bool,
}

/// What has been passed above a puzzle.
#[derive(Default)]
struct Top {
    size: Option<Stated>,
    /// The last title, and why it is no row.
    title: Option<(Line, Error)>,
    /// Why a line of letters did not start a puzzle. It is a title only above one in digits.
    fault_in_letters: Option<Error>,
    /// How a line was read that could be a size or a row.
    reading: Option<String>,
}

impl Grids {
    pub fn new(lines: Lines, alphabet: Alphabet) -> Self {
        Self {
            held: Held::new(lines, alphabet),
            follows_empty_sign: false,
        }
    }

    pub fn next(&mut self, is_first: bool) -> Result<Option<Found>> {
        let mut top = Top::default();
        let found = match (self.find(&mut top, is_first), top.fault_in_letters) {
            (Ok(Some(found)), _) if found.signs == Signs::DIGITS => Ok(Some(found)),
            (_, Some(fault)) => Err(fault),
            (found, None) => found,
        };
        let title = top.title.filter(|_| top.size.is_none());
        let title = title.map(|(title, _)| format!("line {} is read as a title", title.start.line));
        found.map_err(|error| {
            let error = top
                .reading
                .or(title)
                .into_iter()
                .fold(error, Error::with_advice);
            self.held.titles.name_list(error)
        })
    }

    /// Passes the lines at the top, until one starts a puzzle.
    fn find(&mut self, top: &mut Top, is_first: bool) -> Result<Option<Found>> {
        loop {
            // Comments stay with the rows below them, of which they could be one.
            let mut is_comment = |at| self.held.get(at).row().is_some_and(|row| row.is_comment());
            let at = (0..MOST_HELD).take_while(|&at| is_comment(at)).count();
            let entry = self.held.get(at);
            let (fault, is_written) = (
                entry.fault(),
                entry.row().is_some_and(|row| !row.signs.is_empty()),
            );
            match (&entry.kind, fault) {
                (Kind::Whole(found), _) if top.size.is_none() => {
                    let found = Found::clone(found);
                    self.held.entries.drain(..=at);
                    return Ok(Some(found));
                }
                (Kind::End, Some(error)) if top.size.is_none() => {
                    let place = entry.place();
                    return match top.title.take() {
                        Some((_, fault)) => Err(Error::expected(
                            place,
                            "a puzzle below the title",
                            "the end of the input",
                        )
                        .with_advice(format!("if that is a row: {fault}"))),
                        None if is_first => Err(error),
                        None => Ok(None),
                    };
                }
                (Kind::Fault, Some(fault)) => return Err(fault),
                (Kind::Title, Some(fault)) => top.title = Some((entry.line.clone(), fault)),
                (Kind::Title, None) => {
                    let line = entry.line.clone();
                    let fault = match self.take_rows(top, is_first) {
                        Ok(found) => return Ok(Some(found)),
                        Err(fault) => top.fault_in_letters.get_or_insert(fault),
                    };
                    top.title = Some((line, fault.clone()));
                }
                (Kind::Underline, Some(_)) => {}
                (Kind::Underline, None) => {
                    if let Some(found) = self.with_underline_as_row(at, top) {
                        return Ok(Some(found));
                    }
                }
                (&Kind::Size(size), _) if top.size.is_none() => {
                    top.size = self.as_size(size, at, &mut top.reading)?;
                    if top.size.is_none() {
                        return self.take_rows(top, is_first).map(Some);
                    }
                }
                (Kind::Row, None) if !is_written && top.size.is_none() => {
                    if self.starts_puzzle(at) {
                        return self.take_rows(top, is_first).map(Some);
                    }
                }
                _ => return self.take_rows(top, is_first).map(Some),
            }
            self.held.entries.drain(..=at);
        }
    }

    /// Reads a puzzle from the first held line on, and lets go of its lines.
    fn take_rows(&mut self, top: &Top, is_first: bool) -> Result<Found> {
        let title = top.title.as_ref().map(|(title, _)| title);
        let rows = read_rows(
            &mut self.held,
            0,
            top.size,
            title,
            self.follows_empty_sign,
            is_first,
        )?;
        self.held.entries.drain(..rows.end);
        self.follows_empty_sign |= rows.has_empty_sign;
        Ok(rows.found)
    }

    /// The puzzle whose first row is the rule at `at`, unless that is better read as an underline.
    fn with_underline_as_row(&mut self, at: usize, top: &Top) -> Option<Found> {
        let below = read_rows(
            &mut self.held,
            at + 1,
            top.size,
            None,
            self.follows_empty_sign,
            false,
        );
        let rule = self.held.entries[at].row()?;
        let line = rule.line;
        if below
            .as_ref()
            .is_ok_and(|rows| is_plain_underline(rule, self.held.rows(at + 1, rows.end)))
        {
            return None;
        }
        let mut found = self.take_rows(top, false).ok()?;
        found
            .warnings
            .extend(below.is_ok().then(|| underline_warning(line)));
        Some(found)
    }

    /// Whether the line of empty fields at `at` is a first row: written rows follow, or enough like
    /// itself.
    fn starts_puzzle(&mut self, at: usize) -> bool {
        let style = style_ahead(&mut self.held, at, None, self.follows_empty_sign);
        let end = self.held.reach(at, 1);
        let mut rows = self.held.rows(at, end);
        rows.next().is_some_and(|first| {
            !style.is_blank(first)
                && (end - at >= first.layout.trailing as usize
                    || rows.any(|row| !row.signs.is_empty()))
        })
    }

    /// The size that the line at `at` gives, or `None` if it is a row. A line that could be both is
    /// the size if the rows fit. If neither works, the next row picks the fault that is worth naming.
    fn as_size(
        &mut self,
        size: SizeLine,
        at: usize,
        reading: &mut Option<String>,
    ) -> Result<Option<Stated>> {
        let place = size.place;
        let stated = side(size.rows, place).and_then(|rows| {
            let cols = side(size.cols.unwrap_or(size.rows), place)?;
            Ok(Stated { rows, cols, place })
        });
        let entry = self.held.get(at);
        let Some(row) = entry
            .row()
            .filter(|row| !row.signs.iter().any(u8::is_ascii_alphabetic))
        else {
            let advice = entry
                .fault()
                .map(|fault| format!("if it is a row: {fault}"));
            return stated
                .map(Some)
                .map_err(|error| advice.into_iter().fold(error, Error::with_advice));
        };
        // A row like `1,,1,` looks like a size only without its empty fields.
        if row.signs.contains(&EMPTY_FIELD)
            || (row.layout.trailing > 0 && !row.signs.contains(&b'2'))
        {
            return Ok(None);
        }
        let width = row.signs.len();
        let (stated, meaning) = match stated {
            Ok(stated) if self.has_rows_for(stated, at + 1, width) => {
                (Some(stated), "a size, but could be a row")
            }
            Ok(_) => (None, "a row, since the rows do not fit it as a size"),
            Err(_) => (None, "a row, since as a size it is past the limit of 100"),
        };
        *reading = Some(format!("line {} is read as {meaning}", place.line));
        Ok(stated)
    }

    /// Whether the rows from `start` on fit `stated`, or else are not as wide as its own line.
    fn has_rows_for(&mut self, stated: Stated, mut start: usize, own_width: usize) -> bool {
        while start < MOST_HELD
            && let entry = self.held.get(start)
            && matches!(entry.kind, Kind::Title | Kind::Underline)
            && entry.row().is_none()
        {
            start += 1;
        }
        let style = style_ahead(&mut self.held, start, Some(stated), self.follows_empty_sign);
        let end = self.held.reach(start, stated.rows);
        let mut rows = self
            .held
            .rows(start, end)
            .filter(|&row| !style.is_blank(row));
        let fitting = rows
            .clone()
            .take_while(|&row| style.width(row) == stated.cols);
        fitting.count() >= stated.rows
            || rows
                .next()
                .is_none_or(|next| style.unstated().width(next) != own_width)
    }
}
