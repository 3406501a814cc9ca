//! Branches on cells in search of a filling with a given number of mines.

mod engine;

use super::bound::{Bound, MINE};
use super::knob;
use super::part::{Filling, Part};
pub use engine::Answer;
use engine::{Engine, Lit, Rules};

pub struct Tree {
    engine: Engine,
    cells: usize,
}

impl Tree {
    pub fn new(part: &Part, bound: &Bound, mines: usize) -> Self {
        let budget = bound.loss_at(mines);
        let cells = part.cells();
        // Terms that together cannot lose a whole mine need not be watched.
        let mut light: Vec<(i64, i64)> = bound.profits.iter().map(|p| (p.abs(), 1)).collect();
        light.extend(
            bound
                .prices
                .iter()
                .zip(&part.room)
                .map(|(&p, &r)| (p, r.into())),
        );
        light.retain(|&(w, _)| w > 0);
        light.sort_unstable();
        let mut spare = MINE;
        let least = light
            .iter()
            .find(|&&(w, n)| {
                spare -= w * n;
                spare <= 0 || w > budget.max(MINE / 50)
            })
            .map_or(i64::MAX, |&(w, _)| w);

        let mut rules = Rules::new();
        let mut hopes: Vec<bool> = part.shares.iter().map(|&s| s > 0.5).collect();
        let mut loss = Vec::new();
        for (cell, &profit) in bound.profits.iter().enumerate() {
            if profit.abs() >= least {
                loss.push((Lit::new(cell, profit < 0), profit.abs()));
            }
        }
        for (limit, list) in part.limits.iter().enumerate() {
            let (room, price) = (i64::from(part.room[limit]), bound.prices[limit]);
            let terms = |mine| {
                list.chunk_by(|a, b| a == b)
                    .map(move |run| (Lit::new(run[0] as usize, mine), run.len() as i64))
            };
            if limit < part.flags || price >= least {
                rules.at_most(room, terms(true));
            }
            if price >= least {
                let first = hopes.len();
                let units = room.min(budget / price);
                hopes.resize(first + units as usize, false);
                let unused = first..hopes.len();
                loss.extend(unused.clone().map(|unit| (Lit::new(unit, true), price)));
                for unit in unused.clone().skip(1) {
                    rules.at_most(
                        1,
                        [(Lit::new(unit, true), 1), (Lit::new(unit - 1, false), 1)],
                    );
                }
                let used = unused.map(|unit| (Lit::new(unit, false), 1));
                rules.at_most(list.len() as i64 + units - room, terms(false).chain(used));
            }
        }
        rules.at_most(budget, loss);
        let mut order: Vec<usize> = (0..hopes.len()).collect();
        match knob("ORDER", 0.0) as u32 {
            0 => {}
            1 => order.rotate_left(cells),
            _ => order.sort_by_key(|&v| {
                if v < cells {
                    (part.shares[v].min(1.0 - part.shares[v]) * 20.0) as i32
                } else {
                    -1
                }
            }),
        }
        Self {
            engine: Engine::new(rules, hopes, &order),
            cells,
        }
    }

    pub fn search(&mut self, mine: Option<usize>, patience: u64) -> Answer<Filling> {
        let mut answer = self
            .engine
            .solve(mine.map(|cell| Lit::new(cell, true)), patience);
        if let Answer::Found(filling) = &mut answer {
            filling.truncate(self.cells);
        }
        answer
    }

    pub fn settled(&self, cell: usize) -> Option<bool> {
        self.engine.value(cell)
    }

    pub fn settle(&mut self, cell: usize, mine: bool) {
        self.engine.assert(Lit::new(cell, mine));
    }

    pub fn follow(&mut self, filling: &[bool]) {
        self.engine.hopes[..self.cells].copy_from_slice(filling);
    }

    pub fn dead_ends(&self) -> u64 {
        self.engine.conflicts
    }
}
