//! Cities as people save them, and input that is no city.

use super::oracle::{City, FORMS, printed};
use crate::rng::Rng;
use crate::run::{refusal, run, run_with_files};
use crate::saved::{damage, pick, save};

/// `text` with other separators: aligned, or as a spreadsheet exports it, quoted and padded.
fn separate(rng: &mut Rng, text: &str, keep_pairs: bool) -> String {
    let gap = pick(rng, &[" ", "   ", "\t", ",", ";", ", ", "\u{A0}"]);
    // Pairs show only if they are set apart by something other than a bare comma.
    let quote = if keep_pairs && gap.contains(',') {
        "\""
    } else {
        pick(rng, &["", "", "\""])
    };
    let padding = if [",", ";", "\t"].contains(&gap) {
        gap.repeat(rng.below(4))
    } else {
        String::new()
    };
    let signs: &[char] = if keep_pairs { &[' '] } else { &[' ', ','] };
    let line = |line: &str| {
        let fields: Vec<_> = line
            .split(signs)
            .map(|field| format!("{quote}{field}{quote}"))
            .collect();
        format!("{}{padding}\n", fields.join(gap))
    };
    text.lines().map(line).collect::<String>() + &padding
}

/// A random city, and a file that holds it in some form.
fn saved_city(rng: &mut Rng) -> (City, Vec<u8>) {
    let longest = pick(rng, &[2, 3, 30]);
    let city = City::random(rng, longest);
    let text = match city.text(pick(rng, &FORMS)).filter(|_| rng.below(5) > 0) {
        Some(text) => {
            let keep_pairs = rng.below(2) == 0;
            separate(rng, &text, keep_pairs)
        }
        None => separate(
            rng,
            city.text("crossings").unwrap().split_once('\n').unwrap().1,
            true,
        ),
    };
    (city, save(rng, &text))
}

#[test]
fn however_a_city_is_saved_it_reads_back_the_same() {
    let mut rng = Rng::new(5);
    for _ in 0..600 {
        let (city, file) = saved_city(&mut rng);
        let ran = run("manhattan", &file);
        let expected = printed(&city.best_by_looking_ahead());
        assert_eq!(
            (&*ran.stderr, ran.stdout),
            ("", expected),
            "{}",
            file.escape_ascii()
        );
    }
}

#[test]
fn however_its_three_files_are_saved_check_accepts_the_answer() {
    let mut rng = Rng::new(6);
    for _ in 0..150 {
        let (city, file) = saved_city(&mut rng);
        let best = city.best_by_looking_ahead();
        let [output, jury] = [(); 2].map(|()| {
            let answers = [printed(&best), format!("{}\n{}\n", best.0, best.1)];
            let nth = rng.below(2);
            let text = separate(&mut rng, &answers[nth], false);
            save(&mut rng, &text)
        });
        let ran = run_with_files(
            "manhattan check in - ans",
            &[("in", &file), ("ans", &jury)],
            &output,
        );
        assert_eq!(
            ran.stderr,
            format!("ok {}\n", best.0),
            "{}",
            output.escape_ascii()
        );
    }
}

#[test]
fn a_damaged_city_gets_an_answer_or_a_message_with_its_place() {
    let mut rng = Rng::new(7);
    for _ in 0..600 {
        let (_, file) = saved_city(&mut rng);
        let file = damage(&mut rng, &file);
        let ran = run("manhattan", &file);
        let is_refusal =
            ran.code == 2 && ran.stdout.is_empty() && ran.stderr.starts_with("manhattan: line ");
        assert!(
            (ran.code == 0 || is_refusal) && ran.stderr.lines().count() <= 1,
            "{}\n{ran:?}",
            file.escape_ascii()
        );
    }
}

/// Each case is an input, the line and column of its fault, and words from the message.
#[track_caller]
fn assert_refused(command: &str, cases: &[(&str, (u32, u32), &str)]) {
    for (input, (line, column), words) in cases {
        let message = refusal(command, input);
        let place = format!("manhattan: line {line}, column {column}: ");
        assert!(
            message.starts_with(&place) && message.contains(words),
            "{input}\n{message}"
        );
    }
}

