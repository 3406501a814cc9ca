//! Decomposition into blocks: a proof of the maximum that can be checked one block at a time.
//!
//! Divide the cells into *blocks*, in any way. No filling has more mines in a block than fit there
//! when the rest is empty. So the maxima of the blocks add up to an upper bound. If a filling
//! reaches that sum, it is a fullest one, and the partition is *tight*. Every fullest filling must
//! then have the maximum in each block, so a question about a cell can be refuted in the blocks
//! around it.
//!
//! [`tighten`] finds a tight partition, together with a filling that reaches it. It begins from the
//! duals that [`start`] gives it.

mod start;
mod tighten;

pub use tighten::Decomposition;

use super::component::Component;
use super::lists::Lists;
use super::presolve::split::UnionFind;

pub struct Partition {
    /// Per cell, the number of its block.
    pub block_of: Vec<u32>,
    /// The cells of each block, sorted.
    pub blocks: Lists,
}

impl Partition {
    /// Cells with the same label form a block. It falls apart where no flag ties its cells
    /// together, which leaves the sum of the maxima as it is.
    pub fn new(component: &Component, labels: &[u32]) -> Self {
        let mut groups = UnionFind::new(component.cells());
        let flags = component.constraints.iter().take(component.flags.len());
        let mut labelled = Vec::new();
        // A flag ties cells with one label together if they alone could exceed it.
        for (cells, &capacity) in flags.zip(&component.capacity) {
            labelled.clear();
            labelled.extend(
                cells
                    .iter()
                    .map(|&cell| (labels[cell as usize], cell as usize)),
            );
            labelled.sort_unstable();
            let alike = labelled.chunk_by(|a, b| a.0 == b.0);
            for tied in alike.filter(|alike| alike.len() > capacity as usize) {
                tied.iter()
                    .map(|&(_, cell)| cell)
                    .reduce(|a, b| groups.join(a, b));
            }
        }
        // A group's leader is its first cell, so the leader has its number before the others ask.
        let (mut block_of, mut blocks) = (Vec::with_capacity(component.cells()), 0);
        for cell in 0..component.cells() {
            let leader = groups.leader(cell);
            block_of.push(if leader == cell {
                blocks
            } else {
                block_of[leader]
            });
            blocks += u32::from(leader == cell);
        }
        Self {
            blocks: Lists::grouped(blocks as usize, block_of.iter().copied().zip(0..)),
            block_of,
        }
    }

    pub fn largest_block(&self) -> usize {
        self.blocks.iter().map(<[u32]>::len).max().unwrap_or(0)
    }

    /// The blocks that hold any of these `cells`, as one sorted list of their cells.
    pub fn blocks_of(&self, cells: &[u32]) -> Vec<u32> {
        let mut blocks: Vec<u32> = cells
            .iter()
            .map(|&cell| self.block_of[cell as usize])
            .collect();
        blocks.sort_unstable();
        blocks.dedup();
        let mut cells: Vec<u32> = (blocks.iter())
            .flat_map(|&block| &self.blocks[block as usize])
            .copied()
            .collect();
        cells.sort_unstable();
        cells
    }
}
