//! `mines gen` and `mines validate`.

use super::field::{EXAMPLE, Field};
use crate::rng::Rng;
use crate::run::{answer, refusal, run};

#[test]
fn a_seed_gives_the_same_bytes_for_good() {
    for (options, field) in [
        ("3 8 --seed 0", "3 8\n..82686.\n.....7..\n.7..5..0\n"),
        (
            "2 12 --seed 18446744073709551615",
            "2 12\n..3...60.76.\n1.6.1....1..\n",
        ),
        (
            "4 5 --flags 70 --bounds 1-3 --seed 7",
            "4 5\n1.221\n1....\n32.12\n..2.3\n",
        ),
    ] {
        assert_eq!(answer(&format!("mines gen {options}"), ""), field);
    }
}

#[test]
fn a_drawn_seed_is_named_and_repeats_the_field() {
    let ran = run("mines gen 9 9", "");
    let seed = ran.stderr.strip_prefix("mines: seed ").unwrap();
    assert_eq!(
        answer(&format!("mines gen 9 9 --seed {seed}"), ""),
        ran.stdout
    );
}

#[test]
fn the_options_decide_the_flags() {
    let field = Field::parse(&answer(
        "mines gen 100 100 --flags 30 --bounds 2-4 --seed 1",
        "",
    ));
    let counts = b".234".map(|sign| field.positions(sign).len());
    assert_eq!(counts.iter().sum::<usize>(), 10_000);
    assert!(
        counts[1..].iter().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn whatever_is_generated_is_valid_and_read_without_a_warning() {
    let mut rng = Rng::new(5);
    for seed in 0..40 {
        let (rows, cols, percent) = (rng.between(1, 6), rng.between(1, 6), 25 * rng.below(5));
        let field = answer(
            &format!("mines gen {rows} {cols} --flags {percent} --bounds 0-9 --seed {seed}"),
            "",
        );
        assert_eq!(run("mines validate", &field).code, 0);
        assert_eq!(run("mines validate --kattis", &field).code, 42);
        let ran = run("mines", &field);
        assert_eq!((ran.code, &*ran.stderr), (0, ""));
    }
}

#[test]
fn impossible_fields_are_not_generated() {
    assert!(refusal("mines gen 5001 5000", "").contains("limit of 25000000 cells"));
    assert!(refusal("mines gen 0 5", "").contains("ROWS"));
    assert!(refusal("mines gen 5 5 --bounds 3-10", "").contains("--bounds"));
    assert!(refusal("mines gen 5 5 --flags 101", "").contains("--flags"));
}

#[test]
fn validate_names_the_first_departure_from_the_strict_form() {
    for (input, place) in [
        (EXAMPLE.replace('\n', "\r\n"), "line 1, column 4"),
        (EXAMPLE.replace("3 6\n", ""), "line 1, column 2"),
        (EXAMPLE.replace("3 6", "3  6"), "line 1, column 3"),
        (EXAMPLE.replace("3 6", "03 6"), "line 1, column 1"),
        (EXAMPLE.replace("3 6", "9000 9000"), "line 1, column 1"),
        (EXAMPLE.replace("21.", "21-"), "line 3, column 5"),
        (EXAMPLE.replace("21.", "21"), "line 3, column 6"),
        (EXAMPLE.trim_end().to_owned(), "line 4, column 7"),
        (format!("{EXAMPLE}\n"), "line 5, column 1"),
        (format!("\u{FEFF}{EXAMPLE}"), "line 1, column 1"),
    ] {
        let ran = run("mines validate", &input);
        assert!(
            ran.code == 3 && ran.stderr.contains(place),
            "{input:?}: {ran:?}"
        );
        assert_eq!(run("mines validate --kattis", &input).code, 43);
    }
}
