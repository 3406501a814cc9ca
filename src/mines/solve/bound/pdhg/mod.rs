//! The primal-dual hybrid gradient method (PDHG), which solves the linear relaxation roughly.
//!
//! In the relaxation a cell may hold any fraction of a mine, its *primal value*. Each constraint
//! has a *dual*, which is a price for its capacity. The two sides take turns. A cell's value grows
//! while the duals of its constraints add up to less than one mine. A dual grows while the values
//! of its cells exceed its capacity.
//!
//! On its own that circles around the optimum. So each step is doubled, and the result is pulled
//! back towards an *anchor* (Halpern's iteration). At each restart the anchor moves to the latest
//! values.
//!
//! Nothing here needs to be exact: any duals give a true [certificate](super::certificate).

mod side;

use side::{Order, Pace, Side, Variable};

use crate::mines::solve::component::{Component, MINE};
use crate::mines::solve::effort::RELAXING;
use crate::mines::solve::technique::Context;

/// So many iterations are enough after a small change, such as a branch.
pub const ROUGH_ITERATIONS: usize = 40;
/// So many are for duals that will be used many times, to fix cells or to drop states.
pub const FINE_ITERATIONS: usize = 80;
/// After so many, the duals hardly improve.
pub const MOST_ITERATIONS: usize = 440;

const RESTARTS: usize = 3;
/// How fast the duals move against the primal values. Dividing each step size by the variable's
/// number of entries makes the method converge for any weight.
const PRIMAL_WEIGHT: f32 = 0.4;
/// Setting up the two sides costs about as much as so many iterations.
const ITERATIONS_TO_SET_UP: usize = 16;
/// Moving a variable costs about as much as summing so many entries.
const ENTRIES_PER_MOVE: usize = 3;

/// Improves the component's primal values and duals, by so many `iterations` per restart.
pub fn relax(component: &mut Component, iterations: usize, context: Context) {
    let rows = &component.constraints;
    let columns = rows.transposed(rows.len(), component.cells());
    let (cell_order, constraint_order) = (Order::new(&columns), Order::new(rows));
    let mut primal = Side::new(&columns, &cell_order, &constraint_order, |cell| Variable {
        value: component.primal[cell],
        balanced_at: MINE,
        step_size: -1.0 / PRIMAL_WEIGHT / columns[cell].len().max(1) as f32,
    });
    let mut dual = Side::new(rows, &constraint_order, &cell_order, |row| Variable {
        value: component.duals[row],
        balanced_at: i64::from(component.capacity[row]) * MINE,
        step_size: PRIMAL_WEIGHT / rows[row].len() as f32,
    });

    for _ in 0..RESTARTS {
        for iteration in 1..=iterations {
            let pace = Pace {
                pull: 1.0 / (iteration + 1) as f32,
                restarts: iteration == iterations,
            };
            primal.step::<true>(&dual, pace);
            dual.step::<false>(&primal, pace);
        }
    }

    let entries = rows.size() + ENTRIES_PER_MOVE * (rows.len() + columns.len());
    let all_iterations = RESTARTS * iterations + ITERATIONS_TO_SET_UP;
    context.work.add(RELAXING * entries * all_iterations / 8);
    component.primal = primal.values(&cell_order);
    component.duals = dual.values(&constraint_order);
}
