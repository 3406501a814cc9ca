//! The fast number parser: from plain lines to their numbers, by bit masks of 64 bytes at a time.
//!
//! Text is plain if it has only 32-bit numbers, blanks, line ends, and commas or semicolons that each
//! follow a number. Anything else is declined, so this never judges or words anything.
//!
//! Each kind of byte becomes a mask, and a shift lays every byte beside the one before it. Here the
//! lowest bit is drawn first:
//!
//! ```text
//! text     7,12 -3,405 6
//! fields   1011011011101
//! ends     0100100100010     !fields & (fields << 1)
//! ```

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
mod window;

use window::{BEHIND, Fields, Kernel, STRIDE, Window, after};

/// The ways to parse. All give the same result.
#[derive(Debug, Clone, Copy)]
pub enum Engine {
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable,
}

/// The numbers of a text. Each thread reuses one.
#[derive(Default)]
pub struct Plain {
    /// The first `count` are the numbers.
    slots: Vec<i32>,
    count: usize,
    /// For each line end, how many numbers come before it.
    pub line_ends: Vec<usize>,
}

impl Plain {
    pub fn numbers(&self) -> &[i32] {
        &self.slots[..self.count]
    }
}

impl Engine {
    /// The fastest that this processor has. A build with `ROOSTER_PORTABLE` set never uses vector
    /// instructions, so that the benchmark can tell what they gain.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let (Some(kernel), None) = (avx2::Avx2::detect(), option_env!("ROOSTER_PORTABLE")) {
            return Self::Avx2(kernel);
        }
        Self::Portable
    }

    /// Puts the numbers of `text` in `plain`, or declines.
    pub fn parse<'a>(self, text: &[u8], plain: &'a mut Plain) -> Option<&'a Plain> {
        let room = text.len() / 2 + 2 * STRIDE;
        if plain.slots.len() < room {
            plain.slots = vec![0; room.next_power_of_two()];
        }
        plain.line_ends.clear();
        let (slots, line_ends) = (&mut plain.slots[..], &mut plain.line_ends);
        plain.count = match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(kernel) => kernel.run(
                #[inline(always)]
                || scan(kernel, text, slots, line_ends),
            ),
            Self::Portable => scan(portable::Portable, text, slots, line_ends),
        }?;
        Some(plain)
    }
}

/// Gives the count of the numbers.
#[inline(always)]
fn scan(
    kernel: impl Kernel,
    text: &[u8],
    slots: &mut [i32],
    line_ends: &mut Vec<usize>,
) -> Option<usize> {
    let inside = |offset: usize| text.get(offset.wrapping_sub(BEHIND)..)?.first_chunk();
    let (mut count, mut offset) = (0, 0);
    // The masks of the stride before.
    let (mut digits, mut minuses, mut returns) = (0, 0, 0);
    while offset <= text.len() {
        let edge;
        let window = match inside(offset) {
            Some(window) => window,
            None => {
                edge = padded(text, offset);
                &edge
            }
        };
        let before = digits | minuses;
        let after_digit = shift_in(&mut digits, kernel.digits(window));
        let after_minus = shift_in(&mut minuses, kernel.among(window, b"-"));
        let after_return = shift_in(&mut returns, kernel.among(window, b"\r"));
        let feeds = kernel.among(window, b"\n");
        let gaps = kernel.among(window, b" \t") | (kernel.among(window, b",;") & after_digit);
        let known = digits | (minuses & !after_digit) | gaps | feeds | returns;
        if !known | (after_minus & !digits) != 0 {
            return None;
        }
        let fields = Fields::new(digits | minuses, before);
        kernel.convert::<true>(window, fields, slots[count..].first_chunk_mut()?)?;
        let mut breaks = returns | (feeds & !after_return);
        let is_in_long_row = breaks | minuses == 0;
        while breaks != 0 {
            let up_to_break = breaks ^ (breaks - 1);
            line_ends.push(count + (fields.ends & up_to_break).count_ones() as usize);
            breaks &= breaks - 1;
        }
        (count, offset) = (count + fields.ends.count_ones() as usize, offset + STRIDE);

        // Most strides of a large table have only digits, with one comma or space between numbers.
        // This loop sets the pace.
        while is_in_long_row
            && let Some(window) = inside(offset)
            && let fields = Fields::new(kernel.digits(window), digits)
            && kernel.among(window, b", ") & fields.ends == !fields.here
        {
            kernel.convert::<false>(window, fields, slots[count..].first_chunk_mut()?)?;
            (count, offset) = (count + fields.ends.count_ones() as usize, offset + STRIDE);
            digits = fields.here;
        }
    }
    Some(count)
}

/// Moves `mask` on to the `next` stride, and gives the bytes there that follow one of its kind.
#[inline(always)]
fn shift_in(mask: &mut u64, next: u64) -> u64 {
    after(next, std::mem::replace(mask, next))
}

/// The window at `offset`, with blanks where it lies outside `text`.
#[cold]
fn padded(text: &[u8], offset: usize) -> Window {
    std::array::from_fn(|at| {
        *text
            .get((offset + at).wrapping_sub(BEHIND))
            .unwrap_or(&b' ')
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    /// That declining is safe is tested on whole cities. This tests that there is no needless doubt.
    #[test]
    fn plain_rows_are_taken_whole() {
        let mut rng = Rng::new(1);
        for (low, high) in [
            (0, 9),
            (0, 9999),
            (-999, 999),
            (-99_999, 99_999),
            (i32::MIN, i32::MAX),
        ] {
            for (gap, line_end) in [(",", "\n"), ("  ", " \r\n"), ("; ", "\r"), ("\t", ",\n")] {
                let numbers: Vec<i32> = (0..600).map(|_| rng.between(low, high)).collect();
                let fields: Vec<String> = numbers.iter().map(i32::to_string).collect();
                let rows: Vec<String> = fields.chunks(60).map(|row| row.join(gap)).collect();
                for engine in [Engine::detect(), Engine::Portable] {
                    let mut plain = Plain::default();
                    let plain = engine
                        .parse(rows.join(line_end).as_bytes(), &mut plain)
                        .unwrap();
                    assert_eq!(plain.numbers(), numbers);
                    assert!(plain.line_ends.iter().copied().eq((60..600).step_by(60)));
                }
            }
        }
    }
}
