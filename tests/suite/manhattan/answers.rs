//! The program and the library give the same routes as the oracle, which tries every route.

use std::fs;

use rooster::Grid;
use rooster::manhattan::{Crossing, DynamicManhattan, Manhattan};

use super::oracle::{City, FORMS, positions, printed};
use crate::rng::Rng;
use crate::run::{answer, project, refusal, run};

/// The input and the output of each golden in `folder`.
fn goldens(folder: &str) -> Vec<(String, String)> {
    let paths = fs::read_dir(project("cases/manhattan").join(folder)).unwrap();
    let inputs = paths
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "in"));
    let pair = |input: std::path::PathBuf| {
        let [input, output] = [input.clone(), input.with_extension("out")]
            .map(|path| fs::read_to_string(path).unwrap());
        (input, output)
    };
    let pairs: Vec<_> = inputs.map(pair).collect();
    assert!(!pairs.is_empty());
    pairs
}

#[test]
fn the_oracle_confirms_every_golden() {
    for (input, output) in [goldens(""), goldens("rulings")].concat() {
        let city = City::parse(&input);
        let (rows, cols) = city.size();
        let has_few_routes = rows + cols <= 20;
        let best = if has_few_routes {
            city.best()
        } else {
            city.best_by_looking_ahead()
        };
        assert_eq!(output, printed(&best), "{input}");
    }
    for (input, output) in goldens("large") {
        assert_eq!(
            output,
            printed(&City::parse(&input).best_by_looking_ahead())
        );
    }
    for (input, output) in [goldens("forms"), goldens("saved")].concat() {
        assert_eq!(output, "13\n0 0\n0 1\n1 1\n1 2\n", "{input}");
    }
}

#[test]
fn every_form_gives_the_first_best_route() {
    let mut rng = Rng::new(1);
    for round in 0..150 {
        let city = City::random(&mut rng, if round % 2 == 0 { 3 } else { 7 });
        let expected = printed(&city.best());
        for form in FORMS {
            let Some(text) = city.text(form) else {
                continue;
            };
            for command in ["manhattan".into(), format!("manhattan --format {form}")] {
                let ran = run(&command, &text);
                assert_eq!(
                    (ran.code, &*ran.stdout, &*ran.stderr),
                    (0, &*expected, ""),
                    "{command} on\n{text}"
                );
            }
        }
        let text = city.text("crossings").unwrap();
        assert_eq!(
            answer("manhattan", text.split_once('\n').unwrap().1),
            expected,
            "{text}"
        );
    }
}

#[test]
fn long_rows_and_columns_give_the_first_best_route() {
    for (rows, cols) in [
        (1, 9000),
        (9000, 1),
        (2, 5001),
        (5001, 2),
        (3001, 3),
        (64, 64),
        (130, 257),
    ] {
        for weights in ["0-1", "-99999-99999"] {
            let city = City::parse(&answer(
                &format!("manhattan gen {rows} {cols} --weights {weights} --seed 7"),
                "",
            ));
            let (total, moves) = city.best_by_looking_ahead();
            for text in FORMS.iter().filter_map(|form| city.text(form)) {
                assert_eq!(
                    answer("manhattan --moves", text),
                    format!("{total}\n{moves}\n"),
                    "{rows} by {cols}"
                );
            }
        }
    }
}

#[test]
fn the_library_gives_the_first_best_route() {
    let mut rng = Rng::new(2);
    for _ in 0..1000 {
        let mut city = City::random(&mut rng, 7);
        // Streets that do not exist must not count.
        city.0[0]
            .iter_mut()
            .for_each(|at| at.0 = rng.between(i32::MIN, i32::MAX));
        city.0
            .iter_mut()
            .for_each(|row| row[0].1 = rng.between(i32::MIN, i32::MAX));
        let crossings = |row: &Vec<_>| {
            row.iter()
                .map(|&(north, west)| Crossing { north, west })
                .collect()
        };
        let grid = Grid::from_rows(city.0.iter().map(crossings).collect()).unwrap();

        let (route, (total, moves)) = (DynamicManhattan.find_route(&grid), city.best());
        assert_eq!(
            (route.total(), route.positions()),
            (total, &*positions(&moves)),
            "{city:?}"
        );
        assert!(
            route
                .crossings()
                .iter()
                .eq(route.positions().iter().map(|&at| &grid[at]))
        );
        assert_eq!(city.best_by_looking_ahead(), (total, moves));
    }
}

#[test]
fn total_and_moves_shorten_the_answer() {
    let city = "2 3\n0,0 0,1 0,2\n2,0 9,4 5,3\n";
    assert_eq!(answer("manhattan --total", city), "13\n");
    assert_eq!(answer("manhattan --moves", city), "13\nESE\n");
    assert_eq!(answer("manhattan --moves", "1 1\n0,0\n"), "0\n\n");
    assert!(refusal("manhattan --moves --total", city).contains("cannot be combined"));
}

#[test]
fn what_follows_the_rows_decides_after_n_1() {
    let start = "2 1\n0 0\n3 0\n";
    assert_eq!(answer("manhattan --moves", start), "3\nS\n");
    assert_eq!(
        answer("manhattan --moves", format!("{start}-\n1\n1\n1\n")),
        "4\nSSE\n"
    );
    assert_eq!(
        answer("manhattan --moves", format!("{start}1\n1\n1\n1\n")),
        "6\nSSSE\n"
    );
}

#[test]
fn attractions_in_a_missing_street_draw_one_warning() {
    for (city, start) in [
        (
            "2 2\n0,0 1,0\n0,2 4,9\n",
            "crossing 0 1 has no street to the north, so its 1 is ignored",
        ),
        (
            "2 2\n0,0 0,1\n0,2 4,9\n",
            "crossing 1 0 has no street to the west, so its 2 is ignored",
        ),
    ] {
        let ran = run("manhattan", city);
        assert_eq!(
            (ran.code, &ran.stdout),
            (0, &printed(&City::parse(city).best()))
        );
        assert!(
            ran.stderr
                .starts_with(&format!("manhattan: warning: {start}")),
            "{}",
            ran.stderr
        );
        assert_eq!(ran.stderr.lines().count(), 1);
    }
    assert_eq!(run("manhattan", "1 2\n-1,-1 -1,5\n").stderr, "");
}
