//! Each technique against the first fullest filling, which it must never lose.
//!
//! Most tests also count how often the technique had an effect, so that none passes by being idle.

mod oracle;

use std::sync::LazyLock;

use oracle::{field, first_fullest, obeys, whole};

use super::bound::{Bound, rough_bound};
use super::branch::Tree;
use super::cut::cut;
use super::first::Walk;
use super::part::{Answer, Filling, Part, count};
use super::probe::Probe;
use super::reduce::reduce;
use super::relax::relax;
use super::repair::repair;
use super::round::{fill, fill_in_reading_order};
use super::search::Search;
use super::split::split;
use super::sweep::sweep;
use super::tally::Event;
use super::*;
use crate::rng::Rng;

struct Case {
    field: Grid<Sign>,
    part: Part,
    first: Filling,
    most: usize,
}

/// Fields of any kind, and then some whose relaxation promises too much, which few small ones do.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let (mut rng, crew) = (Rng::new(1), Crew::new(1));
    let mut fields: Vec<_> = (0..250)
        .map(|_| field(1 + rng.below(24), 1 + rng.below(9), &mut rng))
        .collect();
    let promises_too_much = |field: &Grid<Sign>| {
        let mut part = whole(field);
        relax(&mut part, 3, 100, &crew);
        Bound::new(&part).mines() > solve(field, Task::new(Goal::Any, 1), &Watch::unlimited()).mines
    };
    let long = (0..1500).map(|_| field(20 + rng.below(20), 7 + rng.below(3), &mut rng));
    fields.extend(long.filter(promises_too_much).take(40));
    fields.into_iter().map(Case::new).collect()
});

impl Case {
    fn new(field: Grid<Sign>) -> Self {
        let part = whole(&field);
        let first = first_fullest(&part);
        Self {
            most: count(&first),
            field,
            part,
            first,
        }
    }

    /// The part after some rounds of cuts.
    fn relaxed(&self, rounds: usize, crew: &Crew) -> Part {
        let (mut part, mut rng) = (self.part.clone(), Rng::new(2));
        relax(&mut part, 3, 40, crew);
        for round in 0..rounds {
            cut(&mut part, round, &mut rng, crew);
            relax(&mut part, 3, 40, crew);
        }
        part
    }

    fn filling(&self, signs: &[Sign]) -> Filling {
        let signs = self.part.take_from(signs);
        signs.iter().map(|&sign| sign == Sign::Mine).collect()
    }

    #[track_caller]
    fn assert_fullest(&self, answer: Answer) {
        let Answer::Found(filling) = answer else {
            panic!("no filling for {:?}", self.field);
        };
        assert!(obeys(&self.part, &filling) && count(&filling) == self.most);
    }
}

fn random_filling(part: &Part, rng: &mut Rng) -> Filling {
    let mut order: Vec<usize> = (0..part.cells()).collect();
    rng.shuffle(&mut order);
    fill(part, order.into_iter())
}

#[test]
fn reducing_and_splitting_keep_a_fullest_field_and_when_asked_the_first() {
    let mut left = [0, 0];
    for case in CASES.iter() {
        for goal in [Goal::Any, Goal::First] {
            let (signs, open) = reduce(case.field.clone(), goal);
            let mut mines: Filling = signs.iter().map(|&sign| sign == Sign::Mine).collect();
            for mut part in split(&open, |_| None) {
                part.rebase(&open);
                part.put_back(&first_fullest(&part), &mut mines);
            }
            let filling = case.part.take_from(&mines);
            assert!(
                goal == Goal::Any || filling == case.first,
                "{:?}",
                case.field
            );
            case.assert_fullest(Answer::Found(filling));
            left[goal as usize] += open.cells();
        }
    }
    let cells: usize = CASES.iter().map(|case| case.part.cells()).sum();
    assert!(0 < left[0] && left[0] < left[1] && left[1] < cells);
}

#[test]
fn any_prices_give_a_true_bound() {
    let mut rng = Rng::new(3);
    for case in CASES.iter() {
        let mut part = case.relaxed(1, &Crew::new(1));
        assert!(rough_bound(&part) >= case.most);
        for wild in [0.0, 0.3, -1.0, 1e30, f32::INFINITY, f32::NAN] {
            assert!(Bound::new(&part).mines() >= case.most);
            if !part.prices.is_empty() {
                part.prices[rng.below(part.limits.len())] = wild;
            }
        }
    }
}

