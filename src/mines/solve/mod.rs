//! The fullest field, by branch and bound.
//!
//! [`reduce`](mod@reduce) settles the easy cells, and [`split`](mod@split) divides the rest into
//! independent parts. For each part, [`search`] finds a fullest filling and proves it so, and
//! [`first`](mod@first) turns that into the first one in reading order.
//!
//! Every choice depends on the field alone, never on a clock or on which thread comes first. The
//! work goes on behind a [`ledger`] that always holds a legal field and a true bound, so a time
//! limit needs nothing from the techniques: when it runs out, the ledger is the answer.

mod bound;
mod branch;
mod crew;
mod cut;
mod first;
mod ledger;
mod lists;
mod part;
mod probe;
mod reduce;
mod relax;
mod repair;
mod round;
mod search;
mod split;
mod tally;
mod tile;
mod window;

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use crew::Crew;
use first::first;
use ledger::Ledger;
use reduce::reduce;
use search::Search;
use split::split;
use tally::Event;

use crate::Grid;
use crate::mines::Sign;
use crate::watch::Watch;

/// The most cells of one part that can be searched within 2 GiB.
pub const LARGEST_PART: usize = 1_000_000;
/// Parts above this size are searched one at a time, so that their memory does not add up.
const LARGEST_SIDE_BY_SIDE: usize = 20_000;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// Which of the fullest fields is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Whichever is found soonest.
    Any,
    /// The first in reading order.
    First,
}

#[derive(Debug, Clone, Copy)]
pub struct Task {
    pub goal: Goal,
    pub threads: usize,
    /// A larger part is only improved until the time limit, and without one it ends the work.
    pub largest_part: usize,
}

impl Task {
    /// A task that keeps within 2 GiB.
    pub fn new(goal: Goal, threads: usize) -> Self {
        Self {
            goal,
            threads,
            largest_part: LARGEST_PART,
        }
    }
}

/// A legal field, and what is proved about it.
pub struct Outcome {
    pub field: Grid<Sign>,
    pub mines: usize,
    /// No legal field holds more mines than this.
    pub bound: usize,
    /// Whether the goal was reached. Only a time limit or too large a part prevents that.
    pub finished: bool,
    /// A name and a value per line of `--stats`.
    pub stats: Vec<(&'static str, String)>,
}

/// Fills `field`. A mine that is already there counts as an empty cell.
pub fn solve(field: &Grid<Sign>, task: Task, watch: &Watch) -> Outcome {
    let ledger = Arc::new(Ledger::new(field));
    let crew = Arc::new(Crew::new(task.threads));
    let (hurried, cols) = (watch.remaining().is_some(), field.cols());
    let (done, end) = channel();
    let worker = crew::spawn({
        let (ledger, crew) = (ledger.clone(), crew.clone());
        move || done.send(fill(cols, task, hurried, &ledger, &crew))
    });
    let reached = loop {
        let wait = watch.remaining().unwrap_or(Duration::MAX);
        match end.recv_timeout(wait.min(BETWEEN_REPORTS)) {
            Ok(reached) => break reached,
            Err(RecvTimeoutError::Timeout) if watch.check().is_err() => break false,
            Err(RecvTimeoutError::Timeout) => watch.report(|| ledger.describe()),
            Err(RecvTimeoutError::Disconnected) => {
                std::panic::resume_unwind(worker.join().expect_err("it ends by sending"))
            }
        }
    };
    let (signs, mines, bound) = ledger.close();
    Outcome {
        field: Grid::from_cells(cols, signs),
        mines,
        bound,
        finished: reached || task.goal == Goal::Any && mines == bound,
        stats: crew.tally.lines(mines, bound),
    }
}

/// Does the work, and tells whether the goal was reached.
fn fill(cols: usize, task: Task, hurried: bool, ledger: &Ledger, crew: &Crew) -> bool {
    let Some(field) = ledger.copy().map(|signs| Grid::from_cells(cols, signs)) else {
        return false;
    };
    if hurried {
        ledger.replace(round::fill_in_reading_order(&field), None);
    }
    let (mut signs, open) = reduce(field, task.goal);
    let mut parts = split(&open, |_| None);
    parts.iter_mut().for_each(|part| part.rebase(&open));
    drop(open);
    parts.sort_by_key(|part| Reverse(part.cells()));
    crew.tally.describe_parts(&parts);
    crew.tally.end_stage("time to reduce");

    let mut searches = crew.map(parts, |part| part.cells(), Search::new);
    let mut doubt = 0;
    for search in &searches {
        ledger::plant(&mut signs, search);
        doubt += search.doubt();
    }
    ledger.replace(signs, Some(doubt));

    // The parts take turns, so that a time limit finds none of them neglected.
    let mut solved = Vec::new();
    let mut rounds = 1;
    while !searches.is_empty() && ledger.is_open() {
        let is_too_large = |search: &Search| search.part.cells() > task.largest_part;
        if !hurried && searches.iter().any(|s| is_too_large(s) && !s.is_over()) {
            return false;
        }
        let taken = in_turn(crew, searches, |mut search| {
            for _ in 0..rounds {
                if search.is_over() || !ledger.is_open() {
                    break;
                }
                let doubt = search.doubt();
                if is_too_large(&search) {
                    tile::improve(&mut search, cols, task.largest_part, crew);
                } else {
                    search.round(crew);
                }
                crew.tally.add(Event::Round, 1);
                ledger.record(&search, doubt - search.doubt());
            }
            search
        });
        let (over, open): (Vec<_>, _) = taken.into_iter().partition(Search::is_over);
        solved.extend(over.into_iter().filter(|_| task.goal == Goal::First));
        searches = open;
        rounds = if hurried { rounds + 1 } else { usize::MAX };
    }
    crew.tally.end_stage("time to prove the maximum");
    if task.goal == Goal::Any || !ledger.is_open() {
        return searches.is_empty();
    }

    solved.sort_by_key(|search| Reverse(search.part.cells()));
    let reached = in_turn(crew, solved, |mut search| {
        let is_first = first(&search.part, &mut search.best, task.largest_part, crew);
        ledger.record(&search, 0);
        is_first
    });
    crew.tally.end_stage("time to find the first");
    reached.into_iter().all(|is_first| is_first)
}

/// Works on searches that are sorted from large to small.
fn in_turn<R: Send>(
    crew: &Crew,
    mut searches: Vec<Search>,
    work: impl Fn(Search) -> R + Sync,
) -> Vec<R> {
    let large = searches.partition_point(|search| search.part.cells() > LARGEST_SIDE_BY_SIDE);
    let small = crew.map(searches.split_off(large), |s| s.part.cells(), &work);
    searches.into_iter().map(&work).chain(small).collect()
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
