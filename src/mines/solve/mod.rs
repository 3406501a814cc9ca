//! The fullest field, by branch and bound.

mod bound;
mod branch;
mod cut;
mod first;
mod lists;
mod maximise;
mod part;
mod reduce;
mod relax;
mod round;
mod split;

use crate::Grid;
use crate::mines::Sign;
use crate::watch::Watch;

/// Which of the fullest fields is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Whichever is found soonest.
    Any,
    /// The first in reading order.
    First,
}

/// A legal field, and what is proved about it.
pub struct Outcome {
    pub field: Grid<Sign>,
    pub mines: usize,
    /// No legal field holds more mines than this.
    pub bound: usize,
    /// Whether the goal was reached before the time ran out.
    pub finished: bool,
    /// A name and a value per line of `--stats`.
    pub stats: Vec<(&'static str, String)>,
}

/// Fills `field`. A mine that is already there counts as an empty cell.
pub fn solve(field: &Grid<Sign>, goal: Goal, threads: usize, watch: &Watch) -> Outcome {
    let _ = (threads, watch);
    let (mut signs, open) = reduce::reduce(field, goal);
    let t = watch.elapsed();
    let parts = split::split(&open, |_| None);
    let stats = vec![(
        "open",
        format!("{} in {} parts, {t:.2?}", open.cells(), parts.len()),
    )];
    for mut part in parts {
        let cells = part.cells();
        let mut filling = maximise::maximise(&mut part, 0, cells, |_, _| ());
        let places = part.places.clone();
        if goal == Goal::First {
            filling = first::first(part, filling);
        }
        for (place, mine) in places.into_iter().zip(filling) {
            if mine {
                signs[place as usize] = Sign::Mine;
            }
        }
    }
    let mines = signs.iter().filter(|&&s| s == Sign::Mine).count();
    Outcome {
        field: Grid::from_cells(field.cols(), signs),
        mines,
        bound: mines,
        finished: true,
        stats,
    }
}

fn knob(name: &str, default: f32) -> f32 {
    static KNOBS: std::sync::OnceLock<Vec<(String, f32)>> = std::sync::OnceLock::new();
    let knobs = KNOBS.get_or_init(|| {
        std::env::vars()
            .filter_map(|(k, v)| Some((k.strip_prefix("K_")?.to_string(), v.parse().ok()?)))
            .collect()
    });
    knobs.iter().find(|k| k.0 == name).map_or(default, |k| k.1)
}
