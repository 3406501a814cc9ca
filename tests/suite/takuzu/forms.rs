//! The ways to write a puzzle for `solve`, and the ways to get it wrong.

use super::oracle::{self, Board, board, framed};
use crate::rng::Rng;
use crate::run::{answer, refusal, run};
use crate::saved::{damage, pick, save};

const SOLUTION: &str = "1010\n0101\n1001\n0110\n";

#[test]
fn every_form_of_the_example_has_its_solution() {
    for form in [
        "1-1-\n----\n-00-\n---0",
        "1_1_\n____\n_00_\n___0",
        "4\n1\t2\t1\t2\n2\t2\t2\t2\n2\t0\t0\t2\n2\t2\t2\t0",
        "1212\n2222\n2002\n2220",
        "4 4\n1. 1.\n . . . .\n\t.00.\n\n... 0",
        "1.1......00....0",
        "1.1......00....0 # 1",
        ";4;;\n1;;1;\n;;;\n;0;0;\n;;;0",
        "╔════╗\n║1.1.║\n║....║\n║.00.║\n║...0║\n╚════╝",
        "4x4:ABgaea",
        "4:ABgaea",
        "Week 1;;;\n;;;\n1;;1;\n;;;\n;0;0;\n;;;0",
        "4\n1.1......00....0",
        "4 4\n1,,1,,,,,,,0,0,,,,,0",
        "4x4\n1.1.\n....\n.00.\n...0",
        "1: Monday\n1.1.\n....\n.00.\n...0",
        "Week\n----\n1.1.\n....\n.00.\n...0",
        "Week\n----\n1-1-\n----\n-00-\n---0",
        "Week\n====\n4\n1.1.\n....\n.00.\n...0",
        "OXO\n1.1.\n....\n.00.\n...0",
        "1.0,,1.0,\n,,,\n,0.0,0.0,\n,,,0.0",
        "1.0\t\t1.0\t\n\t\t\t\n\t0.0\t0.0\t\n\t\t\t0.0",
        "4x4dn:ABgaea # Monday",
        "\"4x4:ABgaea\",,",
        "4x4: an easy one\n1.1.\n....\n.00.\n...0",
        "1,,1,\n,,,\n,0,0,\n,,,0",
        "1\t\t1\t\n\t\t\t\n\t0\t0\t\n\t\t\t0",
        "\t\n1,,1,\n,,,\n\t\n,0,0,\n,,,0\n\t",
        "Week 1;;;;;\n;;;;;\n4;4;;;;\nA;B;C;D;;\n1;;1;;;\n;;;;;\n;0;0;;;\n;;;0;;",
        "Week 1;;;;;\n;;;;;\n1;.;1;.;;\n.;.;.;.;;\n;;;;;\n.;0;0;.;;\n.;.;.;0;;\n;;;;;",
        "\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",\"\",\"1\",\"\"\n\"\",\"\",\"\",\"\"\n\"\",\"0\",\"0\",\"\"\n\"\",\"\",\"\",\"0\"",
    ] {
        assert_eq!(answer("takuzu solve", form), SOLUTION, "{form}");
    }
}

/// The board with random separators, sign for empty, quotes, size line and padding.
fn in_some_form(puzzle: &Board, rng: &mut Rng) -> String {
    let (rows, cols) = (puzzle.len(), puzzle[0].len());
    if rng.below(8) == 0 {
        return framed(puzzle);
    }
    let separator = pick(rng, &["", " ", "  ", ",", ";", "\t", ", "]);
    let has_fields = !separator.trim_matches(' ').is_empty();
    let empty = pick(
        rng,
        &[".", "-", "_", "2", "", "", ""][..if has_fields { 7 } else { 4 }],
    );
    let quote = pick(rng, &["", "", if has_fields { "\"" } else { "" }]);
    // In a sheet, an empty first or last row could be padding.
    let has_empty_edge = [0, rows - 1]
        .iter()
        .any(|&row| !puzzle[row].contains(['0', '1']));
    // Without any sign for empty, the spaces that `save` adds could be cells.
    let has_only_spaces = separator.starts_with(' ') && !puzzle.concat().contains('.');
    let needs_size = rows != cols || (empty.is_empty() && has_empty_edge) || has_only_spaces;
    let sized = needs_size || rng.below(2) == 0;
    let may_pad = has_fields && (sized || (!empty.is_empty() && puzzle.concat().contains('.')));
    let padding = separator.repeat(if may_pad { rng.below(3) } else { 0 });

    let size = [rows, cols]
        .map(|side| side.to_string())
        .join(if has_fields { separator } else { " " });
    let mut text = if sized {
        format!("{size}{padding}\n")
    } else {
        String::new()
    };
    for row in puzzle {
        let cells = row
            .chars()
            .map(|c| format!("{quote}{}{quote}", c.to_string().replace('.', empty)));
        text += &format!("{}{padding}\n", cells.collect::<Vec<_>>().join(separator));
    }
    text
}

