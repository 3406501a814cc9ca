//! The dual simplex method, for cells between 0 and 1 whose sum is to be as large as possible.
//!
//! The variables are the cells, and after them the unused capacity of each constraint. A *nonbasic*
//! variable stands at one of its bounds, and the [`Tableau`] says what follows for the *basic*
//! ones. No nonbasic variable can ever raise the sum by moving. So the sum is an upper bound at all
//! times, and it is the maximum as soon as every basic variable lies within its bounds.
//!
//! A *pivot* takes a basic variable that lies outside, and brings it to its bound by moving the
//! nonbasic variable that costs least. The two then change roles. After a small change to the
//! problem, few variables lie outside, and a few pivots give the new maximum.

use std::collections::BinaryHeap;

use super::tableau::{Entry, Tableau};
use crate::rng::Rng;

/// A value may lie this far from a bound or from a whole number, and still count as on it.
pub const TOLERANCE: f64 = 1e-6;
/// Dividing by a smaller coefficient would blow up the rounding errors.
const SMALLEST_PIVOT: f64 = 1e-5;
/// Costs that differ by less than this are equal.
const COST_NOISE: f64 = 1e-9;

#[derive(Clone, Copy)]
enum Role {
    Basic { row: u32 },
    Nonbasic { column: u32 },
}

#[derive(Clone, Copy)]
struct Variable {
    value: f64,
    lower: f32,
    upper: f32,
    role: Role,
}

#[derive(Clone, Copy)]
struct Column {
    variable: u32,
    /// What the sum gains if the variable rises by one.
    reduced_cost: f64,
}

#[derive(Clone, Copy)]
struct Row {
    variable: u32,
    /// The key under which the row waits in the queue, or zero if its variable is within bounds.
    urgency: u32,
}

/// A nonbasic variable that can move a basic one towards its bounds.
struct Candidate {
    entry: Entry,
    /// What the sum loses for each unit that the basic variable moves.
    ratio: f64,
    /// Breaks ties. It is low if the pivot rewrites few rows.
    effort: f64,
}

/// What became of an attempt to pivot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Pivoted,
    Optimal,
    /// No variable can move. Rounding errors may be the cause, so this proves nothing.
    Stuck,
}

pub struct DualSimplex {
    pub tableau: Tableau,
    /// The sum of the cells.
    pub objective: f64,
    variables: Vec<Variable>,
    columns: Vec<Column>,
    rows: Vec<Row>,
    /// The rows whose variable lies outside its bounds, each under its urgency.
    queue: BinaryHeap<(u32, u32)>,
    /// The variables whose reduced cost has changed since the owner last asked, each once.
    repriced: Vec<u32>,
    is_repriced: Vec<bool>,
    /// The column that was read last: its rows, each with its coefficient.
    column_read: Vec<(u32, f64)>,
    candidates: Vec<Candidate>,
    rng: Rng,
}

impl DualSimplex {
    /// Without constraints, the maximum has a mine in every cell.
    pub fn new(cells: usize) -> Self {
        let full_cell = |column| Variable {
            value: 1.0,
            lower: 0.0,
            upper: 1.0,
            role: Role::Nonbasic { column },
        };
        let column = |variable| Column {
            variable,
            reduced_cost: 1.0,
        };
        Self {
            tableau: Tableau::new(cells),
            objective: cells as f64,
            variables: (0..cells as u32).map(full_cell).collect(),
            columns: (0..cells as u32).map(column).collect(),
            rows: Vec::new(),
            queue: BinaryHeap::new(),
            repriced: Vec::new(),
            is_repriced: vec![false; cells],
            column_read: Vec::new(),
            candidates: Vec::new(),
            rng: Rng::new(cells as u64),
        }
    }

    pub fn value(&self, variable: usize) -> f64 {
        self.variables[variable].value
    }

