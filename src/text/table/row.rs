//! A line of one-character cells: packed (`3.4`), spaced (`3 . 4`) or delimited (`3;;4`, `3.0,,4.0`).
//!
//! What a line means can depend on the rest of its table: `1,0,,` has four cells or two, and `#.4..1`
//! is a comment or a row with a typing mistake. Its [`Layout`] keeps what is needed to decide.

use crate::text::error::{Error, Place, Result, quote};
use crate::text::fields::{is_blank, is_separator, sheet_error, split, split_comment, whole_part};
use crate::text::lines::Line;

/// Stands among a row's signs for an empty field.
pub const EMPTY_FIELD: u8 = b' ';
/// Is added to the sign of a cell that is written like `3.0`.
pub(super) const DECIMAL: u8 = 0x80;
pub(super) const SPACE_ADVICE: &str = "a space is no cell: write '.' for an empty one";

/// What a table's cells may be.
pub struct Alphabet {
    /// The sign that each ASCII character stands for, or 0.
    ascii: [u8; 128],
    others: Vec<(char, u8)>,
    /// The signs for an empty cell.
    pub empties: &'static [u8],
    /// Whether blanks may split a packed row, as in `0110 1001`.
    pub groups: bool,
    /// The error for a character that is no cell.
    refusal: Box<dyn Fn(Place, String) -> Error>,
}

impl Alphabet {
    /// Each of the `written` characters stands for the sign at its position in `signs`.
    pub fn new(
        written: &str,
        signs: &[u8],
        empties: &'static [u8],
        refusal: impl Fn(Place, String) -> Error + 'static,
    ) -> Self {
        let (mut ascii, mut others) = ([0; 128], Vec::new());
        for (c, &sign) in written.chars().zip(signs) {
            match ascii.get_mut(c as usize) {
                Some(slot) => *slot = sign,
                None => others.push((c, sign)),
            }
        }
        let (groups, refusal) = (false, Box::new(refusal));
        Self {
            ascii,
            others,
            empties,
            groups,
            refusal,
        }
    }

    #[inline]
    pub fn sign(&self, c: char) -> Option<u8> {
        match self.ascii.get(c as usize) {
            Some(&sign) => (sign != 0).then_some(sign),
            None => Some(self.others.iter().find(|other| other.0 == c)?.1),
        }
    }

    pub fn refuse(&self, place: Place, found: String) -> Error {
        (self.refusal)(place, found)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    pub line: u64,
    /// The cells up to the last one that is written out. A comment has none.
    pub signs: &'a [u8],
    pub layout: &'a Layout,
}

impl Row<'_> {
    pub fn start(self) -> Place {
        Place::line(self.line).right(self.layout.indent as usize)
    }

    pub fn is_comment(self) -> bool {
        self.signs.is_empty() && self.layout.trailing == 0
    }
}

/// How a row is written. Most rows of a file share one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Layout {
    /// The empty fields after the signs: cells or padding.
    pub trailing: u32,
    /// Whether each cell has a field of its own, and there are several.
    pub is_separated: bool,
    /// Whether delimiters alone separate those fields.
    pub is_delimited: bool,
    pub(super) has_comma: bool,
    pub(super) has_tab: bool,
    pub has_space: bool,
    /// Whether its decimals could be packed cells as well, as in `1.0,,`.
    pub(super) may_be_packed: bool,
    /// The characters before the first that is no blank, up to the last sign, and in all.
    pub(super) indent: u32,
    pub(super) end: u32,
    pub(super) length: u32,
    /// Set if the line would be a row too with its `#` as a cell.
    pub(super) hash: Option<Hash>,
}

/// A `#` that may stand for a cell, and the row that it would then be part of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Hash {
    pub offset: u32,
    pub signs: u32,
    pub trailing: u32,
    pub is_separated: bool,
}

impl Hash {
    pub fn error(self, line: u64) -> Error {
        let place = Place::line(line).right(self.offset as usize);
        Error::at(
            place,
            "this '#' could start a comment or be a mistyped cell",
        )
        .with_advice("correct the cell, or put a word in the comment")
    }
}

impl Layout {
    /// Reads a whole `line`, and leaves its cells in `signs`. `None` for a line that is plainly
    /// blank or a comment.
    pub fn read(line: &Line, alphabet: &Alphabet, signs: &mut Vec<u8>) -> Result<Option<Self>> {
        let (data, comment) = match alphabet.sign('#') {
            Some(_) => (&*line.text, ""),
            None => split_comment(&line.text),
        };
        if let Some(found) = sheet_error(comment) {
            return Err(alphabet.refuse(line.place_of(comment), found));
        }
        let as_cell = (!comment.is_empty()).then(|| cells(line, &line.text, alphabet, signs));
        let hash = as_cell.and_then(Result::ok).and_then(|row| {
            (row.is_delimited || signs.iter().any(|&sign| sign != b'#')).then(|| Hash {
                offset: data.chars().count() as u32,
                signs: signs.len() as u32,
                trailing: row.trailing,
                is_separated: row.is_separated,
            })
        });
        let mut layout = cells(line, data, alphabet, signs)?;
        if let Some(hash) = hash.filter(|_| data.ends_with(|c| !is_separator(c))) {
            return Err(hash.error(line.start.line));
        }
        if signs.is_empty() && !comment.is_empty() && layout.has_tab && !layout.has_comma {
            // The tabs only indent the comment.
            layout.trailing = 0;
        }
        let is_row = !signs.is_empty() || layout.trailing > 0 || hash.is_some();
        Ok(is_row.then_some(Self { hash, ..layout }))
    }
}

