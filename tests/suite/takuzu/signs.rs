//! Puzzles in letters, and in any other signs.

use crate::run::{answer, refusal, run, run_with_files};
use crate::samples::PUZZLE;

const SOLUTION: &str = "1010\n0101\n1001\n0110\n";

/// `text` with these signs for 0, 1 and empty.
fn spelled(text: &str, signs: &str) -> String {
    let sign = |c| "01.".find(c).and_then(|nth| signs.chars().nth(nth));
    text.chars().map(|c| sign(c).unwrap_or(c)).collect()
}

#[test]
fn x_and_o_are_answered_in_the_puzzles_own_letters() {
    for signs in ["OX.", "ox_", "oX-"] {
        let (puzzle, solution) = (spelled(PUZZLE, signs), spelled(SOLUTION, signs));
        for top in ["", "4\n", "Week 4\n"] {
            assert_eq!(answer("takuzu solve", format!("{top}{puzzle}")), solution);
        }
        let batch = format!("{solution}\n{SOLUTION}\n{solution}");
        assert_eq!(answer("takuzu solve", &batch), batch);
        let line = |text: &str| text.replace('\n', "") + "\n";
        assert_eq!(
            answer("takuzu solve --lines", line(&puzzle)),
            line(&solution)
        );
        let ran = run_with_files("takuzu check in -", &[("in", puzzle.as_bytes())], &solution);
        assert_eq!(ran.stderr, "ok 16 cells\n");
    }
    assert_eq!(answer("takuzu solve", "x,\n,\n"), "xo\nox\n");
    assert_eq!(answer("takuzu solve", "X O\n. .\n"), "XO\nOX\n");
}

#[test]
fn a_line_of_letters_that_fits_is_no_title() {
    let (line, solution) = ("XXO_____________\n", "XXOO\nOOXX\nOOXX\nXXOO\n");
    for top in ["", "4\n", "Week 4\n4x4\n"] {
        assert_eq!(answer("takuzu solve", format!("{top}{line}")), solution);
    }
    let batch = answer("takuzu solve", format!("4\n{line}").repeat(2));
    assert_eq!(batch, format!("{solution}\n{solution}"));
    assert_eq!(answer("takuzu solve", "2 4\nXOXO\n....\n"), "XOXO\nOXOX\n");
    assert_eq!(answer("takuzu solve", "2\nXOXO\n1.\n..\n"), "10\n01\n");
    let larger = format!("10\nXXO{}\n", ".".repeat(97)).repeat(2);
    assert_eq!(answer("takuzu solve --any", larger).lines().count(), 21);
    assert!(refusal("takuzu solve", line.repeat(2)).contains("use --lines"));
}

#[test]
fn a_puzzle_keeps_to_digits_or_to_letters() {
    for (input, words) in [
        (
            "1.1.\n....\n.0O.\n...0\n",
            "line 3, column 3: expected '0', '1' or '.', found 'O'",
        ),
        (
            "X.X.\n....\n.0O.\n...O\n",
            "line 3, column 2: expected 'O', 'X' or '.', found '0'",
        ),
        ("XOXO\nX.X.\n....\n.OO.\n...O\n", "a row too many"),
    ] {
        let message = refusal("takuzu solve", input);
        assert!(message.contains(words), "{message}");
    }
    let files = [("in", PUZZLE.as_bytes())];
    let ran = run_with_files("takuzu check in -", &files, "1010\n01O1\n1001\n0110\n");
    assert!(ran.stderr.starts_with("unreadable line 2, column 3"));
}

#[test]
fn any_three_signs_can_be_named() {
    for signs in ["WB.", "120", "01x", "01*", "10.", "01#", "○●·"] {
        let command = format!("takuzu solve --signs {signs}");
        for top in ["", "4\n", "Title\n4 4\n"] {
            let input = format!("{top}{}", spelled(PUZZLE, signs));
            assert_eq!(answer(&command, input), spelled(SOLUTION, signs), "{signs}");
        }
    }
    assert!(
        refusal("takuzu solve --signs WB.", PUZZLE).contains("expected 'W', 'B' or '.', found '1'")
    );
    for signs in ["01", "011", "01.x", "0,1"] {
        assert!(
            refusal(&format!("takuzu solve --signs {signs}"), PUZZLE)
                .contains("three different signs")
        );
    }
}

#[test]
fn steps_and_broken_rules_use_the_puzzles_signs() {
    let steps = answer("takuzu solve --steps", "X.\n..\n");
    assert!(
        steps.starts_with("easy: row 1 has all its Xs, so 1,2 is O\n"),
        "{steps}"
    );
    assert!(
        run("takuzu solve", "OO\n..\n")
            .stderr
            .contains("too many Os")
    );
}

#[test]
fn the_option_is_suggested_where_it_would_help() {
    for signs in ["WB.", "01*", "01x", "12."] {
        assert!(
            refusal("takuzu solve", spelled(PUZZLE, signs)).contains("--signs"),
            "{signs}"
        );
    }
    for command in ["takuzu solve", "takuzu solve --count"] {
        assert!(
            run(command, spelled(PUZZLE, "120"))
                .stderr
                .contains("--signs 120")
        );
        assert!(!run(command, "00\n..\n").stderr.contains("--signs"));
    }
}
