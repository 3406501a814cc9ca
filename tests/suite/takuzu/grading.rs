//! Grading the dialogue: `check` on transcripts, and `validate` on the scripts that `gen` prints.

use std::collections::BTreeSet;

use super::oracle;
use crate::rng::Rng;
use crate::run::{answer, refusal, run, run_with_files};

const SCRIPT: &str = include_str!("../../../cases/takuzu/example.in");
const TRANSCRIPT: &str = include_str!("../../../cases/takuzu/example.out");

/// Runs `check`, and gives its exit code and message. `jury` is the content of ANS, and may be empty.
fn check(input: &str, output: impl AsRef<[u8]>, jury: &str) -> (i32, String) {
    let files = [
        ("in", input.as_bytes()),
        ("out", output.as_ref()),
        ("ans", jury.as_bytes()),
    ];
    let ran = run_with_files("takuzu check in out ans", &files, "");
    assert!(ran.stderr.is_ascii() && ran.stderr.lines().count() == 1 && ran.stderr.len() < 400);
    (ran.code, ran.stderr.trim_end().to_owned())
}

#[test]
fn check_forgives_line_ends_a_mark_and_trailing_blanks() {
    let marked = format!("\u{FEFF}{}", TRANSCRIPT.replace('\n', "\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for output in [
        TRANSCRIPT.into(),
        TRANSCRIPT.trim_end().into(),
        TRANSCRIPT.replace('\n', " \t\r").into_bytes(),
        format!("{TRANSCRIPT}\n \n").into_bytes(),
        marked.into_bytes(),
        utf16,
    ] {
        assert_eq!(check(SCRIPT, &output, ""), (0, "ok 25 lines".into()));
        assert_eq!(check(SCRIPT, &output, TRANSCRIPT).0, 0);
    }
}

#[test]
fn check_names_the_first_line_that_differs() {
    for (output, message) in [
        (
            TRANSCRIPT.replace("║.0║", "║.1║"),
            "line 18: expected '|.0|', found '|.1|', from column 3; move 3 ('0' at '2,2') is allowed: it makes no triple and no unbalanced full line",
        ),
        (
            String::new(),
            "line 1: expected 'Geef de grootte in:', found the end of the output",
        ),
        (
            format!("{TRANSCRIPT}\nKlaar"),
            "line 27: expected the end of the output, found 'Klaar'; move 4 fills the board, which ends the game",
        ),
        (
            TRANSCRIPT.replace('║', "|"),
            "line 5: expected '|0.|', found '|0.|', from column 1 (frame character U+2551, not U+007C); move 1 ('0' at '1,1') is allowed: it makes no triple and no unbalanced full line",
        ),
    ] {
        assert_eq!(check(SCRIPT, output, ""), (1, format!("wrong {message}")));
    }
}

#[test]
fn check_names_the_move_and_the_rule() {
    for (script, from_end, ending) in [
        (
            "4\n1,1 0\n1,2 0\n1,3 0\n",
            2,
            "move 3 ('0' at '1,3') is refused: the row would hold three equal digits side by side",
        ),
        (
            "2\n1,1 1\n2,1 1\n",
            2,
            "move 2 ('1' at '2,1') is refused: the full column would not hold as many zeros as ones",
        ),
        (
            "2\n1,1 7\n",
            2,
            "move 1 ('7' at '1,1') is refused: the value is neither 0 nor 1",
        ),
        (
            "2\nhier\n1\n",
            2,
            "move 1 ('1' at 'hier') is refused: the board has no such cell",
        ),
        (
            "2\n1,1 0\n1,1 1\n",
            2,
            "move 2 ('1' at '1,1') is allowed: a filled cell may be overwritten if the rules hold",
        ),
        (
            "2\n1,1\n0\n",
            1,
            "move 2 asks for a cell and a digit, as the board is not full",
        ),
        ("2\n1,1\n", 0, "the input ends in move 1"),
    ] {
        let right = run("takuzu", script).stdout;
        assert_eq!(check(script, &right, "").0, 0, "{script}");
        let mut lines: Vec<&str> = right.lines().collect();
        lines.insert(lines.len() - from_end, "Fout");
        let (code, message) = check(script, lines.join("\n"), "");
        assert!(
            code == 1 && message.ends_with(&format!("; {ending}")),
            "{message}"
        );
    }
}

#[test]
fn check_says_when_the_frame_is_in_a_wrong_encoding() {
    let encoded = |frame: &[u8; 6]| -> Vec<u8> {
        let byte = |c| {
            "╔╗╚╝═║"
                .chars()
                .position(|f| f == c)
                .map_or(c as u8, |at| frame[at])
        };
        TRANSCRIPT.chars().map(byte).collect()
    };
    let twice_encoded: String = TRANSCRIPT.bytes().map(char::from).collect();
    for output in [
        encoded(b"??????"),
        encoded(b"\xC9\xBB\xC8\xBC\xCD\xBA"),
        twice_encoded.into(),
    ] {
        let (code, message) = check(SCRIPT, output, "");
        assert!(
            code == 1 && message.starts_with("wrong encoding 4: "),
            "{message}"
        );
    }
}

#[test]
fn junk_is_the_students_fault_and_bad_files_are_the_judges() {
    assert_eq!(check(SCRIPT, "Geef\0", "").0, 2);
    assert_eq!(check(SCRIPT, vec![b'x'; 3 << 20], "").0, 2);
    assert_eq!(check(SCRIPT, "\u{202E}".repeat(999), "").0, 1);
    for (input, jury, blame) in [("twee\n", "", "IN"), (SCRIPT, &TRANSCRIPT[..20], "ANS")] {
        let (code, message) = check(input, "junk", jury);
        assert!(
            code == 3 && message.starts_with(&format!("fail bad {blame}")),
            "{message}"
        );
    }
}

#[test]
fn check_accepts_the_oracles_transcript_and_no_change_to_it() {
    let mut rng = Rng::new(2);
    for seed in 0..24 {
        let size = 2 + 2 * (seed % 3);
        let script = answer(
            &format!("takuzu gen {size} --script --mistakes 3 --seed {seed}"),
            "",
        );
        let right = oracle::play(&script).0;
        let jury = if seed % 2 == 0 { &right } else { "" };
        assert_eq!(check(&script, &right, jury).0, 0);

        let mut lines: Vec<String> = right.lines().map(String::from).collect();
        let at = rng.below(lines.len());
        match rng.below(4) {
            0 => drop(lines.remove(at)),
            1 => lines.insert(at, String::new()),
            2 => lines[at].insert(0, ' '),
            _ => lines[at].push('1'),
        }
        let changed = lines.join("\n");
        let line = 1 + changed
            .lines()
            .zip(right.lines())
            .take_while(|(a, b)| a == b)
            .count();
        let (code, message) = check(&script, changed, jury);
        assert!(
            code == 1 && message.starts_with(&format!("wrong line {line}:")),
            "{message}"
        );
    }
}

#[test]
fn scripts_fill_the_board_with_just_the_mistakes_asked_for() {
    let mut kinds = BTreeSet::new();
    for seed in 0..30 {
        let (size, mistakes) = (2 + 2 * (seed % 6), seed / 3);
        let command = format!("takuzu gen {size} --script --mistakes {mistakes} --seed {seed}");
        let script = answer(&command, "");
        let (transcript, refusals) = oracle::play(&script);
        assert!(transcript.ends_with("╝\n"), "{command}");
        assert_eq!(script.lines().count(), 1 + 2 * (size * size + mistakes));
        assert_eq!(refusals.len(), mistakes, "{command}");
        kinds.extend(refusals);
        answer("takuzu validate", script);
    }
    assert_eq!(Vec::from_iter(kinds), ["balance", "digit", "triple"]);
    assert!(refusal("takuzu gen 5 --script", "").contains("even"));
    assert!(refusal("takuzu gen 102 --script", "").contains("100"));
}

#[test]
fn validate_names_the_first_departure_from_the_strict_form() {
    for (input, place) in [
        (SCRIPT.replace('\n', "\r\n"), "line 1, column 2"),
        (SCRIPT.replace("1,2", "1, 2"), "line 4, column 3"),
        (SCRIPT.replace("2,2\n0", "2,2 0"), "line 6, column 4"),
        (SCRIPT.replace("2,2", "3,2"), "line 6, column 1"),
        (SCRIPT.replace("2,2\n0", "2,2\n1"), "line 10, column 1"),
        (SCRIPT.trim_end().into(), "line 9, column 2"),
        (format!("{SCRIPT}1,1\n0\n"), "line 10, column 1"),
        ("3\n".into(), "line 1, column 1"),
    ] {
        let ran = run("takuzu validate", &input);
        assert!(
            ran.code == 3 && ran.stderr.contains(place),
            "{input}: {ran:?}"
        );
        assert_eq!(run("takuzu validate --kattis", input).code, 43);
    }
    assert_eq!(run("takuzu validate --kattis", SCRIPT).code, 42);
}
