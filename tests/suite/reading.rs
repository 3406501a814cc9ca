//! Saved forms and bad input, in all three programs.

use crate::rng::Rng;
use crate::run::{answer, refusal, run};
use crate::samples::{CITY, FIELD, GRIDS, PUZZLE, ROSALIND, SCRIPT};
use crate::saved::{damage, save};

#[test]
fn however_a_file_is_saved_the_answer_is_the_same() {
    let mut rng = Rng::new(1);
    for (command, input) in GRIDS {
        let clean = answer(command, input);
        for _ in 0..60 {
            assert_eq!(answer(command, save(&mut rng, input)), clean);
        }
    }
}

#[test]
fn a_damaged_file_gets_an_answer_or_one_clean_message() {
    let mut rng = Rng::new(2);
    for (command, input) in GRIDS {
        for _ in 0..120 {
            let saved = [input.into(), save(&mut rng, input)];
            let file = &saved[rng.below(2)];
            let file = damage(&mut rng, file);
            let ran = run(command, &file);
            let context = format!("{command} on {:?}: {ran:?}", String::from_utf8_lossy(&file));
            assert!(
                !ran.stderr.contains(|c: char| c.is_control() && c != '\n'),
                "{context}"
            );
            match ran.code {
                0 | 1 => assert!(ran.stdout.ends_with('\n'), "{context}"),
                // The earlier puzzles of a batch keep their answers.
                2 => assert!(
                    ran.stderr.contains("line ")
                        && (ran.stdout.is_empty() || command == "takuzu solve"),
                    "{context}"
                ),
                _ => panic!("{context}"),
            }
        }
    }
}

#[test]
fn what_is_no_grid_at_all_is_refused_with_its_place() {
    for (command, _) in GRIDS {
        for input in [
            &b""[..],
            b"\n\n",
            b"\xEF\xBB\xBF",
            b"Title\n",
            b"\x7FELF\x02\x01\0\0",
            b"PK\x03\x04\x14\0",
            b"\x89PNG\r\n\x1A\n\0",
        ] {
            let message = refusal(command, input);
            assert!(
                message.contains(": line ") && message.lines().count() == 1,
                "{message}"
            );
        }
    }
}

#[test]
fn another_programs_input_is_named() {
    let inputs = [
        ("takuzu", SCRIPT),
        ("takuzu solve", "4x4:BbhAd\n"),
        ("takuzu solve", "╔══╗\n║0.║\n║..║\n╚══╝\n"),
        ("mines", FIELD),
        ("mines", &FIELD[4..]),
        ("manhattan", CITY),
        ("manhattan", ROSALIND),
    ];
    for (owner, input) in inputs {
        let others = ["takuzu solve", "mines", "manhattan"]
            .into_iter()
            .filter(|other| !other.starts_with(owner));
        for command in others {
            let message = refusal(command, input);
            assert!(
                message.ends_with(&format!("this looks like input for '{owner}'\n")),
                "{command}: {message}"
            );
        }
    }
    assert!(refusal("manhattan", PUZZLE).contains("input for 'takuzu solve'"));
}

#[test]
fn a_typing_mistake_is_not_taken_for_another_programs_input() {
    for (command, input) in [
        ("takuzu solve", PUZZLE.replace("00", "03")),
        ("mines", FIELD.replace("21", "2")),
        ("mines", "1.1.\n....\n.0.\n...0\n".into()),
        ("manhattan", CITY.replace("9,4", "9.4")),
    ] {
        assert!(!refusal(command, input).contains("looks like input"));
    }
}
