//! Small cities, written in each form and solved by trying every route.

use crate::rng::Rng;

pub const FORMS: [&str; 3] = ["crossings", "rosalind", "matrices"];

/// The rows of crossings. Each crossing holds its attractions as `(north, west)`.
#[derive(Debug, Clone)]
pub struct City(pub Vec<Vec<(i32, i32)>>);

impl City {
    /// A city of up to `longest` crossings per side. Its weights often tie, or reach the limits of
    /// 32 bits.
    pub fn random(rng: &mut Rng, longest: usize) -> Self {
        let (rows, cols) = (1 + rng.below(longest), 1 + rng.below(longest));
        let ranges = [
            (0, 0),
            (0, 1),
            (0, 9),
            (-3, 3),
            (-999, -1),
            (i32::MIN, i32::MAX),
            (i32::MAX - 1, i32::MAX),
            (i32::MIN, i32::MIN + 1),
        ];
        let (low, high) = ranges[rng.below(ranges.len())];
        let mut weight = |exists| if exists { rng.between(low, high) } else { 0 };
        let mut row = |row| {
            (0..cols)
                .map(|col| (weight(row > 0), weight(col > 0)))
                .collect()
        };
        Self((0..rows).map(&mut row).collect())
    }

    /// Reads the strict crossings form.
    pub fn parse(text: &str) -> Self {
        let pair = |pair: &str| {
            let (north, west) = pair.split_once(',').unwrap();
            (north.parse().unwrap(), west.parse().unwrap())
        };
        Self(
            text.lines()
                .skip(1)
                .map(|line| line.split(' ').map(pair).collect())
                .collect(),
        )
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0.len(), self.0[0].len())
    }

    /// The strict text in one of [`FORMS`], if that form can hold this city.
    pub fn text(&self, form: &str) -> Option<String> {
        let (rows, cols) = self.size();
        let table = |top: usize, left: usize, entry: fn(&(i32, i32)) -> String| -> String {
            let lines = self.0[top..]
                .iter()
                .map(|row| row[left..].iter().map(entry).collect::<Vec<_>>());
            lines
                .filter(|line| !line.is_empty())
                .map(|line| line.join(" ") + "\n")
                .collect()
        };
        let southward = table(1, 0, |(north, _)| north.to_string());
        let eastward = table(0, 1, |(_, west)| west.to_string());
        match form {
            "crossings" => Some(format!(
                "{rows} {cols}\n{}",
                table(0, 0, |(n, w)| format!("{n},{w}"))
            )),
            "rosalind" => Some(format!(
                "{} {}\n{southward}-\n{eastward}",
                rows - 1,
                cols - 1
            )),
            _ => (rows > 1 && cols > 1).then(|| southward + &eastward),
        }
    }

    /// Every route as a word of moves, in alphabetical order: east first.
    pub fn routes(&self) -> Vec<String> {
        fn words(east: usize, south: usize) -> Vec<String> {
            if east == 0 || south == 0 {
                return vec!["E".repeat(east) + &"S".repeat(south)];
            }
            let by_east = words(east - 1, south)
                .into_iter()
                .map(|rest| format!("E{rest}"));
            by_east
                .chain(
                    words(east, south - 1)
                        .into_iter()
                        .map(|rest| format!("S{rest}")),
                )
                .collect()
        }
        let (rows, cols) = self.size();
        words(cols - 1, rows - 1)
    }

    pub fn score(&self, moves: &str) -> i64 {
        let street = |(letter, &(row, col)): (char, &(usize, usize))| {
            let (north, west) = self.0[row][col];
            i64::from(if letter == 'E' { west } else { north })
        };
        moves.chars().zip(&positions(moves)[1..]).map(street).sum()
    }

    /// The best total, and the first route that has it.
    pub fn best(&self) -> (i64, String) {
        let scored = self
            .routes()
            .into_iter()
            .map(|moves| (self.score(&moves), moves));
        scored.min_by_key(|(score, _)| -score).unwrap()
    }

    /// The best total and the first best route of a city with too many routes to try. It works out
    /// what is still to gain from each crossing, and then walks forwards.
    pub fn best_by_looking_ahead(&self) -> (i64, String) {
        let (rows, cols) = self.size();
        let mut ahead = vec![vec![(0, ' '); cols]; rows];
        for (row, col) in (0..rows * cols - 1).rev().map(|at| (at / cols, at % cols)) {
            let east =
                (col + 1 < cols).then(|| ahead[row][col + 1].0 + i64::from(self.0[row][col + 1].1));
            let south =
                (row + 1 < rows).then(|| ahead[row + 1][col].0 + i64::from(self.0[row + 1][col].0));
            ahead[row][col] = (
                east.max(south).unwrap(),
                if east >= south { 'E' } else { 'S' },
            );
        }
        let (mut moves, mut row) = (String::new(), 0);
        while moves.len() < rows + cols - 2 {
            moves.push(ahead[row][moves.len() - row].1);
            row += usize::from(moves.ends_with('S'));
        }
        (ahead[0][0].0, moves)
    }
}

pub fn positions(moves: &str) -> Vec<(usize, usize)> {
    let mut visited = vec![(0, 0)];
    for letter in moves.chars() {
        let (row, col) = visited[visited.len() - 1];
        visited.push(if letter == 'E' {
            (row, col + 1)
        } else {
            (row + 1, col)
        });
    }
    visited
}

/// The default output for a route.
pub fn printed((total, moves): &(i64, String)) -> String {
    let lines = positions(moves)
        .into_iter()
        .map(|(row, col)| format!("{row} {col}\n"));
    format!("{total}\n{}", lines.collect::<String>())
}
