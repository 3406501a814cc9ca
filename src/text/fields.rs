//! A line as fields, between separators and before a comment.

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
    pub fn delimiters(self) -> usize {
        self.gap.bytes().filter(|&c| is_delimiter(c.into())).count()
    }

    /// The delimiters that are no tabs.
    pub fn commas(self) -> usize {
        self.gap.bytes().filter(|&c| c == b',' || c == b';').count()
    }
}

/// The fields of `data`, and then one without text for the separators at its end.
pub fn split(data: &str) -> impl Iterator<Item = Field<'_>> + Clone {
    let mut rest = Some(data);
    std::iter::from_fn(move || {
        let data = rest?;
        let (gap, data) = data.split_at(data.find(|c| !is_separator(c)).unwrap_or(data.len()));
        let (text, data) = data.split_at(data.find(is_separator).unwrap_or(data.len()));
        rest = (!text.is_empty()).then_some(data);
        Some(Field { gap, text })
    })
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

/// In words, the spreadsheet error that a supposed `comment` is.
pub fn sheet_error(comment: &str) -> Option<String> {
    let mut errors = SHEET_ERRORS.iter();
    let error = errors.find(|&error| comment.starts_with(error))?;
    Some(format!("the spreadsheet error '{error}'"))
}

/// The `3` of `3.0`, as pandas writes a whole number. `3.000` could be three thousand.
pub fn whole_part(field: &str) -> Option<&str> {
    let is_number = |whole: &&str| whole.ends_with(|c: char| c.is_ascii_digit());
    field.strip_suffix(".0").filter(is_number)
}
