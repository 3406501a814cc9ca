//! The table of best totals that `--steps` prints.

use super::oracle::{City, FORMS, positions, printed};
use crate::rng::Rng;
use crate::run::{answer, refusal};

/// A crossing's best total, the last move of its best route, and whether it is on the way back.
type Entry = (i64, Option<char>, bool);

/// Splits the output into the rows of the table and the answer below them.
fn parse(output: &str) -> (Vec<Vec<Entry>>, &str) {
    let [_legend, table, rest] = output.splitn(3, "\n\n").collect::<Vec<_>>()[..] else {
        panic!("{output}");
    };
    let entry = |text: &str| {
        let last_move = [('←', 'E'), ('↑', 'S')]
            .into_iter()
            .find(|(arrow, _)| text.contains(*arrow));
        let total = text.trim_matches(['[', ']', '←', '↑']).parse().unwrap();
        (
            total,
            last_move.map(|(_, letter)| letter),
            text.starts_with('[') && text.ends_with(']'),
        )
    };
    let row = |line: &str| {
        let mut line = line.to_owned();
        while let Some(sign) = ["[ ", "← ", "↑ "]
            .into_iter()
            .find(|sign| line.contains(sign))
        {
            line = line.replace(sign, sign.trim_end());
        }
        line.split_whitespace().skip(1).map(entry).collect()
    };
    (table.lines().skip(1).map(row).collect(), rest)
}

/// The expected table. For each crossing, `best` solves the part of `city` that ends there.
fn table_by(best: fn(&City) -> (i64, String), city: &City) -> Vec<Vec<Entry>> {
    let ((rows, cols), route) = (city.size(), positions(&best(city).1));
    let entry = |row: usize, col: usize| {
        let part = city.0[..=row].iter().map(|row| row[..=col].to_vec());
        let (total, moves) = best(&City(part.collect()));
        (total, moves.chars().last(), route.contains(&(row, col)))
    };
    (0..rows)
        .map(|row| (0..cols).map(|col| entry(row, col)).collect())
        .collect()
}

#[test]
fn every_entry_agrees_with_trying_all_routes_to_its_crossing() {
    let mut rng = Rng::new(13);
    for _ in 0..150 {
        let city = City::random(&mut rng, 6);
        let form = FORMS[rng.below(FORMS.len())];
        let Some(text) = city.text(form) else {
            continue;
        };
        let output = answer(&format!("manhattan --steps --format {form}"), &text);
        let (table, rest) = parse(&output);
        assert_eq!(table, table_by(City::best, &city), "{text}");
        assert_eq!(rest, printed(&city.best()), "{text}");
    }
}

#[test]
fn the_usual_answer_follows_under_every_option() {
    let city = answer("manhattan gen 3 4 --seed 1", "");
    let output = answer("manhattan --steps", &city);
    let table = output.strip_suffix(parse(&output).1).unwrap();
    for option in ["--total", "--moves", "--draw"] {
        let usual = answer(&format!("manhattan {option}"), &city);
        assert_eq!(
            answer(&format!("manhattan --steps {option}"), &city),
            format!("{table}{usual}")
        );
    }
}

#[test]
fn a_table_has_at_most_100_rows_and_200_characters_across() {
    let city = |size| answer(&format!("manhattan gen {size} --seed 1"), "");
    let largest = city("100 33 --weights 0-0");
    let output = answer("manhattan --steps", &largest);
    assert_eq!(
        output.lines().map(|line| line.chars().count()).max(),
        Some(200)
    );
    let expected = table_by(City::best_by_looking_ahead, &City::parse(&largest));
    assert_eq!(parse(&output).0, expected);
    for size in [
        "101 2",
        "2 34 --weights 0-0",
        "2 20 --weights 100000",
        "300 300",
    ] {
        assert!(refusal("manhattan --steps", city(size)).contains("too large to draw"));
    }
}
