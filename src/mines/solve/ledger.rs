//! The best field so far and the bound on all fields, kept where the waiting thread can take them.

use std::sync::{Mutex, MutexGuard};

use super::search::Search;
use crate::Grid;
use crate::mines::Sign;

pub struct Ledger(Mutex<Option<Entry>>);

struct Entry {
    signs: Vec<Sign>,
    mines: usize,
    /// How many more mines the fullest field may have.
    doubt: usize,
}

impl Ledger {
    /// Starts with no mines, and no better bound than a mine in every cell.
    pub fn new(field: &Grid<Sign>) -> Self {
        let cleared = |&sign| match sign {
            Sign::Mine => Sign::Empty,
            other => other,
        };
        let signs: Vec<Sign> = field.cells().iter().map(cleared).collect();
        let doubt = occurrences(&signs, Sign::Empty);
        Self(Mutex::new(Some(Entry {
            signs,
            mines: 0,
            doubt,
        })))
    }

    fn entry(&self) -> MutexGuard<'_, Option<Entry>> {
        self.0.lock().expect("no writer panics")
    }

    pub fn copy(&self) -> Option<Vec<Sign>> {
        self.entry().as_ref().map(|entry| entry.signs.clone())
    }

    /// Takes a whole new field. Without a new `doubt` the bound stays as it was.
    pub fn replace(&self, signs: Vec<Sign>, doubt: Option<usize>) {
        let mines = occurrences(&signs, Sign::Mine);
        if let Some(entry) = self.entry().as_mut() {
            let doubt = doubt.unwrap_or_else(|| entry.mines + entry.doubt - mines);
            *entry = Entry {
                signs,
                mines,
                doubt,
            };
        }
    }

    /// Takes a search's best filling, and the doubt that it has removed since the last time.
    pub fn record(&self, search: &Search, less_doubt: usize) {
        if let Some(entry) = self.entry().as_mut() {
            entry.mines += plant(&mut entry.signs, search);
            entry.doubt -= less_doubt;
        }
    }

    pub fn describe(&self) -> String {
        let describe =
            |Entry { mines, doubt, .. }: &Entry| format!("best {mines}, bound {}", mines + doubt);
        self.entry().as_ref().map(describe).unwrap_or_default()
    }

    /// The field, its mines and the bound.
    pub fn close(&self) -> (Vec<Sign>, usize, usize) {
        let entry = self.entry().take().expect("it is closed once");
        (entry.signs, entry.mines, entry.mines + entry.doubt)
    }
}

/// Writes a search's best filling into the field, and returns how many mines that gains.
pub fn plant(signs: &mut [Sign], search: &Search) -> usize {
    let (mut before, mut after) = (0, 0);
    for (&place, &mine) in search.part.origins.iter().zip(&search.best) {
        let sign = &mut signs[place as usize];
        before += usize::from(*sign == Sign::Mine);
        after += usize::from(mine);
        *sign = if mine { Sign::Mine } else { Sign::Empty };
    }
    after - before
}

fn occurrences(signs: &[Sign], wanted: Sign) -> usize {
    signs.iter().filter(|&&sign| sign == wanted).count()
}
