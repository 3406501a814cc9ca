//! What a search says about itself on stderr: its progress, and the lines of `--stats`.

use std::sync::OnceLock;
use std::time::Duration;

use crate::mines::solve::Outcome;

pub fn progress(mines: usize, upper_bound: usize) -> String {
    format!("best {mines}, bound {upper_bound}")
}

pub fn stats(outcome: &Outcome) -> Vec<String> {
    let statistics = &outcome.statistics;
    let line = |(name, figure): (&str, usize)| format!("{name}: {figure}");
    let sizes = [
        "cells left by reduction",
        "parts",
        "cells in the largest part",
    ];
    let sizes = sizes
        .into_iter()
        .zip(statistics.presolved.get().into_iter().flatten().copied());
    let stages = ["reduce", "prove the maximum", "find the first"].into_iter();
    let mut start = Duration::ZERO;
    let times = stages
        .zip(statistics.stage_ends.iter().map_while(OnceLock::get))
        .map(|(stage, &end)| {
            let time = end - std::mem::replace(&mut start, end);
            format!("time to {stage}: {:.4} s", time.as_secs_f64())
        });
    let counts = [
        ("rounds", statistics.rounds.get()),
        ("cuts", statistics.cuts.get()),
        (
            "nodes",
            statistics.counting_nodes.get() + statistics.lp_nodes.get(),
        ),
        ("dead ends", statistics.conflicts.get()),
        ("windows", statistics.hard_cells.get()),
        ("mines", outcome.mines),
        ("upper bound", outcome.bound),
    ];
    sizes
        .map(line)
        .chain(times)
        .chain(counts.map(line))
        .collect()
}
