//! Which cell to decide next: the one that took part in most of the recent contradictions.

/// Each contradiction weighs this much more than the one before.
const GROWTH: f64 = 1.05;
const TOO_LARGE: f64 = 1e100;
const ABSENT: usize = usize::MAX;

/// A binary heap of cells by activity, in reading order among equals.
pub struct Agenda {
    heap: Vec<usize>,
    /// Each cell's place in the heap.
    slots: Vec<usize>,
    activity: Vec<f64>,
    weight: f64,
}

impl Agenda {
    pub fn new(cells: usize) -> Self {
        Self {
            heap: (0..cells).collect(),
            slots: (0..cells).collect(),
            activity: vec![0.0; cells],
            weight: 1.0,
        }
    }

    pub fn insert(&mut self, cell: usize) {
        if self.slots[cell] == ABSENT {
            self.heap.push(cell);
            self.rise(cell, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let (first, last) = (*self.heap.first()?, self.heap.pop()?);
        if first != last {
            // The hole sinks to the bottom, and the last cell rises from there.
            let mut slot = 0;
            while let Some(&left) = self.heap.get(2 * slot + 1) {
                let right = self.heap.get(2 * slot + 2);
                let child =
                    2 * slot + 1 + usize::from(right.is_some_and(|&r| self.precedes(r, left)));
                self.place(self.heap[child], slot);
                slot = child;
            }
            self.rise(last, slot);
        }
        self.slots[first] = ABSENT;
        Some(first)
    }

    pub fn bump(&mut self, cell: usize) {
        self.activity[cell] += self.weight;
        if self.slots[cell] != ABSENT {
            self.rise(cell, self.slots[cell]);
        }
    }

    /// Makes all bumps so far count for less.
    pub fn age(&mut self) {
        self.weight *= GROWTH;
        if self.weight > TOO_LARGE {
            self.weight /= TOO_LARGE;
            self.activity
                .iter_mut()
                .for_each(|activity| *activity /= TOO_LARGE);
        }
    }

    fn precedes(&self, a: usize, b: usize) -> bool {
        (self.activity[a], b) > (self.activity[b], a)
    }

    fn rise(&mut self, cell: usize, mut slot: usize) {
        while slot > 0 && self.precedes(cell, self.heap[(slot - 1) / 2]) {
            self.place(self.heap[(slot - 1) / 2], slot);
            slot = (slot - 1) / 2;
        }
        self.place(cell, slot);
    }

    fn place(&mut self, cell: usize, slot: usize) {
        self.heap[slot] = cell;
        self.slots[cell] = slot;
    }
}
