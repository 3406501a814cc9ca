//! What a spreadsheet or pandas adds to a city: decimal commas, an empty first column, and numbering.
//!
//! The first row shows each of these, and all later rows must agree. They are taken out of a line
//! before its numbers are read.

use crate::text::decimals::has_decimal_commas;
use crate::text::fields::{delimited, is_separator, words};
use crate::text::header::SizeLine;
use crate::text::numbering::{Headings, RowNumbers, SHORTEST_COUNT, headings_after_corner};
use crate::text::{Ambiguity, Line, Result};

#[derive(Default)]
pub struct Sheet {
    has_decimal_commas: bool,
    /// The empty fields before each row, once the first row has shown them.
    margin: Option<usize>,
    /// Set from a line like `,0,1,2` until the row below it.
    headings: Option<HeadingLine>,
    /// Set while the rows are numbered.
    row_numbers: Option<RowNumbers>,
}

struct HeadingLine {
    line: Line,
    headings: Headings,
}

impl HeadingLine {
    /// Whether `row` has a number below the corner, and then more fields than there are headings.
    fn is_above_numbered(&self, row: &Line) -> bool {
        let fields = delimited(row.text.trim_end_matches(is_separator)).count();
        let is_wider = fields > self.headings.margin + self.headings.cols || !row.ends;
        is_wider && self.headings.row_number(&row.text).is_some()
    }

    /// False for names, as in `,A,B,C`.
    fn has_numbers(&self) -> bool {
        !self.line.text.contains(char::is_alphabetic)
    }
}

impl Sheet {
    /// Whether the lines hold nothing but the city's numbers, so that the fast parser may read them.
    pub fn is_plain(&self) -> bool {
        !self.has_decimal_commas
            && self.margin.unwrap_or(0) == 0
            && !self.is_numbered()
            && self.headings.is_none()
    }

    pub fn is_numbered(&self) -> bool {
        self.row_numbers.is_some()
    }

    /// Whether a row may start after so many empty `fields`. The first row decides for all.
    pub fn has_margin(&mut self, fields: usize) -> bool {
        *self.margin.get_or_insert(fields) == fields
    }

    /// Turns decimal commas into points. Until a row `has_come`, each line may show that there are any.
    pub fn mend_decimals(&mut self, line: &mut Line, has_come: bool, size: Option<SizeLine>) {
        // A size line does not count the row number that stands below headings.
        let size = size.filter(|_| self.headings.is_none());
        self.has_decimal_commas |= !has_come && shows_decimal_commas(&line.text, size);
        if self.has_decimal_commas {
            line.text = line.text.replace(',', ".");
        }
    }

    /// Takes `line` if it numbers or names the columns of a table, as `,0,1,2` does. `has_come` tells
    /// whether there was a row before it.
    pub fn take_headings(&mut self, line: &Line, has_come: bool) -> bool {
        let fewest = match line.text.trim_start_matches([' ', '"']).chars().next() {
            _ if self.margin.is_some_and(|margin| margin > 0) => return false,
            Some(',' | ';') => 1,
            Some('\t') if self.is_numbered() => 1,
            // A tab may be an indent. Two numbers after it are the size, and later lines are rows.
            Some('\t') if !has_come && line.ends => SHORTEST_COUNT,
            _ => return false,
        };
        let headings = headings_after_corner(line.text.trim_end_matches(is_separator));
        let Some(headings) = headings.filter(|headings| headings.cols >= fewest) else {
            return false;
        };
        let line = line.clone();
        self.headings = Some(HeadingLine { line, headings });
        true
    }

    /// Gives back a line that was taken for headings, if the `next` line shows that its tab is an indent.
    pub fn release_indented_line(&mut self, next: &Line) -> Option<Line> {
        let was_first = !self.is_numbered();
        let held = self.headings.take_if(|held| {
            let has_tab = held
                .line
                .text
                .trim_start_matches([' ', '"'])
                .starts_with('\t');
            let has_data = words(&next.text).next().is_some();
            was_first && has_tab && has_data && !held.is_above_numbered(next)
        });
        held.map(|held| held.line)
    }

    /// Erases the number in front of a row that stands below headings.
    pub fn erase_row_number(&mut self, line: &mut Line) -> Result<()> {
        if let Some(above) = self
            .headings
            .take_if(|_| words(&line.text).next().is_some())
        {
            let is_numbered = above.is_above_numbered(line);
            if !is_numbered && above.has_numbers() {
                return Err(Ambiguity::new(above.line.start.line, "this line")
                    .or_edit("column numbers", "remove it")
                    .or_edit("weights", "remove the empty first column")
                    .refuse());
            }
            self.row_numbers = is_numbered.then(|| RowNumbers::below(above.headings));
        }
        match &mut self.row_numbers {
            Some(numbers) if numbers.headings.row_number(&line.text).is_some() => {
                numbers.erase(line)
            }
            _ => Ok(()),
        }
    }
}

/// Whether a first row like `2,0;9,0;5,0` is three weights. It could also be three crossings that have
/// no attractions to their west.
///
/// A size tells by the number of fields. Without one, a positive number does: as a crossing's north, it
/// would be in a street that the top row does not have.
fn shows_decimal_commas(line: &str, size: Option<SizeLine>) -> bool {
    if !has_decimal_commas(line) {
        return false;
    }
    let with_points = line.replace(',', ".");
    let weights = words(&with_points).count() as i64;
    let is_positive = |word: &str| word.parse::<f64>().is_ok_and(|weight| weight > 0.0);
    weights > 1
        && match size {
            Some(size) => {
                weights != size.cols && (weights - 1 == size.cols || weights / 2 == size.cols)
            }
            None => words(&with_points).any(is_positive),
        }
}
