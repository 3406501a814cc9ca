//! What the command lines of all three programs have in common.

use crate::run::{answer, refusal, run, run_with_files};
use crate::samples::{EXERCISES, PROGRAMS};

#[test]
fn every_verb_has_help_with_an_example() {
    for program in PROGRAMS {
        let page = answer(&format!("{program} --help"), "");
        let (_, verbs) = page.split_once("own --help:\n").unwrap();
        let verbs = verbs
            .lines()
            .map_while(|line| line.split_whitespace().next());
        for verb in verbs.chain([""]) {
            let command = format!("{program} {verb}");
            let page = answer(&format!("{command} --help"), "");
            assert_eq!(answer(&format!("{command} -h"), ""), page);
            assert!(
                page.starts_with(command.trim_end()) && page.contains("Example:\n  "),
                "{page}"
            );
            assert!(
                page.lines().all(|line| line.chars().count() <= 100),
                "{page}"
            );
        }
    }
}

#[test]
fn the_version_is_the_packages() {
    for program in PROGRAMS {
        for option in ["-V", "--version"] {
            assert_eq!(
                answer(&format!("{program} {option}"), ""),
                format!("{program} {}\n", env!("CARGO_PKG_VERSION"))
            );
        }
    }
}

#[test]
fn an_input_comes_from_a_file_or_from_stdin() {
    for (program, input) in EXERCISES {
        let expected = run(program, input);
        assert_eq!(run(&format!("{program} -"), input), expected);
        for operand in ["file", "-- -file"] {
            let files = [("file", input.as_bytes()), ("-file", input.as_bytes())];
            assert_eq!(
                run_with_files(&format!("{program} {operand}"), &files, ""),
                expected
            );
        }
    }
}

#[test]
fn a_value_follows_a_space_or_an_equals_sign() {
    assert_eq!(
        answer("mines gen 4 4 --seed=3", ""),
        answer("mines gen --seed 3 4 4", "")
    );
}

#[test]
fn a_wrong_command_line_is_refused_with_advice() {
    for (command, words) in [
        ("mines --cuont", "did you mean '--count'?"),
        ("mines --time", "did you mean '--time-limit'?"),
        ("manhattan -total", "did you mean '--total'?"),
        ("takuzu --explian", "did you mean '--explain'?"),
        ("mines --seed 1", "it belongs to 'mines gen'"),
        ("mines chek a b", "did you mean the verb 'check'"),
        ("mines solve Cargo.toml", "unknown verb 'solve'"),
        (
            "takuzu generate 6",
            "unknown verb 'generate' (did you mean 'gen'?)",
        ),
        ("takuzu generate 6 --seed 1", "unknown verb 'generate'"),
        ("mines --threads", "--threads needs N"),
        ("mines --count=2", "--count takes no value"),
        ("mines gen 3", "COLS is missing"),
        ("mines gen -3 3", "found '-3'"),
        ("mines - more", "unexpected argument 'more'"),
        ("mines no-such-file", "no-such-file: cannot open"),
        ("manhattan src", "it is a folder"),
    ] {
        let message = refusal(command, "");
        assert!(message.contains(words), "{command}: {message}");
    }
}
