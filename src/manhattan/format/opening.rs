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

use super::doubts::Numbering;
use super::faults::{self, EXAMPLE};
use super::row::{Entry, Numbers, Store};
use super::tables::{Shape, Tables, Visitor, admit};
use crate::manhattan::city::{Form, LONGEST_SIDE};
use crate::text::fields::{Field, is_blank, is_delimiter, split, split_comment, words};
use crate::text::table::{SizeKind, SizeLine, Top, mistyped_row};
use crate::text::{Error, Line, Place, Result, counted};

/// What follows the lines that the opening has had.
#[derive(Clone, Copy)]
pub enum Next<'a> {
    Row(&'a Entry<'a>),
    Rule,
    Heading,
    End,
}

/// How the numbers of a line are set apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Written {
    #[default]
    Spaced,
    Delimited,
    /// As `north,west north,west`: with a comma or a semicolon inside each pair, and something else
    /// between the pairs.
    Paired,
}

/// The narrow rows below the size line, by their width.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Nothing,
    Singles,
    Pairs,
}

#[derive(Default)]
pub struct Opening {
    /// The form that was asked for.
    pub form: Option<Form>,
    pub top: Top,
    /// The size line as a row, if it could be one.
    first: Option<([i32; 2], Written)>,
    held: Held,
    /// The line of the first that is held, and the numbers of all.
    held_from: u64,
    numbers: Store,
    /// The line in hand.
    written: Written,
}

impl Opening {
    /// A row with more numbers than this is refused.
    pub fn most(&self) -> usize {
        let cols = self.size().map_or(i64::MAX, |size| size.cols);
        2 * cols.clamp(1, LONGEST_SIDE as i64) as usize
    }

    fn size(&self) -> Option<SizeLine> {
        (self.top.start.size).filter(|size| size.kind != SizeKind::Lone)
    }

    /// That of the rows that are held.
    pub fn width(&self) -> Option<usize> {
        (self.held != Held::Nothing).then_some(self.held as usize)
    }

    /// Takes a title, its underline, or a size. Sees every line.
    pub fn take_text(&mut self, line: &Line) -> bool {
        if self.width().is_some() {
            return false;
        }
        self.written = Written::of(&line.text);
        // Tabs may be doubled to align columns.
        let size = SizeLine::of(line, Field::commas).filter(|_| self.form != Some(Form::Matrices));
        if let (None, Some(size)) = (self.top.start.size, size)
            && let (Ok(rows), Ok(cols)) = (size.rows.try_into(), size.cols.try_into())
            && words(&line.text).count() == 2
        {
            self.first = Some(([rows, cols], self.written));
        }
        self.top.take(line, size, false)
    }

    /// If `next` shows the form: the tables, which have had the rows above `end`.
    pub fn open(&mut self, next: Next, end: Place, visit: Visitor) -> Result<Option<Tables>> {
        let shape = match (self.top.start.size, next) {
            (Some(size), _) if size.kind == SizeKind::Lone => {
                return Err(self.unexpected(size.place, "1 number"));
            }
            (Some(size), _) => self.below(size, next)?,
            (None, Next::Row(row)) => Some(self.without_size(row)?),
            (None, _) => None,
        };
        let Some(shape) = shape else {
            return Ok(None);
        };
        let (mut tables, title) = (Tables::new(shape), self.top.titles.last.as_ref());
        if let (Form::Crossings, None, Some(title)) = (shape.form, shape.rows, title) {
            tables.doubt = mistyped_row(title, tables.width(), is_number);
        }
        let is_sheet = self.written != Written::Spaced || title.is_some();
        if shape.form == Form::Matrices && shape.cols > 2 && is_sheet {
            tables.numbering = Some(Numbering::POSSIBLE);
        }
        let first = self.first.iter().filter(|_| shape.rows.is_none());
        let held = (0..self.rows()).map(|row| self.numbers.numbers().row(row, self.held as usize));
        for numbers in first.map(|(first, _)| Numbers::Any(first)).chain(held) {
            tables.take_row(&Entry { numbers, end }, visit)?;
        }
        Ok(Some(tables))
    }