    /// The price of one more unit of capacity in `constraint`.
    pub fn dual(&self, constraint: usize) -> f64 {
        match self.variables[self.columns.len() + constraint].role {
            Role::Basic { .. } => 0.0,
            Role::Nonbasic { column } => -self.columns[column as usize].reduced_cost,
        }
    }

    /// A constraint whose dual may have changed since this was last asked.
    pub fn next_repriced(&mut self) -> Option<usize> {
        loop {
            let variable = self.repriced.pop()? as usize;
            self.is_repriced[variable] = false;
            if let Some(constraint) = variable.checked_sub(self.columns.len()) {
                return Some(constraint);
            }
        }
    }

    /// The unused capacity of the new constraint becomes a basic variable. It may be negative.
    pub fn add_constraint(&mut self, cells: &[u32], capacity: u32) {
        let (mut terms, mut unused) = (Vec::new(), f64::from(capacity));
        for &cell in cells {
            unused -= self.value(cell as usize);
            match self.variables[cell as usize].role {
                Role::Basic { row } => terms.extend_from_slice(self.tableau.row(row as usize)),
                Role::Nonbasic { column } => terms.push(Entry {
                    column,
                    coefficient: 1.0,
                }),
            }
        }
        for term in &mut terms {
            term.coefficient = -term.coefficient;
        }
        let row = self.tableau.push_row(terms);
        self.rows.push(Row {
            variable: self.variables.len() as u32,
            urgency: 0,
        });
        self.variables.push(Variable {
            value: unused,
            lower: 0.0,
            upper: f32::INFINITY,
            role: Role::Basic { row: row as u32 },
        });
        self.is_repriced.push(false);
        self.queue_if_outside(row);
    }

    /// Sets both bounds of `cell` to 0 or to 1. That may push basic variables outside their bounds.
    pub fn hold(&mut self, cell: usize, mine: bool) {
        let variable = &mut self.variables[cell];
        (variable.lower, variable.upper) = (mine.into(), mine.into());
        let change = f64::from(mine) - variable.value;
        match variable.role {
            Role::Basic { row } => self.queue_if_outside(row as usize),
            Role::Nonbasic { column } if change != 0.0 => {
                self.shift(column as usize, change);
                self.queue_shifted_rows();
            }
            Role::Nonbasic { .. } => {}
        }
    }

    /// Makes one pivot, unless every variable lies within its bounds.
    pub fn pivot(&mut self) -> Status {
        let Some(row) = self.most_urgent_row() else {
            return Status::Optimal;
        };
        self.find_candidates(row);
        while let Some(entry) = self.take_cheapest_candidate() {
            let column = entry.column as usize;
            let entering = self.variables[self.columns[column].variable as usize];
            let change = -self.excess(row) / entry.coefficient;
            let overshoots = change.abs() > f64::from(entering.upper - entering.lower) + TOLERANCE;
            if overshoots && !self.candidates.is_empty() {
                // A bound flip: this cell does what it can, and the next cheapest does the rest.
                self.shift(column, change.signum());
                self.queue_shifted_rows();
            } else {
                self.shift(column, change);
                self.exchange(row, column);
                self.queue_shifted_rows();
                return Status::Pivoted;
            }
        }
        self.queue_if_outside(row);
        Status::Stuck
    }

    /// How far the variable of `row` lies above its bounds. It is negative below them.
    fn excess(&self, row: usize) -> f64 {
        let basic = self.variables[self.rows[row].variable as usize];
        basic.value - basic.value.max(basic.lower.into()).min(basic.upper.into())
    }

    /// The urgency is that of the steepest-edge rule, which prefers short rows.
    fn queue_if_outside(&mut self, row: usize) {
        let excess = self.excess(row);
        self.rows[row].urgency = 0;
        if excess.abs() > TOLERANCE {
            let entries = self.tableau.row(row).iter();
            let squares: f64 = entries.map(|it| it.coefficient * it.coefficient).sum();
            // Positive floats are ordered as their bits are.
            let urgency = ((excess * excess / (1.0 + squares)) as f32)
                .to_bits()
                .max(1);
            self.rows[row].urgency = urgency;
            self.queue.push((urgency, row as u32));
        }
    }

