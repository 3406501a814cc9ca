//! Random grids, saved as spreadsheets and scripts save them. Each file gives the clean file's answer or
//! a refusal, and never another answer. With a size line, a file that has no note gives the answer.
//!
//! A file must differ from the clean file of another grid, or no reader could tell them apart. So these
//! grids have at least three rows and columns to number, and no empty cell is written like a rule.

use crate::rng::Rng;
use crate::run::{Ran, answer, run};
use crate::saved::{offered_files, pick};

/// Rows of cells, with `.` for an empty one.
type Table = Vec<Vec<String>>;

/// A grid to save. Only a city has two tables.
struct Subject {
    tables: Vec<Table>,
    size: [usize; 2],
    clean: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Numbering {
    None,
    Columns,
    Rows,
    Both,
}

/// One way to save a grid.
#[derive(Debug)]
struct Habits {
    separator: &'static str,
    empty: &'static str,
    decimals: &'static str,
    title: Option<&'static str>,
    underline: Option<&'static str>,
    closing_rule: Option<&'static str>,
    has_spacer_above: bool,
    spacers_below: usize,
    starts_at_b2: bool,
    empty_columns: usize,
    numbering: Numbering,
    first_number: usize,
    has_note: bool,
}

impl Habits {
    fn random(rng: &mut Rng) -> Self {
        let separator = pick(rng, &[" ", ",", ",", ";", "\t"]);
        let is_sheet = separator != " ";
        let decimals = if separator == "," {
            ".0"
        } else {
            pick(rng, &[".0", ",0"])
        };
        let empty = if is_sheet {
            pick(rng, &["", "", "", ".", "NaN"])
        } else {
            "."
        };
        let title = pick(rng, &["Week 4", "Level 2 (hard)", "Opgave 3: rooster"]);
        let rule = pick(rng, &["----", "------", "====="]);
        let numbering = pick(
            rng,
            &[
                Numbering::Both,
                Numbering::Both,
                Numbering::Columns,
                Numbering::Rows,
            ],
        );
        let first_number = rng.below(2);
        let mut one_in = |count| rng.below(count) == 0;
        let has_title = one_in(2);
        Self {
            separator,
            empty,
            decimals: if is_sheet && one_in(5) { decimals } else { "" },
            title: has_title.then_some(title),
            underline: (has_title && one_in(4)).then_some(rule),
            closing_rule: one_in(8).then_some(rule),
            has_spacer_above: has_title && one_in(3),
            spacers_below: usize::from(one_in(8)) + usize::from(one_in(8)),
            starts_at_b2: is_sheet && one_in(6),
            empty_columns: usize::from(is_sheet && one_in(6)),
            numbering: if is_sheet && one_in(4) {
                numbering
            } else {
                Numbering::None
            },
            first_number,
            has_note: one_in(10),
        }
    }

    /// The fields of `table`, with its numbering.
    fn fields(&self, table: &Table) -> Table {
        let field = |cell: &String| match &**cell {
            "." => self.empty.to_owned(),
            number => format!("{number}{}", self.decimals),
        };
        let numbers = || (self.first_number..).map(|number| number.to_string());
        let mut rows: Table = table
            .iter()
            .map(|row| row.iter().map(field).collect())
            .collect();
        if matches!(self.numbering, Numbering::Rows | Numbering::Both) {
            for (row, number) in rows.iter_mut().zip(numbers()) {
                row.insert(0, number);
            }
        }
        if matches!(self.numbering, Numbering::Columns | Numbering::Both) {
            let corner = (self.numbering == Numbering::Both).then(String::new);
            rows.insert(
                0,
                corner
                    .into_iter()
                    .chain(numbers().take(table[0].len()))
                    .collect(),
            );
        }
        rows
    }