/// Part of a checkerboard.
fn random_puzzle(rng: &mut Rng) -> Board {
    let (rows, cols) = pick(
        rng,
        &[
            (2, 2),
            (2, 2),
            (4, 4),
            (4, 4),
            (2, 4),
            (4, 2),
            (10, 10),
            (12, 2),
        ],
    );
    let percent = pick(rng, &[20, 50, 80, 100]);
    let mut sign = |cell: usize| {
        if rng.below(100) < percent {
            ['0', '1'][cell % 2]
        } else {
            '.'
        }
    };
    (0..rows)
        .map(|row| (0..cols).map(|col| sign(row + col + 1)).collect())
        .collect()
}

#[test]
fn a_random_puzzle_in_a_random_saved_form_reads_back_the_same() {
    let mut rng = Rng::new(1);
    for _ in 0..250 {
        let puzzle = random_puzzle(&mut rng);
        let form = in_some_form(&puzzle, &mut rng);
        // Under `1 2`, one row fits: it is a size. And Latin-1 has no frame.
        let first = form
            .lines()
            .next()
            .unwrap()
            .replace(['"', ' ', ',', ';', '\t'], "");
        // `2 2` above one row is ambiguous: it could be a size that lacks a row.
        let could_be_size = first == "22" && form.lines().count() == 2;
        if could_be_size || (first == "12" && puzzle.len() == 2) {
            continue;
        }
        let saved = match form.is_ascii() {
            true => save(&mut rng, &form),
            false => form.replace('\n', " \r\n\n").into_bytes(),
        };
        let clean = answer("takuzu solve --steps", oracle::written(&puzzle));
        assert_eq!(
            answer("takuzu solve --steps", &saved),
            clean,
            "{:?}",
            String::from_utf8_lossy(&saved)
        );
    }
}

#[test]
fn random_damage_gives_an_answer_or_a_clean_refusal() {
    let mut rng = Rng::new(2);
    for round in 0..250 {
        let (options, text) = match round % 5 {
            0 => ("--lines", "1.1......00....0 x\n4x4u:ABgaea\n".into()),
            _ => ("", in_some_form(&random_puzzle(&mut rng), &mut rng)),
        };
        let ran = run(
            &format!("takuzu solve {options}"),
            damage(&mut rng, text.as_bytes()),
        );
        assert!(
            ran.code < 2 || (ran.code == 2 && ran.stderr.contains(", column ")),
            "{ran:?}"
        );
    }
}

#[test]
fn a_first_line_is_the_size_just_if_the_rows_fit() {
    assert_eq!(answer("takuzu solve", "10\n..\n"), "10\n01\n");
    assert_eq!(answer("takuzu solve", "22\n20\n"), "01\n10\n");
    assert_eq!(answer("takuzu solve", "2 2\n2 0\n2 2\n"), "10\n01\n");
    assert_eq!(
        answer("takuzu solve", "1,,,\n0,,,\n,,,\n,,,1\n")
            .lines()
            .count(),
        4
    );
    let ten = oracle::empty(10, 10).join("\n");
    for size in ["10", "10 10", "10,10"] {
        assert_eq!(
            answer("takuzu solve", format!("{size}\n{ten}"))
                .lines()
                .count(),
            10
        );
    }
}

#[test]
fn a_batch_may_mix_forms_and_its_answers_read_back() {
    let batch = "0.\n..\n1.\n..\nSecond\n2 4\n0011\n....\n4x4:ABgaea\n\n2\n00\n..\n";
    let ran = run("takuzu solve", batch);
    assert_eq!(
        (ran.code, ran.stdout),
        (
            1,
            format!("01\n10\n\n10\n01\n\n0011\n1100\n\n{SOLUTION}\nno solution\n")
        )
    );
    let answers = format!("10\n01\n\n{SOLUTION}\n10\n01\n");
    assert_eq!(answer("takuzu solve", &answers), answers);
    let ran = run("takuzu solve", "0.\n..\n\n0x\n..\n");
    assert_eq!((ran.code, &*ran.stdout), (2, "01\n10\n"));
}

#[test]
fn one_puzzle_per_line_gives_one_answer_per_line() {
    let input = "puzzle,solution\n0...,0110\n\n# next\n1-1------00----0 anything\n00..\n4x2:Aag\n";
    let ran = run("takuzu solve --lines", input);
    assert_eq!(
        (ran.code, &*ran.stdout),
        (1, "0110\n1010010110010110\nno solution\n10010110\n")
    );
    assert_eq!(
        answer("takuzu solve --lines --all", "....\n"),
        "0110\n1001\n"
    );
    let mut rng = Rng::new(3);
    for _ in 0..15 {
        assert_eq!(
            answer("takuzu solve --lines", save(&mut rng, "0...\n1...\n")),
            "0110\n1001\n"
        );
    }
}

