//! Probing with the linear relaxation: proves that a mine in the first cell costs too much.
//!
//! The cell is not fixed, but gets a bonus in the objective. That raises each filling that mines it
//! by just the bonus, so the bound less the bonus holds for those. And as no constraint changes,
//! the cuts that are found on the way hold for every filling, and serve the later cells too.

use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::bound::cuts::add_cuts;
use crate::mines::solve::bound::pdhg::{ROUGH, relax_on};
use crate::mines::solve::component::{Component, MINE};
use crate::mines::solve::context::Context;
use crate::rng::Rng;

/// Enough to make the relaxation plant the whole mine.
const BONUS: i64 = 2 * MINE;
const MOST_ROUNDS: usize = 16;

/// Whether every filling with a mine in the first cell is sure to have an objective below `needed`.
pub fn refute_first_cell(component: &mut Component, needed: i64, context: Context) -> bool {
    component.objective[0] += BONUS;
    let mut rng = Rng::new(component.origins[0].into());
    let (mut round, mut last_excess) = (0, 0);
    let excess = loop {
        relax_on(context.pool, component, ROUGH);
        let excess = Certificate::new(component).total - BONUS - needed;
        if excess < 0 || is_hopeless(round, last_excess - excess, excess) {
            break excess;
        }
        (round, last_excess) = (round + 1, excess);
        add_cuts(component, round, &mut rng, context);
    };
    component.objective[0] -= BONUS;
    excess < 0
}

/// Past the first rounds, whose gains vary widely: at this pace it would take over forty more.
fn is_hopeless(round: usize, gain: i64, excess: i64) -> bool {
    round == MOST_ROUNDS || round > 4 && 40 * gain < excess
}
