//! The work on the maximum of one component, by the method that suits its size.

use super::bound::counting;
use super::diagram::SavedOrders;
use super::effort::Rounds;
use super::heuristic::tiles;
use super::partition::{Decomposition, Partition};
use super::root::Root;
use super::schedule::Search;
use super::task::{Goal, Task};
use super::technique::{Context, Technique};

pub struct Job {
    /// [`Goal::First`] means that the component will be walked afterwards.
    pub goal: Goal,
    search: Search,
    method: Method,
}

enum Method {
    /// The techniques of the [schedule](super::schedule) search the whole component.
    Whole,
    /// The component is large, and will be divided into blocks if that is possible.
    ToDecompose,
    Blocks(Box<Decomposition>),
    /// The component has more than so many cells, which is too large to prove. It is only improved.
    Tiles(usize),
}

impl Job {
    /// A job for a component of the field.
    pub fn new(root: Root, task: &Task) -> Self {
        let method = if root.component.cells() > task.largest_component {
            Method::Tiles(task.largest_component)
        } else if root.component.size() >= task.effort.smallest_to_decompose
            && !counting::suits(&root.component)
        {
            Method::ToDecompose
        } else {
            Method::Whole
        };
        Self {
            goal: task.goal,
            search: Search::new(root, SavedOrders::default()),
            method,
        }
    }

    /// A job for a piece of a component that was not worth dividing. Any of its optima will do.
    pub fn for_piece(root: Root) -> Self {
        Self {
            goal: Goal::Any,
            search: Search::new(root, SavedOrders::default()),
            method: Method::Whole,
        }
    }

    pub fn root(&self) -> &Root {
        self.search.root()
    }

    /// A component that will be walked stops at its first stall, because the rest of the proof is
    /// cheaper on a smaller copy. The cuts up to there solve most components, and serve the walk
    /// too.
    pub fn has_ended(&self) -> bool {
        self.root().is_solved() || self.goal == Goal::First && self.root().stalls > 0
    }

    pub fn turn(&mut self, context: Context) {
        let root = self.search.root_mut();
        match &mut self.method {
            Method::Whole => self.search.turn(context),
            Method::Tiles(most_cells) => tiles::improve(root, *most_cells, context),
            Method::Blocks(blocks) => blocks.pass(root, context),
            // One round is far cheaper than the simplex, and solves many regular fields.
            Method::ToDecompose if root.rounds == Rounds(0) => {
                root.step(context);
            }
            Method::ToDecompose => {
                let blocks = Decomposition::new(root, context).map(Box::new);
                self.method = blocks.map_or(Method::Whole, Method::Blocks);
            }
        }
    }

    /// The root, and the tight partition that proves its maximum if there is one.
    pub fn finish(self) -> (Root, Option<Partition>) {
        let (root, _) = self.search.finish();
        match self.method {
            Method::Blocks(blocks) if blocks.upper_bound() == root.cutoff => {
                (root, Some(blocks.partition))
            }
            _ => (root, None),
        }
    }
}
