//! The lines above a grid: titles, an underline and the size.
//!
//! One line does not tell whether `10` is a size, or `----` an underline: either could be the first
//! row. The header notes such lines, and the rows below them decide.

mod lost_row;
mod size;
mod titles;

pub use lost_row::could_be_row;
pub use size::{SizeKind, SizeLine, side};
pub use titles::{Titles, is_long_rule, is_rule, is_title};

use super::fields::words;
use super::lines::Line;

#[derive(Default)]
pub struct Header {
    pub titles: Titles,
    pub size: Option<SizeLine>,
    /// The rows stand below this line.
    pub last_line: u64,
    /// Set if the size could be a row instead. The rows then stand below this line.
    pub last_line_without_size: Option<u64>,
    /// The line of an underline that could be a row instead. It stays among the rows.
    pub underline: Option<u64>,
    /// Whether the input starts with a row like `,,,`, as a sheet does that starts at B2.
    starts_with_empty_row: bool,
}

impl Header {
    /// Takes `line` if it can stand above the rows. The caller says which `size` the line could give,
    /// and whether it could be a row.
    pub fn take(&mut self, line: &Line, size: Option<SizeLine>, could_be_row: bool) -> bool {
        if line.start.line == 1 {
            self.starts_with_empty_row = words(&line.text).next().is_none();
        }
        let is_lone = |size: &SizeLine| size.kind == SizeKind::Lone;
        if let Some(first) = self.size.as_mut().filter(|size| is_lone(size)) {
            // A size on two lines: `3` above `6`.
            let Some(second) = size.filter(is_lone) else {
                return false;
            };
            (first.cols, first.kind) = (second.rows, SizeKind::OnTwoLines);
            first.is_padded |= second.is_padded;
        } else if self.titles.take(line) {
            self.last_line_without_size = None;
        } else if self.titles.is_underline(line) {
            if could_be_row {
                self.underline = Some(line.start.line);
                return true;
            }
        } else if self.size.is_some() {
            return false;
        } else if size.is_some() {
            self.size = size;
            self.last_line_without_size = Some(self.last_line);
        } else if could_be_row || !is_long_rule(&line.text) {
            return false;
        }
        if !could_be_row {
            self.last_line_without_size = None;
        }
        self.last_line = line.start.line;
        true
    }

    pub fn is_empty(&self) -> bool {
        self.size.is_none() && self.titles.last.is_none()
    }

    /// Whether an empty row stands above the size line, and no title shows where the columns start.
    pub fn is_moved_down(&self) -> bool {
        self.starts_with_empty_row && self.size.is_some() && self.titles.last.is_none()
    }

    /// The last title, if it stands between the size line and the rows.
    pub fn title_below_size(&self) -> Option<&Line> {
        let size = self.size?.place.line;
        (self.titles.last.as_ref()).filter(|title| title.start.line > size)
    }

    /// Whether a size line stands right above the rows. The grid then starts at the first row that
    /// lets it fit, so a size line can always say where a grid starts.
    pub fn ends_with_size(&self) -> bool {
        self.size.is_some() && self.title_below_size().is_none()
    }

    /// Says which lines were skipped as titles, for a message about a missing row. A title above the
    /// size line cannot be that row.
    pub fn advice(&self) -> Option<String> {
        self.titles.advice().filter(|_| !self.ends_with_size())
    }
}
