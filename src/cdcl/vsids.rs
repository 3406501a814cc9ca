//! VSIDS: the next variable to decide is the one most active in recent conflicts.
//!
//! Each conflict adds more activity than the one before, so that old activity decays. The
//! variables wait in an indexed binary heap. Only the speed of a search depends on their order.

/// The usual decay of 0.95 per conflict, as growth of the increment.
const GROWTH: f64 = 1.05;
const RESCALE_AT: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

pub struct Vsids {
    heap: Vec<u32>,
    /// Each variable's place in the heap.
    slots: Vec<u32>,
    activity: Vec<f64>,
    increment: f64,
}

impl Vsids {
    /// `order` lists all variables, as they come until the first conflict.
    pub fn new(order: Vec<u32>) -> Self {
        let (mut slots, mut activity) = (vec![0; order.len()], vec![0.0; order.len()]);
        for (&variable, slot) in order.iter().zip(0..) {
            slots[variable as usize] = slot;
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

    /// Notes that `variable` has a part in the present conflict.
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

    pub fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()? as usize;
        let last = self.heap.pop()? as usize;
        self.slots[top] = ABSENT;
        if last != top {
            // The hole sinks to the bottom, and the last variable rises from there.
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

    fn rise(&mut self, variable: usize, mut slot: usize) {
        while slot > 0 && self.activity_at((slot - 1) / 2) < self.activity[variable] {
            self.put(self.heap[(slot - 1) / 2] as usize, slot);
            slot = (slot - 1) / 2;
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
