//! A sparse simplex tableau: each row writes one basic variable as a sum of nonbasic ones.
//!
//! On a minefield a row mentions only a few variables, all from its own part of the field. A pivot
//! rewrites only the rows that mention one variable, so its cost does not grow with the field.

/// A coefficient below this is what rounding has left of a zero.
const NOISE: f64 = 1e-9;

/// Packing saves a quarter of the tableau's memory.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
pub struct Entry {
    pub column: u32,
    pub coefficient: f64,
}

pub struct Tableau {
    /// Each row is sorted by column.
    rows: Vec<Vec<Entry>>,
    /// Per column, the rows that have an entry in it, and some that once had one.
    columns: Vec<Vec<u32>>,
    scratch: Vec<Entry>,
    /// The entries that have been read or written so far.
    pub entries_visited: usize,
    /// The entries that the rows hold now.
    pub entries: usize,
}

impl Tableau {
    pub fn new(columns: usize) -> Self {
        Self {
            rows: Vec::new(),
            columns: vec![Vec::new(); columns],
            scratch: Vec::new(),
            entries_visited: 0,
            entries: 0,
        }
    }

    pub fn row(&self, row: usize) -> &[Entry] {
        &self.rows[row]
    }

    /// At least the number of entries in `column`.
    pub fn height(&self, column: usize) -> usize {
        self.columns[column].len()
    }

    /// The rows that have an entry in `column`, each with its coefficient.
    pub fn read_column(&mut self, column: usize, found: &mut Vec<(u32, f64)>) {
        let rows = &mut self.columns[column];
        self.entries_visited += 4 * rows.len();
        rows.sort_unstable();
        rows.dedup();
        found.clear();
        rows.retain(|&row| {
            let entries = &self.rows[row as usize];
            let at = entries.binary_search_by_key(&(column as u32), |entry| entry.column);
            found.extend(at.map(|at| (row, entries[at].coefficient)));
            at.is_ok()
        });
    }

    /// Adds the row that is the sum of `entries`, which may come in any order.
    pub fn push_row(&mut self, mut entries: Vec<Entry>) -> usize {
        self.entries_visited += 4 * entries.len();
        entries.sort_unstable_by_key(|entry| entry.column);
        let same_column = entries.chunk_by(|a, b| a.column == b.column);
        let sums = same_column.map(|run| Entry {
            column: run[0].column,
            coefficient: run.iter().map(|entry| entry.coefficient).sum(),
        });
        let sum: Vec<Entry> = sums.filter(|sum| sum.coefficient.abs() > NOISE).collect();
        for entry in &sum {
            self.columns[entry.column as usize].push(self.rows.len() as u32);
        }
        self.entries += sum.len();
        self.rows.push(sum);
        self.rows.len() - 1
    }

    /// Lets the variables of `row` and `column` change places. `found` is that column, as read.
    pub fn pivot(&mut self, row: usize, column: usize, found: &[(u32, f64)]) {
        let mut solved = std::mem::take(&mut self.rows[row]);
        let at = solved.partition_point(|entry| (entry.column as usize) < column);
        let inverse = 1.0 / solved[at].coefficient;
        for entry in &mut solved {
            entry.coefficient *= -inverse;
        }
        // The other rows still hold their old entry in the column. One less cancels it.
        solved[at].coefficient = inverse - 1.0;
        for &(other, factor) in found.iter().filter(|&&(other, _)| other as usize != row) {
            self.add_to_row(other, factor, &solved);
        }
        solved[at].coefficient = inverse;
        self.rows[row] = solved;
    }

    /// Adds `factor` times the entries `added`, by merging the two sorted lists.
    fn add_to_row(&mut self, row: u32, factor: f64, added: &[Entry]) {
        let old = &mut self.rows[row as usize];
        let most = old.len() + added.len();
        self.entries_visited += most;
        if self.scratch.len() < most {
            self.scratch.resize(most, Entry::default());
        }
        let sum = &mut self.scratch[..most];
        let (mut taken, mut length) = (0, 0);
        for &Entry {
            column,
            coefficient,
        } in added
        {
            while let Some(&earlier) = old.get(taken).filter(|entry| entry.column < column) {
                sum[length] = earlier;
                (taken, length) = (taken + 1, length + 1);
            }
            let mut coefficient = factor * coefficient;
            match old.get(taken).filter(|entry| entry.column == column) {
                Some(same) => (coefficient, taken) = (coefficient + same.coefficient, taken + 1),
                None => self.columns[column as usize].push(row),
            }
            sum[length] = Entry {
                column,
                coefficient,
            };
            length += usize::from(coefficient.abs() > NOISE);
        }
        self.entries = self.entries + length - taken;
        old.splice(..taken, sum[..length].iter().copied());
    }
}
