//! The simplex, against the first fullest filling and against the other solver of the relaxation.

use super::cases::{CASES, Tools};
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::bound::pdhg::{MOST_ITERATIONS, relax};
use crate::mines::solve::component::MINE;
use crate::mines::solve::simplex::Simplex;

/// Primal values that obey the flags, and duals with the same total, are both optimal.
#[test]
fn the_corner_obeys_the_flags_and_its_duals_prove_its_sum() {
    let tools = Tools::new(1);
    for case in CASES.iter() {
        let simplex = Simplex::solve(&case.component, tools.context()).unwrap();
        let mut corner = case.component.clone();
        (corner.primal, corner.duals) = (simplex.primal(), simplex.duals());
        assert!((0..corner.flags.len()).all(|flag| corner.slack(flag) > -1e-4));
        let (sum, total) = (
            corner.primal.iter().sum::<f32>(),
            Certificate::new(&corner).total,
        );
        assert!(
            (sum - total as f32 / MINE as f32).abs() < 0.01,
            "{:?}",
            case.field
        );

        let mut rough = case.component.clone();
        relax(&mut rough, MOST_ITERATIONS, tools.context());
        assert!(Certificate::new(&rough).total > total - MINE / 100);
    }
}

#[test]
fn along_the_first_filling_it_refutes_only_mines_that_no_fullest_filling_has() {
    let (tools, mut refuted) = (Tools::new(1), 0);
    for case in CASES.iter() {
        let mut simplex = Simplex::solve(&case.component, tools.context()).unwrap();
        for (cell, &mine) in case.first.iter().enumerate() {
            simplex.hold(cell, true);
            let is_possible = simplex.reaches(case.most, usize::MAX, tools.context());
            assert!(!mine || is_possible == Some(true), "{:?}", case.field);
            refuted += usize::from(is_possible == Some(false));
            simplex.hold(cell, mine);
        }
    }
    assert!(refuted >= 1000, "{refuted}");
}

#[test]
fn without_work_or_memory_it_gives_up() {
    let component = &CASES.last().unwrap().component;
    let (mut idle, mut cramped) = (Tools::new(1), Tools::new(1));
    (idle.effort.pivoting_per_entry, cramped.memory) = (0, 100);
    assert!(Simplex::solve(component, idle.context()).is_none());
    assert!(Simplex::solve(component, cramped.context()).is_none());
}
