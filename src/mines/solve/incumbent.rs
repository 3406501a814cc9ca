//! The incumbent of the whole field and its gap, which is what a time limit prints.

use super::component::Component;
use crate::grid::Grid;
use crate::mines::field::Sign;

/// The best legal field so far.
pub struct Incumbent {
    pub field: Grid<Sign>,
    pub mines: usize,
    /// How many more mines the fullest field may have.
    pub gap: usize,
}

impl Incumbent {
    /// The gap starts as the number of empty cells, which is always a true bound.
    pub fn new(field: Grid<Sign>) -> Self {
        let occurrences = |wanted| field.iter().filter(|&&sign| sign == wanted).count();
        Self {
            mines: occurrences(Sign::Mine),
            gap: occurrences(Sign::Empty),
            field,
        }
    }

    pub fn filling(&self, component: &Component) -> Vec<bool> {
        let is_mine =
            |&[row, col]: &[u32; 2]| self.field[(row as usize, col as usize)] == Sign::Mine;
        component.places.iter().map(is_mine).collect()
    }

    pub fn plant(&mut self, component: &Component, filling: &[bool]) {
        for (&[row, col], &mine) in component.places.iter().zip(filling) {
            let sign = &mut self.field[(row as usize, col as usize)];
            self.mines = self.mines + usize::from(mine) - usize::from(*sign == Sign::Mine);
            *sign = if mine { Sign::Mine } else { Sign::Empty };
        }
    }
}
