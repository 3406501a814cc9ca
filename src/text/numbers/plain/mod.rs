//! The fast path: plain rows, 64 bytes at a time.
//!
//! A block is taken up to the end of its last whole number, where the next block starts, so no
//! number ever spans two. It is taken only if all of that is plain: numbers that fit, in rows that
//! fit, between blanks, single commas or semicolons, and line ends. On any doubt the scan stops
//! before the block. So it never judges or words anything: the general reader does, from there.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod block;
mod portable;

use block::Block;

use super::cursor::{Cursor, Taken};

const BLOCK: usize = 64;
/// A block and what follows it, so that a wide load is in bounds wherever in the block it starts.
type Window = [u8; WINDOW];
pub const WINDOW: usize = BLOCK + 16;
/// Room for a block's numbers: so much that a wide store is plainly in bounds after any count.
type Slots = [i32; SLOTS];
pub const SLOTS: usize = BLOCK + 4;

/// What differs between processors.
trait Kernel: Copy {
    /// A bit for each digit in the block.
    fn digits(self, window: &Window) -> u64;
    /// A bit for each byte in the block that is one of `bytes`.
    fn among<const N: usize>(self, window: &Window, bytes: &[u8; N]) -> u64;
    /// Converts `fields` of at most four bytes. Only if `signed` can one start with a minus.
    fn convert_short(self, window: &Window, fields: u64, signed: bool, slots: &mut Slots);
}

/// The ways to read plain rows. All give the same result.
#[derive(Debug, Clone, Copy)]
pub enum Engine {
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable,
    /// Leaves everything to the general reader.
    #[cfg(test)]
    Off,
}

#[cfg(test)]
thread_local! {
    /// Lets a test choose the engine.
    pub static CHOSEN: std::cell::Cell<Option<Engine>> = const { std::cell::Cell::new(None) };
}

impl Engine {
    pub fn choose() -> Self {
        #[cfg(test)]
        if let Some(engine) = CHOSEN.get() {
            return engine;
        }
        Self::detect()
    }

    /// The fastest that this processor has. A build with `ROOSTER_PORTABLE` set never uses vector
    /// instructions, so that the benchmark can tell what they gain.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let (Some(kernel), None) = (avx2::Avx2::detect(), option_env!("ROOSTER_PORTABLE")) {
            return Self::Avx2(kernel);
        }
        Self::Portable
    }

    /// Converts the plain start of `text` into `numbers`, while [`SLOTS`] of those are free. `text`
    /// must start at the first number of a row, or just after a number.
    pub fn scan(self, text: &[u8], cursor: &mut Cursor, numbers: &mut [i32]) -> Taken {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(kernel) => kernel.scan(text, cursor, numbers),
            Self::Portable => scan(portable::Portable, text, cursor, numbers),
            #[cfg(test)]
            Self::Off => Taken::default(),
        }
    }
}

#[inline(always)]
fn scan(kernel: impl Kernel, text: &[u8], cursor: &mut Cursor, numbers: &mut [i32]) -> Taken {
    let (mut taken, mut at) = (Taken::default(), *cursor);
    loop {
        let room = at.width - at.filled;
        let simple = scan_simple(
            kernel,
            &text[taken.bytes..],
            room,
            &mut numbers[taken.numbers..],
        );
        (taken, at.filled) = (taken.then(simple), at.filled + simple.numbers);
        if let Some(window) = text[taken.bytes..].first_chunk()
            && let Some(slots) = numbers[taken.numbers..].first_chunk_mut()
            && let Some(block) = Block::any(kernel, window)
            && block.convert(kernel, window, slots).is_some()
            && let Some(after) = block.fit(at)
        {
            (taken, at) = (taken.then(block.taken()), after);
        } else {
            *cursor = at;
            return taken;
        }
    }
}

/// The inside of a row that has `room` for more numbers. This loop sets the pace, so it keeps few
/// variables, and looks at the next block while the processor is still busy with this one.
#[inline(always)]
fn scan_simple(kernel: impl Kernel, text: &[u8], room: usize, numbers: &mut [i32]) -> Taken {
    let (mut bytes, mut count) = (0, 0);
    let mut next = match text.first_chunk() {
        Some(window) if room >= BLOCK / 2 => Block::simple(kernel, window),
        _ => None,
    };
    while let Some(block) = next
        && count + BLOCK / 2 <= room
        && let Some(both) = text[bytes..].first_chunk::<{ BLOCK + WINDOW }>()
        && let Some(slots) = numbers[count..].first_chunk_mut()
        && let taken = block.taken()
        && let Some((window, following)) = both.first_chunk().zip(both[taken.bytes..].first_chunk())
    {
        next = Block::simple(kernel, following);
        if block.convert(kernel, window, slots).is_none() {
            break;
        }
        (bytes, count) = (bytes + taken.bytes, count + taken.numbers);
    }
    Taken {
        numbers: count,
        bytes,
        line_ends: 0,
        last_line: bytes as u64,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    /// That doubt is safe is tested on whole runs. This tests that there is no needless doubt.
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
            for (gap, line_end) in [(",", "\n"), ("  ", " \r\n"), ("; ", "\r"), ("\t", "\n\n")] {
                let numbers: Vec<i32> = (0..600).map(|_| rng.between(low, high)).collect();
                let fields: Vec<String> = numbers.iter().map(i32::to_string).collect();
                let rows: Vec<String> = fields.chunks(60).map(|row| row.join(gap)).collect();
                let text = rows.join(line_end) + &" ".repeat(WINDOW);
                for engine in [Engine::detect(), Engine::Portable] {
                    let (mut at, mut found) = (Cursor::new(60, 10), vec![0; 600 + SLOTS]);
                    let taken = engine.scan(text.as_bytes(), &mut at, &mut found);
                    assert_eq!(found[..taken.numbers], numbers);
                    assert_eq!(
                        (at.rows, at.filled, taken.last_line),
                        (9, 60, rows[9].len() as u64)
                    );
                }
            }
        }
    }
}
