//! The table of effort: how the work and the memory are divided among the techniques.
//!
//! No entry can change the default output, only the time that it takes. The tests use this to force
//! a search down one path, by leaving nothing for the others. A limit that matters only inside one
//! technique is a constant in that technique's file.

/// Work is counted and never timed, so that every run makes the same choices. A unit is about a
/// nanosecond on the benchmarks' machine.
pub type Work = usize;

/// The work for one entry of the constraints, in eight iterations of the relaxation.
pub const RELAXING: Work = 5;
/// The work for one entry of the constraints, in a search for cuts.
pub const CUTTING: Work = 100;
/// The work for one literal that a probe assigns.
pub const PROBING: Work = 100;
/// The work for one entry of the simplex tableau that a pivot reads or writes.
pub const PIVOTING: Work = 6;
/// The work for taking one state of a diagram past one cell.
pub const SWEEPING: Work = 35;
/// The work for moving one cell in a diagram's order.
pub const SIFTING: Work = 700;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Percent(pub usize);

impl Percent {
    pub fn of(self, whole: usize) -> usize {
        (whole as u128 * self.0 as u128 / 100) as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bytes(pub usize);

/// The size of a component.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells(pub usize);

/// The conflicts after which a [probe](super::probe) gives up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conflicts(pub usize);

/// Rounds of cutting and relaxing at the [root](super::root).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rounds(pub usize);

/// The number of states in one layer of a [diagram](super::diagram).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Width(pub usize);

impl Width {
    /// The states in all layers of a diagram that has this width at each of so many `cells`.
    pub fn states(self, cells: usize) -> usize {
        self.0 * cells
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effort {
    /// What the diagrams, trees and tableaus may take together. The default leaves room for
    /// everything else within 2 GiB.
    pub memory: Bytes,
    /// What each component may do before the next one gets its turn. It doubles every time.
    pub first_slice: Work,

    /// The root works alone until so many of its rounds have hardly lowered the bound. On a
    /// random field the cuts mostly finish the proof before that.
    pub idle_rounds_alone: Rounds,
    /// The diagram's share of a turn. It closes most wide gaps, and can use every idle core.
    pub diagram_share: Percent,
    /// The tree's share of a turn. It finds the fillings that a nearly exact bound allows.
    pub tree_share: Percent,
    /// The root's share of a turn. It gains least from more time.
    pub root_share: Percent,

    /// The most constraints that are added up for one cut. A longer cut costs more than it gains.
    pub most_terms: usize,
    /// On a larger component the root's probe seldom succeeds, so it is not tried.
    pub largest_to_probe: Cells,
    /// The longest that RINS searches one piece. After that, another piece promises more.
    pub most_rins_rounds: Rounds,
    /// For the probe of each node of the tree. A few show which cell is worth branching on.
    pub node_conflicts: Conflicts,

    /// A sweep along straight lines that is wider than this stops, and looks for a better order.
    pub straight_width: Width,
    /// The beam that tries out an order has this width. A wider one ranks the orders little better.
    pub trial_width: Width,
    /// Up to this width, one sweep that breaks ties is cheaper than a question about each cell.
    pub narrow_width: Width,

    /// The simplex gives up on a relaxation after this much for each entry of the constraints.
    pub pivoting_per_entry: Work,
    /// A component of this size is divided into blocks. A smaller one is quicker to search whole.
    pub smallest_to_decompose: Cells,
    /// A component is searched whole after all if one block would be more of it than this.
    pub largest_block: Percent,
    /// What a search of one block may do in the first pass. Each later pass allows more.
    pub first_block_work: Work,

    /// For the probe of each cell in the walk. After so many, a search in a window is cheaper.
    pub cell_conflicts: Conflicts,
}

pub const EFFORT: Effort = Effort {
    memory: Bytes(1500 << 20),
    first_slice: 100_000_000,

    idle_rounds_alone: Rounds(3),
    diagram_share: Percent(100),
    tree_share: Percent(40),
    root_share: Percent(20),

    most_terms: 180,
    largest_to_probe: Cells(1000),
    most_rins_rounds: Rounds(28),
    node_conflicts: Conflicts(60),

    straight_width: Width(450),
    trial_width: Width(100),
    narrow_width: Width(1100),

    pivoting_per_entry: 20_000,
    smallest_to_decompose: Cells(4000),
    largest_block: Percent(50),
    first_block_work: 100_000_000,

    cell_conflicts: Conflicts(200),
};
