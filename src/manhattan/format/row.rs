//! Rows of numbers, and the store for those that must wait.
//!
//! A row may have twenty million numbers, and a first table a hundred million. Touching fresh memory
//! costs more than reading them, so they are held as bytes for as long as all fit in one.

use crate::manhattan::city::Crossing;
use crate::text::Place;

#[derive(Debug, Clone, Copy)]
pub enum Numbers<'a> {
    Small(&'a [i8]),
    Any(&'a [i32]),
}

impl<'a> Numbers<'a> {
    #[inline]
    pub fn len(self) -> usize {
        match self {
            Self::Small(numbers) => numbers.len(),
            Self::Any(numbers) => numbers.len(),
        }
    }

    pub fn get(self, nth: usize) -> Option<i32> {
        match self {
            Self::Small(numbers) => numbers.get(nth).copied().map(i32::from),
            Self::Any(numbers) => numbers.get(nth).copied(),
        }
    }

    /// Writes the numbers to `slots`.
    #[inline]
    pub fn copy_to<'s>(self, slots: impl Iterator<Item = &'s mut i32>) {
        match self {
            Self::Small(numbers) => slots.zip(numbers).for_each(|(slot, &n)| *slot = n.into()),
            Self::Any(numbers) => slots.zip(numbers).for_each(|(slot, &n)| *slot = n),
        }
    }

    /// Row `row`, if these are rows of `width` numbers.
    pub fn row(self, row: usize, width: usize) -> Self {
        match self {
            Self::Small(numbers) => Self::Small(&numbers[row * width..][..width]),
            Self::Any(numbers) => Self::Any(&numbers[row * width..][..width]),
        }
    }
}

/// A row of the city: north and west for each crossing.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a>(pub(super) Numbers<'a>);

impl Row<'_> {
    #[inline(always)]
    pub fn get(self, col: usize) -> Option<Crossing> {
        let [north, west] = match self.0 {
            Numbers::Small(numbers) => numbers.as_chunks().0.get(col)?.map(i32::from),
            Numbers::Any(numbers) => *numbers.as_chunks().0.get(col)?,
        };
        Some(Crossing { north, west })
    }

    #[inline(always)]
    pub fn crossings(self) -> impl ExactSizeIterator<Item = Crossing> + Clone {
        (0..self.0.len() / 2).map(move |col| self.get(col).expect("the row has this column"))
    }
}

/// A line of numbers in the file.
#[derive(Debug, Clone, Copy)]
pub struct Entry<'a> {
    pub numbers: Numbers<'a>,
    /// The end of the line, or the first number too many.
    pub end: Place,
}

impl Entry<'_> {
    pub fn start(&self) -> Place {
        Place::line(self.end.line)
    }
}

#[derive(Default)]
pub struct Store {
    /// At most one of the two holds anything.
    small: Vec<i8>,
    any: Vec<i32>,
}

impl Store {
    pub fn numbers(&self) -> Numbers<'_> {
        match self.any.is_empty() {
            true => Numbers::Small(&self.small),
            false => Numbers::Any(&self.any),
        }
    }

    pub fn len(&self) -> usize {
        self.small.len() + self.any.len()
    }

    pub fn clear(&mut self) {
        self.small.clear();
        self.any.clear();
    }

    #[inline]
    pub fn push(&mut self, number: i32) {
        match i8::try_from(number) {
            Ok(small) if self.any.is_empty() => self.small.push(small),
            _ => self.extend(Numbers::Any(&[number])),
        }
    }

    pub fn extend(&mut self, numbers: Numbers) {
        // A negative number needs as many bits as its complement.
        let are_small = |any: &[i32]| any.iter().fold(0, |bits, n| bits | n ^ (n >> 31)) < 0x80;
        match numbers {
            Numbers::Small(small) if self.any.is_empty() => self.small.extend(small),
            Numbers::Any(any) if self.any.is_empty() && are_small(any) => {
                self.small.extend(any.iter().map(|&n| n as i8))
            }
            Numbers::Small(small) => self.any.extend(small.iter().copied().map(i32::from)),
            Numbers::Any(any) => {
                self.any.extend(self.small.drain(..).map(i32::from));
                self.any.extend(any);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_at_the_edge_of_a_byte_survive_the_store() {
        for edge in [128, -129, i32::MIN, i32::MAX] {
            let mut store = Store::default();
            store.extend(Numbers::Any(&[127, -128]));
            assert!(matches!(store.numbers(), Numbers::Small([127, -128])));
            store.extend(Numbers::Any(&[edge]));
            store.extend(Numbers::Small(&[-1]));
            assert!(matches!(store.numbers(), Numbers::Any(all) if all == [127, -128, edge, -1]));
        }
    }
}
