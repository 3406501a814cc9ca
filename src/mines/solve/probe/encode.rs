//! Reduced-cost fixing: "at least so many mines" as local pseudo-Boolean constraints.
//!
//! Such a filling has little [slack](crate::mines::solve::bound::certificate), often next to none.
//! It takes some for each cell that goes against its reduced cost, and for each unit of capacity
//! that it leaves unused where the dual is positive. One constraint, the *budget*, keeps those
//! terms within the gap between the bound and the mines. So a cell whose reduced cost exceeds the
//! gap is fixed, and a constraint whose dual exceeds the gap must be full.
//!
//! The variables are the cells, and after them a slack variable for each unit of capacity that a
//! constraint can afford to leave unused.

use super::constraints::{Builder, Constraints};
use crate::cdcl::Literal;
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::component::{Component, weighted};
use crate::mines::solve::effort::PROBING;
use crate::mines::solve::technique::Context;

/// Constraints on the cells of a component, while they are being collected.
pub struct Encoding(Builder);

impl Encoding {
    /// The constraints that exactly the legal fillings satisfy.
    pub fn of_flags(component: &Component, context: Context) -> Self {
        context.work.add(PROBING * component.constraints.size() / 2);
        let mut builder = Builder::new(component.cells());
        let flags = component.constraints.iter().take(component.flags.len());
        for (cells, &capacity) in flags.zip(&component.capacity) {
            let mines = cells
                .iter()
                .map(|&cell| (Literal::new(cell as usize, true), 1));
            builder.at_most(capacity.into(), mines);
        }
        Self(builder)
    }

    /// Requires at least so many `mines` in a few `cells`.
    pub fn require_in_cells(&mut self, cells: &[u32], mines: usize) {
        let empties = cells
            .iter()
            .map(|&cell| (Literal::new(cell as usize, false), 1));
        self.0.at_most((cells.len() - mines) as i64, empties);
    }

    /// Requires at least so many `mines` in a `block`, for each of whose cells `variable` gives the
    /// number in the encoded component.
    pub fn require_in_block(
        &mut self,
        block: &Component,
        variable: impl Fn(usize) -> usize,
        certificate: &Certificate,
        mines: usize,
    ) {
        let (builder, gap) = (&mut self.0, certificate.slack_at(mines));
        let reduced_costs = certificate.reduced_costs.iter().enumerate();
        // A cell takes slack if it is a mine at a negative reduced cost, or empty at a positive
        // one.
        let mut budget: Vec<(Literal, i64)> = reduced_costs
            .filter(|&(_, &cost)| cost != 0)
            .map(|(cell, &cost)| (Literal::new(variable(cell), cost < 0), cost.abs()))
            .collect();
        for (constraint, cells) in block.constraints.iter().enumerate() {
            let capacity = i64::from(block.capacity[constraint]);
            let dual = certificate.duals[constraint];
            if dual == 0 {
                continue;
            }
            let variable = &variable;
            let cells_being = |mine| {
                weighted(cells)
                    .map(move |(cell, times)| (Literal::new(variable(cell), mine), times as i64))
            };
            // The flags are encoded already, but a cut is not.
            if constraint >= block.flags.len() {
                builder.at_most(capacity, cells_being(true));
            }
            let affordable = capacity.min(gap / dual);
            let units = builder.add_variables(affordable as usize);
            let unused = |unit| Literal::new(unit, true);
            budget.extend(units.clone().map(|unit| (unused(unit), dual)));
            // Symmetry breaking: the units are alike, so they are left unused in order.
            for unit in units.clone().skip(1) {
                builder.at_most(1, [(unused(unit), 1), (!unused(unit - 1), 1)]);
            }
            // The mines and the unused units together reach the capacity. As an upper limit, that
            // says how many of their negations may hold.
            let negations = cells_being(false).chain(units.map(|unit| (!unused(unit), 1)));
            builder.at_most(cells.len() as i64 + affordable - capacity, negations);
        }
        builder.add_budget(gap, budget);
    }

    pub(super) fn finish(self) -> Constraints {
        self.0.finish()
    }
}
