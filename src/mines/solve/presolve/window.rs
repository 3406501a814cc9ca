//! Windows: some cells of a component as a component of their own, at a cost that depends on the
//! window alone.
//!
//! Each constraint keeps its cells inside the window, and the capacity that the mines outside
//! leave. With nothing outside, the window holds at least as many mines as any legal filling has
//! there. With a legal filling outside, each filling of the window completes it to a legal one.

use std::collections::HashSet;

use crate::mines::solve::component::Component;
use crate::mines::solve::lists::Lists;

/// A component, with an index from its cells to its constraints.
pub struct Indexed<'a> {
    pub component: &'a Component,
    /// Per cell, its constraints in ascending order, so the flags come first.
    constraints_around: Lists,
}

impl<'a> Indexed<'a> {
    pub fn new(component: &'a Component) -> Self {
        let constraints = &component.constraints;
        Self {
            component,
            constraints_around: constraints.transposed(constraints.len(), component.cells()),
        }
    }

    pub fn flags_around(&self, cell: u32) -> impl Iterator<Item = usize> {
        let constraints = self.constraints_around[cell as usize].iter();
        constraints
            .map(|&constraint| constraint as usize)
            .take_while(|&constraint| constraint < self.component.flags.len())
    }

    /// The cells that lie at most so many flags away from the `centre`, sorted. This is a
    /// breadth-first search that passes only through open cells.
    pub fn surroundings(
        &self,
        centre: &[u32],
        distance: usize,
        is_open: impl Fn(u32) -> bool,
    ) -> Vec<u32> {
        let mut cells = centre.to_vec();
        let mut seen: HashSet<u32> = centre.iter().copied().collect();
        let mut visited = 0;
        for _ in 0..distance {
            let outermost = visited..cells.len();
            visited = cells.len();
            let mut flags: Vec<usize> = cells[outermost]
                .iter()
                .flat_map(|&cell| self.flags_around(cell))
                .collect();
            flags.sort_unstable();
            flags.dedup();
            let neighbours = flags
                .into_iter()
                .flat_map(|flag| &self.component.constraints[flag]);
            cells.extend(neighbours.filter(|&&cell| is_open(cell) && seen.insert(cell)));
        }
        cells.sort_unstable();
        cells
    }

    /// The window of the sorted `cells`. `is_mine` is asked about the cells outside it.
    pub fn window(&self, cells: &[u32], is_mine: impl Fn(usize) -> bool) -> Component {
        let (whole, mut window) = (self.component, Component::default());
        // Pairs of a constraint and a cell of the window, sorted by constraint.
        let mut entries = Vec::new();
        for &cell in cells {
            let number = window.copy_cell(whole, cell as usize);
            let constraints = self.constraints_around[cell as usize].iter();
            entries.extend(constraints.map(|&constraint| (constraint, number)));
        }
        entries.sort_unstable();
        for inside in entries.chunk_by(|a, b| a.0 == b.0) {
            let constraint = inside[0].0 as usize;
            let all_mines = whole.constraints[constraint]
                .iter()
                .filter(|&&cell| is_mine(cell as usize));
            let mines_inside = inside
                .iter()
                .filter(|entry| is_mine(cells[entry.1 as usize] as usize));
            let capacity =
                whole.capacity[constraint] - (all_mines.count() - mines_inside.count()) as u32;
            // A constraint that the window's cells cannot exceed is left out.
            if inside.len() > capacity as usize {
                let numbers = inside.iter().map(|entry| entry.1);
                window.add_constraint(numbers, capacity, whole.duals[constraint]);
                window.flags.extend(whole.flags.get(constraint));
            }
        }
        window
    }

    /// Turns over these `cells` of a legal `filling`, if it stays legal. Tells whether it did.
    pub fn try_flipping(&self, cells: &[u32], filling: &mut [bool]) -> bool {
        let flip = |filling: &mut [bool]| {
            cells
                .iter()
                .for_each(|&cell| filling[cell as usize] ^= true)
        };
        flip(filling);
        let is_obeyed = |flag: usize| {
            let mines = self.component.constraints[flag]
                .iter()
                .filter(|&&cell| filling[cell as usize]);
            mines.count() <= self.component.capacity[flag] as usize
        };
        let is_legal = cells
            .iter()
            .flat_map(|&cell| self.flags_around(cell))
            .all(is_obeyed);
        if !is_legal {
            flip(filling);
        }
        is_legal
    }
}
