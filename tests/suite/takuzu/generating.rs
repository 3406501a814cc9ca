//! The puzzles that `gen` makes.

use super::oracle::{self, Board, board, empty};
use crate::run::{answer, refusal, run};

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

#[test]
fn puzzles_have_one_solution_and_their_level() {
    for (seed, size) in [6, 6, 6, 8, 8].into_iter().enumerate() {
        for (level, rule) in LEVELS
            .into_iter()
            .flat_map(|level| [(level, ""), (level, "--distinct")])
        {
            let command = format!("takuzu gen {size} --level {level} {rule} --seed {seed}");
            let (text, distinct) = (answer(&command, ""), !rule.is_empty());
            let puzzle = board(&text)[1..].to_vec();
            let solutions = oracle::solutions(&puzzle, distinct);
            assert_eq!(
                (solutions.len(), oracle::level(&puzzle, distinct)),
                (1, level),
                "{command}"
            );
            let steps = answer(&format!("takuzu solve --steps {rule}"), &text);
            assert!(steps.ends_with(&format!("level: {level}\n{}\n", solutions[0].join("\n"))));

            let id = answer(&format!("{command} --unruly"), "");
            assert_eq!(answer("takuzu solve --steps", &id), steps);
            answer("takuzu validate", text);
            answer("takuzu validate", id);
        }
    }
}

#[test]
fn large_puzzles_have_one_solution_and_their_level() {
    for (size, level) in [(100, "easy"), (66, "medium"), (22, "hard")] {
        let puzzle = answer(
            &format!("takuzu gen {size} --level {level} --distinct --seed 1"),
            "",
        );
        assert_eq!(answer("takuzu solve --distinct --count", &puzzle), "1\n");
        assert!(
            answer("takuzu solve --distinct --steps", &puzzle)
                .contains(&format!("level: {level}\n"))
        );
        answer("takuzu validate", puzzle);
    }
}

#[test]
fn no_given_can_be_missed() {
    for level in LEVELS {
        let puzzle = board(&answer(
            &format!("takuzu gen 6 --level {level} --seed 7"),
            "",
        ))[1..]
            .to_vec();
        let allowed = &LEVELS[..=LEVELS.iter().position(|&other| other == level).unwrap()];
        for (cell, _) in puzzle.concat().match_indices(['0', '1']) {
            let fewer = oracle::with(&puzzle, (cell / 6, cell % 6), '.');
            assert!(!allowed.contains(&oracle::level(&fewer, false)));
        }
    }
}

/// Every 4x4 puzzle that has one solution, and would have more without any one of its givens. These
/// are the hardest puzzles, because adding a given never raises the level.
fn barest_puzzles(distinct: bool) -> Vec<Board> {
    let solutions = oracle::solutions(&empty(4, 4), distinct);
    let solutions: Vec<u16> = solutions
        .iter()
        .map(|rows| u16::from_str_radix(&rows.concat(), 2).unwrap())
        .collect();
    let mut puzzles = Vec::new();
    // The other half of the solutions are these with the digits swapped, which changes no level.
    for &solution in &solutions[..solutions.len() / 2] {
        let is_unique = |givens: u16| {
            solutions
                .iter()
                .all(|&other| other == solution || (other ^ solution) & givens != 0)
        };
        let unique: Vec<bool> = (0..=u16::MAX).map(is_unique).collect();
        for givens in (0..unique.len()).filter(|&givens| unique[givens]) {
            if (0..16).all(|cell| givens >> cell & 1 == 0 || !unique[givens ^ 1 << cell]) {
                let sign = |cell: usize| {
                    if givens >> cell & 1 == 1 {
                        ['0', '1'][usize::from(solution >> cell & 1)]
                    } else {
                        '.'
                    }
                };
                puzzles.push(
                    (0..4)
                        .map(|row| (4 * row..4 * row + 4).map(sign).collect())
                        .collect(),
                );
            }
        }
    }
    puzzles
}

#[test]
fn a_size_is_refused_just_if_no_puzzle_of_it_has_the_level() {
    for rule in ["", "--distinct"] {
        let batch: String = barest_puzzles(!rule.is_empty())
            .iter()
            .map(oracle::written)
            .collect();
        let steps = answer(&format!("takuzu solve --steps {rule}"), batch);
        // With `--distinct` the rules solve every 4x4 puzzle. The generator's shortcut relies on that.
        assert!(rule.is_empty() || !steps.contains("level: none"));
        for level in LEVELS {
            let ran = run(&format!("takuzu gen 4 --level {level} {rule} --seed 1"), "");
            let exists = level == "easy" || steps.contains(&format!("level: {level}"));
            assert_eq!(
                (ran.code == 0, ran.stderr.contains("too small")),
                (exists, !exists),
                "{level} {rule}"
            );
        }
    }
    assert!(refusal("takuzu gen 2 --level medium --distinct", "").contains("the smallest is 4"));
    assert!(refusal("takuzu gen 4 --unruly", "").contains("the smallest is 6"));
    answer(
        "takuzu validate",
        answer("takuzu gen 2 --distinct --seed 1", ""),
    );
}

#[test]
fn hard_puzzles_of_sixteen_cells_are_those_of_the_plain_generator() {
    for (seed, rows) in [
        (1, "1..0 01.. .01. ..01"),
        (2, "10.. ..10 0..1 .10."),
        (10, ".0.1 1..0 .10. 0.1."),
    ] {
        let command = format!("takuzu gen 4 --level hard --distinct --seed {seed}");
        let puzzle = board(&answer(&command, ""))[1..].to_vec();
        assert_eq!(puzzle.join(" "), rows);
        assert_eq!(oracle::level(&puzzle, true), "hard");
    }
}

#[test]
fn the_bytes_for_a_seed_are_for_good() {
    let pinned =
        std::fs::read_to_string(crate::run::project("cases/takuzu/generated/seeds.txt")).unwrap();
    let runs: Vec<_> = pinned
        .split("$ ")
        .filter_map(|run| run.split_once('\n'))
        .collect();
    assert!(runs.len() >= 10);
    for (command, bytes) in runs {
        assert_eq!(answer(command, ""), bytes, "{command}");
    }
}

#[test]
fn validate_refuses_what_gen_does_not_print() {
    for (input, place) in [
        ("0.\n..\n", "line 1, column 1"),
        ("2\n0-\n..\n", "line 2, column 2"),
        ("2\n0.\n", "line 3, column 1"),
        ("2\n0.\n..\n\n", "line 4, column 1"),
        ("4\n0...\n. . . .\n", "line 3, column 2"),
        ("102\n.\n", "line 1, column 1"),
        ("6x8:zx\n", "line 1, column 3"),
        ("6x6dn:zl\n", "line 1, column 4"),
        ("6x6:zk\n", "line 1, column 7"),
        ("6x6:zm\n", "line 1, column 6"),
        ("6x6:zl", "line 1, column 7"),
    ] {
        let ran = run("takuzu validate", input);
        assert!(
            ran.code == 3 && ran.stderr.contains(place),
            "{input}: {ran:?}"
        );
    }
}
