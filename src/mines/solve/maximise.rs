//! The fullest filling of one part.

use super::bound::{Bound, MINE};
use super::branch::{Answer, Tree};
use super::cut::cut;
use super::knob;
use super::part::{Filling, Part, count};
use super::relax::relax;
use super::round::round;

/// A filling with `wanted.end` mines, or the fullest, or any if the fullest has less than `wanted.start`.
pub fn maximise(
    part: &mut Part,
    least: usize,
    most: usize,
    mut publish: impl FnMut(&Filling, usize),
) -> Filling {
    let mut best = Vec::new();
    let mut ceiling = most;
    let start = std::time::Instant::now();
    let verbose = knob("V", 1e9) <= part.cells() as f32;
    let mut previous = i64::MAX;
    let mut patience = knob("PATIENCE", 200.0) as u64;
    for lap in 0.. {
        let t0 = start.elapsed();
        let steps = knob("STEPS", 40.0) as usize + lap * knob("STEPUP", 4.0) as usize;
        relax(part, knob("LAPS", 3.0) as usize, steps.min(1000));
        let t1 = start.elapsed();
        let bound = Bound::new(part);
        ceiling = ceiling.min(bound.mines());
        let rounded = round(part);
        if best.is_empty() || count(&rounded) > count(&best) {
            best = rounded;
        }
        let mut note = String::new();
        if count(&best) < ceiling
            && ceiling >= least
            && previous - bound.total < (knob("STALL", 0.3) * MINE as f32) as i64
        {
            let mut tree = Tree::new(part, &bound, ceiling);
            match tree.search(None, patience) {
                Answer::Found(filling) => {
                    assert!(count(&filling) >= ceiling);
                    best = filling;
                    note += "found"
                }
                Answer::Refuted => {
                    ceiling -= 1;
                    note += "refuted"
                }
                Answer::GaveUp => patience += patience / 4,
            }
            note += &format!(" {}", tree.dead_ends());
        }
        previous = bound.total;
        publish(&best, ceiling);
        let t2 = start.elapsed();
        let done = count(&best) >= ceiling || ceiling < least;
        let cuts = if done {
            0
        } else {
            cut(part, knob("REACH", 60.0) as usize)
        };
        if verbose {
            let frac = part
                .shares
                .iter()
                .filter(|&&s| s > 0.02 && s < 0.98)
                .count();
            eprintln!(
                "n {} frac {frac} rows {}+{} nnz {} | U {:.3} x {:.3} ceil {ceiling} best {} new {cuts} | lp {:.2?} tree {:.2?} cut {:.2?} total {:.2?} {note}",
                part.cells(),
                part.flags,
                part.limits.len() - part.flags,
                part.limits.size(),
                bound.total as f64 / MINE as f64,
                part.shares.iter().map(|&s| s as f64).sum::<f64>(),
                count(&best),
                t1 - t0,
                t2 - t1,
                start.elapsed() - t2,
                start.elapsed()
            );
        }
        if done {
            break;
        }
    }
    best
}
