//! Which choice to try next: the one most to blame for recent dead ends.
//!
//! Each dead end weighs a little more than the one before, so that old blame fades. The choices
//! wait in a binary heap that knows where each of them is.

use crate::mines::solve::lists::Lists;

const GROWTH: f64 = 1.05;
const RESCALE_AT: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

pub struct Agenda {
    heap: Vec<u32>,
    slots: Vec<u32>,
    blame: Vec<f64>,
    /// Per choice, the last dead end in which it had a part.
    accused_in: Vec<u64>,
    dead_ends: u64,
    weight: f64,
}

impl Agenda {
    /// Until the first dead end, the choices come by their `ranks`, which are under 16.
    pub fn new(ranks: impl Iterator<Item = u32> + Clone) -> Self {
        let heap = Lists::grouped(16, ranks.zip(0..)).into_items();
        let (mut slots, mut blame) = (vec![0; heap.len()], vec![0.0; heap.len()]);
        for (&choice, slot) in heap.iter().zip(0..) {
            slots[choice as usize] = slot;
            blame[choice as usize] = 1e-3 / f64::from(slot + 1);
        }
        Self {
            accused_in: vec![0; heap.len()],
            heap,
            slots,
            blame,
            dead_ends: 0,
            weight: 1.0,
        }
    }

    pub fn blame(&self, choice: usize) -> f64 {
        self.blame[choice]
    }

    pub fn start_dead_end(&mut self) {
        self.dead_ends += 1;
        self.weight *= GROWTH;
        if self.weight > RESCALE_AT {
            self.blame.iter_mut().for_each(|blame| *blame /= RESCALE_AT);
            self.weight /= RESCALE_AT;
        }
    }

    pub fn is_accused(&self, choice: usize) -> bool {
        self.accused_in[choice] == self.dead_ends
    }

    /// Blames `choice` for the present dead end, and tells whether that is news.
    pub fn accuse(&mut self, choice: usize) -> bool {
        if self.is_accused(choice) {
            return false;
        }
        self.accused_in[choice] = self.dead_ends;
        self.blame[choice] += self.weight;
        if self.slots[choice] != ABSENT {
            self.rise(choice, self.slots[choice] as usize);
        }
        true
    }

    pub fn add(&mut self, choice: usize) {
        if self.slots[choice] == ABSENT {
            self.heap.push(choice as u32);
            self.rise(choice, self.heap.len() - 1);
        }
    }

    pub fn clear(&mut self) {
        for choice in self.heap.drain(..) {
            self.slots[choice as usize] = ABSENT;
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()? as usize;
        let last = self.heap.pop()? as usize;
        self.slots[top] = ABSENT;
        if last != top {
            // The hole sinks to the bottom, and the last choice rises from there.
            let mut hole = 0;
            while let Some(child) = self.more_blamed_child(hole) {
                self.put(self.heap[child] as usize, hole);
                hole = child;
            }
            self.rise(last, hole);
        }
        Some(top)
    }

    fn blame_at(&self, slot: usize) -> f64 {
        self.blame[self.heap[slot] as usize]
    }

    fn more_blamed_child(&self, slot: usize) -> Option<usize> {
        let (left, right) = (2 * slot + 1, 2 * slot + 2);
        let prefers_right = right < self.heap.len() && self.blame_at(right) > self.blame_at(left);
        (left < self.heap.len()).then_some(left + usize::from(prefers_right))
    }

    fn rise(&mut self, choice: usize, mut slot: usize) {
        while slot > 0 && self.blame_at((slot - 1) / 2) < self.blame[choice] {
            self.put(self.heap[(slot - 1) / 2] as usize, slot);
            slot = (slot - 1) / 2;
        }
        self.put(choice, slot);
    }

    fn put(&mut self, choice: usize, slot: usize) {
        self.heap[slot] = choice as u32;
        self.slots[choice] = slot as u32;
    }
}
