//! Puzzles written row by row.
//!
//! Two things cannot be told from one line, so this reader looks at the rows ahead: whether a first
//! line such as `10` is a size, and what the empty fields mean (the [`Style`]).

use super::items::{Entry, Item, Items};
use super::rows::{self, Shape};
use super::style::Style;
use super::{Signs, side, within_limit};
use crate::takuzu::puzzle::{LARGEST_SIDE, Puzzle};
use crate::text::cells::Row;
use crate::text::{Error, Place, Result, Scanner};

const END: &str = "the end of the input";

pub struct Grids {
    items: Items,
    is_first: bool,
    /// Whether an earlier puzzle had a sign for empty.
    signed: bool,
    /// The line of the last title above the puzzle in hand.
    title_line: Option<u64>,
}

impl Grids {
    pub fn new(scanner: Scanner) -> Self {
        Self {
            items: Items::new(scanner),
            is_first: true,
            signed: false,
            title_line: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<(Puzzle, Place)>> {
        let title = self.skip_preamble();
        self.title_line = title.as_ref().and_then(Error::line);
        let Entry { item, place, .. } = self.items.peek(0);
        let place = *place;
        let puzzle = match item {
            Item::Row(_) => self.without_size()?,
            Item::Size(numbers, Ok(row)) => {
                let (size, row) = (size(numbers, place), row.clone());
                self.with_size_or_row(size, &row)?
            }
            Item::Size(numbers, Err(fault)) => {
                let size = size(numbers, place)
                    .map_err(|error| error.with_advice(format!("if it is a row: {fault}")))?;
                self.with_size(size)?
            }
            _ => match self.items.take().item {
                Item::Whole(puzzle) => puzzle,
                Item::Faulty(error) => return Err(error),
                _ => return self.end(place, title).map(|()| None),
            },
        };
        self.is_first = false;
        Ok(Some((puzzle, place)))
    }

    /// The input may end after a puzzle, but not after a `title`.
    fn end(&self, place: Place, title: Option<Error>) -> Result<()> {
        match title {
            Some(fault) => Err(Error::expected(place, "a puzzle below the title", END)
                .with_advice(format!("if that is a row: {fault}"))),
            None if self.is_first => Err(Error::expected(place, "a puzzle", END)),
            None => Ok(()),
        }
    }

    /// Skips titles, and lines of empty fields that are no rows. Gives the fault that the last title
    /// would be as a row.
    fn skip_preamble(&mut self) -> Option<Error> {
        let mut title = None;
        loop {
            match &self.items.peek(0).item {
                Item::Title(_) => {}
                Item::Row(row) if row.signs.is_empty() => {
                    let row = row.clone();
                    if self.starts_puzzle(&row) {
                        return title;
                    }
                }
                _ => return title,
            }
            if let Item::Title(fault) = self.items.take().item {
                title = Some(fault);
            }
        }
    }

    /// Whether a line of empty fields is a first row: written rows follow, or enough like itself.
    fn starts_puzzle(&mut self, row: &Row) -> bool {
        let is_blank = self.style_ahead().is_blank(row);
        let rows = self.items.rows(0, 1);
        !is_blank && (rows.len() >= row.trailing || rows.iter().any(|row| !row.signs.is_empty()))
    }

    /// The style of a puzzle that has no size line.
    fn style_ahead(&mut self) -> Style {
        let first = self
            .items
            .rows(0, 1)
            .last()
            .map_or(0, |row| row.signs.len());
        Style::of(&self.items.rows(0, first.max(1)), self.signed)
    }

    /// Reads a puzzle whose first line is a `size`, or else the `row`. A fault names both readings.
    fn with_size_or_row(&mut self, size: Result<Shape>, row: &Row) -> Result<Puzzle> {
        let (puzzle, reading) = match size {
            Ok(shape) if self.is_size(shape, row) => {
                (self.with_size(shape), "a size, but could be a row".into())
            }
            Ok(_) => (
                self.without_size(),
                "a row, since the rows do not fit it as a size".into(),
            ),
            Err(_) => (
                self.without_size(),
                format!("a row, since as a size it is over the limit of {LARGEST_SIDE}"),
            ),
        };
        puzzle.map_err(|error| {
            error.with_advice(format!("line {} is read as {reading}", row.start.line))
        })
    }

    /// Whether the first line is `shape`, and not `row`. It is if the rows fit. If neither reading
    /// works, the second line picks the one whose fault is worth naming.
    fn is_size(&mut self, shape: Shape, row: &Row) -> bool {
        if Style::is_sparse_row(row) {
            return false;
        }
        let mut start = 1;
        while start < LARGEST_SIDE && matches!(self.items.peek(start).item, Item::Title(_)) {
            start += 1;
        }
        let mut rows = self.items.rows(start, shape.rows);
        let style = Style::of(&rows, self.signed);
        rows.retain(|row| !style.is_blank(row));
        let fits = |row: &&Row| style.width(row, Some(shape.cols)) == shape.cols;
        (rows.len() >= shape.rows && rows[..shape.rows].iter().all(fits))
            || rows
                .first()
                .is_none_or(|next| style.width(next, None) != row.signs.len())
    }

    fn with_size(&mut self, shape: Shape) -> Result<Puzzle> {
        self.items.take();
        while matches!(self.items.peek(0).item, Item::Title(_)) {
            self.items.take();
        }
        let style = Style::of(&self.items.rows(0, shape.rows), self.signed);
        self.rows(shape, style)
    }

    fn without_size(&mut self) -> Result<Puzzle> {
        let style = self.style_ahead();
        let is_alone = self.is_first && matches!(self.items.peek(1).item, Item::End);
        let Entry { item, place, .. } = self.items.peek(0);
        let (row, place) = (item.row().expect("a row comes next"), *place);
        let width = style.width(row, None);
        let is_square = width.isqrt().pow(2) == width;
        if is_alone && is_square {
            let mut signs = Signs::default();
            signs.extend_to(row, width);
            self.items.take();
            return signs.into_puzzle(width.isqrt());
        }
        let shape = Shape {
            rows: width,
            cols: width,
            stated: false,
            line: place.line,
        };
        let puzzle = within_limit(width, place).and_then(|()| self.rows(shape, style));
        puzzle.map_err(|error| match self.title_line {
            _ if is_square && width >= 16 => {
                error.with_advice("if each line is a whole puzzle, use --lines")
            }
            Some(line) => error.with_advice(format!("line {line} is read as a title")),
            None => error,
        })
    }

    fn rows(&mut self, shape: Shape, style: Style) -> Result<Puzzle> {
        let signs = rows::read(&mut self.items, shape, style)?;
        self.signed |= signs.has_sign_for_empty();
        signs.into_puzzle(shape.cols)
    }
}

/// From `N` or `ROWS COLS`.
fn size(numbers: &[String], place: Place) -> Result<Shape> {
    let (rows, cols) = (
        side(&numbers[0], place)?,
        side(&numbers[numbers.len() - 1], place)?,
    );
    Ok(Shape {
        rows,
        cols,
        stated: true,
        line: place.line,
    })
}
