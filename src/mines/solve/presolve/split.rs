//! Connected components, by union-find: splits the open cells into groups that share no flag.
//!
//! Those do not influence each other: the fullest field is the fullest filling of each, and the
//! first fullest field is the first fullest filling of each. A cut across groups is dropped.

use crate::mines::solve::component::Component;

/// The components that remain once the `fixed` cells are taken out. Their mines must fit.
pub fn split(whole: &Component, fixed: impl Fn(usize) -> Option<bool>) -> Vec<Component> {
    let mut groups = UnionFind::new(whole.cells());
    for (constraint, _) in binding(whole, &fixed).take_while(|&(at, _)| at < whole.flags.len()) {
        open_cells(whole, constraint, &fixed).reduce(|a, b| groups.join(a, b));
    }
    distribute(whole, &fixed, |cell| groups.leader(cell))
}

/// Like [`split`], but keeps all that remains in one piece.
pub fn restrict(whole: &Component, fixed: impl Fn(usize) -> Option<bool>) -> Component {
    let mut first = None;
    distribute(whole, &fixed, |cell| *first.get_or_insert(cell))
        .pop()
        .unwrap_or_default()
}

/// Puts each open cell with its `leader`, which is the first cell of its group.
fn distribute(
    whole: &Component,
    fixed: &impl Fn(usize) -> Option<bool>,
    mut leader: impl FnMut(usize) -> usize,
) -> Vec<Component> {
    let mut components = Vec::new();
    // Per cell, its component and its number there.
    let mut homes = vec![(0_u32, 0_u32); whole.cells()];
    for cell in (0..whole.cells()).filter(|&cell| fixed(cell).is_none()) {
        let leader = leader(cell);
        if leader == cell {
            homes[cell].0 = components.len() as u32;
            components.push(Component::default());
        }
        let home = homes[leader].0;
        homes[cell] = (home, components[home as usize].copy_cell(whole, cell));
    }
    for (constraint, capacity) in binding(whole, fixed) {
        let cells = || open_cells(whole, constraint, fixed).map(|cell| homes[cell]);
        let home = cells().next().expect("it has more cells than capacity").0;
        if constraint >= whole.flags.len() && cells().any(|cell| cell.0 != home) {
            continue;
        }
        let (component, dual) = (&mut components[home as usize], whole.duals[constraint]);
        component.add_constraint(cells().map(|cell| cell.1), capacity, dual);
        component.flags.extend(whole.flags.get(constraint));
    }
    components
}

fn open_cells(
    whole: &Component,
    constraint: usize,
    fixed: &impl Fn(usize) -> Option<bool>,
) -> impl Iterator<Item = usize> {
    let cells = whole.constraints[constraint]
        .iter()
        .map(|&cell| cell as usize);
    cells.filter(|&cell| fixed(cell).is_none())
}

/// The constraints that can still be exceeded, with the capacity that they have left.
fn binding(
    whole: &Component,
    fixed: &impl Fn(usize) -> Option<bool>,
) -> impl Iterator<Item = (usize, u32)> {
    (0..whole.constraints.len()).filter_map(|constraint| {
        let is_mine = |&&cell: &&u32| fixed(cell as usize) == Some(true);
        let mines = whole.constraints[constraint].iter().filter(is_mine).count();
        let capacity = whole.capacity[constraint] - mines as u32;
        (open_cells(whole, constraint, fixed).count() > capacity as usize)
            .then_some((constraint, capacity))
    })
}

/// Disjoint groups of cells. The first cell of a group is its leader.
pub struct UnionFind(Vec<u32>);

impl UnionFind {
    pub fn new(cells: usize) -> Self {
        Self((0..cells as u32).collect())
    }

    pub fn leader(&mut self, mut cell: usize) -> usize {
        while self.0[cell] as usize != cell {
            // Skipping every second link on the way keeps later searches short.
            self.0[cell] = self.0[self.0[cell] as usize];
            cell = self.0[cell] as usize;
        }
        cell
    }

    /// Returns the leader of the joined group.
    pub fn join(&mut self, a: usize, b: usize) -> usize {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[a.max(b)] = a.min(b) as u32;
        a.min(b)
    }
}
