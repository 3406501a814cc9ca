//! Proves with bipartite matching that a Binairo has no solution, because its lines cannot all
//! differ.
//!
//! For example, there are only 14 legal rows of six cells, so a board of 16 such rows must repeat
//! one. In general, a solution gives each row a completion that no other row has: it matches rows
//! to completions. If no such matching exists, there is no solution. The same holds for the
//! columns. Clause learning would need exponential time to prove that.

use std::collections::{HashMap, HashSet};

use super::line_bits::{LineBits, Mask};
use super::state::State;

/// Whether the rows and the columns must be distinct, but cannot be.
pub fn refutes(state: &State) -> bool {
    state.distinct && !(can_differ(&state.rows) && can_differ(&state.cols))
}

fn can_differ(lines: &[LineBits]) -> bool {
    // A line with as many completions as there are lines always finds a free one, so we list no
    // more.
    let list = |line: &LineBits| line.completions().take(lines.len()).collect();
    let completions: Vec<Vec<Mask>> = lines.iter().map(list).collect();
    let mut owners = HashMap::new();
    (0..lines.len()).all(|line| augment(line, &completions, &mut owners, &mut HashSet::new()))
}

/// Tries to give `line` a completion of its own. If all of them are taken, it asks their owners in
/// turn to move to another one. Such a chain of moves is called an augmenting path.
fn augment(
    line: usize,
    completions: &[Vec<Mask>],
    owners: &mut HashMap<Mask, usize>,
    visited: &mut HashSet<Mask>,
) -> bool {
    let own = &completions[line];
    if let Some(&free) = own.iter().find(|&ones| !owners.contains_key(ones)) {
        owners.insert(free, line);
        return true;
    }
    for &taken in own {
        if visited.insert(taken) && augment(owners[&taken], completions, owners, visited) {
            owners.insert(taken, line);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;
    use crate::takuzu::cell::Digit;

    #[test]
    fn a_matching_exists_exactly_where_halls_condition_holds() {
        let (mut rng, mut outcomes) = (Rng::new(1), [0; 2]);
        for _ in 0..300 {
            let mut lines = [LineBits::new(6); 5];
            for line in &mut lines {
                line.set(rng.below(2), Digit::Zero);
                line.set(2 + rng.below(2), Digit::BOTH[rng.below(2)]);
                line.set(5, Digit::One);
            }
            let holds = (0..1_u32 << lines.len()).all(|subset| {
                let chosen = (0..lines.len()).filter(|nth| subset >> nth & 1 == 1);
                let ways: HashSet<Mask> = chosen.flat_map(|nth| lines[nth].completions()).collect();
                ways.len() >= subset.count_ones() as usize
            });
            assert_eq!(can_differ(&lines), holds, "{lines:?}");
            outcomes[usize::from(holds)] += 1;
        }
        assert!(outcomes.iter().all(|&times| times >= 20), "{outcomes:?}");
    }
}
