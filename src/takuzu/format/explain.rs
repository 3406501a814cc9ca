//! `--steps` in words, one line for each.

use super::signs::Signs;
use crate::takuzu::cell::{name, names};
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve::{Level, Proof, Rule, Step};

/// The steps and the puzzle's level.
pub fn explain(steps: &[Step], puzzle: &Puzzle, signs: Signs) -> String {
    let lines = steps
        .iter()
        .map(|step| format!("{}: {}\n", step.level().name(), sentence(step, signs)));
    let left = puzzle.empty_cells() - steps.iter().map(|step| step.cells.len()).sum::<usize>();
    let level = steps.iter().map(Step::level).max().unwrap_or(Level::Easy);
    let verdict = match left {
        0 => format!("level: {}\n", level.name()),
        _ => format!(
            "the rules run out: the other {left} cells are found by search, not deduced\nlevel: none\n"
        ),
    };
    lines.chain([verdict]).collect()
}

fn sentence(step: &Step, signs: Signs) -> String {
    let cells = names(&step.cells, "and");
    let (digit, other) = (signs.of(step.digit), signs.of(step.digit.other()));
    let cause = match &step.proof {
        Proof::InLine(Rule::Pair, line, _) => format!("{line} has a pair of {other}s"),
        Proof::InLine(Rule::Gap, line, _) => format!("{line} has a gap between two {other}s"),
        Proof::InLine(Rule::UsedUp, line, _) => format!("{line} has all its {other}s"),
        Proof::InLine(Rule::Reserved, line, spare) => {
            let last = match spare {
                1 => other.to_string(),
                _ => format!("{spare} {other}s"),
            };
            format!("{line} needs its last {last} elsewhere, to avoid three {digit}s in a row")
        }
        Proof::InLine(Rule::Copy, line, _) => {
            format!("{line} must not become a copy of a finished one")
        }
        Proof::Contradiction(chain, stuck) => {
            let mut links = String::new();
            for (line, fact) in chain {
                let (cell, digit) = (name(fact.position()), signs.of(fact.digit));
                links += &format!("{cell} is {digit} ({line}), ");
            }
            let and = if chain.is_empty() { "" } else { "and " };
            format!("suppose {cells} is {other}: then {links}{and}{stuck} cannot be completed")
        }
    };
    let verb = if step.cells.len() == 1 { "is" } else { "are" };
    format!("{cause}, so {cells} {verb} {digit}")
}
