//! Finds a tight partition of a large component, and works only where it is not tight yet.
//!
//! The [simplex](crate::mines::solve::simplex) gives the start, with duals of mostly 0 or 1.
//! Each flag with a dual of 1 becomes a block, which holds no more mines than that flag allows. The
//! cells that are left form islands, where the duals are fractions. Each island is a block too.
//!
//! A block is *short* while the incumbent has fewer mines in it than its upper bound. Each pass
//! tries three remedies on the short blocks, and on nothing else:
//!
//! 1. Search the block alone, which may lower its bound.
//! 2. Search its surroundings for a fuller incumbent.
//! 3. If neither helps, merge it with its neighbours. The maximum of a union of blocks is at most
//!    the sum of their maxima, so the bound cannot rise.

use std::cmp::Reverse;

use super::Partition;
use super::start::move_to_corner;
use crate::mines::solve::component::{Filling, count};
use crate::mines::solve::effort::Work;
use crate::mines::solve::heuristic::rounding::round;
use crate::mines::solve::pool::MOST_THREADS;
use crate::mines::solve::presolve::window::Indexed;
use crate::mines::solve::root::Root;
use crate::mines::solve::subproblem::Subsolver;
use crate::mines::solve::technique::Context;

/// A dual from here on counts as 1.
const WHOLE_DUAL: f32 = 0.999;
/// The label of the cells that lie beside no flag with such a dual.
const ISLAND: u32 = u32::MAX;
/// Each pass allows its searches so many times the work of the last, so repeating one wastes
/// little.
const LIMIT_GROWTH: usize = 4;
/// Two hard blocks together are far harder than each alone. So at first a block swallows only
/// neighbours of up to so many cells, and that doubles with each pass.
const FIRST_LARGEST_NEIGHBOUR: usize = 50;
/// About how many cells the surroundings add to a small block.
const CELLS_AROUND: usize = 50;

pub struct Decomposition {
    pub partition: Partition,
    /// Per block, what is known about its maximum.
    bounds: Vec<BlockBound>,
    /// The work after which a search of this pass gives up.
    limit: Work,
    passes: usize,
}

#[derive(Clone, Copy, Default)]
struct BlockBound {
    mines: usize,
    /// Whether a search of the block alone has shown that the bound cannot be lowered.
    is_exact: bool,
}

impl Decomposition {
    /// Partitions the component by the simplex's corner, which the `root` keeps as well. Fails if
    /// the simplex gives up, or if one block would be most of the component.
    pub fn new(root: &mut Root, context: Context) -> Option<Self> {
        move_to_corner(&mut root.component, context)?;
        root.offer(round(&root.component, &root.component.primal));

        // A cell beside two flags with a dual of 1 may go with either.
        let component = &root.component;
        let mut labels = vec![ISLAND; component.cells()];
        for flag in (0..component.flags.len()).filter(|&it| component.duals[it] > WHOLE_DUAL) {
            for &cell in &component.constraints[flag] {
                labels[cell as usize] = flag as u32;
            }
        }
        let partition = Partition::new(component, &labels);
        if partition.largest_block() > context.effort.largest_block.of(component.cells()) {
            return None;
        }
        let first_bound = |cells: &[u32]| BlockBound {
            mines: match labels[cells[0] as usize] {
                ISLAND => cells.len(),
                flag => cells.len().min(component.capacity[flag as usize] as usize),
            },
            is_exact: false,
        };
        Some(Self {
            bounds: partition.blocks.iter().map(first_bound).collect(),
            partition,
            limit: context.effort.first_block_work,
            passes: 0,
        })
    }

    /// Tries the three remedies, and tells the `root` what they have gained.
    pub fn pass(&mut self, root: &mut Root, context: Context) {
        let field = Indexed::new(&root.component);
        // The real number of threads must not change what a search may do.
        let context = context.shared_by(MOST_THREADS);
        let mut incumbent = root.incumbent.clone();

        self.lower_bounds(&field, &incumbent, context);
        let stuck = self.raise_incumbent(&field, &mut incumbent, context);
        if !stuck.is_empty() {
            self.merge(&field, &stuck);
        }
        self.passes += 1;
        self.limit = self.limit.saturating_mul(LIMIT_GROWTH);

        root.offer(incumbent);
        root.refute(self.upper_bound() + 1);
    }

    pub fn upper_bound(&self) -> usize {
        self.bounds.iter().map(|bound| bound.mines).sum()
    }

    fn size_of(&self, block: usize) -> usize {
        self.partition.blocks[block].len()
    }

