//! The one table of effort: how much each technique may do, in which unit, and why.
//!
//! No entry can change the default output, only the time that it takes. Tests force a search down
//! one path by leaving nothing for the others.

/// Work is counted, never timed. A unit is about a nanosecond on the benchmarks' machine.
pub type Work = usize;

/// The work of an entry of the constraints, in eight iterations of the relaxation.
pub const RELAXING: Work = 5;
/// The work of such an entry, in a search for cuts.
pub const CUTTING: Work = 100;
/// The work of a literal that a probe assigns, or of two entries that it encodes.
pub const PROBING: Work = 100;
/// The work of a state of a diagram that passes a cell.
pub const SWEEPING: Work = 35;
/// The work of moving a cell in a diagram's order.
pub const SIFTING: Work = 700;

macro_rules! table {
    ($($(#[$reason:meta])* $name:ident: $value:expr,)*) => {
        #[derive(Debug, Clone, Copy)]
        pub struct Effort { $($(#[$reason])* pub $name: usize,)* }
        pub const EFFORT: Effort = Effort { $($name: $value,)* };
    };
}

table! {
    /// Work in the shortest turn: about a step of each technique, so that they overlap.
    shortest_turn: 4_000_000,
    /// A turn is one part in so many of the fruitless ones so far, so the last wastes little.
    turn_parts: 8,
    /// Percent of a turn for the diagram, which closes most wide gaps and can use any idle core.
    diagram_share: 100,
    /// Percent for the tree, which finds what a nearly exact bound allows.
    tree_share: 40,
    /// Percent for the root, which gets least from more time.
    root_share: 20,
    /// Work that gained something is charged as one part in so many.
    gain_discount: 4,
    /// Stalls that the root meets alone, as its heuristics then solve most components.
    stalls_alone: 1,

    /// Hundredths of a mine that a round must gain, or it is a stall: less seldom adds up.
    least_gain: 50,
    /// Cells for which it must gain a hundredth more, as a large component has more to gain.
    cells_per_gain: 100,
    /// Iterations per restart of a first round: enough after a small change, such as a branch.
    rough_iterations: 40,
    /// Iterations for duals that are used many times, to fix cells or to prune states.
    fine_iterations: 80,
    /// Iterations more in each round, as it has more cuts and less to gain.
    more_iterations: 2,
    /// Iterations after which duals hardly improve. A wide diagram takes them all.
    most_iterations: 440,
    /// Terms in the sum of a first cut: short cuts keep the relaxation cheap.
    first_terms: 80,
    /// Terms more in each round, as the short cuts run out.
    more_terms: 4,
    /// Terms from which a cut costs more than it gains.
    most_terms: 180,
    /// Cells from which it does.
    longest_cut: 400,
    /// Conflicts for the probe at a stall: what it can find, it finds soon.
    root_conflicts: 100,
    /// Cells above which that probe seldom succeeds, and RINS does its work.
    largest_to_probe: 1000,
    /// Rounds for each piece of RINS at first: most pieces need no more.
    first_rins_rounds: 3,
    /// Stalls after which it gets another round, as the easy gains run out.
    stalls_per_rins_round: 8,
    /// Rounds after which another neighbourhood promises more.
    most_rins_rounds: 28,

    /// Cells up to which the counting bound serves: on more the relaxation is cheaper than the nodes.
    largest_to_count: 12,
    /// Cells per step in the delay of the tree, which is their cube in stalls: it grows exponentially.
    cells_per_delay: 800,
    /// Nodes in a step of the tree: few, so that its turn can end on time.
    nodes_per_step: 3,
    /// Conflicts for the probe of each node: enough to tell which cell is troublesome.
    node_conflicts: 60,
    /// Cells in a cut that slows each node down by more than it saves.
    longest_node_cut: 40,
    /// Entries of constraints that the open nodes may hold, which bounds their memory.
    tree_entries: 2_000_000,

    /// States, by a model that knows no pruning, above which no sweep has been seen to end.
    hopeless_states: 70_000_000_000,
    /// States per cell, by that model, up to which breaking ties is cheaper than asking questions.
    narrow_width: 1100,
    /// States per cell in a straight order, after which a better order is worth its cost.
    straight_width: 450,
    /// Times the model of the best line, beyond which annealing does not save a direction.
    costliest_line: 1000,
    /// Times that each cell is sifted: more make an order hardly narrower.
    sifting_passes: 40,
    /// States in the beam that tries out an order: a wider one ranks them little better.
    trial_width: 100,
    /// States that the exact sweep passes for each that a later beam keeps: only the sweep proves.
    beam_parts: 20,
    /// Each beam grows by one part in so many of all before it, so every order gets a wide one.
    beam_growth: 4,
    /// Times its work so far that a sweep may have ahead, and still count as gaining.
    foresight: 10,
    /// Bytes for a wide diagram, which leaves the rest room within 2 GiB.
    diagram_memory: 1500 << 20,

    /// Hundredths of a mine that a round of cuts must gain before the walk, to fix more cells.
    least_tightening: 10,
    /// Such rounds that are made anyway, as their gains vary widely.
    tightening_rounds: 2,
    /// Conflicts for the probe of each cell, after which a question is cheaper.
    cell_conflicts: 500,
}
