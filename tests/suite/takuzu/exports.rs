//! Puzzles as other programs write them: with `-1`, a separator after each cell, or a count on top.

use crate::run::{answer, refusal, run};
use crate::samples::PUZZLE;

const SOLUTION: &str = "1010\n0101\n1001\n0110\n";

/// The rows of `puzzle`, with `gap` between the cells and `end` after them.
fn table(puzzle: &str, gap: &str, empty: &str, end: &str) -> String {
    let row = |row: &str| Vec::from_iter(row.split_inclusive(|_| true)).join(gap) + end + "\n";
    String::from_iter(puzzle.lines().map(row)).replace('.', empty)
}

#[track_caller]
fn assert_read_as(input: &str, plain: &str) {
    let [ran, clean] = [input, plain].map(|text| run("takuzu solve --steps", text));
    assert_eq!(
        (ran.code, &ran.stdout),
        (0, &clean.stdout),
        "{input}{ran:?}"
    );
    assert!(!ran.stderr.contains("warning"), "{input}{ran:?}");
}

#[test]
fn minus_one_between_separators_is_empty() {
    // Where each row has as many, the rows would also fit with two cells for each.
    for puzzle in [
        PUZZLE,
        "1...\n.0..\n..1.\n...0\n",
        "....\n....\n....\n....\n",
    ] {
        for gap in [" ", "  ", ",", ", ", ";", "\t"] {
            let rows = table(puzzle, gap, "-1", "");
            assert_read_as(&rows, puzzle);
            assert_read_as(&format!("4\n{rows}"), puzzle);
            assert_read_as(&rows.repeat(2), &puzzle.repeat(2));
            assert_read_as(&rows.trim_end().replace('\n', gap), puzzle);
        }
    }
    assert_read_as("1.0,-1.0\n-1.0,-1.0\n", "1.\n..\n");
}

#[test]
fn minus_one_in_a_packed_row_is_two_cells() {
    assert_read_as("-1\n--\n", ".1\n..\n");
    assert_read_as("-1,,\n--,,\n", ".1\n..\n");
    for top in ["", "4\n"] {
        let groups = format!("{top}-1 -1\n-1 -1\n-- --\n1- --\n");
        assert_read_as(&groups, ".1.1\n.1.1\n....\n1...\n");
    }
}

#[test]
fn a_separator_at_the_end_of_each_row_is_no_column() {
    for puzzle in [PUZZLE, SOLUTION, "....\n....\n....\n....\n"] {
        for gap in [",", ";", "\t"] {
            let rows = table(puzzle, gap, "", gap);
            assert_read_as(&rows, puzzle);
            let [odd, plain] = [&rows, puzzle].map(|text| answer("takuzu solve --odd", text));
            assert_eq!(odd, plain);
        }
    }
    assert_read_as(&table(PUZZLE, ",", "", ",").repeat(5), &PUZZLE.repeat(5));
    let odd = "1,0,\n0,1,\n1,0,\n";
    assert_eq!(answer("takuzu solve --odd", odd), "100\n010\n101\n");
    assert!(refusal("takuzu solve", "1,,\n0,,\n,,1\n").contains("--odd"));
}

#[test]
fn a_lone_decimal_in_the_first_row_is_one_cell() {
    assert_read_as(
        "1.0,,,\n,,,\n,0.0,0.0,\n,,,0.0\n",
        "1...\n....\n.00.\n...0\n",
    );
}

#[test]
fn a_number_above_puzzles_on_lines_is_their_count() {
    let command = "takuzu solve --lines";
    for (top, count) in [
        ("1", 1),
        ("Week 4\n2", 2),
        ("100 puzzles", 100),
        ("1000", 1000),
    ] {
        let input = format!("{top}\n{}", "0...\n".repeat(count));
        assert_eq!(answer(command, input), "0110\n".repeat(count));
    }
    assert_eq!(run(command, "1000\n0...\n").stdout, "no solution\n0110\n");
    assert_eq!(answer(command, "1001\n0...\n"), "1001\n0110\n");
    for (count, found) in [
        (3, "3 puzzles below this count, found 2"),
        (1, "found more"),
    ] {
        let message = refusal(command, format!("{count}\n0...\n1...\n"));
        assert!(message.contains(found), "{message}");
    }
}
