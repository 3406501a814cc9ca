//! A score with a label, such as `Total: 13`. Skipped as a title, a false one would pass.

use std::str::FromStr;

use crate::text::fields::words;
use crate::text::{Error, Place, Result, quote};

/// The number of a line `LABEL: NUMBER` or `LABEL = NUMBER` that starts at `place`. It is an error
/// if no score can be that number.
pub fn labelled_score<T: FromStr>(line: &str, place: Place) -> Option<Result<T>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let data = line.split('#').next()?;
    let (label, value) = data.rsplit_once([':', '='])?;
    let is_time_of_day = label.ends_with(is_digit)
        && data[label.len()..].starts_with(':')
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
