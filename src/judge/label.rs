//! Reads a score that has a label, such as `Total: 13`.
//!
//! Such a line looks like a title. If a checker skipped it as one, a false score would go
//! unnoticed.

use std::str::FromStr;

use crate::text::fields::words;
use crate::text::{Error, Place, Result, quote};

/// Reads the number of a line `LABEL: NUMBER` or `LABEL = NUMBER` that starts at `place`. Returns
/// `None` for any other line, and an error for a number that does not fit in a `T`.
pub fn labelled_score<T: FromStr>(line: &str, place: Place) -> Option<Result<T>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let before_comment = line.split('#').next()?;
    let (label, value) = before_comment.rsplit_once([':', '='])?;
    // In a title such as `Run at 14:05`, the 05 is no score.
    let is_time_of_day = label.ends_with(is_digit)
        && before_comment[label.len()..].starts_with(':')
        && value.starts_with(is_digit);
    let [number] = words(value).collect::<Vec<_>>()[..] else {
        return None;
    };
    let digits = number.strip_prefix(['-', '+']).unwrap_or(number);
    let is_number = !digits.is_empty() && digits.chars().all(is_digit);
    (label.contains(char::is_alphabetic) && is_number && !is_time_of_day).then(|| {
        number
            .parse()
            .map_err(|_| Error::expected(place, "a possible score", quote(number)))
    })
}
