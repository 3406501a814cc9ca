//! The LP relaxation, solved for its duals by Nesterov's accelerated gradient descent.
//!
//! Each empty cell holds a fraction. Three neighbours add up to between 1 and 2, and a line to half
//! its length. The descent minimises the sum of the squared violations. The violations that remain
//! are the duals: they are large where the board has least room.
//!
//! The inequalities are tightened by a margin, so a board that can barely be completed has duals
//! too. Nothing here needs to be exact, because any duals give a valid cut.

use std::iter::zip;

use crate::takuzu::cell::Digit;
use crate::takuzu::solve::marks::Marks;
use crate::takuzu::solve::state::State;
use crate::watch::Watch;

/// A cell is in eight constraints, each divided by its number of empty cells, so this step is stable.
const STEP: f32 = 1.0 / 8.0;
/// The descent has converged if in a round of steps no value moves by this share of the margin.
const TOLERANCE: f32 = 0.002;
const ROUND: usize = 32;

/// The cells of one constraint, by their numbers in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stretch {
    pub start: usize,
    pub stride: usize,
    pub length: usize,
}

/// Parallel constraints, in flat vectors so that their loops vectorise.
struct Family {
    /// The first of them, and the distance between their starts.
    first: Stretch,
    spacing: usize,
    /// One over the number of empty cells, or 0 for a constraint that is left out.
    scales: Vec<f32>,
    duals: Vec<f32>,
}

impl Family {
    fn new([start, stride, length, spacing]: [usize; 4], empty: impl Iterator<Item = u32>) -> Self {
        let scales = Vec::from_iter(empty.map(|n| if n == 0 { 0.0 } else { 1.0 / n as f32 }));
        Self {
            first: Stretch {
                start,
                stride,
                length,
            },
            spacing,
            duals: vec![0.0; scales.len()],
            scales,
        }
    }

    fn update(&mut self, sums: impl Iterator<Item = f32>, margin: f32) {
        let length = self.first.length;
        let range = [
            (length / 2) as f32 + margin,
            length.div_ceil(2) as f32 - margin,
        ];
        for ((dual, scale), sum) in zip(zip(&mut self.duals, &self.scales), sums) {
            *dual = scale * (sum - clamp(sum, range));
        }
    }
}

pub struct Relaxation {
    /// The cells before this one are left out: they are filled, and in no triple with an empty one.
    offset: usize,
    ones_left_out: Vec<f32>,
    /// The least and the greatest value of each cell.
    ranges: [Vec<f32>; 2],
    margin: f32,
    /// The rows, the columns, the triples in rows and the triples in columns.
    families: [Family; 4],
}

impl Relaxation {
    pub fn new(state: &State, margin: f32) -> Self {
        let (height, width) = (state.rows.len(), state.cols.len());
        let full_rows = state.rows.iter().take_while(|row| row.empty == 0).count();
        let top = full_rows.saturating_sub(2);
        let (offset, board) = (top * width, state.cells());
        let cells = &board.cells()[offset..];
        let empty = |line: &Marks| line.empty.count_ones();
        let triples = |stride: usize, starts_per_row: usize| {
            let empty = |start: usize| {
                let three = [0, 1, 2].map(|nth| cells[start + nth * stride]);
                let is_met = Digit::BOTH
                    .iter()
                    .all(|&digit| three.contains(&Some(digit)));
                let empty = three.iter().filter(|cell| cell.is_none()).count() as u32;
                if is_met || start % width >= starts_per_row {
                    0
                } else {
                    empty
                }
            };
            let starts = 0..cells.len().saturating_sub(2 * stride);
            Family::new([offset, stride, 3, 1], starts.map(empty))
        };
        let ones = |col: &Marks| (col.with(Digit::One) & ((1 << top) - 1)).count_ones() as f32;
        let value = |digit| f32::from(digit == Digit::One);
        Self {
            offset,
            ones_left_out: state.cols.iter().map(ones).collect(),
            ranges: [margin, 1.0 - margin]
                .map(|end| cells.iter().map(|cell| cell.map_or(end, value)).collect()),
            margin,
            families: [
                Family::new(
                    [offset, 1, width, width],
                    state.rows[top..].iter().map(empty),
                ),
                Family::new([0, width, height, 1], state.cols.iter().map(empty)),
                triples(1, width.saturating_sub(2)),
                triples(width, width),
            ],
        }
    }

