//! `solve` gives the same answers as the oracle.

use super::oracle::{self, Board, board, empty, written};
use crate::rng::Rng;
use crate::run::{answer, refusal, run};

fn rule(distinct: bool) -> &'static str {
    if distinct { "--distinct" } else { "" }
}

fn listed(solutions: &[Board]) -> String {
    let texts: Vec<String> = solutions
        .iter()
        .map(|rows| rows.join("\n") + "\n")
        .collect();
    if texts.is_empty() {
        "no solution\n".into()
    } else {
        texts.join("\n")
    }
}

/// Keeps each cell of `full` with a chance of `percent`, and then overwrites one random cell.
fn thinned(full: &[String], percent: usize, rng: &mut Rng) -> Board {
    let mut thin = |row: &String| {
        row.chars()
            .map(|c| if rng.below(100) < percent { c } else { '.' })
            .collect()
    };
    let puzzle: Board = full.iter().map(&mut thin).collect();
    let cell = (rng.below(full.len()), rng.below(full[0].len()));
    oracle::with(&puzzle, cell, ['0', '1', '.', '.'][rng.below(4)])
}

/// Puzzles of every small shape, with few enough solutions to list.
fn small_puzzles(rng: &mut Rng) -> Vec<Board> {
    let mut puzzles = Vec::new();
    for (rows, cols) in (1..=8).flat_map(|rows| (1..=8).map(move |cols| (rows, cols))) {
        let start = oracle::with(&empty(rows, cols), (rng.below(rows), rng.below(cols)), '1');
        let full = board(&answer("takuzu solve --odd --any", written(&start)));
        for _ in 0..4 {
            puzzles.push(thinned(
                &full,
                (rows * cols * 2 / 3).min(35) + rng.below(25),
                rng,
            ));
        }
    }
    puzzles
}

/// A full board of an even `size`.
fn full_board(size: usize, seed: usize) -> Board {
    board(&answer(
        "takuzu solve",
        answer(&format!("takuzu gen {size} --seed {seed}"), ""),
    ))
}

#[track_caller]
fn assert_agrees_with_oracle(puzzles: &[Board], distinct: bool) {
    let batch: String = puzzles.iter().map(written).collect();
    let solutions: Vec<_> = puzzles
        .iter()
        .map(|puzzle| oracle::solutions(puzzle, distinct))
        .collect();
    let solve = |options: &str| {
        run(
            &format!("takuzu solve --odd {} {options}", rule(distinct)),
            &batch,
        )
    };
    let first = |most: usize| {
        let answers = solutions
            .iter()
            .map(|all| listed(&all[..all.len().min(most)]));
        answers.collect::<Vec<_>>().join("\n")
    };
    let counts = |most: usize| {
        solutions
            .iter()
            .map(|all| format!("{}\n", all.len().min(most)))
            .collect::<String>()
    };

    let ran = solve("");
    assert_eq!(ran.stdout, first(1));
    assert_eq!(ran.code, i32::from(solutions.iter().any(Vec::is_empty)));
    let with_more = solutions.iter().filter(|all| all.len() > 1).count();
    assert_eq!(
        ran.stderr.matches("there are more solutions").count(),
        with_more
    );
    assert!(solve("--all").stdout == first(usize::MAX));
    assert_eq!(solve("--all --limit 3").stdout, first(3));
    let ran = solve("--count");
    assert_eq!(
        (ran.code, ran.stdout, &*ran.stderr),
        (0, counts(usize::MAX), "")
    );
    assert_eq!(solve("--count --limit 5").stdout, counts(5));
    let any = solve("--any").stdout;
    assert_eq!(any.split("\n\n").count(), puzzles.len());
    for (any, all) in any.split("\n\n").zip(&solutions) {
        assert!(all.contains(&board(any)) || (all.is_empty() && any.trim() == "no solution"));
    }
}

#[test]
fn the_contracts_example_has_its_solution() {
    let ran = run("takuzu solve", "1.1.\n....\n.00.\n...0\n");
    assert_eq!(
        (ran.code, &*ran.stdout, &*ran.stderr),
        (0, "1010\n0101\n1001\n0110\n", "")
    );
}

#[test]
fn small_boards_of_every_shape_agree_with_the_oracle() {
    let puzzles = small_puzzles(&mut Rng::new(1));
    assert_agrees_with_oracle(&puzzles, false);
    assert_agrees_with_oracle(&puzzles, true);
}

#[test]
fn boards_that_need_the_search_agree_with_the_oracle() {
    let mut rng = Rng::new(2);
    for distinct in [false, true] {
        let loosened = |seed| {
            let command = format!(
                "takuzu gen 10 --level hard --seed {seed} {}",
                rule(distinct)
            );
            thinned(&board(&answer(&command, ""))[1..], 99, &mut rng)
        };
        assert_agrees_with_oracle(&Vec::from_iter((0..6).map(loosened)), distinct);
    }
}

