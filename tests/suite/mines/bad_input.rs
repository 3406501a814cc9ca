//! What is refused, and with which words.

use crate::run::refusal;

#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    for (input, words) in cases {
        let message = refusal("mines", input);
        assert!(
            message.contains(words) && message.lines().count() == 1,
            "{input:?}: {message}"
        );
    }
}

#[test]
fn the_message_names_the_place_and_the_cause() {
    assert_eq!(
        refusal("mines", "3 6\n3.4..1\n2.21x.\n888888\n"),
        "mines: line 3, column 5: expected '.' or a digit, found 'x'\n"
    );
    assert_refused(&[
        ("", "line 1, column 1: expected a row"),
        (
            "Only a title\n# and a comment\n",
            "line 3, column 1: expected a row",
        ),
        (
            "...\n..\n",
            "line 2, column 3: expected 3 cells, as on line 1, found 2",
        ),
        (
            "...\n....\n",
            "line 2, column 4: expected 3 cells, as on line 1, found 4",
        ),
        ("2 3\n...\n", "line 3, column 1: expected row 2 of 2"),
        (
            "1 3\n...\n\n...\n",
            "line 4, column 1: expected the end of the input after row 1",
        ),
        ("12\n3\n...\n", "expected row 2 of 12"),
        ("0 12\n", "a side from 1 to the limit of 25000000, found 0"),
        (
            "1.*\n",
            "line 1, column 3: expected '.' or a digit, found '*'; mines belong",
        ),
        (".\x1b[2J\n", r"found '\u{1b}'"),
        ("..\n\0", "binary file"),
        ("30000 30000\n", "limit of 25000000 cells"),
        (
            "99999999999999999999999 1\n",
            "limit of 25000000, found a larger",
        ),
    ]);
}

#[test]
fn ten_between_separators_is_no_pair_of_flags() {
    assert_refused(&[
        (
            ". 10 .\n. . . .\n",
            "line 1, column 3: expected one cell between separators, found '10'",
        ),
        ("1,.,3\n.,10\n", "line 2, column 3"),
        (".,3\n10,\n", "line 2, column 1"),
        (".,3\n,10\n", "line 2, column 2"),
        (".\t3\n10\t\n", "line 2, column 1"),
        (",3\n,\n10,\n", "line 3, column 1"),
    ]);
}

#[test]
fn minus_one_could_be_a_mine() {
    let words = "line 1, column 3: expected one cell between separators, found '-1'";
    assert_refused(&[("1 -1 1\n", words), ("1,-1,1\n", words)]);
}

#[test]
fn a_typing_mistake_is_never_skipped() {
    assert_refused(&[
        ("3.x..1\n2.21..\n", "line 1, column 3"),
        (
            "one,.,4\n2,.,2\n",
            "line 1, column 1: this line could be a title or a row",
        ),
        (
            "2,.,2\n#N/A,.,4\n",
            "line 2, column 1: expected '.' or a digit, found the spreadsheet error '#N/A'",
        ),
        ("xxx...\n2.21..\n", "line 1, column 1"),
        ("3.4..1\nend of field\n", "line 2, column 1"),
        ("#.4..1\n2.21..\n", "line 1, column 1: this '#'"),
        ("3.4..1\n#.21..\n", "line 2, column 1: this '#'"),
        ("3.4..#\n2.21.#\n", "line 1, column 6: this '#'"),
        ("3 # 4\n", "line 1, column 3: this '#'"),
        ("3 # 4\n2 . 2\n", "line 1, column 3: this '#'"),
        ("3 . #\n2 . #\n", "line 1, column 5: this '#'"),
        ("3 . 4\n# . 2\n", "line 2, column 1: this '#'"),
        ("3,.,4,,\n#,.,2,,\n", "line 2, column 1: this '#'"),
        ("3,,4\n,#,\n", "line 2, column 2: this '#'"),
        ("3,.,4,\n2,.,,\n", "line 2, column 4: expected 3 cells"),
    ]);
    let wide = ".".repeat(100_000);
    assert_refused(&[(&format!("#{wide}\n1{wide}\n"), "line 1, column 1: this '#'")]);
}

#[test]
fn a_size_line_that_could_be_a_row_has_both_readings_named() {
    let both = "line 1 is read as the size 2 by 3; if it is a row, put a size line above it";
    assert_refused(&[("2 3\n. 1\n.\n", both)]);
    let both = "this line could be a row or the size 2 by 3";
    assert_refused(&[("2 3\n. 1\n", both), ("2,3\n", both)]);
}

#[test]
fn a_first_line_that_also_counts_the_mines_is_named() {
    let cure = "if line 1 is ROWS COLS COUNT, remove COUNT";
    assert_refused(&[
        ("1 4 2\n.1..\n", cure),
        ("1 4 10\n.1..\n", cure),
        ("16,30,99\n.,1\n", cure),
    ]);
}

#[test]
fn a_negative_flag_is_not_blamed_on_the_spaces() {
    assert_eq!(
        refusal("mines", "1 -2 -2\n"),
        "mines: line 1, column 3: expected one cell between separators, found '-2'\n"
    );
}
