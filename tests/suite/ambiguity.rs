//! A file with two sensible readings is refused. The message names both, and the size line that it
//! offers for a reading gives that reading's answer.

use crate::run::{answer, refusal, run, run_with_files};
use crate::samples::PUZZLE;
use crate::saved::offered_files;

const SHEET: &str = "3,,4,,,1\n2,,2,1,,\n8,8,8,8,8,8\n";
const PACKED: &str = "3.4..1\n2.21..\n888888\n";
const PUZZLE_SHEET: &str = "1,,1,\n,,,\n,0,0,\n,,,0\n";
const TAKUZU: &str = "takuzu solve --steps";

/// Requires that `input` is refused at `line`, and that the message offers a size line for exactly
/// these `readings`. Each is a name and a clean file that has the same answer.
#[track_caller]
fn assert_ambiguous(command: &str, input: &str, line: usize, readings: &[(&str, &str)]) {
    let message = refusal(command, input);
    let has_line = message.contains(&format!(": line {line}, column 1: "));
    let has_both = message.contains(" could be ") && message.matches("; for ").count() >= 2;
    assert!(has_line && has_both, "{input}{message}");

    let offers = offered_files(input, &message);
    assert_eq!(offers.len(), readings.len(), "{input}{message}");
    for ((name, file), (expected_name, clean)) in offers.iter().zip(readings) {
        assert_eq!(name, expected_name, "{input}{message}");
        assert_eq!(answer(command, file), answer(command, clean), "{file}");
    }
}

#[track_caller]
fn assert_read_as(command: &str, input: &str, clean: &str) {
    let ran = run(command, input);
    assert_eq!(ran.stdout, answer(command, clean), "{input}{}", ran.stderr);
    assert!(ran.code == 0 && !ran.stderr.contains("warning"), "{ran:?}");
}

#[test]
fn an_empty_edge_of_a_sheet_is_padding_or_cells() {
    let first_column: String = SHEET.lines().map(|row| format!(",{row}\n")).collect();
    for (input, line, as_cells) in [
        (
            format!("Week 4,,,,,\n,,,,,\n{SHEET}"),
            2,
            format!("......\n{PACKED}"),
        ),
        (format!("{SHEET},,,,,\n"), 4, format!("{PACKED}......\n")),
        (SHEET.replace('\n', ",\n"), 1, PACKED.replace('\n', ".\n")),
        (first_column, 1, ".3.4..1\n.2.21..\n.888888\n".into()),
    ] {
        let readings = [("padding", PACKED), ("empty cells", &as_cells)];
        assert_ambiguous("mines", &input, line, &readings);
    }
    let readings = [
        ("empty cells", "1...\n0...\n....\n....\n"),
        ("padding", "1.\n0.\n"),
    ];
    assert_ambiguous(TAKUZU, "1,,,\n0,,,\n,,,\n,,,\n", 4, &readings);
    let readings = [
        ("empty cells", "....\n....\n....\n1...\n"),
        ("padding", "..\n1.\n"),
    ];
    assert_ambiguous(TAKUZU, ",,,\n,,,\n,,,\n1,,,\n", 1, &readings);
}

#[test]
fn an_edge_that_counts_up_is_cells_or_numbering() {
    let readings = [
        ("flags", &*format!("4 6\n012345\n{PACKED}")),
        ("numbering", PACKED),
    ];
    assert_ambiguous("mines", &format!("0,1,2,3,4,5\n{SHEET}"), 1, &readings);
    let readings = [
        ("flags", "3 3\n13.\n2..\n3.8\n"),
        ("numbering", "3.\n..\n.8\n"),
    ];
    assert_ambiguous("mines", "Field\n1 3 .\n2 . .\n3 . 8\n", 2, &readings);
    for input in ["0,1,2\n2,9,5\n0,1\n1,2\n4,3\n", "0,2,9,5\n0,1,2\n1,4,3\n"] {
        assert_ambiguous(
            "manhattan",
            input,
            1,
            &[("weights", &input.replace(',', " "))],
        );
    }
}

