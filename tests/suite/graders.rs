//! The graders' protocols, in all three programs.

use std::fs;

use crate::rng::Rng;
use crate::run::{answer, run, run_in, run_with_files, scratch};
use crate::samples::{EXERCISES, FIELD};
use crate::saved::damage;

#[test]
fn a_kattis_judge_gets_42_or_43_and_two_messages() {
    for (program, input) in EXERCISES {
        let right = answer(program, input);
        for (jury, output, code, words) in [
            (&*right, &*right, 42, "ok"),
            ("", &right, 42, "ok"),
            ("\r\n", &right, 42, "ok"),
            (&right, "?", 43, ""),
        ] {
            let folder = scratch();
            fs::write(folder.join("in"), input).unwrap();
            fs::write(folder.join("ans"), jury).unwrap();
            let command =
                format!("{program} check --kattis in ans . case_sensitive --help -x 1e-6");
            let ran = run_in(&folder, &command, output);
            assert!(ran.code == code && ran.stderr.starts_with(words), "{ran:?}");
            assert_eq!(
                fs::read_to_string(folder.join("judgemessage.txt")).unwrap(),
                ran.stderr
            );
            assert!(folder.join("teammessage.txt").exists() && !folder.join("score.txt").exists());
            fs::remove_dir_all(folder).unwrap();
        }
    }
}

#[test]
fn the_team_is_not_told_the_optimum() {
    let folder = scratch();
    fs::write(folder.join("in"), "......\n......\n").unwrap();
    fs::write(folder.join("ans"), "").unwrap();
    assert_eq!(
        run_in(&folder, "mines check --kattis in ans ./", "***... ......").code,
        43
    );
    let message = |file| fs::read_to_string(folder.join(file)).unwrap();
    assert!(message("judgemessage.txt").starts_with("wrong suboptimal 3 12"));
    assert!(!message("teammessage.txt").contains("12"));
}

#[test]
fn a_kattis_judge_is_told_of_its_own_fault() {
    let folder = scratch();
    fs::write(folder.join("in"), "?").unwrap();
    assert_eq!(run_in(&folder, "mines check --kattis in in .", "").code, 3);
    let message = fs::read_to_string(folder.join("judgemessage.txt")).unwrap();
    assert!(message.starts_with("fail bad IN: line 1, column 1"));
}

#[test]
fn a_feedback_folder_that_cannot_be_written_leaves_the_verdict() {
    let files = [("in", FIELD.as_bytes()), ("ans", b"")];
    let ran = run_with_files(
        "mines check --kattis in ans nowhere",
        &files,
        answer("mines", FIELD),
    );
    assert_eq!(ran.code, 42);
}

#[test]
fn the_judges_own_faults_exit_3() {
    for (program, input) in EXERCISES {
        let files = [("in", input.as_bytes()), ("junk", b"?\n")];
        for operands in [
            "",
            "in",
            "missing in",
            "in missing",
            "in in missing",
            "junk in",
            "in in --nonsense",
            "--kattis in in",
        ] {
            let ran = run_with_files(&format!("{program} check {operands}"), &files, "");
            assert!(
                ran.code == 3 && ran.stderr.starts_with("fail "),
                "{program} check {operands}: {ran:?}"
            );
        }
        assert_eq!(run(&format!("{program} validate missing"), "").code, 3);
    }
}

#[test]
fn no_submitted_output_is_the_judges_fault() {
    let mut rng = Rng::new(1);
    for (program, input) in EXERCISES {
        let right = answer(program, input);
        let junk: [&[u8]; 9] = [
            b"",
            b"\n",
            b"\0",
            b"\x80",
            b"\xFF\xFE\0\xD8",
            b"NaN",
            b"-1",
            b"9223372036854775808",
            b"\x1b[2J",
        ];
        let mut outputs: Vec<Vec<u8>> = junk.map(Vec::from).into();
        outputs.extend([b"9", b",", b"\n"].map(|byte| byte.repeat(1 << 20)));
        outputs.push((0..5000).map(|_| rng.next_u64() as u8).collect());
        let certainly_wrong = outputs.len();
        outputs.extend((0..60).map(|_| damage(&mut rng, right.as_bytes())));
        for (index, output) in outputs.iter().enumerate() {
            let ran = run_with_files(
                &format!("{program} check in -"),
                &[("in", input.as_bytes())],
                output,
            );
            let lowest = i32::from(index < certainly_wrong);
            assert!(
                (lowest..=2).contains(&ran.code),
                "{program}, output {index}: {ran:?}"
            );
            assert!(
                ran.stderr.is_ascii() && ran.stderr.lines().count() == 1 && ran.stderr.len() < 400,
                "{ran:?}"
            );
        }
    }
}