    fn queue_shifted_rows(&mut self) {
        for at in 0..self.column_read.len() {
            self.queue_if_outside(self.column_read[at].0 as usize);
        }
    }

    /// Skips the keys in the queue that a later change to their row has outdated.
    fn most_urgent_row(&mut self) -> Option<usize> {
        loop {
            let (urgency, row) = self.queue.pop()?;
            if self.rows[row as usize].urgency == urgency {
                return Some(row as usize);
            }
        }
    }

    fn find_candidates(&mut self, row: usize) {
        const SHADES: usize = 64;
        let must_rise = self.excess(row) < 0.0;
        self.candidates.clear();
        for &entry in self.tableau.row(row) {
            let column = self.columns[entry.column as usize];
            let nonbasic = self.variables[column.variable as usize];
            let (can_move, loss) = match (entry.coefficient > 0.0) == must_rise {
                true => (nonbasic.value < nonbasic.upper.into(), -column.reduced_cost),
                false => (nonbasic.value > nonbasic.lower.into(), column.reduced_cost),
            };
            let size = entry.coefficient.abs();
            if can_move && size > SMALLEST_PIVOT {
                // Most moves cost nothing. A little chance keeps them from going round in circles.
                let chance = (SHADES + self.rng.below(SHADES)) as f64;
                let rewritten = self.tableau.height(entry.column as usize) + 2;
                self.candidates.push(Candidate {
                    entry,
                    ratio: loss.max(0.0) / size,
                    effort: chance * rewritten as f64 / size,
                });
            }
        }
    }

    /// The ratio test. Any dearer variable would leave a cheaper one able to raise the sum.
    fn take_cheapest_candidate(&mut self) -> Option<Entry> {
        let ratios = self.candidates.iter().map(|candidate| candidate.ratio);
        let least = ratios.fold(f64::INFINITY, f64::min);
        let (at, _) = (self.candidates.iter().enumerate())
            .filter(|(_, candidate)| candidate.ratio <= least + COST_NOISE)
            .min_by(|(_, a), (_, b)| a.effort.total_cmp(&b.effort))?;
        Some(self.candidates.swap_remove(at).entry)
    }

    /// Moves the nonbasic variable of `column`, and with it the basic variables that depend on it.
    fn shift(&mut self, column: usize, change: f64) {
        self.tableau.read_column(column, &mut self.column_read);
        self.variables[self.columns[column].variable as usize].value += change;
        self.objective += self.columns[column].reduced_cost * change;
        for &(row, coefficient) in &self.column_read {
            self.variables[self.rows[row as usize].variable as usize].value += coefficient * change;
        }
    }

    /// Swaps the roles of the variables of `row` and of `column`, which was just shifted.
    fn exchange(&mut self, row: usize, column: usize) {
        self.tableau.pivot(row, column, &self.column_read);
        let entering = self.columns[column];
        let leaving = std::mem::replace(&mut self.rows[row].variable, entering.variable);
        self.variables[entering.variable as usize].role = Role::Basic { row: row as u32 };
        self.columns[column] = Column {
            variable: leaving,
            reduced_cost: 0.0,
        };
        let leaving = &mut self.variables[leaving as usize];
        leaving.value = leaving.value.round();
        leaving.role = Role::Nonbasic {
            column: column as u32,
        };

        if entering.reduced_cost.abs() <= COST_NOISE {
            return;
        }
        let mut note_repriced = |variable: u32| {
            if !std::mem::replace(&mut self.is_repriced[variable as usize], true) {
                self.repriced.push(variable);
            }
        };
        note_repriced(entering.variable);
        for entry in self.tableau.row(row) {
            let other = &mut self.columns[entry.column as usize];
            other.reduced_cost += entering.reduced_cost * entry.coefficient;
            note_repriced(other.variable);
        }
    }
}
