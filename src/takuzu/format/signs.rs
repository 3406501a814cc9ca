//! The characters in which a puzzle is written, and in which it is answered.

use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::Cells;
use crate::text::decimals::whole_part;
use crate::text::fields::{is_blank, is_missing, is_separator, words};
use crate::text::table::{Alphabet, Layout, Separator, read_fields};
use crate::text::{Error, Line, Place, Result, quote};

pub const ADVICE: &str = "'takuzu solve --signs ABE' reads any signs for 0, 1 and empty";

/// The signs for 0, for 1 and for an empty cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Signs([char; 3]);

impl Signs {
    pub const DIGITS: Self = Self(['0', '1', '.']);

    /// Three different characters that are no separators.
    pub fn parse(text: &str) -> Option<Self> {
        let signs @ [zero, one, empty] = text.chars().collect::<Vec<_>>().try_into().ok()?;
        let is_sign = |&c: &char| !is_separator(c) && !c.is_control();
        (signs.iter().all(is_sign) && zero != one && ![zero, one].contains(&empty))
            .then_some(Self(signs))
    }

    /// The letters that `cells` use, or else digits. One that does not occur takes the other's case.
    pub fn of_cells(cells: &[u8]) -> Self {
        let Some(any) = cells.iter().find(|sign| sign.is_ascii_alphabetic()) else {
            return Self::DIGITS;
        };
        let letter = |cases: &[u8; 2]| {
            let own = cells.iter().find(|sign| cases.contains(sign));
            char::from(*own.unwrap_or(&cases[usize::from(any.is_ascii_lowercase())]))
        };
        Self([letter(b"Oo"), letter(b"Xx"), '.'])
    }

    pub fn of(self, digit: Digit) -> char {
        self.0[digit as usize]
    }

    /// The cells with a final newline, in rows or on one line.
    pub fn write(self, cells: &Cells, one_line: bool) -> String {
        let all = cells.cells();
        let sign = |cell: &Option<Digit>| self.0[cell.map_or(2, |digit| digit as usize)];
        let mut text = String::with_capacity(all.len() + cells.rows());
        for row in all.chunks(if one_line { all.len() } else { cells.cols() }) {
            text.extend(row.iter().map(sign));
            text.push('\n');
        }
        text
    }
}

/// The signs that `--signs` chose, or else all that are read without that option.
impl Alphabet for Option<Signs> {
    const EMPTY_SIGNS: &[u8] = b".-_?2";

    #[inline(always)]
    fn sign(self, c: char) -> Option<u8> {
        match self {
            Some(Signs(signs)) => Some(b"01."[signs.iter().position(|&sign| sign == c)?]),
            None => matches!(c, '0'..='2' | '.' | '-' | '_' | '?' | 'O' | 'X' | 'o' | 'x')
                .then_some(c as u8),
        }
    }

    fn refuse(self, place: Place, found: String) -> Error {
        let [zero, one, empty] = self.unwrap_or(Signs::DIGITS).0.map(quote);
        let error = Error::expected(place, format!("{zero}, {one} or {empty}"), &found);
        match self.is_none() && found.starts_with('\'') {
            true => error.with_advice(ADVICE),
            false => error,
        }
    }

    /// `1.0` is a 1, and `-1` is an empty cell.
    fn number(self, field: &str) -> Option<u8> {
        match whole_part(field).unwrap_or(field) {
            "-1" if self.is_none() => Some(b'-'),
            whole if whole.len() < field.len() => self.sign(whole.parse().ok()?),
            _ => None,
        }
    }

    /// Blanks may also split a packed row, as in `0110 1001`.
    fn cells(self, line: &Line, data: &str, signs: &mut Vec<u8>) -> Result<Layout> {
        // Alone on its line, `-1` is a packed row of two cells, also with padding.
        let is_lone_minus_one = |layout: &Layout| layout.has_numbers && words(data).eq(["-1"]);
        let could_be_groups = || !data.contains([',', ';']) && !words(data).any(is_missing);
        match read_fields(line, data, self, signs) {
            Ok(layout) if is_lone_minus_one(&layout) => Packed(self).cells(line, data, signs),
            Err(_) if could_be_groups() => Packed(self).cells(line, data, signs),
            one_cell_in_each_field => one_cell_in_each_field,
        }
    }
}

/// Reads each character as a cell, also in `-1` and `1.0`.
#[derive(Clone, Copy)]
pub struct Packed(pub Option<Signs>);

impl Alphabet for Packed {
    const EMPTY_SIGNS: &[u8] = Option::<Signs>::EMPTY_SIGNS;

    fn sign(self, c: char) -> Option<u8> {
        self.0.sign(c)
    }

    fn refuse(self, place: Place, found: String) -> Error {
        self.0.refuse(place, found)
    }

    fn number(self, _: &str) -> Option<u8> {
        None
    }

    /// Without commas, the groups of a row like `01 10` are joined.
    fn cells(self, line: &Line, data: &str, signs: &mut Vec<u8>) -> Result<Layout> {
        if data.contains([',', ';']) {
            return read_fields(line, data, self, signs);
        }
        signs.clear();
        for (at, c) in data.char_indices().filter(|&(_, c)| !is_separator(c)) {
            // A `#` passes: the caller asks what the line would be if that were a cell.
            let sign = self.sign(c).or((c == '#').then_some(b'#'));
            signs.push(sign.ok_or_else(|| self.refuse(line.place(at), quote(c)))?);
        }
        let mut layout = Layout::default();
        layout.measure(data);
        layout.separator = match data.contains('\t') {
            true => Separator::Tab,
            false if data.contains(is_blank) => Separator::Space,
            false => Separator::None,
        };
        Ok(layout)
    }
}
