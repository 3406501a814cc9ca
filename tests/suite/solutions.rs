//! The cases at the top of each folder accept the textbook solution and catch every mistake.
//! `.ci/run` tries the solutions that are too slow, and those in Java.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use crate::kit::{finish, script};
use crate::run::{cases, files_in, run_in, scratch};

/// The exit code of `check` on each case in turn.
fn verdicts(program: &str, source: &Path) -> impl Iterator<Item = (i32, String)> {
    let solution = scratch().join("solution");
    let compiled = Command::new("rustc")
        .arg(source)
        .args(["-C", "strip=symbols", "-o"])
        .arg(&solution)
        .output()
        .unwrap();
    assert!(
        compiled.status.success(),
        "{}",
        String::from_utf8_lossy(&compiled.stderr)
    );
    cases(program).into_iter().map(move |case| {
        let output = Command::new(&solution)
            .stdin(File::open(&case).unwrap())
            .output()
            .unwrap();
        let name = case.file_stem().unwrap().display();
        let ran = run_in(
            case.parent().unwrap(),
            &format!("{program} check {name}.in - {name}.out"),
            output.stdout,
        );
        (ran.code, format!("{name}: {}", ran.stderr))
    })
}

fn assert_judged(program: &str) {
    let folder = scratch();
    let written = finish(&mut script(
        &folder,
        &format!("kit/samples.py {program} rust ."),
    ));
    assert_eq!(written.code, 0, "{}", written.stderr);
    for (code, message) in verdicts(program, &folder.join("accepted/textbook.rs")) {
        assert_eq!(code, 0, "{message}");
    }
    let mistakes = files_in(&folder.join("wrong_answer"), "rs");
    assert!(mistakes.len() >= 5);
    for mistake in mistakes {
        let rejection = verdicts(program, &mistake).find(|&(code, _)| code != 0);
        assert!(
            matches!(rejection, Some((1 | 2, _))),
            "{}: {rejection:?}",
            mistake.display()
        );
    }
    for case in cases(program) {
        let ran = run_in(
            &folder,
            &format!("{program} validate"),
            std::fs::read(&case).unwrap(),
        );
        assert_eq!(ran.code, 0, "{}: {}", case.display(), ran.stderr);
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
