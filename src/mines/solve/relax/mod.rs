//! Solves the linear relaxation, in which a cell may hold any fraction of a mine.
//!
//! Cells and limits bargain. A cell's share grows while the prices of its limits add up to less
//! than one mine; a limit's price grows while its cells' shares exceed its room. This is the
//! primal-dual hybrid gradient method. On its own it circles the optimum, so each step is doubled
//! and then pulled back towards an anchor, which moves after each lap (Lu and Yang's restarted
//! Halpern iteration with reflection).
//!
//! Nothing here needs to be exact: any prices give a true [bound](super::bound).

mod side;

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use side::{Order, Side, Trader};

use super::bound::MINE;
use super::crew::Crew;
use super::knob;
use super::part::Part;

/// Improves the part's shares and prices by `laps` laps of `steps` steps.
pub fn relax(part: &mut Part, laps: usize, steps: usize, crew: &Crew) {
    let limits_around = part.limits.transposed(part.limits.len(), part.cells());
    let (cell_order, limit_order) = (Order::new(&limits_around), Order::new(&part.limits));
    // Rates this small converge (Pock and Chambolle), whatever weight each limit is given.
    let (omega, power) = (knob("OMEGA", 0.4), knob("POW", 0.0));
    let weight = |cells: &[u32]| {
        omega
            * if cells.len() <= 4 {
                1.0
            } else {
                (cells.len() as f32 / 4.0).powf(-power)
            }
    };
    let weights: Vec<f32> = part.limits.iter().map(weight).collect();
    let cells = Side::new(&limits_around, &cell_order, &limit_order, |cell| {
        let limits = limits_around[cell].iter();
        let weight: f32 = limits.map(|&limit| weights[limit as usize]).sum();
        Trader {
            value: part.shares[cell],
            content_at: part.worths[cell].into(),
            rate: -1.0 / weight.max(0.1),
        }
    });
    let limits = Side::new(&part.limits, &limit_order, &cell_order, |limit| Trader {
        value: part.prices[limit],
        content_at: i64::from(part.room[limit]) * MINE,
        rate: weights[limit] / part.limits[limit].len() as f32,
    });

    // The sides take turns, and within a turn the slices are independent.
    let (cell_slices, slices) = (cells.slices(), cells.slices() + limits.slices());
    let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    crew.share(cell_slices.min(limits.slices()).saturating_sub(1), || {
        loop {
            let job = taken.fetch_add(1, SeqCst);
            let (step, slice) = (job / slices, job % slices);
            if step >= laps * steps {
                break;
            }
            let turn = step * slices + if slice < cell_slices { 0 } else { cell_slices };
            while done.load(SeqCst) < turn {
                std::thread::yield_now();
            }
            let (pull, is_last) = (1.0 / (step % steps + 2) as f32, step % steps == steps - 1);
            match slice.checked_sub(cell_slices) {
                None => cells.step::<true>(slice, &limits, pull, is_last),
                Some(slice) => limits.step::<false>(slice, &cells, pull, is_last),
            }
            done.fetch_add(1, SeqCst);
        }
    });
    part.shares = cells.values(&cell_order);
    part.prices = limits.values(&limit_order);
}
