//! Refutes a board by bipartite matching, when some lines have too few completions to all differ.
//!
//! Distinct rows each take a completion of their own, so every solution holds a matching of rows to
//! completions, and likewise of columns. If there is no such matching (Hall's condition fails),
//! there is no solution. Clause learning needs exponential time to prove that.

use std::collections::{HashMap, HashSet};

use super::marks::{Marks, Mask};
use super::state::State;

/// Whether the lines must be distinct, and cannot be.
pub fn refutes(state: &State) -> bool {
    state.distinct && !(can_differ(&state.rows) && can_differ(&state.cols))
}

fn can_differ(lines: &[Marks]) -> bool {
    // With a completion for every line, one is always left over. So more need not be listed.
    let list = |line: &Marks| line.completions().take(lines.len()).collect();
    let completions: Vec<Vec<Mask>> = lines.iter().map(list).collect();
    let mut owners = HashMap::new();
    (0..lines.len()).all(|line| augment(line, &completions, &mut owners, &mut HashSet::new()))
}

/// Gives `line` a free completion, or else one whose owner can move on: an augmenting path.
fn augment(
    line: usize,
    completions: &[Vec<Mask>],
    owners: &mut HashMap<Mask, usize>,
    visited: &mut HashSet<Mask>,
) -> bool {
    let mut own = completions[line].iter();
    let free = own.clone().find(|&ones| !owners.contains_key(ones));
    let found = free.or_else(|| {
        own.find(|&ones| {
            visited.insert(*ones) && augment(owners[ones], completions, owners, visited)
        })
    });
    found.map(|&ones| owners.insert(ones, line)).is_some()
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
            let mut lines = [Marks::new(6); 5];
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
