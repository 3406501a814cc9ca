//! A state of the diagram: the best way known to leave the frontier certain capacities.

/// The bits of a state's word that hold the frontier's slots. The others hold its history.
pub const KEY_BITS: u128 = !0 << u32::BITS;
/// The low bits of a value, which break ties between equally full states.
pub const TIE_BITS: u32 = 88;
/// The slack that fits in the other bits, with a margin for the sums.
pub const MOST_SLACK: i64 = 1 << (i128::BITS - TIE_BITS - 2);

#[derive(Clone, Copy, Default)]
pub struct State {
    /// The capacity that each flag of the frontier has left, and below that the history.
    pub word: u128,
    /// The slack that it can still afford, and below that its tie-break. Higher is better.
    pub value: i128,
}

/// The value of a state that has so much `slack` left, and no bits to break ties.
#[inline]
pub fn value_of(slack: i64) -> i128 {
    i128::from(slack) << TIE_BITS
}

impl State {
    #[inline]
    pub fn key(self) -> u128 {
        self.word & KEY_BITS
    }

    #[inline]
    pub fn history(self) -> u32 {
        self.word as u32
    }

    #[inline]
    pub fn set_history(&mut self, history: u32) {
        self.word = self.key() | u128::from(history);
    }
}

/// Maps a `key` to one of `count` places.
#[inline]
pub fn hash(key: u128, count: usize) -> usize {
    let low = ((key >> 32) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let high = ((key >> 96) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (((low.wrapping_add(high) >> 32) * count as u64) >> 32) as usize
}
