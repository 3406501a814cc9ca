//! Cities that are long enough for a second thread.

use super::oracle::{City, FORMS};
use crate::run::{answer, run_with_files};

#[test]
fn two_threads_give_the_answer_and_the_place_of_a_fault() {
    let city = City::parse(&answer(
        "manhattan gen 901 999 --weights -9-99 --seed 1",
        "",
    ));
    let (total, moves) = city.best_by_looking_ahead();
    let from_file =
        |text: &str| run_with_files("manhattan --moves city", &[("city", text.as_bytes())], "");
    for text in FORMS.iter().filter_map(|form| city.text(form)) {
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let late = lines.len() - 100;
        lines[late - 100] += " # a doubt, but no fault";
        assert_eq!(
            from_file(&lines.join("\r\n")).stdout,
            format!("{total}\n{moves}\n")
        );

        let place = format!("line {}, column {}:", late + 1, lines[late].len() + 2);
        lines[late] += " 1";
        let ran = from_file(&lines.join("\n"));
        assert!(
            ran.stdout.is_empty() && ran.stderr.contains(&place),
            "{place} {}",
            ran.stderr
        );
    }
}
