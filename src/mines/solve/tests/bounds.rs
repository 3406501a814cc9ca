//! Presolve, certificates, cuts and probes.

use super::cases::{CASES, Tools};
use super::oracle::{first_fullest, obeys};
use crate::mines::field::Sign;
use crate::mines::solve::bound::certificate::{Certificate, rough_duals};
use crate::mines::solve::bound::cuts::add_cuts;
use crate::mines::solve::component::{Answer, Filling, count};
use crate::mines::solve::effort::Conflicts;
use crate::mines::solve::presolve::{again::reduce_for_any, reduce::reduce, split::split};
use crate::mines::solve::probe::Probe;
use crate::mines::solve::task::Goal;
use crate::rng::Rng;

#[test]
fn presolve_keeps_a_fullest_field_and_when_asked_the_first() {
    let mut left = [0, 0];
    for case in CASES.iter() {
        for goal in [Goal::Any, Goal::First] {
            let (field, open) = reduce(case.field.clone(), goal);
            let mut mines: Filling = field.iter().map(|&sign| sign == Sign::Mine).collect();
            for component in open.rebased(split(&open, |_| None)) {
                component.put_back(&first_fullest(&component), &mut mines);
            }
            let filling = case.component.take_from(&mines);
            assert!(
                goal == Goal::Any || filling == case.first,
                "{:?}",
                case.field
            );
            case.assert_fullest(Some(filling));
            left[goal as usize] += open.cells();
        }
    }
    let cells: usize = CASES.iter().map(|case| case.component.cells()).sum();
    assert!(0 < left[0] && left[0] < left[1] && left[1] < cells);
}

#[test]
fn reducing_a_component_again_keeps_an_optimum_and_its_cuts_stay_true() {
    let (mut decided, mut cuts) = (0, 0);
    for case in CASES.iter() {
        let (component, settled) = (case.relaxed(2), case.first.len() / 3);
        let fixed = |cell: usize| (cell < settled).then(|| case.first[cell]);
        let (mut filling, pieces) = reduce_for_any(&component, fixed);
        decided += count(&filling[settled..]);
        for piece in pieces {
            let best = first_fullest(&piece);
            assert!(obeys(&piece, &best));
            piece.put_back(&best, &mut filling);
            cuts += piece.constraints.len() - piece.flags.len();
        }
        assert_eq!(filling[..settled], case.first[..settled]);
        case.assert_fullest(Some(filling));
    }
    assert!(decided >= 1000 && cuts >= 50, "{decided} {cuts}");
}

#[test]
fn any_duals_give_a_true_bound() {
    let mut rng = Rng::new(3);
    for case in CASES.iter() {
        let mut component = case.relaxed(1);
        let mut rough = case.component.clone();
        rough.duals = rough_duals(&rough);
        assert!(Certificate::new(&rough).mines() >= case.most);
        for wild in [0.0, 0.3, -1.0, 1e30, f32::INFINITY, f32::NAN] {
            if !component.duals.is_empty() {
                component.duals[rng.below(component.constraints.len())] = wild;
            }
            assert!(Certificate::new(&component).mines() >= case.most);
        }
    }
}

#[test]
fn cuts_lower_the_bound_and_keep_every_legal_filling() {
    let (mut rng, mut lowered) = (Rng::new(4), 0);
    for case in CASES.iter() {
        let component = case.relaxed(4);
        assert!(obeys(&component, &case.first));
        assert!((0..10).all(|_| obeys(&component, &case.random_filling(&mut rng))));
        let plain = Certificate::new(&case.relaxed(0));
        lowered += usize::from(Certificate::new(&component).mines() < plain.mines());
    }
    assert!(lowered >= 10, "{lowered}");
}

#[test]
fn no_cut_is_made_from_more_constraints_than_asked() {
    let cuts = |terms| {
        let (tools, mut rng) = (Tools::new(1), Rng::new(4));
        for case in CASES.iter() {
            add_cuts(&mut case.relaxed(0), terms, &mut rng, tools.context());
        }
        tools.statistics.cuts.get()
    };
    assert!(cuts(1) == 0 && 0 < cuts(3) && cuts(3) < cuts(30));
}

#[test]
fn a_probe_fixes_only_what_the_first_filling_has_and_finds_exactly_the_maximum() {
    let (tools, mut fixed, mut refuted, mut gave_up) = (Tools::new(1), 0, 0, 0);
    for (case, rounds) in CASES.iter().flat_map(|case| [(case, 0), (case, 2)]) {
        let component = case.relaxed(rounds);
        let certificate = Certificate::new(&component);
        let asking = |mines| Probe::new(&component, &certificate, mines, tools.context());
        let mut probe = asking(case.most);
        match probe.search(Conflicts(500)) {
            Answer::GaveUp => gave_up += 1,
            Answer::Found(filling) => case.assert_fullest(Some(filling)),
            Answer::Refuted => panic!("{:?}", case.field),
        }
        for (cell, &mine) in case.first.iter().enumerate() {
            assert_ne!(probe.fixed(cell), Some(!mine));
            fixed += usize::from(probe.fixed(cell).is_some());
        }
        if certificate.mines() > case.most {
            let answer = asking(case.most + 1).search(Conflicts(500));
            refuted += usize::from(matches!(answer, Answer::Refuted));
            assert!(!matches!(answer, Answer::Found(_)));
        }
    }
    assert!(
        fixed >= 1000 && refuted >= 20 && gave_up <= 40,
        "{fixed} {refuted} {gave_up}"
    );
}
