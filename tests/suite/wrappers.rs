//! The checker scripts that `docs/judges.md` prints follow their judges' protocols.

use std::fs;

use crate::kit::{finish, on_path};
use crate::run::{Ran, answer, project, scratch};
use crate::samples::FIELD;

/// Calls a judge's script on a right, a wrong, an unreadable and a missing OUT.
fn calls(judge: &str, operands: &str) -> [Ran; 4] {
    let page = fs::read_to_string(project("docs/judges.md")).unwrap();
    let opening = format!("$ cat > class/{judge} <<'END'");
    let lines = page.lines().skip_while(|&line| line != opening).skip(1);
    let checker: Vec<&str> = lines.take_while(|&line| line != "END").collect();
    let right = answer("mines", FIELD);
    let wrong = right.replace('*', ".");
    [Some(&*right), Some(&wrong), Some("?"), None].map(|output| {
        let folder = scratch();
        fs::write(folder.join("checker"), checker.join("\n")).unwrap();
        fs::write(folder.join("IN"), FIELD).unwrap();
        fs::write(folder.join("ANS"), &right).unwrap();
        if let Some(output) = output {
            fs::write(folder.join("OUT"), output).unwrap();
        }
        let mut shell = on_path(&folder, "sh".as_ref());
        finish(shell.arg("checker").args(operands.split(' ')))
    })
}

#[test]
fn testlib_and_ejudge_read_the_exit_code() {
    let codes = |judge| calls(judge, "IN OUT ANS").map(|ran| ran.code);
    assert_eq!(codes("testlib"), [0, 1, 2, 3]);
    assert_eq!(codes("ejudge"), [0, 5, 4, 6]);
}

#[test]
fn dmoj_shows_stdout_to_the_student() {
    let expected = [(0, "ok"), (1, "wrong"), (2, "unreadable"), (3, "fail")];
    for (ran, (code, word)) in calls("dmoj", "IN OUT ANS").iter().zip(expected) {
        assert!(ran.code == code && ran.stdout.starts_with(word), "{ran:?}");
    }
}

#[test]
fn cms_reads_a_score_and_a_message() {
    let expected = [(0, "1.0\n"), (0, "0.0\n"), (0, "0.0\n"), (1, "")];
    for (ran, expected) in calls("cms", "IN ANS OUT").iter().zip(expected) {
        assert_eq!((ran.code, &*ran.stdout), expected);
        assert_eq!(ran.stderr.lines().count(), 1);
    }
}
