//! Splits what is still open into parts that share no limit.
//!
//! Such parts do not influence each other: the fullest field is the fullest filling of each, and
//! the first fullest field is the first fullest filling of each.

use super::part::Part;

/// The parts that remain once the `settled` cells are taken out. Their mines must fit.
pub fn split(whole: &Part, settled: impl Fn(usize) -> Option<bool>) -> Vec<Part> {
    let open_cells = |limit: usize| {
        let cells = whole.limits[limit].iter().map(|&cell| cell as usize);
        cells.filter(|&cell| settled(cell).is_none())
    };
    let room_left = |limit: usize| {
        let cells = whole.limits[limit].iter();
        let mines = cells.filter(|&&cell| settled(cell as usize) == Some(true));
        whole.room[limit] - mines.count() as u32
    };
    let binding = || {
        let limits = (0..whole.limits.len()).map(|limit| (limit, room_left(limit)));
        limits.filter(|&(limit, room)| open_cells(limit).count() > room as usize)
    };

    let mut groups = Groups((0..whole.cells() as u32).collect());
    for (limit, _) in binding() {
        open_cells(limit).reduce(|a, b| groups.join(a, b));
    }

    let mut parts = Vec::new();
    // Per cell, its part and its number there.
    let mut homes = vec![(0_u32, 0_u32); whole.cells()];
    for cell in (0..whole.cells()).filter(|&cell| settled(cell).is_none()) {
        let leader = groups.leader(cell);
        if leader == cell {
            homes[cell].0 = parts.len() as u32;
            parts.push(Part::new());
        }
        let home = homes[leader].0;
        let number = parts[home as usize].add_cell(cell as u32, whole.shares[cell]);
        homes[cell] = (home, number);
    }
    for (limit, room) in binding() {
        let Some(cell) = open_cells(limit).next() else {
            continue;
        };
        let part = &mut parts[homes[cell].0 as usize];
        let cells = open_cells(limit).map(|cell| homes[cell].1);
        part.add_limit(cells, room, whole.prices[limit]);
        part.flags += usize::from(limit < whole.flags);
    }
    parts
}

/// Union-find, in which a group's first cell leads it.
struct Groups(Vec<u32>);

impl Groups {
    fn leader(&mut self, mut cell: usize) -> usize {
        while self.0[cell] as usize != cell {
            self.0[cell] = self.0[self.0[cell] as usize];
            cell = self.0[cell] as usize;
        }
        cell
    }

    fn join(&mut self, a: usize, b: usize) -> usize {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[a.max(b)] = a.min(b) as u32;
        a.min(b)
    }
}
