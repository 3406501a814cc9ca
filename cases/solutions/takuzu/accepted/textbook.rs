//! The takuzu dialogue, as the exercise describes it.

use std::io::{self, Read};

type Board = Vec<Vec<char>>;

fn line_is_legal(line: &[char]) -> bool {
    let count = |digit| line.iter().filter(|&&cell| cell == digit).count();
    let triple = line
        .windows(3)
        .any(|three| three == ['0'; 3] || three == ['1'; 3]);
    !triple && (count('.') > 0 || count('0') == count('1'))
}

fn is_legal(board: &Board) -> bool {
    let column = |col: usize| board.iter().map(|row| row[col]).collect::<Vec<_>>();
    (0..board.len()).all(|i| line_is_legal(&board[i]) && line_is_legal(&column(i)))
}

fn set_cell(board: &mut Board, row: usize, col: usize, value: &str) {
    if value == "0" || value == "1" {
        let old = board[row][col];
        board[row][col] = value.parse().unwrap();
        if !is_legal(board) {
            board[row][col] = old;
        }
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let number = |word: &str| word.parse::<usize>().unwrap();

    println!("Geef de grootte in:");
    let size = number(words.next().unwrap());
    let mut board = vec![vec!['.'; size]; size];
    while board.iter().any(|row| row.contains(&'.')) {
        println!("Kies een vakje (rij,kolom).");
        let Some(cell) = words.next() else { return };
        let (row, col) = cell.split_once(',').unwrap();
        println!("Kies een cijfer (0 of 1).");
        set_cell(
            &mut board,
            number(row) - 1,
            number(col) - 1,
            words.next().unwrap(),
        );
        println!("╔{}╗", "═".repeat(size));
        for row in &board {
            println!("║{}║", row.iter().collect::<String>());
        }
        println!("╚{}╝", "═".repeat(size));
    }
}
