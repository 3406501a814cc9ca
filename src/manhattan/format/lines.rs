//! Turns lines into rows of numbers.
//!
//! Reading a block field by field decides what is legal, and words the errors. The fast parser's numbers
//! are used instead only if all rows of the block are as wide as expected.
//!
//! Separators at the end of a row are padding, but an empty field between numbers (`1,,3`) is an error.
//! Tabs may be doubled, as they are to align columns.

use super::faults;
use super::parser::Parser;
use super::plain::Plain;
use super::row::{Entry, Numbers, Store};
use super::sheet::Sheet;
use crate::text::decimals::whole_part;
use crate::text::fields::{is_missing, is_separator, sheet_error, split, split_comment};
use crate::text::{Error, Line, Place, Result, quote};

/// The characters that may pass without a number, so that a line that never ends is refused.
const LONGEST_GAP: usize = 10_000_000;
/// No number is this long.
const LONGEST_FIELD: usize = 64;

pub struct Rows<'a> {
    pub parser: Parser<'a>,
    /// Where the next block starts.
    pub place: Place,
    /// The numbers that the current line has had so far. A long line comes in pieces.
    numbers: Store,
    line: LineSoFar,
    sheet: Sheet,
}

#[derive(Default)]
struct LineSoFar {
    /// The commas and semicolons since the last number.
    commas: usize,
    /// The bytes in the pieces since the last one that had a number.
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
            numbers: Store::default(),
            sheet: Sheet::default(),
        }
    }

    /// Takes a `block`, with its numbers if it is plain. False if nothing after it is wanted.
    pub fn take(&mut self, mut block: &[u8], plain: Option<&Plain>) -> Result<bool> {
        if let Some(plain) = plain.filter(|plain| self.fits(plain)) {
            return self.take_plain(plain, block.len()).map(|()| true);
        }
        while !block.is_empty() && !self.parser.is_done {
            let mut line = Line::take(&mut block, &mut self.place)?;
            let (has_come, size) = (self.parser.width().is_some(), self.parser.opening.size());
            self.sheet
                .mend_decimals(&mut line, has_come || self.numbers.len() > 0, size);
            if line.start.column == 1 {
                self.line.is_skipped = self.take_text(&mut line)?;
            }
            self.take_numbers(&line)?;
        }
        Ok(!self.parser.is_done)
    }

    /// Whether the fast parser's numbers are those that reading field by field would accept.
    fn fits(&self, plain: &Plain) -> bool {
        let (count, earlier) = (plain.numbers().len(), self.numbers.len());
        let has_empty_field = self.line.commas > usize::from(earlier > 0);
        if self.line.is_skipped || has_empty_field || count == 0 || !self.sheet.is_plain() {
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
        let (numbers, ends, line) = (plain.numbers(), &plain.line_ends, self.place.line);
        self.line = LineSoFar::default();
        let Some(&first) = ends.first() else {
            self.numbers.extend(Numbers::Any(numbers));
            self.place = self.place.right(bytes);
            return Ok(());
        };
        // The first row may have started in an earlier block.
        self.end_row(&numbers[..first], self.place)?;
        if !self.parser.take_rows(&numbers[first..]) {
            for (line, ends) in (line + 1..).zip(ends.windows(2)) {
                self.end_row(&numbers[ends[0]..ends[1]], Place::line(line))?;
            }
        }
        self.place = Place::line(line + ends.len() as u64);
        Ok(())
    }

    /// Takes a line that is no row, such as a title. From a row it only erases the row's number.
    fn take_text(&mut self, line: &mut Line) -> Result<bool> {
        if let Some(earlier) = self.sheet.release_indented_line(line)
            && !self.parser.take_text(&earlier)?
        {
            self.take_numbers(&earlier)?;
        }
        if self
            .sheet
            .take_headings(line, self.parser.width().is_some())
        {
            return self.parser.take_headings(line);
        }
        self.sheet.erase_row_number(line)?;
        if self.sheet.is_numbered() {
            self.parser.opening.expect_numbered_rows();
        }
        let is_text = self.parser.take_text(line)?;
        // A size line like `,2,3` could be a row, so the rows must start in its column.
        if is_text && let Some(size) = self.parser.opening.size().filter(|size| size.margin > 0) {
            self.sheet.has_margin(size.margin);
        }
        Ok(is_text)
    }

    /// Reads the numbers of a line, or of a piece of one, field by field.
    fn take_numbers(&mut self, line: &Line) -> Result<()> {
        let earlier = self.numbers.len();
        let (data, comment) = split_comment(if self.line.is_skipped { "" } else { &line.text });
        let most = self.parser.most();
        for field in split(data) {
            self.line.commas += field.commas();
            if field.text.is_empty() {
                break;
            }
            let place = || line.place_of(field.text);
            let number = whole_part(field.text).unwrap_or(field.text).parse().ok();
            let Some(number) = number.filter(|_| field.text.len() <= LONGEST_FIELD) else {
                return Err(self.refuse(line, field.text));
            };
            let commas = std::mem::take(&mut self.line.commas);
            if self.numbers.len() > 0 && commas > 1 {
                return Err(Error::at(place(), "the field before this number is empty")
                    .with_advice("fill it in, or remove a separator"));
            } else if self.numbers.len() == 0 && !self.sheet.has_margin(commas) {
                return Err(Error::at(
                    place(),
                    "this row does not start in the same column as the first",
                )
                .with_advice("fill in the empty field before one of them, or remove a separator"));
            }
            self.numbers.push(number);
            if self.numbers.len() > most {
                // The parser refuses such a row.
                return self.end_row(&[], place());
            }
        }
        if let Some(found) = sheet_error(comment) {
            return Err(Error::expected(line.place_of(comment), "a number", found));
        } else if line.ends {
            self.line = LineSoFar::default();
            return self.end_row(&[], line.place(data.len()));
        }
        self.line.is_skipped |= !comment.is_empty();
        self.line.gap += line.text.len();
        if self.numbers.len() > earlier {
            self.line.gap = 0;
        } else if self.line.gap > LONGEST_GAP {
            let cause = format!(
                "the line goes past the limit of {LONGEST_GAP} characters without a number"
            );
            return Err(Error::at(self.place, cause));
        }
        Ok(())
    }

    /// The error for a `field` that is no weight.
    fn refuse(&self, line: &Line, field: &str) -> Error {
        let place = line.place_of(field);
        let digits = field.strip_prefix(['-', '+']).unwrap_or(field);
        let error = if is_missing(field) {
            Error::expected(place, "a whole number", quote(field)).with_advice("no weight may be missing: write 0 for a street that has no attractions or does not exist")
        } else if self.numbers.len() == 0 && !digits.starts_with(|c: char| c.is_ascii_digit()) {
            self.parser
                .unexpected(place, &quote(line.text.trim_start_matches(is_separator)))
        } else if field.len() > LONGEST_FIELD {
            let found = format!("a field longer than the limit of {LONGEST_FIELD} characters");
            Error::expected(place, "a number", found)
        } else if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let expected = format!("a weight from {} to {}", i32::MIN, i32::MAX);
            Error::expected(place, expected, quote(field))
        } else {
            Error::expected(place, "a whole number", quote(field))
        };
        error.with_any_advice(faults::decimals(field))
    }

    /// Hands on the row that the `last` numbers complete. A blank line has no row.
    #[inline(always)]
    fn end_row(&mut self, last: &[i32], end: Place) -> Result<()> {
        let mut numbers = Numbers::Any(last);
        if self.numbers.len() > 0 {
            self.numbers.extend(numbers);
            numbers = self.numbers.numbers();
        }
        if numbers.len() > 0 {
            self.parser.take_row(&Entry { numbers, end })?;
        }
        self.numbers.clear();
        Ok(())
    }
}