    /// Each constraint with its dual, which is positive where there are too many ones.
    pub fn duals(&self) -> impl Iterator<Item = (Stretch, f32)> {
        self.families.iter().flat_map(|family| {
            let starts = (family.first.start..).step_by(family.spacing);
            let stretches = starts.map(|start| Stretch {
                start,
                ..family.first
            });
            zip(stretches, family.duals.iter().copied())
        })
    }

    /// Improves the `values` of all cells, until they converge, or the `steps` or the time run out.
    pub fn descend(&mut self, values: &mut [f32], steps: usize, watch: &Watch) {
        let values = &mut values[self.offset..];
        // The gradient is taken `ahead` of the values, where their momentum carries them.
        let (mut ahead, mut slopes, mut streak) = (values.to_vec(), values.to_vec(), 0.0);
        for _ in (0..steps.div_ceil(ROUND)).take_while(|_| watch.check().is_ok()) {
            let before = values.to_vec();
            for _ in 0..ROUND {
                self.gradient(&ahead, &mut slopes);
                let momentum = streak / (streak + 3.0);
                let points = zip(zip(&mut *values, &mut ahead), &mut slopes);
                let ranges = zip(&self.ranges[0], &self.ranges[1]);
                for (((value, ahead), slope), (&least, &most)) in zip(points, ranges) {
                    let next = clamp(*ahead - STEP * *slope, [least, most]);
                    *slope = (*ahead - next) * (next - *value);
                    (*value, *ahead) = (next, next + momentum * (next - *value));
                }
                // The slopes are now those along the move. Momentum that leads uphill is dropped.
                streak = if sum(&slopes) > 0.0 {
                    0.0
                } else {
                    streak + 1.0
                };
            }
            if zip(before, &*values).all(|(old, new)| (new - old).abs() < TOLERANCE * self.margin) {
                return;
            }
        }
    }

    /// Updates the duals. A cell's slope is the sum of those of its constraints.
    fn gradient(&mut self, values: &[f32], slopes: &mut [f32]) {
        let [rows, cols, triples @ ..] = &mut self.families;
        let (width, mut totals) = (rows.first.length, self.ones_left_out.clone());
        values.chunks(width).for_each(|row| add(&mut totals, row));
        cols.update(totals.into_iter(), 0.0);
        rows.update(values.chunks(width).map(sum), 0.0);
        for (slopes, row) in zip(slopes.chunks_mut(width), &rows.duals) {
            zip(slopes, &cols.duals).for_each(|(slope, col)| *slope = row + col);
        }
        for family in triples.iter_mut().filter(|family| !family.duals.is_empty()) {
            let stride = family.first.stride;
            let threes = zip(values, zip(&values[stride..], &values[2 * stride..]));
            family.update(threes.map(|(a, (b, c))| a + b + c), self.margin);
            (0..3).for_each(|nth| add(&mut slopes[nth * stride..], &family.duals));
        }
    }
}

/// Unlike [`f32::clamp`], this cannot panic, so it vectorises.
fn clamp(value: f32, [least, most]: [f32; 2]) -> f32 {
    let value = if value < least { least } else { value };
    if value > most { most } else { value }
}

fn add(totals: &mut [f32], terms: &[f32]) {
    zip(totals, terms).for_each(|(total, term)| *total += term);
}

/// Adds up in eight lanes, since a single running total does not vectorise.
fn sum(terms: &[f32]) -> f32 {
    let (mut lanes, (chunks, rest)) = ([0.0; 8], terms.as_chunks::<8>());
    chunks.iter().for_each(|chunk| add(&mut lanes, chunk));
    lanes.iter().chain(rest).sum()
}