    /// The file, with a first line `size` if there is one.
    fn save(&self, tables: &[Table], size: Option<[usize; 2]>) -> String {
        let text = |text: &str| vec![text.to_owned()];
        let mut rows: Table = self
            .title
            .into_iter()
            .chain(self.underline)
            .map(text)
            .collect();
        rows.extend(self.has_spacer_above.then(Vec::new));
        let first_row = rows.len();
        rows.extend(tables.iter().flat_map(|table| self.fields(table)));
        rows[first_row].extend(self.has_note.then(|| "remark".into()));
        rows.extend(self.closing_rule.map(text));
        rows.extend(vec![Vec::new(); self.spacers_below]);
        if self.starts_at_b2 {
            rows.insert(0, Vec::new());
            rows.iter_mut().for_each(|row| row.insert(0, String::new()));
        }

        let width = rows.iter().map(Vec::len).max().unwrap() + self.empty_columns;
        let mut file = size.map_or(String::new(), |[rows, cols]| format!("{rows} {cols}\n"));
        for mut row in rows {
            if self.separator != " " {
                row.resize(width, String::new());
            }
            file += &(row.join(self.separator) + "\n");
        }
        file
    }
}

fn table(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> String) -> Table {
    (0..rows)
        .map(|row| (0..cols).map(|col| cell(row, col)).collect())
        .collect()
}

fn spaced(table: &Table) -> String {
    table.iter().map(|row| row.join(" ") + "\n").collect()
}

/// A grid of one table. Two opposite corners are filled, so that its size tells where it lies in a sheet.
fn one_table(rng: &mut Rng, size: [usize; 2], digit: fn(&mut Rng, usize) -> usize) -> Subject {
    let [rows, cols] = size;
    let percent = pick(rng, &[20, 50, 80]);
    let table = table(rows, cols, |row, col| {
        let is_corner = [(0, 0), (rows - 1, cols - 1)].contains(&(row, col));
        match is_corner || rng.below(100) < percent {
            true => digit(rng, row + col).to_string(),
            false => ".".into(),
        }
    });
    Subject {
        clean: format!("{rows} {cols}\n{}", spaced(&table)),
        tables: vec![table],
        size,
    }
}

fn minefield(rng: &mut Rng) -> Subject {
    let size = [3 + rng.below(3), 3 + rng.below(4)];
    one_table(rng, size, |rng, _| rng.below(9))
}

/// Part of a checkerboard, so that it has a solution.
fn puzzle(rng: &mut Rng) -> Subject {
    let side = pick(rng, &[4, 6]);
    one_table(rng, [side, side], |_, distance| distance % 2)
}

fn city(rng: &mut Rng) -> Subject {
    let [rows, cols] = [3 + rng.below(3), 3 + rng.below(3)];
    let mut weight = |_, _| rng.below(20).to_string();
    let tables = vec![
        table(rows, cols + 1, &mut weight),
        table(rows + 1, cols, &mut weight),
    ];
    Subject {
        clean: format!(
            "{rows} {cols}\n{}-\n{}",
            spaced(&tables[0]),
            spaced(&tables[1])
        ),
        tables,
        size: [rows, cols],
    }
}

fn assert_never_misread(command: &str, seed: u64, subject: fn(&mut Rng) -> Subject) {
    const ROUNDS: usize = 400;
    let (mut rng, mut answered) = (Rng::new(seed), 0);
    for _ in 0..ROUNDS {
        let (subject, habits) = (subject(&mut rng), Habits::random(&mut rng));
        let right = answer(command, &subject.clean);
        let is_right =
            |ran: &Ran| ran.code == 0 && ran.stdout == right && !ran.stderr.contains("warning");
        let is_refusal = |ran: &Ran| {
            ran.code == 2 && right.starts_with(&ran.stdout) && ran.stderr.contains(": line ")
        };

        let file = habits.save(&subject.tables, None);
        let ran = run(command, &file);
        assert!(is_right(&ran) || is_refusal(&ran), "{file}{ran:?}");
        answered += usize::from(is_right(&ran));
        for (_, offered) in offered_files(&file, &ran.stderr) {
            let ran = run(command, &offered);
            assert!(
                ran.code < 2 || habits.has_note,
                "{file}became\n{offered}{ran:?}"
            );
        }

        let file = habits.save(&subject.tables, Some(subject.size));
        let ran = run(command, &file);
        let has_half_a_numbering = matches!(habits.numbering, Numbering::Rows | Numbering::Columns);
        let may_be_refused = habits.has_note || (has_half_a_numbering && command != "mines");
        assert!(
            is_right(&ran) || (may_be_refused && is_refusal(&ran)),
            "{file}{ran:?}"
        );
    }
    // Refusing everything would pass the checks above.
    assert!(answered > ROUNDS / 3, "only {answered} files were answered");
}

#[test]
fn a_saved_minefield_is_never_misread() {
    assert_never_misread("mines", 1, minefield);
}

#[test]
fn a_saved_puzzle_is_never_misread() {
    // The steps differ for any two puzzles, also where the solutions are the same.
    assert_never_misread("takuzu solve --steps", 2, puzzle);
}

#[test]
fn a_saved_city_is_never_misread() {
    assert_never_misread("manhattan", 3, city);
}
