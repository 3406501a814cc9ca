//! Reduced-cost fixing: "at least so many mines" as local pseudo-Boolean constraints.
//!
//! Such a filling has little [slack](crate::mines::solve::bound::certificate), often next to none.
//! It takes some for each cell that goes against its reduced cost, and for each unit of capacity
//! that it leaves where the dual is positive. One global constraint keeps those terms within the
//! gap between the bound and the mines. So a cell whose reduced cost exceeds the gap is fixed, and
//! a constraint whose dual exceeds it must be full.
//!
//! The variables are the cells, and after them a slack variable for each unit of capacity that a
//! constraint can afford to leave.

use super::constraints::{Builder, Constraints};
use crate::cdcl::Literal;
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::component::{Component, weighted};

/// The constraints that exactly the legal fillings with at least `mines` mines can satisfy.
pub fn encode(component: &Component, certificate: &Certificate, mines: usize) -> Constraints {
    let gap = certificate.slack_at(mines);
    let mut builder = Builder::new(component.cells());
    let reduced_costs = certificate.reduced_costs.iter().enumerate();
    let mut global: Vec<(Literal, i64)> = reduced_costs
        .filter(|&(_, &cost)| cost != 0)
        .map(|(cell, &cost)| (Literal::new(cell, cost < 0), cost.abs()))
        .collect();
    for (constraint, cells) in component.constraints.iter().enumerate() {
        let (capacity, dual) = (
            i64::from(component.capacity[constraint]),
            certificate.duals[constraint],
        );
        let cells_being = |mine| {
            weighted(cells).map(move |(cell, times)| (Literal::new(cell, mine), times as i64))
        };
        if constraint < component.flags.len() || dual > 0 {
            builder.at_most(capacity, cells_being(true));
        }
        if dual > 0 {
            let affordable = capacity.min(gap / dual);
            let units = builder.add_variables(affordable as usize);
            let left = |unit| Literal::new(unit, true);
            global.extend(units.clone().map(|unit| (left(unit), dual)));
            // Symmetry breaking: the units are alike, so they are left in order.
            for unit in units.clone().skip(1) {
                builder.at_most(1, [(left(unit), 1), (!left(unit - 1), 1)]);
            }
            // Mines and units left reach the capacity: at most so many of their negations hold.
            let negations = cells_being(false).chain(units.map(|unit| (!left(unit), 1)));
            builder.at_most(cells.len() as i64 + affordable - capacity, negations);
        }
    }
    builder.finish(gap, global)
}
