//! Numbers that were read before they can be used: the first row, while the form is unknown, and the
//! first of two tables.
//!
//! Touching fresh memory costs more than reading the numbers that go into it, so each piece is kept
//! in the narrowest type that holds it.

use std::collections::VecDeque;

/// A queue of numbers.
#[derive(Default)]
pub struct Backlog {
    pieces: VecDeque<Piece>,
    len: usize,
}

enum Piece {
    Narrow(Vec<i8>),
    Medium(Vec<i16>),
    Wide(Vec<i32>),
}

impl Backlog {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, numbers: &[i32]) {
        // A negative number needs as many bits as its complement.
        let bits = numbers.iter().fold(0, |bits, n| bits | n ^ (n >> 31));
        self.len += numbers.len();
        self.pieces.push_back(match bits {
            ..0x80 => Piece::Narrow(numbers.iter().map(|&n| n as i8).collect()),
            0x80..0x8000 => Piece::Medium(numbers.iter().map(|&n| n as i16).collect()),
            0x8000.. => Piece::Wide(numbers.to_vec()),
        });
    }

    pub fn push_front(&mut self, numbers: &[i32]) {
        self.push(numbers);
        self.pieces.rotate_right(1);
    }

    /// Moves the oldest piece to the end of `out`. False if there is none.
    pub fn pop_into(&mut self, out: &mut Vec<i32>) -> bool {
        let Some(piece) = self.pieces.pop_front() else {
            return false;
        };
        self.len -= piece.unpack(out);
        true
    }

    /// Hands all numbers to `take`, in the pieces that were pushed.
    pub fn drain(&mut self, mut take: impl FnMut(&[i32])) {
        let mut numbers = Vec::new();
        while self.pop_into(&mut numbers) {
            take(&numbers);
            numbers.clear();
        }
    }

    /// Removes the newest `count` numbers, and returns them.
    pub fn split_off_last(&mut self, count: usize) -> Self {
        let mut last = Self::default();
        let mut numbers = Vec::new();
        while last.len < count
            && let Some(piece) = self.pieces.pop_back()
        {
            numbers.clear();
            self.len -= piece.unpack(&mut numbers);
            let (stay, go) = numbers.split_at(numbers.len().saturating_sub(count - last.len));
            if !stay.is_empty() {
                self.push(stay);
            }
            last.push_front(go);
        }
        last
    }
}

impl Piece {
    /// Appends the numbers to `out`, and counts them.
    fn unpack(self, out: &mut Vec<i32>) -> usize {
        let before = out.len();
        match self {
            Self::Narrow(numbers) => out.extend(numbers.into_iter().map(i32::from)),
            Self::Medium(numbers) => out.extend(numbers.into_iter().map(i32::from)),
            Self::Wide(numbers) => out.extend(numbers),
        }
        out.len() - before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drain(mut backlog: Backlog) -> Vec<i32> {
        let mut numbers = Vec::new();
        while backlog.pop_into(&mut numbers) {}
        numbers
    }

    #[test]
    fn numbers_at_the_edge_of_each_type_survive_every_split() {
        let numbers = [
            127,
            -128,
            128,
            0,
            -129,
            0,
            32767,
            -32768,
            32768,
            0,
            -32769,
            0,
            i32::MIN,
            i32::MAX,
        ];
        for count in 0..=numbers.len() {
            let mut backlog = Backlog::default();
            numbers.chunks(2).for_each(|piece| backlog.push(piece));
            let last = backlog.split_off_last(count);
            assert_eq!(last.len(), count);
            assert_eq!([drain(backlog), drain(last)].concat(), numbers);
        }
    }
}
