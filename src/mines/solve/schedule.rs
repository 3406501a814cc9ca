//! Fair-share scheduling of the three techniques that search one component.
//!
//! In each turn every technique is credited its share of some work. It takes steps until that is
//! spent or it has something to tell. So whichever technique suits the component gets as much as it
//! needs, and what the others waste is a constant factor. They run side by side, and learn of each
//! other's results only between turns, so the threads decide nothing.

use super::diagram::{Diagram, SavedOrders};
use super::effort::{Percent, Rounds, Work};
use super::root::Root;
use super::technique::{Context, Report, Technique};
use super::tree::LpTree;

/// The shortest turn holds about one step of each technique, so that they overlap in time.
const SHORTEST_TURN: Work = 4_000_000;
/// A turn is this part of all fruitless turns so far. So turns grow, but the last one wastes
/// little.
const TURN_GROWTH: Percent = Percent(12);
/// A step that made progress is charged only this part of its work, so its technique gets more.
const CHARGE_FOR_PROGRESS: Percent = Percent(25);
/// Tree search takes exponential time, so a large component starts it late: after
/// `(cells / this)^3` stalls at the root.
const CELLS_PER_DELAY: usize = 800;

/// A technique, with the work that it has done beyond its share.
struct Account<T: ?Sized> {
    /// A step cannot be interrupted, so the last one of a turn leaves a debt for the next turns.
    debt: Work,
    technique: T,
}

impl<T: Technique> Account<T> {
    fn new(technique: T) -> Self {
        Self { debt: 0, technique }
    }

    /// Pays off the debt from this `share` of a turn. If credit is left, returns it with the
    /// account.
    fn credit(
        &mut self,
        share: Percent,
        turn: Work,
    ) -> Option<(&mut Account<dyn Technique + '_>, Work)> {
        let paid = self.debt.min(share.of(turn));
        self.debt -= paid;
        let credit = share.of(turn) - paid;
        (credit > 0).then_some((self, credit))
    }
}

impl Account<dyn Technique + '_> {
    /// Takes steps until the `credit` is spent, or the technique has something to tell.
    fn spend(&mut self, credit: Work, context: Context) -> Report {
        let mut charged = 0;
        loop {
            let (report, work) = context.metered(|context| self.technique.step(context));
            charged += match report {
                Report::Searching => work,
                _ => CHARGE_FOR_PROGRESS.of(work),
            };
            let has_news = !matches!(report, Report::Searching | Report::NearlyDone);
            if has_news || charged >= credit {
                self.debt = charged.saturating_sub(credit);
                return report;
            }
        }
    }
}

/// The search for a fullest filling of one component.
pub struct Search {
    root: Account<Root>,
    tree: Option<Account<LpTree>>,
    diagram: Option<Account<Diagram>>,
    /// What an earlier diagram has left, which may spare this one its annealing.
    saved_orders: SavedOrders,
    /// The mines that the tree and the diagram ask for, once they have joined.
    target: Option<usize>,
    /// The summed lengths of the turns that left the gap as it was.
    fruitless: Work,
}

impl Search {
    pub fn new(root: Root, saved_orders: SavedOrders) -> Self {
        Self {
            root: Account::new(root),
            tree: None,
            diagram: None,
            saved_orders,
            target: None,
            fruitless: 0,
        }
    }

    pub fn root(&self) -> &Root {
        &self.root.technique
    }

    pub fn root_mut(&mut self) -> &mut Root {
        &mut self.root.technique
    }

    /// The root, and the best orders that are known for a later diagram.
    pub fn finish(self) -> (Root, SavedOrders) {
        let own = self
            .diagram
            .and_then(|diagram| diagram.technique.save_orders());
        (self.root.technique, own.unwrap_or(self.saved_orders))
    }

    /// Gives each technique its share of one turn, and then tells the root what they have found.
    pub fn turn(&mut self, context: Context) {
        let effort = context.effort;
        // Saved orders show that the last search needed a wide diagram, so this one will as well.
        let rounds_alone = match self.saved_orders.is_empty() {
            true => effort.idle_rounds_alone,
            false => Rounds(1),
        };
        if self.root().idle_rounds >= rounds_alone {
            self.aim_at_upper_bound(context);
        }
        let (gap, cells) = (self.root().gap(), self.root().component.cells());
        let length = TURN_GROWTH.of(self.fruitless).max(SHORTEST_TURN);

        let due = [
            (self.diagram.as_mut()).and_then(|it| it.credit(effort.diagram_share, length)),
            (self.tree.as_mut()).and_then(|it| it.credit(effort.tree_share, length)),
            self.root.credit(effort.root_share, length),
        ];
        let due = due.into_iter().flatten().collect();
        let reports = (context.pool).map(due, |_| cells, |(it, credit)| it.spend(credit, context));

        for report in reports {
            match (report, self.target) {
                (Report::Found(filling), _) => self.root_mut().offer(filling),
                (Report::Refuted, Some(mines)) => self.root_mut().refute(mines),
                _ => {}
            }
        }
        if self.root().gap() == gap {
            self.fruitless += length;
        }
    }

    /// The tree and the diagram ask for the root's upper bound. That prunes most: a search for one
    /// mine less costs many times as much.
    fn aim_at_upper_bound(&mut self, context: Context) {
        let root = &self.root.technique;
        let (component, mines) = (&root.component, root.upper_bound);
        if self.target.is_none() {
            self.diagram = Diagram::new(component, &self.saved_orders, context).map(Account::new);
        }
        // What was pruned for the old target may hold the new one, so both searches start again.
        if self.target.replace(mines) != Some(mines) {
            self.tree = None;
            if let Some(diagram) = &mut self.diagram {
                diagram.technique.aim(mines);
            }
        }
        let delay = (component.cells() / CELLS_PER_DELAY).pow(3);
        if self.tree.is_none() && root.stalls >= delay {
            self.tree = Some(Account::new(LpTree::new(component, mines, context)));
        }
    }
}
