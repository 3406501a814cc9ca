//! The Dutch sentences of the dialogue. Those of the hints are in [`hint`](super::hint).

use crate::takuzu::Refusal;
use crate::takuzu::cell::Line;
use crate::text::quote;

pub const ASK_SIZE: &str = "Geef de grootte in:";
pub const ASK_CELL: &str = "Kies een vakje (rij,kolom).";
pub const ASK_DIGIT: &str = "Kies een cijfer (0 of 1).";

pub const UNFINISHED: &str = "De invoer is op, maar de puzzel is nog niet voltooid.";

pub fn odd_size(size: usize) -> String {
    format!("Let op: grootte {size} is oneven, dus deze puzzel kan nooit voltooid worden.")
}

pub fn not_a_cell(typed: &str) -> String {
    format!(
        "Geweigerd: {} is geen vakje; typ rij,kolom, zoals 1,2.",
        quote(typed)
    )
}

/// Says why `digit` may not go in a cell. `row` and `col` count from 1, as the player typed them.
pub fn refusal(refusal: Refusal, (row, col): (usize, usize), digit: &str) -> String {
    let unbalanced = "zou vol zijn zonder evenveel nullen als enen";
    let reason = match refusal {
        Refusal::OutsideBoard => format!("vakje {row},{col} ligt buiten het rooster"),
        Refusal::NotADigit => format!("{} is geen 0 of 1", quote(digit)),
        Refusal::TripleInRow => format!("in rij {row} zou drie keer {digit} naast elkaar staan"),
        Refusal::TripleInColumn => {
            format!("in kolom {col} zou drie keer {digit} boven elkaar staan")
        }
        Refusal::UnbalancedRow => format!("rij {row} {unbalanced}"),
        Refusal::UnbalancedColumn => format!("kolom {col} {unbalanced}"),
    };
    format!("Geweigerd: {reason}.")
}

pub fn given(row: usize, col: usize) -> String {
    format!("Geweigerd: vakje {row},{col} is gegeven.")
}

pub fn equal(changed: Line, other: Line) -> String {
    format!(
        "Geweigerd: {} zou gelijk zijn aan {}.",
        line(changed),
        line(other)
    )
}

pub fn line(line: Line) -> String {
    match line {
        Line::Row(row) => format!("rij {}", row + 1),
        Line::Column(col) => format!("kolom {}", col + 1),
    }
}
