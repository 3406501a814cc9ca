//! The next lines of a file of grids, each with all that it could be.

use std::collections::VecDeque;

use super::found::{Found, LONGEST_LINE};
use super::{frame, game_id};
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::text::fields::is_separator;
use crate::text::table::{Alphabet, Layout, Row, SizeLine, Titles};
use crate::text::{Error, Line, Lines, Place, Result};

/// No puzzle, with its comments and blank rows, is looked for in more lines than this.
pub const MOST_HELD: usize = 10 * LARGEST_SIDE;

pub struct Entry {
    pub line: Line,
    pub kind: Kind,
    /// The line as a row, or why it is none.
    row: Result<(Vec<u8>, Layout)>,
}

pub enum Kind {
    Row,
    Size(SizeLine),
    Title,
    Underline,
    /// A game ID or a framed board.
    Whole(Box<Found>),
    /// What cannot be read at all.
    Fault,
    End,
}

impl Entry {
    pub fn row(&self) -> Option<Row<'_>> {
        let (signs, layout) = self.row.as_ref().ok()?;
        Some(Row {
            line: self.line.start.line,
            signs,
            layout,
        })
    }

    /// Why the line is no row.
    pub fn fault(&self) -> Option<Error> {
        self.row.as_ref().err().cloned()
    }

    pub fn place(&self) -> Place {
        self.line
            .place_of(self.line.text.trim_start_matches(is_separator))
    }
}

pub struct Held {
    lines: Lines,
    pub alphabet: Alphabet,
    pub titles: Titles,
    pub entries: VecDeque<Entry>,
}

impl Held {
    pub fn new(lines: Lines, alphabet: Alphabet) -> Self {
        Self {
            lines,
            alphabet,
            titles: Titles::default(),
            entries: VecDeque::new(),
        }
    }

    /// The entry at `index`. The end and a fault repeat for ever.
    pub fn get(&mut self, index: usize) -> &Entry {
        let is_last = |entry: &Entry| matches!(entry.kind, Kind::End | Kind::Fault);
        while self.entries.len() <= index && !self.entries.back().is_some_and(is_last) {
            let entry = self
                .read()
                .unwrap_or_else(|error| self.without_line(Kind::Fault, error));
            self.entries.push_back(entry);
        }
        &self.entries[index.min(self.entries.len() - 1)]
    }

    /// Reads on from `start` while there are rows, until `wanted` of them hold a sign. Gives the
    /// index after them.
    pub fn reach(&mut self, start: usize, wanted: usize) -> usize {
        let (mut end, mut written) = (start, 0);
        while written < wanted.min(LARGEST_SIDE + 1)
            && end < start + MOST_HELD
            && let Some(row) = self.get(end).row()
        {
            written += usize::from(!row.signs.is_empty());
            end += 1;
        }
        end
    }

    /// The rows between two indices that were reached.
    pub fn rows(&self, start: usize, end: usize) -> impl Iterator<Item = Row<'_>> + Clone {
        self.entries
            .iter()
            .take(end)
            .skip(start)
            .filter_map(Entry::row)
    }

    fn read(&mut self) -> Result<Entry> {
        while let Some(line) = self.lines.next(LONGEST_LINE)? {
            let mut signs = Vec::new();
            let Some(layout) = Layout::read(&line, &self.alphabet, &mut signs).transpose() else {
                continue;
            };
            let kind = match layout {
                // A size has at most three digits.
                Ok(_) if signs.len() > 7 && !signs.iter().any(|sign| b"OXox-_".contains(sign)) => {
                    Kind::Row
                }
                _ => self.kind(&line, layout.is_ok())?,
            };
            return Ok(Entry {
                line,
                kind,
                row: layout.map(|layout| (signs, layout)),
            });
        }
        let end = Error::expected(self.lines.place(), "a puzzle", "the end of the input");
        Ok(self.without_line(Kind::End, end))
    }

    fn kind(&mut self, line: &Line, is_row: bool) -> Result<Kind> {
        let data = line.text.trim_start_matches(is_separator);
        if data.starts_with('╔') {
            let found = frame::read(line, &mut self.lines, &self.alphabet)?;
            return Ok(Kind::Whole(Box::new(found)));
        }
        if let Some(id) = game_id::alone_in(data) {
            let place = line.place_of(id);
            match game_id::read(id, place) {
                Ok(puzzle) => return Ok(Kind::Whole(Box::new(Found::new(puzzle, place)))),
                // `1: Monday` is a title.
                Err(_) if !game_id::has_both_sides(id) && self.titles.take(line) => {
                    return Ok(Kind::Title);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(
            match SizeLine::of(line).filter(|_| !data.starts_with('0')) {
                _ if self.titles.take(line) => Kind::Title,
                _ if self.titles.is_underline(line) => Kind::Underline,
                Some(size) => Kind::Size(size),
                None if is_row => Kind::Row,
                None => Kind::Fault,
            },
        )
    }

    fn without_line(&self, kind: Kind, error: Error) -> Entry {
        let line = Line {
            start: self.lines.place(),
            text: String::new(),
            ends: true,
        };
        Entry {
            line,
            kind,
            row: Err(error),
        }
    }
}
