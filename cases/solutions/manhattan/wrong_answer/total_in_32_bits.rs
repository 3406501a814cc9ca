//! Wrong: adds in 32 bits, which wrap around as an `int` does in Java.

use std::io::read_to_string;

fn main() {
    let text = read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .map(|word| word.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (rows, cols) = (next() as usize, next() as usize);
    let mut north = vec![vec![0; cols]; rows];
    let mut west = vec![vec![0; cols]; rows];
    for row in 0..rows {
        for col in 0..cols {
            north[row][col] = next();
            west[row][col] = next();
        }
    }

    let mut best = vec![vec![0_i32; cols]; rows];
    let mut from_west = vec![vec![false; cols]; rows];
    for row in 0..rows {
        for col in 0..cols {
            let above = (row > 0).then(|| best[row - 1][col].wrapping_add(north[row][col]));
            let left = (col > 0).then(|| best[row][col - 1].wrapping_add(west[row][col]));
            best[row][col] = above.max(left).unwrap_or(0);
            from_west[row][col] = left >= above;
        }
    }

    let (mut row, mut col) = (rows - 1, cols - 1);
    let mut route = vec![(row, col)];
    while (row, col) != (0, 0) {
        if from_west[row][col] {
            col -= 1;
        } else {
            row -= 1;
        }
        route.push((row, col));
    }
    println!("{}", best[rows - 1][cols - 1]);
    for (row, col) in route.iter().rev() {
        println!("{row} {col}");
    }
}
