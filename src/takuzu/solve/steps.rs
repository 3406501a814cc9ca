//! Deductions as a person would find them: always by the easiest rule that applies.

use std::collections::HashMap;

use super::deduce::{Level, Supposer};
use super::marks::{Mask, indices};
use super::state::{Fact, Reason, State};
use crate::takuzu::cell::{Digit, Line, Position};
use crate::takuzu::puzzle::Puzzle;
use crate::watch::{OutOfTime, Watch};

/// The rules that look at one line, easiest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Pair,
    Gap,
    UsedUp,
    Reserved,
    Copy,
}

impl Rule {
    const ALL: [Self; 5] = [
        Self::Pair,
        Self::Gap,
        Self::UsedUp,
        Self::Reserved,
        Self::Copy,
    ];

    fn level(self) -> Level {
        match self {
            Self::Pair | Self::Gap | Self::UsedUp => Level::Easy,
            Self::Reserved | Self::Copy => Level::Medium,
        }
    }

    /// The empty cells of `line` that cannot hold `digit`.
    fn bars(self, state: &State, line: Line, digit: Digit) -> Mask {
        let marks = state.marks(line);
        match self {
            Self::Pair => marks.pairs(digit),
            Self::Gap => marks.gaps(digit),
            Self::UsedUp => marks.used_up(digit),
            Self::Reserved => marks.reserved(digit).unwrap_or(0),
            Self::Copy => state.copying(line, digit),
        }
    }
}

/// That `cells` all hold `digit`, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub cells: Vec<Position>,
    pub digit: Digit,
    pub proof: Proof,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Proof {
    /// With the number of the other digit that the line still takes.
    InLine(Rule, Line, i32),
    /// With the other digit, each of these lines forces its fact, and then the last line is stuck.
    Contradiction(Vec<(Line, Fact)>, Line),
}

impl Step {
    pub fn level(&self) -> Level {
        match self.proof {
            Proof::InLine(rule, ..) => rule.level(),
            Proof::Contradiction(..) => Level::Hard,
        }
    }
}

/// The steps for a puzzle that has a solution, until the board is full or the rules run out.
pub fn steps(puzzle: &Puzzle, watch: &Watch) -> Result<Vec<Step>, OutOfTime> {
    let (mut state, mut steps) = (State::new(puzzle), Vec::new());
    while let Some(step) = next_step(&mut state, watch)? {
        for &position in &step.cells {
            state.assign(Fact::new(position, step.digit), Reason::Assumed);
        }
        steps.push(step);
        watch.report(|| format!("{} steps so far", steps.len()));
    }
    Ok(steps)
}

/// The first of [`steps`].
pub fn first_step(puzzle: &Puzzle, watch: &Watch) -> Result<Option<Step>, OutOfTime> {
    next_step(&mut State::new(puzzle), watch)
}

fn next_step(state: &mut State, watch: &Watch) -> Result<Option<Step>, OutOfTime> {
    watch.check()?;
    for rule in Rule::ALL {
        for line in state.lines() {
            for barred in Digit::BOTH {
                let cells = rule.bars(state, line, barred);
                if cells != 0 {
                    return Ok(Some(Step {
                        cells: indices(cells).map(|index| line.at(index)).collect(),
                        digit: barred.other(),
                        proof: Proof::InLine(rule, line, state.marks(line).spare(barred)),
                    }));
                }
            }
        }
    }
    shortest_contradiction(state, watch)
}

fn shortest_contradiction(state: &mut State, watch: &Watch) -> Result<Option<Step>, OutOfTime> {
    let (mut supposer, start) = (Supposer::new(state), state.trail.len());
    let mut found = Vec::new();
    for position in Vec::from_iter(state.empty_cells()) {
        watch.check()?;
        for digit in Digit::BOTH {
            let inspect =
                |state: &State, broken: Reason| Some((chain(state, start, broken), broken.line()?));
            let refutation = supposer.refute(state, Fact::new(position, digit.other()), inspect);
            found.extend(
                refutation
                    .flatten()
                    .map(|(chain, stuck)| (position, digit, chain, stuck)),
            );
        }
    }
    let shortest = found.into_iter().min_by_key(|(_, _, chain, _)| chain.len());
    Ok(shortest.map(|(position, digit, chain, stuck)| Step {
        cells: vec![position],
        digit,
        proof: Proof::Contradiction(chain, stuck),
    }))
}

/// The facts that lead from the supposition, at `start` of the trail, to what is `broken`.
fn chain(state: &State, start: usize, broken: Reason) -> Vec<(Line, Fact)> {
    let since = &state.trail[start..];
    let ages: HashMap<Position, u32> = since
        .iter()
        .map(|(fact, _)| fact.position())
        .zip(1..)
        .collect();
    let age = |position| ages.get(&position).copied().unwrap_or(0);
    let (mut needed, mut chain) = (Vec::new(), Vec::new());
    state.causes(None, broken, age, |fact| needed.push(fact));
    for &(fact, reason) in since.iter().rev() {
        if let Some(line) = reason.line().filter(|_| needed.contains(&fact)) {
            chain.push((line, fact));
            state.causes(Some(fact), reason, age, |fact| needed.push(fact));
        }
    }
    chain.reverse();
    chain
}
