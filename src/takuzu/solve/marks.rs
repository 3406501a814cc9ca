//! Bit-parallel propagation of one line, which finds all that the line forces by itself.
//!
//! Each rule gives the empty cells that cannot hold `digit`. Beyond the three easy rules there is
//! just one, [`Marks::reserved`]. Any three neighbours need a 1 among them, so a line needs some
//! least number of further ones. If that is all that it has to spare, each of them is tied to a
//! stretch of cells, and no other cell can be 1:
//!
//! ```text
//! 1 . . . 1 0 1 .     one 1 to spare, and it must break up the three empty cells
//!   -----       0     so the last cell is 0
//! ```
//!
//! Nothing else can follow from one line. Its rules only bound differences of prefix sums, and in
//! such a system one more fixed cell moves the least and the greatest total by at most one. So
//! while both digits have one more to spare than they need, the balance forces nothing.

use crate::takuzu::cell::Digit;

/// A set of cells in one line: bit 0 is the first.
pub type Mask = u128;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Marks {
    digits: [Mask; 2],
    pub empty: Mask,
    /// How many more of each digit the line may take.
    spare: [i32; 2],
}

impl Marks {
    pub fn new(length: usize) -> Self {
        Self {
            digits: [0; 2],
            empty: (1 << length) - 1,
            spare: [length.div_ceil(2) as i32; 2],
        }
    }

    pub fn with(&self, digit: Digit) -> Mask {
        self.digits[digit as usize]
    }

    pub fn filled(&self) -> Mask {
        self.digits[0] | self.digits[1]
    }

    pub fn spare(&self, digit: Digit) -> i32 {
        self.spare[digit as usize]
    }

    /// From -1 if the empty cells must all be 0, to 1 if they must all be 1.
    pub fn lean(&self) -> f32 {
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

    /// Easy: beside two equal digits.
    pub fn pairs(&self, digit: Digit) -> Mask {
        let pairs = self.with(digit) & self.with(digit) >> 1;
        self.empty & (pairs >> 1 | pairs << 2)
    }

    /// Easy: between two equal digits.
    pub fn gaps(&self, digit: Digit) -> Mask {
        self.empty & self.with(digit) << 1 & self.with(digit) >> 1
    }

    /// Easy: anywhere, once the line has all of one digit.
    pub fn used_up(&self, digit: Digit) -> Mask {
        if self.spare(digit) == 0 {
            self.empty
        } else {
            0
        }
    }

    /// Medium: outside the stretches that need all that the line has to spare. `None` if they need
    /// more than that.
    ///
    /// Placing each needed digit as late as possible and as early as possible gives the two ends
    /// of its stretch.
    pub fn reserved(&self, digit: Digit) -> Option<Mask> {
        let (needed, latest) = self.place_late(digit)?;
        if needed != self.spare(digit) {
            return (needed < self.spare(digit)).then_some(0);
        }
        let (mut triples, mut earliest) = (self.open_triples(digit), 0);
        while triples != 0 {
            let start = triples.ilog2();
            let cell = start + (self.empty >> start).trailing_zeros();
            earliest |= 1 << cell;
            triples &= ((1 << cell) - 1) >> 2;
        }
        // The bits from bit `a` to bit `b` add up to 2b - a, and the stretches do not overlap.
        Some(self.empty & !((latest << 1) - earliest))
    }

    /// The line with all that it forces, or `None` if it cannot be completed.
    pub fn settled(mut self) -> Option<Self> {
        loop {
            let before = self.empty;
            for digit in Digit::BOTH {
                for index in indices(self.pairs(digit) | self.gaps(digit) | self.reserved(digit)?) {
                    self.set(index, digit.other());
                }
            }
            if self.empty == before {
                return Some(self);
            }
        }
    }

    /// Every legal way to fill the line, as its cells with a 1.
    pub fn completions(self) -> impl Iterator<Item = Mask> {
        let mut stack = Vec::from_iter(self.settled());
        std::iter::from_fn(move || {
            loop {
                let marks = stack.pop()?;
                let Some(index) = indices(marks.empty).next() else {
                    return Some(marks.with(Digit::One));
                };
                for (mut marks, digit) in [(marks, Digit::One), (marks, Digit::Zero)] {
                    marks.set(index, digit);
                    stack.extend(marks.settled());
                }
            }
        })
    }

    /// Whether `digit` cannot break up every triple of the other with what the line has to spare.
    pub fn lacks(&self, digit: Digit) -> bool {
        self.place_late(digit)
            .is_none_or(|(needed, _)| needed > self.spare(digit))
    }

    /// The cells at which three of `digit` start.
    pub fn triples(&self, digit: Digit) -> Mask {
        starts_of_three(self.with(digit))
    }

    /// The starts of three neighbours that have no `digit` among them yet.
    fn open_triples(&self, digit: Digit) -> Mask {
        starts_of_three(self.empty | self.with(digit.other()))
    }

    /// The fewest cells that put `digit` in every open triple, each as late as possible: their
    /// number, and the cells.
    fn place_late(&self, digit: Digit) -> Option<(i32, Mask)> {
        if self.triples(digit.other()) != 0 {
            return None;
        }
        // The triples whose last empty cell is their third, their second and their first.
        let third = self.empty >> 2;
        let (second, first) = (self.empty >> 1 & !third, !(self.empty >> 1 | third));
        let (mut triples, mut needed, mut cells) = (self.open_triples(digit), 0, 0);
        while triples != 0 {
            let start = triples & triples.wrapping_neg();
            let cell = (start & third) << 2 | (start & second) << 1 | start & first;
            (needed, cells) = (needed + 1, cells | cell);
            triples &= (cell << 1).wrapping_neg();
        }
        Some((needed, cells))
    }
}

fn starts_of_three(cells: Mask) -> Mask {
    cells & cells >> 1 & cells >> 2
}

/// The members of `cells`, from low to high.
pub fn indices(mut cells: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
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
        let mut marks = Marks::new(cells.len());
        for (index, &cell) in cells.iter().enumerate().filter(|(_, cell)| **cell < 2) {
            marks.set(index, Digit::BOTH[cell]);
        }
        let ways = legal
            .iter()
            .filter(|&ones| ones & marks.filled() == marks.with(Digit::One));
        let listed = ways
            .map(|&ones| (ones, ones))
            .reduce(|a, b| (a.0 & b.0, a.1 | b.1));
        let settled = marks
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
