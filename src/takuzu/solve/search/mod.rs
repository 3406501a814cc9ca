//! Finds some solution, or proves that there is none, with clause learning ([CDCL](crate::cdcl)).
//!
//! The rules of single lines do the propagation, as its [`theory`]. Clauses are poor at counting,
//! so after each restart the search also tries two counting arguments: the [`pigeonhole`] principle
//! and the [LP relaxation](relax).
//!
//! One search answers many queries about the same board. What it has learned follows from the rules
//! and the filled cells, so it stays true when more cells are filled in.

mod farkas;
mod relax;
mod schedule;
#[cfg(test)]
mod tests;
mod theory;

use relax::Relaxation;
use schedule::Schedule;
use theory::Board;

use super::line_bits::indices;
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
    /// The value of each cell at the end of the last relaxation. The next one starts from there.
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

    /// Finds a solution in which `assumption` holds. The board must be fully propagated.
    ///
    /// If the board has solutions, but none with the assumption, its opposite is filled in. The
    /// search may also fill in other cells on which all solutions agree.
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
                // The assumption is the first decision. If it is false already, the query fails.
                match self.board.state.holds(assumption) {
                    None => self.cdcl.trail.decide(self.board.encode(assumption)),
                    Some(_) => break None,
                }
            } else if self.schedule.refuting() {
                if self.refutes() {
                    // After a restart the assumption is the only decision, so the assumption is
                    // false. If there is no decision at all, the board itself has no solution.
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
                // No cell is left to decide, so the board is full.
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
        // The most active cells may lie in a part of the board that offers no short proof. A search
        // that takes long therefore forgets their activity, and takes a random order.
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
        if pigeonhole::refutes(state) {
            return true;
        }
        let mut relaxation = Relaxation::new(state);
        relaxation.descend(&mut self.fractions);
        farkas::refutes(state.cells().cells(), relaxation.duals())
    }

    /// If a 0 is assumed, proposes a 0 in the first empty cell of the same row. The next queries
    /// would ask for those zeros one by one, and a solution that has them already makes most of
    /// those queries needless.
    fn next_zero(&self, assumption: Option<Literal>) -> Option<Literal> {
        let assumption = assumption?;
        if assumption.digit != Digit::Zero || self.schedule.is_stalling() {
            return None;
        }
        let (row, _) = assumption.position();
        let col = indices(self.board.state.rows[row].empty).next()?;
        Some(Literal::new((row, col), Digit::Zero))
    }

    /// Proposes the empty cell that took part in most recent conflicts. It gets the digit that it
    /// held last (phase saving), or else the digit that its row and column are short of.
    fn most_active(&mut self) -> Option<Literal> {
        let (state, cols) = (&*self.board.state, self.board.state.cols.len());
        let variables = std::iter::from_fn(|| self.cdcl.vsids.pop());
        let mut cells = variables.map(|cell| (cell / cols, cell % cols));
        let (row, col) = cells.find(|&position| state.get(position).is_none())?;
        let digit = self.board.phases[row * cols + col].unwrap_or_else(|| {
            let bias = state.rows[row].bias() + state.cols[col].bias();
            let is_one = bias > 0.0 || (bias == 0.0 && self.rng.below(2) == 1);
            Digit::BOTH[usize::from(is_one)]
        });
        Some(Literal::new((row, col), digit))
    }
}