    /// The shape below two numbers, if `next` shows it. Otherwise a row is held.
    fn below(&mut self, size: SizeLine, next: Next) -> Result<Option<Shape>> {
        let is_no_size = self.first.is_some() && size.rows.min(size.cols) < 1;
        let fits = |row: &Entry| self.width().is_none_or(|width| width == row.numbers.len());
        Ok(Some(match (self.form, next) {
            (Some(Form::Crossings), _) if is_no_size => Shape::open(Form::Crossings, 1),
            (Some(form), _) => self.as_size(size, form)?,
            (_, Next::Row(row)) if fits(row) => match row.numbers.len() {
                ..=2 => return self.hold(size, row).map(|()| None),
                _ => self.as_size(size, self.form_above(size, row)?)?,
            },
            _ if self.is_rosalind(size, next) => self.as_size(size, Form::Rosalind)?,
            _ if self.first.is_some() && self.is_matrices(next) => Shape::open(Form::Matrices, 2),
            _ => self.as_crossings(size, next, is_no_size && self.is_first_paired())?,
        }))
    }

    fn is_first_paired(&self) -> bool {
        matches!(self.first, Some((_, Written::Paired)))
    }

    fn hold(&mut self, size: SizeLine, row: &Entry) -> Result<()> {
        if self.held == Held::Nothing {
            if size.cols == 1 && self.written == Written::Paired && !self.is_first_paired() {
                // Plainly a size above pairs: if it is past the limit, there is no need to read on.
                self.as_size(size, Form::Crossings)?;
            }
            self.held = [Held::Singles, Held::Pairs][row.numbers.len() - 1];
            self.held_from = row.end.line;
        }
        self.numbers.extend(row.numbers);
        admit(Form::Crossings, self.rows(), 1, row.start())
    }

    /// Whether `next` ends a first table that is as wide as `size` says in streets.
    fn is_rosalind(&self, size: SizeLine, next: Next) -> bool {
        // Under a heading of its own, the first line is the top of the first table.
        let title = self.top.titles.last.as_ref();
        let is_headed = title.is_some_and(|title| title.start.line < size.place.line);
        match (self.held, next) {
            (_, Next::Row(_) | Next::End) => false,
            (Held::Singles, _) => size.cols == 0,
            (Held::Pairs, Next::Heading) if is_headed && self.first.is_some() => false,
            (Held::Nothing, Next::Rule) if size.rows == 0 || self.first.is_none() => true,
            _ => size.cols == 1,
        }
    }

    /// Whether the first line is the top of two columns, and a table of one column follows.
    fn is_matrices(&self, next: Next) -> bool {
        match next {
            Next::Row(row) => row.numbers.len() == 1,
            Next::Rule | Next::Heading => self.held != Held::Singles,
            Next::End => self.held == Held::Singles && self.rows() == 2,
        }
    }

    /// The only form that is left. The first line is its size, unless it `is_crossing`.
    fn as_crossings(&self, size: SizeLine, next: Next, is_crossing: bool) -> Result<Shape> {
        let is_column = self.held != Held::Singles && (is_crossing || size.cols == 1);
        match next {
            Next::End if is_column && is_crossing => Ok(Shape::open(Form::Crossings, 1)),
            Next::End if is_column => self.as_size(size, Form::Crossings),
            Next::Row(row) if is_column => Err(faults::misfit(row, 2)),
            _ if self.held == Held::Nothing => self.as_size(size, Form::Crossings),
            _ => {
                let (cols, line) = (self.as_size(size, Form::Crossings)?.cols, size.place.line);
                let cure = format!("if line {line} is a row and no size, say --format matrices");
                let is_table = matches!((self.held, next), (Held::Pairs, Next::End));
                let error =
                    faults::first_row(Place::line(self.held_from), cols, self.held as usize);
                Err((error.with_any_advice(is_table.then(faults::single_table))).with_advice(cure))
            }
        }
    }

