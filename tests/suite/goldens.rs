//! Every `NAME.in` under `cases/<program>/` gives its `NAME.out`, with no arguments.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run::{cases, project, run};
use crate::samples::PROGRAMS;

fn inputs_under(folder: &Path) -> Vec<PathBuf> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            inputs.extend(inputs_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "in") {
            inputs.push(path);
        }
    }
    inputs
}

fn first_difference(expected: &str, found: &str) -> Option<String> {
    let (mut expected, mut found) = (expected.split_inclusive('\n'), found.split_inclusive('\n'));
    let pairs = (1..).map(|line| (line, expected.next(), found.next()));
    let (line, expected, found) = pairs
        .take_while(|(_, a, b)| a.or(*b).is_some())
        .find(|(_, a, b)| a != b)?;
    let show = |text: Option<&str>| text.map_or("the end".into(), |text| format!("{text:?}"));
    Some(format!(
        "line {line}\n  expected {}\n  found    {}",
        show(expected),
        show(found)
    ))
}

#[test]
fn every_golden_comes_out_byte_for_byte() {
    let mut faults = Vec::new();
    for program in PROGRAMS {
        assert!(cases(program).len() >= 15);
        for input in inputs_under(&project("cases").join(program)) {
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            let ran = run(program, fs::read(&input).unwrap());
            let code = if input.iter().any(|part| part == "unfinished") {
                1
            } else {
                0
            };
            let wrong_code =
                (ran.code != code).then(|| format!("exit {}: {}", ran.code, ran.stderr));
            let fault = wrong_code.or_else(|| first_difference(&expected, &ran.stdout));
            faults.extend(fault.map(|fault| format!("{}: {fault}", input.display())));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
