//! `check` judges a solution when IN is a puzzle.

use crate::run::{answer, run_with_files};

const PUZZLE: &str = "1.1.\n....\n.00.\n...0\n";
const SOLUTION: &str = "1010\n0101\n1001\n0110\n";

#[track_caller]
fn assert_verdict(words: &str, puzzle: &str, output: &str, code: i32, start: &str) {
    let files = [("in", puzzle.as_bytes()), ("right", SOLUTION.as_bytes())];
    let ran = run_with_files(&format!("takuzu check in - {words}"), &files, output);
    assert!(
        ran.code == code && ran.stderr.starts_with(start),
        "{puzzle}\n{output}\n{ran:?}"
    );
}

#[test]
fn it_accepts_just_the_boards_that_keep_the_rules() {
    // The rows of four that keep the rules, and one that does not.
    const LINES: [&str; 7] = ["0011", "0101", "0110", "1001", "1010", "1100", "1011"];
    let is_legal = |line: &String| LINES[..6].contains(&line.as_str());
    let differ = |lines: &[String]| (0..4).all(|nth| !lines[..nth].contains(&lines[nth]));
    let mut seen = [0; 3];
    for choice in 0..49 {
        let rows = ["1010", "0101", LINES[choice / 7], LINES[choice % 7]].map(String::from);
        let cols: [String; 4] =
            [0, 1, 2, 3].map(|col| rows.iter().map(|row| &row[col..=col]).collect());
        let legal = rows.iter().chain(&cols).all(is_legal);
        let distinct = legal && differ(&rows) && differ(&cols);
        seen[usize::from(legal) + usize::from(distinct)] += 1;
        for (words, right) in [("", legal), ("--distinct", distinct)] {
            let start = if right {
                "ok 16 cells"
            } else {
                "wrong illegal: "
            };
            let puzzle = "4\n1010\n0101\n....\n....\n";
            assert_verdict(words, puzzle, &rows.join("\n"), i32::from(!right), start);
        }
    }
    assert_eq!(seen, [43, 2, 4]);
}

#[test]
fn it_reads_a_solution_with_whole_decimals() {
    let pandas = "1.0,0.0,1.0,0.0\n0.0,1.0,0.0,1.0\n1.0,0,0,1.0\n0,1,1,0\n";
    for output in [pandas, &pandas.replace(',', ";").replace('.', ",")] {
        assert_verdict("", PUZZLE, output, 0, "ok ");
    }
}

#[test]
fn it_accepts_what_solve_prints_for_every_form_of_puzzle() {
    for puzzle in [
        "4\n# week 4\n\n1,,1,\n,,,\n,0,0,\n,,,0\n",
        "4\n1\t1\t\t\n0\t\t\t\n\t\t\t1\n\t\t1\t\n",
        "2\n1,0\n.,.\n",
        "10\n..\n",
        "2 4\n1...\n....\n",
        "╔══╗\n║0.║\n║..║\n╚══╝\n",
        &answer("takuzu gen 10 --seed 1", ""),
        &answer("takuzu gen 6 --unruly --distinct --seed 1", ""),
    ] {
        assert_verdict("", puzzle, &answer("takuzu solve", puzzle), 0, "ok ");
    }
}

#[test]
fn the_layout_of_a_solution_does_not_matter() {
    for output in [
        "1010010110010110",
        "4\n1010\n0101\n1001\n0110",
        "\u{FEFF}Oplossing\r\n4 4\r\n1;0;1;0\r\n0 1 0 1 # two\r\n1001 0110\r\n",
        "╔════╗\n║1010║\n║0101║\n║1001║\n║0110║\n╚════╝\n",
    ] {
        assert_verdict("right", PUZZLE, output, 0, "ok 16 cells");
    }
}

#[test]
fn each_fault_has_its_fixed_words() {
    for (output, code, start) in [
        ("0101 1010 0110 1001", 1, "wrong changed 1 1"),
        ("1010 01.1 1001 0110", 1, "wrong incomplete 2 3"),
        ("1010 0111 1001 0110", 1, "wrong illegal: row 2 has three"),
        (
            "1010 0101 1001",
            2,
            "unreadable line 2, column 1: expected 16 cells",
        ),
        (
            "4\n1010 0101 1001",
            2,
            "unreadable line 3, column 1: expected 16 cells",
        ),
        ("1010 0101 1001 0110 1", 2, "unreadable"),
        ("1010 0101 1001 0112", 2, "unreadable line 1, column 19"),
        ("no solution", 2, "unreadable"),
        (&"1".repeat(9999), 2, "unreadable"),
    ] {
        assert_verdict("", PUZZLE, output, code, start);
    }
}

#[test]
fn a_bad_puzzle_is_not_the_students_fault() {
    for (words, puzzle, start) in [
        ("", "4\n1.x.\n....\n.00.\n...0\n", "fail bad IN: line 2"),
        (
            "",
            "111.\n....\n....\n....\n",
            "fail bad IN: the puzzle has no solution",
        ),
        ("", "3\n1..\n...\n...\n", "fail bad IN: expected even sides"),
        ("", &PUZZLE.repeat(2), "fail bad IN: line 5"),
        (
            "right",
            "0...\n....\n....\n....\n",
            "fail bad ANS: changed 1 1",
        ),
        (
            "--distinct",
            "2\n1,1\n0\n",
            "fail bad IN: --distinct needs a puzzle",
        ),
    ] {
        assert_verdict(words, puzzle, SOLUTION, 3, start);
    }
}
