//! One row or column as bit masks, with the rules that find all that the line forces by itself.
//!
//! A mask has a bit for each cell, so one shift and one `&` test a rule on the whole line. Each
//! rule returns the empty cells that cannot hold a given digit.
//!
//! Three rules are easy: [`LineBits::pairs`], [`LineBits::gaps`] and [`LineBits::used_up`]. The fourth is
//! [`LineBits::reserved`]. Any three neighbouring cells need a 1 among them, or they would be three
//! zeros. So a line needs a certain number of further ones, just to prevent triples. If it may take
//! no more than that number, each of those ones is reserved for a stretch of cells, and every other
//! empty cell must be 0:
//!
//! ```text
//! 1 . . . 1 0 1 .     the line may take one more 1, which must break up the three empty cells
//!   -----       0     so the last cell is 0
//! ```
//!
//! These four rules miss nothing. The rule against triples only bounds differences between running
//! totals of ones (a system of difference constraints). In such a system, filling one more cell
//! moves the least and the greatest possible number of ones by at most one. So while the line may
//! take at least one more of both digits than it needs, the balance forces nothing. The tests below
//! confirm this against a list of all legal lines.

use crate::takuzu::cell::Digit;

/// A set of cells in one line: bit 0 is the first.
pub type Mask = u128;

/// A partly filled row or column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LineBits {
    /// The cells that hold a 0, and the cells that hold a 1.
    digits: [Mask; 2],
    pub empty: Mask,
    /// How many more of each digit the line may take.
    spare: [i32; 2],
}

impl LineBits {
    pub fn new(length: usize) -> Self {
        Self {
            digits: [0; 2],
            empty: (1 << length) - 1,
            spare: [length.div_ceil(2) as i32; 2],
        }
    }

    /// The cells that hold `digit`.
    pub fn with(&self, digit: Digit) -> Mask {
        self.digits[digit as usize]
    }

    pub fn filled(&self) -> Mask {
        self.digits[0] | self.digits[1]
    }

    /// How many more of `digit` the line may take.
    pub fn spare(&self, digit: Digit) -> i32 {
        self.spare[digit as usize]
    }

    /// Which digit the empty cells mostly need: from -1 if they must all be 0, to 1 if they must
    /// all be 1.
    pub fn bias(&self) -> f32 {
        let [zeros, ones] = self.spare;
        (ones - zeros) as f32 / (ones + zeros) as f32
    }

    pub fn get(&self, index: usize) -> Option<Digit> {
        let digit = Digit::BOTH[(self.digits[1] >> index & 1) as usize];
        (self.empty >> index & 1 == 0).then_some(digit)
    }

    pub fn set(&mut self, index: usize, digit: Digit) {
        self.toggle(index, digit);
        self.spare[digit as usize] -= 1;
    }

    pub fn unset(&mut self, index: usize, digit: Digit) {
        self.toggle(index, digit);
        self.spare[digit as usize] += 1;
    }

    fn toggle(&mut self, index: usize, digit: Digit) {
        self.digits[digit as usize] ^= 1 << index;
        self.empty ^= 1 << index;
    }

    /// An easy rule: `digit` cannot stand right before or right after a pair of itself, as in
    /// `.00.`.
    pub fn pairs(&self, digit: Digit) -> Mask {
        let pair_starts = self.with(digit) & (self.with(digit) >> 1);
        let (before, after) = (pair_starts >> 1, pair_starts << 2);
        self.empty & (before | after)
    }

    /// An easy rule: `digit` cannot stand between two of itself, as in `0.0`.
    pub fn gaps(&self, digit: Digit) -> Mask {
        let (after_digit, before_digit) = (self.with(digit) << 1, self.with(digit) >> 1);
        self.empty & after_digit & before_digit
    }

    /// An easy rule: `digit` cannot stand anywhere once the line has as many of it as it may hold.
    pub fn used_up(&self, digit: Digit) -> Mask {
        if self.spare(digit) == 0 {
            self.empty
        } else {
            0
        }
    }

    /// The medium rule: if every remaining `digit` is needed to prevent a triple of the other
    /// digit, it cannot stand outside the stretches where it is needed. Returns `None` if more are
    /// needed than the line may take.
    ///
    /// Placing each needed digit as late as possible, and then as early as possible, gives the two
    /// ends of its stretch.
    pub fn reserved(&self, digit: Digit) -> Option<Mask> {
        let (needed, latest) = self.place_late(digit)?;
        if needed != self.spare(digit) {
            // With a digit left over nothing is forced, and with too few the line is stuck.
            return (needed < self.spare(digit)).then_some(0);
        }
        // Subtracting a stretch's first bit from the bit after its last fills in the stretch, as
        // in 0b10000 - 0b00010 = 0b01110. They do not overlap, so one subtraction does them all.
        let stretches = (latest << 1) - self.place_early(digit);
        Some(self.empty & !stretches)
    }

    /// The line with every forced cell filled in, or `None` if it cannot be completed.
    pub fn settled(mut self) -> Option<Self> {
        loop {
            let before = self.empty;
            for digit in Digit::BOTH {
                let barred = self.pairs(digit) | self.gaps(digit) | self.reserved(digit)?;
                for index in indices(barred) {
                    self.set(index, digit.other());
                }
            }
            if self.empty == before {
                return Some(self);
            }
        }
    }

