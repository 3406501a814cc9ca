//! The kernel for x86-64 processors with AVX2, and the only `unsafe` code in the parser.
//!
//! At most four fields end in any eight bytes. A shuffle, looked up by where they lie, moves each
//! to the right end of a four-byte lane, and two multiply-adds turn all lanes into numbers:
//!
//! ```text
//! text      7,12 405,6
//! lanes     ...7 ..12 .405 ....
//! twos       0 7  0 12 4 5  0 0      10 * first + second
//! numbers      7   12  405    0      100 * first + second
//! ```
//!
//! Two things make it sound. An [`Avx2`] exists only where the processor has the instructions, and
//! every load goes through a reference to just as many bytes as it reads.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::portable::Portable;
use super::window::{BEHIND, Fields, Kernel, Slots, Window};

/// Proof that the processor has the instructions that this file uses.
#[derive(Debug, Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    /// Runs `work`, which is compiled for these instructions if it is inlined.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { run(work) }
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn digits(self, window: &Window) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { digits(window) }
    }

    #[inline(always)]
    fn among<const N: usize>(self, window: &Window, bytes: &[u8; N]) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { among(window, bytes) }
    }

    #[inline(always)]
    fn convert<const SIGNED: bool>(
        self,
        window: &Window,
        fields: Fields,
        slots: &mut Slots,
    ) -> Option<()> {
        let Fields { here, before, ends } = fields;
        let twos = here & (here >> 1);
        let fives = twos & (twos >> 2) & (here >> 4);
        if fives != 0 || before.leading_ones() + here.trailing_ones() > 4 {
            return Portable.convert::<SIGNED>(window, fields, slots);
        }
        let pattern = |group: usize| match group {
            0 => (here << 4 | before >> 60) as usize % PATTERNS,
            _ => (here >> (group - 4)) as usize % PATTERNS,
        };
        for half in [0, 32] {
            // A vector holds two groups of eight bytes that lie sixteen apart.
            let both = |group: usize| [pattern(group), pattern(group + 16)];
            // SAFETY: `self` proves that the processor has AVX2.
            let ([first, third], [second, fourth]) = unsafe {
                (
                    convert(&window[BEHIND + half - 8..], both(half), SIGNED),
                    convert(&window[BEHIND + half..], both(half + 8), SIGNED),
                )
            };
            // Lanes without a field are overwritten by the next group, or never read.
            for (group, lanes) in [(0, first), (8, second), (16, third), (24, fourth)] {
                let earlier = ends & ((1 << (half + group)) - 1);
                slots[earlier.count_ones() as usize..][..4].copy_from_slice(&lanes);
            }
        }
        Some(())
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn digits(window: &Window) -> u64 {
    // Moves the digits to the top of the signed range, so that one comparison finds them.
    let (shift, below) = (
        _mm256_set1_epi8(i8::MAX - b'9' as i8),
        _mm256_set1_epi8(i8::MAX - 10),
    );
    mask(window, |text| {
        _mm256_cmpgt_epi8(_mm256_add_epi8(text, shift), below)
    })
}

#[inline]
#[target_feature(enable = "avx2")]
fn among<const N: usize>(window: &Window, bytes: &[u8; N]) -> u64 {
    mask(window, |text| {
        let mut found = _mm256_setzero_si256();
        for &byte in bytes {
            found = _mm256_or_si256(found, _mm256_cmpeq_epi8(text, _mm256_set1_epi8(byte as i8)));
        }
        found
    })
}

#[inline]
#[target_feature(enable = "avx2")]
fn mask(window: &Window, test: impl Fn(__m256i) -> __m256i) -> u64 {
    let half = |at: usize| {
        u64::from(_mm256_movemask_epi8(test(load(&window[BEHIND + at..]))) as u32) << at
    };
    half(0) | half(32)
}

/// The numbers whose end is among bytes 8 to 15 of `text`, and among bytes 24 to 31.
#[inline]
#[target_feature(enable = "avx2")]
fn convert(text: &[u8], [low, high]: [usize; 2], signed: bool) -> [[i32; 4]; 2] {
    // SAFETY: this reads the 16 bytes of each array, and needs no alignment.
    let shuffle = unsafe {
        _mm256_loadu2_m128i(
            SHUFFLES[high].as_ptr().cast(),
            SHUFFLES[low].as_ptr().cast(),
        )
    };
    let lanes = _mm256_shuffle_epi8(load(text), shuffle);
    // A minus and an empty place lie below '0', and so become 0.
    let digits = _mm256_subs_epu8(lanes, _mm256_set1_epi8(b'0' as i8));
    let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    let mut numbers = _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100));
    if signed {
        // A lane's highest byte is a digit, so a lane with a minus is above 1 here, and others are 0.
        let minuses = _mm256_cmpeq_epi8(lanes, _mm256_set1_epi8(b'-' as i8));
        numbers = _mm256_sign_epi32(numbers, _mm256_sub_epi32(_mm256_set1_epi32(1), minuses));
    }
    // SAFETY: both types are 32 bytes of plain integers, for which any bits are valid.
    unsafe { transmute::<__m256i, [[i32; 4]; 2]>(numbers) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(text: &[u8]) -> __m256i {
    // SAFETY: this reads the 32 bytes of the slice, and needs no alignment.
    unsafe { _mm256_loadu_si256(text[..32].as_ptr().cast()) }
}

/// A pattern tells which bytes belong to fields: the four before a group, and its eight.
const PATTERNS: usize = 1 << 12;

/// For each pattern, the byte of the text that goes to each byte of the four lanes.
static SHUFFLES: [[u8; 16]; PATTERNS] = {
    const ZERO: u8 = 0x80;
    let mut shuffles = [[ZERO; 16]; PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let (mut ends, mut lane_end) = (!pattern & pattern << 1 & 0xFF0, 4);
        while ends != 0 {
            let end = ends.trailing_zeros() as usize;
            let mut length = 1;
            while length <= 4 && pattern >> (end - length) & 1 == 1 {
                // The text starts four bytes before the pattern.
                shuffles[pattern][lane_end - length] = (4 + end - length) as u8;
                length += 1;
            }
            (ends, lane_end) = (ends & (ends - 1), lane_end + 4);
        }
        pattern += 1;
    }
    shuffles
};
