//! Solves a puzzle one step at a time, as a person would: always by the easiest rule that applies.
//!
//! A hard step supposes a digit and reaches a contradiction. Its proof lists only the deductions
//! that the contradiction needs.

use std::collections::HashMap;

use super::deduce::Prober;
use super::level::Level;
use super::line_bits::{Mask, indices};
use super::progress::Progress;
use super::state::{Literal, Reason, State};
use crate::takuzu::cell::{Digit, Line, Position};
use crate::takuzu::puzzle::Puzzle;
use crate::watch::{OutOfTime, Watch};

/// The rules that look at one line, easiest first. Each also holds with 0 and 1 exchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// `00.` forces a 1.
    Pair,
    /// `0.0` forces a 1.
    Gap,
    /// The line has all its zeros, so the rest are ones.
    UsedUp,
    /// The line needs its remaining zeros elsewhere, to prevent three ones in a row.
    Reserved,
    /// A 0 here would make the line equal to a finished one.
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
        let bits = state.line(line);
        match self {
            Self::Pair => bits.pairs(digit),
            Self::Gap => bits.gaps(digit),
            Self::UsedUp => bits.used_up(digit),
            Self::Reserved => bits.reserved(digit).unwrap_or(0),
            Self::Copy => state.forcing_a_copy(line, digit),
        }
    }
}

/// One deduction: all of `cells` hold `digit`, for the reason in `proof`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub cells: Vec<Position>,
    pub digit: Digit,
    pub proof: Proof,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Proof {
    /// A rule applies to a line. The number says how many more of the other digit that line may
    /// take.
    InLine(Rule, Line, i32),
    /// Suppose that the cell held the other digit. Then each line in the list would force its
    /// literal, and the line after the list could not be completed.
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
                        proof: Proof::InLine(rule, line, state.line(line).spare(barred)),
                    }));
                }
            }
        }
    }
    shortest_contradiction(state, watch)
}

/// Probes both digits in every empty cell, and returns the hard step with the shortest proof.
fn shortest_contradiction(state: &mut State, watch: &Watch) -> Result<Option<Step>, OutOfTime> {
    let (mut prober, start) = (Prober::new(state), state.trail.len());
    let mut found = Vec::new();
    for position in Vec::from_iter(state.empty_cells()) {
        watch.check()?;
        for digit in Digit::BOTH {
            let inspect =
                |state: &State, broken: Reason| Some((chain(state, start, broken), broken.line()?));
            let refutation = prober.refute(state, Literal::new(position, digit.other()), inspect);
            if let Some((chain, stuck)) = refutation.flatten() {
                found.push((position, digit, chain, stuck));
            }
        }
    }
    let shortest = found.into_iter().min_by_key(|(_, _, chain, _)| chain.len());
    Ok(shortest.map(|(position, digit, chain, stuck)| Step {
        cells: vec![position],
        digit,
        proof: Proof::Contradiction(chain, stuck),
    }))
}

/// The deductions that lead from a probe to the rule that is `broken`. The probe stands at index
/// `start` of the trail.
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
    // Walk back from the conflict. A deduction that is needed makes its own antecedents needed.
    for &(literal, reason) in since.iter().rev() {
        if let Some(line) = reason.line().filter(|_| needed.contains(&literal)) {
            chain.push((line, literal));
            state.antecedents(Some(literal), reason, age, |literal| needed.push(literal));
        }
    }
    chain.reverse();
    chain
}
