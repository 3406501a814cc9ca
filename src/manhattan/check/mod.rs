//! Judges a submitted answer.
//!
//! The answers are read first, and then the city streams past them once: each route picks up its own
//! weights, so the city is never held. Only without ANS does the solver see it too.

mod claim;
mod walk;

use claim::Claim;
use walk::Walk;

use super::city::{Form, Size};
use super::format;
use super::solve::Table;
use crate::cli::Failure;
use crate::judge::{Submission, Verdict, bad};
use crate::text::Error;
use crate::watch::Watch;

pub struct Rules {
    pub form: Option<Form>,
    /// Whether a total without a route is an answer.
    pub total_alone: bool,
}

pub fn judge(files: Submission, rules: &Rules, watch: &Watch) -> Result<Verdict, Failure> {
    let mut claim = match claim::read(files.output) {
        Err(Error::Read(error)) => return Err(bad("OUT", error)),
        claim => claim,
    };
    let mut jury = files
        .answer
        .map(claim::read)
        .transpose()
        .map_err(|error| bad("ANS", error))?;
    let mut table = jury.is_none().then(Table::total_only);

    let options = format::Options {
        form: rules.form,
        second_thread: false,
    };
    let mut seen = 0;
    let city = format::read(files.input, options, watch, |row| {
        for walk in claim
            .iter_mut()
            .chain(&mut jury)
            .flat_map(|claim| &mut claim.walk)
        {
            walk.score_in(seen, row);
        }
        if let Some(table) = &mut table {
            table.add_row(row.crossings());
        }
        seen += 1;
    });
    let size = match city {
        Err(Failure::Input(cause)) => return Err(bad("IN", cause)),
        city => city?.size,
    };

    let best = match jury {
        Some(Claim {
            total: Some(total),
            walk: None,
        }) => total,
        Some(jury) => recompute(&jury, size).map_err(|fault| bad("ANS", fault))?,
        None => table.as_ref().map_or(0, Table::total),
    };
    match claim {
        Err(error) => Ok(Verdict::unreadable(error)),
        Ok(Claim {
            total: Some(total),
            walk: None,
        }) if rules.total_alone => Ok(judge_total(total, best)),
        Ok(claim) => match recompute(&claim, size) {
            Ok(score) => Verdict::by_score(score, best),
            Err(fault) => Ok(Verdict::wrong(fault)),
        },
    }
}

/// The true score of a legal route whose total, if it has one, is right.
fn recompute(claim: &Claim, size: Size) -> Result<i64, String> {
    let score = claim
        .walk
        .as_ref()
        .unwrap_or(&Walk::default())
        .score(size)?;
    match claim.total {
        Some(total) if total != score => Err(format!(
            "total {total} {score}: the total is not what the route passes"
        )),
        _ => Ok(score),
    }
}

/// A bare total proves nothing, so one above `best` is simply wrong.
fn judge_total(total: i64, best: i64) -> Verdict {
    if total == best {
        return Verdict::accepted(total);
    }
    Verdict::wrong(format!("total {total} {best}: that is not the best total"))
        .telling_team(format!("wrong total {total}: that is not the best total"))
}