#[test]
fn a_size_that_fits_with_and_without_numbering_settles_nothing() {
    for (input, without_heading, without_last) in [
        ("2 3\n0,1,2\n3,,4\n,,\n", "3.4\n...\n", "012\n3.4\n"),
        ("2 3\n2,3,5\n3,,4\n,,\n", "3.4\n...\n", "235\n3.4\n"),
        ("2 3\n123\n3-4\n---\n", "3.4\n...\n", "123\n3.4\n"),
    ] {
        assert_ambiguous("mines", input, 2, &[]);
        assert!(refusal("mines", input).contains("remove what stands below line 3"));
        let mut lines: Vec<_> = input.split_inclusive('\n').collect();
        assert_read_as(
            "mines",
            &lines[..3].concat(),
            &format!("2 3\n{without_last}"),
        );
        lines.remove(1);
        assert_read_as("mines", &lines.concat(), without_heading);
    }
    assert_ambiguous("mines", "3 2\n1,5,\n2,4,\n3,1,\n", 2, &[]);
    // A count after another flag, or with an empty row in it, is no numbering.
    assert_read_as("mines", "2 4\n7,1,2,3\n3,,4,\n,,,\n", "7123\n3.4.\n");
    assert_read_as("mines", "4 2\n1,5,\n,,\n2,,\n3,1,\n", "15\n..\n2.\n31\n");
    // A file that is numbered both ways has no second numbering.
    let numbered = "3 3\n,0,1,2,\n0,1,5,5,\n1,2,4,4,\n2,3,1,1,\n";
    assert_read_as("mines", numbered, "3 3\n155\n244\n311\n");
}

#[test]
fn no_size_is_offered_that_would_fit_in_two_ways() {
    for (input, name, as_flags) in [
        ("0,1,2\n3,,4\n,,\n", "flags", "3 3\n012\n3.4\n...\n"),
        ("1,5,\n2,4,\n3,1,\n", "flags", "3 3\n15.\n24.\n31.\n"),
        ("2,3,5\n3,,4\n,,\n", "a row", "235\n3.4\n...\n"),
        ("2,3,5\n3,,4\n,,\n,,\n", "a row", "235\n3.4\n...\n...\n"),
        ("1,\n2,\n3,\n", "flags", "3 2\n1.\n2.\n3.\n"),
        (",0,1,2,,\n,,1,,,\n", "flags", "2 6\n.012..\n..1...\n"),
        ("0,1,2\n,,\n", "flags", "2 3\n012\n...\n"),
        (
            ",1,2,\n1,.,.,\n2,.,4,\n3,6,.,\n",
            "flags",
            "4 3\n.12\n1..\n2.4\n36.\n",
        ),
    ] {
        assert_ambiguous("mines", input, 1, &[(name, as_flags)]);
    }
}

#[test]
fn no_size_is_offered_that_would_leave_rows_over() {
    assert_ambiguous(
        TAKUZU,
        ",,,\n,,,\n1,,,0\n,,,\n,,,0\n,,,\n,,,\n,,,\n",
        1,
        &[],
    );
    let readings = [("empty cells", "4 4\n..01\n..10\n....\n....\n")];
    let small = "Week 4,,,\n,,0,1\n,,1,0\n,,,\n,,,\n,,,\n,,,\n";
    assert_ambiguous(TAKUZU, small, 5, &readings);
    let narrow = ",1,,,,\n,,,,,\n,,,,0,\n,,,,,\n,1,0,,0,\n,,,,,\n";
    let readings = [("empty cells", &*format!("6 6\n{narrow}"))];
    assert_ambiguous(TAKUZU, &format!("{narrow},,,,,\n"), 1, &readings);
}

#[test]
fn a_late_sign_for_empty_may_make_padding_of_empty_columns() {
    let readings = [("padding", "01\n10\n\n01\n.0\n")];
    assert_ambiguous(TAKUZU, "0,1,,\n1,0,,\n0,1,,\n_,0,,\n", 1, &readings);
}

