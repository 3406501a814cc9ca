//! How the programs behave when a judge caps their address space with `ulimit -v`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::run::{Ran, answer, binary, scratch};

const MIB: usize = 1024;

/// A folder whose file `in` holds `input`.
fn folder_with(input: &str) -> PathBuf {
    let folder = scratch();
    fs::write(folder.join("in"), input).unwrap();
    folder
}

/// Runs `command` within `kibibytes` of address space. If it is killed, the code is -1.
fn run_capped(folder: &Path, command: &str, kibibytes: usize) -> Ran {
    let (program, words) = command.split_once(' ').unwrap();
    let ran = Command::new("sh")
        .args(["-c", &format!("ulimit -v {kibibytes}; exec \"$0\" {words}")])
        .arg(binary(program))
        .current_dir(folder)
        .output()
        .unwrap();
    Ran {
        code: ran.status.code().unwrap_or(-1),
        stdout: String::from_utf8(ran.stdout).unwrap(),
        stderr: String::from_utf8(ran.stderr).unwrap(),
    }
}

#[test]
fn a_large_field_is_solved_and_checked_as_without_a_cap() {
    let field = answer("mines gen 1000 1000 --seed 1", "");
    let (folder, right) = (folder_with(&field), answer("mines", &field));
    fs::write(folder.join("out"), &right).unwrap();
    for (command, stdout) in [
        ("mines in", &*right),
        ("mines in --threads 3", &right),
        ("mines check in out --time-limit 100", ""),
    ] {
        let ran = run_capped(&folder, command, 64 * MIB);
        assert!(
            ran.code == 0 && ran.stdout == stdout,
            "{command}: {}",
            ran.stderr
        );
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn what_does_not_fit_gets_one_line_and_no_part_of_an_answer() {
    let field = format!("3000 3000\n{}", (".1".repeat(1500) + "\n").repeat(3000));
    let city = format!("2 2000000\n{}", ("0,0 ".repeat(2_000_000) + "\n").repeat(2));
    let puzzle = "............\n".repeat(12);
    for (input, command, code, speaker) in [
        (&field, "mines in", 2, "mines:"),
        (&field, "mines check in in", 3, "fail"),
        (&city, "manhattan in", 2, "manhattan:"),
        (&city, "manhattan check in /dev/null", 3, "fail"),
        (&puzzle, "takuzu solve --count in", 2, "takuzu:"),
    ] {
        let folder = folder_with(input);
        let expected = Ran {
            code,
            stdout: String::new(),
            stderr: format!(
                "{speaker} out of memory: the work does not fit in the limit of 16 MiB\n"
            ),
        };
        assert_eq!(run_capped(&folder, command, 16 * MIB), expected);
        fs::remove_dir_all(folder).unwrap();
    }
}

#[test]
fn a_thread_that_only_just_fits_never_aborts() {
    const STACK: usize = 8 * MIB;
    let folder = folder_with(".1.\n");
    let caps: Vec<usize> = (0..32 * MIB).step_by(4).collect();
    let is_too_low = |&cap: &usize| run_capped(&folder, "mines in --threads 1", cap).code != 0;
    let least = caps[caps.partition_point(is_too_low)];
    for cap in (least + STACK - 400..least + STACK + 400).step_by(4) {
        let ran = run_capped(&folder, "mines in --threads 2", cap);
        assert!(
            matches!((ran.code, &*ran.stdout), (0, "1\n*1.\n") | (2, "")),
            "{cap} KiB: {ran:?}"
        );
    }
}
