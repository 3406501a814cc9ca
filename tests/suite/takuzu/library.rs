//! The library's `Takuzu` type, which is the exercise's class.

use rooster::takuzu::{Digit, Refusal, Takuzu};

#[test]
fn each_refusal_has_its_reason_and_changes_nothing() {
    let mut board = Takuzu::new(4);
    for (row, col) in [(1, 1), (1, 2), (1, 4), (2, 1), (4, 1)] {
        assert!(board.set_cell(row, col, "0"));
    }
    let before = board.clone();
    for (row, col, value, reason) in [
        (0, 1, "0", Refusal::OutsideBoard),
        (1, 5, "0", Refusal::OutsideBoard),
        (usize::MAX, 1, "0", Refusal::OutsideBoard),
        (1, 1, "2", Refusal::NotADigit),
        (1, 1, "", Refusal::NotADigit),
        (1, 3, "0", Refusal::TripleInRow),
        (3, 1, "0", Refusal::TripleInColumn),
        (1, 3, "1", Refusal::UnbalancedRow),
        (3, 1, "1", Refusal::UnbalancedColumn),
    ] {
        assert_eq!(board.try_set_cell(row, col, value), Err(reason));
        assert_eq!(board, before);
    }
}

#[test]
fn overwriting_does_not_count_towards_a_full_board() {
    let mut board = Takuzu::new(2);
    for value in ["0", "1", "0", "1"] {
        assert!(board.set_cell(2, 1, value));
    }
    assert!(!board.is_completed());
    assert_eq!(board.get_cell(2, 1).map(Digit::as_str), Some("1"));
}

#[test]
#[should_panic(expected = "outside the board")]
fn reading_past_the_edge_does_not_wrap() {
    Takuzu::new(2).get_cell(1, 3);
}
