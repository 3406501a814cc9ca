//! The verbs for graders: `manhattan check`, `validate` and `gen`.

use super::oracle::{City, FORMS, positions, printed};
use crate::rng::Rng;
use crate::run::{Ran, answer, refusal, run, run_with_files};

const CITY: &str = "2 3\n0,0 0,1 0,2\n2,0 9,4 5,3\n";

fn check(options: &str, city: &str, output: impl AsRef<[u8]>, jury: Option<&str>) -> Ran {
    let files = [
        ("in", city.as_bytes()),
        ("ans", jury.unwrap_or_default().as_bytes()),
    ];
    let command = format!(
        "manhattan check {options} in - {}",
        jury.map_or("", |_| "ans")
    );
    run_with_files(&command, &files, output)
}

#[track_caller]
fn assert_verdict(ran: Ran, code: i32, start: &str) {
    assert!(
        ran.code == code && ran.stderr.starts_with(start),
        "expected {code} {start}: {ran:?}"
    );
    assert!(
        ran.stdout.is_empty() && ran.stderr.is_ascii() && ran.stderr.lines().count() == 1,
        "{ran:?}"
    );
}

#[test]
fn check_reads_a_route_however_it_is_written() {
    for output in [
        "13\n0 0\n0 1\n1 1\n1 2\n",
        "0 0 0 1 1 1 1 2",
        "13 0\n0 0\n1 1\n1 1\n2",
        "\u{FEFF}Best route\r\n13;\r\n\"0\";\"0\"\r\n0,1 # east\r\n1\t1\r\n1\u{A0}2\r\n",
        "13\nESE\n",
        "ESE",
        "E S E",
        "13 e\ns\ne",
    ] {
        assert_verdict(check("", CITY, output, None), 0, "ok 13");
        let utf16: Vec<u8> = format!("\u{FEFF}{output}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_verdict(check("", CITY, utf16, Some(output)), 0, "ok 13");
    }
    for output in ["0\n0 0\n", "0 0", "0\n\n"] {
        assert_verdict(check("", "1 1\n0,0\n", output, None), 0, "ok 0");
    }
}

#[test]
fn check_names_the_fault() {
    for (output, code, start) in [
        ("8\nEES", 1, "wrong suboptimal 8 13"),
        ("14\nESE", 1, "wrong total 14 13"),
        ("13\nEES", 1, "wrong total 13 8"),
        ("EEE", 1, "wrong illegal 0 3: step 3 leaves the city"),
        ("ESES", 1, "wrong illegal 2 2: step 4 leaves the city"),
        (
            "0 0 1 1 1 2",
            1,
            "wrong illegal 1 1: step 1, from 0 0, is not",
        ),
        (
            "0 0 0 1 -1 1",
            1,
            "wrong illegal -1 1: step 2, from 0 1, is not",
        ),
        (
            "13 0 1 1 1 1 2",
            1,
            "wrong illegal 0 1: the route must start at 0 0",
        ),
        ("10 ES", 1, "wrong incomplete 1 1"),
        ("13", 1, "wrong incomplete 0 0"),
        (
            "",
            2,
            "unreadable line 1, column 1: expected a total or a route",
        ),
        (
            "EXE\nESE",
            2,
            "unreadable line 1, column 2: expected 'E' or 'S', found 'X'",
        ),
        (
            "13\n0 0\n0 é",
            2,
            "unreadable line 3, column 3: expected a whole number",
        ),
        ("9223372036854775808", 2, "unreadable line 1, column 1"),
        ("\0", 2, "unreadable line 1, column 1"),
    ] {
        assert_verdict(check("", CITY, output, None), code, start);
        assert_verdict(check("", CITY, output, Some("13\n")), code, start);
    }
}

#[test]
fn check_judges_a_total_alone() {
    assert_verdict(check("--total", CITY, "13\n", None), 0, "ok 13");
    assert_verdict(check("--total", CITY, "12\n", None), 1, "wrong total 12 13");
    assert_verdict(
        check("--total", CITY, "14\n", Some("13\n")),
        1,
        "wrong total 14 13",
    );
}

#[test]
fn check_owns_up_to_the_judges_faults() {
    assert_verdict(
        check("", "2 3\n0,0\n", "junk?", None),
        3,
        "fail bad IN: line",
    );
    assert_verdict(
        check("", CITY, "ESE", Some("13\nEES\n")),
        3,
        "fail bad ANS: total 13 8",
    );
    assert_verdict(check("", CITY, "ESE", Some("?")), 3, "fail bad ANS: line 1");
    assert_verdict(
        check("", CITY, "ESE", Some("8\nEES\n")),
        3,
        "fail beaten 13 8",
    );
    assert_verdict(
        check("--time-limit 0.000000001", CITY, "ESE", None),
        3,
        "fail the time limit ran out",
    );
}

#[test]
fn check_agrees_with_a_judge_that_tries_every_route() {
    let mut rng = Rng::new(3);
    let mut verdicts = [0; 2];
    for _ in 0..300 {
        let city = City::random(&mut rng, 4);
        let best = city.best();
        let spelled = |moves: &String| -> Vec<i64> {
            let crossings = positions(moves)
                .into_iter()
                .flat_map(|(row, col)| [row as i64, col as i64]);
            [city.score(moves)].into_iter().chain(crossings).collect()
        };
        let all: Vec<_> = city.routes().iter().map(spelled).collect();
        let right: Vec<_> = all.iter().filter(|numbers| numbers[0] == best.0).collect();

        let mut numbers = right[rng.below(right.len())].clone();
        let at = rng.below(numbers.len());
        match rng.below(7) {
            0 => numbers[at] += 1,
            1 => numbers[at] -= 1,
            2 => _ = numbers.remove(at),
            3 => numbers.insert(at, numbers[at]),
            4 => numbers = all[rng.below(all.len())].clone(),
            _ => {}
        }
        let is_right = right
            .iter()
            .any(|right| numbers == **right || numbers == right[1..]);
        let output: String = numbers.iter().map(|number| format!("{number} ")).collect();
        let text = city.text(FORMS[rng.below(2)]).unwrap();
        let jury = (rng.below(2) == 0).then(|| printed(&best));
        let ran = check("", &text, &output, jury.as_deref());
        assert_eq!(ran.code, i32::from(!is_right), "{text}{output}\n{ran:?}");
        verdicts[usize::from(is_right)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn gen_writes_one_city_in_every_form_and_validate_accepts_it() {
    let mut rng = Rng::new(4);
    for seed in 0..50 {
        let (rows, cols) = (1 + rng.below(4), 1 + rng.below(4));
        let (low, high) = [(0, 1), (0, 9), (-5, 5), (i32::MIN, i32::MAX)][seed % 4];
        let command = format!("manhattan gen {rows} {cols} --weights {low}-{high} --seed {seed}");
        let city = City::parse(&answer(&command, ""));
        assert_eq!(city.size(), (rows, cols));
        assert!(
            city.0
                .iter()
                .flatten()
                .all(|&(north, west)| north.min(west) >= low && north.max(west) <= high)
        );
        for form in FORMS {
            let command = format!("{command} --format {form}");
            let Some(text) = city.text(form) else {
                assert!(refusal(&command, "").contains("from 2 to"));
                continue;
            };
            assert_eq!(answer(&command, ""), text);
            assert_eq!(answer("manhattan validate", text), "");
        }
    }
}

#[test]
fn gen_keeps_its_bytes() {
    for (command, text) in [
        (
            "manhattan gen 2 3 --seed 1",
            "2 3\n0,0 0,4 0,0\n3,0 9,0 0,5\n",
        ),
        (
            "manhattan gen 2 2 --weights -99-99 --format rosalind --seed 18446744073709551615",
            "1 1\n-27 48\n-\n-1\n-55\n",
        ),
        (
            "manhattan gen 3 2 --weights 0-999 --format matrices --seed 0",
            "652 701\n387 656\n276\n215\n879\n",
        ),
    ] {
        assert_eq!(answer(command, ""), text);
    }
}

#[test]
fn validate_names_the_first_departure() {
    for (text, place) in [
        ("", "line 1, column 1"),
        ("1 2\r\n0,0 0,1\r\n", "line 1, column 4"),
        ("1 2\n0,0 0,1", "line 2, column 8"),
        ("1 2\n0,0  0,1\n", "line 2, column 5"),
        ("1 2\n0,0 0,01\n", "line 2, column 7"),
        ("1 2\n0,0 0,2147483648\n", "line 2, column 7"),
        ("1 2\n0,0 0,1\n\n", "line 3, column 1"),
        ("2 2\n0,0 0,1\n", "line 3, column 1"),
        ("0,0 0,1\n", "line 1, column 1"),
        ("40000 40000\n0,0", "line 1, column 1"),
        ("1 2\n2 9 5\n1 2\n4 3\n", "line 3, column 1"),
        ("1 1\n2 9\n-\n1\n4 3\n", "line 5, column 2"),
        ("2 9 5\n1 2\n", "line 3, column 1"),
        ("2 9 5\n1\n4 3\n", "line 2, column 2"),
    ] {
        let ran = run("manhattan validate", text);
        assert!(
            ran.code == 3 && ran.stderr.contains(&format!("{place}:")),
            "{text}{ran:?}"
        );
    }
    assert_eq!(run("manhattan validate --kattis", CITY).code, 42);
    assert_eq!(
        run("manhattan validate --kattis --format rosalind", CITY).code,
        43
    );
}