#[test]
fn an_underline_that_completes_a_paragraph_may_be_a_row() {
    let rows = [
        "----\n",
        "10--\n--0-\n---0\n\n---0\n0-01\n1-1-\n0--1\n",
        "----\n",
    ];
    let readings = [
        ("a spacer", &*rows[1..].concat().replace('-', ".")),
        ("a row", &*rows[..2].concat().replace('-', ".")),
    ];
    assert_ambiguous(TAKUZU, &format!("Level 2\n{}", rows.concat()), 2, &readings);
}

#[test]
fn a_title_that_is_like_a_row_may_be_one() {
    for (command, title, rows) in [
        ("mines", "3.abc1", "2.21..\n888888\n"),
        ("mines", "one . 1 .", "2 . . 1\n. . 3 .\n"),
        ("mines", "3.4..1 first row", "2.21..\n888888\n"),
        ("mines", "3 . 4 first", "2 . 2\n8 8 8\n"),
        ("mines", "3,.,4,first row", "2,.,2,\n8,8,8,\n"),
        ("mines", "1,,,,remark", "3,,2,,1\n2,,,,2\n"),
        ("mines", "NA,NA,old", "2,,1\n,3,\n"),
        (TAKUZU, "XOXO", PUZZLE),
        ("manhattan", "0,0 first row", "0,0\n2,0\n"),
        ("manhattan", "NaN,nil", "0,0\n2,0\n"),
    ] {
        assert_ambiguous(
            command,
            &format!("{title}\n{rows}"),
            1,
            &[("a title", rows)],
        );
    }
}

#[test]
fn a_spacer_never_takes_the_place_of_a_row_with_a_note() {
    for (command, input) in [
        ("mines", "2 3\n0,7,,remark\n3,3,5,\n,,,\n"),
        ("mines", "2 3\n85_ remark\n_6_\n---\n"),
        (TAKUZU, "2 2\n0,,remark\n1,,\n,,\n"),
    ] {
        assert_ambiguous(command, input, 2, &[]);
    }
    // Nor does the size line of a narrow city.
    assert!(refusal("manhattan", "2 1\n0 8 remark\n2 7\n6\n1\n9\n").contains("line 2"));
}

#[test]
fn dashes_are_a_rule_or_a_row() {
    let readings = [("a rule", "1-2\n"), ("a row of empty cells", "...\n1.2\n")];
    assert_ambiguous("mines", "Week\n---\n1-2\n", 2, &readings);
    let with_row = format!("{PACKED}......\n");
    let readings = [("a rule", PACKED), ("a row of empty cells", &with_row)];
    assert_ambiguous("mines", &format!("{PACKED}------\n"), 4, &readings);
    let rows = ["----\n", "--1-\n0---\n---1\n", "----\n"];
    let readings = [
        ("a spacer", &*rows[1..].concat()),
        ("a row", &*rows[..2].concat()),
    ];
    assert_ambiguous(TAKUZU, &rows.concat(), 1, &readings);
}

#[test]
fn a_lone_decimal_is_one_flag_or_three_cells() {
    assert_ambiguous("mines", "1.0,,\n2.0,,\n", 1, &[("one flag", "1..\n2..\n")]);
}

#[test]
fn uneven_spaces_are_separators_or_cells() {
    assert_ambiguous(
        "mines",
        "8 4 2 \n 5 1 1\n",
        1,
        &[("separators", "842\n511\n")],
    );
}

#[test]
fn a_word_for_missing_beside_a_sign_for_empty_is_empty_or_lost() {
    for command in ["mines", TAKUZU] {
        assert_ambiguous(command, ". 1\nNaN .\n", 2, &[("an empty cell", ".1\n..\n")]);
    }
}

#[test]
fn empty_columns_beside_a_square_are_padding_or_cells() {
    let readings = [
        ("padding", "1.\n.1\n"),
        ("empty cells", "2 4\n1...\n.1..\n"),
    ];
    assert_ambiguous(TAKUZU, "1,,,\n,1,,\n", 1, &readings);
    // Three puzzles of 4 by 4 with an empty column on each side would also be two of 6 by 6.
    let padded: String = PUZZLE_SHEET
        .lines()
        .map(|row| format!(",{row},\n"))
        .collect();
    assert!(refusal(TAKUZU, padded.repeat(3)).contains("the empty columns could be"));
}

