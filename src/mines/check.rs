//! Judging a submitted field by the written rules. The solver is asked for nothing but the best
//! score, and only when there is no ANS.

use super::field::{Sign, cells, flags, mines_around};
use super::format::{self, Answer, character};
use super::solve::{Ending, Goal, Task, solve};
use crate::Grid;
use crate::cli::Failure;
use crate::judge::{Submission, Verdict, bad};
use crate::text::{self, Input};
use crate::watch::Watch;

pub fn judge(submission: Submission, watch: &Watch) -> Result<Verdict, Failure> {
    let given = format::read(submission.input).map_err(|error| bad("IN", error))?;
    let jury = submission
        .answer
        .map(|answer| jury_score(&given, answer))
        .transpose()?;
    let score = match format::read_answer(submission.output, &given) {
        Ok(answer) => score(&given, answer),
        Err(error @ text::Error::Read(_)) => return Err(bad("OUT", error)),
        Err(error) => Err(Verdict::unreadable(error)),
    };
    match score {
        Ok(score) => {
            let best = jury.map_or_else(|| best_score(&given, watch), Ok)?;
            Verdict::by_score(score as i64, best as i64)
        }
        Err(rejection) => Ok(rejection),
    }
}

/// The number of mines in a legal answer.
fn score(given: &Grid<Sign>, answer: Answer) -> Result<usize, Verdict> {
    let field = answer.field.map_err(Verdict::unreadable)?;
    for (at @ (row, col), sign) in cells(&field) {
        if sign != given[at] && (given[at], sign) != (Sign::Empty, Sign::Mine) {
            let [was, is] = [given[at], sign].map(|sign| char::from(character(sign)));
            return Err(Verdict::wrong(format!(
                "changed {row} {col}: the cell at row {row}, column {col} was '{was}' and is now '{is}'"
            )));
        }
    }
    for (at @ (row, col), bound) in flags(&field) {
        let mines = mines_around(&field, at);
        if mines > bound {
            return Err(Verdict::wrong(format!(
                "illegal {row} {col}: the flag at row {row}, column {col} allows {bound} and has {mines}"
            )));
        }
    }
    let mines = count(&field, Sign::Mine);
    match answer.count {
        Some(claimed) if claimed != mines as u64 => Err(Verdict::wrong(format!(
            "count {claimed} {mines}: the count says {claimed}, but the field holds {mines}"
        ))),
        _ => Ok(mines),
    }
}

/// ANS is a legal answer, or the bare number that `--count` prints.
fn jury_score(given: &Grid<Sign>, answer: Input) -> Result<usize, Failure> {
    let answer = format::read_answer(answer, given).map_err(|error| bad("ANS", error))?;
    let number = answer
        .lone_number
        .filter(|&number| number <= count(given, Sign::Empty) as u64);
    score(given, answer).or_else(|fault| {
        number
            .map(|number| number as usize)
            .ok_or_else(|| bad("ANS", fault))
    })
}

fn best_score(given: &Grid<Sign>, watch: &Watch) -> Result<usize, Failure> {
    let outcome = solve(given, Task::new(Goal::Any, 1), watch, format::progress);
    match outcome.ending {
        Ending::Reached => Ok(outcome.mines),
        Ending::OutOfTime => Err(Failure::OutOfTime(
            "timeout: the time limit ran out before the best score was proved; give ANS".into(),
        )),
        Ending::TooLarge => Err(Failure::Input(
            "limit: the best score cannot be proved within 2 GiB; give ANS".into(),
        )),
    }
}

fn count(field: &Grid<Sign>, wanted: Sign) -> usize {
    field.cells().iter().filter(|&&sign| sign == wanted).count()
}
