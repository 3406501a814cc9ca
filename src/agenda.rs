//! Which choice a learning search makes next: the one most to blame for its recent dead ends.
//!
//! Each dead end weighs a little more than the one before, so that old blame fades. The choices
//! wait in a binary heap that knows where each of them is.

const GROWTH: f64 = 1.05;
const RESCALE_AT: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

pub struct Agenda {
    heap: Vec<u32>,
    /// Each choice's place in the heap.
    slots: Vec<u32>,
    blame: Vec<f64>,
    weight: f64,
}

impl Agenda {
    /// `order` lists all choices, as they come until the first dead end.
    pub fn new(order: Vec<u32>) -> Self {
        let (mut slots, mut blame) = (vec![0; order.len()], vec![0.0; order.len()]);
        for (&choice, slot) in order.iter().zip(0..) {
            slots[choice as usize] = slot;
            blame[choice as usize] = 1e-3 / f64::from(slot + 1);
        }
        Self {
            heap: order,
            slots,
            blame,
            weight: 1.0,
        }
    }

    pub fn blame(&self, choice: usize) -> f64 {
        self.blame[choice]
    }

    /// Blames `choice` for the present dead end.
    pub fn bump(&mut self, choice: usize) {
        self.blame[choice] += self.weight;
        if self.slots[choice] != ABSENT {
            self.rise(choice, self.slots[choice] as usize);
        }
    }

    /// Makes all blame so far count for less.
    pub fn age(&mut self) {
        self.weight *= GROWTH;
        if self.weight > RESCALE_AT {
            self.blame.iter_mut().for_each(|blame| *blame /= RESCALE_AT);
            self.weight /= RESCALE_AT;
        }
    }

    pub fn insert(&mut self, choice: usize) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recent_blame_comes_first_and_then_the_given_order() {
        let mut agenda = Agenda::new(vec![4, 2, 0, 1, 3]);
        agenda.bump(1);
        agenda.age();
        agenda.bump(3);
        assert_eq!(agenda.pop(), Some(3));
        agenda.insert(3);
        agenda.insert(3);
        let all: Vec<usize> = std::iter::from_fn(|| agenda.pop()).collect();
        assert_eq!(all, [3, 1, 4, 2, 0]);
    }
}
