//! One side of the bargain, the cells or the limits, laid out for speed.
//!
//! Traders are sorted by their number of partners and handled eight at a time, so that the inner
//! loops have no branches and the arithmetic becomes vector instructions. They post their values
//! in fixed point, where a sum is cheap and comes out the same in any order.

use std::array::from_fn;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::mines::solve::bound::MINE;
use crate::mines::solve::lists::Lists;

const LANES: usize = 8;
type Lanes<T> = [T; LANES];

/// Fewer partners than this are summed before two threads could hand over.
const SMALLEST_SLICE: usize = 8000;
const MOST_SLICES: usize = 32;
/// The blocks whose sums wait on the stack together.
const BATCH: usize = 32;

/// A value between -4 and 4 in fixed point. Adding 12 shifts a float's digits into that place.
fn post(value: f32) -> u32 {
    const { assert!(MINE == 1 << 20) };
    (value + 12.0).to_bits().wrapping_sub(12_f32.to_bits())
}

pub struct Trader {
    pub value: f32,
    /// The sum of its partners' values, in fixed point, at which its own stays as it is.
    pub content_at: i64,
    /// How far its value moves for each unit by which that sum is higher.
    pub rate: f32,
}

#[derive(Clone, Copy)]
pub struct Pace {
    /// The part of the way to the anchor that a value is pulled back.
    pub pull: f32,
    pub ends_lap: bool,
}

/// Traders sorted by their number of partners.
pub struct Order {
    traders: Vec<u32>,
    positions: Vec<u32>,
}

impl Order {
    pub fn new(partners: &Lists) -> Self {
        let lengths = partners.iter().map(|list| list.len() as u32);
        let longest = lengths.clone().max().unwrap_or(0);
        let traders = Lists::grouped(longest as usize + 1, lengths.zip(0..)).into_items();
        let mut positions = vec![0; traders.len()];
        for (&trader, position) in traders.iter().zip(0..) {
            positions[trader as usize] = position;
        }
        Self { traders, positions }
    }

    /// A position past the last trader, where zero stays posted.
    fn nobody(&self) -> usize {
        self.traders.len()
    }
}

pub struct Side {
    slices: Vec<Mutex<Slice>>,
    /// What the other side sees, by position. The length is a power of two.
    posted: Vec<AtomicU32>,
}

/// The blocks that one thread handles in one go.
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
    content_at: Lanes<u32>,
    rate: Lanes<f32>,
}

impl Side {
    pub fn new(
        partners: &Lists,
        order: &Order,
        other: &Order,
        trader: impl Fn(usize) -> Trader,
    ) -> Self {
        let positions = (order.nobody() + LANES).next_power_of_two();
        let mut posted: Vec<_> = (0..positions).map(|_| AtomicU32::new(0)).collect();
        let wanted = 1
            << (partners.size() / SMALLEST_SLICE)
                .clamp(1, MOST_SLICES)
                .ilog2();
        // Moving a trader costs about as much as summing three partners.
        let (mut work, all_work) = (0, partners.size() + 3 * partners.len());
        let mut slices = vec![Slice::starting_at(0)];
        let mut lanes = Vec::new();
        for (members, start) in order.traders.chunks(LANES).zip((0..).step_by(LANES)) {
            if work * wanted >= all_work * slices.len() {
                slices.push(Slice::starting_at(start));
            }
            let mut block = Block::default();
            for (lane, &member) in members.iter().enumerate() {
                let (own, trader) = (&partners[member as usize], trader(member as usize));
                lanes.resize(own.len(), [other.nobody() as u32; LANES]);
                for (lanes, &partner) in lanes.iter_mut().zip(own) {
                    lanes[lane] = other.positions[partner as usize];
                }
                (block.value[lane], block.anchor[lane]) = (trader.value, trader.value);
                block.content_at[lane] = trader.content_at as u32;
                block.rate[lane] = trader.rate / MINE as f32;
                posted[start + lane] = AtomicU32::new(post(trader.value));
                work += own.len() + 3;
            }
            let slice = slices.last_mut().expect("there is one from the start");
            slice.blocks.push(block);
            slice.partners.push(lanes.drain(..));
        }
        Self {
            slices: slices.into_iter().map(Mutex::new).collect(),
            posted,
        }
    }

    pub fn slices(&self) -> usize {
        self.slices.len()
    }

    pub fn step<const CELLS: bool>(&self, slice: usize, other: &Self, pace: Pace) {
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
                *sums = block.step::<CELLS>(sums, pace).map(post);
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

impl Slice {
    fn starting_at(start: usize) -> Self {
        Self {
            start,
            blocks: Vec::new(),
            partners: Lists::new(),
        }
    }
}

impl Block {
    /// Returns what to post. Cells move first and post their doubled step, limits where they end.
    #[inline(always)]
    fn step<const CELLS: bool>(&mut self, sums: &Lanes<u32>, pace: Pace) -> Lanes<f32> {
        // No price above one mine is needed, but a cap at one would let limits be overdrawn.
        let most = if CELLS { 1.0 } else { 2.0 };
        let moved: Lanes<f32> = from_fn(|lane| {
            let excess = sums[lane].wrapping_sub(self.content_at[lane]) as i32 as f32;
            (self.value[lane] + self.rate[lane] * excess).clamp(0.0, most)
        });
        let doubled: Lanes<f32> = from_fn(|lane| 2.0 * moved[lane] - self.value[lane]);
        if pace.ends_lap {
            (self.value, self.anchor) = (moved, moved);
        } else {
            self.value =
                from_fn(|lane| doubled[lane] + pace.pull * (self.anchor[lane] - doubled[lane]));
        }
        if CELLS { doubled } else { self.value }
    }
}
