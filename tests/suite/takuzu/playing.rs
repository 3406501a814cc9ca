//! Playing a given puzzle with `--puzzle`, and its hints.

use super::oracle::{ASK_CELL, ASK_DIGIT, board, framed};
use crate::rng::Rng;
use crate::run::{Ran, answer, run_with_files};
use crate::saved::save;

const PUZZLE: &str = "1.1.\n....\n.00.\n...0\n";

fn play(options: &str, puzzle: impl AsRef<[u8]>, moves: &str) -> Ran {
    run_with_files(
        &format!("takuzu --explain --puzzle p {options}"),
        &[("p", puzzle.as_ref())],
        moves,
    )
}

fn last_hint(ran: &Ran) -> &str {
    ran.stdout
        .lines()
        .rfind(|line| line.starts_with("Hint: "))
        .unwrap()
}

#[test]
fn givens_stay_and_a_dot_erases() {
    let ran = play("", PUZZLE, "1,1 0\n1,1 .\n2,1 1\n2,1\n.\n?\n");
    let turn = |rows| format!("{ASK_CELL}{ASK_DIGIT}{}", framed(&board(rows)));
    let turns = [PUZZLE, PUZZLE, "1.1. 1... .00. ...0", PUZZLE]
        .map(turn)
        .concat();
    let hint = "Hint: rij 3 heeft twee keer 0 na elkaar, dus in 3,1 en 3,4 komt een 1.\n";
    assert_eq!(
        ran.stdout,
        format!(
            "{}{turns}{ASK_CELL}{hint}{ASK_CELL}",
            framed(&board(PUZZLE))
        )
    );
    assert_eq!(
        (ran.code, ran.stderr.matches("vakje 1,1 is gegeven").count()),
        (1, 2)
    );
}

#[test]
fn a_hint_points_at_the_first_wrong_digit() {
    let ran = play("", PUZZLE, "1,2 0\n2,2 0\n4,1 1\n4,3 0\n?\n");
    assert_eq!(last_hint(&ran), "Hint: de 1 in vakje 4,1 is fout.");
    // With several solutions, a digit is wrong only if no solution has it.
    let ran = play("", "..\n..\n", "?\n");
    assert!(last_hint(&ran).contains("niets meer af te leiden"));
    let ran = play("", "..\n..\n", "1,1 1\n2,2 0\n?\n");
    assert_eq!(last_hint(&ran), "Hint: de 0 in vakje 2,2 is fout.");
}

#[test]
fn following_the_hints_completes_a_hard_puzzle() {
    for rule in ["", "--distinct"] {
        let puzzle = answer(&format!("takuzu gen 6 --level hard {rule} --seed 3"), "");
        let mut moves = String::new();
        let ran = loop {
            let ran = play(rule, &puzzle, &format!("{moves}?\n"));
            if ran.code == 0 || moves.lines().count() > 36 {
                break ran;
            }
            let (cells, digit) = last_hint(&ran)
                .split_once("dus in ")
                .unwrap()
                .1
                .split_once(" komt een ")
                .unwrap();
            for cell in cells.replace(" en ", ", ").split(", ") {
                moves += &format!("{cell} {}\n", &digit[..1]);
            }
        };
        let solution = board(&answer(&format!("takuzu solve {rule}"), puzzle));
        assert!(
            ran.stdout.ends_with(&framed(&solution)) && ran.stderr.is_empty(),
            "{ran:?}"
        );
    }
}

#[test]
fn equal_lines_are_refused_only_in_binairo() {
    let (puzzle, moves) = ("0011\n....\n001.\n....\n", "3,4 1\n");
    assert!(!play("", puzzle, moves).stderr.contains("Geweigerd"));
    let ran = play("--distinct", "0101\n....\n01..\n....\n", "3,3 0\n3,4 1\n");
    assert!(
        ran.stderr
            .starts_with("Geweigerd: rij 3 zou gelijk zijn aan rij 1.\n"),
        "{ran:?}"
    );
    assert!(
        ran.stdout
            .ends_with(&(framed(&board("0101 .... 010. ....")) + ASK_CELL))
    );
}

#[test]
fn a_rectangle_is_played_and_its_board_can_be_read_back() {
    let ran = play("", "2 4\n0011\n110.\n", "2,4 0\n");
    let full = framed(&board("0011 1100"));
    assert!(ran.code == 0 && ran.stdout.ends_with(&full));
    assert_eq!(play("", &full, "").stdout, full);
}

#[test]
fn a_puzzle_that_cannot_be_played_is_never_shown() {
    for (puzzle, code, cause) in [
        ("0.\n.1\n", 1, "has no solution"),
        ("00\n..\n", 1, "row 1 has too many 0s"),
        (
            "0.\n..\n\n1.\n..\n",
            2,
            "line 4, column 1: expected one puzzle",
        ),
        ("...\n...\n...\n", 2, "even sides"),
        ("", 2, "expected a puzzle"),
    ] {
        let ran = play("", puzzle, "");
        assert!(
            ran.code == code && ran.stdout.is_empty() && ran.stderr.contains(cause),
            "{ran:?}"
        );
    }
}

#[test]
fn the_puzzle_may_be_saved_in_any_way() {
    let (mut rng, clean) = (Rng::new(1), play("", PUZZLE, "?\n"));
    for _ in 0..15 {
        assert_eq!(play("", save(&mut rng, PUZZLE), "?\n"), clean);
    }
}