#[test]
fn numbers_at_the_top_are_a_row_or_a_size() {
    let readings = [
        ("a row", "332\n2..\n..1\n1..\n"),
        ("ROWS COLS COUNT", "2..\n..1\n1..\n"),
    ];
    assert_ambiguous("mines", "3 3 2\n2 - -\n- - 1\n1 - -\n", 1, &readings);
    assert_ambiguous("mines", "2,3,\n,1,4\n", 1, &[("a row", "23.\n.14\n")]);
    assert_ambiguous("mines", "2 3\n. 1\n", 1, &[("a row", "2 2\n23\n.1\n")]);
    assert_ambiguous(TAKUZU, "2 2\n2 0\n", 1, &[("a row", "..\n.0\n")]);
}

#[test]
fn empty_rows_between_puzzles_never_shift_them() {
    for count in [2, 3, 4, 5, 6, 300] {
        let ran = run(TAKUZU, vec![PUZZLE_SHEET; count].join(",,,\n"));
        let right = answer(TAKUZU, PUZZLE.repeat(count));
        // Five puzzles and four spacers have as many rows as six puzzles.
        match count {
            5 => assert!(ran.code == 2 && right.starts_with(&ran.stdout), "{ran:?}"),
            _ => assert_eq!((ran.code, ran.stdout), (0, right)),
        }
    }
}

#[test]
fn a_long_batch_of_puzzles_with_an_empty_first_row_has_no_spacers() {
    let (sheet, clean) = (",,,\n1,,1,\n,0,0,\n,,,0\n", "....\n1.1.\n.00.\n...0\n");
    assert_read_as(TAKUZU, &sheet.repeat(300), &clean.repeat(300));
}

#[test]
fn a_size_line_settles_a_batch_with_spacers() {
    let dashes = PUZZLE.replace('.', "-");
    for batch in [
        [PUZZLE_SHEET; 5].join(",,,\n"),
        [&*dashes; 5].join("----\n"),
    ] {
        let offers = offered_files(&batch, &run(TAKUZU, &batch).stderr);
        assert_eq!(offers[0].0, "a spacer");
        assert_read_as(TAKUZU, &offers[0].1, &PUZZLE.repeat(5));
    }
}

#[test]
fn only_a_line_in_the_same_sheet_shows_where_the_columns_start() {
    assert_read_as("mines", "2 2\n,Week,\n,,\n,4,\n", "..\n4.\n");
    assert_read_as("mines", "\tWeek\n2 2\n,,\n,4,\n", "..\n.4\n");
    assert_read_as("mines", ",Week,\n2 2\n\t\t\n\t4\t\n", "..\n.4\n");
    assert_read_as(
        TAKUZU,
        ",4,4,,\n,0,,,\n,,,,\n,,,0,\n,,0,,\n",
        "0...\n....\n..0.\n.0..\n",
    );
    let numbered = ",Week,,,,,\n,,1,2,3,4,\n,1,,1,,,\n,2,,0,1,0,\n,3,,,,1,\n,4,,,,0,\n";
    assert_read_as(TAKUZU, numbered, ".1..\n.010\n...1\n...0\n");
}

#[test]
fn check_blames_the_jury_for_an_ambiguous_input() {
    for (program, input) in [
        ("mines", "1,,2\n,,\n"),
        ("takuzu", "1,,,\n,1,,\n"),
        ("manhattan", "0,2,9,5\n0,1,2\n1,4,3\n"),
    ] {
        let command = format!("{program} check in -");
        let ran = run_with_files(&command, &[("in", input.as_bytes())], "0\n");
        assert!(
            ran.code == 3 && ran.stderr.contains(" could be "),
            "{ran:?}"
        );
    }
}

