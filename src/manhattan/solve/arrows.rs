//! The back pointers: for each crossing, in reading order, whether its best route arrives from the
//! west.
//!
//! They are written as plain booleans, and packed into a bit each once enough have gathered.

/// This many are packed at a time, or a row if that is longer.
const BATCH: usize = 4096;

pub struct Arrows {
    /// Eight to a byte, the first in the lowest bit. `None` if no route is wanted.
    packed: Option<Vec<u8>>,
    /// The first `count` of these follow the packed ones.
    recent: Vec<bool>,
    count: usize,
}

impl Arrows {
    pub fn kept() -> Self {
        Self {
            packed: Some(Vec::new()),
            ..Self::forgotten()
        }
    }

    pub fn forgotten() -> Self {
        Self {
            packed: None,
            recent: Vec::new(),
            count: 0,
        }
    }

    /// Room for the arrows of one more row.
    #[inline]
    pub fn next_row(&mut self, cols: usize) -> &mut [bool] {
        if self.count >= BATCH {
            self.pack();
        }
        self.count += cols;
        if self.recent.len() < self.count {
            self.recent.resize(self.count, false);
        }
        &mut self.recent[self.count - cols..self.count]
    }

    pub fn is_from_west(&self, crossing: usize) -> bool {
        let packed = self.packed.as_ref().expect("the arrows were kept");
        match packed.get(crossing / 8) {
            Some(byte) => byte >> (crossing % 8) & 1 == 1,
            None => self.recent[crossing - 8 * packed.len()],
        }
    }

    #[inline(never)]
    fn pack(&mut self) {
        let (eights, rest) = self.recent[..self.count].as_chunks::<8>();
        if let Some(packed) = &mut self.packed {
            if packed.capacity() < packed.len() + eights.len() {
                // Doubling could ask for twice the memory that the largest city needs.
                packed.reserve_exact(packed.len() / 8 + eights.len());
            }
            // The product has the lowest bit of each byte side by side in its top byte.
            packed.extend(eights.iter().map(|eight| {
                let bytes = u64::from_le_bytes(eight.map(u8::from));
                (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
            }));
        }
        let left_over = self.count - rest.len()..self.count;
        self.count = left_over.len();
        self.recent.copy_within(left_over, 0);
    }
}
