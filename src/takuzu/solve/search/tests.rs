//! Cuts against enumeration, on boards so small that it needs no search.

use super::*;
use crate::grid::Grid;
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve::level::Level;
use crate::takuzu::solve::solutions::{Order, Solutions};
use crate::takuzu::solve::state::Reason;

fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let (rows, cols) = (2 + rng.below(7), 2 + rng.below(7));
    let cells = (0..rows * cols).map(|_| Digit::BOTH.get(rng.below(8)).copied());
    Puzzle {
        givens: Grid::from_cells(cols, cells.collect()),
        distinct: false,
    }
}

fn solutions(puzzle: &Puzzle) -> Vec<Cells> {
    let watch = Watch::unlimited();
    let mut solutions = Solutions::new(puzzle, Order::Reading, &watch);
    std::iter::from_fn(|| solutions.next().unwrap()).collect()
}

fn relaxation(state: &State, margin: f32) -> Relaxation {
    let mut relaxation = Relaxation::new(state, margin);
    let mut fractions = vec![0.5; state.rows.len() * state.cols.len()];
    relaxation.descend(&mut fractions, 2000, &Watch::unlimited());
    relaxation
}

#[test]
fn a_cut_refutes_most_boards_without_a_solution_and_no_others() {
    let (mut rng, mut solvable, mut unsolvable, mut refuted) = (Rng::new(1), 0, 0, 0);
    for _ in 0..1000 {
        let puzzle = random_puzzle(&mut rng);
        let relaxation = relaxation(&State::new(&puzzle), 0.002);
        let cut = Cut::new(puzzle.givens.cells(), relaxation.duals());
        if !solutions(&puzzle).is_empty() {
            assert!(cut.is_some(), "{puzzle:?}");
            solvable += 1;
        } else if puzzle.broken_rule().is_none() {
            unsolvable += 1;
            refuted += usize::from(cut.is_none());
        }
    }
    assert!(
        solvable > 50 && 2 * refuted > unsolvable.max(20),
        "{solvable} {unsolvable} {refuted}"
    );
}

/// Decides at random under a cut, and checks each of its explanations as a clause.
#[test]
fn every_solution_obeys_what_a_cut_explains_whatever_its_duals() {
    let (mut rng, mut fixings, mut conflicts) = (Rng::new(2), 0, 0);
    for round in 0..2000 {
        let puzzle = random_puzzle(&mut rng);
        let (solutions, cells) = (solutions(&puzzle), puzzle.givens.cells());
        let relaxation = relaxation(&State::new(&puzzle), 0.03);
        let spoil = |(stretch, dual): (_, f32)| match (round % 4, rng.below(20)) {
            (0, 0) if dual != 0.0 => (
                stretch,
                [f32::NAN, f32::INFINITY, -1e9, -dual][rng.below(4)],
            ),
            _ => (stretch, dual),
        };
        let Some(mut cut) = Cut::new(cells, relaxation.duals().map(spoil)) else {
            assert_eq!(solutions, [], "{puzzle:?}");
            continue;
        };
        let mut trail = Cdcl::new((0..cells.len() as u32).collect()).trail;
        cut.fix(i64::MAX, &mut trail, ());
        let mut open = (0..cells.len()).filter(|&cell| cells[cell].is_none());
        for next in 0.. {
            // Two decisions at a time, or the fixings would forestall every conflict.
            while trail.literals().len() < next + 2
                && let Some(cell) = open.find(|&cell| trail.value(cell).is_none())
            {
                trail.decide(cdcl::Literal::new(cell, rng.below(2) == 1));
            }
            let Some(&literal) = trail.literals().get(next) else {
                break;
            };
            let assert_forbidden =
                |cut: &Cut, trail: &cdcl::Trail<()>, implied: Option<cdcl::Literal>| {
                    let mut forbidden = Vec::from_iter(implied.map(|literal| !literal));
                    cut.explain(implied, trail, &mut forbidden);
                    for solution in &solutions {
                        let is_one = |cell: usize| solution.cells()[cell] == Some(Digit::One);
                        assert!(
                            forbidden
                                .iter()
                                .any(|each| is_one(each.variable()) != each.value()),
                            "{puzzle:?}"
                        );
                    }
                    usize::from(!solutions.is_empty() && trail.assignment(literal).level > 0)
                };
            if trail.assignment(literal).reason != cdcl::Reason::None {
                fixings += assert_forbidden(&cut, &trail, Some(literal));
            }
            if cut.propagate(literal, &mut trail, ()).is_err() {
                conflicts += assert_forbidden(&cut, &trail, None);
                break;
            }
        }
    }
    assert!(fixings > 100 && conflicts > 10, "{fixings} {conflicts}");
}

#[test]
fn a_search_under_a_cut_finds_the_known_first_solution() {
    let (mut rng, watch, mut bitten) = (Rng::new(3), Watch::unlimited(), 0);
    for _ in 0..1000 {
        let puzzle = random_puzzle(&mut rng);
        let mut state = State::new(&puzzle);
        let Some(first) = solutions(&puzzle).into_iter().next() else {
            continue;
        };
        state.propagate(Level::Medium).unwrap();
        let mut search = Search::new(&mut state, &watch);
        while let Some(position) = search.state().first_empty() {
            let known = search.state().trail.len();
            search.board.export(&mut search.cdcl.trail);
            search.cdcl.propagate(&mut search.board).unwrap();
            search.schedule.conflicts = usize::MAX;
            assert!(search.schedule.restarting() && !search.refutes(None));
            search.cdcl.propagate(&mut search.board).unwrap();
            bitten += usize::from(search.state().trail.len() > known);
            let zero = Literal::new(position, Digit::Zero);
            if search.solve(Some(zero)).unwrap().is_some() && search.state().holds(zero).is_none() {
                search.state().assign(zero, Reason::Assumed);
                search.state().propagate(Level::Medium).unwrap();
            }
        }
        assert_eq!(state.cells(), first);
    }
    assert!(bitten > 20, "cuts fixed cells only {bitten} times");
}