    /// Every legal way to fill the line, each given as the cells that hold a 1. This is a
    /// depth-first search. It meets no dead end, because `settled` finds all that a choice forces.
    pub fn completions(self) -> impl Iterator<Item = Mask> {
        let mut stack = Vec::from_iter(self.settled());
        std::iter::from_fn(move || {
            loop {
                let bits = stack.pop()?;
                let Some(index) = indices(bits.empty).next() else {
                    return Some(bits.with(Digit::One));
                };
                for (mut bits, digit) in [(bits, Digit::One), (bits, Digit::Zero)] {
                    bits.set(index, digit);
                    stack.extend(bits.settled());
                }
            }
        })
    }

    /// Whether the line has too few of `digit` left to prevent every triple of the other digit.
    pub fn lacks(&self, digit: Digit) -> bool {
        self.place_late(digit)
            .is_none_or(|(needed, _)| needed > self.spare(digit))
    }

    /// The cells at which a triple of `digit` starts.
    pub fn triples(&self, digit: Digit) -> Mask {
        starts_of_three(self.with(digit))
    }

    /// The first cell of each *open triple*: three neighbours that have no `digit` among them yet.
    fn open_triples(&self, digit: Digit) -> Mask {
        starts_of_three(self.empty | self.with(digit.other()))
    }

    /// Puts `digit` in every open triple, using as few cells as possible. Returns their number and
    /// the cells, or `None` if a triple is already full of the other digit.
    ///
    /// It is greedy: the first open triple gets the digit in its last empty cell, where it also
    /// serves as many later triples as it can.
    fn place_late(&self, digit: Digit) -> Option<(i32, Mask)> {
        if self.triples(digit.other()) != 0 {
            return None;
        }
        // Sort the triples, by their starts, according to which of their cells is the last empty one.
        let third = self.empty >> 2;
        let second = (self.empty >> 1) & !third;
        let first = !((self.empty >> 1) | third);
        let (mut triples, mut needed, mut cells) = (self.open_triples(digit), 0, 0);
        while triples != 0 {
            // `x & -x` keeps only the lowest bit of x.
            let start = triples & triples.wrapping_neg();
            let cell = ((start & third) << 2) | ((start & second) << 1) | (start & first);
            needed += 1;
            cells |= cell;
            // The triples that start at or before this cell are served now.
            let after_cell = (cell << 1).wrapping_neg();
            triples &= after_cell;
        }
        Some((needed, cells))
    }

    /// The mirror image of [`Self::place_late`]: the last open triple gets `digit` in its first
    /// empty cell, and so on backwards. Every open triple must have an empty cell.
    fn place_early(&self, digit: Digit) -> Mask {
        let (mut triples, mut cells) = (self.open_triples(digit), 0);
        while triples != 0 {
            let start = triples.ilog2();
            let cell = start + (self.empty >> start).trailing_zeros();
            cells |= 1 << cell;
            // Only the triples that end before this cell are still open.
            let before_cell: Mask = (1 << cell) - 1;
            triples &= before_cell >> 2;
        }
        cells
    }
}

/// The members of `cells` whose next two neighbours are members too.
fn starts_of_three(cells: Mask) -> Mask {
    cells & (cells >> 1) & (cells >> 2)
}

/// The members of `cells`, from low to high.
pub fn indices(mut cells: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        // This clears the lowest bit.
        cells &= cells - 1;
        Some(index)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    /// The cells with a 1 in each legal line of `length` cells.
    fn legal_lines(length: usize) -> Vec<Mask> {
        let is_legal = |ones: &Mask| {
            let text = format!("{ones:0length$b}");
            let balanced = (2 * ones.count_ones()).abs_diff(length as u32) <= 1;
            balanced && !text.contains("000") && !text.contains("111")
        };
        (0..1 << length).filter(is_legal).collect()
    }

    fn assert_settles_as_listing_does(cells: &[usize], legal: &[Mask]) {
        let mut bits = LineBits::new(cells.len());
        for (index, &cell) in cells.iter().enumerate().filter(|(_, cell)| **cell < 2) {
            bits.set(index, Digit::BOTH[cell]);
        }
        let ways = legal
            .iter()
            .filter(|&ones| ones & bits.filled() == bits.with(Digit::One));
        let listed = ways
            .map(|&ones| (ones, ones))
            .reduce(|a, b| (a.0 & b.0, a.1 | b.1));
        let settled = bits
            .settled()
            .map(|m| (m.with(Digit::One), m.with(Digit::One) | m.empty));
        assert_eq!(settled, listed, "{cells:?}");
    }

    #[test]
    fn the_rules_force_exactly_what_all_completions_share() {
        for length in 1..=12 {
            let legal = legal_lines(length);
            for code in 0..3_usize.pow(length as u32) {
                let cells = (0..length as u32).map(|index| code / 3_usize.pow(index) % 3);
                assert_settles_as_listing_does(&Vec::from_iter(cells), &legal);
            }
        }
    }

    #[test]
    fn so_they_do_in_longer_lines() {
        let mut rng = Rng::new(1);
        for length in 13..=19 {
            let legal = legal_lines(length);
            for _ in 0..10_000 {
                let sparseness = 3 + rng.below(8);
                let cells = (0..length).map(|_| rng.below(sparseness));
                assert_settles_as_listing_does(&Vec::from_iter(cells), &legal);
            }
        }
    }
}
