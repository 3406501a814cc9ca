//! The whole solver, forced down each path by the table of effort, and its use of memory.

use super::cases::{CASES, slanted, solved};
use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::mines::solve::effort::{EFFORT, Effort};
use crate::mines::solve::task::{Goal, Task};

/// The root only relaxes and rounds, and every cell that a probe cannot fix at once is a question.
const BARE: Effort = Effort {
    stalls_alone: 0,
    most_terms: 0,
    largest_to_probe: 0,
    most_rins_rounds: 0,
    cell_conflicts: 0,
    narrow_width: 0,
    ..EFFORT
};

fn task(goal: Goal, threads: usize, effort: Effort) -> Task {
    Task {
        effort,
        ..Task::new(goal, threads)
    }
}

/// Returns the nodes of the LP trees and the hard cells.
fn solve_all(effort: Effort) -> (usize, usize) {
    let (mut nodes, mut hard_cells) = (0, 0);
    for case in CASES.iter() {
        let any = solved(&case.field, task(Goal::Any, 1, effort));
        case.assert_fullest(Some(case.filling(&any.field)));
        let first = solved(&case.field, task(Goal::First, 1, effort));
        assert_eq!(case.filling(&first.field), case.first, "{:?}", case.field);
        nodes += first.statistics.lp_nodes.get();
        hard_cells += first.statistics.hard_cells.get();
    }
    (nodes, hard_cells)
}

#[test]
fn the_tree_answers_without_a_diagram() {
    let counted = solve_all(Effort {
        diagram_share: 0,
        node_conflicts: 1,
        ..BARE
    });
    assert!(matches!(counted, (500.., 80..)), "{counted:?}");
}

#[test]
fn the_diagram_answers_without_a_tree() {
    let counted = solve_all(Effort {
        tree_share: 0,
        straight_width: 20,
        sifting_passes: 3,
        trial_width: 2,
        ..BARE
    });
    assert!(matches!(counted, (0, 80..)), "{counted:?}");
}

#[test]
fn narrow_diagrams_settle_many_cells_at_once() {
    let counted = solve_all(Effort {
        narrow_width: 1 << 20,
        ..BARE
    });
    assert!(matches!(counted, (_, 20..80)), "{counted:?}");
}

/// The fields one below the other, with a row of nines after each.
fn stacked(fields: &[&Grid<Sign>]) -> Grid<Sign> {
    let cols = fields[0].cols();
    let parts = fields
        .iter()
        .map(|field| [field.cells(), &vec![Sign::Bound(9); cols]].concat());
    Grid::from_cells(cols, parts.flatten().collect())
}

/// The hard field needs much of the memory: with a tenth of it, it takes more work.
#[test]
fn a_field_takes_no_more_work_for_lying_beside_others() {
    let (hard, easy) = (slanted(24, 24, [4, 2, 2], 1), slanted(24, 24, [4, 3, 2], 2));
    let work = |fields: &[&Grid<Sign>], threads, diagram_memory| {
        let effort = Effort {
            diagram_memory,
            ..EFFORT
        };
        let outcome = solved(&stacked(fields), task(Goal::Any, threads, effort));
        outcome.statistics.work.get()
    };
    let memory = 1 << 20;
    let (hard_alone, easy_alone) = (work(&[&hard], 1, memory), work(&[&easy], 1, memory));
    assert!(work(&[&hard], 1, memory / 10) > hard_alone && easy_alone > 0);
    let crowd = [vec![&hard; 3], vec![&easy; 30]].concat();
    for threads in [1, 4] {
        assert_eq!(
            work(&crowd, threads, memory),
            3 * hard_alone + 30 * easy_alone
        );
    }
}
