//! The lines of a file of grids, each sorted by what it could be, with room to look ahead.

use std::collections::VecDeque;

use super::{EXPECTED, MOST_CELLS, SIGNS, frame, game_id, too_many_cells};
use crate::takuzu::puzzle::{LARGEST_SIDE, Puzzle};
use crate::text::cells::{Alphabet, Comments, Row};
use crate::text::{self, Error, Place, Result, Scanner, is_separator, is_title};

const ALPHABET: Alphabet = Alphabet {
    signs: SIGNS,
    expected: EXPECTED,
    groups: true,
    // A whole puzzle may stand on one line.
    widest: MOST_CELLS,
};

pub enum Item {
    Row(Row),
    /// One or two numbers, and the row that they could be instead.
    Size(Vec<String>, Result<Row>),
    /// A game ID or a framed board.
    Whole(Puzzle),
    /// With the fault that it is among rows.
    Title(Error),
    Faulty(Error),
    End,
}

pub struct Entry {
    pub item: Item,
    pub place: Place,
    /// Those just above the item.
    pub comments: Comments,
}

pub struct Items {
    scanner: Scanner,
    queue: VecDeque<Entry>,
}

impl Item {
    /// The item as a row, if it can be one.
    pub fn row(&self) -> Option<&Row> {
        match self {
            Self::Row(row) | Self::Size(_, Ok(row)) => Some(row),
            _ => None,
        }
    }
}

impl Items {
    pub fn new(scanner: Scanner) -> Self {
        Self {
            scanner,
            queue: VecDeque::new(),
        }
    }

    /// The entry that is `index` ahead. The end and a fault repeat for ever.
    pub fn peek(&mut self, index: usize) -> &Entry {
        let is_last = |entry: &Entry| matches!(entry.item, Item::End | Item::Faulty(_));
        while self.queue.len() <= index && !self.queue.back().is_some_and(is_last) {
            let (mut place, mut comments) = (self.scanner.place(), Comments::default());
            let item = self
                .read(&mut place, &mut comments)
                .unwrap_or_else(Item::Faulty);
            self.queue.push_back(Entry {
                item,
                place,
                comments,
            });
        }
        &self.queue[index.min(self.queue.len() - 1)]
    }

    pub fn take(&mut self) -> Entry {
        self.peek(0);
        self.queue.pop_front().expect("peeking leaves an entry")
    }

    /// The unbroken run of rows from entry `start` on, until `wanted` of them hold a sign.
    pub fn rows(&mut self, start: usize, wanted: usize) -> Vec<&Row> {
        let (mut end, mut written) = (start, 0);
        while written < wanted.min(LARGEST_SIDE)
            && end < start + 10 * LARGEST_SIDE
            && let Some(row) = self.peek(end).item.row()
        {
            written += usize::from(!row.signs.is_empty());
            end += 1;
        }
        let entries = self.queue.iter().take(end).skip(start);
        entries.filter_map(|entry| entry.item.row()).collect()
    }

    fn read(&mut self, place: &mut Place, comments: &mut Comments) -> Result<Item> {
        while self.scanner.next_line()? {
            let line = self.scanner.preview()?;
            let data = line.trim_start_matches(is_separator);
            *place = self.scanner.place();
            place.column += line[..line.len() - data.len()].chars().count() as u64;
            if data.len() > MOST_CELLS
                && data
                    .bytes()
                    .take(MOST_CELLS + 1)
                    .all(|c| SIGNS.as_bytes().contains(&c))
            {
                return Err(too_many_cells(*place));
            }
            if data.starts_with('╔') {
                return Ok(Item::Whole(frame::read(&mut self.scanner)?));
            }
            if let Some(id) = game_id::alone_in(data) {
                return Ok(Item::Whole(game_id::read(id, *place)?));
            }
            match (Row::read(&mut self.scanner, &ALPHABET), numbers(data)) {
                (Err(error @ Error::Read(_)), _) => return Err(error),
                (row, Some(numbers)) => return Ok(Item::Size(numbers, row)),
                (Err(error), None) if is_title(&line) => return Ok(Item::Title(error)),
                (Err(error), None) => return Err(error),
                (Ok(row), None) if row.signs.len() + row.trailing == 0 => comments.note(&row),
                (Ok(row), None) => return Ok(Item::Row(row)),
            }
        }
        *place = self.scanner.place();
        Ok(Item::End)
    }
}

/// The fields of a line that holds just one or two numbers.
fn numbers(line: &str) -> Option<Vec<String>> {
    if !line.starts_with(|c| matches!(c, '1'..='9')) {
        return None;
    }
    let fields: Vec<&str> = text::fields(line).take(3).collect();
    let is_number = |field: &&str| field.bytes().all(|c| c.is_ascii_digit());
    (fields.len() <= 2 && fields.iter().all(is_number))
        .then(|| fields.into_iter().map(String::from).collect())
}
