//! The turns of the techniques on a component, and the slices of the components of a field.

use super::cases::{CASES, Tools, scattered, slanted, solved, stacked, task};
use super::paths::BARE;
use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::mines::solve::diagram::SavedOrders;
use crate::mines::solve::effort::{Bytes, Conflicts, EFFORT, Effort, Percent};
use crate::mines::solve::maximise::Maximiser;
use crate::mines::solve::root::Root;
use crate::mines::solve::schedule::Search;
use crate::mines::solve::stages::Stages;
use crate::mines::solve::task::{Goal, Task};

/// A small field whose proof needs a wide diagram.
fn needs_a_diagram() -> Grid<Sign> {
    slanted(24, 24, [4, 2, 2], 1)
}

/// The cells of the components that are still open after some slices.
fn open_after(slices: usize, field: Grid<Sign>, task: Task) -> Vec<usize> {
    let stages = Stages::new(task, None);
    let mut maximiser = Maximiser::new(&stages, stages.presolve(field));
    for _ in 0..slices {
        maximiser.share_out_slice();
    }
    let open = maximiser.open.iter();
    open.map(|job| job.root().component.cells()).collect()
}

#[test]
fn a_tree_that_ran_out_of_memory_runs_again_and_so_does_the_next_one() {
    let (mut tools, mut resumed) = (Tools::new(1), 0);
    tools.effort = Effort {
        diagram_share: Percent(0),
        node_conflicts: Conflicts(1),
        ..BARE
    };
    for case in CASES.iter().skip(250) {
        let mut search = Search::new(Root::greedy(case.component.clone()), SavedOrders::default());
        tools.memory = 0;
        (0..10).for_each(|_| search.turn(tools.context()));
        resumed += usize::from(!search.root().is_solved());

        // Without cuts only trees can lower the bound, and each mine takes a new one.
        tools.memory = 100 << 20;
        let is_solved = (0..1000).any(|_| {
            search.turn(tools.context());
            search.root().is_solved()
        });
        assert!(is_solved && search.root().upper_bound == case.most);
    }
    assert!(resumed >= 20, "{resumed}");
}

#[test]
fn short_slices_throw_no_work_away() {
    let [short, long] = [1, usize::MAX].map(|first_slice| {
        let effort = Effort {
            first_slice,
            ..EFFORT
        };
        let outcome = solved(&needs_a_diagram(), task(Goal::Any, 1, effort));
        (outcome.statistics.work.get(), outcome.field)
    });
    assert_eq!(short, long);
}

#[test]
fn a_component_that_is_too_large_keeps_no_other_from_its_proof() {
    let large = scattered(24, 2);
    let field = stacked(&[vec![&large; 8], vec![&needs_a_diagram()]].concat());
    // Without the rows of nines between them, the copies make one component.
    let rows = field.cells().chunks(24).enumerate();
    let joined = rows
        .filter(|&(row, _)| row % 25 < 24 || row == 199)
        .map(|(_, row)| row.to_vec());
    let task = Task {
        largest_component: 600,
        ..Task::new(Goal::First, 1)
    };
    let open = open_after(4, Grid::from_rows(joined.collect()).unwrap(), task);
    assert!(matches!(open[..], [cells] if cells > 600), "{open:?}");
}

#[test]
fn a_hopeless_component_keeps_no_other_from_its_diagram() {
    let bricks = slanted(40, 40, [4, 2, 2], 2);
    let narrower = needs_a_diagram();
    let rows = narrower
        .cells()
        .chunks(24)
        .map(|row| [row, &[Sign::Bound(9); 16]].concat());
    let field = stacked(&[&bricks, &Grid::from_rows(rows.collect()).unwrap()]);
    let open = open_after(3, field, Task::new(Goal::Any, 1));
    assert!(matches!(open[..], [cells] if cells > 600), "{open:?}");
}

#[test]
fn a_field_takes_no_more_work_for_lying_beside_others() {
    let (hard, easy) = (needs_a_diagram(), slanted(24, 24, [4, 3, 2], 2));
    let work = |fields: &[&Grid<Sign>], threads| {
        let outcome = solved(&stacked(fields), Task::new(Goal::Any, threads));
        outcome.statistics.work.get()
    };
    let (hard_alone, easy_alone) = (work(&[&hard], 1), work(&[&easy], 1));
    let crowd = [vec![&hard; 3], vec![&easy; 30]].concat();
    for threads in [1, 4] {
        assert_eq!(work(&crowd, threads), 3 * hard_alone + 30 * easy_alone);
    }
}

/// The hard field needs much of this memory, so a crowd has to take it in turns.
#[test]
fn components_that_each_need_most_of_the_memory_are_all_solved() {
    let hard = needs_a_diagram();
    let solve = |copies: usize, threads, memory| {
        let effort = Effort {
            memory: Bytes(memory),
            ..EFFORT
        };
        let outcome = solved(
            &stacked(&vec![&hard; copies]),
            task(Goal::Any, threads, effort),
        );
        (outcome.mines, outcome.statistics.work.get())
    };
    let memory = 1 << 20;
    let (mines, work) = solve(1, 1, memory);
    assert!(solve(1, 1, memory / 10).1 > work);
    let crowd = solve(4, 1, memory);
    assert!(crowd.0 == 4 * mines && crowd == solve(4, 4, memory));
}
