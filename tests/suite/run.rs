//! Runs the real binaries.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// A program is killed after this long, so that a hang fails one test and does not stall the suite.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn binary(program: &str) -> &'static Path {
    Path::new(match program {
        "takuzu" => env!("CARGO_BIN_EXE_takuzu"),
        "mines" => env!("CARGO_BIN_EXE_mines"),
        "manhattan" => env!("CARGO_BIN_EXE_manhattan"),
        other => panic!("there is no program {other}"),
    })
}

/// A path from the top of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A new, empty folder.
pub fn scratch() -> PathBuf {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let name = format!(
        "{}-{}",
        std::process::id(),
        COUNT.fetch_add(1, Ordering::Relaxed)
    );
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs a command line such as `mines --count`, split at its spaces.
pub fn run(command: &str, stdin: impl AsRef<[u8]>) -> Ran {
    run_in(&project(""), command, stdin)
}

pub fn run_in(folder: &Path, command: &str, stdin: impl AsRef<[u8]>) -> Ran {
    let mut words = command.split_whitespace();
    let mut process = assert_cmd::Command::new(binary(words.next().unwrap()));
    let output = process
        .args(words)
        .current_dir(folder)
        .write_stdin(stdin.as_ref())
        .timeout(PATIENCE)
        .output()
        .unwrap();
    Ran {
        code: output
            .status
            .code()
            .unwrap_or_else(|| panic!("{command} was killed")),
        stdout: String::from_utf8(output.stdout).expect("stdout is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
    }
}

/// Runs `command` in a folder that holds `files`, given as name and content.
pub fn run_with_files(command: &str, files: &[(&str, &[u8])], stdin: impl AsRef<[u8]>) -> Ran {
    let folder = scratch();
    for (name, content) in files {
        std::fs::write(folder.join(name), content).unwrap();
    }
    let ran = run_in(&folder, command, stdin);
    std::fs::remove_dir_all(folder).unwrap();
    ran
}

/// The stdout of a run that must succeed.
#[track_caller]
pub fn answer(command: &str, stdin: impl AsRef<[u8]>) -> String {
    let ran = run(command, &stdin);
    assert_eq!(
        ran.code,
        0,
        "{command}: {}on\n{}",
        ran.stderr,
        String::from_utf8_lossy(stdin.as_ref())
    );
    ran.stdout
}

/// The message of a run that must be refused: exit 2, and no part of an answer.
#[track_caller]
pub fn refusal(command: &str, stdin: impl AsRef<[u8]>) -> String {
    let ran = run(command, &stdin);
    assert_eq!(
        (ran.code, &*ran.stdout),
        (2, ""),
        "{command} on\n{}",
        String::from_utf8_lossy(stdin.as_ref())
    );
    ran.stderr
}

/// The files in `folder` whose names end in `.extension`, sorted.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> = paths
        .filter(|path| path.extension() == Some(extension.as_ref()))
        .collect();
    files.sort();
    files
}

/// The inputs in `cases/PROGRAM/`, without those in its subfolders.
pub fn cases(program: &str) -> Vec<PathBuf> {
    files_in(&project("cases").join(program), "in")
}
