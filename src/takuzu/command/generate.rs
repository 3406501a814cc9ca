//! `takuzu gen`.

use std::io::Write;

use super::rules::DISTINCT;
use crate::cli::{Args, Console, Exit, Failure, Opt, Role, SEED, Verb};
use crate::rng::Rng;
use crate::takuzu::format::{Signs, game_id};
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::takuzu::solve::Level;
use crate::takuzu::{cell, generate};

const LEVEL: Opt = Opt::valued("--level", "LEVEL", "easy, medium or hard (default: easy)");
const UNRULY: Opt = Opt::flag("--unruly", "print a game ID for Simon Tatham's Unruly");
const SCRIPT: Opt = Opt::flag(
    "--script",
    "print input for the dialogue that fills a board, not a puzzle",
);
const MISTAKES: Opt = Opt::valued(
    "--mistakes",
    "N",
    "add N refused moves to the script (default: 0)",
);
const MOST_MISTAKES: usize = 100_000;

pub const VERB: Verb = Verb {
    name: "gen",
    usage: &["SIZE"],
    summary: "make a puzzle with one solution, or a script for the dialogue",
    details: "\
SIZE is even, from 2 to 100. The level is the hardest rule that the puzzle needs:
  easy    00. and 0.0 force a 1, and so does a line that has all its zeros
  medium  anything else that follows from a single row or column
  hard    suppose a digit, and reach a contradiction

One seed often gives all levels the same solution, so use a new seed per puzzle.",
    options: &[LEVEL, DISTINCT, UNRULY, SCRIPT, MISTAKES, SEED],
    example: "$ takuzu gen 8 --level medium --seed 1",
    role: Role::Tool,
    run,
};

fn run(args: &Args, console: &mut Console) -> Result<Exit, Failure> {
    let size = args.number_operand(0, "SIZE", 2..=LARGEST_SIDE)?;
    if size % 2 == 1 {
        return Err(Failure::Usage(format!(
            "SIZE: expected an even number, found {size}"
        )));
    }
    if args.has(SCRIPT) {
        script(size, args, console)?;
    } else {
        puzzle(size, args, console)?;
    }
    Ok(Exit::ANSWERED)
}

fn script(size: usize, args: &Args, console: &mut Console) -> Result<(), Failure> {
    for option in [LEVEL, DISTINCT, UNRULY] {
        args.at_most_one(&[SCRIPT, option])?;
    }
    let mistakes = args.number(MISTAKES, 0..=MOST_MISTAKES)?.unwrap_or(0);
    let mut rng = Rng::new(args.seed(console)?);
    writeln!(console.out, "{size}")?;
    for (position, digit) in generate::script(size, mistakes, &mut rng) {
        writeln!(console.out, "{}\n{digit}", cell::name(position))?;
    }
    Ok(())
}

fn puzzle(size: usize, args: &Args, console: &mut Console) -> Result<(), Failure> {
    if args.has(MISTAKES) {
        return Err(Failure::Usage("--mistakes needs --script".into()));
    }
    let level = args.choice(LEVEL, &Level::NAMED)?.unwrap_or(Level::Easy);
    let distinct = args.has(DISTINCT);
    let too_small = |what: &str, smallest| {
        Err(Failure::Usage(format!(
            "size {size} is too small for {what}: the smallest is {smallest}"
        )))
    };
    if args.has(UNRULY) && size < game_id::SMALLEST_SIDE {
        return too_small("Unruly", game_id::SMALLEST_SIDE);
    }
    let smallest = generate::smallest_size(level, distinct);
    if size < smallest {
        return too_small(&format!("a {} puzzle", level.name()), smallest);
    }
    let mut rng = Rng::new(args.seed(console)?);
    let puzzle = generate::puzzle(size, level, distinct, &mut rng, &console.watch(None));
    if args.has(UNRULY) {
        writeln!(console.out, "{}", game_id::write(&puzzle))?;
    } else {
        write!(
            console.out,
            "{size}\n{}",
            Signs::DIGITS.write(&puzzle.givens, false)
        )?;
    }
    Ok(())
}
