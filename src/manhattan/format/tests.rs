//! The fast parser never changes a city or a message: the vector kernel, its portable twin and reading
//! field by field give the same, wherever the blocks end.

use std::io::{self, Cursor, Read};

use super::plain::Engine;
use super::{Options, Row, read_with};
use crate::manhattan::city::Crossing;
use crate::rng::Rng;
use crate::text::Blocks;
use crate::watch::Watch;

/// So small that a city has many blocks, and a wide row many pieces.
const BLOCK: usize = 300;

/// The rows and the warning, or the failure.
type Outcome = Result<(Vec<Vec<Crossing>>, Option<String>), String>;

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

fn run(engine: Option<Engine>, text: &[u8], lengths: Vec<usize>) -> Outcome {
    let input = Split {
        bytes: Cursor::new(text.to_vec()),
        lengths: lengths.into_iter().cycle(),
    };
    let blocks = Blocks::of_size(Box::new(input), BLOCK);
    let options = Options {
        form: None,
        second_thread: true,
    };
    let mut rows = Vec::new();
    let mut keep = |row: Row| rows.push(row.crossings().collect());
    let city = read_with(blocks, engine, options, &Watch::unlimited(), &mut keep);
    city.map(|city| (rows, city.warning))
        .map_err(|failure| format!("{failure:?}"))
}

/// Runs `text` through each engine, split in each of the ways, and tells whether it is a city.
fn compare(text: &[u8], splits: &[Vec<usize>]) -> bool {
    let expected = run(None, text, Vec::new());
    for engine in [Engine::detect(), Engine::Portable] {
        for lengths in splits {
            let found = run(Some(engine), text, lengths.clone());
            assert_eq!(
                found,
                expected,
                "{engine:?}, reads of {lengths:?}:\n{}",
                text.escape_ascii()
            );
        }
    }
    expected.is_ok()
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
        assert!(compare(&random_city(&mut rng), &[vec![], vec![1], ragged]));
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
        refused += usize::from(!compare(&text, &[vec![], vec![1 + rng.below(300)]]));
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
    for (fields, is_city) in [(&accepted[..], true), (&refused, false)] {
        for (field, shift) in fields
            .iter()
            .flat_map(|field| (0..130).map(move |shift| (field, shift)))
        {
            // The first row shows the form, so only the second goes through the fast parser.
            let (before, after) = ("0,1 ".repeat(1 + shift / 4), " 0,1".repeat(60 - shift / 4));
            let text = format!(
                "2 62\n{}\n{before}{},{field}{after}\n",
                "0,0 ".repeat(62),
                "0".repeat(1 + shift % 4)
            );
            assert_eq!(compare(text.as_bytes(), &[vec![]]), is_city, "{text}");
        }
    }
}

#[test]
fn on_a_swapped_pair_or_a_row_too_many_in_any_row() {
    for rows in 1..150 {
        let (above, below) = ("5,0 1,2\n".repeat(rows), "5,0 1,2\n".repeat(150 - rows));
        let swapped = format!("152 2\n0,0 0,2\n{above}5,3 1,2\n{below}");
        assert!(compare(swapped.as_bytes(), &[vec![]]));
        let too_long = format!("{rows} 2\n{above}{below}");
        assert!(!compare(too_long.as_bytes(), &[vec![]]));
    }
}

#[test]
fn wherever_a_read_ends() {
    let mut rng = Rng::new(3);
    for longest in [2, 2, 3, 4, 10, 10] {
        let text = city(&mut rng, 6, 9, longest);
        let once = (1..text.len()).map(|length| vec![length, usize::MAX]);
        let always = (1..text.len()).map(|length| vec![length]);
        assert!(compare(&text, &once.chain(always).collect::<Vec<_>>()));
    }
}