#[test]
fn the_largest_puzzle_fits_on_one_line() {
    let puzzle = answer("takuzu gen 100 --seed 1", "");
    let (line, solution) = (
        board(&puzzle)[1..].concat(),
        answer("takuzu solve", &puzzle),
    );
    assert_eq!(answer("takuzu solve", &line), solution);
    assert_eq!(
        answer("takuzu solve --lines", &line),
        board(&solution).concat() + "\n"
    );
}

#[test]
fn a_game_ids_u_means_distinct_and_its_width_comes_first() {
    assert_eq!(
        answer("takuzu solve --count", "4x4:q\n4x4u:q\n6x6:zl\n6x6udt:Zl\n"),
        "90\n72\n11222\n4140\n"
    );
    assert_eq!(board(&answer("takuzu solve", "4x2:Ah")), ["1001", "0110"]);
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let wide = format!("{0}\n{0}\n", ".".repeat(102));
    for (options, input, message) in [
        ("", "", "line 1, column 1: expected a puzzle, found the end"),
        ("", "nil,1\n0,1\n", "line 1 is read as a title"),
        (
            "",
            "Week 1\n",
            "expected a puzzle, found the end of the input; line 1 is read as a title",
        ),
        (
            "",
            "1.x.\n....\n.00.\n...0\n",
            "line 1, column 3: expected '0', '1' or '.', found 'x'",
        ),
        (
            "",
            "1.1.\nnote\n.00.\n...0\n",
            "line 2, column 1: expected '0', '1' or '.', found 'n'",
        ),
        (
            "",
            "1.1.\n...\n.00.\n...0\n",
            "line 2, column 4: expected 4 cells, as on line 1, found 3",
        ),
        (
            "",
            "4\n1.1..\n",
            "line 2, column 5: expected 4 cells, by the size on line 1, found 5",
        ),
        (
            "",
            "1.1.\n....\n.00.\n",
            "line 4, column 1: expected row 4 of 4",
        ),
        (
            "",
            "1.1.\n....\n.00.\n...0\n....\n",
            "line 5, column 1: expected 4 rows",
        ),
        (
            "",
            "2\n0.\n..\n..\n",
            "a row too many, or the start of a grid with too few",
        ),
        (
            "",
            "10\n..........\n",
            "line 1 is read as the size 10 by 10; if it is a row, put a size line above it",
        ),
        (
            "",
            "1.1.\n....\n.20.\n...0\n",
            "line 3, column 2: this '2' could be an empty cell or a typing mistake",
        ),
        (
            "",
            "1,0\n10,\n",
            "line 2, column 1: expected one cell between separators",
        ),
        ("", "4\n1,.,1,\n", "expected 4 cells"),
        ("", "#.1.\n....\n.00.\n...0\n", "line 1, column 1: this '#'"),
        (
            "",
            "1 . # .\n. . . .\n. 0 0 .\n. . . 0\n",
            "line 1, column 5: this '#'",
        ),
        ("", "1.1.\n..#.\n.00.\n...0\n", "line 2, column 3: this '#'"),
        (
            "",
            "4\n#.1.\n1.1.\n....\n.00.\n...0\n",
            "line 2, column 1: this '#'",
        ),
        ("", "30000 30000\n", "the limit of 100"),
        ("", "10 10\n", "expected row 1 of 10"),
        ("", "200\n", "the limit of 100"),
        ("", &wide, "the limit of 100"),
        ("", &".".repeat(101 * 101), "limit of 100, found 101"),
        ("--lines", &".".repeat(101 * 101), "limit of 100, found 101"),
        ("", "1.1......00....0\n1.1......00....0\n", "use --lines"),
        ("", "102x6:a\n", "the limit of 100"),
        (
            "",
            "4x4:ABgaeab\n",
            "line 1, column 11: the game ID runs past the end",
        ),
        ("", "4x4:ABgae\n", "line 1, column 10: expected a letter"),
        (
            "",
            "4x4:AB3adb\n",
            "line 1, column 7: expected a letter of a game ID, found '3'",
        ),
        ("", "6x6dn#12345\n", "expected the ':' of a game ID"),
        (
            "",
            "╔══╗\n║0.║\n║...║\n╚══╝\n",
            "line 3, column 4: expected '║', found '.'",
        ),
        ("", "╔══╗\n║0.║\n", "expected the bottom of the frame"),
        (
            "--lines",
            "0....\n",
            "expected n x n cells in one word, found 5",
        ),
        (
            "--lines",
            "1.1......x0....0 easy\n",
            "line 1, column 10: expected '0', '1' or '.', found 'x'",
        ),
        ("--lines", "#.1......00....0\n", "found '#'"),
        ("--lines", "easy,0...\n", "line 1 is read as a title"),
        ("", "1,,,\n,0,,\n,,,1\n", "a sheet with padding"),
        ("--lines", "# nothing\n", "expected a puzzle"),
    ] {
        let found = refusal(&format!("takuzu solve {options}"), input);
        assert!(found.contains(message), "{input}: {found}");
    }
}
