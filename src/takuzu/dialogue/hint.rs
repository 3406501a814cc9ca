//! Hints, in Dutch: the one place where the dialogue consults the solver.

use std::time::Duration;

use super::dutch::line;
use crate::takuzu::cell::{Digit, Position, name, names};
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve::{self, Proof, Rule, Step};
use crate::watch::{OutOfTime, Watch};

/// The longest that a player waits for the solver.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// If the player has made a mistake, the hint names the first of the `entries` after which no
/// solution was left. Otherwise it gives the easiest deduction.
pub fn hint(puzzle: &Puzzle, entries: &[(Position, Digit)]) -> String {
    let hint = find(puzzle, entries, &Watch::new(Some(PATIENCE), None));
    format!(
        "Hint: {}.",
        hint.unwrap_or_else(|OutOfTime| "niets gevonden binnen de tijd".into())
    )
}

fn find(
    puzzle: &Puzzle,
    entries: &[(Position, Digit)],
    watch: &Watch,
) -> Result<String, OutOfTime> {
    // The puzzle as it stood after the player's first `count` entries.
    let after = |count: usize| {
        let mut played = puzzle.clone();
        for &(position, digit) in &entries[..count] {
            played.givens[position] = Some(digit);
        }
        played
    };
    let now = after(entries.len());
    if solve::is_solvable(&now, watch)? {
        let step = solve::first_step(&now, watch)?;
        return Ok(step.map_or(
            "hier valt niets meer af te leiden; probeer een cijfer".into(),
            |step| sentence(&step),
        ));
    }
    // More entries never bring a solution back, so a binary search finds the first mistake. Fewer
    // than `low` entries leave a solution, and `high` entries leave none.
    let (mut low, mut high) = (0, entries.len());
    while low < high {
        let middle = low.midpoint(high);
        if solve::is_solvable(&after(middle), watch)? {
            low = middle + 1
        } else {
            high = middle
        }
    }
    Ok(match entries[..high].last() {
        Some(&(position, digit)) => format!("de {digit} in vakje {} is fout", name(position)),
        None => "deze puzzel heeft geen oplossing".into(),
    })
}

fn sentence(step: &Step) -> String {
    let (cells, digit, other) = (names(&step.cells, "en"), step.digit, step.digit.other());
    let cause = match step.proof {
        Proof::InLine(rule, at, _) => {
            let at = line(at);
            match rule {
                Rule::Pair => format!("{at} heeft twee keer {other} na elkaar"),
                Rule::Gap => format!("{at} heeft één leeg vakje tussen een {other} en een {other}"),
                Rule::UsedUp => format!("in {at} past geen {other} meer"),
                Rule::Reserved => format!(
                    "{at} heeft elke resterende {other} elders nodig, tegen drie keer {digit} na elkaar"
                ),
                Rule::Copy => format!("{at} mag niet gelijk worden aan een die al vol is"),
            }
        }
        Proof::Contradiction(ref chain, stuck) => {
            let links = chain
                .iter()
                .map(|(_, fact)| format!("{} is {}", name(fact.position()), fact.digit));
            let links = links.collect::<Vec<_>>().join(", ");
            format!(
                "met een {other} in {cells} volgt {links} en loopt {} vast",
                line(stuck)
            )
        }
    };
    format!("{cause}, dus in {cells} komt een {digit}")
}
