//! `cases/export.sh`. `.ci/run` gives what it writes to problemtools and JUnit.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::kit::{finish, script, set_mode};
use crate::run::{cases, files_in, scratch};
use crate::samples::PROGRAMS;

fn export(arguments: &str) -> PathBuf {
    let folder = scratch();
    let ran = finish(&mut script(&folder, &format!("export.sh {arguments}")));
    assert_eq!((ran.code, &*ran.stderr), (0, ""));
    folder
}

fn read(folder: &Path, file: &str) -> String {
    fs::read_to_string(folder.join(file)).unwrap()
}

#[test]
fn the_checker_runs_as_domjudge_unpacks_it() {
    let folder = export("out mines");
    let checker = folder.join("out/mines/output_validators/check");
    let sample = folder.join("out/mines/data/sample");
    set_mode(&checker.join("mines"), 0o644);
    let built = finish(Command::new(checker.join("build")).current_dir(&checker));
    assert_eq!(built.code, 0, "{built:?}");
    // The user who builds may not change the mode of what was unpacked.
    let unpacked = fs::metadata(checker.join("mines")).unwrap();
    assert_eq!(unpacked.permissions().mode() & 0o777, 0o644);
    for (output, code) in [("example.ans", 42), ("example.in", 43)] {
        let mut run = Command::new(checker.join("run"));
        run.args(["example.in", "example.ans", "."])
            .current_dir(&sample)
            .stdin(File::open(sample.join(output)).unwrap());
        assert_eq!(finish(&mut run).code, code);
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_kattis_package_has_every_case_and_a_statement_without_latex() {
    let folder = export("out");
    for program in PROGRAMS {
        let package = folder.join("out").join(program);
        let page = read(&package, "problem.html");
        assert!(page.contains("<h2>Input</h2>") && !page.contains(['\\', '$', '{']));
        assert!(page.contains(&read(&package, "data/sample/example.ans")));
        let secret = files_in(&package.join("data/secret"), "ans");
        assert_eq!(secret.len() + 1, cases(program).len());
    }
    let settings = read(&folder, "out/takuzu/problem.yaml");
    assert!(settings.contains("validator_flags: case_sensitive space_change_sensitive"));
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_dodona_exercise_has_the_layout_that_its_judge_reads() {
    let folder = export("--dodona out");
    for (program, class, given) in [
        ("takuzu", "Takuzu", 0),
        ("mines", "BNBMinePlanter", 5),
        ("manhattan", "DynamicManhattan", 2),
    ] {
        let exercise = folder.join("out").join(program);
        let config = read(&exercise, "config.json");
        assert!(config.contains(&format!("\"{class}.java\"")));
        assert!(
            config.contains("\"time_limit\": 90") && config.contains("\"memory_limit\": 500000000")
        );
        assert!(exercise.join(format!("solution/{class}.java")).exists());
        assert!(exercise.join("evaluation/TestSuite.java").exists());
        assert_eq!(files_in(&exercise.join("workdir"), "java").len(), given);
        let names = read(&exercise, "evaluation/properties/cases.txt");
        assert_eq!(names.lines().count(), cases(program).len());
        for language in ["nl", "en"] {
            let text = read(&exercise, &format!("description/description.{language}.md"));
            assert!(text.contains(class) && text.matches("](media/").count() == given);
        }
    }
}

#[test]
fn a_refusal_writes_nothing() {
    let folder = export("--dodona out mines");
    for (arguments, cause) in [
        ("", "FOLDER"),
        ("out takuzu sudoku", "no exercise 'sudoku'"),
        ("out", "'out/mines' exists"),
        ("--dodona out", "'out/mines' exists"),
    ] {
        let ran = finish(&mut script(&folder, &format!("export.sh {arguments}")));
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{ran:?}");
        assert!(!folder.join("out/takuzu").exists());
    }
}
