//! `--distinct` on boards that have too few legal lines, or barely enough.

use super::oracle::{self, Board, board, columns, empty, written};
use crate::run::{answer, run, run_with_files};

/// The time limit measures no speed. It only makes the test fail if a search never ends.
const SOLVE: &str = "takuzu solve --odd --distinct --time-limit 60";

#[track_caller]
fn assert_no_solution(tall: &Board) {
    for puzzle in [written(tall), written(&columns(tall))] {
        for options in ["", "--any", "--all"] {
            let ran = run(&format!("{SOLVE} {options}"), &puzzle);
            assert_eq!((ran.code, &*ran.stdout), (1, "no solution\n"), "{puzzle}");
        }
        assert_eq!(answer(&format!("{SOLVE} --count"), &puzzle), "0\n");
    }
}

fn legal_lines(line: &str) -> usize {
    oracle::solutions(&board(line), false).len()
}

#[test]
fn more_rows_than_legal_lines_leave_no_solution() {
    for cols in 3..=10 {
        let lines = legal_lines(&".".repeat(cols));
        assert_no_solution(&empty(lines + 1, cols));
        assert_no_solution(&empty(lines + 2, cols));
    }
}

#[test]
fn as_many_rows_as_legal_lines_use_each_once() {
    for cols in 3..=8 {
        let tall = empty(legal_lines(&".".repeat(cols)), cols);
        for puzzle in [written(&tall), written(&columns(&tall))] {
            let solution = board(&answer(&format!("{SOLVE} --any"), puzzle));
            assert_eq!(oracle::solutions(&solution, true).len(), 1);
        }
    }
}

#[test]
fn givens_may_leave_some_rows_too_few_lines() {
    for (rows, crowded) in [
        (30, "0......1"),
        (60, "01......1."),
        (60, "0..1......1.0.01"),
    ] {
        let mut puzzle = empty(rows, crowded.len());
        for nth in 0..=legal_lines(crowded) {
            puzzle[2 * nth] = crowded.into();
        }
        assert_no_solution(&puzzle);
    }
}

/// So few cells are empty that the solver tries their digits directly, without clause learning.
#[test]
fn a_nearly_full_board_may_have_too_few_lines() {
    let rows = ["....0", "....1"].into_iter().cycle().take(15);
    assert_no_solution(&rows.map(String::from).collect());
}

#[test]
fn a_puzzle_with_too_few_lines_is_not_played() {
    let ran = run_with_files("takuzu --puzzle p", &[("p", b"6x16u:zzzv\n")], "");
    assert_eq!((ran.code, &*ran.stdout), (1, ""));
    assert!(ran.stderr.contains("has no solution"), "{ran:?}");
}
