//! Rounding and neighbourhood searches.

use std::time::Duration;

use super::cases::{CASES, Tools, scattered};
use super::oracle::{obeys, whole};
use crate::mines::solve::component::count;
use crate::mines::solve::heuristic::rins::rins;
use crate::mines::solve::heuristic::rounding::{greedy, greedy_field};
use crate::mines::solve::heuristic::tiles;
use crate::mines::solve::root::Root;
use crate::mines::solve::supervise::solve;
use crate::mines::solve::task::{Ending, Goal, Task};
use crate::rng::Rng;
use crate::watch::Watch;

#[test]
fn rins_is_legal_and_gains_mines() {
    let (tools, mut rng, mut gained) = (Tools::new(2), Rng::new(5), 0);
    for case in CASES.iter() {
        let start = case.random_filling(&mut rng);
        let mut root = Root::new(start.clone(), case.relaxed(1));
        rins(&mut root, tools.context());
        assert!(obeys(&case.component, &root.incumbent));
        gained += count(&root.incumbent) - count(&start);
    }
    assert!(gained >= 200, "{gained}");
}

#[test]
fn the_greedy_filling_of_a_field_is_that_of_its_component() {
    for case in CASES.iter() {
        assert_eq!(
            case.filling(&greedy_field(&case.field)),
            greedy(&case.component)
        );
    }
}

#[test]
fn too_large_a_component_is_improved_in_tiles_and_never_called_solved() {
    let field = scattered(70, 2);
    let task = Task {
        largest_component: 500,
        ..Task::new(Goal::First, 2)
    };
    let brief = Some(Duration::from_millis(50));
    for (limit, ending) in [(None, Ending::TooLarge), (brief, Ending::OutOfTime)] {
        let outcome = solve(&field, task, &Watch::new(limit, None), |_, _| String::new());
        assert!(outcome.ending == ending && outcome.mines < outcome.bound);
    }

    let mut root = Root::greedy(whole(&field));
    let greedy = count(&root.incumbent);
    tiles::improve(&mut root, 2000, Tools::new(2).context());
    assert!(obeys(&root.component, &root.incumbent) && count(&root.incumbent) > greedy);
}
