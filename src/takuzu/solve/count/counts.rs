//! A count for each frontier.
//!
//! One large hash table would miss the cache on every addition. So there is a small one for each
//! state of the first few columns: the frontiers of one table lead to only a few others.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::natural::Natural;

const TABLES: usize = 1 << 14;

/// The columns' states, packed side by side with the first column lowest.
pub type Frontier = u128;

pub struct Counts {
    tables: Vec<HashMap<Frontier, Natural, BuildHasherDefault<FoldHasher>>>,
    len: usize,
}

impl Counts {
    pub fn new() -> Self {
        Self {
            tables: vec![HashMap::default(); TABLES],
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, frontier: Frontier) -> Natural {
        self.tables[frontier as usize % TABLES]
            .get(&frontier)
            .cloned()
            .unwrap_or_default()
    }

    pub fn add(&mut self, frontier: Frontier, count: &Natural) {
        let total = self.tables[frontier as usize % TABLES]
            .entry(frontier)
            .or_insert_with(|| {
                self.len += 1;
                Natural::default()
            });
        total.add(count);
    }

    /// Table by table, freeing each in turn.
    pub fn drain(self) -> impl Iterator<Item = (Frontier, Natural)> {
        self.tables.into_iter().flatten()
    }
}

/// One multiplication for each word. The standard hasher would take most of the time.
#[derive(Default)]
struct FoldHasher(u64);

impl Hasher for FoldHasher {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks().0 {
            let product = u128::from(self.0 ^ u64::from_ne_bytes(*word)) * 0x9E37_79B9_7F4A_7C15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
