//! A hard cell's question, asked in ever larger windows: has any fullest filling a mine in it?
//!
//! With a mine in the cell, a window can be searched in two ways:
//!
//! - With the witness around it. If as many mines fit as the witness has there, that makes a new
//!   witness, and the answer is yes. Any window will do for this.
//! - With nothing around it. If even then too few mines fit, the answer is no. For this the window
//!   must consist of whole blocks of a tight [partition](crate::mines::solve::partition), because
//!   only then every fullest filling has as many mines in it as the witness.
//!
//! If neither gives the answer, the window grows. At the latest when it has no open neighbours, the
//! two searches are the same, and one of the answers holds.

use crate::mines::solve::component::{Answer, Component, count};
use crate::mines::solve::diagram::sweep_narrow;
use crate::mines::solve::partition::Partition;
use crate::mines::solve::presolve::split::split;
use crate::mines::solve::presolve::window::Indexed;
use crate::mines::solve::probe::Probe;
use crate::mines::solve::subproblem::Subsolver;
use crate::mines::solve::technique::Context;

/// The first window reaches so many flags from the cell. Each later one reaches twice as far.
const FIRST_DISTANCE: usize = 2;
/// A window inside a large block is worth a try while it is so many times smaller than the block.
const TIMES_SMALLER: usize = 8;

/// All earlier cells are decided, so the cell in question is the first of every window.
pub struct Question<'a, 'b> {
    pub cell: usize,
    pub field: &'a Indexed<'a>,
    pub partition: &'a Partition,
    pub probe: &'a mut Probe<'b>,
    pub subsolver: &'a mut Subsolver,
    pub context: Context<'a>,
}

impl Question<'_, '_> {
    /// Gives the probe a witness with a mine in the cell, if there is one. Fails if the time runs
    /// out.
    pub fn settle(mut self) -> Option<()> {
        let context = self.context;
        let distances =
            std::iter::successors(Some(FIRST_DISTANCE), |distance| distance.checked_mul(2));

        // A yes seldom needs more than a small part of a large block.
        let smallest_blocks = self.blocks_within(FIRST_DISTANCE).len();
        let mut last_size = 0;
        for distance in distances.clone() {
            let near = self.cells_within(distance);
            if near.len() == last_size || TIMES_SMALLER * near.len() > smallest_blocks {
                break;
            }
            if self.try_with_witness_around(&near) {
                return Some(());
            }
            last_size = near.len();
        }

        for distance in distances.take_while(|_| !context.is_late()) {
            let blocks = self.blocks_within(distance);
            if blocks.len() > last_size
                && (self.try_with_nothing_around(&blocks) || self.try_with_witness_around(&blocks))
            {
                return Some(());
            }
            last_size = blocks.len();
        }
        None
    }

    fn is_open(&self, cell: u32) -> bool {
        self.probe.fixed(cell as usize).is_none()
    }

    /// The open cells that lie at most so many flags from the cell in question.
    fn cells_within(&self, distance: usize) -> Vec<u32> {
        (self.field).surroundings(&[self.cell as u32], distance, |cell| self.is_open(cell))
    }

    /// All open cells of the blocks that come that near.
    fn blocks_within(&self, distance: usize) -> Vec<u32> {
        let mut cells = self.partition.blocks_of(&self.cells_within(distance));
        cells.retain(|&cell| self.is_open(cell));
        cells
    }

    /// Searches the open `cells` of some whole blocks, and tells whether that gave the answer.
    fn try_with_nothing_around(&mut self, cells: &[u32]) -> bool {
        let window = self.window(cells, |cell| self.probe.fixed(cell) == Some(true));
        if self.is_independent(&window) && self.try_sweeping(&window) {
            return true;
        }
        match self.search(&window) {
            Answer::Refuted => true,
            // The filling has ignored the mines around the window, but it may fit among them
            // anyway.
            Answer::Found(filling) => self.probe.try_adopting(&window, &filling, self.field),
            Answer::GaveUp => false,
        }
    }

    /// Searches any open `cells`, and tells whether that gave a new witness.
    fn try_with_witness_around(&mut self, cells: &[u32]) -> bool {
        let window = self.window(cells, |cell| self.probe.witness()[cell]);
        match self.search(&window) {
            Answer::Found(filling) => self.probe.try_adopting(&window, &filling, self.field),
            Answer::Refuted | Answer::GaveUp => false,
        }
    }

    /// The window of those `cells` that flags tie to the first. The others cannot affect the
    /// answer.
    fn window(&self, cells: &[u32], is_mine: impl Fn(usize) -> bool) -> Component {
        let window = self.field.window(cells, is_mine);
        window.rebased(split(&window, |_| None)).swap_remove(0)
    }

    /// Looks for a filling of `window` with a mine in its first cell, and as many as the witness
    /// has.
    fn search(&mut self, window: &Component) -> Answer {
        let is_exceeded = |(cells, &capacity): (&[u32], &u32)| {
            cells.partition_point(|&cell| cell == 0) > capacity as usize
        };
        if window
            .constraints
            .iter()
            .zip(&window.capacity)
            .any(is_exceeded)
        {
            return Answer::Refuted;
        }
        let mines = count(&window.take_from(self.probe.witness()));
        let solution = self
            .subsolver
            .solve(window, Some(0), mines..=mines, self.context);
        if count(&solution.filling) == mines {
            Answer::Found(solution.filling)
        } else if solution.is_finished {
            Answer::Refuted
        } else {
            Answer::GaveUp
        }
    }

    /// On a narrow window, one diagram answers the questions about many leading cells at once.
    fn try_sweeping(&mut self, window: &Component) -> bool {
        let mines = count(&window.take_from(self.probe.witness()));
        let Some((filling, settled)) = sweep_narrow(window, mines, self.context) else {
            return false;
        };
        let is_legal = self.probe.try_adopting(window, &filling, self.field);
        assert!(
            is_legal,
            "no flag ties an independent window to other cells"
        );
        for &cell in &window.origins[..settled] {
            self.probe.fix(cell as usize);
        }
        true
    }

    /// Whether no flag that can still be exceeded has open cells both inside and outside `window`.
    fn is_independent(&self, window: &Component) -> bool {
        let fixed = |cell: u32| self.probe.fixed(cell as usize);
        let is_open_outside =
            |cell: &u32| self.is_open(*cell) && window.origins.binary_search(cell).is_err();
        let ties_to_outside = |flag: usize| {
            let cells = &self.field.component.constraints[flag];
            let possible_mines = cells.iter().filter(|&&cell| fixed(cell) != Some(false));
            possible_mines.count() > self.field.component.capacity[flag] as usize
                && cells.iter().any(is_open_outside)
        };
        let mut flags = window
            .origins
            .iter()
            .flat_map(|&cell| self.field.flags_around(cell));
        !flags.any(ties_to_outside)
    }
}
