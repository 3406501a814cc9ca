//! The VSIDS heuristic (variable state independent decaying sum), which picks the next decision.
//!
//! A variable gains *activity* whenever it takes part in a conflict, and the most active variable
//! is decided first. That keeps the search in the hard part of the problem. Recent conflicts should
//! count most. Instead of lowering all old activity, each conflict adds more than the one before.
//!
//! The variables wait in a binary heap. Their order affects only the speed of a search.

/// Each conflict adds this many times as much as the last. That is about the usual decay of 0.95.
const GROWTH: f64 = 1.05;
/// When the increment passes this, everything is scaled down so that nothing overflows.
const RESCALE_AT: f64 = 1e100;
/// The slot of a variable that is not in the heap.
const ABSENT: u32 = u32::MAX;

pub struct Vsids {
    heap: Vec<u32>,
    /// Each variable's place in the heap.
    slots: Vec<u32>,
    activity: Vec<f64>,
    increment: f64,
}

impl Vsids {
    /// `order` lists all variables. Until the first conflict they come out in that order.
    pub fn new(order: Vec<u32>) -> Self {
        let (mut slots, mut activity) = (vec![0; order.len()], vec![0.0; order.len()]);
        for (&variable, slot) in order.iter().zip(0..) {
            slots[variable as usize] = slot;
            // These tiny activities keep the given order, and a single conflict outweighs them.
            activity[variable as usize] = 1e-3 / f64::from(slot + 1);
        }
        Self {
            heap: order,
            slots,
            activity,
            increment: 1.0,
        }
    }

    pub fn activity(&self, variable: usize) -> f64 {
        self.activity[variable]
    }

    /// Raises the activity of `variable`, which takes part in the current conflict.
    pub fn bump(&mut self, variable: usize) {
        self.activity[variable] += self.increment;
        if self.slots[variable] != ABSENT {
            self.rise(variable, self.slots[variable] as usize);
        }
    }

    /// Makes all activity so far count for less.
    pub fn decay(&mut self) {
        self.increment *= GROWTH;
        if self.increment > RESCALE_AT {
            self.activity
                .iter_mut()
                .for_each(|activity| *activity /= RESCALE_AT);
            self.increment /= RESCALE_AT;
        }
    }

    pub fn insert(&mut self, variable: usize) {
        if self.slots[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    pub fn clear(&mut self) {
        for variable in self.heap.drain(..) {
            self.slots[variable as usize] = ABSENT;
        }
    }

    /// Takes the most active variable out of the heap.
    pub fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()? as usize;
        let last = self.heap.pop()? as usize;
        self.slots[top] = ABSENT;
        if last != top {
            // The top leaves a hole. Moving it down to a leaf and letting the last variable rise
            // from there takes fewer comparisons than sinking that variable from the top.
            let mut hole = 0;
            while let Some(child) = self.more_active_child(hole) {
                self.put(self.heap[child] as usize, hole);
                hole = child;
            }
            self.rise(last, hole);
        }
        Some(top)
    }

    fn activity_at(&self, slot: usize) -> f64 {
        self.activity[self.heap[slot] as usize]
    }

    fn more_active_child(&self, slot: usize) -> Option<usize> {
        let (left, right) = (2 * slot + 1, 2 * slot + 2);
        let prefers_right =
            right < self.heap.len() && self.activity_at(right) > self.activity_at(left);
        (left < self.heap.len()).then_some(left + usize::from(prefers_right))
    }

    /// Puts `variable` in `slot`, or higher up if it is more active than the variables above.
    fn rise(&mut self, variable: usize, mut slot: usize) {
        let parent = |slot: usize| (slot - 1) / 2;
        while slot > 0 && self.activity_at(parent(slot)) < self.activity[variable] {
            self.put(self.heap[parent(slot)] as usize, slot);
            slot = parent(slot);
        }
        self.put(variable, slot);
    }

    fn put(&mut self, variable: usize, slot: usize) {
        self.heap[slot] = variable as u32;
        self.slots[variable] = slot as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recent_activity_comes_first_and_then_the_given_order() {
        let mut vsids = Vsids::new(vec![4, 2, 0, 1, 3]);
        vsids.bump(1);
        vsids.decay();
        vsids.bump(3);
        assert_eq!(vsids.pop(), Some(3));
        vsids.insert(3);
        vsids.insert(3);
        let all: Vec<usize> = std::iter::from_fn(|| vsids.pop()).collect();
        assert_eq!(all, [3, 1, 4, 2, 0]);
    }
}
