//! The kernel for every processor: safe code that treats a 64-bit word as eight bytes.

use super::{BLOCK, Kernel, Slots, Window};

const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
const HIGH_BITS: u64 = 0x80 * EACH_BYTE;

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn digits(self, window: &Window) -> u64 {
        in_range(window, b'0', 10)
    }

    #[inline(always)]
    fn among<const N: usize>(self, window: &Window, bytes: &[u8; N]) -> u64 {
        bytes
            .iter()
            .fold(0, |mask, &byte| mask | in_range(window, byte, 1))
    }

    #[inline(always)]
    fn convert_short(self, window: &Window, fields: u64, signed: bool, slots: &mut Slots) {
        for (slot, (start, end)) in slots.iter_mut().zip(spans(fields)) {
            let negative = signed && window[start] == b'-';
            let digits = digits(window, start + usize::from(negative), end);
            let magnitude = (join_fours(digits) >> 32) as i32;
            *slot = if negative { -magnitude } else { magnitude };
        }
    }
}

/// Converts `fields` of any length. Fails if one is no 32-bit number, or has over 16 digits.
#[inline(always)]
pub fn convert_long(window: &Window, fields: u64, slots: &mut Slots) -> Option<()> {
    let value = |start, end| {
        let fours = join_fours(digits(window, start, end));
        (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
    };
    for (slot, (start, end)) in slots.iter_mut().zip(spans(fields)) {
        let negative = window[start] == b'-';
        let start = start + usize::from(negative);
        let magnitude = match end - start {
            ..=8 => value(start, end),
            9..=16 => value(start, end - 8) * 100_000_000 + value(end - 8, end),
            _ => return None,
        };
        *slot = i32::try_from(if negative { -magnitude } else { magnitude }).ok()?;
    }
    Some(())
}

/// A bit for each byte that is one of the `count` from `first`, a multiple of 16 unless `count` is 1.
#[inline(always)]
fn in_range(window: &Window, first: u8, count: u8) -> u64 {
    let mut mask = 0;
    for offset in (0..BLOCK).step_by(8) {
        let bytes = word(window, offset) ^ (u64::from(first) * EACH_BYTE);
        // A byte of `count` or more carries into its high bit, or has that bit already.
        let large = ((bytes & !HIGH_BITS) + u64::from(0x80 - count) * EACH_BYTE) | bytes;
        // The product has the eight high bits side by side in its top byte.
        mask |= ((!large & HIGH_BITS).wrapping_mul(0x0002_0408_1020_4081) >> 56) << offset;
    }
    mask
}

/// Where each run of ones starts and ends. The highest bit must be 0.
#[inline(always)]
fn spans(fields: u64) -> impl Iterator<Item = (usize, usize)> {
    let mut edges = fields ^ (fields << 1);
    let take = |edges: &mut u64| {
        let edge = edges.trailing_zeros() as usize % BLOCK;
        *edges &= edges.wrapping_sub(1);
        edge
    };
    std::iter::from_fn(move || (edges != 0).then(|| (take(&mut edges), take(&mut edges))))
}

#[inline(always)]
fn word(window: &Window, offset: usize) -> u64 {
    window[offset..]
        .first_chunk()
        .map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// The values of one to eight digits, a byte each, after as many zeros as make eight.
#[inline(always)]
fn digits(window: &Window, start: usize, end: usize) -> u64 {
    (word(window, start) & (0x0F * EACH_BYTE)) << (64 - 8 * (end - start))
}

/// Joins eight digits into two numbers of four, the first in the low half. Each product adds ten or
/// a hundred times every group to the group after it.
#[inline(always)]
fn join_fours(digits: u64) -> u64 {
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF
}
