//! `takuzu solve`.

use std::io::Write;
use std::time::Duration;

use super::rules::{DISTINCT, ODD, admit};
use crate::cli::{Args, Console, Exit, Failure, Opt, Role, TIME_LIMIT, Verb};
use crate::takuzu::format::{self, Found, Sides, Signs};
use crate::takuzu::puzzle::{Cells, Puzzle};
use crate::takuzu::solve::{self, AtLeast, Order, Solutions};
use crate::watch::{OutOfTime, Watch};

const COUNT: Opt = Opt::flag("--count", "print the number of solutions");
const ALL: Opt = Opt::flag("--all", "print every solution, in reading order");
const LIMIT: Opt = Opt::valued("--limit", "N", "list or count at most N solutions");
const ANY: Opt = Opt::flag(
    "--any",
    "print any solution, not the first; faster, and may differ between releases",
);
const STEPS: Opt = Opt::flag(
    "--steps",
    "print each deduction and the puzzle's level above the solution",
);
const LINES: Opt = Opt::flag(
    "--lines",
    "read a puzzle from the first word of each line, and answer on one line",
);
const SIGNS: Opt = Opt::valued(
    "--signs",
    "ABE",
    "read A as 0, B as 1 and E as empty, such as 'WB.' or '120'",
);

pub const VERB: Verb = Verb {
    name: "solve",
    usage: &["[FILE]"],
    summary: "solve, count or explain puzzles",
    details: "\
Reads one or more puzzles from FILE or stdin. A puzzle is rows of 0, 1 and '.'
(or O, X and '.'), a spreadsheet export, a framed board or an Unruly game ID.
One that is not square needs a first line ROWS COLS.

Prints the solution in the puzzle's own signs. If there are several, it prints
the first in reading order, where 0 comes before 1.
Exit 0: answered, 1: no solution, 2: bad input, 3: out of time.",
    options: &[
        DISTINCT, ODD, COUNT, ALL, LIMIT, ANY, STEPS, LINES, SIGNS, TIME_LIMIT,
    ],
    example: "$ printf '1.1.\\n....\\n.00.\\n...0\\n' | takuzu solve\n1010\n0101\n1001\n0110",
    role: Role::Tool,
    run,
};

/// Bad input outranks the time limit, so the rest of a batch is still read for this long.
const LAST_READING: Duration = Duration::from_secs(1);

fn run(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    args.at_most_one(&[COUNT, ALL, ANY])?;
    args.at_most_one(&[LIMIT, ANY])?;
    for option in [COUNT, ALL, LIMIT, LINES] {
        args.at_most_one(&[STEPS, option])?;
    }
    let (limit, time_limit) = (args.number(LIMIT, 1..=u64::MAX)?, args.time_limit()?);
    let expected = "three different signs, for 0, 1 and empty, that are no separators";
    let signs = args.parsed(SIGNS, expected, Signs::parse)?;
    let input = console.open_subject(args.operand(0), "a puzzle")?;
    let mut puzzles = match (args.has(LINES), args.has(ODD)) {
        (true, _) => format::on_lines(input, signs)?,
        (false, true) => format::puzzles(input, signs, Sides::Any),
        (false, false) => format::puzzles(input, signs, Sides::Even),
    };
    let mut next = || {
        let advice = "--odd allows lines whose counts differ by one";
        puzzles
            .next()
            .map(|found| admit(found?, args, advice))
            .transpose()
    };

    let mut watch = console.watch(time_limit);
    let (mut exit, mut number) = (Exit::ANSWERED, 0);
    while let Some(found) = watch.paused(&mut next)? {
        number += 1;
        let (watch, found, is_first) = (&watch, &found, number == 1);
        let mut answers = Answers {
            args,
            console,
            watch,
            limit,
            found,
            number,
            is_first,
        };
        match answers.answer(&found.puzzle)? {
            Exit::ANSWERED => {}
            Exit::OUT_OF_TIME => {
                let reading = Watch::new(Some(LAST_READING), None);
                while reading.check().is_ok() && next()?.is_some() {}
                return Ok(Exit::OUT_OF_TIME);
            }
            unsolvable => exit = unsolvable,
        }
    }
    Ok(exit)
}

struct Answers<'a> {
    args: &'a Args,
    console: &'a mut Console,
    watch: &'a Watch,
    limit: Option<u64>,
    /// The puzzle in hand, and which it is, from 1.
    found: &'a Found,
    number: u64,
    /// Whether nothing was printed yet.
    is_first: bool,
}