#[test]
fn a_minefield_that_settles_its_reading_is_answered() {
    let numbered = ",0,1,2,3,4,5\n0,3.0,,4.0,,,1.0\n1,2.0,,2.0,1.0,,\n2,8,8,8,8,8,8\n";
    let numbered_at_b2: String = numbered.lines().map(|row| format!(",{row}\n")).collect();
    for input in [
        format!("3 6\nWeek 4,,,,,\n,,,,,\n{SHEET}"),
        format!("3,6,,,,\n{SHEET}"),
        format!("3 6\n{}", SHEET.replace('\n', ",\n")),
        format!("3 6\n{}------\n", PACKED.replace('.', "-")),
        format!("Week 4\n{PACKED}======\n"),
        format!("{SHEET}------\n"),
        format!("A,B,C,D,E,F\n{SHEET}"),
        format!("3x3 field\n{PACKED}"),
        format!(",,,,,,,\n{numbered_at_b2}"),
        numbered.into(),
        "3,0;;4,0;;;1,0\n2,0;;2,0;1,0;;\n8;8;8;8;8;8\n".into(),
        PACKED.replace('.', "?"),
    ] {
        assert_read_as("mines", &input, PACKED);
    }
    assert_read_as(
        "mines",
        "\"\",\"V1\",\"V2\"\n\"1\",NA,3\n\"2\",1,1\n",
        ".3\n11\n",
    );
    // The size fits in two ways, so the field starts right below it.
    assert_read_as("mines", "2 3\n,,\n3,3,7\n,,\n", "...\n337\n");
}

#[test]
fn a_puzzle_or_a_city_that_settles_its_reading_is_answered() {
    for input in [
        format!("Week\n{PUZZLE_SHEET}"),
        format!("{PUZZLE_SHEET},,,\n"),
        format!("0,1,2,3\n{PUZZLE_SHEET}"),
        format!("{PUZZLE}----\n"),
        ",0,1,2,3\n0,1.0,,1.0,\n1,,,,\n2,,0.0,0.0,\n3,,,,0.0\n".into(),
        "1,0;;1,0;\n;;;\n;0,0;0,0;\n;;;0,0\n".into(),
        "Week,,,\n----,,,\n1,-,1,-\n-,-,-,-\n-,0,0,-\n-,-,-,0\n".into(),
        PUZZLE.replace('.', "?"),
    ] {
        assert_read_as(TAKUZU, &input, PUZZLE);
    }
    let (six, padded) = (
        "1.....\n".to_owned() + &"......\n".repeat(5),
        "1,.,.,.,.,.,,\n",
    );
    let padded = padded.to_owned() + &".,.,.,.,.,.,,\n".repeat(5);
    assert_read_as(TAKUZU, &padded.repeat(3), &six.repeat(3));

    for input in [
        ",0,1,2\n0,2,9,5\n,0,1\n0,1,2\n1,4,3\n",
        "\t0\t1\t2\n0\t2\t9\t5\n\t0\t1\n0\t1\t2\n1\t4\t3\n",
        "2,0;9,0;5,0\n1,0;2,0\n4,0;3,0\n",
        "1,2,\n2,9,5\n1,2,\n4,3,\n",
        ",,,\n,2,9,5\n,1,2,\n,4,3,\n",
        "2 3\n0,0 0,1 0,2\n2,0 9,4 5,3\n------\n",
        "2024 city\n0,0 0,1 0,2\n2,0 9,4 5,3\n",
    ] {
        assert_read_as("manhattan", input, "2 9 5\n1 2\n4 3\n");
    }
    assert_read_as(
        "manhattan",
        "\t1\t2\t3\n\t5\t2\n\t4\t3\n",
        "1 2 3\n5 2\n4 3\n",
    );
    // As `gen` prints it, a city has no numbering.
    assert_eq!(
        answer("manhattan --total", "0 1 2\n2 9 5\n0 1\n1 2\n4 3\n"),
        "13\n"
    );
    // With two columns, a first row like `0,1` is too common to be taken for numbering.
    assert_eq!(
        answer("manhattan --total", "0,1\n2,9\n0,\n1,\n4,\n"),
        "10\n"
    );
}
