//! The primal-dual hybrid gradient method (PDHG), for the linear relaxation, in which a cell may
//! hold any fraction of a mine.
//!
//! A cell's primal value grows while the duals of its constraints add up to less than one
//! mine; a dual grows while its cells' primal values exceed its capacity. On its own that
//! circles the optimum, so each step is reflected and then pulled back towards an anchor, which
//! moves at each restart (Halpern's iteration).
//!
//! Nothing here needs to be exact: any duals give a true [certificate](super::certificate).

mod side;

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use side::{Order, Pace, Side, Variable};

use crate::mines::solve::component::{Component, MINE};
use crate::mines::solve::effort::RELAXING;
use crate::mines::solve::pool::Pool;
use crate::mines::solve::technique::Context;

const RESTARTS: usize = 3;
/// Fewer entries than this are summed before two threads could hand over.
const SMALLEST_SLICE: usize = 4000;
const MOST_SLICES: usize = 32;
/// How fast the duals move against the primal values. Dividing each step size by the variable's
/// number of entries makes the method converge for any weight.
const PRIMAL_WEIGHT: f32 = 0.4;

/// Improves the component's primal values and duals, by so many `iterations` per restart.
pub fn relax(component: &mut Component, iterations: usize, context: Context) {
    let rows = &component.constraints;
    let columns = rows.transposed(rows.len(), component.cells());
    let slices = 1 << (rows.size() / SMALLEST_SLICE).clamp(1, MOST_SLICES).ilog2();
    // A slice is a band of the field, so that a thread mostly reads what it wrote itself.
    let band = |cell: usize| cell * slices / component.cells();
    let cell_order = Order::new(&columns, slices, band);
    let constraint_order = Order::new(rows, slices, |row| band(rows[row][0] as usize));
    let primal = Side::new(&columns, &cell_order, &constraint_order, |cell| Variable {
        value: component.primal[cell],
        balanced_at: MINE,
        step_size: -1.0 / PRIMAL_WEIGHT / columns[cell].len().max(1) as f32,
    });
    let dual = Side::new(rows, &constraint_order, &cell_order, |constraint| {
        Variable {
            value: component.duals[constraint],
            balanced_at: i64::from(component.capacity[constraint]) * MINE,
            step_size: PRIMAL_WEIGHT / rows[constraint].len() as f32,
        }
    });
    let entries = rows.size() + 3 * (rows.len() + columns.len());
    context
        .work
        .add(RELAXING * entries * (RESTARTS * iterations + 16) / 8);
    alternate(
        context.pool,
        slices,
        2 * RESTARTS * iterations,
        |turn, slice| {
            let iteration = turn / 2 % iterations;
            let pace = Pace {
                pull: 1.0 / (iteration + 2) as f32,
                restarts: iteration + 1 == iterations,
            };
            match turn % 2 {
                0 => primal.step::<true>(slice, &dual, pace),
                _ => dual.step::<false>(slice, &primal, pace),
            }
        },
    );
    component.primal = primal.values(&cell_order);
    component.duals = dual.values(&constraint_order);
}

/// Steps every slice in each turn, and ends a turn before the next begins. A thread starts at a
/// slice of its own, and goes on with those that no other has taken.
pub fn alternate(pool: &Pool, slices: usize, turns: usize, step: impl Fn(usize, usize) + Sync) {
    let next_turns: Vec<_> = (0..slices).map(|_| AtomicUsize::new(0)).collect();
    let (threads, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    pool.share(slices - 1, || {
        let _guard = ReleaseOnPanic(&done);
        let thread = threads.fetch_add(1, SeqCst);
        for turn in 0..turns {
            let own = thread * slices / threads.load(SeqCst);
            for slice in (own..slices).chain(0..own) {
                let taken = next_turns[slice].compare_exchange(turn, turn + 1, SeqCst, SeqCst);
                if taken.is_ok() {
                    step(turn, slice);
                    done.fetch_add(1, SeqCst);
                }
            }
            while done.load(SeqCst) < (turn + 1) * slices {
                std::thread::yield_now();
            }
        }
        false
    });
}

/// Counts all jobs as done if its thread panics, so that no other waits for ever.
struct ReleaseOnPanic<'a>(&'a AtomicUsize);

impl Drop for ReleaseOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.store(usize::MAX / 2, SeqCst);
        }
    }
}
