//! The command line of `mines`.

use std::io::Write;

use super::check;
use super::format::{self, MOST_CELLS};
use super::generate::generate;
use super::solve::{Ending, Goal, LARGEST_COMPONENT, Outcome, Task, cores, solve, trace};
use crate::cli::{Args, Console, Exit, Failure, Opt, Program, Role, SEED, TIME_LIMIT, Verb};
use crate::judge::{self, APPES, CHECK_USAGE, KATTIS, KATTIS_VALIDATOR};
use crate::watch::Watch;

const MOST_THREADS: usize = 1024;
const DEFAULT_FLAGS: usize = 40;
const DEFAULT_BOUNDS: (i32, i32) = (0, 8);

const COUNT: Opt = Opt::flag("--count", "print only the number of mines");
const ANY: Opt = Opt::flag(
    "--any",
    "print any fullest field, not the first; this is faster",
);
const THREADS: Opt = Opt::valued(
    "--threads",
    "N",
    "use N threads; the answer stays the same (default: all cores)",
);
const STATS: Opt = Opt::flag("--stats", "print figures about the search on stderr");
const STEPS: Opt = Opt::flag(
    "--steps",
    "print the tree of a plain branch and bound above the answer",
);
const DRAW: Opt = Opt::flag(
    "--draw",
    "draw the field, and mark the flags that allow no more mines",
);
const LP: Opt = Opt::flag(
    "--lp",
    "print the problem in CPLEX LP format, and do not solve it",
);
const FLAGS: Opt = Opt::valued(
    "--flags",
    "PERCENT",
    "the chance that a cell is a flag (default: 40)",
);
const BOUNDS: Opt = Opt::valued(
    "--bounds",
    "LOW-HIGH",
    "the range of the numbers on the flags (default: 0-8)",
);

pub const PROGRAM: Program = Program {
    name: "mines",
    verbs: &[PLANT, CHECK, VALIDATE, GEN],
};

const PLANT: Verb = Verb {
    name: "",
    usage: &["[FILE]"],
    summary: "plant as many mines as the flags allow",
    details: "\
Reads a field from FILE or stdin: an optional line ROWS COLS, and then the rows.
A '.' is an empty cell. A digit is a flag, which allows at most that many mines
in the eight cells around it.

Prints the largest number of mines, and then the field with a '*' for each mine.
If several fields hold that many, it prints the one whose mines come first in
reading order. If the time limit runs out, it prints the best field so far, and
says on stderr what is proved.",
    options: &[COUNT, ANY, TIME_LIMIT, THREADS, STATS, STEPS, DRAW, LP],
    example: "\
$ printf '3.4..1\\n2.21..\\n888888\\n' | mines
3
3*4*.1
2.21.*
888888",
    role: Role::Tool,
    run: plant,
};

const CHECK: Verb = Verb {
    name: "check",
    usage: CHECK_USAGE,
    summary: "judge a submitted answer",
    details: "\
IN is the field, OUT is the answer to judge, and ANS is a known best answer.
Without ANS, it solves IN to learn the largest number of mines.

Accepts every legal field with that many mines. OUT may leave the count out, but
a count that it gives must be right, also in a line such as 'Mines: 3'.

The verdict goes to stderr and to the file REPORT. Rows and columns count from 0.
Exit 0: accepted, 1: wrong, 2: unreadable, 3: the judge's own fault.",
    options: &[TIME_LIMIT, KATTIS, APPES],
    example: "\
$ mines check field.in student.out
wrong illegal 1 2: the flag at row 1, column 2 allows 2 and has 3",
    role: Role::Checker,
    run: |args, console| {
        let watch = Watch::new(args.time_limit()?, None);
        judge::check(args, console, |submission| check::judge(submission, &watch))
    },
};

const VALIDATE: Verb = Verb {
    name: "validate",
    usage: &["[FILE]"],
    summary: "test whether a field is in the strict form",
    details: "\
The strict form is what gen prints: the line ROWS COLS, then rows of '.' and
digits, each ended by a line feed.
Exit 0: valid, 3: not valid.",
    options: &[KATTIS_VALIDATOR],
    example: "$ mines gen 3 6 --seed 1 | mines validate",
    role: Role::Validator,
    run: |args, console| judge::validate(args, console, format::read_strict),
};

const GEN: Verb = Verb {
    name: "gen",
    usage: &["ROWS COLS"],
    summary: "print a random field in the strict form",
    details: "",
    options: &[FLAGS, BOUNDS, SEED],
    example: "$ mines gen 20 30 --flags 30 --bounds 1-4 --seed 7 | mines",
    role: Role::Tool,
    run: print_random_field,
};

fn plant(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    args.at_most_one(&[COUNT, DRAW, LP])?;
    args.at_most_one(&[STEPS, LP])?;
    let time_limit = args.time_limit()?;
    let threads = args.number(THREADS, 1..=MOST_THREADS)?;
    let field = format::read(console.open_subject(args.operand(0), "a field")?)?;
    if args.has(LP) {
        format::write_lp(&mut console.out, &field)?;
        return Ok(Exit::ANSWERED);
    }

    // The clock starts here, so that waiting for the input does not use up the limit.
    let watch = console.watch(time_limit);
    let goal = if args.has(ANY) || args.has(COUNT) {
        Goal::Any
    } else {
        Goal::First
    };
    let task = Task::new(goal, threads.unwrap_or_else(cores));
    let steps = args.has(STEPS).then(|| trace(&field, format::MOST_STEPS));
    let outcome = solve(&field, task, &watch, format::progress);
    watch.clear();
    if outcome.ending == Ending::TooLarge {
        return Err(Failure::Input(format!(
            "past the limit: more than {LARGEST_COMPONENT} undecided cells hang together, and a proof would \
             not fit in 2 GiB; with --time-limit you get a good field without a proof"
        )));
    }

    if let Some(steps) = steps {
        format::write_steps(&mut console.out, &steps)?;
    }
    writeln!(console.out, "{}", outcome.mines)?;
    if args.has(DRAW) {
        format::draw(&mut console.out, &outcome.field)?;
    } else if !args.has(COUNT) {
        format::write(&mut console.out, &outcome.field)?;
    }
    console.out.flush()?;
    if args.has(STATS) {
        for line in format::stats(&outcome) {
            console.say(line);
        }
    }
    if outcome.ending == Ending::Reached {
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

fn print_random_field(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    let rows = args.number_operand(0, "ROWS", 1..=MOST_CELLS)?;
    let cols = args.number_operand(1, "COLS", 1..=MOST_CELLS)?;
    format::admit(rows, cols).map_err(Failure::Usage)?;
    let percent = args.number(FLAGS, 0..=100)?.unwrap_or(DEFAULT_FLAGS);
    let bounds = args.span(BOUNDS, 0..=9)?.unwrap_or(DEFAULT_BOUNDS);
    let field = generate([rows, cols], percent, bounds, args.seed(console)?);
    writeln!(console.out, "{rows} {cols}")?;
    format::write(&mut console.out, &field)?;
    Ok(Exit::ANSWERED)
}
