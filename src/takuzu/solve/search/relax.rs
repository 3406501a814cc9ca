//! The LP relaxation, solved for its duals by Nesterov's accelerated gradient descent.
//!
//! Each empty cell holds a fraction. Three neighbours add up to between 1 and 2, and a line to half
//! its length. The descent minimises the sum of the squared violations. The violations that remain
//! are the duals, and [`farkas`](super::farkas) checks whether they refute the board.
//!
//! That is how a board fails whose rows leave a block one more 1 than its columns do. Clause
//! learning needs exponential time for such counting.

use std::iter::zip;

use super::farkas::Stretch;
use crate::takuzu::cell::Digit;
use crate::takuzu::solve::marks::Marks;
use crate::takuzu::solve::state::State;

/// A cell is in eight constraints, each divided by its number of empty cells, so this step is stable.
const STEP: f32 = 1.0 / 8.0;
/// One descent takes a fraction of the time of one run of the search.
const STEPS: usize = 300;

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

    fn update(&mut self, sums: impl Iterator<Item = f32>) {
        let length = self.first.length;
        let range = [length / 2, length.div_ceil(2)].map(|ones| ones as f32);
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
    /// The rows, the columns, the triples in rows and the triples in columns.
    families: [Family; 4],
}

impl Relaxation {
    pub fn new(state: &State) -> Self {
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
            ranges: [0.0, 1.0]
                .map(|end| cells.iter().map(|cell| cell.map_or(end, value)).collect()),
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

    /// Improves the `values` of all cells.
    pub fn descend(&mut self, values: &mut [f32]) {
        let values = &mut values[self.offset..];
        // The gradient is taken `ahead` of the values, where their momentum carries them.
        let (mut ahead, mut slopes) = (values.to_vec(), values.to_vec());
        for step in 0..STEPS {
            self.gradient(&ahead, &mut slopes);
            let momentum = step as f32 / (step + 3) as f32;
            let points = zip(zip(&mut *values, &mut ahead), &slopes);
            let ranges = zip(&self.ranges[0], &self.ranges[1]);
            for (((value, ahead), slope), (&least, &most)) in zip(points, ranges) {
                let next = clamp(*ahead - STEP * slope, [least, most]);
                (*value, *ahead) = (next, next + momentum * (next - *value));
            }
        }
    }

    /// Updates the duals. A cell's slope is the sum of those of its constraints.
    fn gradient(&mut self, values: &[f32], slopes: &mut [f32]) {
        let [rows, cols, triples @ ..] = &mut self.families;
        let (width, mut totals) = (rows.first.length, self.ones_left_out.clone());
        values.chunks(width).for_each(|row| add(&mut totals, row));
        cols.update(totals.into_iter());
        rows.update(values.chunks(width).map(sum));
        for (slopes, row) in zip(slopes.chunks_mut(width), &rows.duals) {
            zip(slopes, &cols.duals).for_each(|(slope, col)| *slope = row + col);
        }
        for family in triples.iter_mut().filter(|family| !family.duals.is_empty()) {
            let stride = family.first.stride;
            let threes = zip(values, zip(&values[stride..], &values[2 * stride..]));
            family.update(threes.map(|(a, (b, c))| a + b + c));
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
