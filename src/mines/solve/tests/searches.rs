//! Branch and bound under both bounds, the walk to the first optimum, and the whole solver.

use super::cases::{CASES, Case, Tools, shipped, solved};
use super::oracle::obeys;
use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::mines::solve::bound::counting;
use crate::mines::solve::bound::lp::Lp;
use crate::mines::solve::branch_and_bound::Tree;
use crate::mines::solve::component::MINE;
use crate::mines::solve::lex_first::{Walk, refute::refute_first_cell};
use crate::mines::solve::root::Root;
use crate::mines::solve::search::Search;
use crate::mines::solve::stages::Stages;
use crate::mines::solve::task::{Ending, Goal, Task};

#[test]
fn the_counting_bound_leads_to_the_first_filling() {
    let recorder = Tools::new(1).recorder;
    for case in CASES.iter().filter(|case| case.component.cells() <= 30) {
        assert_eq!(counting::solve(&case.component, &recorder), case.first);
    }
    assert!(recorder.counting_nodes.get() > 5000);
}

#[test]
fn the_lp_bound_leads_to_exactly_the_maximum() {
    let (recorder, mut nodes) = (Tools::new(1).recorder, 0);
    // Without conflicts the probes settle nothing, so the tree has to.
    for (case, conflicts) in CASES.iter().flat_map(|case| [(case, 0), (case, 2)]) {
        let bound = Lp::new(
            &case.relaxed(conflicts / 2),
            usize::MAX,
            conflicts,
            &recorder,
        );
        let mut tree = Tree::new(case.most.saturating_sub(3), |_| {});
        assert!(tree.search(vec![None; case.first.len()], &bound).is_ok());
        assert_eq!(tree.incumbent, case.most);
        case.assert_fullest(tree.best.or((case.most == 0).then(|| case.first.clone())));
        nodes += tree.nodes;
    }
    assert!(nodes > 8 * CASES.len(), "{nodes}");
}

#[test]
fn a_tree_that_runs_out_of_nodes_or_depth_claims_no_proof() {
    let (recorder, mut unfinished) = (Tools::new(1).recorder, 0);
    for case in CASES.iter() {
        for (most_nodes, deepest) in [(2, usize::MAX), (usize::MAX, 1)] {
            let bound = Lp::new(&case.component, usize::MAX, 0, &recorder);
            let mut tree = Tree::new(0, |_| {});
            (tree.most_nodes, tree.deepest) = (most_nodes, deepest);
            match tree.search(vec![None; case.first.len()], &bound) {
                Ok(()) => assert_eq!(tree.incumbent, case.most),
                Err(_) => unfinished += 1,
            }
        }
    }
    assert!(unfinished >= 200, "{unfinished}");
}

#[test]
fn shipped_cases_reach_the_tree_under_each_bound() {
    let nodes = |name: &str| {
        let read = |ending| shipped(&format!("{name}.{ending}"));
        let case = Case::new(read("in"));
        assert_eq!(case.filling(&read("out")), case.first);
        let stages = Stages::new(Task::new(Goal::First, 1), None);
        stages.run(case.field).unwrap();
        assert_eq!(stages.incumbent.lock().take().unwrap().field, read("out"));
        let recorder = stages.recorder;
        (recorder.counting_nodes.get(), recorder.lp_nodes.get())
    };
    assert!(matches!(nodes("best_comes_late"), (10.., 0)));
    assert!(matches!(nodes("method/every_step_helps"), (_, 0)));
    assert!(matches!(nodes("method/needs_the_lp_tree"), (_, 10..)));
}

#[test]
fn a_first_cell_is_refuted_only_if_no_optimum_mines_it_and_the_cuts_stay_true() {
    let (tools, mut refuted) = (Tools::new(1), 0);
    for case in CASES.iter().filter(|case| case.most > 0) {
        let mut component = case.component.clone();
        if refute_first_cell(&mut component, case.most as i64 * MINE, tools.context()) {
            assert!(!case.first[0], "{:?}", case.field);
            refuted += 1;
        }
        assert!(obeys(&component, &case.first), "{:?}", case.field);
        assert_eq!(component.objective, case.component.objective);
    }
    assert!(refuted >= 10, "{refuted}");
}

#[test]
fn the_walk_ends_on_the_first_filling_by_probes_windows_whole_searches_or_diagrams() {
    let (tools, mut moved, mut rounds) = (Tools::new(1), 0, 0);
    for case in CASES.iter() {
        let mut search = Search::new(Root::greedy(case.relaxed(0)), Goal::Any);
        while !search.root.is_solved() {
            search.round(tools.context());
        }
        moved += usize::from(search.root.incumbent != case.first);
        for (conflict_limit, smallest_window, uses_diagrams) in [
            (1000, 1000, false),
            (2, 8, false),
            (0, 1, false),
            (0, 1000, false),
            (0, 1000, true),
        ] {
            let mut witness = search.root.incumbent.clone();
            let mut walk = Walk {
                conflict_limit,
                smallest_window,
                uses_diagrams,
                rounds: 0,
                context: tools.context(),
            };
            walk.finish(&search.root.component, &mut witness);
            assert_eq!(witness, case.first, "{:?}", case.field);
            rounds += walk.rounds;
        }
    }
    let windows = tools.recorder.windows.get();
    assert!(
        moved >= 70 && windows >= 300 && rounds >= 50,
        "{moved} {windows} {rounds}"
    );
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
