//! One side of PDHG, the primal values or the duals, as a sliced sparse matrix (SELL).
//!
//! A variable's *partners* are those of the other side with which it shares an entry. Variables are
//! sorted by their number of partners and handled eight at a time, so that the inner loops have no
//! branches and the arithmetic becomes vector instructions. A variable *posts* its value for its
//! partners to read. It does so in fixed point, where a sum is cheap and the same on every machine.

use std::array::from_fn;

use crate::mines::solve::component::MINE;
use crate::mines::solve::lists::Lists;

const LANES: usize = 8;
type Lanes<T> = [T; LANES];

/// Turns a value between -4 and 4 into fixed point. Every float from 8 to 16 has 20 bits behind the
/// point, so after adding 12 the bits of the float are the fixed-point number, plus a constant.
fn post(value: f32) -> u32 {
    const { assert!(MINE == 1 << 20) };
    (value + 12.0).to_bits().wrapping_sub(12_f32.to_bits())
}

pub struct Variable {
    pub value: f32,
    /// The sum of its partners' values, in fixed point, at which its own stays as it is.
    pub balanced_at: i64,
    /// How far its value moves for each unit by which that sum is higher.
    pub step_size: f32,
}

#[derive(Clone, Copy)]
pub struct Pace {
    /// The share of the way to the anchor that a value is pulled back.
    pub pull: f32,
    /// Whether the anchor moves to where this step ends.
    pub restarts: bool,
}

/// The variables of one side, sorted by their number of partners.
pub struct Order {
    variables: Vec<u32>,
    /// Per variable, where it stands in that order.
    positions: Vec<u32>,
}

impl Order {
    pub fn new(partners: &Lists) -> Self {
        let counts = partners.iter().map(|own| own.len() as u32);
        let most = counts.clone().max().unwrap_or(0) as usize;
        let variables = Lists::grouped(most + 1, counts.zip(0..)).into_items();
        let mut positions = vec![0; variables.len()];
        for (&variable, position) in variables.iter().zip(0..) {
            positions[variable as usize] = position;
        }
        Self {
            variables,
            positions,
        }
    }

    /// A position past the last variable, where zero stays posted.
    fn padding(&self) -> usize {
        self.variables.len()
    }
}

pub struct Side {
    blocks: Vec<Block>,
    /// Per block, the positions of its partners on the other side.
    partners: Lists<Lanes<u32>>,
    /// What the other side sees, by position. The length is a power of two.
    posted: Vec<u32>,
}

/// Eight variables that move together.
#[derive(Default)]
struct Block {
    value: Lanes<f32>,
    anchor: Lanes<f32>,
    balanced_at: Lanes<u32>,
    step_size: Lanes<f32>,
}

impl Side {
    pub fn new(
        partners: &Lists,
        order: &Order,
        other: &Order,
        variable: impl Fn(usize) -> Variable,
    ) -> Self {
        let mut side = Self {
            blocks: Vec::new(),
            partners: Lists::default(),
            posted: vec![0; (order.padding() + LANES).next_power_of_two()],
        };
        let mut lanes = Vec::new();
        for (members, posted) in order
            .variables
            .chunks(LANES)
            .zip(side.posted.chunks_mut(LANES))
        {
            let mut block = Block::default();
            for (lane, &member) in members.iter().enumerate() {
                let (own, variable) = (&partners[member as usize], variable(member as usize));
                // A variable with fewer partners than others in its block adds zeros for the rest.
                lanes.resize(lanes.len().max(own.len()), [other.padding() as u32; LANES]);
                for (lanes, &partner) in lanes.iter_mut().zip(own) {
                    lanes[lane] = other.positions[partner as usize];
                }
                (block.value[lane], block.anchor[lane]) = (variable.value, variable.value);
                block.balanced_at[lane] = variable.balanced_at as u32;
                block.step_size[lane] = variable.step_size / MINE as f32;
                posted[lane] = post(variable.value);
            }
            side.blocks.push(block);
            side.partners.push(lanes.drain(..));
        }
        side
    }

    /// Moves every variable by what the `other` side has posted, and posts the result.
    pub fn step<const PRIMAL: bool>(&mut self, other: &Self, pace: Pace) {
        // Masking changes no position, but saves the bounds checks.
        let mask = other.posted.len() - 1;
        let seen = &other.posted[..=mask];
        let add = |sums: Lanes<u32>, positions: &Lanes<u32>| {
            from_fn(|lane| sums[lane].wrapping_add(seen[positions[lane] as usize & mask]))
        };
        // The sums are gathered in a pass of their own, so that the second pass is all vectors.
        let posted = self.posted.as_chunks_mut::<LANES>().0;
        for (sums, partners) in posted.iter_mut().zip(self.partners.iter()) {
            *sums = partners.iter().fold([0; LANES], add);
        }
        for (sums, block) in posted.iter_mut().zip(&mut self.blocks) {
            *sums = block.step::<PRIMAL>(sums, pace).map(post);
        }
    }

    /// The values by the variables' own numbers.
    pub fn values(&self, order: &Order) -> Vec<f32> {
        let value = |&at: &u32| self.blocks[at as usize / LANES].value[at as usize % LANES];
        order.positions.iter().map(value).collect()
    }
}

impl Block {
    /// Moves the variables, given the `sums` of their partners, and returns what to post. The
    /// primal values move first and post their doubled step. The duals post where they end.
    #[inline(always)]
    fn step<const PRIMAL: bool>(&mut self, sums: &Lanes<u32>, pace: Pace) -> Lanes<f32> {
        // No dual above one mine is needed, but a cap at one would let constraints be overdrawn.
        let most = if PRIMAL { 1.0 } else { 2.0 };
        let moved: Lanes<f32> = from_fn(|lane| {
            let excess = sums[lane].wrapping_sub(self.balanced_at[lane]) as i32 as f32;
            (self.value[lane] + self.step_size[lane] * excess).clamp(0.0, most)
        });
        let doubled: Lanes<f32> = from_fn(|lane| 2.0 * moved[lane] - self.value[lane]);
        if pace.restarts {
            (self.value, self.anchor) = (moved, moved);
        } else {
            self.value =
                from_fn(|lane| doubled[lane] + pace.pull * (self.anchor[lane] - doubled[lane]));
        }
        if PRIMAL { doubled } else { self.value }
    }
}
