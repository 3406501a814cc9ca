//! One side of PDHG, the primal values or the duals, as a sliced sparse matrix (SELL).
//!
//! A variable's *partners* are those of the other side with which it shares an entry. Variables are
//! sorted by their number of partners and handled eight at a time, so that the inner loops have no
//! branches and the arithmetic becomes vector instructions. They post their values in fixed point,
//! where a sum is cheap and comes out the same in any order.

use std::array::from_fn;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::mines::solve::component::MINE;
use crate::mines::solve::lists::Lists;

const LANES: usize = 8;
type Lanes<T> = [T; LANES];

/// The blocks whose sums wait on the stack together.
const BATCH: usize = 32;

/// A value between -4 and 4 in fixed point. Adding 12 shifts a float's digits into that place.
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
    pub restarts: bool,
}

/// Variables sorted by their band of the field, and then by their number of partners.
pub struct Order {
    bands: usize,
    variables: Vec<u32>,
    positions: Vec<u32>,
}

impl Order {
    pub fn new(partners: &Lists, bands: usize, band: impl Fn(usize) -> usize) -> Self {
        let lengths = partners.iter().map(<[u32]>::len).max().unwrap_or(0) + 1;
        let key = |variable| (band(variable) * lengths + partners[variable].len()) as u32;
        let keys: Vec<u32> = (0..partners.len()).map(key).collect();
        let variables = Lists::grouped(bands * lengths, keys.iter().copied().zip(0..)).into_items();
        let mut positions = vec![0; variables.len()];
        for (&variable, position) in variables.iter().zip(0..) {
            positions[variable as usize] = position;
        }
        Self {
            bands,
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
    slices: Vec<Mutex<Slice>>,
    /// What the other side sees, by position. The length is a power of two.
    posted: Vec<AtomicU32>,
}

/// The blocks that one thread handles in one go.
#[derive(Default)]
struct Slice {
    start: usize,
    blocks: Vec<Block>,
    /// Per block, the positions of its partners on the other side.
    partners: Lists<Lanes<u32>>,
}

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
        let positions = (order.padding() + LANES).next_power_of_two();
        let mut posted: Vec<_> = (0..positions).map(|_| AtomicU32::new(0)).collect();
        // Moving a variable costs about as much as summing three partners.
        let (mut work, all_work) = (0, partners.size() + 3 * partners.len());
        let mut slices: Vec<Slice> = (0..order.bands).map(|_| Slice::default()).collect();
        let mut lanes = Vec::new();
        for (members, start) in order.variables.chunks(LANES).zip((0..).step_by(LANES)) {
            let slice = &mut slices[work * order.bands / all_work];
            if slice.blocks.is_empty() {
                slice.start = start;
            }
            let mut block = Block::default();
            for (lane, &member) in members.iter().enumerate() {
                let (own, variable) = (&partners[member as usize], variable(member as usize));
                lanes.resize(lanes.len().max(own.len()), [other.padding() as u32; LANES]);
                for (lanes, &partner) in lanes.iter_mut().zip(own) {
                    lanes[lane] = other.positions[partner as usize];
                }
                (block.value[lane], block.anchor[lane]) = (variable.value, variable.value);
                block.balanced_at[lane] = variable.balanced_at as u32;
                block.step_size[lane] = variable.step_size / MINE as f32;
                posted[start + lane] = AtomicU32::new(post(variable.value));
                work += own.len() + 3;
            }
            slice.blocks.push(block);
            slice.partners.push(lanes.drain(..));
        }
        Self {
            slices: slices.into_iter().map(Mutex::new).collect(),
            posted,
        }
    }

    pub fn step<const PRIMAL: bool>(&self, slice: usize, other: &Self, pace: Pace) {
        let slice = &mut *self.slices[slice].lock().expect("no step panics");
        // Masking changes no position, but saves the bounds checks.
        let mask = other.posted.len() - 1;
        let seen = &other.posted[..=mask];
        let add = |sums: Lanes<u32>, positions: &Lanes<u32>| {
            from_fn(|lane| {
                sums[lane].wrapping_add(seen[positions[lane] as usize & mask].load(Relaxed))
            })
        };
        let mut partners = slice.partners.iter();
        let mut posted = self.posted[slice.start..].as_chunks::<LANES>().0.iter();
        let mut batch = [[0; LANES]; BATCH];
        // In three passes, so that the middle one is all vectors.
        for blocks in slice.blocks.chunks_mut(BATCH) {
            let batch = &mut batch[..blocks.len()];
            for (sums, partners) in batch.iter_mut().zip(&mut partners) {
                *sums = partners.iter().fold([0; LANES], add);
            }
            for (sums, block) in batch.iter_mut().zip(blocks) {
                *sums = block.step::<PRIMAL>(sums, pace).map(post);
            }
            for (posts, posted) in batch.iter().zip(&mut posted) {
                (0..LANES).for_each(|lane| posted[lane].store(posts[lane], Relaxed));
            }
        }
    }

    pub fn values(self, order: &Order) -> Vec<f32> {
        let slices = self.slices.into_iter().map(Mutex::into_inner);
        let blocks = slices.flat_map(|slice| slice.expect("no step panics").blocks);
        let sorted: Vec<Lanes<f32>> = blocks.map(|block| block.value).collect();
        let positions = order.positions.iter();
        positions
            .map(|&position| sorted.as_flattened()[position as usize])
            .collect()
    }
}

impl Block {
    /// Returns what to post. Primal values move first and post their reflection, duals where they end.
    #[inline(always)]
    fn step<const PRIMAL: bool>(&mut self, sums: &Lanes<u32>, pace: Pace) -> Lanes<f32> {
        // No dual above one mine is needed, but a cap at one would let constraints be overdrawn.
        let most = if PRIMAL { 1.0 } else { 2.0 };
        let moved: Lanes<f32> = from_fn(|lane| {
            let excess = sums[lane].wrapping_sub(self.balanced_at[lane]) as i32 as f32;
            (self.value[lane] + self.step_size[lane] * excess).clamp(0.0, most)
        });
        let reflected: Lanes<f32> = from_fn(|lane| 2.0 * moved[lane] - self.value[lane]);
        if pace.restarts {
            (self.value, self.anchor) = (moved, moved);
        } else {
            self.value =
                from_fn(|lane| reflected[lane] + pace.pull * (self.anchor[lane] - reflected[lane]));
        }
        if PRIMAL { reflected } else { self.value }
    }
}
