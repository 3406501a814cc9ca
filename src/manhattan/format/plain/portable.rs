//! The kernel for every processor: safe code that treats a 64-bit word as eight bytes (SWAR).

use super::window::{BEHIND, Fields, Kernel, STRIDE, Slots, Window, after};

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
        (bytes.iter()).fold(0, |mask, &byte| mask | in_range(window, byte, 1))
    }

    #[inline(always)]
    fn convert<const SIGNED: bool>(
        self,
        window: &Window,
        fields: Fields,
        slots: &mut Slots,
    ) -> Option<()> {
        let take = |mask: &mut u64| {
            let at = mask.trailing_zeros() as usize % STRIDE;
            *mask &= mask.wrapping_sub(1);
            BEHIND + at
        };
        let (mut starts, mut ends) = (
            fields.here & !after(fields.here, fields.before),
            fields.ends,
        );
        let mut start = match fields.before.leading_ones() as usize {
            0 => take(&mut starts),
            begun => BEHIND.checked_sub(begun)?,
        };
        for slot in &mut slots[..ends.count_ones() as usize] {
            let (end, is_negative) = (take(&mut ends), SIGNED && window[start] == b'-');
            let magnitude = match end - start - usize::from(is_negative) {
                length @ ..=8 => value(window, end, length),
                length @ ..=10 => {
                    value(window, end - 8, length - 8) * 100_000_000 + value(window, end, 8)
                }
                _ => return None,
            };
            *slot = i32::try_from(if is_negative { -magnitude } else { magnitude }).ok()?;
            start = take(&mut starts);
        }
        Some(())
    }
}

/// A bit for each byte that is one of the `count` from `first`, a multiple of 16 unless `count` is 1.
#[inline(always)]
fn in_range(window: &Window, first: u8, count: u8) -> u64 {
    let mut mask = 0;
    for offset in (0..STRIDE).step_by(8) {
        let bytes = word(window, BEHIND + offset) ^ (u64::from(first) * EACH_BYTE);
        // A byte of `count` or more carries into its high bit, or has that bit already.
        let large = ((bytes & !HIGH_BITS) + u64::from(0x80 - count) * EACH_BYTE) | bytes;
        // The product has the eight high bits side by side in its top byte.
        mask |= ((!large & HIGH_BITS).wrapping_mul(0x0002_0408_1020_4081) >> 56) << offset;
    }
    mask
}

#[inline(always)]
fn word(window: &Window, offset: usize) -> u64 {
    (window[offset..].first_chunk()).map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// The number in the one to eight digits before `end`. Each product adds ten, a hundred or ten
/// thousand times every group of digits to the group after it.
#[inline(always)]
fn value(window: &Window, end: usize, length: usize) -> i64 {
    let digits = word(window, end - 8) & ((0x0F * EACH_BYTE) << (64 - 8 * length));
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}
