//! The options and operands of one run. Each method that reads a value also checks it, and says
//! what was expected if it is wrong.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use super::{Console, Failure};
use crate::text::quote;

/// An option that a verb accepts.
#[derive(Debug, Clone, Copy)]
pub struct Opt {
    /// The name as it is typed, such as `--seed`.
    pub name: &'static str,
    /// What `--help` calls the value, if the option takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

impl Opt {
    /// An option without a value.
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            value: None,
            help,
        }
    }

    /// An option that takes a value, which `--help` calls `value`.
    pub const fn valued(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self {
            name,
            value: Some(value),
            help,
        }
    }
}

pub const SEED: Opt = Opt::valued(
    "--seed",
    "N",
    "the same N gives the same output (default: random, shown on stderr)",
);
pub const TIME_LIMIT: Opt = Opt::valued(
    "--time-limit",
    "SECONDS",
    "stop after this long, with exit code 3",
);

/// A parsed command line. In `mines gen 4 5 --seed 7`, the operands are `4` and `5`, and the only
/// option is `--seed` with the value `7`.
#[derive(Debug, Default)]
pub struct Args {
    pub(super) options: Vec<(&'static str, OsString)>,
    pub(super) operands: Vec<OsString>,
}

impl Args {
    pub fn has(&self, option: Opt) -> bool {
        self.value(option).is_some()
    }

    /// The value of `option`. If it was given more than once, the last value counts.
    pub fn value(&self, option: Opt) -> Option<&OsStr> {
        self.options
            .iter()
            .rfind(|(name, _)| *name == option.name)
            .map(|(_, value)| value.as_os_str())
    }

    pub fn operand(&self, index: usize) -> Option<&OsStr> {
        self.operands.get(index).map(OsString::as_os_str)
    }

    /// Fails if more than one of `options` was given.
    pub fn at_most_one(&self, options: &[Opt]) -> Result<(), Failure> {
        let mut given = options.iter().filter(|&&option| self.has(option));
        match (given.next(), given.next()) {
            (Some(a), Some(b)) => Err(Failure::Usage(format!(
                "{} and {} cannot be combined",
                a.name, b.name
            ))),
            _ => Ok(()),
        }
    }

    /// The value of `option` as a whole number in `range`.
    pub fn number<T: Number>(
        &self,
        option: Opt,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Failure> {
        self.value(option)
            .map(|value| number(option.name, value, &range))
            .transpose()
    }

    /// The operand at `index` as a whole number in `range`. An error calls it `name`.
    pub fn number_operand<T: Number>(
        &self,
        index: usize,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, Failure> {
        number(name, self.operand(index).unwrap_or_default(), &range)
    }

    /// The two ends of a value `LOW-HIGH`, such as `0-9` or `-9--1`. A lone `7` means `7-7`.
    pub fn span(
        &self,
        option: Opt,
        range: RangeInclusive<i32>,
    ) -> Result<Option<(i32, i32)>, Failure> {
        let expected = format!(
            "LOW-HIGH with {} <= LOW <= HIGH <= {}",
            range.start(),
            range.end()
        );
        self.parsed(option, &expected, |text| {
            // A dash at the very start is the minus sign of LOW.
            let dash = text.match_indices('-').map(|(at, _)| at).find(|&at| at > 0);
            let (low, high) = dash.map_or((text, text), |at| (&text[..at], &text[at + 1..]));
            let (low, high) = (low.parse().ok()?, high.parse().ok()?);
            (low <= high && range.contains(&low) && range.contains(&high)).then_some((low, high))
        })
    }

    /// The one of `choices` whose name is the value of `option`.
    pub fn choice<T: Copy>(
        &self,
        option: Opt,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Failure> {
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        self.parsed(option, &format!("one of {}", names.join(", ")), |text| {
            choices
                .iter()
                .find(|(name, _)| *name == text)
                .map(|(_, choice)| *choice)
        })
    }

    pub fn time_limit(&self) -> Result<Option<Duration>, Failure> {
        self.parsed(TIME_LIMIT, "a positive number of seconds", |text| {
            let seconds = text
                .parse()
                .ok()
                .filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0)?;
            Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        })
    }

    /// The value of `--seed`. Without that option it picks a random seed, and prints it on stderr
    /// so that the run can be repeated.
    pub fn seed(&self, console: &mut Console) -> Result<u64, Failure> {
        Ok(self.number(SEED, 0..=u64::MAX)?.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(0);
            console.note(format!("seed {seed}"));
            seed
        }))
    }

    /// The value of `option`, as `parse` reads it. If `parse` gives `None`, the error says that
    /// `expected` was expected.
    pub fn parsed<T>(
        &self,
        option: Opt,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let parse = |value: &OsStr| {
            value
                .to_str()
                .and_then(&parse)
                .ok_or_else(|| refusal(option.name, expected, value))
        };
        self.value(option).map(parse).transpose()
    }
}

pub trait Number: FromStr + PartialOrd + Display {}
impl<T: FromStr + PartialOrd + Display> Number for T {}

fn number<T: Number>(name: &str, value: &OsStr, range: &RangeInclusive<T>) -> Result<T, Failure> {
    let number = value
        .to_str()
        .and_then(|text| text.parse().ok())
        .filter(|number| range.contains(number));
    number.ok_or_else(|| {
        refusal(
            name,
            &format!("a whole number from {} to {}", range.start(), range.end()),
            value,
        )
    })
}

fn refusal(name: &str, expected: &str, value: &OsStr) -> Failure {
    Failure::Usage(format!(
        "{name}: expected {expected}, found {}",
        quote(value.display())
    ))
}
