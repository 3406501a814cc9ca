//! Conflict-driven search ([CDCL](crate::cdcl)) for some solution, or a proof that there is none.
//!
//! The rules of single lines are its [`theory`]. A search that drags on restarts now and then, and
//! gives the [relaxation](relax) a turn.

mod relax;
mod theory;

use relax::{Finding, Relaxation};
use theory::Lines;

use super::marks::indices;
use super::pigeonhole;
use super::state::{Fact, Reason, State};
use crate::cdcl::{self, Cdcl};
use crate::rng::Rng;
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::Cells;
use crate::watch::{OutOfTime, Watch};

/// The conflicts in a run between two restarts, times [`luby`].
const RUN_UNIT: usize = 100;
/// The relaxation's work for each of those, which takes about as long.
const RELAXATION_WORK: usize = 2000;
/// The learned clauses are halved at this number, which then grows.
const FIRST_CLAUSE_LIMIT: usize = 2000;
const CLAUSE_LIMIT_GROWTH: usize = 100;

/// What it learns stays true as long as its board only gains cells.
pub struct Search {
    cdcl: Cdcl<Reason>,
    start: usize,
    phases: Vec<Option<Digit>>,
    clause_limit: usize,
    rng: Rng,
}

impl Search {
    pub fn new(state: &State) -> Self {
        let cells = state.rows.len() * state.cols.len();
        Self {
            cdcl: Cdcl::new((0..cells as u32).collect()),
            start: state.trail.len(),
            phases: vec![None; cells],
            clause_limit: FIRST_CLAUSE_LIMIT,
            rng: Rng::new(0),
        }
    }

    /// A solution of the propagated `state` in which `wish` holds. If there is none but there are
    /// others, the state gains the opposite of `wish`. It may gain more cells that all its
    /// solutions share.
    pub fn solve(
        &mut self,
        state: &mut State,
        wish: Option<Fact>,
        watch: &Watch,
    ) -> Result<Option<Cells>, OutOfTime> {
        watch.check()?;
        let cdcl = &mut self.cdcl;
        let lines = &mut Lines {
            state,
            start: self.start,
            phases: &mut self.phases,
        };
        lines.export(&mut cdcl.trail);
        let (mut run, mut conflicts) = (1, 0);
        let (mut relaxation, mut relaxation_work) = (None, 0);
        let solution = loop {
            if let Err(conflict) = cdcl.propagate(lines) {
                if cdcl.trail.level() == 0 {
                    break None;
                }
                watch.check()?;
                cdcl.learn(conflict, lines);
                conflicts += 1;
            } else if conflicts >= RUN_UNIT * luby(run) {
                cdcl.backjump(0, lines);
                if cdcl.clauses.count() >= self.clause_limit {
                    cdcl.clauses.reduce(&cdcl.trail);
                    self.clause_limit += CLAUSE_LIMIT_GROWTH;
                }
                let open = || lines.state.empty_cells().count();
                watch.report(|| format!("searching, {} cells open", open()));
                (run, relaxation_work, conflicts) = (run + 1, RELAXATION_WORK * conflicts, 0);
            } else if let Some(wish) = wish.filter(|&wish| lines.state.holds(wish) != Some(true)) {
                match lines.state.holds(wish) {
                    None => cdcl.trail.decide(lines.literal(wish)),
                    Some(_) => break None,
                }
            } else if relaxation_work > 0 {
                let relaxation = relaxation.get_or_insert_with(|| Relaxation::new(lines.state));
                let finding = if pigeonhole::refutes(lines.state) {
                    Some(Finding::Impossible)
                } else {
                    relaxation.descend(relaxation_work, watch)?
                };
                relaxation_work = 0;
                match finding {
                    None => {}
                    Some(Finding::Possible) => {
                        for fact in relaxation.rounded() {
                            lines.phases[lines.literal(fact).variable()] = Some(fact.digit);
                        }
                    }
                    Some(Finding::Impossible) => {
                        let Some(wish) = wish.filter(|_| cdcl.trail.level() > 0) else {
                            break None;
                        };
                        cdcl.backjump(0, lines);
                        cdcl.trail.assign(!lines.literal(wish), cdcl::Reason::None);
                    }
                }
            } else {
                let eager = wish.filter(|_| run == 1);
                let eager = eager.and_then(|wish| next_zero(lines.state, wish));
                match eager.or_else(|| most_active(cdcl, lines, &mut self.rng)) {
                    Some(fact) => cdcl.trail.decide(lines.literal(fact)),
                    None => break Some(lines.state.cells()),
                }
            }
        };
        cdcl.backjump(0, lines);
        Ok(solution)
    }
}

/// The most active empty cell with its saved phase, or else with the digit that its row and column
/// are short of.
fn most_active(cdcl: &mut Cdcl<Reason>, lines: &Lines, rng: &mut Rng) -> Option<Fact> {
    let (state, cols) = (&*lines.state, lines.state.cols.len());
    let mut cells = std::iter::from_fn(|| cdcl.vsids.pop()).map(|cell| (cell / cols, cell % cols));
    let (row, col) = cells.find(|&position| state.get(position).is_none())?;
    let digit = lines.phases[row * cols + col].unwrap_or_else(|| {
        let lean = state.rows[row].lean() + state.cols[col].lean();
        Digit::BOTH[if lean == 0.0 {
            rng.below(2)
        } else {
            usize::from(lean > 0.0)
        }]
    });
    Some(Fact::new((row, col), digit))
}

/// Whoever wishes for a 0 will next wish for one further along its row. Trying those zeros at once
/// saves most of these searches.
fn next_zero(state: &State, wish: Fact) -> Option<Fact> {
    let (row, _) = wish.position();
    let col = indices(state.rows[row].empty).next()?;
    (wish.digit == Digit::Zero).then(|| Fact::new((row, col), Digit::Zero))
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ...: the lengths of runs between restarts, from run 1 on.
fn luby(mut run: usize) -> usize {
    while !(run + 1).is_power_of_two() {
        run -= (1 << run.ilog2()) - 1;
    }
    run.div_ceil(2)
}
