//! The verdicts of `mines check`.

use super::field::{EXAMPLE, EXAMPLE_ANSWER, Field};
use super::oracle::all_fullest;
use crate::rng::Rng;
use crate::run::{Ran, run_with_files};

fn check(input: &str, output: impl AsRef<[u8]>) -> Ran {
    run_with_files("mines check in -", &[("in", input.as_bytes())], output)
}

fn check_against(input: &str, output: &str, answer: &str) -> Ran {
    let files = [("in", input.as_bytes()), ("ans", answer.as_bytes())];
    run_with_files("mines check in - ans --time-limit 1e-9", &files, output)
}

#[track_caller]
fn assert_verdict(ran: &Ran, code: i32, words: &str) {
    assert!(ran.code == code && ran.stderr.starts_with(words), "{ran:?}");
    assert!(ran.stdout.is_empty() && ran.stderr.is_ascii() && ran.stderr.lines().count() == 1);
}

#[test]
fn the_exercises_three_answers_are_judged_as_it_says() {
    assert_verdict(&check(EXAMPLE, EXAMPLE_ANSWER), 0, "ok 3");
    assert_verdict(&check(EXAMPLE, "3*4..1\n2*21*.\n888888\n"), 0, "ok 3");
    let faulty = check(EXAMPLE, "3*4*.1\n2*21.*\n888888\n");
    assert_verdict(&faulty, 1, "wrong illegal 1 2: the flag at row 1, column 2");
}

#[test]
fn each_fault_has_its_fixed_words() {
    for (output, code, words) in [
        ("2\n3*4*.1\n2.21..\n888888", 1, "wrong suboptimal 2 3"),
        ("3\n3*4*.1\n2.21..\n888888", 1, "wrong count 3 2"),
        ("3\n3*4*.1\n2.21.*\n888878", 1, "wrong changed 2 4"),
        ("4\n3*4*.1\n2.21.*\n*88888", 1, "wrong changed 2 0"),
        (
            "3\n3*4*.1\n2.21.*\n",
            2,
            "unreadable line 4, column 1: expected 18 cells",
        ),
        ("3\n3*4*.1\n2.21.*\n888888.", 2, "unreadable line 5"),
        ("3\n3x4*.1\n", 2, "unreadable line 2, column 2"),
        ("3\n", 2, "unreadable"),
        ("", 2, "unreadable"),
    ] {
        assert_verdict(&check(EXAMPLE, output), code, words);
    }
}

#[test]
fn the_layout_of_an_answer_does_not_matter() {
    for output in [
        "3 3*4*.1 2.21.* 888888",
        "3*4*.12.21.*888888",
        "3,3*4*_1,2_21_*,888888",
        "3\n3 * 4\n* - 1 2 - 2\n1 - * 8 8 8 8 8 8 # done",
        "Answer\n3;;;;;\n3;*;4;*;;1\n2;;2;1;;*\n8;8;8;8;8;8\n",
        "3\t*\t4\t*\t\t1\n2\t\t2\t1\t\t*\n8\t8\t8\t8\t8\t8\t\n",
    ] {
        assert_verdict(&check(EXAMPLE, output), 0, "ok 3");
    }
    assert_verdict(&check("0..\n...\n", "2\n0,,*\n,,*\n"), 0, "ok 2");
    assert_verdict(&check("0\n.\n", "0\n0\n\"\"\n"), 0, "ok 0");
}

#[test]
fn it_agrees_with_a_judge_that_tries_all_fillings() {
    let mut rng = Rng::new(6);
    for _ in 0..100 {
        let (rows, cols) = (1 + rng.below(3), 1 + rng.below(4));
        let field = Field::random(&mut rng, rows, cols);
        let fullest = all_fullest(&field);
        let right = fullest[rng.below(fullest.len())].clone();
        let mut changed = right.clone();
        changed.cells[rng.below(rows * cols)] = b"***..09"[rng.below(7)];
        let mut moved = right.clone();
        moved
            .cells
            .swap(rng.below(rows * cols), rng.below(rows * cols));
        for submitted in [right, changed, moved] {
            let output = [submitted.output(), submitted.lines()][rng.below(2)].clone();
            let ran = match rng.below(2) {
                0 => check(&field.input(), &output),
                _ => check_against(&field.input(), &output, &fullest[0].output()),
            };
            let code = i32::from(!fullest.contains(&submitted));
            assert_eq!(ran.code, code, "{}{output}{ran:?}", field.input());
        }
    }
}

#[test]
fn the_jurys_answer_is_checked_too() {
    for (answer, code, words) in [
        (EXAMPLE_ANSWER, 0, "ok 3"),
        ("3\n", 0, "ok 3"),
        ("3*4*.1 2.21.. 888888", 3, "fail beaten 3 2"),
        ("3*4*.1 2*21.* 888888", 3, "fail bad ANS"),
        ("99\n", 3, "fail bad ANS"),
        ("x", 3, "fail bad ANS"),
    ] {
        assert_verdict(&check_against(EXAMPLE, EXAMPLE_ANSWER, answer), code, words);
    }
    assert_verdict(&check("3 6\n", EXAMPLE_ANSWER), 3, "fail bad IN");
}

#[test]
fn it_solves_only_without_the_jurys_answer() {
    let field = Field::scattered(&mut Rng::new(7), 300, 300, 40, b"1234");
    let (input, bare) = (field.input(), field.output());
    assert_verdict(&check_against(&input, &bare, &bare), 0, "ok 0");
    assert_verdict(&check_against(&input, &bare, ""), 3, "fail timeout");
}
