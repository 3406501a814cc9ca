//! The whole solver, forced down each path by the table of effort.

use super::cases::{CASES, scattered, slanted, solved, task};
use crate::mines::solve::effort::{Cells, Conflicts, EFFORT, Effort, Percent, Rounds, Width};
use crate::mines::solve::task::Goal;

/// The root only relaxes and rounds, and every cell that a probe cannot fix at once is hard.
pub const BARE: Effort = Effort {
    idle_rounds_alone: Rounds(1),
    most_terms: 0,
    largest_to_probe: Cells(0),
    most_rins_rounds: Rounds(0),
    narrow_width: Width(0),
    pivoting_per_entry: 0,
    cell_conflicts: Conflicts(0),
    ..EFFORT
};

/// Every component is divided into blocks.
const IN_BLOCKS: Effort = Effort {
    smallest_to_decompose: Cells(0),
    largest_block: Percent(100),
    ..EFFORT
};

struct Counts {
    nodes: usize,
    hard_cells: usize,
}

/// Checks both goals on every case, and counts what the default output needed.
fn solve_all(effort: Effort) -> Counts {
    let (mut nodes, mut hard_cells) = (0, 0);
    for case in CASES.iter() {
        let any = solved(&case.field, task(Goal::Any, 1, effort));
        case.assert_fullest(Some(case.filling(&any.field)));
        let first = solved(&case.field, task(Goal::First, 1, effort));
        assert_eq!(case.filling(&first.field), case.first, "{:?}", case.field);
        assert_eq!((any.bound, first.bound), (case.most, case.most));
        nodes += first.statistics.lp_nodes.get();
        hard_cells += first.statistics.hard_cells.get();
    }
    Counts { nodes, hard_cells }
}

#[test]
fn the_tree_answers_without_a_diagram() {
    let counts = solve_all(Effort {
        diagram_share: Percent(0),
        node_conflicts: Conflicts(1),
        ..BARE
    });
    assert!(counts.nodes >= 500 && counts.hard_cells >= 80);
}

#[test]
fn the_diagram_answers_without_a_tree() {
    let counts = solve_all(Effort {
        tree_share: Percent(0),
        straight_width: Width(20),
        trial_width: Width(2),
        ..BARE
    });
    assert!(counts.nodes == 0 && counts.hard_cells >= 80);
}

#[test]
fn narrow_diagrams_and_the_simplex_each_leave_fewer_hard_cells() {
    let with_diagrams = Effort {
        narrow_width: Width(1 << 20),
        ..BARE
    };
    let with_simplex = Effort {
        pivoting_per_entry: EFFORT.pivoting_per_entry,
        ..BARE
    };
    let bare = solve_all(BARE).hard_cells;
    assert!((20..bare).contains(&solve_all(with_diagrams).hard_cells));
    assert!((20..bare).contains(&solve_all(with_simplex).hard_cells));
}

#[test]
fn blocks_answer_also_when_their_first_searches_give_up() {
    for first_block_work in [1, EFFORT.first_block_work] {
        let counts = solve_all(Effort {
            first_block_work,
            most_terms: 0,
            narrow_width: Width(0),
            cell_conflicts: Conflicts(0),
            ..IN_BLOCKS
        });
        assert!(counts.hard_cells >= 20);
    }
    solve_all(IN_BLOCKS);
}

/// The oracle cannot solve fields of this size. Only on them do windows hold a part of a component.
#[test]
fn windows_of_blocks_give_the_same_field_as_one_block() {
    let in_windows = Effort {
        cell_conflicts: Conflicts(0),
        ..IN_BLOCKS
    };
    let undivided = Effort {
        smallest_to_decompose: Cells(usize::MAX),
        ..EFFORT
    };
    let mut hard_cells = 0;
    // The last of these is large enough for the simplex to work in bands.
    for field in [
        scattered(110, 1),
        scattered(60, 2),
        scattered(90, 3),
        scattered(310, 1),
    ] {
        let [a, b] = [in_windows, undivided].map(|it| solved(&field, task(Goal::First, 2, it)));
        assert_eq!(a.field, b.field);
        hard_cells += a.statistics.hard_cells.get();
    }
    assert!(hard_cells >= 100, "{hard_cells}");
}

/// Without the simplex, these fields take tens of thousands of conflicts.
#[test]
fn flags_a_knights_move_apart_need_few_conflicts() {
    for number in [3, 4] {
        let outcome = solved(
            &slanted(36, 41, [5, 2, 1], number),
            task(Goal::First, 1, EFFORT),
        );
        let conflicts = outcome.statistics.conflicts.get();
        assert!(conflicts < 3000, "{conflicts}");
    }
}

#[test]
fn the_first_field_takes_about_as_much_work_per_cell_on_a_larger_field() {
    let work_per_cell = |side| {
        let outcome = solved(&scattered(side, 1), task(Goal::First, 2, EFFORT));
        outcome.statistics.work.get() / (side * side)
    };
    let (small, large) = (work_per_cell(150), work_per_cell(400));
    assert!(large < 2 * small, "{small} {large}");
}
