//! Reduction of a component, for when any of its optima will do.
//!
//! The component is drawn as a field of its own, and [`reduce`] takes that. What it leaves keeps
//! its cuts, which hold for every legal filling.

use super::reduce::reduce;
use super::split::{restrict, split};
use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::mines::solve::component::{Component, Filling, mines_of};
use crate::mines::solve::task::Goal;

/// A flag with this number cannot be exceeded, so it can stand on every place that does not matter.
const PLENTY: u8 = 9;

/// Returns a filling of the `fixed` mines and the mines that are then certain, and the components
/// that stay open.
pub fn reduce_for_any(
    whole: &Component,
    fixed: impl Fn(usize) -> Option<bool>,
) -> (Filling, Vec<Component>) {
    let mut rest = restrict(whole, &fixed);

    // Draw the cells and the flags on the smallest field that holds them.
    let places = [&rest.places[..], &rest.flags].concat();
    let along = |axis: usize| places.iter().map(move |at| at[axis]);
    let corner = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
    let size = |axis| (along(axis).max().unwrap_or(0) - corner[axis]) as usize + 1;
    let inside = |place: &[u32; 2]| [0, 1].map(|axis| place[axis] - corner[axis]);
    let at = |place| inside(place).map(|at| at as usize).into();
    let mut field = Grid::from_cells(size(1), vec![Sign::Bound(PLENTY); size(0) * size(1)]);
    for place in &rest.places {
        field[at(place)] = Sign::Empty;
    }
    for (place, &capacity) in rest.flags.iter().zip(&rest.capacity) {
        field[at(place)] = Sign::Bound(capacity as u8);
    }

    // Reduce that field, and carry over which cells it has decided and which flags it has dropped.
    let (field, open) = reduce(field, Goal::Any);
    let is_gone = |places: &[[u32; 2]], place| places.binary_search(&inside(place)).is_err();
    let decide = |place| is_gone(&open.places, place).then(|| field[at(place)] == Sign::Mine);
    let decided: Vec<_> = rest.places.iter().map(decide).collect();
    for (place, capacity) in rest.flags.iter().zip(&mut rest.capacity) {
        if is_gone(&open.flags, place) {
            *capacity = PLENTY.into();
        }
    }
    let pieces = rest.rebased(split(&rest, |cell| decided[cell]));
    let mut all: Vec<_> = (0..whole.cells()).map(fixed).collect();
    rest.put_back(&decided, &mut all);
    (mines_of(&all), pieces)
}
