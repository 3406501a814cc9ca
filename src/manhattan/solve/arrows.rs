//! The back pointers of the dynamic programme, at one bit per crossing.
//!
//! The arrow of a crossing tells whether its best route arrives from the west or from the north.
//! Setting single bits would slow the inner loop down. So that loop writes plain booleans, and they
//! are packed into bits once enough have gathered.

/// The booleans are packed as soon as a finished row brings their number to this or more.
const BATCH: usize = 4096;

pub struct Arrows {
    /// The older arrows, eight to a byte, the first in the lowest bit. `None` if no route is
    /// wanted.
    packed: Option<Vec<u8>>,
    /// The arrows that are not packed yet. Only the first `count` entries are in use.
    recent: Vec<bool>,
    count: usize,
}

impl Arrows {
    /// Keeps every arrow, so that the route can be traced back.
    pub fn kept() -> Self {
        Self {
            packed: Some(Vec::new()),
            ..Self::forgotten()
        }
    }

    /// Drops the arrows instead of packing them, for when only the total is wanted.
    pub fn forgotten() -> Self {
        Self {
            packed: None,
            recent: Vec::new(),
            count: 0,
        }
    }

    /// Returns the place where the caller writes the arrows of the next row.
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

    /// The arrow of the crossing that has this number in reading order.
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
                // Grow by an eighth. The usual doubling could take twice the memory that the city
                // needs.
                packed.reserve_exact(packed.len() / 8 + eights.len());
            }
            // The multiplication shifts a copy of byte i so that its lowest bit lands on bit 56 +
            // i. The top byte of the product then holds the eight booleans side by side.
            packed.extend(eights.iter().map(|eight| {
                let bytes = u64::from_le_bytes(eight.map(u8::from));
                (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
            }));
        }
        // Up to seven arrows do not fill a byte. They move to the front, and wait for the next
        // batch.
        let left_over = self.count - rest.len()..self.count;
        self.count = left_over.len();
        self.recent.copy_within(left_over, 0);
    }
}
