//! Solves a part of modest width outright, by dynamic programming along its length.
//!
//! On a regular field the bound can be a little too high everywhere, and branching drowns in the
//! combinations. But the cells behind a sweep matter to those ahead only through the room that they
//! leave in the flags of its [`front`]. Of the beginnings that leave the same room, only those with
//! the least [loss](super::bound) can lead to a fullest filling, and none can that has already lost
//! more than such a filling does in all. The steps that extend the others form a layered graph,
//! whose paths from end to end are exactly the fullest fillings.

mod front;

use front::{Beginning, Front, fronts};

use super::bound::Bound;
use super::crew::Crew;
use super::part::{Answer, Filling, Part};
use super::relax::relax;

/// These two bound the memory, and the time to about half a second.
const WIDEST: usize = 150_000;
const MOST_STEPS: usize = 8_000_000;

/// The numbers of two beginnings in their layers, of which the second is one cell longer.
type Step = [u32; 2];
/// The steps past one cell: those that leave it empty, and those that mine it.
type Layer = [Vec<Step>; 2];

/// The first fullest filling, if it has at least `mines` mines. Gives up where more beginnings have to
/// be kept than `widest` allows for the budget, which is the loss that such a filling can afford.
pub fn sweep(part: &Part, mines: usize, widest: impl Fn(i64) -> usize, crew: &Crew) -> Answer {
    let Some(fronts) = fronts(part) else {
        return Answer::GaveUp;
    };
    let bound = bound_without_cuts(part, crew);
    let budget = bound.loss_at(mines);
    let widest = widest(budget).min(WIDEST);
    let mut beginnings = vec![Beginning::default()];
    let (mut layers, mut steps) = (Vec::new(), 0);
    for front in &fronts {
        let layer = extend(&mut beginnings, front, &bound, budget);
        steps += layer[0].len() + layer[1].len();
        if beginnings.is_empty() {
            return Answer::Refuted;
        }
        if beginnings.len() > widest || steps > MOST_STEPS {
            return Answer::GaveUp;
        }
        layers.push(layer);
    }
    Answer::Found(first_path(layers, &fronts))
}

/// The front follows only the flags, so only they may have a price.
fn bound_without_cuts(part: &Part, crew: &Crew) -> Bound {
    let mut part = part.clone();
    part.keep_cuts(|_, _| false);
    relax(&mut part, 3, 100, crew);
    Bound::new(&part)
}

/// Makes the `beginnings` one cell longer, and returns the steps that are worth keeping.
fn extend(beginnings: &mut Vec<Beginning>, front: &Front, bound: &Bound, budget: i64) -> Layer {
    let mut longer = Vec::with_capacity(2 * beginnings.len());
    for mine in [false, true] {
        for (&before, from) in beginnings.iter().zip(0..) {
            let after = front.pass(before, mine, bound);
            let affordable = after.filter(|after| after.loss <= budget);
            longer.extend(affordable.map(|after| (after.rooms, after.loss, from, mine)));
        }
    }
    // The beginnings were in order, which leaves long runs for the stable sort to merge.
    longer.sort_by_key(|&(rooms, ..)| rooms);

    beginnings.clear();
    let mut layer = Layer::default();
    for (alike, to) in longer.chunk_by(|a, b| a.0 == b.0).zip(0..) {
        let loss = alike.iter().fold(budget, |least, step| least.min(step.1));
        for &(.., from, mine) in alike.iter().filter(|step| step.1 == loss) {
            layer[usize::from(mine)].push([from, to]);
        }
        let rooms = alike[0].0;
        beginnings.push(Beginning { rooms, loss });
    }
    // Spare capacity could double the memory that `MOST_STEPS` allows.
    layer.iter_mut().for_each(Vec::shrink_to_fit);
    layer
}

/// In reading order, a cell gets a mine if a path that is left has one.
fn first_path(mut layers: Vec<Layer>, fronts: &[Front]) -> Filling {
    for layer in (1..layers.len()).rev() {
        keep_joined(&mut layers, layer - 1, layer);
    }
    let mut layer_of = vec![0; fronts.len()];
    for (layer, front) in fronts.iter().enumerate() {
        layer_of[front.cell] = layer;
    }
    let choose = |layer: usize| {
        let mine = !layers[layer][1].is_empty();
        layers[layer][usize::from(!mine)].clear();
        (layer + 1..layers.len()).all(|later| keep_joined(&mut layers, later, later - 1));
        (0..layer)
            .rev()
            .all(|earlier| keep_joined(&mut layers, earlier, earlier + 1));
        mine
    };
    layer_of.into_iter().map(choose).collect()
}

/// Drops the steps of `layer` that join no step of the `next` one, on either side of it. Tells
/// whether there were any.
fn keep_joined(layers: &mut [Layer], layer: usize, next: usize) -> bool {
    let (own_end, their_end) = if layer < next { (1, 0) } else { (0, 1) };
    let theirs = layers[next].iter().flatten();
    let mut joints: Vec<u32> = theirs.map(|step| step[their_end]).collect();
    joints.sort_unstable();
    let mut has_dropped = false;
    for steps in &mut layers[layer] {
        let before = steps.len();
        steps.retain(|step| joints.binary_search(&step[own_end]).is_ok());
        has_dropped |= steps.len() < before;
    }
    has_dropped
}
