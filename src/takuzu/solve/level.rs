//! The three levels of deduction, each of which includes the rules of those below it.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// A pair of equal digits, a gap between two equal digits, or a line that has all its zeros or
    /// all its ones.
    Easy,
    /// Anything else that one line forces. In Binairo that includes not copying a finished line.
    Medium,
    /// Suppose a digit, and reach a contradiction by the rules above.
    Hard,
}

impl Level {
    pub const NAMED: [(&str, Self); 3] = [
        ("easy", Self::Easy),
        ("medium", Self::Medium),
        ("hard", Self::Hard),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The next easier level, if there is one.
    pub fn below(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Self::Easy),
            Self::Hard => Some(Self::Medium),
        }
    }
}