    fn as_size(&self, size: SizeLine, form: Form) -> Result<Shape> {
        let (fewer, place) = (form.uncounted(), size.place);
        let side = |side: i64| usize::try_from(side.saturating_add(fewer as i64));
        let (Ok(rows @ 1..), Ok(cols @ 1..)) = (side(size.rows), side(size.cols)) else {
            let expected = format!("a size of at least {0} by {0}", 1 - fewer);
            let found = format!("{} by {}", size.rows, size.cols);
            return Err(Error::expected(place, expected, found));
        };
        admit(form, rows, cols, place)?;
        if self.rows() > rows - fewer && cols <= 2 {
            let expected = format!("{} under this size line", counted(rows - fewer, "row"));
            return Err(Error::expected(place, expected, self.rows()));
        }
        let rows = Some(rows);
        Ok(Shape { form, rows, cols })
    }

    /// The form that the length of a `row` of more than two numbers tells, below `size`.
    fn form_above(&self, size: SizeLine, row: &Entry) -> Result<Form> {
        let (cols, width) = (self.as_size(size, Form::Crossings)?.cols, row.numbers.len());
        if width == 2 * cols {
            Ok(Form::Crossings)
        } else if width != cols + 1 {
            let other = (width == cols).then(faults::single_table);
            Err(faults::first_row(row.end, cols, width).with_any_advice(other))
        } else if self.written == Written::Paired && width % 2 == 0 {
            let expected = format!("{cols} north,west pairs in this row");
            Err(Error::expected(row.end, expected, width / 2)
                .with_advice("if this is Rosalind's form, say --format rosalind"))
        } else {
            Ok(Form::Rosalind)
        }
    }

    /// The shape that a first `row` tells.
    fn without_size(&self, row: &Entry) -> Result<Shape> {
        let width = row.numbers.len();
        let form = match self.form {
            None if self.written == Written::Paired => Form::Crossings,
            form => form.unwrap_or(Form::Matrices),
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
        admit(form, 1, cols, row.end)?;
        let title = self.top.titles.last.as_ref();
        // In the other forms, a row that is skipped leaves the city a row short.
        if let Some(title) = title.filter(|_| form == Form::Crossings)
            && words(&title.text).filter(|word| is_number(word)).count()
                >= (3 * width).div_ceil(4).max(3)
        {
            let cause = "this line could be a title or a row with a typing mistake";
            return Err(Error::at(title.start, cause)
                .with_advice("correct the row, or start the title with '#'"));
        }
        Ok(Shape::open(form, cols))
    }

    fn rows(&self) -> usize {
        self.width().map_or(0, |width| self.numbers.len() / width)
    }

    /// Names a list, or a title that could be the missing row, as the cause of `error`.
    pub fn explain(&self, error: Error) -> Error {
        let (titles, title) = (&self.top.titles, self.top.titles.last.as_ref());
        let is_cause = |title: &Line| error.line() > Some(title.start.line) && could_be_row(title);
        let advice = titles.advice().filter(|_| title.is_some_and(is_cause));
        titles.name_list(error.with_any_advice(advice))
    }

    pub fn unexpected(&self, place: Place, found: &str) -> Error {
        let expected = match self.size() {
            Some(_) => "a row of numbers",
            None => "a size line 'ROWS COLS' or a row of weights",
        };
        Error::expected(place, expected, found).with_advice(EXAMPLE)
    }
}

/// Whether a title could be a row of any width, with a typing mistake.
pub fn could_be_row(title: &Line) -> bool {
    mistyped_row(title, words(&title.text).count(), is_number).is_some()
}

fn is_number(word: &str) -> bool {
    word.parse::<i64>().is_ok()
}

impl Written {
    fn of(line: &str) -> Self {
        let fields = split(split_comment(line).0).filter(|field| !field.text.is_empty());
        let mut gaps = fields.skip(1).map(|field| field.gap.trim_matches(is_blank));
        let inside = gaps.next().filter(|gap| [",", ";"].contains(gap));
        let mut others = gaps.enumerate();
        if inside.is_some() && others.all(|(nth, gap)| (Some(gap) == inside) == (nth % 2 == 1)) {
            Self::Paired
        } else if line.contains(is_delimiter) {
            Self::Delimited
        } else {
            Self::Spaced
        }
    }
}
