//! Sorts the words of a command line into a verb, options and operands.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::{Args, Failure, Opt, Program, Role, Verb};
use crate::text::quote;

const KATTIS: &str = "--kattis";

pub enum Request {
    Run(Args),
    Help,
    Version,
}

/// The verb that the command line starts with, and the words after it.
pub fn verb<'a>(program: &Program, words: &'a [OsString]) -> (&'static Verb, &'a [OsString]) {
    let named = program.verbs[1..]
        .iter()
        .find(|verb| words.first().is_some_and(|word| word == verb.name));
    named.map_or((&program.verbs[0], words), |verb| (verb, &words[1..]))
}

pub fn request(program: &Program, verb: &Verb, words: &[OsString]) -> Result<Request, Failure> {
    let mut args = Args::default();
    // A Kattis-format judge gives a validator the problem's own flags, such as `-h 5`.
    let may_be_flag = verb.role == Role::Validator && words.iter().any(|word| word == KATTIS);
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        let (name, attached) = text
            .split_once('=')
            .map_or((&*text, None), |(name, value)| (name, Some(value)));
        // testlib knows this one option in both cases.
        let name = if name == "-APPES" { "-appes" } else { name };
        if let Some(option) = verb.all_options().find(|option| option.name == name) {
            match value_of(option, attached, &mut words) {
                Ok(value) => args.options.push((option.name, value)),
                Err(_) if may_be_flag || takes_any_word(verb, &args) => {}
                Err(failure) => return Err(failure),
            }
            continue;
        }
        if takes_any_word(verb, &args) {
            continue;
        }
        let asks = !may_be_flag || words.len() == 0;
        match &*text {
            "-h" | "--help" if asks => return Ok(Request::Help),
            "-V" | "--version" if asks => return Ok(Request::Version),
            _ if may_be_flag => args
                .operands
                .extend(names_input(word).then(|| word.clone())),
            "--" => args.operands.extend(words.by_ref().cloned()),
            _ if is_option(&text) => {
                // In `takuzu generate 6 --seed 1` the first fault is the verb.
                refuse_unknown_verb(program, verb, &args, true)?;
                return Err(unknown_option(program, verb, name));
            }
            _ => args.operands.push(word.clone()),
        }
    }
    check_operands(program, verb, &args)?;
    Ok(Request::Run(args))
}

/// A negative number is an operand, so that its error can say what is wrong with it.
fn is_option(word: &str) -> bool {
    word.strip_prefix('-')
        .is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii_digit()))
}

/// A pipe or a device counts as a file.
fn names_input(word: &OsString) -> bool {
    word == "-" || std::fs::metadata(word).is_ok_and(|file| !file.is_dir())
}

/// A Kattis-format judge appends flags of its own after `IN ANS FEEDBACKDIR`.
fn takes_any_word(verb: &Verb, args: &Args) -> bool {
    verb.role == Role::Checker
        && args.operands.len() >= 3
        && args.options.iter().any(|(name, _)| *name == KATTIS)
}

fn value_of<'a>(
    option: &Opt,
    attached: Option<&str>,
    words: &mut impl Iterator<Item = &'a OsString>,
) -> Result<OsString, Failure> {
    let name = option.name;
    match (option.value, attached) {
        (None, None) => Ok(OsString::new()),
        (None, Some(_)) => Err(Failure::Usage(format!("{name} takes no value"))),
        (Some(_), Some(value)) => Ok(value.into()),
        (Some(value), None) => words
            .next()
            .cloned()
            .ok_or_else(|| Failure::Usage(format!("{name} needs {value}"))),
    }
}

fn check_operands(program: &Program, verb: &Verb, args: &Args) -> Result<(), Failure> {
    refuse_unknown_verb(program, verb, args, args.operands.len() > 1)?;
    let names: Vec<&str> = verb.usage[0].split_whitespace().collect();
    if let Some(missing) = names
        .get(args.operands.len())
        .filter(|name| !name.starts_with('['))
    {
        return Err(Failure::Usage(format!("{missing} is missing")));
    }
    match args.operands.get(names.len()) {
        Some(extra) if !takes_any_word(verb, args) => Err(Failure::Usage(format!(
            "unexpected argument {}",
            quote(extra.display())
        ))),
        _ => Ok(()),
    }
}

/// Refuses a first word that is no file and was probably meant as a verb: it is nearly one, like `chek`,
/// or it is a plain word that `has_more` after it, as in `mines solve FILE`.
fn refuse_unknown_verb(
    program: &Program,
    verb: &Verb,
    args: &Args,
    has_more: bool,
) -> Result<(), Failure> {
    let is_unknown =
        |first: &&OsStr| verb.name.is_empty() && *first != "-" && !Path::new(first).exists();
    let Some(first) = args.operand(0).filter(is_unknown) else {
        return Ok(());
    };
    let (word, verbs) = (
        first.to_string_lossy(),
        program.verbs[1..].iter().map(|verb| verb.name),
    );
    if let Some(name) = nearest(&word, verbs.clone(), 2) {
        let advice = format!("did you mean the verb '{name}', which comes first?");
        return Err(Failure::Usage(format!(
            "no file {} ({advice})",
            quote(word)
        )));
    }
    if !has_more || !word.chars().all(char::is_alphabetic) {
        return Ok(());
    }
    let advice = match verbs.clone().find(|name| word.starts_with(name)) {
        Some(name) => format!("did you mean '{name}'?"),
        None => {
            let (verbs, name) = (verbs.collect::<Vec<_>>().join(", "), program.name);
            format!("the verbs are {verbs}; '{name} FILE' needs none")
        }
    };
    Err(Failure::Usage(format!(
        "unknown verb {} ({advice})",
        quote(word)
    )))
}

fn unknown_option(program: &Program, verb: &Verb, name: &str) -> Failure {
    let owner = program
        .verbs
        .iter()
        .find(|other| other.all_options().any(|option| option.name == name));
    let names = verb
        .all_options()
        .map(|option| option.name)
        .chain(["--help", "--version"]);
    let advice = match owner {
        Some(owner) => format!("it belongs to '{}'", program.command(owner)),
        None => format!(
            "did you mean '{}'?",
            nearest(name, names, usize::MAX).unwrap_or("--help")
        ),
    };
    Failure::Usage(format!("unknown option {} ({advice})", quote(name)))
}

/// The name that is fewest edits from `word`, if at most `most_edits`. A name that starts with a
/// `word` of some length counts as one edit away.
fn nearest<'a>(
    word: &str,
    names: impl Iterator<Item = &'a str>,
    most_edits: usize,
) -> Option<&'a str> {
    let bare = word.trim_start_matches('-');
    let distance = |name: &str| {
        let name = name.trim_start_matches('-');
        if bare.len() > 1 && name.starts_with(bare) {
            1
        } else {
            edit_distance(bare, name)
        }
    };
    names
        .min_by_key(|name| distance(name))
        .filter(|name| distance(name) <= most_edits)
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for a in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, b) in to.bytes().enumerate() {
            let best = (diagonal + usize::from(a != b))
                .min(row[j] + 1)
                .min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[to.len()]
}
