//! The tests' own minefield, and its rules.

use crate::rng::Rng;

pub const EXAMPLE: &str = "3 6\n3.4..1\n2.21..\n888888\n";
pub const EXAMPLE_ANSWER: &str = "3\n3*4*.1\n2.21.*\n888888\n";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub cols: usize,
    pub cells: Vec<u8>,
}

impl Field {
    /// Reads the rows under the first line, which is a size or a count.
    pub fn parse(text: &str) -> Self {
        let rows: Vec<&str> = text.lines().skip(1).collect();
        Self {
            cols: rows[0].len(),
            cells: rows.concat().into_bytes(),
        }
    }

    /// A random field with flags on about `percent` in 100 cells. Each flag is one of `bounds`.
    pub fn scattered(
        rng: &mut Rng,
        rows: usize,
        cols: usize,
        percent: usize,
        bounds: &[u8],
    ) -> Self {
        let mut cell = || match rng.below(100) < percent {
            true => bounds[rng.below(bounds.len())],
            false => b'.',
        };
        Self {
            cols,
            cells: (0..rows * cols).map(|_| cell()).collect(),
        }
    }

    /// A field of any density and tightness, from no flags to only flags.
    pub fn random(rng: &mut Rng, rows: usize, cols: usize) -> Self {
        const BOUNDS: [&[u8]; 6] = [b"0123456789", b"1234", b"23", b"1", b"2", b"1112"];
        let percent = [0, 15, 30, 30, 40, 40, 50, 50, 70, 100][rng.below(10)];
        let bounds = BOUNDS[rng.below(BOUNDS.len())];
        Self::scattered(rng, rows, cols, percent, bounds)
    }

    /// A random field of at most `side` by `side`.
    pub fn up_to(rng: &mut Rng, side: usize) -> Self {
        let (rows, cols) = (1 + rng.below(side), 1 + rng.below(side));
        Self::random(rng, rows, cols)
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn positions(&self, sign: u8) -> Vec<usize> {
        (0..self.cells.len())
            .filter(|&at| self.cells[at] == sign)
            .collect()
    }

    pub fn mines(&self) -> usize {
        self.positions(b'*').len()
    }

    pub fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> {
        let (row, col) = (at / self.cols, at % self.cols);
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
        steps
            .filter(|&step| step != (0, 0))
            .filter_map(move |(down, right)| {
                let (row, col) = (
                    row.checked_add_signed(down)?,
                    col.checked_add_signed(right)?,
                );
                (row < self.rows() && col < self.cols).then_some(row * self.cols + col)
            })
    }

    pub fn is_legal(&self) -> bool {
        (0..self.cells.len()).all(|at| self.is_legal_at(at))
    }

    pub fn is_legal_at(&self, at: usize) -> bool {
        let mines = self.neighbours(at).filter(|&at| self.cells[at] == b'*');
        !self.cells[at].is_ascii_digit() || mines.count() <= usize::from(self.cells[at] - b'0')
    }

    /// Whether this field is legal, and differs from `given` only by its mines.
    pub fn fills(&self, given: &Self) -> bool {
        let cleared = self
            .cells
            .iter()
            .map(|&sign| if sign == b'*' { b'.' } else { sign });
        self.cols == given.cols && cleared.eq(given.cells.iter().copied()) && self.is_legal()
    }

    pub fn lines(&self) -> String {
        let line = |row| format!("{}\n", String::from_utf8_lossy(row));
        self.cells.chunks(self.cols).map(line).collect()
    }

    pub fn input(&self) -> String {
        format!("{} {}\n{}", self.rows(), self.cols, self.lines())
    }

    pub fn output(&self) -> String {
        format!("{}\n{}", self.mines(), self.lines())
    }
}
