//! The incumbent of the whole field and its gap, kept where the supervising thread can take them.

use std::sync::{Mutex, MutexGuard};

use super::component::Component;
use crate::grid::Grid;
use crate::mines::field::Sign;

/// A legal field.
pub struct Incumbent {
    pub field: Grid<Sign>,
    pub mines: usize,
    /// How many more mines the fullest field may have.
    pub gap: usize,
}

impl Incumbent {
    /// Knows no better bound than a mine in every cell.
    pub fn new(field: Grid<Sign>) -> Self {
        let occurrences = |wanted| field.iter().filter(|&&sign| sign == wanted).count();
        Self {
            mines: occurrences(Sign::Mine),
            gap: occurrences(Sign::Empty),
            field,
        }
    }

    pub fn plant(&mut self, component: &Component, filling: &[bool]) {
        for (&[row, col], &mine) in component.places.iter().zip(filling) {
            let sign = &mut self.field[(row as usize, col as usize)];
            self.mines = self.mines + usize::from(mine) - usize::from(*sign == Sign::Mine);
            *sign = if mine { Sign::Mine } else { Sign::Empty };
        }
    }
}

/// Empty until presolve has ended.
#[derive(Default)]
pub struct SharedIncumbent(Mutex<Option<Incumbent>>);

impl SharedIncumbent {
    pub fn lock(&self) -> MutexGuard<'_, Option<Incumbent>> {
        self.0.lock().expect("no writer panics")
    }
}
