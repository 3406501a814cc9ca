//! Lexicographic optimisation: from some fullest filling to the first one in reading order.
//!
//! *Walk* the cells in order, holding a fullest filling as a *witness*. A cell gets a mine if any
//! fullest filling that agrees with the cells before it has one there. That is exactly what makes
//! the result the first. Where the witness has a mine, it is the proof. Where it has none, the walk
//! asks a *question*: is there another witness, with a mine in this cell?
//!
//! | Module | Job |
//! |---|---|
//! | [`prepare`] | turns a tight [partition](super::partition) into constraints for a probe |
//! | [`walk`] | puts each question to the probe, and passes on those that it cannot answer |
//! | [`corner`] | answers by a few pivots, where the linear relaxation is exact |
//! | [`question`] | answers by a search in ever larger windows around the cell |

mod corner;
mod prepare;
mod question;
mod walk;

use walk::Walk;

use super::bound::counting;
use super::component::{Component, Filling, count};
use super::heuristic::rounding::greedy;
use super::partition::Partition;
use super::presolve::split::split;
use super::technique::Context;

/// Replaces the fullest filling `witness` by the first one. Fails if the time runs out.
///
/// The `partition` must be tight. Without one, the whole component is a single block.
pub fn make_first(
    whole: &Component,
    partition: Option<Partition>,
    witness: &mut Filling,
    context: Context,
) -> Option<()> {
    let labels = partition.map_or_else(|| vec![0; whole.cells()], |it| it.block_of);
    let (mut components, mut walk) = (split(whole, |_| None), Walk::new(context));
    while let Some(mut component) = components.pop() {
        let mut filling = component.take_from(witness);
        if counting::suits(&component) {
            filling = counting::solve(&component, context);
        } else if !take_greedy(&component, &mut filling) {
            // Deciding cells cannot raise the maximum of a block, so the partition stays tight.
            let partition = Partition::new(&component, &component.take_from(&labels));
            let rest = walk.decide(&mut component, &partition, &mut filling)?;
            components.extend(component.rebased(rest));
        }
        component.put_back(&filling, witness);
    }
    Some(())
}

/// No legal filling comes before the greedy one. If it is as full as the witness, it is the first.
pub fn take_greedy(component: &Component, witness: &mut Filling) -> bool {
    let greedy = greedy(component);
    let is_optimal = count(&greedy) == count(witness);
    if is_optimal {
        *witness = greedy;
    }
    is_optimal
}
