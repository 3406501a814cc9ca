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
use crate::text::table::{SizeLine, Top, mistyped_row};
use crate::text::{Error, Line, Place, Result, counted};

/// What follows the lines that the opening has had.
#[derive(Clone, Copy)]
pub enum Next<'a> {
    Row(&'a Entry<'a>),
    Rule,
    Heading,
    End,
}

#[derive(Default)]
pub struct Opening {
    /// The form that was asked for.
    pub form: Option<Form>,
    pub top: Top,
    /// The size line as a row, if it could be one, and whether it is written as a pair.
    first: Option<[i32; 2]>,
    is_first_paired: bool,
    /// The width and the place of the rows that are `held` below the size line.
    pub narrow: Option<(usize, Place)>,
    held: Store,
    /// How the line in hand is written.
    is_paired: bool,
    is_delimited: bool,
}

impl Opening {
    /// A row with more numbers than this is refused.
    pub fn most(&self) -> usize {
        let cols = self.size().map_or(i64::MAX, |size| size.cols);
        2 * cols.clamp(1, LONGEST_SIDE as i64) as usize
    }

    fn size(&self) -> Option<SizeLine> {
        self.top.start.size.filter(|size| !size.is_lone)
    }

    /// Takes a title, its underline, or a size. Sees every line.
    pub fn take_text(&mut self, line: &Line) -> bool {
        if self.narrow.is_some() {
            return false;
        }
        self.is_paired = is_paired(&line.text);
        self.is_delimited = line.text.contains(is_delimiter);
        // Tabs may be doubled to align columns.
        let size = SizeLine::of(line, Field::commas).filter(|_| self.form != Some(Form::Matrices));
        if let (None, Some(size)) = (self.top.start.size, size)
            && let (Ok(rows), Ok(cols)) = (size.rows.try_into(), size.cols.try_into())
            && words(&line.text).count() == 2
        {
            (self.first, self.is_first_paired) = (Some([rows, cols]), self.is_paired);
        }
        self.top.take(line, size, false)
    }

    /// If `next` shows the form: the tables, which have had the rows above `place`.
    pub fn open(&mut self, next: Next, place: Place, visit: Visitor) -> Result<Option<Tables>> {
        let shape = match (self.top.start.size, next) {
            (Some(size), _) if size.is_lone => return Err(self.unexpected(size.place, "1 number")),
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
        let is_sheet = self.is_delimited || title.is_some();
        if shape.form == Form::Matrices && shape.cols > 2 && is_sheet {
            tables.numbering = Some(Numbering::POSSIBLE);
        }
        let first = self.first.iter().filter(|_| shape.rows.is_none());
        let width = self.narrow.map_or(0, |(width, _)| width);
        let held = (0..self.rows()).map(|row| self.held.numbers().row(row, width));
        for numbers in first.map(|first| Numbers::Any(first)).chain(held) {
            tables.take_row(&Entry::new(numbers, place), visit)?;
        }
        Ok(Some(tables))
    }

    /// The shape below two numbers, if `next` shows it. Otherwise a row is held.
    fn below(&mut self, size: SizeLine, next: Next) -> Result<Option<Shape>> {
        use {Form::*, Next::*};
        let (may_be_row, cols) = (self.first.is_some(), size.cols);
        let is_no_size = may_be_row && size.rows.min(cols) < 1;
        let is_crossing = is_no_size && self.is_first_paired;
        // Under a heading of its own, the first line is the top of the first table.
        let title = self.top.titles.last.as_ref();
        let is_headed = title.is_some_and(|title| title.start.line < size.place.line);
        let as_size = |form| self.as_size(size, form).map(Some);
        let as_row = |form, cols| Ok(Some(Shape::open(form, cols)));

        match (self.form, self.narrow.map(|(width, _)| width), next) {
            (Some(Crossings), ..) if is_no_size => as_row(Crossings, 1),
            (Some(form), ..) => as_size(form),
            (_, None, Row(row)) if row.numbers.len() > 2 => as_size(self.form_above(size, row)?),
            (_, None, Row(row)) => {
                if cols == 1 && self.is_paired && !self.is_first_paired {
                    // Plainly a size above pairs: if it is past the limit, there is no need to read on.
                    as_size(Crossings)?;
                }
                self.narrow = Some((row.numbers.len(), row.start()));
                self.hold(row)
            }
            (_, Some(width), Row(row)) if row.numbers.len() == width => self.hold(row),
            (_, _, Row(row)) if row.numbers.len() == 1 && may_be_row => as_row(Matrices, 2),
            (_, Some(2), Row(row)) if cols == 1 || is_crossing => Err(faults::misfit(row, 2)),

            (_, Some(2), Heading) if may_be_row && is_headed => as_row(Matrices, 2),
            (_, None, Rule) if size.rows == 0 || !may_be_row => as_size(Rosalind),
            (_, Some(1), Rule | Heading) if cols == 0 => as_size(Rosalind),
            (_, None | Some(2), Rule | Heading) if cols == 1 => as_size(Rosalind),
            (_, None | Some(2), Rule | Heading) if may_be_row => as_row(Matrices, 2),

            (_, None | Some(2), End) if is_crossing => as_row(Crossings, 1),
            (_, Some(1), End) if self.held.len() == 2 && may_be_row => as_row(Matrices, 2),
            (_, Some(2), End) if cols == 1 => as_size(Crossings),
            _ => {
                let shape = self.as_size(size, Crossings)?;
                let Some((width, place)) = self.narrow else {
                    return Ok(Some(shape));
                };
                let line = size.place.line;
                let cure = format!("if line {line} is a row and no size, say --format matrices");
                let other = (width == 2 && matches!(next, End)).then(faults::single_table);
                let error = faults::first_row(place, shape.cols, width);
                Err(error.with_any_advice(other).with_advice(cure))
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
        } else if self.is_paired && width % 2 == 0 {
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
            None if self.is_paired => Form::Crossings,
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

    fn hold(&mut self, row: &Entry) -> Result<Option<Shape>> {
        self.held.extend(row.numbers);
        admit(Form::Crossings, self.rows(), 1, row.start()).map(|()| None)
    }

    fn rows(&self) -> usize {
        self.narrow.map_or(0, |(width, _)| self.held.len() / width)
    }

    /// Names a list, or a title that could be the missing row, as the cause of `error`.
    pub fn explain(&self, error: Error) -> Error {
        let titles = &self.top.titles;
        let is_cause = |title: &Line| error.line() > Some(title.start.line) && could_be_row(title);
        let advice = titles
            .last
            .as_ref()
            .filter(|title| is_cause(title))
            .and(titles.advice());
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

/// Whether a line is written as `north,west north,west`: with a comma or a semicolon inside each pair,
/// and something else between the pairs.
fn is_paired(line: &str) -> bool {
    let fields = split(split_comment(line).0).filter(|field| !field.text.is_empty());
    let mut gaps = fields.skip(1).map(|field| field.gap.trim_matches(is_blank));
    let Some(inside @ ("," | ";")) = gaps.next() else {
        return false;
    };
    (gaps.enumerate()).all(|(nth, gap)| (gap == inside) == (nth % 2 == 1))
}
