//! The refusal of a file that has two sensible readings. It names both, and how to ask for each.

use super::error::{Error, Place};

pub struct Ambiguity {
    place: Place,
    /// What has two meanings, such as "the empty first row".
    subject: String,
    /// Each meaning, and what the user does to choose it.
    readings: Vec<(String, String)>,
}

impl Ambiguity {
    pub fn new(line: u64, subject: impl Into<String>) -> Self {
        Self {
            place: Place::line(line),
            subject: subject.into(),
            readings: Vec::new(),
        }
    }

    /// Adds a reading that the user chooses by making this `edit`.
    pub fn or_edit(mut self, reading: &str, edit: impl Into<String>) -> Self {
        self.readings.push((reading.into(), edit.into()));
        self
    }

    /// Adds a reading that the user chooses by adding a size line above `line`.
    pub fn or_size(self, reading: &str, [rows, cols]: [usize; 2], line: u64) -> Self {
        let edit = format!("add the line '{rows} {cols}' above line {line}");
        self.or_edit(reading, edit)
    }

    /// Adds the reading that a title is a row, with a typing mistake in it or a note beside it.
    pub fn or_row_with_a_word(self) -> Self {
        let edit = "correct it, or start its note with '#'";
        self.or_edit("a row with a word in it", edit)
    }

    /// The message introduces the first two readings. Any others are mixtures of those.
    pub fn refuse(self) -> Error {
        let names = self.readings.iter().take(2).map(|(name, _)| name.as_str());
        let names = names.collect::<Vec<_>>().join(" or ");
        let mut cause = format!("{} could be {names}", self.subject);
        for (name, edit) in &self.readings {
            cause += &format!("; for {name}, {edit}");
        }
        Error::Ambiguous(self.place, cause)
    }
}
