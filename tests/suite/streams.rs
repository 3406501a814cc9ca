//! Limits under a cap on memory, and streams that fail. These need Linux and its shell.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Output, Stdio};

use crate::run::{answer, binary, scratch};
use crate::samples::{EXERCISES, GRIDS};

/// Runs `command` with at most `mebibytes` of data, on what the shell command `feed` prints.
pub fn run_capped(feed: &str, command: &str, mebibytes: usize) -> (Option<i32>, String) {
    let (program, words) = command.split_once(' ').unwrap_or((command, ""));
    let script = format!(
        "({feed}) 2>/dev/null | (ulimit -d {}; exec \"$0\" {words})",
        mebibytes << 10
    );
    let ran = Command::new("sh")
        .args(["-c", &script])
        .arg(binary(program))
        .output()
        .unwrap();
    (
        ran.status.code(),
        String::from_utf8_lossy(&ran.stderr).into_owned(),
    )
}

#[track_caller]
pub fn assert_refused_capped(feed: &str, command: &str, mebibytes: usize, words: &str) {
    let (code, message) = run_capped(feed, command, mebibytes);
    assert!(
        code == Some(2) && message.contains(words),
        "{feed} | {command}: {code:?} {message}"
    );
}

pub fn endless(text: &str) -> String {
    format!("yes '{}' | tr -d '\\n'", text.repeat(100))
}

#[test]
fn the_cap_on_memory_bites() {
    assert_refused_capped("true", "mines gen 5000 5000 --seed 1", 16, "out of memory");
}

#[test]
fn a_size_line_alone_allocates_nothing() {
    for (command, size, words) in [
        ("mines", "30000 30000", "limit of 25000000 cells"),
        ("mines", "5000 5000", "the end of the input"),
        ("manhattan", "30000 30000", "the end of the input"),
        ("manhattan", "40000 40000", "limit"),
        ("manhattan", "1 10000001", "limit"),
        ("takuzu solve", "30000 30000", "limit"),
        ("takuzu", "30000", "1000"),
    ] {
        assert_refused_capped(&format!("echo {size}"), command, 16, words);
    }
}

#[test]
fn a_line_that_never_ends_is_refused_by_its_limit() {
    for (command, text) in [
        ("mines", "."),
        ("mines", ","),
        ("takuzu solve", "."),
        ("takuzu", "1"),
        ("manhattan", "1"),
    ] {
        assert_refused_capped(&endless(text), command, 64, "limit");
    }
    assert_refused_capped(
        &format!("echo 2 3; {}", endless("1,1 ")),
        "manhattan",
        64,
        "line 2",
    );
    for (command, _) in GRIDS {
        assert_refused_capped("cat /dev/zero", command, 16, "NUL");
    }
}

#[test]
fn rows_that_never_end_are_refused_by_the_limit() {
    assert_refused_capped(
        &format!("yes {}", ".".repeat(1000)),
        "mines",
        128,
        "limit of 25000000 cells",
    );
}

#[test]
fn a_huge_submission_is_judged_in_little_memory() {
    for (program, input) in EXERCISES {
        let file = scratch().join("in");
        fs::write(&file, input).unwrap();
        for text in ["1", "1 ", " "] {
            let feed = format!("{} | head -c 20000000", endless(text));
            let (code, message) = run_capped(
                &feed,
                &format!("{program} check '{}' -", file.display()),
                16,
            );
            assert!(
                matches!(code, Some(1 | 2)),
                "{program} on {text:?}: {code:?} {message}"
            );
        }
    }
}

fn run_into(command: &str, input: &str, stdout: Stdio, stderr: Stdio) -> Output {
    let mut words = command.split(' ');
    let mut process = Command::new(binary(words.next().unwrap()));
    let mut child = process
        .args(words)
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(stderr)
        .spawn()
        .unwrap();
    // A program that needs no input may be gone already.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

fn full_disk() -> Stdio {
    File::options()
        .write(true)
        .open("/dev/full")
        .unwrap()
        .into()
}

/// A stream that nobody reads any more. It is a socket that was shut down, because the reading end
/// of a real pipe could stay open in a process that another test forks.
fn closed_pipe() -> Stdio {
    let (writer, _) = std::os::unix::net::UnixStream::pair().unwrap();
    writer.shutdown(std::net::Shutdown::Write).unwrap();
    std::os::fd::OwnedFd::from(writer).into()
}

fn commands_that_print() -> impl Iterator<Item = (&'static str, &'static str)> {
    let without_input = [
        "mines --help",
        "mines gen 500 500 --seed 1",
        "manhattan gen 300 300 --seed 1",
        "takuzu gen 4 --script --seed 1",
    ];
    EXERCISES
        .into_iter()
        .chain(GRIDS)
        .chain(without_input.map(|command| (command, "")))
}

#[test]
fn a_full_disk_is_an_error() {
    for (command, input) in commands_that_print() {
        let ran = run_into(command, input, full_disk(), Stdio::piped());
        assert_eq!(ran.status.code(), Some(2), "{command}");
        assert!(String::from_utf8_lossy(&ran.stderr).contains("cannot write the answer"));
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for (command, input) in commands_that_print() {
        let ran = run_into(command, input, closed_pipe(), Stdio::piped());
        assert_eq!(
            (ran.status.code(), &*ran.stderr),
            (Some(0), &[][..]),
            "{command}"
        );
    }
}

#[test]
fn a_broken_stderr_changes_neither_the_answer_nor_the_code() {
    for stderr in [full_disk, closed_pipe] {
        for (program, input) in EXERCISES {
            assert_eq!(
                run_into(program, "!", Stdio::null(), stderr())
                    .status
                    .code(),
                Some(2)
            );
            let file = scratch().join("in");
            fs::write(&file, input).unwrap();
            let mut check = Command::new(binary(program));
            fs::write(file.with_extension("out"), answer(program, input)).unwrap();
            check
                .arg("check")
                .args([&file, &file.with_extension("out")]);
            assert_eq!(check.stderr(stderr()).status().unwrap().code(), Some(0));
        }
        let ran = run_into("mines --stats", ".1.", Stdio::piped(), stderr());
        assert_eq!(
            (ran.status.code(), &*ran.stdout),
            (Some(0), &b"1\n*1.\n"[..])
        );
    }
}

#[test]
fn mines_answers_where_no_thread_can_be_started() {
    // The cap leaves no room for a thread's stack.
    let feed = format!(
        "'{}' gen 50 50 --bounds 2-3 --seed 1",
        binary("mines").display()
    );
    for (options, code) in [("", 0), ("--time-limit 60", 0), ("--time-limit 1e-9", 3)] {
        let (ended, message) = run_capped(&feed, &format!("mines --threads 2 {options}"), 6);
        assert_eq!(ended, Some(code), "{options}: {message}");
    }
}

#[test]
fn a_field_too_tangled_for_the_memory_is_refused_by_that_limit() {
    let feed = format!(
        "'{}' gen 1700 1700 --bounds 2-2 --seed 1",
        binary("mines").display()
    );
    assert_refused_capped(&feed, "mines", 512, "more than 1000000 undecided cells");
}
