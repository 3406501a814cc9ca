//! The fields that the tests share, with their first optimum.

use std::sync::LazyLock;

use super::oracle::{field, first_fullest, obeys, whole};
use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::bound::cuts::add_cuts;
use crate::mines::solve::bound::pdhg::{FINE_ITERATIONS, ROUGH_ITERATIONS, relax};
use crate::mines::solve::component::{Component, Filling, count};
use crate::mines::solve::effort::{EFFORT, Effort};
use crate::mines::solve::heuristic::rounding::fill;
use crate::mines::solve::pool::Pool;
use crate::mines::solve::statistics::{Counter, Statistics};
use crate::mines::solve::supervise::solve;
use crate::mines::solve::task::{Goal, Outcome, Task};
use crate::mines::solve::technique::{Context, Report, Technique};
use crate::rng::Rng;
use crate::watch::Watch;

pub struct Case {
    pub field: Grid<Sign>,
    pub component: Component,
    pub first: Filling,
    pub most: usize,
}

/// Fields of any kind, and then some whose relaxation promises too much, which few small ones do.
pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut rng = Rng::new(1);
    let mut fields: Vec<_> = (0..250)
        .map(|_| field(1 + rng.below(24), 1 + rng.below(9), &mut rng))
        .collect();
    let promises_too_much = |field: &Grid<Sign>| {
        let mut component = whole(field);
        relax(&mut component, FINE_ITERATIONS, Tools::new(1).context());
        Certificate::new(&component).mines() > solved(field, Task::new(Goal::Any, 1)).mines
    };
    let long = (0..1500).map(|_| field(20 + rng.below(20), 7 + rng.below(3), &mut rng));
    fields.extend(long.filter(promises_too_much).take(40));
    fields.into_iter().map(Case::new).collect()
});

impl Case {
    pub fn new(field: Grid<Sign>) -> Self {
        let component = whole(&field);
        let first = first_fullest(&component);
        Self {
            most: count(&first),
            field,
            component,
            first,
        }
    }

    /// The component after some rounds of cuts.
    pub fn relaxed(&self, rounds: usize) -> Component {
        let (mut component, mut rng) = (self.component.clone(), Rng::new(2));
        let tools = Tools::new(1);
        relax(&mut component, ROUGH_ITERATIONS, tools.context());
        for _ in 0..rounds {
            add_cuts(&mut component, EFFORT.most_terms, &mut rng, tools.context());
            relax(&mut component, ROUGH_ITERATIONS, tools.context());
        }
        component
    }

    pub fn filling(&self, field: &Grid<Sign>) -> Filling {
        let signs = self.component.take_from(field.cells());
        signs.iter().map(|&sign| sign == Sign::Mine).collect()
    }

    pub fn random_filling(&self, rng: &mut Rng) -> Filling {
        let mut order: Vec<usize> = (0..self.component.cells()).collect();
        rng.shuffle(&mut order);
        fill(&self.component, order.into_iter())
    }

    #[track_caller]
    pub fn assert_fullest(&self, filling: Option<Filling>) {
        let is_fullest =
            |found: Filling| obeys(&self.component, &found) && count(&found) == self.most;
        assert!(filling.is_some_and(is_fullest), "{:?}", self.field);
    }
}

/// What a [`Context`] borrows.
pub struct Tools {
    pub effort: Effort,
    pub pool: Pool,
    pub statistics: Statistics,
    pub work: Counter,
    pub memory: usize,
}

impl Tools {
    pub fn new(threads: usize) -> Self {
        Self {
            effort: EFFORT,
            pool: Pool::new(threads),
            statistics: Statistics::default(),
            work: Counter::default(),
            memory: 100 << 20,
        }
    }

    pub fn context(&self) -> Context<'_> {
        Context {
            effort: &self.effort,
            pool: &self.pool,
            statistics: &self.statistics,
            work: &self.work,
            memory: self.memory,
            deadline: None,
        }
    }

    /// Takes steps until the technique has something to tell.
    pub fn finish(&self, technique: &mut impl Technique) -> Report {
        let mut reports = std::iter::repeat_with(|| technique.step(self.context()));
        reports
            .find(|report| !matches!(report, Report::Searching | Report::NearlyDone))
            .unwrap()
    }
}

pub fn solved(field: &Grid<Sign>, task: Task) -> Outcome {
    solve(field, task, &Watch::unlimited(), |_, _| String::new())
}

/// The rows below the first line of a file in `cases/mines`.
pub fn shipped(name: &str) -> Grid<Sign> {
    let path = format!("{}/cases/mines/{name}", env!("CARGO_MANIFEST_DIR"));
    let sign = |byte: u8| match byte {
        b'.' => Sign::Empty,
        b'*' => Sign::Mine,
        digit => Sign::Bound(digit - b'0'),
    };
    let text = std::fs::read_to_string(path).unwrap();
    let rows = text
        .lines()
        .skip(1)
        .map(|row| row.bytes().map(sign).collect());
    Grid::from_rows(rows.collect()).unwrap()
}

/// Slanted stripes: each row is the one above it, shifted.
pub fn slanted(
    rows: usize,
    cols: usize,
    [period, shift, thickness]: [usize; 3],
    number: u8,
) -> Grid<Sign> {
    let sign = |place: usize| match (place % cols + shift * (place / cols)) % period < thickness {
        true => Sign::Bound(number),
        false => Sign::Empty,
    };
    Grid::from_cells(cols, (0..rows * cols).map(sign).collect())
}

/// Flags with one `number` on 40% of the cells. With twos, they make one large component.
pub fn scattered(side: usize, number: u8) -> Grid<Sign> {
    let mut rng = Rng::new(6);
    let sign = |_| match rng.below(100) {
        ..40 => Sign::Bound(number),
        _ => Sign::Empty,
    };
    Grid::from_cells(side, (0..side * side).map(sign).collect())
}

/// The fields one below the other, with a row of nines after each.
pub fn stacked(fields: &[&Grid<Sign>]) -> Grid<Sign> {
    let cols = fields[0].cols();
    let parts = fields
        .iter()
        .map(|field| [field.cells(), &vec![Sign::Bound(9); cols]].concat());
    Grid::from_cells(cols, parts.flatten().collect())
}

pub fn task(goal: Goal, threads: usize, effort: Effort) -> Task {
    Task {
        effort,
        ..Task::new(goal, threads)
    }
}
