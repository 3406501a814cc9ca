//! Decision diagrams in every order, and each rule by which they drop a state.

use super::cases::{CASES, Case, Tools};
use super::oracle::field;
use crate::mines::solve::component::{Component, count};
use crate::mines::solve::diagram::{Diagram, SavedOrders, sweep_narrow};
use crate::mines::solve::effort::Width;
use crate::mines::solve::presolve::split::restrict;
use crate::mines::solve::technique::Report;
use crate::rng::Rng;

/// Annealing takes time, so wide diagrams get only some of the cases.
fn some_cases() -> impl Iterator<Item = &'static Case> {
    CASES.iter().filter(|case| case.most > 0).step_by(5)
}

fn aimed(component: &Component, mines: usize, saved: &SavedOrders, tools: &Tools) -> Diagram {
    let mut diagram = Diagram::new(component, saved, tools.context()).unwrap();
    diagram.aim(mines);
    diagram
}

#[test]
fn a_sweep_gives_the_leading_cells_of_the_first_filling_however_much_slack_it_has() {
    let (mut tools, mut settled) = (Tools::new(2), 0);
    tools.effort.narrow_width = Width(1 << 30);
    for case in CASES.iter().filter(|case| case.most > 0) {
        let sweep = |mines| sweep_narrow(&case.component, mines, tools.context());
        for mines in [case.most.saturating_sub(2), case.most] {
            let (filling, right) = sweep(mines).unwrap();
            assert_eq!(filling[..right], case.first[..right], "{:?}", case.field);
            case.assert_fullest(Some(filling));
            settled += right;
        }
        assert_eq!(sweep(case.most + 1), None);
    }
    assert!(settled >= 20_000, "{settled}");
}

/// Beams of one state mostly fail, and leave the answer to the exact sweep. Wide ones mostly find
/// it.
#[test]
fn annealed_and_saved_orders_find_exactly_the_maximum() {
    let (mut tools, mut reused) = (Tools::new(2), 0);
    tools.effort.straight_width = Width(0);
    for (case, width) in some_cases().flat_map(|case| [(case, 1), (case, 100)]) {
        tools.effort.trial_width = Width(width);
        // The saved orders come from a part of the component, so they lack some cells.
        let part = restrict(&case.component, |cell| (cell % 7 == 6).then_some(false));
        let mut earlier = aimed(&part, 0, &SavedOrders::default(), &tools);
        tools.finish(&mut earlier);
        let saved = earlier.save_orders().unwrap_or_default();
        reused += usize::from(saved.adapted_to(&case.component).is_some());
        for saved in [SavedOrders::default(), saved] {
            let mut diagram = aimed(&case.component, case.most + 1, &saved, &tools);
            assert!(matches!(tools.finish(&mut diagram), Report::Refuted));
            diagram.aim(case.most);
            let Report::Found(filling) = tools.finish(&mut diagram) else {
                panic!("{:?}", case.field);
            };
            case.assert_fullest(Some(filling));
        }
    }
    assert!(reused >= 80, "{reused}");
}

#[test]
fn a_sweep_that_runs_out_of_memory_claims_no_proof() {
    let (mut tools, mut stuck) = (Tools::new(1), 0);
    (tools.memory, tools.effort.trial_width) = (100, Width(1));
    for case in some_cases() {
        match tools.finish(&mut aimed(
            &case.component,
            case.most,
            &SavedOrders::default(),
            &tools,
        )) {
            Report::Found(filling) => case.assert_fullest(Some(filling)),
            Report::OutOfMemory => stuck += 1,
            _ => panic!("{:?}", case.field),
        }
    }
    assert!(stuck >= 5, "{stuck}");
}

/// A tall field is swept in reading order, so the window of ties slides. A wide one is swept across
/// that order, so the window soon ends, and the rest is swept again.
#[test]
fn ties_are_broken_far_beyond_the_bits_of_a_state() {
    let (mut tools, mut rng, mut longest) = (Tools::new(1), Rng::new(7), 0);
    tools.effort.narrow_width = Width(1 << 30);
    for (rows, cols) in [(100, 4), (50, 6), (6, 50), (4, 100)].repeat(5) {
        let (case, mut first) = (Case::new(field(rows, cols, &mut rng)), Vec::new());
        while first.len() < case.first.len() {
            let rest = restrict(&case.component, |cell| first.get(cell).copied());
            let mines = case.most - count(&first);
            let (filling, right) = sweep_narrow(&rest, mines, tools.context()).unwrap();
            first.extend(&filling[..right]);
            longest = longest.max(right);
        }
        assert_eq!(first, case.first, "{:?}", case.field);
    }
    assert!(longest >= 200, "{longest}");
}
