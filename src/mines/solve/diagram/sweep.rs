//! A sweep: the pass over all layers of a diagram. It can be paused, and restricted to a beam.
//!
//! Cells are decided in batches of eight. Two states can merge within a batch only if they agree on
//! all flags that the batch does not touch. So the states are dealt into buckets by those flags. A
//! bucket fits in the cache, and any thread may take it.
//!
//! No layer is kept. Instead each state has a *history* of four bytes. It names the state's
//! ancestor before the batch, and the mines that it planted in the batch. The histories alone are
//! enough to trace the best filling back from the end.

use super::frontier::{Slot, Transition};
use super::layer::Layer;
use super::state::{KEY_BITS, State, TIE_BITS, hash, value_of};
use super::tie_break::TieBreak;
use crate::mines::solve::component::Filling;
use crate::mines::solve::effort::SWEEPING;
use crate::mines::solve::statistics::Counter;
use crate::mines::solve::technique::Context;

/// The cells in a batch. Each has one of the low bits of a history.
const BATCH: usize = 8;
/// The cells between two searches for dominated states.
const STRIDE: usize = 4;
const STATES_PER_BUCKET: usize = 512;
/// Dealing into more buckets would miss the cache.
const MOST_BUCKETS: usize = 2048;
/// The pool measures work in cells, and so many states are about as much work as one cell.
const STATES_PER_CELL: usize = 4;
/// Setting up a batch costs about as much as so many states.
const STATES_PER_BATCH: usize = 100;

pub struct Sweep {
    transitions: Vec<Transition>,
    buckets: Vec<Vec<State>>,
    /// Per batch so far, the history of each state before it.
    histories: Vec<Vec<u32>>,
    /// The number of histories in all batches together.
    stored: usize,
    ties: TieBreak,
}

impl Sweep {
    /// A sweep over the fillings that take at most `slack`. The first `horizon` cells break ties.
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

    /// The number of cells that are decided.
    pub fn depth(&self) -> usize {
        self.transitions.len().min(BATCH * self.histories.len())
    }

    pub fn is_finished(&self) -> bool {
        self.depth() == self.transitions.len() || self.width() == 0
    }

    /// Whether the next batch is likely to fit in memory, and a history can name each of its
    /// states.
    pub fn fits(&self, context: Context) -> bool {
        const GROWTH: usize = 4;
        let bytes = GROWTH * self.width() * size_of::<State>() + self.stored * size_of::<u32>();
        bytes <= context.memory && self.width() <= u32::MAX as usize >> BATCH
    }

    /// Decides the next batch of cells, and returns how many times a state passed a cell.
    pub fn advance(&mut self, context: Context) -> usize {
        let (start, passed) = (self.depth(), Counter::default());
        let batch = start..self.transitions.len().min(start + BATCH);
        let touched = slots(&self.transitions[batch.clone()]);
        let touched = touched.iter().fold(0, |bits, slot| bits | slot.mask);
        let buckets = self.deal(KEY_BITS & !touched);
        let (batch, ties) = (&self.transitions[batch], &self.ties);
        let strides: Vec<_> = batch
            .chunks(STRIDE)
            .map(|stride| (stride, slots(stride)))
            .collect();
        let size = |bucket: &Vec<State>| bucket.len() / STATES_PER_CELL;
        self.buckets = context.pool.map(buckets, size, |states| {
            // A mine in the n-th cell of the batch sets the n-th bit of a history.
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
        batch
            .iter()
            .for_each(|transition| self.ties.decide(transition.cell));
        self.ties.slide(&mut self.buckets);
        context
            .work
            .add(SWEEPING * (passed.get() + STATES_PER_BATCH));
        passed.get()
    }

    /// Stores the histories, starts new ones, and deals the states by their `untouched` bits.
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
            state.set_history(index << BATCH);
            buckets[hash(state.word & untouched, count)].push(state);
        }
        self.histories.push(histories);
        self.stored += width;
        buckets
    }

    /// Keeps the `width` states with most slack left. Returns the slack of the best that it drops.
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

    /// The best filling of a finished sweep, and the number of leading cells in which it is sure to
    /// agree with the first fullest filling.
    pub fn best_path(&self) -> Option<(Filling, usize)> {
        let states = self.buckets.iter().flatten();
        let mut history = states.max_by_key(|state| state.value)?.history();
        let mut filling = vec![false; self.transitions.len()];
        for (batch, before) in self.transitions.chunks(BATCH).zip(&self.histories).rev() {
            for (bit, transition) in batch.iter().enumerate() {
                filling[transition.cell] = history >> bit & 1 == 1;
            }
            history = before[history as usize >> BATCH];
        }
        Some((filling, self.ties.horizon))
    }
}

/// The slots that `transitions` touch. A slot that several touch is given as the last one has it.
fn slots(transitions: &[Transition]) -> Vec<Slot> {
    let mut slots: Vec<Slot> = Vec::new();
    for slot in transitions.iter().flat_map(|transition| &transition.flags) {
        slots.retain(|earlier| earlier.mask != slot.mask);
        slots.push(*slot);
    }
    slots
}
