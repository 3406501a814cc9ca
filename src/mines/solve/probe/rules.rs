//! Rules of one form: the weights of the facts that hold add up to at most so much.

use std::ops::{Not, Range};

use crate::mines::solve::lists::Lists;

/// A yes-or-no choice, with its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Fact(u32);

impl Fact {
    pub fn new(choice: usize, value: bool) -> Self {
        Self(2 * choice as u32 + u32::from(value))
    }

    pub fn choice(self) -> usize {
        self.index() / 2
    }

    pub fn value(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

pub struct Rules {
    /// Per rule its facts and their weights, the heaviest first.
    pub terms: Lists<(Fact, u32)>,
    pub most: Vec<i64>,
    /// Per fact its rules, and its weight in each.
    pub uses: Lists<(u32, u32)>,
}

impl Rules {
    pub fn choices(&self) -> usize {
        self.uses.len() / 2
    }

    /// The choices that share a rule with `fact`, other than the last rule, which spans them all.
    pub fn neighbours(&self, fact: Fact) -> impl Iterator<Item = usize> {
        let rules = self.uses[fact.index()]
            .iter()
            .map(|&(rule, _)| rule as usize);
        let local = rules.filter(|&rule| rule + 1 < self.most.len());
        local
            .flat_map(|rule| &self.terms[rule])
            .map(|(fact, _)| fact.choice())
    }
}

pub struct Draft {
    choices: usize,
    terms: Lists<(Fact, u32)>,
    most: Vec<i64>,
    scratch: Vec<(Fact, u32)>,
}

impl Draft {
    pub fn new(choices: usize) -> Self {
        Self {
            choices,
            terms: Lists::new(),
            most: Vec::new(),
            scratch: Vec::new(),
        }
    }

    pub fn add_choices(&mut self, count: usize) -> Range<usize> {
        self.choices += count;
        self.choices - count..self.choices
    }

    pub fn at_most(&mut self, most: i64, terms: impl IntoIterator<Item = (Fact, i64)>) {
        // A lighter weight only loosens the rule, so the cap can lose no filling.
        let capped = |(fact, weight)| (fact, u32::try_from(weight).unwrap_or(u32::MAX));
        self.scratch.extend(terms.into_iter().map(capped));
        self.scratch
            .sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
        self.terms.push(self.scratch.drain(..));
        self.most.push(most);
    }

    /// Adds the last rule.
    pub fn finish(mut self, most: i64, terms: Vec<(Fact, i64)>) -> Rules {
        self.at_most(most, terms);
        let rules = self.terms.iter().zip(0..);
        let uses = rules.flat_map(|(terms, rule)| {
            terms
                .iter()
                .map(move |&(fact, weight)| (fact.0, (rule, weight)))
        });
        Rules {
            uses: Lists::grouped(2 * self.choices, uses),
            terms: self.terms,
            most: self.most,
        }
    }
}
