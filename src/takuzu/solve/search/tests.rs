//! Compares the relaxation with a list of all solutions, on boards small enough to need no search.

use super::*;
use crate::grid::Grid;
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve::level::Level;
use crate::takuzu::solve::solutions::{Order, Solutions};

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

fn relaxation(puzzle: &Puzzle) -> Relaxation {
    let mut relaxation = Relaxation::new(&State::new(puzzle));
    relaxation.descend(&mut vec![0.5; puzzle.givens.cells().len()]);
    relaxation
}

#[test]
fn the_duals_refute_most_boards_without_a_solution_and_no_others() {
    let (mut rng, mut solvable, mut unsolvable, mut refuted) = (Rng::new(1), 0, 0, 0);
    for _ in 0..1000 {
        let puzzle = random_puzzle(&mut rng);
        let is_refuted = farkas::refutes(puzzle.givens.cells(), relaxation(&puzzle).duals());
        if !solutions(&puzzle).is_empty() {
            assert!(!is_refuted, "{puzzle:?}");
            solvable += 1;
        } else if puzzle.broken_rule().is_none() {
            unsolvable += 1;
            refuted += usize::from(is_refuted);
        }
    }
    assert!(
        solvable > 50 && 2 * refuted > unsolvable.max(20),
        "{solvable} {unsolvable} {refuted}"
    );
}

#[test]
fn no_duals_refute_a_solution() {
    let (mut rng, mut checked) = (Rng::new(2), 0);
    let wild = [f32::NAN, f32::INFINITY, -1e9, -0.3, 1e-9, 0.0, 0.7];
    for _ in 0..500 {
        let puzzle = random_puzzle(&mut rng);
        let relaxation = relaxation(&puzzle);
        // A triple that wraps around the end of a row is no rule, and always has a dual of 0.
        let is_rule = |stretch: &farkas::Stretch| {
            stretch.stride > 1
                || stretch.start % puzzle.givens.cols() + stretch.length <= puzzle.givens.cols()
        };
        for solution in solutions(&puzzle).iter().take(5) {
            let rules = relaxation.duals().filter(|(stretch, _)| is_rule(stretch));
            let duals = rules.map(|(stretch, _)| (stretch, wild[rng.below(wild.len())]));
            assert!(!farkas::refutes(solution.cells(), duals), "{puzzle:?}");
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

/// Walks along the first solution, and tries a 0 in each cell that propagation leaves open.
#[test]
fn refutations_keep_the_known_first_solution() {
    let (mut rng, watch, mut bitten) = (Rng::new(3), Watch::unlimited(), 0);
    for round in 0..6000 {
        let cells = (0..64).map(|_| Digit::BOTH.get(rng.below(12)).copied());
        let puzzle = Puzzle {
            givens: Grid::from_cells(8, cells.collect()),
            distinct: false,
        };
        let Some(first) = Solutions::new(&puzzle, Order::Reading, &watch)
            .next()
            .unwrap()
        else {
            continue;
        };
        let mut state = State::new(&puzzle);
        while state.propagate(Level::Medium).is_ok()
            && let Some(position) = state.first_empty()
        {
            let (digit, mut trial) = (first[position].unwrap(), state.clone());
            trial.assign(Literal::new(position, Digit::Zero), Reason::Assumed);
            // Wrong zeros are rare, so the later rounds try only those.
            let is_tried = round < 300 || digit == Digit::One;
            if is_tried
                && trial.propagate(Level::Medium).is_ok()
                && Search::new(&mut trial, &watch).refutes()
            {
                assert_eq!(digit, Digit::One, "{puzzle:?}");
                bitten += 1;
            }
            state.assign(Literal::new(position, digit), Reason::Assumed);
        }
        assert_eq!(state.cells(), first);
    }
    assert!(bitten > 20, "only {bitten} zeros were refuted");
}
