//! The kernel for x86-64 processors with AVX2, and the only `unsafe` code in the project.
//!
//! At most four fields start in any eight bytes. A shuffle, looked up by where they lie, moves each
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

use super::{Cursor, Kernel, Slots, Taken, Window};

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

    /// The shared scan, compiled for these instructions.
    pub fn scan(self, text: &[u8], cursor: &mut Cursor, numbers: &mut [i32]) -> Taken {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn scan(kernel: Avx2, text: &[u8], cursor: &mut Cursor, numbers: &mut [i32]) -> Taken {
            super::scan(kernel, text, cursor, numbers)
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { scan(self, text, cursor, numbers) }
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
    fn convert_short(self, window: &Window, fields: u64, signed: bool, slots: &mut Slots) {
        let mut filled = 0;
        for half in [0, 32] {
            let pattern = |group: usize| (fields << 1 >> (half + group)) as usize % PATTERNS;
            // A vector holds two groups of eight bytes that lie sixteen apart.
            // SAFETY: `self` proves that the processor has AVX2.
            let ([first, third], [second, fourth]) = unsafe {
                (
                    convert(&window[half..], [pattern(0), pattern(16)], signed),
                    convert(&window[half + 8..], [pattern(8), pattern(24)], signed),
                )
            };
            // Lanes without a field are overwritten by the next group, or never read.
            for (group, lanes) in [(0, first), (8, second), (16, third), (24, fourth)] {
                slots[filled..filled + 4].copy_from_slice(&lanes);
                filled +=
                    ((fields & !(fields << 1)) >> (half + group) & 0xFF).count_ones() as usize;
            }
        }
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
    let half = |at: usize| u64::from(_mm256_movemask_epi8(test(load(&window[at..]))) as u32) << at;
    half(0) | half(32)
}

/// The numbers that start in bytes 0 to 7 of `text`, and in bytes 16 to 23.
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

/// A pattern tells which bytes belong to fields: the byte before a group, its eight, and three more.
const PATTERNS: usize = 1 << 12;

/// For each pattern, the byte of the text that goes to each byte of the four lanes.
static SHUFFLES: [[u8; 16]; PATTERNS] = {
    const ZERO: u8 = 0x80;
    let mut shuffles = [[ZERO; 16]; PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let fields = pattern >> 1;
        let (mut starts, mut lane_end) = (fields & !pattern & 0xFF, 4);
        while starts != 0 {
            let start = starts.trailing_zeros() as usize;
            let length = (fields >> start).trailing_ones() as usize;
            let mut nth = 0;
            while length <= 4 && nth < length {
                shuffles[pattern][lane_end - length + nth] = (start + nth) as u8;
                nth += 1;
            }
            (starts, lane_end) = (starts & (starts - 1), lane_end + 4);
        }
        pattern += 1;
    }
    shuffles
};