    /// How many mines the `filling` has fewer in `block` than its bound allows.
    fn shortage(&self, block: usize, filling: &[bool]) -> usize {
        let cells = self.partition.blocks[block].iter();
        self.bounds[block].mines - cells.filter(|&&cell| filling[cell as usize]).count()
    }

    /// The largest come first, so that no thread ends up alone with one.
    fn short_blocks(&self, incumbent: &[bool]) -> Vec<usize> {
        let is_short = |&block: &usize| self.shortage(block, incumbent) > 0;
        let mut short: Vec<usize> = (0..self.bounds.len()).filter(is_short).collect();
        short.sort_by_key(|&block| Reverse(self.size_of(block)));
        short
    }

    /// The first remedy: searches each short block with nothing around it.
    fn lower_bounds(&mut self, field: &Indexed, incumbent: &[bool], context: Context) {
        let mut blocks = self.short_blocks(incumbent);
        blocks.retain(|&block| !self.bounds[block].is_exact);
        let search = |block: usize| {
            let alone = field.window(&self.partition.blocks[block], |_| false);
            let bound = self.bounds[block].mines;
            let more_than_now = bound - self.shortage(block, incumbent) + 1;
            let solution =
                Subsolver::new(self.limit).solve(&alone, None, more_than_now..=bound, context);
            let lowered = BlockBound {
                mines: solution.upper_bound.min(bound),
                is_exact: solution.is_finished,
            };
            (block, lowered)
        };
        for (block, lowered) in context
            .pool
            .map(blocks, |&block| self.size_of(block), search)
        {
            self.bounds[block] = lowered;
        }
    }

    /// The second remedy: searches around each short block, with the incumbent outside. Returns the
    /// blocks that neither remedy can help.
    fn raise_incumbent(
        &self,
        field: &Indexed,
        incumbent: &mut Filling,
        context: Context,
    ) -> Vec<usize> {
        let before = incumbent.clone();
        let search = |block: usize| {
            (
                block,
                self.fuller_surroundings(block, field, &before, context),
            )
        };
        let size = |&block: &usize| self.size_of(block) + CELLS_AROUND;
        let mut stuck = Vec::new();
        for (block, flips) in context.pool.map(self.short_blocks(&before), size, search) {
            let is_unchanged = |&cell: &u32| incumbent[cell as usize] == before[cell as usize];
            match flips {
                // Windows may overlap. A gain that an earlier one has spoilt waits for the next
                // pass.
                Some(flips) if flips.iter().all(is_unchanged) => {
                    field.try_flipping(&flips, incumbent);
                }
                None if self.bounds[block].is_exact => stuck.push(block),
                _ => {}
            }
        }
        stuck.retain(|&block| self.shortage(block, incumbent) > 0);
        stuck
    }

    /// The cells to turn over for more mines in and around `block`, if a search finds any.
    fn fuller_surroundings(
        &self,
        block: usize,
        field: &Indexed,
        incumbent: &[bool],
        context: Context,
    ) -> Option<Vec<u32>> {
        // What is still short after several passes needs room that lies further away.
        let distance = 2 + self.passes / 2;
        let cells = field.surroundings(&self.partition.blocks[block], distance, |_| true);
        let window = field.window(&cells, |cell| incumbent[cell]);
        let mines = count(&window.take_from(incumbent));
        let wanted = mines + 1..=mines + self.shortage(block, incumbent);
        let filling = Subsolver::new(self.limit)
            .solve(&window, None, wanted, context)
            .filling;
        (count(&filling) > mines).then(|| window.differences(&filling, incumbent))
    }

    /// The third remedy: merges each of the `stuck` blocks with the blocks that it touches.
    fn merge(&mut self, field: &Indexed, stuck: &[usize]) {
        let largest = FIRST_LARGEST_NEIGHBOUR << self.passes.min(20);
        let is_small =
            |cell: u32| self.size_of(self.partition.block_of[cell as usize] as usize) <= largest;
        let mut labels = self.partition.block_of.clone();
        for &block in stuck {
            // One step at a time, because a large block makes each question about its cells dear.
            let near = field.surroundings(&self.partition.blocks[block], 1, is_small);
            for cell in self.partition.blocks_of(&near) {
                labels[cell as usize] = ISLAND;
            }
        }
        // More cells under one label only add ties, so each old block lies whole in a new one.
        let merged = Partition::new(field.component, &labels);
        let mut bounds = vec![BlockBound::default(); merged.blocks.len()];
        for (cells, old) in self.partition.blocks.iter().zip(&self.bounds) {
            let block = merged.block_of[cells[0] as usize] as usize;
            bounds[block].mines += old.mines;
            bounds[block].is_exact = old.is_exact && merged.blocks[block].len() == cells.len();
        }
        (self.partition, self.bounds) = (merged, bounds);
    }
}
