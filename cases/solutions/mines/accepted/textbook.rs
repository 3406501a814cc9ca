//! Plants the most mines with branch and bound.
//!
//! Branch: the search decides the empty cells one by one, in reading order. It tries each cell
//! first with a mine, if the flags around it allow one, and then without. That alone would visit
//! every legal filling.
//!
//! Bound: at best, every undecided cell still gets a mine. If even that would not beat the best
//! filling found so far, the search turns back. This is safe because the bound is never too low:
//! the fillings that are skipped cannot have more mines than the one that we already have.
//!
//! Only a filling with more mines replaces the best one, so of several fullest fields the first is
//! kept. The `mines` program prints that same field.
//!
//! The program expects a well-formed field on stdin, and panics on anything else.

use std::io::{read_to_string, stdin};

/// Rows of cells. A digit is a flag, `.` is an empty cell and `*` is a mine.
type Field = Vec<Vec<char>>;

struct Search {
    /// The field with the mines of the cells that are decided so far.
    field: Field,
    /// The row and column of each cell to decide, in the order of the search.
    cells: Vec<(usize, usize)>,
    /// The fullest filling found so far, and its number of mines.
    best_field: Field,
    best_mines: usize,
}

impl Search {
    /// Tries every way to decide the cells from index `next` on, when the cells before it hold
    /// `mines` mines. It leaves the field as it found it.
    fn branch(&mut self, next: usize, mines: usize) {
        let undecided = self.cells.len() - next;
        let upper_bound = mines + undecided;
        if upper_bound <= self.best_mines {
            return;
        }
        if undecided == 0 {
            // Here the bound equals `mines`. It passed the test above, so this filling is better.
            self.best_field = self.field.clone();
            self.best_mines = mines;
            return;
        }
        let (row, col) = self.cells[next];
        // First choice: a mine. That finds full fields early, and then the bound prunes more.
        if self.has_room(row, col) {
            self.field[row][col] = '*';
            self.branch(next + 1, mines + 1);
            self.field[row][col] = '.';
        }
        // Second choice: no mine. That is always legal, because a flag sets only a maximum.
        self.branch(next + 1, mines);
    }

    /// Whether every flag around this cell allows one more mine.
    fn has_room(&self, row: usize, col: usize) -> bool {
        for (r, c) in self.neighbours(row, col) {
            if let Some(allowed) = self.field[r][c].to_digit(10) {
                if self.mines_around(r, c) >= allowed {
                    return false;
                }
            }
        }
        true
    }

    fn mines_around(&self, row: usize, col: usize) -> u32 {
        let neighbours = self.neighbours(row, col).into_iter();
        neighbours.filter(|&(r, c)| self.field[r][c] == '*').count() as u32
    }

    /// The eight cells around this one. At the edge of the field there are fewer.
    fn neighbours(&self, row: usize, col: usize) -> Vec<(usize, usize)> {
        let (last_row, last_col) = (self.field.len() - 1, self.field[0].len() - 1);
        let mut neighbours = Vec::new();
        for r in row.saturating_sub(1)..=last_row.min(row + 1) {
            for c in col.saturating_sub(1)..=last_col.min(col + 1) {
                if (r, c) != (row, col) {
                    neighbours.push((r, c));
                }
            }
        }
        neighbours
    }
}

/// The row and column of each empty cell, in reading order.
fn empty_cells(field: &Field) -> Vec<(usize, usize)> {
    let mut cells = Vec::new();
    for (row, signs) in field.iter().enumerate() {
        for (col, &sign) in signs.iter().enumerate() {
            if sign == '.' {
                cells.push((row, col));
            }
        }
    }
    cells
}

/// Reads `ROWS COLS`, and then the rows.
fn read_field() -> Field {
    let input = read_to_string(stdin()).unwrap();
    // The rows show their own number and length, so the size line is skipped.
    let rows = input.split_whitespace().skip(2);
    rows.map(|row| row.chars().collect()).collect()
}

fn main() {
    let field = read_field();
    // A field without mines is always legal, so that is the filling to beat at first.
    let mut search = Search {
        cells: empty_cells(&field),
        best_field: field.clone(),
        best_mines: 0,
        field,
    };
    search.branch(0, 0);

    println!("{}", search.best_mines);
    for row in search.best_field {
        println!("{}", row.iter().collect::<String>());
    }
}
