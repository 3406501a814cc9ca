//! Decision diagrams in every order, and each rule by which they drop a state.

use super::cases::{CASES, Case, Tools};
use super::oracle::{field, obeys};
use crate::mines::solve::component::{Answer, count};
use crate::mines::solve::context::Context;
use crate::mines::solve::diagram::Diagram;
use crate::mines::solve::task::Goal;
use crate::rng::Rng;

/// Annealing takes time, so wide diagrams get only some of the cases.
fn some_cases() -> impl Iterator<Item = &'static Case> {
    CASES.iter().filter(|case| case.most > 0).step_by(5)
}

#[test]
fn a_sweep_gives_the_first_filling_however_much_slack_it_has() {
    let (tools, mut found, mut refuted) = (Tools::new(2), 0, 0);
    let narrow = CASES
        .iter()
        .filter(|case| case.most > 0)
        .map(|case| (case, 1));
    for (case, effort) in narrow.chain(some_cases().map(|case| (case, 64))) {
        for mines in [case.most.saturating_sub(4), case.most, case.most + 1] {
            let mut diagram = Diagram::default();
            diagram.prepare(&case.component, mines, effort, &tools.pool);
            match diagram.sweep(mines, Goal::First, tools.context()) {
                Answer::Found(filling) => {
                    assert!(
                        filling == case.first && mines <= case.most,
                        "{:?}",
                        case.field
                    );
                    found += 1;
                }
                Answer::Refuted => {
                    assert!(mines > case.most, "{:?}", case.field);
                    refuted += 1;
                }
                Answer::GaveUp => assert_eq!(effort, 1),
            }
        }
    }
    assert!(found >= 500 && refuted >= 250, "{found} {refuted}");
}

#[test]
fn a_sweep_that_pauses_resumes_with_the_same_answer() {
    let (tools, mut pauses) = (Tools::new(1), 0);
    let cramped = Context {
        diagram_memory: 2000,
        ..tools.context()
    };
    for case in some_cases() {
        let mut diagram = Diagram::default();
        diagram.prepare(&case.component, 0, 64, &tools.pool);
        pauses += usize::from(matches!(
            diagram.sweep(0, Goal::Any, cramped),
            Answer::GaveUp
        ));
        case.assert_fullest(diagram.sweep(0, Goal::Any, tools.context()).found());
    }
    assert!(pauses >= 10, "{pauses}");
}

#[test]
fn a_beam_gives_only_legal_fillings_with_enough_mines() {
    let (tools, mut found) = (Tools::new(1), 0);
    for case in some_cases() {
        let (mut diagram, mines) = (Diagram::default(), case.most - 1);
        let tried = diagram.prepare(&case.component, mines, 4, &tools.pool);
        for filling in tried.into_iter().chain(diagram.beam(mines, &tools.pool)) {
            assert!(obeys(&case.component, &filling) && count(&filling) >= mines);
            found += 1;
        }
    }
    assert!(found >= 100, "{found}");
}

/// A tall field is swept in reading order, so the window of ties slides. A wide one is swept across
/// that order, so the window soon ends, and the rest is swept again.
#[test]
fn ties_are_broken_far_beyond_the_bits_of_a_state() {
    let (tools, mut rng) = (Tools::new(1), Rng::new(7));
    for (rows, cols) in [(100, 4), (50, 6), (6, 50), (4, 100)].repeat(5) {
        let case = Case::new(field(rows, cols, &mut rng));
        let mut diagram = Diagram::default();
        diagram.prepare(&case.component, case.most, 64, &tools.pool);
        let first = diagram.sweep(case.most, Goal::First, tools.context());
        assert_eq!(first.found(), Some(case.first), "{:?}", case.field);
    }
}
