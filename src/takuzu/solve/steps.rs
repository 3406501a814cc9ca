//! Propagation one step at a time, as a person would do it: by the easiest rule that applies.
//!
//! A hard step is a failed probe. Its proof is the conflict's part of the implication graph.

use std::collections::HashMap;

use super::deduce::Prober;
use super::level::Level;
use super::marks::{Mask, indices};
use super::progress::Progress;
use super::state::{Literal, Reason, State};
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
    /// With the other digit, each of these lines forces its literal, and then the last line is stuck.
    Contradiction(Vec<(Line, Literal)>, Line),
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
            state.assign(Literal::new(position, step.digit), Reason::Assumed);
        }
        steps.push(step);
        watch.report(|| Progress::Steps(steps.len()));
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
    let (mut prober, start) = (Prober::new(state), state.trail.len());
    let mut found = Vec::new();
    for position in Vec::from_iter(state.empty_cells()) {
        watch.check()?;
        for digit in Digit::BOTH {
            let inspect =
                |state: &State, broken: Reason| Some((chain(state, start, broken), broken.line()?));
            let refutation = prober.refute(state, Literal::new(position, digit.other()), inspect);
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

/// The literals that lead from the probe, at `start` of the trail, to what is `broken`.
fn chain(state: &State, start: usize, broken: Reason) -> Vec<(Line, Literal)> {
    let since = &state.trail[start..];
    let ages: HashMap<Position, u32> = since
        .iter()
        .map(|(literal, _)| literal.position())
        .zip(1..)
        .collect();
    let age = |position| ages.get(&position).copied().unwrap_or(0);
    let (mut needed, mut chain) = (Vec::new(), Vec::new());
    state.antecedents(None, broken, age, |literal| needed.push(literal));
    for &(literal, reason) in since.iter().rev() {
        if let Some(line) = reason.line().filter(|_| needed.contains(&literal)) {
            chain.push((line, literal));
            state.antecedents(Some(literal), reason, age, |literal| needed.push(literal));
        }
    }
    chain.reverse();
    chain
}
