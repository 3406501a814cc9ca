//! `cases/grade.sh`, with shell scripts for students. `.ci/run` tries it on Java.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::kit::{finish, on_path, script, set_mode};
use crate::run::{cases, files_in, project, scratch};

const HEADER: &str = "student\tpassed\ttotal\tverdict\tcase\tmessage";
const RIGHT: &str = "exec mines";

/// A student who does `mischief` on the example, and answers every case rightly if that returns.
fn on_the_example(mischief: &str) -> String {
    format!("field=$(cat)\ncase $field in *888888) {mischief};; esac\necho \"$field\" | mines")
}

fn write_file(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

fn write_script(file: &Path, body: &str) {
    write_file(file, &format!("#!/bin/sh\n{body}\n"));
    set_mode(file, 0o755);
}

/// A folder with these students in `class/`, on a machine whose JDK does not work.
fn class(students: &[(&str, &str)]) -> PathBuf {
    let folder = scratch();
    for tool in ["bin/java", "bin/javac"] {
        write_script(&folder.join(tool), "exit 1");
    }
    for (name, body) in students {
        write_script(&folder.join("class").join(name), body);
    }
    folder
}

/// The rows under the header, with `|` for a tab.
fn grade(folder: &Path, options: &str) -> Vec<String> {
    let ran = finish(&mut script(
        folder,
        &format!("grade.sh {options} mines class"),
    ));
    let is_unclear = ran.stdout.contains("\tunclear\t");
    assert_eq!(
        (ran.code, ran.stderr.contains("unclear")),
        (0, is_unclear),
        "{ran:?}"
    );
    assert_eq!(ran.stdout.lines().next(), Some(HEADER));
    let rows = ran.stdout.lines().skip(1);
    rows.map(|row| row.replace('\t', "|")).collect()
}

/// The columns `passed` and `total`.
fn failing(failures: usize) -> String {
    let total = cases("mines").len();
    format!("{}|{total}", total - failures)
}

fn assert_ended(pid_file: &Path) {
    let pid = fs::read_to_string(pid_file).unwrap();
    let signalled = finish(Command::new("sh").args(["-c", &format!("kill -0 {pid}")]));
    assert_ne!(signalled.code, 0, "{} lives on", pid_file.display());
}

#[test]
fn each_student_gets_a_row_with_the_first_failure() {
    let folder = class(&[
        ("ann", RIGHT),
        ("bob", &on_the_example("echo \"$field\" | tail -n 3; exit")),
        ("cas", &on_the_example("echo oops >&2; exit 7")),
        ("dan", &on_the_example("kill -KILL $$")),
        ("eva", &on_the_example("yes")),
        (".hidden", RIGHT),
    ]);
    fs::write(folder.join("class/notes.txt"), "").unwrap();
    let (all, most, none) = (failing(0), failing(1), failing(cases("mines").len()));
    let expected = [
        format!("ann|{all}|ok||"),
        format!("bob|{most}|wrong|example|suboptimal 0 3"),
        format!("cas|{most}|crash|example|exit code 7: oops"),
        format!("dan|{most}|crash|example|signal 9"),
        format!("eva|{most}|wrong|example|printed more than 16 MiB"),
        format!("notes.txt|{none}|unclear||neither Java source nor an executable"),
    ];
    let rows = grade(&folder, "");
    assert_eq!(rows.len(), expected.len());
    for (row, start) in rows.iter().zip(expected) {
        assert!(row.starts_with(&start), "{row}");
    }
}

#[test]
fn each_gives_a_row_for_every_case() {
    let rows = grade(&class(&[("ann", &on_the_example("exit 1"))]), "--each");
    assert_eq!(rows.len(), cases("mines").len());
    assert_eq!(rows[0], "ann|0|1|crash|example|exit code 1");
    assert!(rows[1..].iter().all(|row| row.starts_with("ann|1|1|ok|")));
}

#[test]
fn an_endless_loop_costs_only_its_own_case() {
    let looping = on_the_example("while :; do echo busy >&2; sleep 1; done");
    let folder = class(&[("ann", &looping), ("bob", RIGHT)]);
    let expected = [
        format!("ann|{}|timeout|example|still running after 3 s", failing(1)),
        format!("bob|{}|ok||", failing(0)),
    ];
    assert_eq!(grade(&folder, "--time-limit 3 --jobs 1"), expected);
}

#[test]
#[cfg(target_os = "linux")]
fn no_child_holds_up_the_run_or_outlives_it() {
    let notes = scratch();
    let children = format!(
        "cd '{}'; sleep 100 & echo $! > plain
         setsid sh -c 'sleep 100 & echo $! > detached'",
        notes.display()
    );
    let rows = grade(&class(&[("ann", &on_the_example(&children))]), "");
    assert_eq!(rows, [format!("ann|{}|ok||", failing(0))]);
    assert_ended(&notes.join("plain"));
    assert_ended(&notes.join("detached"));
}

#[test]
fn stopping_the_run_stops_the_students() {
    let pid = scratch().join("pid");
    let body = format!("echo $$ > pid; mv pid '{}'; exec sleep 100", pid.display());
    let mut command = script(&class(&[("ann", &body)]), "grade.sh mines class");
    let mut grader = command.stdout(Stdio::null()).spawn().unwrap();
    while !pid.exists() {
        assert_eq!(grader.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(20));
    }
    finish(Command::new("sh").args(["-c", &format!("kill {}", grader.id())]));
    assert_eq!(grader.wait().unwrap().code(), Some(143));
    assert_ended(&pid);
}

#[test]
fn names_and_messages_stay_text_in_a_spreadsheet() {
    let crash = r"printf 'a\tb\033[2J\377' >&2; exit 1";
    let names = ["\"ann", "+1", "-x", "=1+1", "@sum", "tab\tand\nline", "zoë"];
    let shown = [
        "'\"ann",
        "'+1",
        "'-x",
        "'=1+1",
        "'@sum",
        "tab and line",
        "zoë",
    ];
    let rows = grade(&class(&names.map(|name| (name, crash))), "");
    let none = failing(cases("mines").len());
    let rest = format!("{none}|crash|example|exit code 1: a b [2J\u{FFFD}");
    assert_eq!(rows, shown.map(|name| format!("{name}|{rest}")));
}

#[test]
fn a_zip_of_executables_is_graded_as_its_folder() {
    let folder = class(&[("ann", RIGHT), ("bob", &on_the_example("exit 1"))]);
    let zip = ["-m", "zipfile", "-c", "class.zip", "class"];
    assert_eq!(
        finish(on_path(&folder, "python3".as_ref()).args(zip)).code,
        0
    );
    let ran = finish(&mut script(&folder, "grade.sh mines class.zip"));
    assert!(ran.stdout.contains("\tok\t") && ran.stdout.contains("\tcrash\t"));
    assert_eq!(ran, finish(&mut script(&folder, "grade.sh mines class")));
}

#[test]
fn dodonas_list_is_read_also_as_a_spreadsheet_saves_it() {
    let list = "filename,full_name,submission_id\nmines/b.java,Student A,7\n";
    let capitals = list.replace("full_name", "Full Name");
    let saved = format!("\u{feff}{}", list.replace(',', ";").replace('\n', "\r\n"));
    for text in [list, &capitals, &saved, &list.replace(',', "\t")] {
        let folder = class(&[]);
        write_file(&folder.join("class/info.csv"), text);
        write_file(&folder.join("class/mines/b.java"), "");
        let rows = grade(&folder, "");
        assert!(
            rows.len() == 1 && rows[0].starts_with("Student A|0|"),
            "{rows:?}"
        );
        assert!(rows[0].ends_with("Found: mines/b.java (empty)"), "{rows:?}");
    }
}

#[test]
fn a_course_grades_with_its_own_cases() {
    let folder = class(&[("ann", RIGHT), ("bob", "echo 0; echo 1.")]);
    write_file(&folder.join("own/pair.in"), "1 2\n1.\n");
    write_file(&folder.join("own/pair.out"), "1\n1*\n");
    let rows = grade(&folder, "--cases own");
    assert_eq!(rows[0], "ann|1|1|ok||");
    assert!(rows[1].starts_with("bob|0|1|wrong|pair|suboptimal 0 1"));
}

#[test]
fn each_student_gets_a_note_of_their_own_inside_the_folder() {
    let long = "x".repeat(255);
    let names = ["a\\..\\b", "a:..:b", "A|..|B", "-rf", &long];
    let folder = class(&names.map(|name| (name, r"printf '\033[2J?'")));
    // The notes of the first run are no student in the second.
    for _ in 0..2 {
        assert_eq!(grade(&folder, "--feedback class/notes").len(), names.len());
    }
    let notes = files_in(&folder.join("class/notes"), "txt");
    let stems: Vec<_> = notes.iter().flat_map(|note| note.file_stem()).collect();
    let expected = ["A_.._B", "_rf", "a_.._b (2)", "a_.._b (3)", &long[..200]];
    assert_eq!(stems, expected);
    let note = fs::read_to_string(&notes[0]).unwrap();
    assert!(note.starts_with("A|..|B passed 0 of ") && note.contains("Your answer:\n     [2J?\n"));
    assert_eq!(note.matches("\nCase ").count(), 3);
}

#[test]
fn the_teachers_own_mistakes_exit_2_without_a_table() {
    let folder = class(&[("ann", RIGHT)]);
    fs::create_dir(folder.join("empty")).unwrap();
    for (file, text) in [
        ("no_answer/own.in", "1 1\n.\n"),
        ("bad_answer/own.in", "1 1\n.\n"),
        ("bad_answer/own.out", "?\n"),
        ("cut/info.csv", "filename,full_name,submission_id\na,b\n"),
    ] {
        write_file(&folder.join(file), text);
    }
    write_script(&folder.join("java/bob/BNBMinePlanter.java"), "");
    for (arguments, cause) in [
        ("mines", "FOLDER"),
        ("sudoku class", "no exercise 'sudoku'"),
        ("mines missing", "missing"),
        ("mines empty", "no students"),
        ("--jobs 0 mines class", "--jobs"),
        ("--time-limit nan mines class", "--time-limit"),
        ("mines java", "JDK 17"),
        ("mines cut/info.csv", "neither a folder nor a zip"),
        ("mines cut", "line 2 has 2 fields, not 3"),
        ("--cases empty mines class", "holds no cases"),
        ("--cases no_answer mines class", "has no own.out"),
        ("--cases bad_answer mines class", "cannot be judged"),
        ("--part main mines class", "only one part"),
        ("--feedback class/ann/notes mines class", "class/ann/notes"),
    ] {
        let ran = finish(&mut script(&folder, &format!("grade.sh {arguments}")));
        assert_eq!((ran.code, &*ran.stdout), (2, ""), "{arguments}");
        assert!(ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn no_student_is_blamed_for_a_case_that_is_not_strict() {
    let folder = class(&[("ann", RIGHT)]);
    fs::create_dir_all(folder.join("cases/mines")).unwrap();
    let kit = ["cases/grade.sh", "cases/kit"].map(project);
    finish(
        Command::new("cp")
            .arg("-R")
            .args(kit)
            .arg(folder.join("cases")),
    );
    fs::write(folder.join("cases/mines/own.in"), "1 2\n1 .\n").unwrap();
    fs::write(folder.join("cases/mines/own.out"), "1\n1*\n").unwrap();
    let ran = finish(on_path(&folder, &folder.join("cases/grade.sh")).args(["mines", "class"]));
    assert_eq!((ran.code, &*ran.stdout), (2, ""));
    assert!(ran.stderr.contains("own.in: line 2, column 2"), "{ran:?}");
}
