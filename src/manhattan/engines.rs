//! The fast path never changes an answer or a message: whole runs give the same stdout, stderr and
//! exit code through the vector kernel, its portable twin and the general reader alone.

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, Cursor, Read, Write};
use std::rc::Rc;

use super::command::PROGRAM;
use crate::cli::{self, Console};
use crate::rng::Rng;
use crate::text::numbers::{CHOSEN, Engine};

/// The exit code, stdout and stderr.
type Outcome = (u8, String, String);

/// An input whose reads are no longer than `lengths` say.
struct Split<I> {
    bytes: Cursor<Vec<u8>>,
    lengths: I,
}

impl<I: Iterator<Item = usize>> Read for Split<I> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let length = self.lengths.next().unwrap_or(usize::MAX).min(out.len());
        self.bytes.read(&mut out[..length])
    }
}

#[derive(Clone, Default)]
struct Captured(Rc<RefCell<Vec<u8>>>);

impl Write for Captured {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn run(engine: Engine, text: &[u8], lengths: Vec<usize>) -> Outcome {
    CHOSEN.set(Some(engine));
    let stdin = Split {
        bytes: Cursor::new(text.to_vec()),
        lengths: lengths.into_iter().cycle(),
    };
    let streams = [Captured::default(), Captured::default()];
    let [stdout, stderr] = streams.clone().map(Box::new);
    let mut console = Console::piped(PROGRAM.name, Box::new(stdin), stdout, stderr);
    let exit = cli::run(&PROGRAM, &[OsString::from("--moves")], &mut console);
    let [stdout, stderr] = streams.map(|stream| String::from_utf8(stream.0.take()).unwrap());
    (exit.0, stdout, stderr)
}

/// Runs `text` through each engine, split in each of the ways, and returns the common exit code.
fn compare(text: &[u8], splits: &[Vec<usize>]) -> u8 {
    let expected = run(Engine::Off, text, Vec::new());
    for engine in [Engine::detect(), Engine::Portable] {
        for lengths in splits {
            let found = run(engine, text, lengths.clone());
            assert_eq!(
                found,
                expected,
                "{engine:?}, reads of {lengths:?}:\n{}",
                text.escape_ascii()
            );
        }
    }
    expected.0
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

/// A valid city in any form, with numbers of up to `longest` digits.
fn city(rng: &mut Rng, rows: usize, cols: usize, longest: u32) -> Vec<u8> {
    let gap = pick(rng, &[" ", " ", " ", ",", ";", "\t", "   ", ", "]);
    let line_end = pick(rng, &["\n", "\n", "\r\n", "\r", " \n ", "\n\n", ",\n"]);
    let (signed, form) = (rng.below(2) == 0, rng.below(3));
    let mut table = |rows: usize, width: usize, inside_pair: &str| {
        let mut text = String::new();
        for nth in (0..rows).flat_map(|_| 1..=width) {
            let digits = 1 + rng.below(longest as usize) as u32;
            let number = rng.between(0, 10_i32.saturating_pow(digits) - 1);
            let sign = if signed && rng.below(2) == 0 { "-" } else { "" };
            let after = if nth == width {
                line_end
            } else {
                [gap, inside_pair][nth % 2]
            };
            text += &format!("{sign}{number}{after}");
        }
        text
    };
    let text = match form {
        0 if rows > 1 && cols > 1 => table(rows - 1, cols, gap) + &table(rows, cols - 1, gap),
        1 => format!(
            "{} {}\n{}-\n{}",
            rows - 1,
            cols - 1,
            table(rows - 1, cols, gap),
            table(rows, cols - 1, gap)
        ),
        _ => format!("{rows} {cols}\n{}", table(rows, 2 * cols, ",")),
    };
    text.into_bytes()
}

fn random_city(rng: &mut Rng) -> Vec<u8> {
    let (rows, cols) = pick(
        rng,
        &[(3, 120), (20, 20), (120, 3), (200, 1), (1, 200), (50, 50)],
    );
    let longest = pick(rng, &[1, 2, 2, 3, 4, 5, 8, 9, 10]);
    let (rows, cols) = (1 + rng.below(rows), 1 + rng.below(cols));
    city(rng, rows, cols, longest)
}

#[test]
fn on_valid_cities() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let ragged = (0..9).map(|_| 1 + rng.below(400)).collect();
        assert_eq!(
            compare(&random_city(&mut rng), &[vec![], vec![1], ragged]),
            0
        );
    }
}

#[test]
fn on_damaged_cities() {
    let mut rng = Rng::new(2);
    let mut refused = 0;
    for _ in 0..1500 {
        let mut text = random_city(&mut rng);
        let at = rng.below(text.len());
        let end = text.len().min(at + pick(&mut rng, &[0, 1, 1, 2, 40]));
        let any_byte = [rng.next_u64() as u8];
        let sign = [pick(&mut rng, b"07-+,; \t\r\n\"#./:")];
        let damage = pick(
            &mut rng,
            &[&any_byte[..], &sign, &sign, b"", b" 1 ", b"\n1 1\n"],
        );
        text.splice(at..end, damage.iter().copied());
        refused += usize::from(compare(&text, &[vec![], vec![1 + rng.below(300)]]) == 2);
    }
    assert!((500..1400).contains(&refused), "{refused}");
}

#[test]
fn on_odd_fields_at_every_place_in_a_block() {
    let accepted = [
        "2147483647",
        "-2147483648",
        "-0",
        "+7",
        "0009",
        "-0000000000000012",
        "00000000000000000003",
    ];
    let refused = [
        "2147483648",
        "-2147483649",
        "4294967297",
        "9999999999999999",
        "18446744073709551617",
        "-",
        "--1",
        "1-",
        "1-1",
        "1.5",
        ",,1",
        "1#",
        "1\n",
        "1 1",
    ];
    for (fields, code) in [(&accepted[..], 0), (&refused, 2)] {
        for (field, shift) in fields
            .iter()
            .flat_map(|field| (0..130).map(move |shift| (field, shift)))
        {
            // The field is a west weight of the only row, so it counts in the total.
            let (before, after) = ("0,1 ".repeat(1 + shift / 4), " 0,1".repeat(60 - shift / 4));
            let text = format!(
                "1 62\n{before}{},{field}{after}\n",
                "0".repeat(1 + shift % 4)
            );
            assert_eq!(compare(text.as_bytes(), &[vec![]]), code, "{text}");
        }
    }
}

#[test]
fn wherever_a_read_ends() {
    let mut rng = Rng::new(3);
    for longest in [2, 2, 3, 4, 10, 10] {
        let text = city(&mut rng, 6, 9, longest);
        let once = (1..text.len()).map(|length| vec![length, usize::MAX]);
        let always = (1..text.len()).map(|length| vec![length]);
        assert_eq!(compare(&text, &once.chain(always).collect::<Vec<_>>()), 0);
    }
}
