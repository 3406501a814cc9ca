//! The command line of `mines`.

use std::io::Write;

use super::solve::{Goal, Outcome, solve};
use super::{cores, format};
use crate::cli::{Args, Console, Exit, Failure, Opt, Program, Role, TIME_LIMIT, Verb};

const MOST_THREADS: usize = 1024;

const COUNT: Opt = Opt::flag("--count", "print only the number of mines");
const ANY: Opt = Opt::flag("--any", "print some fullest field, soonest");
const THREADS: Opt = Opt::valued(
    "--threads",
    "N",
    "never changes the answer (default: all cores)",
);
const STATS: Opt = Opt::flag("--stats", "describe the search on stderr");
const DRAW: Opt = Opt::flag(
    "--draw",
    "draw a picture that shows which flags are used up",
);
const LP: Opt = Opt::flag(
    "--lp",
    "print the problem in CPLEX LP format, for another solver",
);

pub const PROGRAM: Program = Program {
    name: "mines",
    verbs: &[PLANT],
};

const PLANT: Verb = Verb {
    name: "",
    usage: &["[FILE]"],
    summary: "plant as many mines as the flags allow",
    details: "\
Reads an optional line ROWS COLS and then the field: '.' is an empty cell, and a digit is a flag
that allows at most that many mines in the eight cells around it. Prints the largest number of
mines, and of all fullest fields the first in reading order. When the time limit runs out, prints
the best field so far, and says on stderr what is proved.",
    options: &[COUNT, ANY, TIME_LIMIT, THREADS, STATS, DRAW, LP],
    example: "\
$ printf '3.4..1\\n2.21..\\n888888\\n' | mines
3
3*4*.1
2.21.*
888888",
    role: Role::Tool,
    run: plant,
};

fn plant(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    args.at_most_one(&[COUNT, DRAW, LP])?;
    let watch = console.watch(args.time_limit()?);
    let threads = args.number(THREADS, 1..=MOST_THREADS)?;
    let field = format::read(console.open_with_hint(args.operand(0), "a field")?)?;
    if let Some(warning) = field.warning {
        console.note(format!("warning: {warning}"));
    }
    if args.has(LP) {
        format::write_lp(&mut console.out, &field.grid)?;
        return Ok(Exit::ANSWERED);
    }

    let goal = if args.has(ANY) || args.has(COUNT) {
        Goal::Any
    } else {
        Goal::First
    };
    let outcome = solve(&field.grid, goal, threads.unwrap_or_else(cores), &watch);
    watch.clear();

    writeln!(console.out, "{}", outcome.mines)?;
    if args.has(DRAW) {
        format::draw(&mut console.out, &outcome.field)?;
    } else if !args.has(COUNT) {
        format::write(&mut console.out, &outcome.field)?;
    }
    console.out.flush()?;
    if args.has(STATS) {
        for (name, value) in &outcome.stats {
            console.say(format!("{name}: {value}"));
        }
    }
    if outcome.finished {
        return Ok(Exit::ANSWERED);
    }
    console.note(format!(
        "the time limit ran out: {}",
        what_is_proved(&outcome)
    ));
    Ok(Exit::OUT_OF_TIME)
}

fn what_is_proved(&Outcome { mines, bound, .. }: &Outcome) -> String {
    if mines == bound {
        format!(
            "the maximum of {mines} mines is proved, but this field may not be the first in reading order"
        )
    } else {
        format!("the best field so far has {mines} mines, and the proved upper bound is {bound}")
    }
}