#[test]
fn a_wrong_field_is_named() {
    assert_refused(
        "manhattan",
        &[
            ("", (1, 1), "found the end of the input"),
            (
                "1 2\n0,0 0,x\n",
                (2, 7),
                "expected a whole number, found 'x'",
            ),
            ("1 2\n0,0 0,\u{1b}\n", (2, 7), r"found '\u{1b}'"),
            ("1 2\nx,0 0,1\n", (2, 1), "found 'x,0 0,1'"),
            (
                "1 2\n0,0 0,2147483648\n",
                (2, 7),
                "from -2147483648 to 2147483647",
            ),
            (
                "1;2\n0;;0;0;1\n",
                (2, 4),
                "the field before this number is empty",
            ),
            (
                "2;2\n0;0;0;1\n;2;0;9;4\n",
                (3, 2),
                "this row does not start in the same column as the first",
            ),
            (
                "0,0 abc,1\n2,0 9,4\n",
                (1, 1),
                "a title or a row with a word in it",
            ),
            (
                "about 0,0 0,1\n2,0 9,4\n",
                (1, 1),
                "a title or a row with a word in it",
            ),
            (
                "2 2\nnil,0 0,1\n2,0 9,4\n",
                (4, 1),
                "line 2 is read as a title",
            ),
            (
                "#DIV/0!,0 0,1\n2,0 9,4\n",
                (1, 1),
                "the spreadsheet error '#DIV/0!'",
            ),
            ("nil,9,5\n1,2\n4,3\n", (3, 1), "line 1 is read as a title"),
            ("x 2\n0,0 0,1\n", (1, 1), "found 'x 2'"),
            ("0 2\n0,0 0,1\n", (1, 1), "at least 1 by 1, found 0 by 2"),
        ],
    );
}

#[test]
fn a_wrong_shape_is_named() {
    assert_refused(
        "manhattan",
        &[
            (
                "2 2\n0,0 0,1\n",
                (3, 1),
                "4 numbers for row 2 of 2 in the city, found the end",
            ),
            (
                "1 2\n0,0 0,1\n2,0 9,4\n",
                (3, 1),
                "the end of the input after row 1 of 1",
            ),
            (
                "2 2\n0,0 0,1\n2,0 9\n",
                (3, 6),
                "expected 4 numbers in this row, found 3",
            ),
            (
                "2 2\n0,0 0,1\n2,0 9,4 5\n",
                (3, 9),
                "expected 4 numbers in this row, found more",
            ),
            (
                "2 2\n0,0 0,1 0,2\n",
                (2, 9),
                "4 numbers in this row (2 north,west pairs), or 3",
            ),
            (
                "2 3\n0,0 0,1\n2,0 9,4 5,3\n",
                (2, 8),
                "3 north,west pairs in this row, found 2",
            ),
            ("2 3\n0,0\n2,0 9,4 5,3\n", (2, 1), "--format matrices"),
            (
                "1 1\n0 0\n1 0\n",
                (1, 1),
                "expected 1 row under this size line, found 2",
            ),
            ("0,0 0,1 0\n", (1, 1), "pairs, found 5 numbers"),
            (
                "0,0\n1,0\n2,0 3\n",
                (3, 5),
                "expected 2 numbers in this row, found more",
            ),
            ("0,0 0,1\n2,0 9,4\nthe end\n", (3, 1), "found 'the end'"),
            ("1 2\n2 9 5\n1 2 3\n4 3\n", (3, 1), "expected a line '-'"),
            (
                "2 1\n2 9\n-\n1\n2\n3\n",
                (3, 1),
                "row 2 of 2 in the table of southward streets",
            ),
            (
                "1 2\n2 9 5\n-\n1 2\n",
                (5, 1),
                "row 2 of 2 in the table of eastward streets",
            ),
            ("2 9 5\n1\n4 3\n", (2, 2), "eastward streets would have 2"),
        ],
    );
    assert_refused(
        "manhattan --format rosalind",
        &[("2 9 5\n", (1, 1), "a size line 'n m'")],
    );
}

