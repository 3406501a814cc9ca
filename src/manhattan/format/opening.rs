//! Telling the three forms apart.
//!
//! | first line | what follows | form |
//! |---|---|---|
//! | several pairs, `0,0 0,1` | | crossings without a size |
//! | more than two numbers | | matrices |
//! | `R C` | a row of 2C numbers | crossings |
//! | `n m` | a row of m + 1 numbers, or `-` | Rosalind |
//!
//! That leaves cities of one or two columns, whose first line could be a size or a row. There the
//! first table is held to its end: a rule after it means Rosalind, a narrower table means matrices,
//! and nothing means crossings.

use super::faults::{self, EXAMPLE};
use super::header::{Header, Shape, is_paired};
use super::row::{Entry, Numbers, Store};
use crate::manhattan::city::{Form, LONGEST_SIDE, Size};
use crate::text::fields::{is_delimiter, words};
use crate::text::table::{SizeLine, Titles, mistyped_row};
use crate::text::{Error, Line, Place, Result, counted};

#[derive(Default)]
pub struct Opening {
    /// The form that was asked for.
    form: Option<Form>,
    titles: Titles,
    /// A size's first number, if it has a line of its own.
    half: Option<(Place, i32)>,
    header: Option<Header>,
    /// The width and the place of the rows that are `held` below the header.
    narrow: Option<(usize, Place)>,
    held: Store,
    /// How the line in hand is written.
    is_paired: bool,
    is_delimited: bool,
    /// A title that is mostly a row.
    doubtful_title: Option<Place>,
    pub warning: Option<String>,
}

impl Opening {
    pub fn new(form: Option<Form>) -> Self {
        Self {
            form,
            ..Self::default()
        }
    }

    pub fn width(&self) -> Option<usize> {
        self.narrow.map(|(width, _)| width)
    }

    pub fn most(&self) -> usize {
        let cols = self.header.map_or(i32::MAX, |header| header.numbers[1]);
        2 * (cols.max(1) as usize).min(LONGEST_SIDE)
    }

    /// Takes a title, its underline, or a size that is no row of numbers. Sees every line.
    pub fn take_text(&mut self, line: &Line) -> Result<bool> {
        if self.narrow.is_some() {
            return Ok(false);
        } else if self.titles.take(line) || self.titles.is_underline(line) {
            return Ok(true);
        }
        self.is_paired = is_paired(&line.text);
        self.is_delimited = line.text.contains(is_delimiter);
        if let (None, Some(Form::Crossings | Form::Rosalind) | None) = (self.header, self.form)
            && let Some(SizeLine {
                place,
                rows,
                cols: Some(cols),
                ..
            }) = SizeLine::of(line)
            && (words(&line.text).count() != 2 || rows.max(cols) > i32::MAX as u64)
        {
            let numbers = [rows, cols].map(|side| side.try_into().unwrap_or(i32::MAX));
            self.header = Some(Header::size(place, numbers));
            return Ok(true);
        }
        Ok(false)
    }

    /// The shape, if `row` shows it. Otherwise the row is kept.
    pub fn take_row(&mut self, row: &Entry) -> Result<Option<Shape>> {
        let width = row.numbers.len();
        if self.narrow.is_none() && (width > 2 || self.header.is_none()) {
            self.note_title(width);
        }
        let Some(header) = self.header else {
            return self.take_first_row(row);
        };
        let cols = header.numbers[1] as usize;
        match (self.form, self.narrow) {
            (Some(form), _) => header.shape_in(form).map(Some),
            (None, Some((narrow, _))) if width == narrow => self.hold(row),
            (None, Some(_)) if width == 1 && header.may_be_row => {
                Ok(Some(header.as_row(Form::Matrices)))
            }
            (None, Some((2, _))) if cols == 1 || header.is_lone_pair() => {
                Err(faults::misfit(row, 2))
            }
            (None, Some(narrow)) => Err(header.fits_neither(narrow, false)),
            (None, None) if width <= 2 => {
                if cols == 1 && self.is_paired && !header.is_paired {
                    // Plainly a size above pairs: if it is past the limit, there is no need to read on.
                    header.as_size(Form::Crossings, 0)?;
                }
                self.narrow = Some((width, row.start()));
                self.hold(row)
            }
            (None, None) => header.above(row, self.is_paired).map(Some),
        }
    }

