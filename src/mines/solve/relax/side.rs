//! One side of the bargain, the cells or the limits, laid out for speed.
//!
//! Traders are sorted by their number of partners and handled eight at a time, so that the inner
//! loops have no branches and become vector instructions. They post their values in fixed point.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::mines::solve::knob;
use crate::mines::solve::lists::Lists;

const LANES: usize = 8;
type Lanes<T> = [T; LANES];

/// A posted 1.
const UNIT: f32 = (1 << 20) as f32;

/// Between -4 and 4, adding 12 puts the digits of a float where those of a posted number belong.
fn post(value: f32) -> u32 {
    (value + 12.0).to_bits().wrapping_sub(12_f32.to_bits())
}

pub struct Trader {
    pub value: f32,
    /// The sum of its partners' values at which its own stays as it is.
    pub content_at: i64,
    /// How far its value moves for each unit by which that sum is higher.
    pub rate: f32,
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

#[derive(Clone, Copy, Default)]
struct Block {
    value: Lanes<f32>,
    anchor: Lanes<f32>,
    content_at: Lanes<u32>,
    rate: Lanes<f32>,
}

/// The blocks that one thread handles in one go.
struct Slice {
    start: usize,
    blocks: Vec<Block>,
    /// Per block, the positions of its partners on the other side.
    partners: Lists<Lanes<u32>>,
}

pub struct Side {
    slices: Vec<Mutex<Slice>>,
    /// What the other side sees. The length is a power of two.
    posted: Vec<AtomicU32>,
}

impl Side {
    pub fn new(
        partners: &Lists,
        order: &Order,
        other: &Order,
        trader: impl Fn(usize) -> Trader,
    ) -> Self {
        let positions = (order.nobody() + LANES).next_power_of_two();
        let mut posted: Vec<AtomicU32> = (0..positions).map(|_| AtomicU32::new(0)).collect();
        let entries_per_slice = partners
            .size()
            .div_ceil((partners.size() / knob("SLICE", 8000.0) as usize).clamp(1, 32));
        let mut slices: Vec<Slice> = Vec::new();
        let mut lanes = Vec::new();
        for (members, start) in order.traders.chunks(LANES).zip((0..).step_by(LANES)) {
            let mut block = Block::default();
            for (lane, &member) in members.iter().enumerate() {
                let (own, trader) = (&partners[member as usize], trader(member as usize));
                lanes.resize(own.len(), [other.nobody() as u32; LANES]);
                for (lanes, &partner) in lanes.iter_mut().zip(own) {
                    lanes[lane] = other.positions[partner as usize];
                }
                (block.value[lane], block.anchor[lane]) = (trader.value, trader.value);
                block.content_at[lane] = trader.content_at as u32;
                block.rate[lane] = trader.rate / UNIT;
                posted[start + lane] = AtomicU32::new(post(trader.value));
            }
            if slices.last().is_none_or(|last| {
                last.partners.size() * LANES > entries_per_slice + entries_per_slice / 16 + 2000
            }) {
                slices.push(Slice {
                    start,
                    blocks: Vec::new(),
                    partners: Lists::new(),
                });
            }
            let slice = slices.last_mut().expect("one was just added");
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

    /// Cells move first, so they post their doubled step. Limits post where they end up.
    pub fn step<const CELLS: bool>(&self, slice: usize, other: &Self, pull: f32, ends_lap: bool) {
        let slice = &mut *self.slices[slice].lock().expect("no step panics");
        // Masking changes no position, but saves the bounds checks.
        let mask = other.posted.len() - 1;
        let seen = &other.posted[..=mask];
        let posts = self.posted[slice.start..].as_chunks::<LANES>().0;
        let mut sums = [[0_u32; LANES]; 32];
        let mut partners = slice.partners.iter();
        for (blocks, posts) in slice.blocks.chunks_mut(32).zip(posts.chunks(32)) {
            for (out, partners) in sums.iter_mut().zip(partners.by_ref()) {
                let mut sum = [0_u32; LANES];
                for positions in partners {
                    for lane in 0..LANES {
                        sum[lane] = sum[lane]
                            .wrapping_add(seen[positions[lane] as usize & mask].load(Relaxed));
                    }
                }
                *out = sum;
            }
            for (block, sum) in blocks.iter_mut().zip(&mut sums) {
                block.step::<CELLS>(sum, pull, ends_lap);
            }
            for (posts, sum) in posts.iter().zip(&sums).take(blocks.len()) {
                for lane in 0..LANES {
                    posts[lane].store(sum[lane], Relaxed);
                }
            }
        }
    }

    pub fn values(self, order: &Order) -> Vec<f32> {
        let slices = self
            .slices
            .into_iter()
            .map(|slice| slice.into_inner().expect("no step panics"));
        let sorted: Vec<Lanes<f32>> = slices
            .flat_map(|slice| slice.blocks)
            .map(|block| block.value)
            .collect();
        let positions = order.positions.iter();
        positions
            .map(|&position| sorted.as_flattened()[position as usize])
            .collect()
    }
}

impl Block {
    #[inline(always)]
    fn step<const CELLS: bool>(&mut self, sum: &mut Lanes<u32>, pull: f32, ends_lap: bool) {
        use std::array::from_fn;
        // No price above one mine is needed, but a cap at one would let limits be overdrawn.
        let most = if CELLS { 1.0 } else { 2.0 };
        let moved: Lanes<f32> = from_fn(|lane| {
            let excess = sum[lane].wrapping_sub(self.content_at[lane]) as i32 as f32;
            let moved = self.value[lane] + self.rate[lane] * excess;
            let moved = if moved > 0.0 { moved } else { 0.0 };
            if moved < most { moved } else { most }
        });
        let doubled: Lanes<f32> = from_fn(|lane| 2.0 * moved[lane] - self.value[lane]);
        if ends_lap {
            (self.value, self.anchor) = (moved, moved);
        } else {
            self.value = from_fn(|lane| doubled[lane] + pull * (self.anchor[lane] - doubled[lane]));
        }
        *sum = if CELLS { doubled } else { self.value }.map(post);
    }
}
