//! The three levels of deduction, each of which includes the rules of those below it.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Pairs, gaps, and a line that has all of one digit.
    Easy,
    /// Anything else that one line forces, compared with the finished lines in Binairo.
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

    pub fn below(self) -> Option<Self> {
        Some(Self::NAMED[(self as usize).checked_sub(1)?].1)
    }
}
