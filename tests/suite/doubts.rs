//! Files with two sensible readings: one is taken, and a warning names the line, both and the cure.

use crate::run::{answer, run};

const SHEET: &str = "3,,4,,,1\n2,,2,1,,\n8,8,8,8,8,8\n";
const PACKED: &str = "3.4..1\n2.21..\n888888\n";

/// `input` is answered like the plain file `as_read`, with a warning that starts with `words`.
#[track_caller]
fn assert_doubt(command: &str, input: &str, as_read: &str, words: &str) {
    let ran = run(command, input);
    assert_eq!(ran.stdout, answer(command, as_read), "{input}");
    let warning = ran
        .stderr
        .lines()
        .find(|line| line.contains(&format!(": warning: {words}")));
    assert!(
        warning.is_some_and(|line| line.contains(", but could be ") && line.contains("; ")),
        "{input}{}",
        ran.stderr
    );
}

#[test]
fn an_empty_edge_of_a_sheet_is_cells() {
    for (input, as_read, words) in [
        (
            format!("Week 4,,,,,\n,,,,,\n{SHEET}"),
            format!("......\n{PACKED}"),
            "line 2: the empty first row",
        ),
        (
            format!("{SHEET},,,,,\n"),
            format!("{PACKED}......\n"),
            "line 4: the empty last row",
        ),
        (
            SHEET.replace('\n', ",\n"),
            PACKED.replace('\n', ".\n"),
            "line 1: the empty last column",
        ),
        (
            ",3,.\n,.,1\n".into(),
            ".3.\n..1\n".into(),
            "line 1: the empty first column",
        ),
    ] {
        assert_doubt("mines", &input, &as_read, words);
    }
    assert_doubt(
        "takuzu solve",
        "1,,,\n0,,,\n,,,\n,,,\n",
        "1...\n0...\n....\n....\n",
        "line 4: the empty last row",
    );
}

#[test]
fn an_edge_that_counts_up_is_cells() {
    assert_doubt(
        "mines",
        &format!("0,1,2,3,4,5\n{SHEET}"),
        &format!("4 6\n012345\n{PACKED}"),
        "line 1: the first row",
    );
    assert_doubt(
        "mines",
        ",0,1,2\n0,,1,\n",
        "2 4\n.012\n0.1.\n",
        "line 1: the first row",
    );
    assert_doubt(
        "mines",
        "Field\n1 3 .\n2 . .\n3 . 8\n",
        "3 3\n13.\n2..\n3.8\n",
        "line 2: the first column",
    );
    for (input, words) in [
        ("0,1,2\n2,9,5\n0,1\n1,2\n4,3\n", "line 1: the first row"),
        ("0,2,9,5\n0,1,2\n1,4,3\n", "line 1: the first column"),
    ] {
        assert_doubt("manhattan", input, &input.replace(',', " "), words);
    }
}

#[test]
fn a_first_line_that_could_tell_the_size_is_flags() {
    assert_doubt(
        "mines",
        "3 3 2\n2 - -\n- - 1\n1 - -\n",
        "332\n2..\n..1\n1..\n",
        "line 1: this line is read as a row",
    );
    assert_doubt(
        "mines",
        "2,3,\n,1,4\n",
        "23.\n.14\n",
        "line 1: this line is read as a row",
    );
}

#[test]
fn a_title_as_wide_as_the_rows_is_a_title() {
    for (command, title, rows) in [
        ("mines", "3.abc1", "2.21..\n888888\n"),
        ("mines", "one . 1 .", "2 . . 1\n. . 3 .\n"),
        ("mines", "3.4..1 first row", "2.21..\n888888\n"),
        ("mines", "3 . 4 first", "2 . 2\n8 8 8\n"),
        ("mines", "3,.,4,first row", "2,.,2,\n8,8,8,\n"),
        ("manhattan", "0,0 first row", "0,0\n2,0\n"),
        ("mines", "NA,NA,old", "2,,1\n,3,\n"),
        ("takuzu solve", "XOXO", "1.1.\n....\n.00.\n...0\n"),
        ("manhattan", "NaN,nil", "0,0\n2,0\n"),
    ] {
        assert_doubt(
            command,
            &format!("{title}\n{rows}"),
            rows,
            "line 1: this line is read as a title",
        );
    }
}

#[test]
fn a_word_for_missing_beside_a_sign_for_empty_is_empty() {
    for command in ["mines", "takuzu solve"] {
        assert_doubt(
            command,
            ". 1\nNaN .\n",
            ".1\n..\n",
            "line 2: a word like 'NaN'",
        );
    }
}

#[test]
fn several_empty_columns_that_leave_a_square_are_padding() {
    assert_doubt(
        "takuzu solve",
        "1,,,\n,1,,\n",
        "1.\n.1\n",
        "line 1: the empty last columns",
    );
}

#[test]
fn dashes_decimals_and_spaces_that_fit_are_read_as_they_stand() {
    assert_doubt(
        "mines",
        "Week\n---\n1-2\n",
        "...\n1.2\n",
        "line 2: this line is read as a row",
    );
    assert_doubt(
        "mines",
        "1.0,,\n2.0,,\n",
        "1.0\n2.0\n",
        "line 1: a field like '1.0'",
    );
    assert_doubt("mines", "8 4 2 \n 5 1 1\n", "842\n511\n", "line 1: a space");
}

#[test]
fn a_size_line_settles_a_doubt_and_plain_files_have_none() {
    for (command, input) in [
        ("mines", format!("4 6\n,,,,,\n{SHEET}")),
        ("mines", format!("3 6\n{}", SHEET.replace('\n', ",\n"))),
        ("mines", format!("4 6\n0,1,2,3,4,5\n{SHEET}")),
        ("mines", "3.abc1\n2 6\n2.21..\n888888\n".into()),
        ("mines", format!("Week 4\n{PACKED}")),
        ("mines", format!("Week_4\n{PACKED}")),
        ("mines", format!("Week 4,,,,,\n{SHEET}")),
        ("mines", format!("A,B,C,D,E,F\n{SHEET}")),
        ("mines", "3x3 field\n1..\n...\n..2\n".into()),
        ("manhattan", "2024 city\n0,0 0,1\n2,0 9,4\n".into()),
        ("mines", "Week 4\n. 1\n2 .\n".into()),
        ("takuzu solve", "Week\n1,,1,\n,,,\n,0,0,\n,,,0\n".into()),
        ("manhattan", "0 1 2\n2 9 5\n0 1\n1 2\n4 3\n".into()),
    ] {
        let ran = run(command, &input);
        assert_eq!((ran.code, &*ran.stderr), (0, ""), "{input}");
    }
}
