//! The nodes that each improvement saves, as the page on the method gives them.

use super::cases::{Tools, shipped};
use crate::mines::solve::bound::counting::Counting;
use crate::mines::solve::bound::cuts::add_cuts;
use crate::mines::solve::bound::lp::{Lp, Parent};
use crate::mines::solve::bound::pdhg::{FINE_ITERATIONS, relax};
use crate::mines::solve::branch_and_bound::{Bound, Estimate, Node, Tree};
use crate::mines::solve::component::{Component, count};
use crate::mines::solve::effort::Conflicts;
use crate::mines::solve::heuristic::rounding::round;
use crate::mines::solve::presolve::reduce::{reduce, unreduced};
use crate::mines::solve::presolve::split::split;
use crate::mines::solve::task::Goal;
use crate::rng::Rng;

/// The weakest bound: a mine in every cell that is still open.
#[derive(Clone)]
struct OpenCells<'a>(Counting<'a>);

impl Bound for OpenCells<'_> {
    fn estimate(&self, node: &mut Node, incumbent: usize) -> Estimate<Self> {
        let counted = self.0.estimate(node, incumbent);
        Estimate {
            upper_bound: node.iter().filter(|&&cell| cell != Some(false)).count(),
            filling: counted.filling,
            branch: counted
                .branch
                .map(|(cell, mine, bound)| (cell, mine, Self(bound))),
        }
    }
}

fn nodes(component: &Component, incumbent: usize, bound: &impl Bound) -> usize {
    let mut tree = Tree::new(incumbent, usize::MAX, |_| {});
    tree.search(vec![None; component.cells()], bound);
    tree.nodes
}

fn lp_nodes(component: &Component, rounds_of_cuts: usize, starts_from_rounding: bool) -> usize {
    let (mut tools, mut component) = (Tools::new(1), component.clone());
    tools.effort.node_conflicts = Conflicts(0);
    let context = tools.context();
    relax(&mut component, FINE_ITERATIONS, context);
    for _ in 0..rounds_of_cuts {
        add_cuts(
            &mut component,
            context.effort.most_terms,
            &mut Rng::new(1),
            context,
        );
        relax(&mut component, FINE_ITERATIONS, context);
    }
    let incumbent = match starts_from_rounding {
        true => count(&round(&component, &component.primal)),
        false => 0,
    };
    nodes(
        &component,
        incumbent,
        &Lp(Parent::of_root(&component, context), context),
    )
}

#[test]
fn the_method_page_gives_the_true_numbers_of_nodes() {
    let field = shipped("method/every_step_helps.in");
    let (whole, (_, reduced)) = (unreduced(&field), reduce(field, Goal::First));
    let components = split(&reduced, |_| None);
    let each = |nodes: &dyn Fn(&Component) -> usize| components.iter().map(nodes).sum();
    let counted = [
        nodes(&whole, 0, &OpenCells(Counting(&whole))),
        nodes(&whole, 0, &Counting(&whole)),
        nodes(&reduced, 0, &Counting(&reduced)),
        each(&|component| nodes(component, 0, &Counting(component))),
        each(&|component| lp_nodes(component, 0, false)),
        each(&|component| lp_nodes(component, 0, true)),
        each(&|component| lp_nodes(component, 3, true)),
    ];
    let page = include_str!("../../../../docs/mines-method.md");
    let figure = |line: &str| {
        line.strip_suffix(" nodes")?
            .rsplit(' ')
            .next()?
            .replace(',', "")
            .parse()
            .ok()
    };
    let headings = page.lines().filter(|line| line.starts_with("## "));
    assert_eq!(headings.filter_map(figure).collect::<Vec<usize>>(), counted);
}
