//! The pass over all layers, which can be paused, and restricted to a beam.
//!
//! Cells are decided in blocks. States that differ in a flag which the block does not touch cannot
//! meet in it, so they are dealt into buckets by those flags. A bucket fits the cache, and any
//! thread may take it.
//!
//! No layer is kept. A state's history names its ancestor before the block and its mines in the
//! block, and those four bytes are enough to trace the best path back.

use super::frontier::{Slot, Transition};
use super::layer::Layer;
use super::state::{KEY_BITS, State, TIE_BITS, hash, value_of};
use super::tie_break::TieBreak;
use crate::mines::solve::component::Filling;
use crate::mines::solve::effort::SWEEPING;
use crate::mines::solve::statistics::Counter;
use crate::mines::solve::technique::Context;

/// The cells per block, which are the low bits of a history.
const BLOCK: usize = 8;
/// The cells between two searches for dominated states.
const STRIDE: usize = 4;
const STATES_PER_BUCKET: usize = 512;
/// Dealing into more buckets would miss the cache.
const MOST_BUCKETS: usize = 2048;
/// So many states are about as much work as a cell is to the pool, and as setting up a block.
const STATES_PER_CELL: usize = 4;
const STATES_PER_BLOCK: usize = 100;

pub struct Sweep {
    transitions: Vec<Transition>,
    buckets: Vec<Vec<State>>,
    /// Per block so far, the history of each state before it.
    histories: Vec<Vec<u32>>,
    stored: usize,
    ties: TieBreak,
}

impl Sweep {
    /// Follows the fillings with at most `slack`. The first `horizon` cells are to break ties.
    pub fn new(transitions: Vec<Transition>, slack: i64, horizon: usize) -> Self {
        Self {
            buckets: vec![vec![State {
                word: 0,
                value: value_of(slack),
            }]],
            histories: Vec::new(),
            stored: 0,
            ties: TieBreak::new(transitions.len(), horizon),
            transitions,
        }
    }

    pub fn width(&self) -> usize {
        self.buckets.iter().map(Vec::len).sum()
    }

    /// The cells that are decided.
    pub fn depth(&self) -> usize {
        self.transitions.len().min(BLOCK * self.histories.len())
    }

    pub fn is_finished(&self) -> bool {
        self.depth() == self.transitions.len() || self.width() == 0
    }

    /// Whether the next block is sure to be traceable, and likely to fit in memory.
    pub fn fits(&self, context: Context) -> bool {
        const GROWTH: usize = 4;
        let bytes = GROWTH * self.width() * size_of::<State>() + self.stored * size_of::<u32>();
        context.memory.allows(bytes, context.pool) && self.width() <= u32::MAX as usize >> BLOCK
    }

    /// Decides the next block of cells, and returns the states that passed one.
    pub fn advance(&mut self, context: Context) -> usize {
        let (start, passed) = (self.depth(), Counter::default());
        let block = start..self.transitions.len().min(start + BLOCK);
        let touched = slots(&self.transitions[block.clone()]);
        let touched = touched.iter().fold(0, |bits, slot| bits | slot.mask);
        let buckets = self.deal(KEY_BITS & !touched);
        let (block, ties) = (&self.transitions[block], &self.ties);
        let strides: Vec<_> = block
            .chunks(STRIDE)
            .map(|stride| (stride, slots(stride)))
            .collect();
        let size = |bucket: &Vec<State>| bucket.len() / STATES_PER_CELL;
        self.buckets = context.pool.map(buckets, size, |states| {
            let (mut layer, mut marks) = (Layer::new(states), (0..).map(|bit| 1 << bit));
            for (stride, slots) in &strides {
                let entering = layer.states.len();
                for (transition, mark) in stride.iter().zip(&mut marks) {
                    layer.extend(transition, ties.weight(transition.cell), mark);
                }
                passed.add(stride.len() * (entering + layer.states.len()) / 2);
                layer.drop_dominated(slots, ties);
            }
            layer.states.shrink_to_fit();
            layer.states
        });
        block
            .iter()
            .for_each(|transition| self.ties.decide(transition.cell));
        self.ties.slide(&mut self.buckets);
        context
            .work
            .add(SWEEPING * (passed.get() + STATES_PER_BLOCK));
        passed.get()
    }

    fn deal(&mut self, untouched: u128) -> Vec<Vec<State>> {
        let width = self.width();
        let count = (width / STATES_PER_BUCKET).clamp(1, MOST_BUCKETS);
        let mut buckets: Vec<_> = (0..count)
            .map(|_| Vec::with_capacity(width / count))
            .collect();
        let mut histories = Vec::with_capacity(width);
        for mut state in std::mem::take(&mut self.buckets).into_iter().flatten() {
            let index = histories.len() as u32;
            histories.push(state.history());
            state.set_history(index << BLOCK);
            buckets[hash(state.word & untouched, count)].push(state);
        }
        self.histories.push(histories);
        self.stored += width;
        buckets
    }

    /// Keeps the `width` states that have most slack left, and tells how much the next one had.
    pub fn restrict(&mut self, width: usize) -> Option<i64> {
        if self.width() <= width {
            return None;
        }
        let mut states = self.buckets.concat();
        let (_, next, _) = states.select_nth_unstable_by_key(width, |state| -state.value);
        let slack = (next.value >> TIE_BITS) as i64;
        states.truncate(width);
        self.buckets = vec![states];
        Some(slack)
    }

    /// Once finished: the best filling, and how many of its first cells won their ties.
    pub fn best_path(&self) -> Option<(Filling, usize)> {
        let states = self.buckets.iter().flatten();
        let mut history = states.max_by_key(|state| state.value)?.history();
        let mut filling = vec![false; self.transitions.len()];
        for (block, before) in self.transitions.chunks(BLOCK).zip(&self.histories).rev() {
            for (bit, transition) in block.iter().enumerate() {
                filling[transition.cell] = history >> bit & 1 == 1;
            }
            history = before[history as usize >> BLOCK];
        }
        Some((filling, self.ties.horizon))
    }
}

/// The slots that `transitions` touch, each as the last of them leaves it.
fn slots(transitions: &[Transition]) -> Vec<Slot> {
    let mut slots: Vec<Slot> = Vec::new();
    for slot in transitions.iter().flat_map(|transition| &transition.flags) {
        slots.retain(|earlier| earlier.mask != slot.mask);
        slots.push(*slot);
    }
    slots
}
