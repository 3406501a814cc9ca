//! Plays Minesweeper: wants exactly as many mines as a flag says.

use std::io::read_to_string;

struct Search {
    field: Vec<Vec<char>>,
    empty: Vec<(usize, usize)>,
    best: Option<(usize, Vec<Vec<char>>)>,
}

impl Search {
    fn around(&self, row: usize, col: usize) -> Vec<(usize, usize)> {
        let mut cells = Vec::new();
        for r in row.saturating_sub(1)..self.field.len().min(row + 2) {
            for c in col.saturating_sub(1)..self.field[r].len().min(col + 2) {
                if (r, c) != (row, col) {
                    cells.push((r, c));
                }
            }
        }
        cells
    }

    fn mines_around(&self, row: usize, col: usize) -> u32 {
        let cells = self.around(row, col).into_iter();
        cells.filter(|&(r, c)| self.field[r][c] == '*').count() as u32
    }

    fn has_room(&self, row: usize, col: usize) -> bool {
        self.around(row, col).into_iter().all(|(r, c)| {
            let bound = self.field[r][c].to_digit(10);
            bound.is_none_or(|bound| self.mines_around(r, c) < bound)
        })
    }

    fn every_flag_is_full(&self) -> bool {
        self.field.iter().enumerate().all(|(r, row)| {
            let mut bounds = row.iter().map(|sign| sign.to_digit(10)).enumerate();
            bounds.all(|(c, bound)| bound.is_none_or(|bound| self.mines_around(r, c) == bound))
        })
    }

    fn branch(&mut self, next: usize, mines: usize) {
        let bound = mines + self.empty.len() - next;
        if self.best.as_ref().is_some_and(|best| bound <= best.0) {
            return;
        }
        let Some(&(row, col)) = self.empty.get(next) else {
            if self.every_flag_is_full() {
                self.best = Some((mines, self.field.clone()));
            }
            return;
        };
        if self.has_room(row, col) {
            self.field[row][col] = '*';
            self.branch(next + 1, mines + 1);
            self.field[row][col] = '.';
        }
        self.branch(next + 1, mines);
    }
}

fn main() {
    let input = read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let cols: usize = words.next().unwrap().parse().unwrap();
    let field: Vec<Vec<char>> = words.map(|row| row.chars().collect()).collect();

    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let empty = cells.filter(|&(r, c)| field[r][c] == '.').collect();
    let best = None;
    let mut search = Search { field, empty, best };
    search.branch(0, 0);

    let (mines, field) = search.best.unwrap_or((0, search.field));
    println!("{mines}");
    for row in field {
        println!("{}", row.iter().collect::<String>());
    }
}
