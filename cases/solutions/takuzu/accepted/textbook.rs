//! The takuzu dialogue: a player fills a board move by move, and illegal moves are refused.
//!
//! The board obeys the rules at all times: it starts empty, and a move that breaks a rule is taken
//! back. So a move needs no check beyond its own row and column, and a full board is a solved one.
//!
//! The program expects a size and positions that fit the board, and panics on anything else.

use std::io::stdin;

const EMPTY: char = '.';

/// Rows of cells. A cell holds `0`, `1` or [`EMPTY`].
type Board = Vec<Vec<char>>;

/// Whether a row or a column obeys the rules, which are the same for both.
fn is_legal(line: &[char]) -> bool {
    // No three equal digits may stand next to each other. Three empty cells may.
    let is_triple = |cells: &[char]| cells == ['0'; 3] || cells == ['1'; 3];
    if line.windows(3).any(is_triple) {
        return false;
    }
    // The exercise asks for as many zeros as ones only once the line is full.
    let count = |digit| line.iter().filter(|&&cell| cell == digit).count();
    line.contains(&EMPTY) || count('0') == count('1')
}

/// Makes the move if the rules allow it. Making it first and taking it back when it is illegal is
/// simpler than predicting what it would do. Here rows and columns count from 0.
fn set_cell(board: &mut Board, row: usize, col: usize, value: &str) {
    if value != "0" && value != "1" {
        return;
    }
    // The cell may already hold a digit, and a refused move must put that digit back.
    let old = board[row][col];
    board[row][col] = value.parse().unwrap();
    let column: Vec<char> = board.iter().map(|cells| cells[col]).collect();
    let is_allowed = is_legal(&board[row]) && is_legal(&column);
    if !is_allowed {
        board[row][col] = old;
    }
}

fn is_completed(board: &Board) -> bool {
    board.iter().all(|row| !row.contains(&EMPTY))
}

fn print_board(board: &Board) {
    let edge = "═".repeat(board.len());
    println!("╔{edge}╗");
    for row in board {
        println!("║{}║", row.iter().collect::<String>());
    }
    println!("╚{edge}╝");
}

/// Prints the question, and reads one line as its answer.
fn ask(question: &str) -> String {
    println!("{question}");
    let mut answer = String::new();
    stdin().read_line(&mut answer).unwrap();
    answer.trim().to_string()
}

/// Turns a row or column as the player counts it, from 1, into an index, which counts from 0.
fn index(typed: &str) -> usize {
    typed.parse::<usize>().unwrap() - 1
}

fn main() {
    let size: usize = ask("Geef de grootte in:").parse().unwrap();
    let mut board = vec![vec![EMPTY; size]; size];
    while !is_completed(&board) {
        let position = ask("Kies een vakje (rij,kolom).");
        // When the input runs out, the answer is empty and the game ends.
        let Some((row, col)) = position.split_once(',') else {
            return;
        };
        let value = ask("Kies een cijfer (0 of 1).");
        // A refused move gets no message: the player sees that the board has not changed.
        set_cell(&mut board, index(row), index(col), &value);
        print_board(&board);
    }
}
