//! The linear programming (LP) relaxation, which looks for a proof that a board has no solution.
//!
//! Suppose that the rows allow a block of cells one more 1 than the columns do. Counting shows at
//! once that this cannot work, but clause learning needs exponential time to see it.
//!
//! In the relaxation, an empty cell may hold any fraction from 0 to 1. Three neighbours must add up
//! to between 1 and 2, and a line to half its length. Nesterov's accelerated gradient descent makes
//! the sum of the squared violations as small as it can. If violations remain, they show which
//! rules clash. They serve as the duals with which [`farkas`](super::farkas) checks the proof
//! exactly.

use std::iter::zip;

use super::farkas::Stretch;
use crate::takuzu::cell::Digit;
use crate::takuzu::solve::line_bits::LineBits;
use crate::takuzu::solve::state::State;

/// The step size. A cell is in at most eight constraints: its row, its column and six triples. Each
/// constraint divides its violation among its empty cells, so a step of 1/8 never overshoots.
const STEP: f32 = 1.0 / 8.0;
/// With this many steps, a descent takes much less time than the search spends between two
/// restarts.
const STEPS: usize = 300;

/// All constraints of one kind, such as all rows. They are stored in flat vectors, so that the
/// compiler can process several at once with vector instructions.
struct Family {
    /// The cells of the first constraint. Each next one starts `spacing` cells further on.
    first: Stretch,
    spacing: usize,
    /// For each constraint, 1 divided by its number of empty cells, or 0 if it is left out.
    scales: Vec<f32>,
    duals: Vec<f32>,
}

impl Family {
    /// `empty` gives the number of empty cells of each constraint.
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

    /// Sets each dual to the amount by which its constraint's sum lies outside the allowed range,
    /// scaled.
    fn update(&mut self, sums: impl Iterator<Item = f32>) {
        let length = self.first.length;
        let range = [length / 2, length.div_ceil(2)].map(|ones| ones as f32);
        for ((dual, scale), sum) in zip(zip(&mut self.duals, &self.scales), sums) {
            *dual = scale * (sum - clamp(sum, range));
        }
    }
}

pub struct Relaxation {
    /// The cells before this one are left out. They lie in full rows, and share no triple with an
    /// empty cell.
    offset: usize,
    /// For each column, the number of ones among the cells that are left out.
    ones_left_out: Vec<f32>,
    /// The least and the greatest value of each cell. For a filled cell they are the same.
    ranges: [Vec<f32>; 2],
    /// The rows, the columns, the triples in rows and the triples in columns.
    families: [Family; 4],
}

impl Relaxation {
    pub fn new(state: &State) -> Self {
        let (height, width) = (state.rows.len(), state.cols.len());
        let full_rows = state.rows.iter().take_while(|row| row.empty == 0).count();
        // A triple in a column can reach two rows up from an empty cell, so those two rows stay.
        let top = full_rows.saturating_sub(2);
        let (offset, board) = (top * width, state.cells());
        let cells = &board.cells()[offset..];
        let empty = |line: &LineBits| line.empty.count_ones();
        let triples = |stride: usize, starts_per_row: usize| {
            let empty = |start: usize| {
                let three = [0, 1, 2].map(|nth| cells[start + nth * stride]);
                // A triple that has both digits is satisfied for good.
                let is_met = Digit::BOTH
                    .iter()
                    .all(|&digit| three.contains(&Some(digit)));
                let empty = three.iter().filter(|cell| cell.is_none()).count() as u32;
                let runs_past_its_row = start % width >= starts_per_row;
                if is_met || runs_past_its_row {
                    0
                } else {
                    empty
                }
            };
            let starts = 0..cells.len().saturating_sub(2 * stride);
            Family::new([offset, stride, 3, 1], starts.map(empty))
        };
        let ones = |col: &LineBits| (col.with(Digit::One) & ((1 << top) - 1)).count_ones() as f32;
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

    /// Moves the `values` of the cells towards the smallest violation, and leaves the duals of that
    /// point.
    pub fn descend(&mut self, values: &mut [f32]) {
        let values = &mut values[self.offset..];
        // Nesterov's method measures the slope not at the values, but `ahead` of them: at the point
        // to which their momentum carries them.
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

    /// Updates the duals for `values`, and sets each cell's slope to the sum of its constraints'
    /// duals.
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
            // Three copies of the values, shifted against each other, line up the cells of each
            // triple.
            let threes = zip(values, zip(&values[stride..], &values[2 * stride..]));
            family.update(threes.map(|(a, (b, c))| a + b + c));
            (0..3).for_each(|nth| add(&mut slopes[nth * stride..], &family.duals));
        }
    }
}

/// Unlike [`f32::clamp`] this cannot panic, so the compiler can use vector instructions for it.
fn clamp(value: f32, [least, most]: [f32; 2]) -> f32 {
    let value = if value < least { least } else { value };
    if value > most { most } else { value }
}

fn add(totals: &mut [f32], terms: &[f32]) {
    zip(totals, terms).for_each(|(total, term)| *total += term);
}

/// Adds with eight running totals. A single total would make each addition wait for the one before.
fn sum(terms: &[f32]) -> f32 {
    let (mut lanes, (chunks, rest)) = ([0.0; 8], terms.as_chunks::<8>());
    chunks.iter().for_each(|chunk| add(&mut lanes, chunk));
    lanes.iter().chain(rest).sum()
}
