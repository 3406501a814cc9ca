//! A surrogate constraint, or *cut*: the sum of the rules, each times its dual, in exact integers.
//!
//! Taking 0 wherever possible drives a board to where a group of columns needs all the ones that
//! the rows can give. Clauses are hopeless at such counting, and one linear inequality is not.
//!
//! The duals are rounded before anything is added up, and a sum of multiples of the rules holds in
//! every solution, whatever the multiples. It says that the reduced costs of the true literals add
//! up to at most a gap. A negative gap refutes the board (a Farkas certificate). Otherwise each
//! literal that costs more than the slack that is left is false (reduced-cost fixing).

use std::cmp::Reverse;

use super::relax::Stretch;
use crate::cdcl::{Literal, Reason, Trail};
use crate::takuzu::cell::Digit;

/// A dual of 1 becomes this integer. Each saturates at 32 bits, so no sum overflows 64.
const UNIT: f32 = (1 << 30) as f32;
/// A literal this many times as cheap as the dearest is left out. That only weakens the cut, and
/// keeps its explanations short.
const COST_RANGE: i64 = 20;

#[derive(Default)]
pub struct Cut {
    /// The literals that have a cost, dearest first.
    terms: Vec<(Literal, i64)>,
    /// The cost of each literal, by its index.
    costs: Vec<i64>,
    gap: i64,
    /// The terms that are true, in the order of the trail, and what they leave of the gap.
    spent: Vec<Literal>,
    slack: i64,
}

impl Cut {
    /// The cut for all completions of `cells`, or `None` if it proves that there are none.
    pub fn new(
        cells: &[Option<Digit>],
        duals: impl Iterator<Item = (Stretch, f32)>,
    ) -> Option<Self> {
        // The sum is: coefficients . cells <= gap.
        let (mut coefficients, mut gap) = (vec![0; cells.len()], 0);
        for (
            Stretch {
                start,
                stride,
                length,
            },
            dual,
        ) in duals
        {
            let multiple = i64::from((dual * UNIT) as i32);
            let ones = if multiple > 0 {
                length.div_ceil(2)
            } else {
                length / 2
            };
            gap += multiple * ones as i64;
            (0..length).for_each(|nth| coefficients[start + nth * stride] += multiple);
        }
        let mut terms = Vec::new();
        for (cell, coefficient) in coefficients.into_iter().enumerate() {
            gap -= cells[cell].map_or(coefficient.min(0), |digit| coefficient * digit as i64);
            if cells[cell].is_none() {
                terms.push((Literal::new(cell, coefficient > 0), coefficient.abs()));
            }
        }
        terms.sort_by_key(|&(_, cost)| Reverse(cost));
        terms.truncate(terms.partition_point(|&(_, cost)| cost > terms[0].1 / COST_RANGE));
        let mut costs = vec![0; 2 * cells.len()];
        for &(literal, cost) in &terms {
            costs[literal.index()] = cost;
        }
        (gap >= 0).then_some(Self {
            terms,
            costs,
            gap,
            spent: Vec::new(),
            slack: gap,
        })
    }

    fn cost(&self, literal: Literal) -> i64 {
        self.costs.get(literal.index()).copied().unwrap_or(0)
    }

    /// Makes false the open literals that cost more than the slack, and at most `most`.
    pub fn fix<C: Copy>(&self, most: i64, trail: &mut Trail<C>, reason: C) {
        let terms = &self.terms[self.terms.partition_point(|&(_, cost)| cost > most)..];
        for &(literal, _) in terms.iter().take_while(|&&(_, cost)| cost > self.slack) {
            if trail.is_unassigned(literal) {
                trail.assign(!literal, Reason::Constraint(reason));
            }
        }
    }

    /// Pays for the true `literal` and fixes what follows, or fails if the gap is exceeded.
    pub fn propagate<C: Copy>(
        &mut self,
        literal: Literal,
        trail: &mut Trail<C>,
        reason: C,
    ) -> Result<(), C> {
        let cost = self.cost(literal);
        if cost > 0 {
            self.spent.push(literal);
            self.slack -= cost;
            if self.slack < 0 {
                return Err(reason);
            }
            self.fix(self.slack + cost, trail, reason);
        }
        Ok(())
    }

    /// The trail is about to be cut to `length`.
    pub fn undo<C: Copy>(&mut self, length: usize, trail: &Trail<C>) {
        let is_undone =
            |literal: &mut Literal| trail.assignment(*literal).position as usize >= length;
        while let Some(literal) = self.spent.pop_if(is_undone) {
            self.slack += self.cost(literal);
        }
    }

    /// Adds the fewest earlier literals that exceed the gap, together with the opposite of `implied`.
    pub fn explain<C: Copy>(
        &self,
        implied: Option<Literal>,
        trail: &Trail<C>,
        antecedents: &mut Vec<Literal>,
    ) {
        let end = implied.map_or(u32::MAX, |literal| trail.assignment(literal).position);
        let mut earlier = self.spent.clone();
        earlier.retain(|&literal| trail.assignment(literal).position < end);
        // Literals of level 0 come first, since they do not lengthen a learned clause.
        earlier.sort_by_key(|&literal| (trail.assignment(literal).level > 0, -self.cost(literal)));
        let mut slack = self.gap - implied.map_or(0, |literal| self.cost(!literal));
        for literal in earlier {
            if slack >= 0 {
                slack -= self.cost(literal);
                antecedents.push(literal);
            }
        }
    }
}
