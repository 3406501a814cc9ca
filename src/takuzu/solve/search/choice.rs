//! What to decide next. Only the search's speed depends on it.

use crate::agenda::Agenda;
use crate::grid::Grid;
use crate::rng::Rng;
use crate::takuzu::cell::{Digit, Position};
use crate::takuzu::solve::state::{Fact, State};

pub struct Chooser {
    agenda: Agenda,
    /// The digit to try first in each cell: mostly the one that it held last.
    favourites: Grid<Option<Digit>>,
    rng: Rng,
}

impl Chooser {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            agenda: Agenda::new((0..(rows * cols) as u32).collect()),
            favourites: Grid::from_cells(cols, vec![None; rows * cols]),
            rng: Rng::new(0),
        }
    }

    /// The most active empty cell with its favourite, or else with the digit that its row and
    /// column are short of.
    pub fn choose(&mut self, state: &State) -> Option<Fact> {
        let cols = self.favourites.cols();
        let mut cells =
            std::iter::from_fn(|| self.agenda.pop()).map(|cell| (cell / cols, cell % cols));
        let (row, col) = cells.find(|&position| state.get(position).is_none())?;
        let digit = self.favourites[(row, col)].unwrap_or_else(|| {
            let lean = state.rows[row].lean() + state.cols[col].lean();
            Digit::BOTH[if lean == 0.0 {
                self.rng.below(2)
            } else {
                usize::from(lean > 0.0)
            }]
        });
        Some(Fact::new((row, col), digit))
    }

    /// Puts a cell back on the agenda, with a favourite.
    pub fn favour(&mut self, fact: Fact) {
        self.favourites[fact.position()] = Some(fact.digit);
        self.agenda.insert(self.cell(fact.position()));
    }

    /// Notes the cells that took part in a contradiction.
    pub fn blame(&mut self, cells: impl Iterator<Item = Position>) {
        for position in cells {
            self.agenda.bump(self.cell(position));
        }
        self.agenda.age();
    }

    fn cell(&self, (row, col): Position) -> usize {
        row * self.favourites.cols() + col
    }
}