#[test]
fn other_problems_are_refused_by_name_with_an_input_that_is_valid() {
    for (input, name) in [
        ("1 2\n0,0 0,1.5\n", "decimals"),
        ("0.42 0.55 0.40\n", "decimals"),
        (".5 1 2\n", "decimals"),
        ("2 9 5\n1 2\n4 3\n7 7\n", "diagonals"),
        ("1 2\n2 9 5\n-\n1 2\n4 3\n-\n7 7\n", "diagonals"),
        ("1 2 3\n4 5 6\n", "single table"),
        ("2 3\n1 2 3\n4 5 6\n", "single table"),
        ("2 2\n1 2\n3 4\n", "single table"),
        ("1 9\n3 4\n5 6\n", "single table"),
    ] {
        let message = refusal("manhattan", input);
        assert!(message.contains(name), "{input}{message}");
        let (_, example) = message.split_once("a valid input is '").unwrap();
        let example = example.split('\'').next().unwrap().replace(r"\n", "\n");
        assert_eq!(run("manhattan --total", example).stdout, "10\n");
    }
}

#[test]
fn sizes_rules_headings_and_whole_decimals_are_read_as_they_are() {
    for input in [
        "1\n2\n2 9 5\n-\n1 2\n4 3\n",
        "1 2\n2 9 5\n1 2\n4 3\n",
        "1x2\n2 9 5\n-\n1 2\n4 3\n",
        "2 x 3\n0,0 0,1 0,2\n2,0 9,4 5,3\n",
        "1 2\n2 9 5\n---\n1 2\n4 3\n",
        "2 9 5\n=====\n1 2\n4 3\n",
        "Down\n2 9 5\nRight\n1 2\n4 3\n",
        "Down\n----\n2 9 5\n\nRight\n-----\n1 2\n4 3\n",
        "1 2\nDown\n2 9 5\n-\nRight\n1 2\n4 3\n",
        "\"Week\n4\",,\n2,9,5\n1,2,\n4,3,\n",
        "2.0,9.0,5\n1.0,2.0\n4.0,3.0\n",
    ] {
        let ran = run("manhattan --moves", input);
        assert_eq!((&*ran.stdout, &*ran.stderr), ("13\nESE\n", ""), "{input}");
    }
    // In a city of two columns, the headings tell a size from a row.
    for (input, moves) in [
        ("Down\n1 1\n2 9\nRight\n1\n4\n5\n", "14\nSES\n"),
        ("1 1\nDown\n2 9\nRight\n1\n4\n", "10\nES\n"),
        ("2 9\n-\n1\n4\n", "10\nES\n"),
        ("1 2\n2 9\n---\n1\n4\n5\n", "14\nSES\n"),
    ] {
        assert_eq!(run("manhattan --moves", input).stdout, moves, "{input}");
    }
    assert!(refusal("manhattan", "2.000 9 5\n1 2\n4 3\n").contains("found '2.000'"));
}

#[test]
fn a_size_past_a_limit_is_refused_before_the_rows_are_read() {
    assert_refused(
        "manhattan",
        &[
            (
                "25000 40001\n0,0 0,1",
                (1, 1),
                "limit of 1000000000 crossings",
            ),
            (
                "10000001 1\n0,0\n?",
                (1, 1),
                "limit of 10000000 crossings per side",
            ),
            (
                "1 10000001\n",
                (1, 1),
                "limit of 10000000 crossings per side",
            ),
            (
                "99999999999999999999 2\n",
                (1, 1),
                "limit of 10000000 crossings per side",
            ),
            (
                "0 10000000\n-\n",
                (1, 1),
                "limit of 10000000 crossings per side",
            ),
            ("25000 40000\n", (2, 1), "found the end of the input"),
        ],
    );
    let rosalind = |rows| format!("{rows} 9999\n{}\n", "1 ".repeat(10_000));
    assert_refused(
        "manhattan",
        &[
            (
                &rosalind(10_000),
                (1, 1),
                "limit of 100000000 crossings in a two-table form",
            ),
            (&rosalind(9_999), (3, 1), "found the end of the input"),
        ],
    );
    for size in ["25000 40001", "10000001 1", "10000 10001 --format matrices"] {
        assert!(refusal(&format!("manhattan gen {size} --seed 1"), "").contains("10000000"));
    }
}
