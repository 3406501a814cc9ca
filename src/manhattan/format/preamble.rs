//! A first look at the opening lines, before their numbers are read: titles, and how a line is
//! written.

use super::{Reader, Result};
use crate::text::{self, Place, is_blank, is_separator, is_title};

/// The start of a line that is no title. It is empty at the end of the input.
pub struct Line {
    pub place: Place,
    pub text: String,
    /// The title just above, if it may as well be a row like this one with a typing mistake.
    pub doubtful_title: Option<Place>,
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
        let doubtful_title = title.filter(|(_, title)| is_mostly_a_row(title, &text));
        Ok(Self {
            place: reader.place(),
            text,
            doubtful_title: doubtful_title.map(|(place, _)| place),
        })
    }

    pub fn fields(&self) -> usize {
        text::fields(&self.text).count()
    }

    /// Whether it is written as `north,west north,west`: with a comma inside each pair, and something
    /// else between the pairs.
    pub fn is_paired(&self) -> bool {
        let data = self.text.split('#').next().unwrap_or_default();
        let gaps = data
            .trim_end_matches(is_separator)
            .split(|c| !is_separator(c));
        let commas = gaps
            .filter(|gap| !gap.is_empty())
            .map(|gap| gap.trim_matches(is_blank) == ",");
        self.fields() > 1
            && commas
                .enumerate()
                .all(|(nth, comma)| comma == (nth % 2 == 0))
    }
}

fn is_mostly_a_row(title: &str, row: &str) -> bool {
    let width = text::fields(row).count();
    let numbers = text::fields(title).filter(|field| field.parse::<i64>().is_ok());
    // Of a very long line only the start is seen, so there the counts differ by chance.
    let is_as_wide = text::fields(title).count() == width || width > 1000;
    is_as_wide && 2 * numbers.count() > width
}
