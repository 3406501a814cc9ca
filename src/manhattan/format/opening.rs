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
use super::row::{Entry, Numbers, Store};
use super::tables::Shape;
use crate::manhattan::city::{Form, LONGEST_SIDE, Size};
use crate::text::fields::{Field, is_blank, is_delimiter, split, split_comment, words};
use crate::text::table::{SizeLine, Top, mistyped_row};
use crate::text::{Error, Line, Place, Result, counted};

/// What follows the lines that the opening has had.
#[derive(Clone, Copy)]
pub enum Next<'a> {
    Row(Entry<'a>),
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
    first: Option<([i32; 2], bool)>,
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
        let cols = self.top.start.size.and_then(|size| size.cols);
        2 * cols.map_or(LONGEST_SIDE, |cols| {
            cols.clamp(1, LONGEST_SIDE as i64) as usize
        })
    }

    /// Takes a title, its underline, or a size. Sees every line.
    pub fn take_text(&mut self, line: &Line) -> bool {
        if self.narrow.is_some() {
            return false;
        }
        (self.is_paired, self.is_delimited) =
            (is_paired(&line.text), line.text.contains(is_delimiter));
        // Tabs may be doubled to align columns.
        let size = SizeLine::of(line, Field::commas).filter(|_| self.form != Some(Form::Matrices));
        if let (
            None,
            Some(SizeLine {
                rows,
                cols: Some(cols),
                ..
            }),
        ) = (self.top.start.size, size)
            && let (Ok(rows), Ok(cols), 2) =
                (rows.try_into(), cols.try_into(), words(&line.text).count())
        {
            self.first = Some(([rows, cols], self.is_paired));
        }
        self.top.take(line, size, false)
    }

    /// The shape, if `next` shows it. Otherwise a row is held.
    pub fn shape(&mut self, next: Next) -> Result<Option<Shape>> {
        use {Form::*, Next::*};
        let (size, cols) = match (self.top.start.size, next) {
            (
                Some(
                    size @ SizeLine {
                        cols: Some(cols), ..
                    },
                ),
                _,
            ) => (size, cols),
            (Some(half), _) => return Err(self.unexpected(half.place, "1 number")),
            (None, Row(row)) => return self.without_size(row).map(Some),
            (None, _) => return Ok(None),
        };
        let may_be_row = self.first.is_some();
        let is_no_size = may_be_row && size.rows.min(cols) < 1;
        let is_written_as_pair = self.first.is_some_and(|(_, is_paired)| is_paired);
        let is_crossing = is_no_size && is_written_as_pair;
        // Under a heading of its own, the first line is the top of the first table.
        let title = self.top.titles.last.as_ref();
        let is_headed = title.is_some_and(|title| title.start.line < size.place.line);
        let (as_size, as_row) = (
            |form| self.as_size(size, form).map(Some),
            |form, cols| {
                Ok(Some(Shape {
                    form,
                    rows: None,
                    cols,
                }))
            },
        );

        match (self.form, self.narrow.map(|(width, _)| width), next) {
            (Some(Crossings), ..) if is_no_size => as_row(Crossings, 1),
            (Some(form), ..) => as_size(form),
            (_, None, Row(row)) if row.numbers.len() > 2 => as_size(self.form_above(size, row)?),
            (_, None, Row(row)) => {
                if cols == 1 && self.is_paired && !is_written_as_pair {
                    // Plainly a size above pairs: if it is past the limit, there is no need to read on.
                    as_size(Crossings)?;
                }
                self.narrow = Some((row.numbers.len(), row.start()));
                self.hold(row)
            }
            (_, Some(width), Row(row)) if row.numbers.len() == width => self.hold(row),
            (_, _, Row(row)) if row.numbers.len() == 1 && may_be_row => as_row(Matrices, 2),
            (_, Some(2), Row(row)) if cols == 1 || is_crossing => Err(faults::misfit(&row, 2)),

            (_, Some(2), Heading) if may_be_row && is_headed => as_row(Matrices, 2),
            (_, None, Rule) if size.rows == 0 || !may_be_row => as_size(Rosalind),
            (_, Some(1), Rule | Heading) if cols == 0 => as_size(Rosalind),
            (_, None | Some(2), Rule | Heading) if cols == 1 => as_size(Rosalind),
            (_, None | Some(2), Rule | Heading) if may_be_row => as_row(Matrices, 2),

            (_, None | Some(2), End) if is_crossing => as_row(Crossings, 1),
            (_, Some(1), End) if self.held.len() == 2 && may_be_row => as_row(Matrices, 2),
            (_, Some(2), End) if cols == 1 => as_size(Crossings),
            _ => match (self.as_size(size, Crossings), self.narrow) {
                (Ok(Shape { cols, .. }), Some((width, place))) => {
                    let line = size.place.line;
                    let advice =
                        format!("if line {line} is a row and no size, say --format matrices");
                    let is_single_table = width == 2 && matches!(next, End);
                    Err(faults::first_row(place, cols, width, is_single_table).with_advice(advice))
                }
                (shape, _) => shape.map(Some),
            },
        }
    }

    fn as_size(&self, size: SizeLine, form: Form) -> Result<Shape> {
        let (fewer, rows, cols) = (form.uncounted(), size.rows, size.cols.unwrap_or(0));
        let sides = [rows, cols].map(|side| usize::try_from(side.saturating_add(fewer as i64)));
        let [Ok(rows @ 1..), Ok(cols @ 1..)] = sides else {
            let expected = format!("a size of at least {0} by {0}", 1 - fewer);
            return Err(Error::expected(
                size.place,
                expected,
                format!("{rows} by {cols}"),
            ));
        };
        form.admits(Size { rows, cols })
            .map_err(|limit| Error::at(size.place, limit))?;
        if self.rows() > rows - fewer && cols <= 2 {
            let expected = format!("{} under this size line", counted(rows - fewer, "row"));
            return Err(Error::expected(size.place, expected, self.rows()));
        }
        let rows = Some(rows);
        Ok(Shape { form, rows, cols })
    }

    /// The form that the length of a `row` of more than two numbers tells, below `size`.
    fn form_above(&self, size: SizeLine, row: Entry) -> Result<Form> {
        let (cols, width) = (self.as_size(size, Form::Crossings)?.cols, row.numbers.len());
        if width == 2 * cols {
            Ok(Form::Crossings)
        } else if width != cols + 1 {
            Err(faults::first_row(row.end, cols, width, width == cols))
        } else if self.is_paired && width % 2 == 0 {
            let expected = format!("{cols} north,west pairs in this row");
            Err(Error::expected(row.end, expected, width / 2)
                .with_advice("if this is Rosalind's form, say --format rosalind"))
        } else {
            Ok(Form::Rosalind)
        }
    }

    /// The shape that a first `row` tells.
    fn without_size(&self, row: Entry) -> Result<Shape> {
        let width = row.numbers.len();
        let form = self.form.unwrap_or(if self.is_paired {
            Form::Crossings
        } else {
            Form::Matrices
        });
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
        let rows = None;
        Ok(Shape { form, rows, cols })
    }

    fn hold(&mut self, row: Entry) -> Result<Option<Shape>> {
        self.held.extend(row.numbers);
        let rows = self.rows();
        match Form::Crossings.admits(Size { rows, cols: 1 }) {
            Ok(_) => Ok(None),
            Err(limit) => Err(Error::at(row.start(), limit)),
        }
    }

    fn rows(&self) -> usize {
        self.narrow.map_or(0, |(width, _)| self.held.len() / width)
    }

    /// The rows of a city of this `shape` that were read so far.
    pub fn held_rows(&self, shape: Shape) -> impl Iterator<Item = Numbers<'_>> {
        let first = self.first.as_ref().filter(|_| shape.rows.is_none());
        let width = self.narrow.map_or(0, |(width, _)| width);
        let rest = (0..self.rows()).map(move |row| self.held.numbers().row(row, width));
        first
            .map(|(first, _)| Numbers::Any(first))
            .into_iter()
            .chain(rest)
    }

    /// The warning about a title above crossings without a size, whose rows have `width` numbers.
    pub fn doubt(&self, width: usize) -> Option<String> {
        mistyped_row(self.top.titles.last.as_ref()?, width, is_number)
    }

    /// Whether the city is written like a sheet, whose rows and columns may be numbered.
    pub fn is_sheet(&self) -> bool {
        self.is_delimited || self.top.titles.last.is_some()
    }

    pub fn unexpected(&self, place: Place, found: &str) -> Error {
        let expected = match self.top.start.size.and_then(|size| size.cols) {
            Some(_) => "a row of numbers",
            None => "a size line 'ROWS COLS' or a row of weights",
        };
        Error::expected(place, expected, found).with_advice(EXAMPLE)
    }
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
