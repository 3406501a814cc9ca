//! `check` and `validate` follow the protocols of testlib and Kattis, in all three programs.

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
    fs::write(folder.join("in"), "!").unwrap();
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
        let files = [("in", input.as_bytes()), ("junk", b"!\n")];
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

#[test]
fn a_testlib_judge_gets_its_report_as_a_line_or_as_xml() {
    let folder = scratch();
    let right = answer("mines", FIELD);
    fs::write(folder.join("in"), FIELD).unwrap();
    fs::write(folder.join("ans"), &right).unwrap();
    let report = || fs::read_to_string(folder.join("report")).unwrap();
    for (input, output, code, outcome, text) in [
        ("in", &*right, 0, "accepted", "ok 3"),
        (
            "in",
            &right.replacen('*', ".", 1),
            1,
            "wrong-answer",
            "wrong count 3 2",
        ),
        ("in", "<", 2, "presentation-error", "found '&lt;'"),
        ("é&", "", 3, "fail", r"fail \u{e9}&amp;: cannot open"),
    ] {
        let command = format!("mines check --testset tests --group 1 {input} - ans report");
        let ran = run_in(&folder, &command, output);
        assert_eq!((ran.code, &ran.stderr), (code, &report()));
        assert_eq!(run_in(&folder, &format!("{command} -appes"), output), ran);
        let start =
            format!(r#"<?xml version="1.0" encoding="UTF-8"?><result outcome="{outcome}">"#);
        let xml = report();
        assert!(
            xml.starts_with(&start) && xml.contains(text) && xml.ends_with("</result>\n"),
            "{xml}"
        );
        fs::remove_file(folder.join("report")).unwrap();
        assert_eq!(run_in(&folder, &format!("{command} -APPES"), output), ran);
        assert_eq!(report(), xml);
    }
}

#[test]
fn every_program_takes_testlibs_words() {
    for (program, input) in EXERCISES {
        let right = answer(program, input);
        let files = [("in", input.as_bytes()), ("out", right.as_bytes())];
        for (words, code) in [
            (
                "check --testset tests --group 1 in out out report -appes",
                0,
            ),
            ("check --kattis in out . --group", 42),
            ("validate --testset tests --group 1 in", 0),
            ("validate --testCase 1 --testCaseFileName out in", 0),
            ("validate --testMarkupFileName out in", 0),
            ("validate in --testOverviewLogFileName out", 0),
            ("check in out out -appes", 3),
            ("check in out out no/report", 3),
            ("check in out out report more", 3),
        ] {
            let ran = run_with_files(&format!("{program} {words}"), &files, &right);
            assert_eq!(ran.code, code, "{program} {words}: {ran:?}");
        }
    }
}

#[test]
fn a_kattis_validator_ignores_flags_but_reads_a_file() {
    for (program, _) in EXERCISES {
        let recipe = if program == "takuzu" { "4" } else { "2 3" };
        let valid = answer(&format!("{program} gen {recipe} --seed 1"), "");
        let files = [("good", valid.as_bytes()), ("bad", b"?")];
        for (words, stdin, code) in [
            (
                "--kattis max_n=5 --strict -h 5 . small --group",
                &*valid,
                42,
            ),
            ("small --kattis -", &valid, 42),
            ("--kattis small", "?", 43),
            ("--kattis small good --strict", "?", 42),
            ("--kattis bad small", &valid, 43),
            ("--kattis --constraints_file bad", &valid, 42),
            ("--constraints_file good --kattis", "?", 43),
            ("--kattis good bad", &valid, 3),
            ("--kattis --help", "?", 0),
            ("small", &valid, 3),
        ] {
            let ran = run_with_files(&format!("{program} validate {words}"), &files, stdin);
            assert_eq!(ran.code, code, "{program} validate {words}: {ran:?}");
        }
    }
}

#[test]
fn a_labelled_number_where_the_score_stands_is_the_claim() {
    for (program, input) in EXERCISES
        .into_iter()
        .filter(|(program, _)| *program != "takuzu")
    {
        let right = answer(program, input);
        let (score, rest) = right.split_once('\n').unwrap();
        for (top, code) in [
            ("Total: N", 0),
            ("n=N", 0),
            ("Week: 4\nTotal = N # best\nAnswer:", 0),
            ("Week: 4\nN", 0),
            ("Seed: 99999999999999999999\nN", 0),
            ("Saved at 12:30", 0),
            ("Size: 2 3", 0),
            ("# Total: 999", 0),
            ("Total: 999", 1),
            ("Aantal mijnen = 999\nAnswer:", 1),
            ("\"Total:\";999;;", 1),
            ("Part 1: 999", 1),
            ("Total: N\n999", 1),
            ("Total: 99999999999999999999", 2),
        ] {
            let output = format!("{}\n{rest}", top.replace('N', score));
            let jury = format!("Best: {score}\n");
            let files = [("in", input.as_bytes()), ("ans", jury.as_bytes())];
            let ran = run_with_files(&format!("{program} check in - ans"), &files, output);
            assert_eq!(ran.code, code, "{program}, {top}: {ran:?}");
            assert!(
                code != 1 || ran.stderr.contains(&format!(" 999 {score}:")),
                "{ran:?}"
            );
        }
    }
}