impl Answers<'_> {
    fn answer(&mut self, puzzle: &Puzzle) -> Result<Exit, Failure> {
        if self.args.has(COUNT) {
            return match solve::count(puzzle, self.limit, self.watch) {
                Ok(count) => {
                    self.print(&format!("{count}\n"))?;
                    if self.found.has_twos {
                        self.name_broken_rule(puzzle)?;
                    }
                    Ok(Exit::ANSWERED)
                }
                Err(AtLeast(count)) => self.out_of_time(&format!(
                    "there are at least {count} solutions; the exact count is not proved"
                )),
            };
        }
        let order = if self.args.has(ANY) {
            Order::Any
        } else {
            Order::Reading
        };
        let mut solutions = Solutions::new(puzzle, order, self.watch);
        let first = match solutions.next() {
            Ok(Some(first)) => first,
            Ok(None) => return self.no_solution(puzzle),
            Err(OutOfTime) if solutions.solvable => {
                return self.out_of_time(
                    "there is a solution (--any prints one), but which is first is not proved",
                );
            }
            Err(OutOfTime) => return self.out_of_time("whether there is a solution is not proved"),
        };
        let steps = match self
            .args
            .has(STEPS)
            .then(|| solve::steps(puzzle, self.watch))
        {
            Some(Ok(steps)) => format::explain(&steps, puzzle, self.found.signs),
            Some(Err(OutOfTime)) => {
                return self.out_of_time("there is a solution, but its level is not proved");
            }
            None => String::new(),
        };
        self.print(&(steps + &self.text(&first)))?;

        if self.args.has(ALL) || self.limit.is_some() {
            return self.list_others(solutions);
        }
        match (order == Order::Reading).then(|| solutions.has_more()) {
            Some(Ok(true)) => {
                self.note("there are more solutions; this is the first in reading order")?
            }
            Some(Err(OutOfTime)) => {
                return self.out_of_time(
                    "this is the first solution; whether there are more is not proved",
                );
            }
            Some(Ok(false)) | None => {}
        }
        Ok(Exit::ANSWERED)
    }

    fn list_others(&mut self, mut solutions: Solutions) -> Result<Exit, Failure> {
        for listed in 1..self.limit.unwrap_or(u64::MAX) {
            match solutions.next() {
                Ok(Some(solution)) => self.print(&self.text(&solution))?,
                Ok(None) => break,
                Err(OutOfTime) => return self.out_of_time(&format!(
                    "these are the first {listed} solutions; whether there are more is not proved"
                )),
            }
        }
        Ok(Exit::ANSWERED)
    }

    fn no_solution(&mut self, puzzle: &Puzzle) -> Result<Exit, Failure> {
        self.print("no solution\n")?;
        self.name_broken_rule(puzzle)?;
        Ok(Exit::NO_SOLUTION)
    }

    fn name_broken_rule(&mut self, puzzle: &Puzzle) -> Result<(), Failure> {
        let advice = match self.found.has_twos {
            true => "; '2' is read as empty: if it is a digit and '0' is empty, say --signs 120",
            false => "",
        };
        match puzzle.broken_rule() {
            Some(rule) => self.note(&(rule.describe(|digit| self.found.signs.of(digit)) + advice)),
            None => Ok(()),
        }
    }

    fn out_of_time(&mut self, proved: &str) -> Result<Exit, Failure> {
        self.note(&format!("out of time: {proved}"))?;
        Ok(Exit::OUT_OF_TIME)
    }

    fn text(&self, solution: &Cells) -> String {
        self.found.signs.write(solution, self.args.has(LINES))
    }

    fn print(&mut self, answer: &str) -> Result<(), Failure> {
        self.watch.clear();
        if !std::mem::take(&mut self.is_first) && !self.args.has(LINES) && !self.args.has(COUNT) {
            writeln!(self.console.out)?;
        }
        Ok(self.console.out.write_all(answer.as_bytes())?)
    }

    /// Flushes first, so that on a terminal the note comes below the answer that it is about.
    fn note(&mut self, message: &str) -> Result<(), Failure> {
        self.watch.clear();
        self.console.out.flush()?;
        self.console.note(format!(
            "puzzle {} (line {}): {message}",
            self.number, self.found.place.line
        ));
        Ok(())
    }
}