/// These boards are too large for the oracle, so the test checks two properties instead. The first
/// solution stays the first when its top half is given. And a board has as many solutions with its
/// rows and columns swapped.
#[test]
fn large_sparse_boards_give_legal_and_consistent_answers() {
    let mut rng = Rng::new(3);
    for (seed, size) in [14, 16, 20, 24, 30].into_iter().enumerate() {
        let puzzle = thinned(&full_board(size, seed), 4, &mut rng);
        for distinct in [false, true] {
            let solve = |board| answer(&format!("takuzu solve {}", rule(distinct)), written(board));
            let first = board(&solve(&puzzle));
            assert_eq!(oracle::solutions(&first, distinct).len(), 1);
            let cells = puzzle
                .concat()
                .into_bytes()
                .into_iter()
                .zip(first.concat().into_bytes());
            assert!(
                cells
                    .into_iter()
                    .all(|(given, found)| given == b'.' || given == found)
            );
            let begun = [&first[..size / 2], &puzzle[size / 2..]].concat();
            assert_eq!(board(&solve(&begun)), first);
        }
        let command = format!("takuzu gen {size} --level hard --seed {seed}");
        let loose = [&empty(1, size), &board(&answer(&command, ""))[2..]].concat();
        let count = |board| answer("takuzu solve --count --limit 3000", written(board));
        assert_eq!(count(&loose), count(&oracle::columns(&loose)));
    }
}

/// A cell in row 21 cannot be 0, for a reason that spans many lines.
#[test]
fn a_first_solution_that_hinges_on_counting_is_found() {
    let script = answer("takuzu gen 40 --script --seed 24", "");
    let mut puzzle = empty(40, 40);
    for answers in Vec::from_iter(script.lines().skip(1).take(64)).chunks(2) {
        let (row, col) = answers[0].split_once(',').unwrap();
        let [row, col] = [row, col].map(|number| number.parse::<usize>().unwrap() - 1);
        puzzle = oracle::with(&puzzle, (row, col), answers[1].parse().unwrap());
    }
    let first = board(&answer("takuzu solve", written(&puzzle)));
    assert_eq!(oracle::solutions(&first, false).len(), 1);
    // HiGHS confirms that these rows and a 0 next leave no solution.
    assert!(first[20].starts_with("110011011010010010011"));
}

/// A solution has as many ones in its top left quarter as in its bottom right one. The search sees
/// that only with the help of the LP relaxation.
#[test]
fn opposite_quarters_with_unequal_counts_leave_no_solution() {
    let quarter = |seed, lines: std::ops::Range<usize>| {
        let rows = &full_board(30, seed)[lines.clone()];
        Vec::from_iter(rows.iter().map(|row| row[lines.clone()].to_owned()))
    };
    let ones = |rows: &[String]| rows.concat().matches('1').count();
    let (top, blank) = (quarter(1, 0..15), ".".repeat(15));
    let mut bottoms = (2..).map(|seed| quarter(seed, 15..30));
    let bottom = bottoms.find(|rows| ones(rows).abs_diff(ones(&top)) == 1);
    let top = top.iter().map(|row| format!("{row}{blank}"));
    let bottom = bottom.iter().flatten().map(|row| format!("{blank}{row}"));
    let puzzle = Vec::from_iter(top.chain(bottom));
    assert_eq!(answer("takuzu solve --count", written(&puzzle)), "0\n");
}

#[test]
fn empty_boards_have_their_known_counts() {
    let batch = |sizes: &[usize]| {
        sizes
            .iter()
            .map(|&size| written(&empty(size, size)))
            .collect::<String>()
    };
    assert_eq!(
        answer("takuzu solve --count", batch(&[2, 4, 6, 8])),
        "2\n90\n11222\n12413918\n"
    );
    assert_eq!(
        answer("takuzu solve --count --distinct", batch(&[2, 4, 6])),
        "2\n72\n4140\n"
    );
    assert_eq!(
        answer("takuzu solve --count --limit 12000000", batch(&[6, 8])),
        "11222\n12000000\n"
    );
}

#[test]
fn merging_counts_as_many_as_listing_does() {
    let mut rng = Rng::new(4);
    let mut merged = 0;
    for (rows, cols) in [
        (5, 5),
        (5, 6),
        (7, 5),
        (4, 10),
        (12, 4),
        (3, 9),
        (7, 7),
        (8, 8),
        (6, 9),
    ] {
        let full = board(&answer(
            "takuzu solve --odd --any",
            written(&empty(rows, cols)),
        ));
        let puzzle = written(&thinned(&full, rows * cols / 4, &mut rng));
        let count: usize = answer("takuzu solve --odd --count", &puzzle)
            .trim()
            .parse()
            .unwrap();
        assert_eq!(
            run("takuzu solve --odd --all", &puzzle)
                .stdout
                .split("\n\n")
                .count(),
            count.max(1)
        );
        merged += usize::from(count > 2000);
    }
    assert!(merged >= 5, "only {merged} boards were counted by merging");
}

