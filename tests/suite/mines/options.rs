//! The options of `mines` without a verb.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::field::{EXAMPLE, EXAMPLE_ANSWER, Field};
use super::oracle::greedy;
use crate::rng::Rng;
use crate::run::{answer, binary, refusal, run};

/// Fields that reductions alone do not solve.
fn tight_fields(side: usize) -> [Field; 4] {
    let mut rng = Rng::new(4);
    [&b"1234"[..], b"23", b"1", b"2"]
        .map(|bounds| Field::scattered(&mut rng, side, side + 3, 40, bounds))
}

#[test]
fn the_option_for_threads_changes_no_byte() {
    for field in tight_fields(30) {
        for mode in ["", "--any"] {
            let on = |threads| answer(&format!("mines {mode} --threads {threads}"), field.input());
            let alone = on(1);
            assert!(Field::parse(&alone).fills(&field));
            for threads in [2, 7, 7] {
                assert_eq!(on(threads), alone, "{mode} on {threads} threads");
            }
        }
    }
}

#[test]
fn a_limit_that_ran_out_gives_at_least_the_greedy_field_and_both_bounds() {
    for field in tight_fields(300) {
        let ran = run("mines --time-limit 1e-9", field.input());
        let filled = Field::parse(&ran.stdout);
        assert!(filled.fills(&field) && filled.mines() >= greedy(&field).mines());
        assert_eq!((ran.code, &ran.stdout), (3, &filled.output()));
        let numbers: Vec<usize> = ran.stderr.split_whitespace().flat_map(str::parse).collect();
        assert!(
            matches!(numbers[..], [best, bound] if best == filled.mines() && bound > best),
            "{}",
            ran.stderr
        );
    }
}

/// Where these limits stop the search depends on the machine. Wherever it stops, the bounds on
/// stderr must be true.
#[test]
fn whenever_the_limit_falls_the_claims_are_true() {
    for field in tight_fields(30) {
        let first = answer("mines", field.input());
        let most = Field::parse(&first).mines();
        for limit in [0.001, 0.003, 0.01, 0.03, 0.1] {
            let ran = run(&format!("mines --time-limit {limit}"), field.input());
            let filled = Field::parse(&ran.stdout);
            assert!(filled.fills(&field) && ran.stdout == filled.output());
            let numbers: Vec<usize> = ran.stderr.split_whitespace().flat_map(str::parse).collect();
            match (ran.code, &numbers[..]) {
                (0, []) => assert_eq!(ran.stdout, first),
                (3, &[proved]) => assert_eq!((proved, filled.mines()), (most, most)),
                (3, &[best, bound]) => assert!(best == filled.mines() && bound >= most),
                _ => panic!("{ran:?}"),
            }
        }
    }
}

#[test]
fn waiting_for_input_does_not_use_up_the_limit() {
    let mut mines = Command::new(binary("mines"));
    mines.args(["--time-limit", "2"]);
    let mut mines = mines
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    std::thread::sleep(Duration::from_millis(2500));
    let mut stdin = mines.stdin.take().unwrap();
    stdin.write_all(EXAMPLE.as_bytes()).unwrap();
    drop(stdin);
    let output = mines.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout == EXAMPLE_ANSWER.as_bytes());
}

#[test]
fn a_generous_limit_changes_nothing() {
    for limit in ["1000", "1e300"] {
        let ran = run(&format!("mines --time-limit={limit}"), EXAMPLE);
        assert_eq!(
            (ran.code, &*ran.stdout, &*ran.stderr),
            (0, EXAMPLE_ANSWER, "")
        );
    }
}

#[test]
fn stats_go_to_stderr() {
    let ran = run("mines --stats", EXAMPLE);
    assert_eq!(ran.stdout, EXAMPLE_ANSWER);
    assert!(ran.stderr.contains("parts") && ran.stderr.lines().all(|line| line.contains(": ")));
}

#[test]
fn the_picture_brackets_the_flags_that_are_used_up() {
    let picture = "\
3
┌──────────────────┐
│ 3  *  4  *  . [1]│
│ 2  . [2][1] .  * │
│ 8  8  8  8  8  8 │
└──────────────────┘
* a mine   [n] a flag that is used up
";
    assert_eq!(answer("mines --draw", EXAMPLE), picture);
}

#[test]
fn the_lp_has_a_variable_per_empty_cell_and_a_row_per_flag_that_touches_one() {
    let lp = "\
\\ x_ROW_COL is 1 where a mine lies; rows and columns count from 0
Maximize
 mines: x_0_0 + x_1_1
Subject To
 flag_0_1: x_0_0 + x_1_1 <= 1
 flag_0_2: x_1_1 <= 2
 flag_1_0: x_0_0 + x_1_1 <= 4
 flag_1_2: x_1_1 <= 0
Binary
 x_0_0 x_1_1
End
";
    assert_eq!(answer("mines --lp", ".123\n4.05\n"), lp);
    assert!(
        answer("mines --lp", ".".repeat(500))
            .lines()
            .all(|line| line.len() < 255)
    );
}

#[test]
fn the_lp_always_has_a_variable_and_a_constraint() {
    for (field, rest) in [
        (
            "..\n",
            " mines: x_0_0 + x_0_1\nSubject To\n no_flag: x_0_0 <= 1\nBinary\n x_0_0 x_0_1\nEnd\n",
        ),
        (
            "1 2\n12\n",
            " mines: no_cell\nSubject To\n no_flag: no_cell <= 0\nBinary\n no_cell\nEnd\n",
        ),
    ] {
        let lp = answer("mines --lp", field);
        assert_eq!(lp.split_once("Maximize\n").unwrap().1, rest);
    }
}

#[test]
fn senseless_options_are_refused() {
    for (options, message) in [
        ("--count --draw", "--count and --draw cannot be combined"),
        ("--threads 0", "--threads: expected a whole number from 1"),
        ("--time-limit 0", "expected a positive number of seconds"),
        ("--time-limit NaN", "expected a positive number of seconds"),
    ] {
        assert!(
            refusal(&format!("mines {options}"), EXAMPLE).contains(message),
            "{options}"
        );
    }
}
