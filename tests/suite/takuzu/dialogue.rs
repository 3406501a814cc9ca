//! The dialogue, through the real program.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::oracle::{self, ASK_CELL, ASK_DIGIT, ASK_SIZE};
use crate::rng::Rng;
use crate::run::{answer, binary, project, run};

const EXAMPLE: &str = "2\n1,1\n0\n1,2\n1\n2,2\n0\n2,1\n1\n";

#[test]
fn the_exercises_example_comes_out_as_printed() {
    let boards = ["║0.║\n║..║", "║01║\n║..║", "║01║\n║.0║", "║01║\n║10║"];
    let turns = boards.map(|rows| format!("{ASK_CELL}{ASK_DIGIT}╔══╗\n{rows}\n╚══╝\n"));
    let ran = run("takuzu", EXAMPLE);
    assert_eq!(ran.stdout, ASK_SIZE.to_owned() + &turns.concat());
    assert_eq!((ran.code, &*ran.stderr), (0, ""));
}

#[test]
fn the_oracle_confirms_the_graded_cases() {
    let mut confirmed = 0;
    for entry in fs::read_dir(project("cases/takuzu")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "in") {
            let script = fs::read_to_string(&path).unwrap();
            let golden = fs::read_to_string(path.with_extension("out")).unwrap();
            assert_eq!(oracle::play(&script).0, golden, "{path:?}");
            answer("takuzu validate", script);
            confirmed += 1;
        }
    }
    assert!(confirmed >= 15);
}

/// The oracle plays only scripts in the strict form. So each case that the exercise does not settle
/// is paired with a strict script that must give the same transcript.
#[test]
fn the_oracle_confirms_our_own_rulings() {
    let refused_first = |count| format!("2\n{}{}", "1,1\n2\n".repeat(count), &EXAMPLE[2..]);
    for (case, script, after) in [
        ("typing/separators", EXAMPLE, ""),
        ("typing/cell_and_digit_on_one_line", EXAMPLE, ""),
        ("typing/blank_lines", EXAMPLE, ""),
        ("typing/saved_on_windows", EXAMPLE, ""),
        ("rulings/input_after_last_move", EXAMPLE, ""),
        ("rulings/bad_cells", &refused_first(7), ""),
        ("rulings/bad_digits", &refused_first(5), ""),
        ("unfinished/ends_before_cell", &EXAMPLE[..8], ""),
        ("unfinished/ends_before_digit", "2\n", ASK_DIGIT),
        ("unfinished/odd_size", "3\n1,1\n0\n1,2\n1\n1,3\n0\n", ""),
    ] {
        let golden = fs::read_to_string(project(&format!("cases/takuzu/{case}.out"))).unwrap();
        assert_eq!(golden, oracle::play(script).0 + after, "{case}");
    }
}

#[test]
fn random_moves_go_as_the_oracle_says() {
    let mut rng = Rng::new(1);
    for size in (1..=7).cycle().take(28) {
        let mut script = format!("{size}\n");
        for _ in 0..4 * size * size {
            let (row, col) = (1 + rng.below(size), 1 + rng.below(size));
            script += &format!("{row},{col}\n{}\n", rng.below(21) / 10);
        }
        let (ran, expected) = (run("takuzu", &script), oracle::play(&script).0);
        assert_eq!(ran.stdout, expected, "{script}");
        assert_eq!(ran.code, i32::from(expected.ends_with(ASK_CELL)));
    }
}

#[test]
fn a_live_partner_gets_each_prompt_before_it_answers() {
    for line_end in ["\n", "\r\n", "\r"] {
        let mut child = Command::new(binary("takuzu"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            lines
                .map(Result::unwrap)
                .try_for_each(|line| sender.send(line))
        });

        let mut answers = EXAMPLE.lines();
        for expected in oracle::play(EXAMPLE).0.lines() {
            let line = receiver.recv_timeout(Duration::from_secs(60));
            assert_eq!(line.as_deref(), Ok(expected));
            if expected.starts_with(['G', 'K']) {
                write!(stdin, "{}{line_end}", answers.next().unwrap()).unwrap();
            }
        }
        // Stdin is still open: a full board ends the program by itself.
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn refusals_are_explained_only_on_request() {
    let script = "4\n1,1 0\n1,2 0\n1,3 0\n2,1 0\n3,1 0\n1,4 0\n1,3 1\n4,1 0\n3,1 1\n0,9 1\na,b 1\n1,1 \x1b\n";
    let unfinished = "De invoer is op, maar de puzzel is nog niet voltooid.\n";
    let (quiet, explained) = (run("takuzu", script), run("takuzu --explain", script));
    assert_eq!(
        (&quiet.stdout, &*quiet.stderr),
        (&explained.stdout, unfinished)
    );
    let reasons = [
        "in rij 1 zou drie keer 0 naast elkaar staan",
        "in kolom 1 zou drie keer 0 boven elkaar staan",
        "rij 1 zou vol zijn zonder evenveel nullen als enen",
        "kolom 1 zou vol zijn zonder evenveel nullen als enen",
        "vakje 0,9 ligt buiten het rooster",
        "'a,b' is geen vakje; typ rij,kolom, zoals 1,2",
        r"'\u{1b}' is geen 0 of 1",
    ];
    let reasons = reasons.map(|reason| format!("Geweigerd: {reason}.\n"));
    assert_eq!(explained.stderr, reasons.concat() + unfinished);
}

#[test]
fn a_bad_size_is_bad_input() {
    for size in [
        "",
        "vier",
        "0",
        "04",
        "-2",
        "+2",
        "2.0",
        "1001",
        "4 4",
        "# 4",
        &"9".repeat(30),
    ] {
        let ran = run("takuzu", format!("{size}\n"));
        assert_eq!((ran.code, &*ran.stdout), (2, ASK_SIZE), "{size}");
        assert!(
            ran.stderr
                .contains("column 1: expected a size from 1 to 1000"),
            "{ran:?}"
        );
    }
    assert_eq!(run("takuzu", "1000\n").code, 1);
}

#[test]
fn an_odd_size_draws_a_warning() {
    assert!(
        run("takuzu", "3\n")
            .stderr
            .starts_with("Let op: grootte 3 is oneven")
    );
}

#[test]
fn a_grid_piped_in_by_mistake_suggests_solve_once() {
    let suggestions = |input| run("takuzu", input).stderr.matches("takuzu solve").count();
    for grid in [
        "1.1.\n....\n.00.\n...0\n",
        "0101\n1010\n",
        "4\n1.1.\n....\n.00.\n...0\n",
        "4\n2\t2\t0\t1\n1\t0\t2\t1\n",
        "1,,1,\n,,,\n",
        "10\n01\n",
        "╔══╗\n║0.║\n",
    ] {
        assert_eq!(suggestions(grid), 1, "{grid}");
    }
    for moves in [
        "12\n10,11\n0\n1 1 0\n1,1\n1\n",
        "4\n1.1\n0\n11,11\n0\n",
        "2000\n",
    ] {
        assert_eq!(suggestions(moves), 0, "{moves}");
    }
}
