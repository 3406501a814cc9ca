//! Splits a line into fields. Separators stand between them, and a comment may follow them.

/// What a spreadsheet saves for a broken formula. Taken for a comment, it would drop the rest of
/// its row.
const SHEET_ERRORS: [&str; 7] = [
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// What pandas, R, Python and SQL write for a missing value.
const MISSING: [&str; 6] = ["NaN", "NA", "None", "NULL", "N/A", "<NA>"];

pub fn is_missing(field: &str) -> bool {
    MISSING.iter().any(|word| word.eq_ignore_ascii_case(field))
}

/// What a spreadsheet puts between two fields.
pub fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// A byte-order mark counts, since `cat` leaves one in the middle of a batch.
pub fn is_blank(c: char) -> bool {
    matches!(
        c,
        ' ' | '\t' | '\u{A0}' | '\u{2007}' | '\u{202F}' | '\u{FEFF}'
    )
}

/// Anything that may stand between two fields, quotes included.
pub fn is_separator(c: char) -> bool {
    is_blank(c) || is_delimiter(c) || c == '"'
}

/// A field, and the separators before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field<'a> {
    pub gap: &'a str,
    pub text: &'a str,
}

impl Field<'_> {
    /// The commas, semicolons and tabs before the field.
    pub fn delimiters(self) -> usize {
        self.gap.bytes().filter(|&c| is_delimiter(c.into())).count()
    }

    /// The commas and semicolons before the field.
    pub fn commas(self) -> usize {
        self.gap.bytes().filter(|&c| c == b',' || c == b';').count()
    }
}

/// The fields of `data`. The last one has no text: its gap is the separators at the end of `data`.
pub fn split(data: &str) -> impl Iterator<Item = Field<'_>> + Clone {
    let mut rest = Some(data);
    std::iter::from_fn(move || {
        let data = rest?;
        let (gap, data) = split_while(data, is_separator);
        let (text, data) = split_while(data, |c| !is_separator(c));
        rest = (!text.is_empty()).then_some(data);
        Some(Field { gap, text })
    })
}

/// Splits `text` before the first character for which `holds` is false.
fn split_while(text: &str, holds: impl Fn(char) -> bool) -> (&str, &str) {
    // Nearly all text is ASCII, which needs no decoding.
    let holds_for_byte = |byte: &u8| byte.is_ascii() && holds(char::from(*byte));
    let mut end = text.bytes().take_while(holds_for_byte).count();
    if !text.as_bytes().get(end).is_none_or(u8::is_ascii) {
        end = text.find(|c| !holds(c)).unwrap_or(text.len());
    }
    text.split_at(end)
}

/// The data of a line, and its comment from the `#` on.
pub fn split_comment(line: &str) -> (&str, &str) {
    line.split_at(line.find('#').unwrap_or(line.len()))
}

/// The text of each field before the comment.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let texts = split(split_comment(line).0).map(|field| field.text);
    texts.filter(|text| !text.is_empty())
}

/// The fields between the delimiters, as a spreadsheet has them: `a b,,"c"` has `a b`, nothing and `c`.
pub fn delimited(line: &str) -> impl Iterator<Item = &str> + Clone {
    let fields = split_comment(line).0.split(is_delimiter);
    fields.map(|field| field.trim_matches(is_separator))
}

/// If what looks like a `comment` is a spreadsheet's error such as `#N/A`, the words that name it.
pub fn sheet_error(comment: &str) -> Option<String> {
    let mut errors = SHEET_ERRORS.iter();
    let error = errors.find(|&error| comment.starts_with(error))?;
    Some(format!("the spreadsheet error '{error}'"))
}