#[test]
fn cuts_lower_the_bound_and_keep_every_legal_filling() {
    let (crew, mut rng, mut lowered) = (Crew::new(1), Rng::new(4), 0);
    for case in CASES.iter() {
        let part = case.relaxed(4, &crew);
        assert!(obeys(&part, &case.first));
        assert!((0..10).all(|_| obeys(&part, &random_filling(&case.part, &mut rng))));
        let plain = Bound::new(&case.relaxed(0, &crew));
        lowered += usize::from(Bound::new(&part).mines() < plain.mines());
    }
    assert!(lowered >= 10, "{lowered}");
}

#[test]
fn a_probe_fixes_only_what_the_first_filling_has_and_finds_exactly_the_maximum() {
    let (crew, mut fixed, mut refuted, mut gave_up) = (Crew::new(1), 0, 0, 0);
    for (case, rounds) in CASES.iter().flat_map(|case| [(case, 0), (case, 2)]) {
        let part = case.relaxed(rounds, &crew);
        let bound = Bound::new(&part);
        let mut probe = Probe::new(&part, &bound, case.most);
        match probe.search(500, &crew) {
            Answer::GaveUp => gave_up += 1,
            answer => case.assert_fullest(answer),
        }
        for (cell, &mine) in case.first.iter().enumerate() {
            assert_ne!(probe.fixed(cell), Some(!mine));
            fixed += usize::from(probe.fixed(cell).is_some());
        }
        if bound.mines() > case.most {
            let answer = Probe::new(&part, &bound, case.most + 1).search(500, &crew);
            assert!(!matches!(answer, Answer::Found(_)));
            refuted += usize::from(matches!(answer, Answer::Refuted));
        }
    }
    assert!(
        fixed >= 1000 && refuted >= 20 && gave_up <= 40,
        "{fixed} {refuted} {gave_up}"
    );
}

#[test]
fn branching_finds_exactly_the_maximum() {
    let crew = Crew::new(1);
    // With no patience the probes settle nothing, so the tree has to.
    for (case, patience) in CASES.iter().flat_map(|case| [(case, 0), (case, 2)]) {
        let part = case.relaxed(patience / 2, &crew);
        let tree = || Tree {
            nodes: usize::MAX,
            patience,
            crew: &crew,
        };
        case.assert_fullest(tree().grow(&part, case.most));
        let answer = tree().grow(&part, case.most + 1);
        assert!(matches!(answer, Answer::Refuted));
    }
    assert!(crew.tally.times(Event::Node) > 8 * CASES.len());
}

#[test]
fn branching_out_of_nodes_claims_no_proof() {
    let crew = Crew::new(1);
    let tree = || Tree {
        nodes: 2,
        patience: 0,
        crew: &crew,
    };
    let answers: Vec<Answer> = CASES
        .iter()
        .map(|case| tree().grow(&case.part, case.most))
        .collect();
    assert!(
        !answers
            .iter()
            .any(|answer| matches!(answer, Answer::Refuted))
    );
    assert!(
        answers
            .iter()
            .any(|answer| matches!(answer, Answer::GaveUp))
    );
}

#[test]
fn a_sweep_gives_the_first_filling_or_nothing_and_gets_further_with_less_to_lose() {
    let (crew, mut found, mut refuted) = (Crew::new(1), [0, 0], 0);
    for case in CASES.iter() {
        let part = case.relaxed(1, &crew);
        for (mines, found) in [0, case.most].into_iter().zip(&mut found) {
            match sweep(&part, mines, |_| 100, &crew) {
                Answer::Found(filling) => assert_eq!(filling, case.first, "{:?}", case.field),
                Answer::Refuted => panic!("no filling for {:?}", case.field),
                Answer::GaveUp => continue,
            }
            *found += 1;
        }
        match sweep(&part, case.most + 1, |_| 100, &crew) {
            Answer::Found(_) => panic!("too full a filling for {:?}", case.field),
            Answer::Refuted => refuted += usize::from(case.most < case.part.cells()),
            Answer::GaveUp => {}
        }
    }
    assert!(
        150 <= found[0] && found[0] + 20 <= found[1] && refuted >= 200,
        "{found:?} {refuted}"
    );
}