/// Reads the `data` of `line`, with `3.0` as one cell if every field is then one cell.
fn cells(line: &Line, data: &str, alphabet: &Alphabet, signs: &mut Vec<u8>) -> Result<Layout> {
    let plain = fields(line, data, alphabet, false, signs);
    let has_delimiter = |layout: &Layout| layout.has_comma || layout.has_tab;
    if plain.as_ref().is_ok_and(|layout| !has_delimiter(layout)) || !data.contains(".0") {
        return plain;
    }
    let mut whole = Vec::new();
    match fields(line, data, alphabet, true, &mut whole) {
        Ok(layout) if layout.is_delimited => {
            *signs = whole;
            let may_be_packed = plain.is_ok() && alphabet.sign('0') == Some(b'0');
            Ok(Layout {
                may_be_packed,
                ..layout
            })
        }
        Err(fault) if plain.is_err() && data.contains([',', ';', '\t']) => Err(fault),
        _ => plain,
    }
}

fn fields(
    line: &Line,
    data: &str,
    alphabet: &Alphabet,
    has_decimals: bool,
    signs: &mut Vec<u8>,
) -> Result<Layout> {
    signs.clear();
    let mut layout = Layout::default();
    let (mut count, mut is_spaced, mut is_quoted, mut crowded) = (0, false, false, None);
    for field in split(data) {
        for byte in field.gap.bytes() {
            match byte {
                b',' | b';' => layout.has_comma = true,
                b'\t' => layout.has_tab = true,
                b'"' => is_quoted = true,
                _ => layout.has_space = true,
            }
        }
        let delimiters = field.delimiters();
        if field.text.is_empty() {
            let is_all_empty = count == 0 && (delimiters > 0 || is_quoted);
            layout.trailing = (delimiters + usize::from(is_all_empty)) as u32;
            layout.length = data.chars().count() as u32;
            layout.end = layout.length - field.gap.chars().count() as u32;
            break;
        }
        is_spaced |= count > 0 && delimiters == 0;
        let start = signs.len() + delimiters.saturating_sub(count.min(1));
        signs.resize(start, EMPTY_FIELD);
        let whole = whole_part(field.text).filter(|whole| has_decimals && whole.len() == 1);
        let text = whole.unwrap_or(field.text);
        let sign = |c| alphabet.sign(c).or((c == '#').then_some(b'#'));
        match text.is_ascii() {
            true => signs.extend(text.bytes().map(|byte| sign(byte.into()).unwrap_or(0))),
            false => signs.extend(text.chars().map(|c| sign(c).unwrap_or(0))),
        }
        if signs[start..].contains(&0)
            && let Some((at, c)) = text.char_indices().find(|&(_, c)| sign(c).is_none())
        {
            return Err(alphabet.refuse(line.place_of(&text[at..]), quote(c)));
        }
        signs[start] |= whole.map_or(0, |_| DECIMAL);
        crowded = crowded.or((signs.len() > start + 1).then_some((text, start)));
        count += 1;
    }

    let has_delimiter = layout.has_comma || layout.has_tab;
    if let Some((text, start)) = crowded
        && (count > 1 || (layout.has_comma && start > 0))
        && (layout.has_comma || !alphabet.groups)
    {
        let is_packed_with_spaces = !has_delimiter && !signs.contains(&b'.');
        let error = crowded_field(line.place_of(text), text);
        return Err(match is_packed_with_spaces {
            true => error.with_advice(SPACE_ADVICE),
            false => error,
        });
    }
    // Empty fields are cells only where delimiters alone separate the cells.
    if has_delimiter && (is_spaced || crowded.is_some()) {
        signs.retain(|&sign| sign != EMPTY_FIELD);
        layout.trailing = 0;
    }
    layout.is_separated = crowded.is_none() && signs.len() + layout.trailing as usize > 1;
    layout.is_delimited = layout.is_separated && !is_spaced;
    layout.indent = data.chars().take_while(|&c| is_blank(c)).count() as u32;
    Ok(layout)
}

/// The error for several signs in one field, where each cell should have its own.
pub(super) fn crowded_field(place: Place, field: &str) -> Error {
    Error::expected(place, "one cell between separators", quote(field))
}
