//! Telling a title from a row with a typing mistake.

use super::{fields, is_separator};

/// Whether a line above the data is a title or a row of column headings: it has a word (three or
/// more letters, not all the same), or several fields that each start with a letter. So `3.x..1`
/// and `xxx...` are data, and get their error.
pub fn is_title(line: &str) -> bool {
    let has_word = fields(line)
        .flat_map(|field| field.split(|c: char| !c.is_alphabetic()))
        .any(is_word);
    let headings = fields(line).count() > 1
        && fields(line).all(|field| field.starts_with(char::is_alphabetic));
    // A binary file is likely to hold a word too.
    (has_word || headings) && !line.contains(|c: char| c.is_ascii_control() && !is_separator(c))
}

fn is_word(letters: &str) -> bool {
    letters.chars().count() >= 3 && letters.chars().any(|c| !letters.starts_with(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_have_a_word_or_headings() {
        for title in ["Week 3", "Mijnenveld;;;", "\"V1\",\"V2\"", "a b", "Café"] {
            assert!(is_title(title), "{title}");
        }
        for data in [
            "3.x..1",
            "xxx...",
            "x 1 2",
            "V1",
            "3 6 # rows and columns",
            "\x7FELF",
        ] {
            assert!(!is_title(data), "{data}");
        }
    }
}