#[test]
fn a_long_regular_strip_on_which_the_bound_fails_is_solved() {
    let sign = |place: usize| match (place / 4 + 2 * (place % 4)) % 4 {
        0 => Sign::Bound(3),
        _ => Sign::Empty,
    };
    let field = Grid::from_cells(4, (0..4 * 400).map(sign).collect());
    let case = Case::new(field);
    let outcome = solve(&case.field, Task::new(Goal::First, 1), &Watch::unlimited());
    assert_eq!(case.filling(outcome.field.cells()), case.first);
}

#[test]
fn a_repair_is_legal_and_loses_no_mine() {
    let (crew, mut rng, mut gained) = (Crew::new(2), Rng::new(5), 0);
    for case in CASES.iter() {
        let start = random_filling(&case.part, &mut rng);
        let repaired = repair(&case.relaxed(1, &crew), &start, 0, &mut rng, &crew);
        assert!(obeys(&case.part, &repaired) && count(&repaired) >= count(&start));
        gained += count(&repaired) - count(&start);
    }
    assert!(gained >= 200, "{gained}");
}

#[test]
fn the_walk_ends_on_the_first_filling_by_probes_or_windows_or_whole_searches() {
    let (crew, mut moved) = (Crew::new(1), 0);
    for case in CASES.iter() {
        let search = Search::new(case.relaxed(0, &crew)).run(usize::MAX, &crew);
        moved += usize::from(search.best != case.first);
        for (patience, smallest_window) in [(1000, 1000), (2, 8), (0, 1), (0, 1000)] {
            let mut witness = search.best.clone();
            let walk = Walk {
                patience,
                smallest_window,
                widest_sweep: 0,
                crew: &crew,
            };
            walk.finish(&search.part, &mut witness);
            assert_eq!(witness, case.first, "{:?}", case.field);
        }
    }
    let windows = crew.tally.times(Event::Window);
    assert!(moved >= 70 && windows >= 300, "{moved} {windows}");
}

#[test]
fn the_whole_solver_gives_the_first_fullest_field() {
    for case in CASES.iter() {
        let outcome = solve(&case.field, Task::new(Goal::First, 2), &Watch::unlimited());
        assert_eq!(case.filling(outcome.field.cells()), case.first);
        assert_eq!(
            (outcome.mines, outcome.bound, outcome.ending),
            (case.most, case.most, Ending::Reached)
        );
    }
}

#[test]
fn filling_a_field_in_a_hurry_is_the_greedy_filling() {
    for case in CASES.iter() {
        let hurried = case.filling(&fill_in_reading_order(&case.field));
        assert_eq!(hurried, fill(&case.part, 0..case.part.cells()));
    }
}

#[test]
fn the_relaxation_is_the_same_to_the_bit_on_any_number_of_threads() {
    let (_, part) = reduce(twos(160), Goal::First);
    let [alone, two, seven] = [1, 2, 7].map(|threads| {
        let mut part = part.clone();
        relax(&mut part, 2, 10, &Crew::new(threads));
        (part.shares, part.prices)
    });
    assert!(alone == two && alone == seven);
}

#[test]
fn too_large_a_part_is_improved_in_tiles_and_never_called_solved() {
    let field = twos(70);
    let task = Task {
        largest_part: 500,
        ..Task::new(Goal::First, 2)
    };
    let brief = Some(Duration::from_millis(50));
    for (limit, ending) in [(None, Ending::TooLarge), (brief, Ending::OutOfTime)] {
        let outcome = solve(&field, task, &Watch::new(limit, None));
        assert!(outcome.ending == ending && outcome.mines < outcome.bound);
    }

    let mut search = Search::new(whole(&field));
    let greedy = count(&search.best);
    tile::improve(&mut search, field.cols(), 2000, &Crew::new(2));
    assert!(obeys(&search.part, &search.best) && count(&search.best) > greedy);
}

/// A field that hangs together in one large part.
fn twos(side: usize) -> Grid<Sign> {
    let mut rng = Rng::new(6);
    let sign = |_| {
        if rng.below(100) < 40 {
            Sign::Bound(2)
        } else {
            Sign::Empty
        }
    };
    Grid::from_cells(side, (0..side * side).map(sign).collect())
}