    fn take_first_row(&mut self, row: &Entry) -> Result<Option<Shape>> {
        let width = row.numbers.len();
        let [first, second] = [0, 1].map(|nth| row.numbers.get(nth).unwrap_or(0));
        let form = match (self.form, self.half, width) {
            (Some(Form::Matrices), ..) => Form::Matrices,
            (_, Some((place, rows)), 1) => {
                self.header = Some(Header::size(place, [rows, first]));
                return Ok(None);
            }
            (_, Some((place, _)), _) => return Err(self.unexpected(place, "1 number")),
            (_, None, 1) => {
                self.half = Some((row.start(), first));
                return Ok(None);
            }
            (_, None, 2) => {
                let size = Header::size(row.start(), [first, second]);
                let is_titled = self.titles.last.is_some();
                self.header = Some(Header {
                    is_paired: self.is_paired,
                    may_be_row: true,
                    is_titled,
                    ..size
                });
                return Ok(None);
            }
            (Some(form), ..) => form,
            (None, ..) if self.is_paired => Form::Crossings,
            (None, ..) => Form::Matrices,
        };
        let expected = |what| Err(Error::expected(row.start(), what, counted(width, "number")));
        let cols = match form {
            _ if width > self.most() => width,
            Form::Crossings if width.is_multiple_of(2) => width / 2,
            Form::Crossings => {
                return expected("a size line 'ROWS COLS' or a row of north,west pairs");
            }
            Form::Rosalind => return expected("a size line 'n m'"),
            Form::Matrices if width < 2 => return expected("a row of weights"),
            Form::Matrices => width,
        };
        form.admits(Size { rows: 1, cols })
            .map_err(|limit| Error::at(row.end, limit))?;
        // In the other forms, a row that is skipped leaves the city a row short.
        if let Some(title) = self.doubtful_title.take_if(|_| form == Form::Crossings) {
            return Err(Error::at(
                title,
                "this line could be a title or a row with a typing mistake",
            )
            .with_advice("correct the row, or start the title with '#'"));
        }
        let may_be_numbered = self.is_delimited || self.titles.last.is_some();
        Ok(Some(Shape {
            may_be_numbered,
            ..Shape::without_size(form, cols)
        }))
    }

    /// Looks at the last title, above a row of `width` numbers.
    fn note_title(&mut self, width: usize) {
        let Some(title) = &self.titles.last else {
            return;
        };
        let is_number = |word: &str| word.parse::<i64>().is_ok();
        let numbers = words(&title.text).filter(|word| is_number(word)).count();
        let is_above = self
            .header
            .is_none_or(|header| header.place.line < title.start.line);
        if is_above && numbers >= 3 && 4 * numbers >= 3 * width {
            self.doubtful_title = Some(title.start);
        }
        self.warning = mistyped_row(title, width, is_number)
            .filter(|_| self.is_paired && self.header.is_none());
    }

    fn hold(&mut self, row: &Entry) -> Result<Option<Shape>> {
        self.held.extend(row.numbers);
        let size = Size {
            rows: self.held.len() / row.numbers.len(),
            cols: 1,
        };
        Form::Crossings
            .admits(size)
            .map_err(|limit| Error::at(row.start(), limit))?;
        Ok(None)
    }

    fn rows(&self) -> usize {
        self.held.len() / self.width().unwrap_or(1)
    }

    /// The shape, if a rule or a heading between two tables shows it.
    pub fn at_divider(&self, is_rule: bool) -> Result<Option<Shape>> {
        let Some(header) = self.header else {
            return Ok(None);
        };
        // Under a heading of its own, the first line is the top of the first table.
        let last_title = self
            .titles
            .last
            .as_ref()
            .map_or(0, |title| title.start.line);
        let is_headed = header.is_titled && last_title < header.place.line;
        Ok(Some(match (self.form, self.narrow, header.numbers[1]) {
            (Some(form), ..) => header.shape_in(form)?,
            (_, Some((2, _)), _) if is_headed && !is_rule => header.as_row(Form::Matrices),
            (_, None, _) | (_, Some((1, _)), 0) | (_, Some((2, _)), 1) => {
                header.as_size(Form::Rosalind, self.rows())?
            }
            _ => return self.at_end(),
        }))
    }

    /// The shape, if the end of the input shows it.
    pub fn at_end(&self) -> Result<Option<Shape>> {
        let Some(header) = self.header else {
            return Ok(None);
        };
        Ok(Some(match (self.form, self.narrow) {
            (Some(form), _) => header.shape_in(form)?,
            (_, None | Some((2, _))) if header.is_lone_pair() => header.as_row(Form::Crossings),
            (_, Some((1, _))) if self.rows() == 2 && header.may_be_row => {
                header.as_row(Form::Matrices)
            }
            (_, Some(narrow)) if (narrow.0, header.numbers[1]) != (2, 1) => {
                return Err(header.fits_neither(narrow, true));
            }
            _ => header.as_size(Form::Crossings, self.rows())?,
        }))
    }

    /// The rows of a city of this `shape` that were read so far.
    pub fn held_rows(&self, shape: Shape) -> impl Iterator<Item = Numbers<'_>> {
        let first = self.header.iter().filter(move |_| shape.rows.is_none());
        let width = self.width().unwrap_or(1);
        let rest = (0..self.rows()).map(move |row| self.held.numbers().row(row, width));
        first
            .map(|header| Numbers::Any(&header.numbers))
            .chain(rest)
    }

    pub fn unexpected(&self, place: Place, found: &str) -> Error {
        let expected = match self.header {
            Some(_) => "a row of numbers",
            None => "a size line 'ROWS COLS' or a row of weights",
        };
        Error::expected(place, expected, found).with_advice(EXAMPLE)
    }

    pub fn explain(&self, error: Error) -> Error {
        let advice = self.doubtful_title.map(|Place { line, .. }| {
            format!("line {line} has a word, so it was skipped as a title")
        });
        self.titles
            .name_list(advice.into_iter().fold(error, Error::with_advice))
    }
}
