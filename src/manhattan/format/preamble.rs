//! A first look at the opening lines, before their numbers are read: titles, and how a line is
//! written.

use super::{Reader, Result};
use crate::text::{self, Place, is_blank, is_separator, is_title};

/// The start of a line that is no title. It is empty at the end of the input.
pub struct Line {
    pub place: Place,
    pub text: String,
}

impl Line {
    /// Skips titles, and looks at the line after them.
    pub fn next(reader: &mut Reader) -> Result<Self> {
        let mut title = None;
        let text = loop {
            match reader.tables.preview()? {
                Some(line) if is_title(&line) => title = Some((reader.place(), line)),
                line => break line.unwrap_or_default(),
            }
            reader.tables.skip_line()?;
        };
        if let Some((place, _)) = title.filter(|(_, title)| is_mostly_a_row(title, &text)) {
            reader.doubtful_title = Some(place);
        }
        Ok(Self {
            place: reader.place(),
            text,
        })
    }

    pub fn fields(&self) -> usize {
        text::fields(&self.text).count()
    }

    /// Whether it is written as `north,west north,west`: with a comma or a semicolon inside each pair,
    /// and something else between the pairs.
    pub fn is_paired(&self) -> bool {
        let data = self.text.split('#').next().unwrap_or_default();
        let gaps = data
            .trim_end_matches(is_separator)
            .split(|c| !is_separator(c));
        let mut gaps = gaps
            .filter(|gap| !gap.is_empty())
            .map(|gap| gap.trim_matches(is_blank));
        let Some(inside @ ("," | ";")) = gaps.next() else {
            return false;
        };
        gaps.enumerate()
            .all(|(nth, gap)| (gap == inside) == (nth % 2 == 1))
    }
}

/// Whether `title` has three quarters of the numbers that would make it a `row`.
fn is_mostly_a_row(title: &str, row: &str) -> bool {
    let numbers = text::fields(title)
        .filter(|field| field.parse::<i64>().is_ok())
        .count();
    numbers >= 3 && 4 * numbers >= 3 * text::fields(row).count()
}
