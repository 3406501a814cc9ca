//! Runs the scripts under `cases/` and their own tests, all of which need Python.

use std::io::{Write, stderr};
use std::path::Path;
use std::process::Command;

use crate::run::{Ran, binary, project};

/// A command line such as `grade.sh mines class`, to be run in `folder`.
pub fn script(folder: &Path, line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = on_path(folder, &project("cases").join(words.next().unwrap()));
    command.args(words);
    command
}

/// A command in `folder`, whose PATH starts with `folder/bin` and our programs.
pub fn on_path(folder: &Path, program: &Path) -> Command {
    let path = format!(
        "{}:{}:{}",
        folder.join("bin").display(),
        binary("mines").parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = Command::new(program);
    command.current_dir(folder).env("PATH", path);
    command
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs the kit's own tests in the files that match `pattern`, and passes on what they skip.
fn assert_unittests_pass(pattern: &str) {
    let mut python = on_path(&project("cases"), "python3".as_ref());
    python.args(["-B", "-m", "unittest", "discover", "--verbose"]);
    let ran = finish(python.args(["--pattern", pattern]));
    assert_eq!(ran.code, 0, "\n{}{}", ran.stdout, ran.stderr);
    assert!(!ran.stderr.contains("\nRan 0 tests"), "{}", ran.stderr);
    for line in ran.stderr.lines().filter(|line| line.contains("skipped '")) {
        // Cargo hides what a test that passes prints with `eprintln!`, but not what it writes itself.
        writeln!(stderr().lock(), "the kit: {line}").unwrap();
    }
}

// The kit's tests run in two halves side by side, because a starting JVM keeps only one core busy.

#[test]
fn the_kits_tests_of_java_and_junit_pass() {
    assert_unittests_pass("test_j*.py");
}

#[test]
fn the_kits_other_tests_pass() {
    assert_unittests_pass("test_[!j]*.py");
}
