//! Lines to rows of numbers.
//!
//! A block is read field by field, which alone decides what is legal and words the errors. The fast
//! parser's numbers stand in for that only where all its rows are as wide as expected.
//!
//! Separators at the end of a row are padding, but an empty field before a number (`1,,3`) is an error.
//! Tabs may be doubled, as they are to align columns.

use super::faults;
use super::parser::Parser;
use super::plain::Plain;
use super::relay::Taken;
use super::row::{Entry, Numbers, Store};
use crate::text::fields::{is_separator, sheet_error, split, split_comment, whole_part};
use crate::text::{Error, Line, Place, Result, quote};

/// The characters that may pass without a number, so that a line that never ends is refused.
const LONGEST_GAP: usize = 10_000_000;
/// No number is this long.
const LONGEST_FIELD: usize = 64;

pub struct Rows<'a> {
    pub parser: Parser<'a>,
    /// Where the next block starts.
    pub place: Place,
    line: LineSoFar,
    /// The numbers of a line that came in pieces, and those of the piece in hand.
    earlier: Store,
    numbers: Vec<i32>,
}

#[derive(Default)]
struct LineSoFar {
    has_number: bool,
    /// The commas and semicolons since the last number, and all the bytes.
    commas: usize,
    gap: usize,
    /// Whether the rest is a title or a comment.
    is_skipped: bool,
}

impl<'a> Rows<'a> {
    pub fn new(parser: Parser<'a>) -> Self {
        Self {
            parser,
            place: Place::START,
            line: LineSoFar::default(),
            earlier: Store::default(),
            numbers: Vec::new(),
        }
    }

    pub fn take(&mut self, mut block: &[u8], plain: Option<&Plain>) -> Result<Taken> {
        if let Some(plain) = plain.filter(|plain| self.fits(plain)) {
            self.take_plain(plain, block.len())?;
            return Ok(Taken::AsParsed);
        }
        while !block.is_empty() && !self.parser.is_done() {
            let line = Line::take(&mut block, &mut self.place)?;
            self.take_line(&line)?;
        }
        Ok(if self.parser.is_done() {
            Taken::AsLast
        } else {
            Taken::ByLines
        })
    }

    fn fits(&self, plain: &Plain) -> bool {
        let (count, earlier) = (plain.numbers().len(), self.earlier.len());
        if self.line.is_skipped || self.line.commas > usize::from(earlier > 0) || count == 0 {
            return false;
        }
        match (self.parser.width(), plain.line_ends.first()) {
            (None, None) => earlier > 0 && earlier + count <= self.parser.most(),
            (Some(width), None) => earlier + count <= width,
            (None, Some(_)) => false,
            (Some(width), Some(first)) => {
                let widths = plain.line_ends.windows(2).map(|ends| ends[1] - ends[0]);
                ([earlier + first].into_iter().chain(widths))
                    .all(|found| found == width || found == 0)
            }
        }
    }

    fn take_plain(&mut self, plain: &Plain, bytes: usize) -> Result<()> {
        let numbers = plain.numbers();
        let Some(&first) = plain.line_ends.first() else {
            self.earlier.extend(Numbers::Any(numbers));
            (self.line.has_number, self.line.commas, self.line.gap) = (true, 0, 0);
            self.place = self.place.right(bytes);
            return Ok(());
        };
        self.end_line(&numbers[..first], self.place)?;
        for (line, ends) in (self.place.line + 1..).zip(plain.line_ends.windows(2)) {
            if let row @ [_, ..] = &numbers[ends[0]..ends[1]] {
                self.parser
                    .take_row(&Entry::new(Numbers::Any(row), Place::line(line)))?;
            }
        }
        self.place = Place::line(self.place.line + plain.line_ends.len() as u64);
        Ok(())
    }

    fn take_line(&mut self, line: &Line) -> Result<()> {
        if line.start.column == 1 {
            self.line.is_skipped = self.parser.take_text(line)?;
        }
        let mut numbers = std::mem::take(&mut self.numbers);
        numbers.clear();
        let surplus = match self.line.is_skipped {
            true => None,
            false => self.read_numbers(line, &mut numbers)?,
        };
        self.line.gap = if numbers.is_empty() {
            self.line.gap + line.text.len()
        } else {
            0
        };
        if self.line.gap > LONGEST_GAP {
            let cause = format!(
                "the line goes past the limit of {LONGEST_GAP} characters without a number"
            );
            return Err(Error::at(self.place, cause));
        }
        if line.ends || surplus.is_some() {
            let end = surplus.unwrap_or_else(|| line.place(split_comment(&line.text).0.len()));
            self.end_line(&numbers, end)?;
        } else {
            self.earlier.extend(Numbers::Any(&numbers));
        }
        self.numbers = numbers;
        Ok(())
    }

    /// Stops at a number too many, and gives its place. The parser refuses such a row.
    fn read_numbers(&mut self, line: &Line, numbers: &mut Vec<i32>) -> Result<Option<Place>> {
        let (data, comment) = split_comment(&line.text);
        let room = self.parser.most() - self.earlier.len();
        for field in split(data) {
            self.line.commas += field.commas();
            if field.text.is_empty() {
                break;
            }
            let (place, is_first) = (|| line.place_of(field.text), !self.line.has_number);
            let Ok(number) = whole_part(field.text).unwrap_or(field.text).parse() else {
                return Err(self.refuse(line, field.text, is_first));
            };
            if std::mem::take(&mut self.line.commas) > usize::from(!is_first) {
                return Err(Error::at(place(), "the field before this number is empty")
                    .with_advice("fill it in, or remove a separator"));
            } else if field.text.len() > LONGEST_FIELD {
                return Err(self.refuse(line, field.text, is_first));
            }
            self.line.has_number = true;
            numbers.push(number);
            if numbers.len() > room {
                return Ok(Some(place()));
            }
        }
        self.line.is_skipped = !comment.is_empty();
        match sheet_error(comment) {
            Some(found) => Err(Error::expected(line.place_of(comment), "a number", found)),
            None => Ok(None),
        }
    }

    /// The error for a `field` that is no weight.
    fn refuse(&self, line: &Line, field: &str, is_first: bool) -> Error {
        let place = line.place_of(field);
        let digits = field.strip_prefix(['-', '+']).unwrap_or(field);
        if is_first && !digits.starts_with(|c: char| c.is_ascii_digit()) {
            let found = quote(line.text.trim_start_matches(is_separator));
            faults::with_decimals(self.parser.unexpected(place, &found), field)
        } else if field.len() > LONGEST_FIELD {
            Error::expected(
                place,
                "a number",
                format!("a field longer than the limit of {LONGEST_FIELD} characters"),
            )
        } else {
            faults::bad_field(place, field)
        }
    }

    /// Hands on the row that ends with `last`, if the line has one.
    fn end_line(&mut self, last: &[i32], end: Place) -> Result<()> {
        self.line = LineSoFar::default();
        if self.earlier.len() > 0 {
            self.earlier.extend(Numbers::Any(last));
            self.parser
                .take_row(&Entry::new(self.earlier.numbers(), end))?;
            self.earlier.clear();
        } else if !last.is_empty() {
            self.parser.take_row(&Entry::new(Numbers::Any(last), end))?;
        }
        Ok(())
    }
}
