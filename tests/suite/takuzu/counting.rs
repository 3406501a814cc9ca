//! `--count --distinct`, on boards with too many solutions to visit quickly.

use super::oracle::{self, Board, board, columns, empty, with, written};
use crate::run::{answer, run};

fn count(puzzle: &Board) -> u64 {
    let count = answer("takuzu solve --count --distinct --odd", written(puzzle));
    count.trim().parse().unwrap()
}

/// The board turned and mirrored in all eight ways.
fn images(puzzle: &Board) -> Vec<Board> {
    let mut images = vec![puzzle.clone()];
    for nth in 0..7 {
        let flipped = images[nth].iter().rev().cloned().collect();
        images.push([flipped, columns(&images[nth])][nth % 2].clone());
    }
    images
}

/// The count is published as sequence A253316 of the OEIS.
#[test]
fn the_empty_board_of_eight_has_its_known_count() {
    assert_eq!(count(&empty(8, 8)), 4_111_116);
}

#[test]
fn every_image_of_a_board_has_the_oracles_count() {
    for puzzle in [
        "0..1.... ........ .1....0. ....1... ........ 1.0..... ......1. ...0....",
        "0..1... ....... .1...0. ....1.. ....... 1.0...0 ...1...",
        "...... ..1... ...... ...... .....0 ...... ...... ......",
        ".0..... ....... ....1.. ....... 1...... ...0... .....1. 0..1...",
    ] {
        let expected = oracle::solutions(&board(puzzle), true).len() as u64;
        assert!(expected > 5000, "{puzzle} has only {expected} solutions");
        for image in images(&board(puzzle)) {
            assert_eq!(count(&image), expected, "{image:?}");
        }
    }
}

/// Swapping the digits pairs up the solutions, so half of them have a 1 in any given cell. The solver
/// uses that symmetry on an empty board and cannot with a given, so this compares two computations.
#[test]
fn one_given_halves_the_count() {
    for (rows, cols) in [(8, 8), (7, 7), (10, 6), (11, 5)] {
        let half = count(&with(&empty(rows, cols), (1, 0), '1'));
        assert_eq!(count(&empty(rows, cols)), 2 * half, "{rows}x{cols}");
    }
}

#[test]
fn the_limits_stop_a_long_count() {
    let puzzle = written(&empty(12, 12));
    let limited = answer("takuzu solve --count --distinct --limit 300000", &puzzle);
    assert_eq!(limited, "300000\n");
    let limited = answer(
        "takuzu solve --count --distinct --limit 4000000",
        "8x8u:zzo\n",
    );
    assert_eq!(limited, "4000000\n");
    let ran = run("takuzu solve --count --distinct --time-limit 0.2", &puzzle);
    assert_eq!((ran.code, &*ran.stdout), (3, ""));
    assert!(ran.stderr.contains("there are at least"), "{ran:?}");
}
