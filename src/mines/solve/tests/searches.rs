//! Branch and bound under both bounds, and the whole solver.

use super::cases::{CASES, Case, Tools, shipped, slanted, solved};
use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::mines::solve::bound::counting;
use crate::mines::solve::bound::lp::{Lp, Parent};
use crate::mines::solve::branch_and_bound::Tree;
use crate::mines::solve::effort::Conflicts;
use crate::mines::solve::task::{Ending, Goal, Task};
use crate::mines::solve::technique::Report;
use crate::mines::solve::tree::LpTree;

#[test]
fn the_counting_bound_leads_to_the_first_filling() {
    let tools = Tools::new(1);
    for case in CASES.iter().filter(|case| case.component.cells() <= 30) {
        assert_eq!(
            counting::solve(&case.component, tools.context()),
            case.first
        );
    }
    assert!(tools.statistics.counting_nodes.get() > 5000);
}

#[test]
fn the_lp_bound_leads_to_exactly_the_maximum() {
    let (mut tools, mut nodes) = (Tools::new(1), 0);
    // Without conflicts the probes settle nothing, so the tree has to.
    for (case, conflicts) in CASES.iter().flat_map(|case| [(case, 0), (case, 2)]) {
        tools.effort.node_conflicts = Conflicts(conflicts);
        let parent = Parent::of_root(&case.relaxed(conflicts / 2), tools.context());
        let mut tree = Tree::new(case.most.saturating_sub(3), usize::MAX, |_| {});
        tree.search(vec![None; case.first.len()], &Lp(parent, tools.context()));
        assert_eq!((tree.incumbent, tree.postponed.len()), (case.most, 0));
        case.assert_fullest(tree.best.or((case.most == 0).then(|| case.first.clone())));
        nodes += tree.nodes;
    }
    assert!(nodes > 8 * CASES.len(), "{nodes}");
}

#[test]
fn a_tree_in_steps_visits_the_same_nodes_as_in_one_go() {
    let mut nodes = 0;
    for case in CASES.iter() {
        let [in_steps, in_one_go] = [1, usize::MAX].map(|nodes_per_step| {
            let mut tools = Tools::new(1);
            tools.effort.node_conflicts = Conflicts(2);
            let mut tree = LpTree::new(&case.relaxed(0), case.most + 1, tools.context());
            tree.nodes_per_step = nodes_per_step;
            assert!(matches!(tools.finish(&mut tree), Report::Refuted));
            tools.statistics.lp_nodes.get()
        });
        assert_eq!(in_steps, in_one_go);
        nodes += in_steps;
    }
    assert!(nodes > 2 * CASES.len(), "{nodes}");
}

#[test]
fn a_tree_that_runs_out_of_memory_claims_no_proof() {
    let (mut tools, mut stuck) = (Tools::new(1), 0);
    (tools.memory, tools.effort.node_conflicts) = (16_000, Conflicts(0));
    for case in CASES.iter().filter(|case| case.most > 0) {
        match tools.finish(&mut LpTree::new(
            &case.component,
            case.most,
            tools.context(),
        )) {
            Report::Found(filling) => case.assert_fullest(Some(filling)),
            Report::OutOfMemory => stuck += 1,
            _ => panic!("{:?}", case.field),
        }
    }
    assert!((50..200).contains(&stuck), "{stuck}");
}

#[test]
fn shipped_cases_reach_the_tree_under_each_bound() {
    let nodes = |name: &str| {
        let read = |ending| shipped(&format!("{name}.{ending}"));
        let case = Case::new(read("in"));
        assert_eq!(case.filling(&read("out")), case.first);
        let outcome = solved(&case.field, Task::new(Goal::First, 1));
        assert_eq!(outcome.field, read("out"));
        let counted = outcome.statistics;
        (counted.counting_nodes.get(), counted.lp_nodes.get())
    };
    assert!(matches!(nodes("best_comes_late"), (10.., 0)));
    assert!(matches!(nodes("method/every_step_helps"), (_, 0)));
    assert!(matches!(nodes("method/needs_the_lp_tree"), (_, 10..)));
}

#[test]
fn the_whole_solver_gives_the_first_fullest_field() {
    for case in CASES.iter() {
        let outcome = solved(&case.field, Task::new(Goal::First, 2));
        assert_eq!(case.filling(&outcome.field), case.first);
        assert_eq!(
            (outcome.mines, outcome.bound, outcome.ending),
            (case.most, case.most, Ending::Reached)
        );
    }
}

/// Its bound falls by one mine per sweep, and each of those ends a turn.
#[test]
fn many_refutations_in_a_row_cost_no_more_than_quadratic_work() {
    let work = |rows| {
        let outcome = solved(&slanted(rows, 5, [4, 2, 2], 4), Task::new(Goal::Any, 1));
        outcome.statistics.work.get()
    };
    let (short, long) = (work(1000), work(3000));
    assert!(long < 12 * short, "{short} {long}");
}

#[test]
fn a_long_regular_strip_on_which_the_bound_fails_is_solved() {
    let sign = |place: usize| match (place / 4 + 2 * (place % 4)) % 4 {
        0 => Sign::Bound(3),
        _ => Sign::Empty,
    };
    let case = Case::new(Grid::from_cells(4, (0..4 * 400).map(sign).collect()));
    let outcome = solved(&case.field, Task::new(Goal::First, 1));
    assert_eq!(case.filling(&outcome.field), case.first);
}