#[test]
fn a_count_may_pass_128_bits() {
    let count = answer("takuzu solve --count --odd", written(&empty(3, 78)));
    assert!(
        count.trim().parse::<u128>().is_err() && count.trim().parse::<f64>().is_ok(),
        "{count}"
    );
    // In a board of two rows, the first decides the second. So a 2x100 board has one solution for
    // each legal line of 100 cells, and those are counted here.
    let mut lines = std::collections::BTreeMap::from([((0, String::new()), 1_u128)]);
    for _ in 0..100 {
        for ((ones, end), ways) in std::mem::take(&mut lines) {
            for digit in 0..2 {
                let end = format!("{end}{digit}");
                if !oracle::has_triple(&end) {
                    *lines
                        .entry((ones + digit, end[end.len().saturating_sub(2)..].to_owned()))
                        .or_default() += ways;
                }
            }
        }
    }
    let balanced: u128 = lines
        .iter()
        .filter(|((ones, _), _)| *ones == 50)
        .map(|(_, ways)| ways)
        .sum();
    assert_eq!(
        answer("takuzu solve --count", written(&empty(2, 100))),
        format!("{balanced}\n")
    );
}

#[test]
fn every_step_holds_in_every_solution_and_the_level_is_the_oracles() {
    let mut levels = std::collections::BTreeSet::new();
    for (nth, puzzle) in small_puzzles(&mut Rng::new(5)).iter().enumerate().skip(100) {
        let distinct = nth % 2 == 1;
        let solutions = oracle::solutions(puzzle, distinct);
        if solutions.is_empty() {
            continue;
        }
        let output = answer(
            &format!("takuzu solve --odd --steps {}", rule(distinct)),
            written(puzzle),
        );
        let mut filled = puzzle.clone();
        for (_, conclusion) in output.lines().filter_map(|line| line.rsplit_once(", so ")) {
            let digit = conclusion.chars().last().unwrap();
            for (row, col) in conclusion
                .split(' ')
                .filter_map(|word| word.trim_end_matches(',').split_once(','))
            {
                let (row, col) = (
                    row.parse::<usize>().unwrap() - 1,
                    col.parse::<usize>().unwrap() - 1,
                );
                assert!(
                    solutions
                        .iter()
                        .all(|rows| rows[row][col..].starts_with(digit)),
                    "{output}"
                );
                assert!(filled[row][col..].starts_with('.'), "{output}");
                filled = oracle::with(&filled, (row, col), digit);
            }
        }
        let level = oracle::level(puzzle, distinct);
        assert!(
            output.ends_with(&format!("level: {level}\n{}", listed(&solutions[..1]))),
            "{output}"
        );
        assert_eq!(
            output.contains("the rules run out"),
            filled.concat().contains('.')
        );
        assert_eq!(level == "none", filled.concat().contains('.'));
        levels.insert(level);
    }
    assert!(levels.len() >= 3, "{levels:?}");
}

#[test]
fn a_rule_that_the_givens_break_is_named() {
    for (options, puzzle, rule) in [
        (
            "",
            "....\n.111\n....\n....\n",
            "row 2 has three equal digits in a row, from column 2 to 4",
        ),
        (
            "",
            "..0.\n..0.\n....\n..0.\n",
            "column 3 has too many 0s: it may hold 2",
        ),
        (
            "--distinct",
            "0011\n....\n0011\n....\n",
            "row 1 and row 3 are equal",
        ),
    ] {
        let ran = run(&format!("takuzu solve {options}"), puzzle);
        assert_eq!((ran.code, &*ran.stdout), (1, "no solution\n"));
        assert_eq!(ran.stderr, format!("takuzu: puzzle 1 (line 1): {rule}\n"));
    }
    assert_eq!(run("takuzu solve", "0.\n.1\n").stderr, "");
}

#[test]
fn the_time_limit_outranks_no_solution_but_not_bad_input() {
    let endless = written(&empty(40, 40));
    let ran = run("takuzu solve --count --time-limit 0.05", &endless);
    assert_eq!((ran.code, &*ran.stdout), (3, ""));
    assert!(
        ran.stderr.contains("out of time: there are at least"),
        "{ran:?}"
    );
    assert_eq!(
        run(
            "takuzu solve --all --time-limit 0.05",
            format!("00\n..\n{endless}")
        )
        .code,
        3
    );
    assert_eq!(
        run(
            "takuzu solve --count --time-limit 0.05",
            format!("{endless}0x\n")
        )
        .code,
        2
    );
}

#[test]
fn options_that_contradict_each_other_are_refused() {
    for options in [
        "--all --count",
        "--any --all",
        "--any --limit 2",
        "--steps --count",
        "--steps --lines",
    ] {
        assert!(
            refusal(&format!("takuzu solve {options}"), "0.\n..\n").contains("cannot be combined")
        );
    }
    assert!(refusal("takuzu solve", "...\n...\n...\n").contains("--odd"));
}
