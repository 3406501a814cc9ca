//! Saved forms and bad input, in all three programs.

use crate::rng::Rng;
use crate::run::{answer, refusal, run, run_with_files};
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
fn rows_that_were_taken_for_titles_are_named() {
    for (command, _) in GRIDS {
        let message = refusal(command, "1,0,north\n0,1,south\n");
        assert!(
            message.contains("lines 1 to 2 are read as titles"),
            "{message}"
        );
    }
    for command in ["mines", "takuzu solve"] {
        let message = refusal(command, "2 2\n1,nil\n0,1\n");
        assert!(message.contains("line 2 is read as a title"), "{message}");
    }
}

#[test]
fn a_row_with_a_word_is_no_heading_of_a_table() {
    for (input, place) in [
        ("9,5,nil\n1,2,3\n2,nil\n4,3\n1,1\n", "line 3, column 3"),
        ("2,9,5\n1,nil,3\nnil,2\n4,3\n1,1\n", "line 2, column 3"),
    ] {
        let message = refusal("manhattan", input);
        assert!(
            message.contains(place) && message.contains("'nil"),
            "{message}"
        );
    }
}

const MISSING: [&str; 7] = ["NaN", "nan", "NA", "None", "NULL", "N/A", "<NA>"];

#[test]
fn a_word_for_missing_is_an_empty_cell() {
    for (command, rows, right) in [
        ("mines", ".,.,. 1,.,2 0,.,.", "3\n*.*\n1.2\n0.*\n"),
        (
            "takuzu solve",
            "1,.,1,. .,.,.,. .,0,0,. .,.,.,0",
            "1010\n0101\n1001\n0110\n",
        ),
    ] {
        for (word, gap) in MISSING
            .into_iter()
            .zip([",", " ", ";", "\t"].iter().cycle())
        {
            let rows = rows.replace(' ', "\n").replace(',', gap).replace('.', word);
            let decimals = rows.replace('1', "1.0");
            for input in [
                format!("Week 4\n{rows}"),
                if *gap == " " { rows } else { decimals },
            ] {
                let ran = run(command, &input);
                assert_eq!((&*ran.stdout, &*ran.stderr), (right, ""), "{input}");
            }
        }
    }
    assert_eq!(answer("mines", "2 3\nNaN,0,\n0,,\n"), "0\n.0.\n0..\n");
    assert!(refusal("mines", "about 3,NA,4,1\n2,NA,NA,1\n").contains("a row with a word"));
    let files = [("in", &b"0..\n...\n"[..])];
    for output in ["2\n0 NaN *\nNaN NaN *\n", "0.0,NA,*\n,,*\n"] {
        let ran = run_with_files("mines check in -", &files, output);
        assert_eq!(ran.stderr, "ok 2\n");
    }
    assert_eq!(answer("mines", "None,,\n1 3\n1,,\n"), "2\n1**\n");
}

#[test]
fn a_word_for_missing_is_refused_by_name_where_no_cell_can_be_empty() {
    for word in MISSING {
        for (command, input, place) in [
            (
                "manhattan",
                "?,? 0,1 0,2\n2,0 9,4 5,3\n",
                "line 1, column 1",
            ),
            ("manhattan", "2 ? 5\n1 2\n4 3\n", "line 1, column 3"),
            ("manhattan", "2,9,5\n1.0,?\n4,3\n", "line 2, column 5"),
            ("mines", "1..\n?\n", "line 2, column 1"),
        ] {
            let message = refusal(command, input.replace('?', word));
            let is_named = message.contains(&format!("found '{word}'"));
            assert!(message.contains(place) && is_named, "{message}");
        }
    }
}

#[test]
fn a_stray_quote_in_a_title_hides_no_row() {
    assert_eq!(answer("mines", "Board of 5\"\n1.\"\n.1\n"), "1\n1*\n.1\n");
    assert_eq!(answer("manhattan --total", "\"Week 4\n0,0\n2,0\"\n"), "2\n");
}

#[test]
fn another_programs_input_is_refused() {
    for (command, input) in [
        ("takuzu solve", FIELD),
        ("takuzu solve", CITY),
        ("mines", SCRIPT),
        ("mines", CITY),
        ("mines", ROSALIND),
        ("manhattan", SCRIPT),
        ("manhattan", FIELD),
        ("manhattan", PUZZLE),
    ] {
        assert!(refusal(command, input).contains(": line "));
    }
}

#[test]
fn lists_are_refused_by_name() {
    for (command, _) in GRIDS {
        for input in [
            "[[1, None], [None, None]]\n",
            "[[1,0],[0,1]]",
            "grid = [\n  [1, 0],\n  [0, 1],\n]\n",
            "{\n  \"rows\": [\n    \"1.\",\n    \"..\"\n  ]\n}\n",
            "['1.', '..']\n",
        ] {
            let message = refusal(command, input);
            assert!(
                message.contains("line 1, column 1: expected a row on each line, found a JSON or Python list; print"),
                "{command}: {message}"
            );
        }
    }
    assert_eq!(answer("mines", "[Week 4, part 1]\n1.\n"), "1\n1*\n");
}

#[test]
fn a_space_for_an_empty_cell_is_refused_by_name() {
    for (command, input) in [
        (
            "takuzu solve",
            " 0    \n  1 1 \n    00\n  1   \n0     \n  11  \n",
        ),
        ("takuzu solve", "4\n1 1 \n    \n 00 \n   0\n"),
        ("takuzu solve", "1 1 \n    \n 00 \n   0\n"),
        ("takuzu solve", "0\n  1\n 0 1\n1\n"),
        ("takuzu solve --odd", "0 \n 1\n"),
        ("takuzu solve", "XO X\n  O\nX\n OO\n"),
        ("mines", "3 4  1\n2 21  \n888888\n"),
        ("mines", "3 6\n3 4  1\n2 2   \n888888\n"),
    ] {
        let message = refusal(command, input);
        assert!(
            message.contains("a space is no cell: write '.'"),
            "{input}{message}"
        );
    }
}

#[test]
fn every_message_about_a_named_file_starts_with_its_name() {
    for (command, input) in [
        ("mines", "1!\n"),
        ("mines", "1,\n2,\n3,\n"),
        ("mines validate", "1\n"),
        ("manhattan", "1 1\n5,0\n"),
        ("manhattan", "1 1\n"),
        ("takuzu solve", "..\n..\n00\n..\n!\n"),
        ("takuzu --puzzle", "00\n..\n"),
        ("takuzu", "vier\n"),
    ] {
        let ran = run_with_files(
            &format!("{command} week.txt"),
            &[("week.txt", input.as_bytes())],
            "",
        );
        let start = format!("{}: week.txt: ", command.split(' ').next().unwrap());
        assert!(
            !ran.stderr.is_empty() && ran.stderr.lines().all(|line| line.starts_with(&start)),
            "{command}: {ran:?}"
        );
    }
}
