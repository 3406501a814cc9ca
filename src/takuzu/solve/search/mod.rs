//! Conflict-driven search ([CDCL](crate::cdcl)) for some solution, or a proof that there is none.
//!
//! The rules of single lines are its [`theory`]. After each restart it tries the two arguments that
//! clauses cannot make: the [`pigeonhole`] principle, and the [LP relaxation](relax).
//! What it learns follows from the rules and the board, so it stays true while the board gains cells.

mod farkas;
mod relax;
mod schedule;
#[cfg(test)]
mod tests;
mod theory;

use relax::Relaxation;
use schedule::Schedule;
use theory::Board;

use super::marks::indices;
use super::pigeonhole;
use super::progress::Progress;
use super::state::{Literal, Reason, State};
use crate::cdcl::{self, Cdcl, Vsids};
use crate::rng::Rng;
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::Cells;
use crate::watch::{OutOfTime, Watch};

pub struct Search<'a> {
    cdcl: Cdcl<Reason>,
    board: Board<'a>,
    schedule: Schedule,
    /// Where the last relaxation ended, and the next starts.
    fractions: Vec<f32>,
    rng: Rng,
    watch: &'a Watch,
}

impl<'a> Search<'a> {
    pub fn new(state: &'a mut State, watch: &'a Watch) -> Self {
        let cells = state.rows.len() * state.cols.len();
        Self {
            cdcl: Cdcl::new((0..cells as u32).collect()),
            board: Board::new(state),
            schedule: Schedule::default(),
            fractions: vec![0.5; cells],
            rng: Rng::new(0),
            watch,
        }
    }

    /// The board, which may be given more cells between two queries.
    pub fn state(&mut self) -> &mut State {
        self.board.state
    }

    /// A solution of the propagated board in which `assumption` holds. If there is none but there
    /// are others, the board gains its opposite. It may gain more cells that all solutions share.
    pub fn solve(&mut self, assumption: Option<Literal>) -> Result<Option<Cells>, OutOfTime> {
        self.watch.check()?;
        self.board.export(&mut self.cdcl.trail);
        self.schedule.start_query();
        let solution = loop {
            if let Err(conflict) = self.cdcl.propagate(&mut self.board) {
                if self.cdcl.trail.level() == 0 {
                    break None;
                }
                self.watch.check()?;
                self.cdcl.learn(conflict, &mut self.board);
                self.schedule.conflicts += 1;
            } else if self.schedule.restarting() {
                self.restart();
            } else if let Some(assumption) = assumption
                && self.board.state.holds(assumption) != Some(true)
            {
                match self.board.state.holds(assumption) {
                    None => self.cdcl.trail.decide(self.board.encode(assumption)),
                    Some(_) => break None,
                }
            } else if self.schedule.refuting() {
                if self.refutes() {
                    // No decision but the assumption was made, so that is what fails.
                    let Some(decided) = assumption.filter(|_| self.cdcl.trail.level() > 0) else {
                        break None;
                    };
                    self.cdcl.backjump(0, &mut self.board);
                    let opposite = self.board.encode(decided.opposite());
                    self.cdcl.trail.assign(opposite, cdcl::Reason::None);
                }
            } else if let Some(decision) = self.next_zero(assumption).or_else(|| self.most_active())
            {
                self.cdcl.trail.decide(self.board.encode(decision));
            } else {
                break Some(self.board.state.cells());
            }
        };
        self.cdcl.backjump(0, &mut self.board);
        Ok(solution)
    }

    fn restart(&mut self) {
        self.cdcl.backjump(0, &mut self.board);
        if self.schedule.reducing(self.cdcl.clauses.count()) {
            self.cdcl.clauses.reduce(&self.cdcl.trail);
        }
        // VSIDS can stay in a part of the board where no short proof is, so it starts afresh.
        if self.schedule.is_stalling() {
            let mut order = Vec::from_iter(0..self.fractions.len() as u32);
            self.rng.shuffle(&mut order);
            self.cdcl.vsids = Vsids::new(order);
        }
        let open = || self.board.state.empty_cells().count();
        self.watch.report(|| Progress::Searching(open()));
    }

    /// Whether the matching or the relaxation proves that the board, as it stands, has no solution.
    fn refutes(&mut self) -> bool {
        let state = &*self.board.state;
        pigeonhole::refutes(state) || {
            let mut relaxation = Relaxation::new(state);
            relaxation.descend(&mut self.fractions);
            farkas::refutes(state.cells().cells(), relaxation.duals())
        }
    }

    /// After an assumed 0, the next queries will assume zeros further along its row. Trying those
    /// at once saves most of them.
    fn next_zero(&self, assumption: Option<Literal>) -> Option<Literal> {
        let is_greedy = !self.schedule.is_stalling();
        let zero = assumption.filter(|zero| zero.digit == Digit::Zero && is_greedy);
        let (row, _) = zero?.position();
        let col = indices(self.board.state.rows[row].empty).next()?;
        Some(Literal::new((row, col), Digit::Zero))
    }

    /// The most active empty cell with its saved phase, or else with the digit that its row and
    /// column are short of.
    fn most_active(&mut self) -> Option<Literal> {
        let (state, cols) = (&*self.board.state, self.board.state.cols.len());
        let variables = std::iter::from_fn(|| self.cdcl.vsids.pop());
        let mut cells = variables.map(|cell| (cell / cols, cell % cols));
        let (row, col) = cells.find(|&position| state.get(position).is_none())?;
        let digit = self.board.phases[row * cols + col].unwrap_or_else(|| {
            let lean = state.rows[row].lean() + state.cols[col].lean();
            let is_one = lean > 0.0 || lean == 0.0 && self.rng.below(2) == 1;
            Digit::BOTH[usize::from(is_one)]
        });
        Some(Literal::new((row, col), digit))
    }
}
