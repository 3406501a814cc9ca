//! The schedule: fair-share time slicing of the techniques that search one component.
//!
//! In each turn every technique is credited its share of some work, and takes steps until that is
//! spent or it has something to tell. So whichever suits the component gets as much as it needs, and
//! what the others waste is a constant factor. They run side by side, and learn of each other's gains
//! only between turns, so the threads decide nothing. The shares are in [`effort`](super::effort).

use super::diagram::{Diagram, Routes};
use super::effort::Work;
use super::heuristic::rins::rins;
use super::root::Root;
use super::statistics::Counter;
use super::technique::{Context, Gain, Technique};
use super::tree::LpTree;

/// The search for a fullest filling: of a component, or for a question of the walk to the first.
pub struct Search {
    pub root: Root,
    tree: Option<LpTree>,
    pub diagram: Option<Diagram>,
    /// The work that each technique may still do. A long step leaves a debt.
    credits: [isize; 3],
    /// The mines that the tree and the diagram ask for, once they have joined.
    target: Option<usize>,
    /// The lengths of the turns that left the gap as it was. Only those make the next ones longer.
    clock: Work,
}

impl Search {
    pub fn new(root: Root) -> Self {
        Self {
            root,
            tree: None,
            diagram: None,
            credits: [0; 3],
            target: None,
            clock: 0,
        }
    }

    /// One turn. The `routes` of an earlier diagram, if there are any, spare this one its annealing.
    pub fn turn(&mut self, routes: &Routes, context: Context) {
        let (effort, cells) = (context.effort, self.root.component.cells());
        if self.root.stalls > effort.stalls_alone {
            self.aim(routes, context);
        }
        let length = (self.clock / effort.turn_parts).max(effort.shortest_turn);
        let gap = self.root.gap();

        let techniques: [(_, Option<&mut dyn Technique>); 3] = [
            (
                effort.diagram_share,
                self.diagram.as_mut().map(|it| it as _),
            ),
            (effort.tree_share, self.tree.as_mut().map(|it| it as _)),
            (effort.root_share, Some(&mut self.root)),
        ];
        let mut due = Vec::new();
        for ((share, technique), credit) in techniques.into_iter().zip(&mut self.credits) {
            *credit = (*credit).min(0) + (length / 100 * share) as isize;
            due.extend(technique.filter(|_| *credit > 0).zip(Some(credit)));
        }
        let take_steps = |(technique, credit)| spend(technique, credit, context);
        for gain in context.pool.map(due, |_| cells, take_steps) {
            match (gain, self.target) {
                (Gain::Filling(filling), _) => self.root.offer(filling),
                (Gain::Refutation, Some(mines)) => self.root.refute(mines),
                _ => {}
            }
        }
        self.clock += if self.root.gap() == gap { length } else { 0 };
    }

    /// The tree and the diagram ask for the root's upper bound. That prunes most: a search for one
    /// mine less costs many times as much.
    fn aim(&mut self, routes: &Routes, context: Context) {
        let (component, mines) = (&self.root.component, self.root.upper_bound);
        if self.target.is_none() {
            self.diagram = Diagram::new(component, routes, context);
        }
        if self.target.replace(mines) != Some(mines) {
            self.diagram.iter_mut().for_each(|it| it.aim(mines));
            self.tree = None;
        }
        let delay = (component.cells() / context.effort.cells_per_delay).pow(3);
        if self.tree.is_none() && self.root.stalls >= delay {
            self.tree = Some(LpTree::new(component, mines, context));
        }
    }
}

/// Lets a technique take steps until its credit is spent, or it has something to tell.
fn spend(technique: &mut dyn Technique, credit: &mut isize, context: Context) -> Gain {
    let mut gain = Gain::Nothing;
    while *credit > 0 && matches!(gain, Gain::Nothing | Gain::Progress) {
        let work = &Counter::default();
        gain = technique.step(Context { work, ..context });
        context.work.add(work.get());
        *credit -= match gain {
            Gain::Impasse => isize::MAX,
            Gain::Nothing => work.get() as isize,
            _ => (work.get() / context.effort.gain_discount) as isize,
        };
    }
    gain
}

/// The root cuts for as long as that lowers its bound. At a stall it looks for a better incumbent.
impl Technique for Root {
    fn step(&mut self, context: Context) -> Gain {
        let gap = self.gap();
        context.statistics.rounds.add(1);
        if !self.round(context) {
            return Gain::Bounds;
        }
        if self.component.cells() <= context.effort.largest_to_probe {
            self.probe(context);
        }
        if !self.is_solved() {
            rins(self, context);
        }
        if self.gap() < gap {
            Gain::Bounds
        } else {
            Gain::Nothing
        }
    }
}
