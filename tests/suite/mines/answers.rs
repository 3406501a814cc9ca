//! The whole output agrees with the exercise's example and with the oracles.

use std::fs;

use rooster::Grid;
use rooster::mines::{BnbMinePlanter, MinePlanter, Sign};

use super::field::{EXAMPLE, EXAMPLE_ANSWER, Field};
use super::oracle::{all_fullest, textbook};
use crate::rng::Rng;
use crate::run::{answer, cases, project};

#[track_caller]
fn assert_solved(field: &Field, first: &Field) {
    let input = field.input();
    assert_eq!(answer("mines", &input), first.output(), "\n{input}");
    assert_eq!(
        answer("mines --count", &input),
        format!("{}\n", first.mines()),
        "\n{input}"
    );
    let any = answer("mines --any", &input);
    let filled = Field::parse(&any);
    assert!(
        filled.fills(field) && filled.mines() == first.mines(),
        "\n{input}{any}"
    );
    assert_eq!(any, filled.output());
}

#[test]
fn the_exercises_example_comes_out_as_printed() {
    assert_eq!(answer("mines", EXAMPLE), EXAMPLE_ANSWER);
}

#[test]
fn the_goldens_are_what_the_textbook_finds() {
    for case in cases("mines") {
        let field = Field::parse(&fs::read_to_string(&case).unwrap());
        let golden = fs::read_to_string(case.with_extension("out")).unwrap();
        assert_eq!(golden, textbook(&field).output(), "{}", case.display());
    }
}

#[test]
fn the_goldens_in_other_forms_are_the_exercises_example() {
    for entry in fs::read_dir(project("cases/mines/forms")).unwrap() {
        let golden = entry.unwrap().path().with_extension("out");
        assert_eq!(fs::read_to_string(golden).unwrap(), EXAMPLE_ANSWER);
    }
}

#[test]
fn small_fields_match_all_fillings() {
    let mut rng = Rng::new(1);
    for (rows, cols) in [
        (1, 1),
        (1, 12),
        (12, 1),
        (2, 6),
        (3, 4),
        (4, 3),
        (4, 4),
        (3, 6),
    ] {
        let fields = std::iter::repeat_with(|| Field::random(&mut rng, rows, cols));
        for field in fields
            .filter(|field| field.positions(b'.').len() <= 12)
            .take(20)
        {
            let first = &all_fullest(&field)[0];
            assert_eq!(first, &textbook(&field));
            assert_solved(&field, first);
        }
    }
}

#[test]
fn larger_fields_match_the_textbook_search() {
    let mut rng = Rng::new(2);
    for (rows, cols, fields) in [
        (5, 5, 40),
        (6, 6, 40),
        (3, 13, 20),
        (13, 3, 20),
        (7, 7, 20),
        (8, 8, 10),
    ] {
        let random = std::iter::repeat_with(|| Field::random(&mut rng, rows, cols));
        for field in random
            .filter(|field| field.positions(b'.').len() <= 38)
            .take(fields)
        {
            assert_solved(&field, &textbook(&field));
        }
    }
}

#[test]
fn the_library_plants_the_same_field_and_replants_a_full_one() {
    let grid = |field: &Field| {
        let sign = |&sign: &u8| match sign {
            b'.' => Sign::Empty,
            b'*' => Sign::Mine,
            _ => Sign::Bound(sign - b'0'),
        };
        let rows = field
            .cells
            .chunks(field.cols)
            .map(|row| row.iter().map(sign).collect());
        Grid::from_rows(rows.collect()).unwrap()
    };
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let mut field = Field::up_to(&mut rng, 6);
        let first = grid(&textbook(&field));
        assert_eq!(BnbMinePlanter.plant(&grid(&field)), first);
        for at in field.positions(b'.') {
            field.cells[at] = b'*';
        }
        assert_eq!(BnbMinePlanter.plant(&grid(&field)), first);
    }
}

#[test]
fn the_library_takes_any_bound() {
    let row = |sign| Grid::from_rows(vec![vec![sign, Sign::Bound(u8::MAX), sign]]).unwrap();
    assert_eq!(BnbMinePlanter.plant(&row(Sign::Empty)), row(Sign::Mine));
}
