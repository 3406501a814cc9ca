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

#[test]
fn the_kits_own_tests_pass() {
    let mut python = on_path(&project("cases"), "python3".as_ref());
    let ran = finish(python.args(["-B", "-m", "unittest", "--verbose"]));
    assert_eq!(ran.code, 0, "\n{}{}", ran.stdout, ran.stderr);
    assert!(!ran.stderr.contains("\nRan 0 tests"), "{}", ran.stderr);
    for line in ran.stderr.lines().filter(|line| line.contains("skipped '")) {
        // Cargo hides what a test that passes prints with `eprintln!`, but not what it writes itself.
        writeln!(stderr(), "the kit: {line}").unwrap();
    }
}
