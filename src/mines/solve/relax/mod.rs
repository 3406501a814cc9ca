//! Solves the linear relaxation, in which a cell may hold any fraction of a mine.
//!
//! Cells and limits bargain. A cell's share grows while the prices of its limits add up to less
//! than its worth; a limit's price grows while its cells' shares exceed its room. This is the
//! primal-dual hybrid gradient method. On its own it circles the optimum, so each step is doubled
//! and then pulled back towards an anchor, which moves after each lap (Halpern's iteration, with
//! reflection and restarts).
//!
//! Nothing here needs to be exact: any prices give a true [bound](super::bound).

mod side;

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use side::{Order, Pace, Side, Trader};

use super::bound::MINE;
use super::crew::Crew;
use super::part::Part;

/// How fast prices move against shares. Dividing each rate by the number of partners makes the
/// method converge for any balance.
const BALANCE: f32 = 0.4;

/// Improves the part's shares and prices by `laps` laps of `steps` steps.
pub fn relax(part: &mut Part, laps: usize, steps: usize, crew: &Crew) {
    let limits_around = part.limits.transposed(part.limits.len(), part.cells());
    let (cell_order, limit_order) = (Order::new(&limits_around), Order::new(&part.limits));
    let cells = Side::new(&limits_around, &cell_order, &limit_order, |cell| Trader {
        value: part.shares[cell],
        content_at: part.worths[cell],
        rate: -1.0 / BALANCE / limits_around[cell].len().max(1) as f32,
    });
    let limits = Side::new(&part.limits, &limit_order, &cell_order, |limit| Trader {
        value: part.prices[limit],
        content_at: i64::from(part.room[limit]) * MINE,
        rate: BALANCE / part.limits[limit].len() as f32,
    });
    bargain(&cells, &limits, laps, steps, crew);
    part.shares = cells.values(&cell_order);
    part.prices = limits.values(&limit_order);
}

/// The sides take turns. Within a turn the slices are independent, so any thread may take any.
fn bargain(cells: &Side, limits: &Side, laps: usize, steps: usize, crew: &Crew) {
    let slices = cells.slices() + limits.slices();
    let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let wait_for = |jobs| {
        while done.load(SeqCst) < jobs {
            std::thread::yield_now();
        }
    };
    crew.share(cells.slices().min(limits.slices()) - 1, || {
        let jobs = std::iter::repeat_with(|| taken.fetch_add(1, SeqCst));
        for job in jobs.take_while(|&job| job < laps * steps * slices) {
            let (step, slice) = (job / slices % steps, job % slices);
            let pace = Pace {
                pull: 1.0 / (step + 2) as f32,
                ends_lap: step + 1 == steps,
            };
            if let Some(slice) = slice.checked_sub(cells.slices()) {
                wait_for(job - slice);
                limits.step::<false>(slice, cells, pace);
            } else {
                wait_for(job - slice);
                cells.step::<true>(slice, limits, pace);
            }
            done.fetch_add(1, SeqCst);
        }
    });
}
