//! Writes the `--help` page of a verb from the same table that the parser uses, so the two agree.

use super::{Program, Verb};

pub fn page(program: &Program, verb: &Verb) -> String {
    let command = program.command(verb);
    let usage = verb.usage.iter().map(|operands| {
        format!("{command} [OPTIONS] {operands}")
            .trim_end()
            .to_owned()
    });
    let mut sections = vec![
        format!("{command}: {}", verb.summary),
        format!("Usage: {}", usage.collect::<Vec<_>>().join("\n       ")),
        verb.details.trim_end().to_owned(),
    ];
    if verb.name.is_empty() {
        let verbs = program.verbs[1..]
            .iter()
            .map(|verb| (verb.name.to_owned(), verb.summary));
        sections.push(list("Verbs, each with its own --help", verbs.collect()));
    }
    let own = verb.all_options().map(|option| {
        (
            format!("{} {}", option.name, option.value.unwrap_or("")),
            option.help,
        )
    });
    let common = [
        ("-h, --help".into(), "show this page"),
        ("-V, --version".into(), "show the version"),
    ];
    sections.push(list("Options", own.chain(common).collect()));
    sections.push(format!(
        "Example:\n  {}",
        verb.example.trim_end().replace('\n', "\n  ")
    ));
    sections.retain(|section| !section.is_empty());
    sections.join("\n\n") + "\n"
}

/// A heading, and below it each name with its explanation, in two aligned columns.
fn list(heading: &str, entries: Vec<(String, &str)>) -> String {
    let width = entries
        .iter()
        .map(|(name, _)| name.len())
        .max()
        .unwrap_or(0);
    let lines = entries
        .iter()
        .map(|(name, help)| format!("\n  {name:width$}  {help}"));
    format!("{heading}:{}", lines.collect::<String>())
}
