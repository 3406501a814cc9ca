//! Wrong: takes the richer street at each crossing, without looking further.

use std::io::read_to_string;

fn main() {
    let text = read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .map(|word| word.parse::<i64>().unwrap());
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

    let (mut row, mut col, mut total) = (0, 0, 0);
    let mut route = String::from("0 0");
    while (row, col) != (rows - 1, cols - 1) {
        let south = (row + 1 < rows).then(|| north[row + 1][col]);
        let east = (col + 1 < cols).then(|| west[row][col + 1]);
        total += east.max(south).unwrap();
        if east >= south {
            col += 1;
        } else {
            row += 1;
        }
        route += &format!("\n{row} {col}");
    }
    println!("{total}\n{route}");
}
