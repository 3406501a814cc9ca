//! The verbs and options of the `manhattan` program.

use std::io::Write;

use super::city::{Form, LONGEST_SIDE, Size};
use super::solve::Table;
use super::{check, format, generate, validate};
use crate::cli::{Args, Console, Exit, Failure, Opt, Program, Role, SEED, TIME_LIMIT, Verb};
use crate::judge::{self, APPES, CHECK_USAGE, KATTIS, KATTIS_VALIDATOR};

const FORMAT: Opt = Opt::valued(
    "--format",
    "FORM",
    "crossings, rosalind or matrices (default: detected)",
);
const TOTAL: Opt = Opt::flag("--total", "print only the total");
const MOVES: Opt = Opt::flag("--moves", "print the route as one word of E and S");
const DRAW: Opt = Opt::flag("--draw", "print a street map with the route marked");
const STEPS: Opt = Opt::flag("--steps", "print the table of best totals above the answer");
const TOTAL_ALONE: Opt = Opt::flag("--total", "accept a total without a route");
const GEN_FORMAT: Opt = Opt::valued(
    "--format",
    "FORM",
    "crossings, rosalind or matrices (default: crossings)",
);
const WEIGHTS: Opt = Opt::valued(
    "--weights",
    "LOW-HIGH",
    "the range of attractions per street, such as -9-9 (default: 0-9)",
);

pub const PROGRAM: Program = Program {
    name: "manhattan",
    verbs: &[
        Verb {
            name: "",
            usage: &["[FILE]"],
            summary: "find the route east and south that passes the most attractions",
            details: "\
Reads a city from FILE or stdin: a line ROWS COLS, and then a line for each row
of crossings. A crossing is a pair NORTH,WEST: the number of attractions in the
street to its north, and in the street to its west. It also reads the two tables
of Rosalind's problem BA5B, with or without their size line.

Prints the total, then each crossing of the route as ROW COL, counted from 0.
If several routes are best, it prints the one that goes east first.",
            options: &[TOTAL, MOVES, DRAW, STEPS, FORMAT],
            example: r"$ printf '2 3\n0,0 0,1 0,2\n2,0 9,4 5,3\n' | manhattan --moves
13
ESE",
            role: Role::Tool,
            run: solve,
        },
        Verb {
            name: "check",
            usage: CHECK_USAGE,
            summary: "judge a submitted route",
            details: "\
IN is the city, OUT is the answer to judge, and ANS is a known best answer.
Without ANS, it solves IN to learn the best total.

Accepts every best route, as crossings or as moves. OUT may leave the total out,
but a total that it gives must be right, also in a line such as 'Total: 13'.

The verdict goes to stderr and to the file REPORT. Rows and columns count from 0.
Exit 0: accepted, 1: wrong, 2: unreadable, 3: the judge's own fault.",
            options: &[TOTAL_ALONE, FORMAT, TIME_LIMIT, KATTIS, APPES],
            example: "$ manhattan check city.in student.out city.out\nwrong illegal 0 3: step 3 leaves the city",
            role: Role::Checker,
            run: check,
        },
        Verb {
            name: "validate",
            usage: &["[FILE]"],
            summary: "test whether a city is in the strict form",
            details: "The strict form is what gen prints.\nExit 0: valid, 3: not valid.",
            options: &[FORMAT, KATTIS_VALIDATOR],
            example: "$ manhattan validate city.in",
            role: Role::Validator,
            run: validate,
        },
        Verb {
            name: "gen",
            usage: &["ROWS COLS"],
            summary: "print a random city",
            details: "ROWS and COLS count crossings. A seed gives the same city in every form.",
            options: &[WEIGHTS, GEN_FORMAT, SEED],
            example: "$ manhattan gen 4 6 --weights 0-99 --seed 1",
            role: Role::Tool,
            run: generate,
        },
    ],
};

fn solve(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    args.at_most_one(&[TOTAL, MOVES, DRAW])?;
    let options = format::Options {
        form: args.choice(FORMAT, Form::NAMES)?,
        second_thread: true,
    };
    let input = console.open_subject(args.operand(0), "a city")?;
    let is_total_enough = args.has(TOTAL) && !args.has(STEPS);
    let mut table = if is_total_enough {
        Table::total_only()
    } else {
        Table::with_route()
    };
    let mut sketch = format::Sketch::default();
    let is_sketched = args.has(DRAW) || args.has(STEPS);
    let city = format::read(
        input,
        options,
        &console.watch(None),
        #[inline(always)]
        |row| {
            table.add_row(row.crossings());
            if is_sketched {
                sketch.record(row, &table);
            }
        },
    )?;
    let total = table.total();
    let steps = if is_total_enough {
        Vec::new()
    } else {
        table.into_steps()
    };
    let explanation = args.has(STEPS).then(|| sketch.table(city.size, &steps));
    let explanation = explanation.transpose().map_err(Failure::Input)?;
    let drawing = args.has(DRAW).then(|| sketch.map(city.size, &steps));
    let drawing = drawing.transpose().map_err(Failure::Input)?;
    if let Some(warning) = &city.warning {
        console.note(warning);
    }

    let out = &mut console.out;
    writeln!(out, "{}{total}", explanation.unwrap_or_default())?;
    match drawing {
        Some(drawing) => out.write_all(drawing.as_bytes())?,
        None if args.has(TOTAL) => {}
        None if args.has(MOVES) => format::write_moves(out, &steps)?,
        None => format::write_positions(out, &steps)?,
    }
    Ok(Exit::ANSWERED)
}

fn check(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    let rules = check::Rules {
        form: args.choice(FORMAT, Form::NAMES)?,
        total_alone: args.has(TOTAL_ALONE),
    };
    let watch = console.watch(args.time_limit()?);
    judge::check(args, console, move |files| {
        check::judge(files, &rules, &watch)
    })
}

fn validate(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    let form = args.choice(FORMAT, Form::NAMES)?;
    let watch = console.watch(None);
    judge::validate(args, console, move |text| {
        validate::city(text, form, &watch)
    })
}

fn generate(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    let form = args
        .choice(GEN_FORMAT, Form::NAMES)?
        .unwrap_or(Form::Crossings);
    let sides = if form == Form::Matrices { 2 } else { 1 }..=LONGEST_SIDE;
    let size = Size {
        rows: args.number_operand(0, "ROWS", sides.clone())?,
        cols: args.number_operand(1, "COLS", sides)?,
    };
    let recipe = generate::Recipe {
        size: form.admits(size).map_err(Failure::Usage)?,
        form,
        weights: args.span(WEIGHTS, i32::MIN..=i32::MAX)?.unwrap_or((0, 9)),
        seed: args.seed(console)?,
    };
    let watch = console.watch(None);
    generate::write_city(&mut console.out, &recipe, &watch)?;
    Ok(Exit::ANSWERED)
}
