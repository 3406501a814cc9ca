//! Each textbook solution prints the goldens, and the graded cases tell its right variants from the
//! wrong ones. The variants that are too slow are left to the outside graders in `.ci/run`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::kit::{finish, script};
use crate::run::{Ran, cases, files_in, project, run_in, scratch};

fn compile(source: &Path) -> PathBuf {
    let solution = scratch().join("solution");
    let mut rustc = Command::new("rustc");
    rustc.arg(source).args(["-C", "strip=symbols", "-o"]);
    let compiled = finish(rustc.arg(&solution));
    assert_eq!(compiled.code, 0, "{}", compiled.stderr);
    solution
}

/// What `solution` prints when it reads `case`.
fn output(solution: &Path, case: &Path) -> String {
    finish(Command::new(solution).stdin(File::open(case).unwrap())).stdout
}

fn golden(case: &Path) -> String {
    fs::read_to_string(case.with_extension("out")).unwrap()
}

/// What `check` says about `answer`.
fn check(program: &str, case: &Path, answer: &str) -> Ran {
    let name = case.file_stem().unwrap().display();
    let command = format!("{program} check {name}.in - {name}.out");
    run_in(case.parent().unwrap(), &command, answer)
}

/// A right variant must be accepted on every case, although it prints another best answer on some.
fn assert_accepted(program: &str, source: &Path) {
    let solution = compile(source);
    let mut differs_from_a_golden = false;
    for case in cases(program) {
        let answer = output(&solution, &case);
        let verdict = check(program, &case, &answer);
        assert_eq!(verdict.code, 0, "{}: {verdict:?}", case.display());
        differs_from_a_golden |= answer != golden(&case);
    }
    assert!(differs_from_a_golden, "{}", source.display());
}

/// A mistake must be caught as the student's fault (exit 1 or 2), not as the judge's own.
fn assert_rejected(program: &str, source: &Path) {
    let solution = compile(source);
    let rejection = cases(program)
        .iter()
        .map(|case| check(program, case, &output(&solution, case)))
        .find(|verdict| verdict.code != 0);
    assert!(
        matches!(rejection, Some(Ran { code: 1 | 2, .. })),
        "{}: {rejection:?}",
        source.display()
    );
}

fn assert_judged(program: &str) {
    let folder = scratch();
    let written = finish(&mut script(
        &folder,
        &format!("kit/samples.py {program} rust ."),
    ));
    assert_eq!(written.code, 0, "{}", written.stderr);
    for source in files_in(&folder.join("accepted"), "rs") {
        if !source.ends_with("textbook.rs") {
            assert_accepted(program, &source);
        }
    }
    let mistakes = files_in(&folder.join("wrong_answer"), "rs");
    assert!(mistakes.len() >= 5);
    for mistake in mistakes {
        assert_rejected(program, &mistake);
    }
    for case in cases(program) {
        let input = fs::read(&case).unwrap();
        let ran = run_in(&folder, &format!("{program} validate"), input);
        assert_eq!(ran.code, 0, "{}: {}", case.display(), ran.stderr);
    }
}

#[test]
fn each_textbook_solution_prints_every_graded_golden() {
    for program in ["takuzu", "mines", "manhattan"] {
        let source = project(&format!("cases/solutions/{program}/accepted/textbook.rs"));
        let textbook = compile(&source);
        for case in cases(program) {
            let printed = output(&textbook, &case);
            assert_eq!(printed, golden(&case), "{}", case.display());
        }
    }
}

#[test]
fn the_takuzu_cases_tell_right_from_wrong() {
    assert_judged("takuzu");
}

#[test]
fn the_mines_cases_tell_right_from_wrong() {
    assert_judged("mines");
}

#[test]
fn the_manhattan_cases_tell_right_from_wrong() {
    assert_judged("manhattan");
}
