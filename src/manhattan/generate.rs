//! Writes random cities, in the strict form that `validate` accepts.
//!
//! One form alternates southward and eastward streets, and the others list them in two tables. Each
//! direction therefore has a random generator of its own. That way a seed gives the same city in
//! every form, and no city is ever held in memory.

use std::io::{self, Write};

use super::city::{Form, Size};
use super::format::write_number;
use crate::rng::Rng;
use crate::watch::Watch;

pub struct Recipe {
    pub size: Size,
    pub form: Form,
    /// The lowest and the highest weight.
    pub weights: (i32, i32),
    pub seed: u64,
}

pub fn write_city(out: &mut impl Write, recipe: &Recipe, watch: &Watch) -> io::Result<()> {
    let (Size { rows, cols }, (low, high)) = (recipe.size, recipe.weights);
    let mut seeds = Rng::new(recipe.seed);
    let mut southward_rng = Rng::new(seeds.next_u64());
    let mut eastward_rng = Rng::new(seeds.next_u64());
    let mut southward = || southward_rng.between(low, high);
    let mut eastward = || eastward_rng.between(low, high);
    match recipe.form {
        Form::Crossings => {
            writeln!(out, "{rows} {cols}")?;
            write_table(out, rows, cols, watch, |out, row, col| {
                write_number(out, if row > 0 { southward() } else { 0 }, b',')?;
                Ok(if col > 0 { eastward() } else { 0 })
            })
        }
        Form::Rosalind | Form::Matrices => {
            let is_rosalind = recipe.form == Form::Rosalind;
            if is_rosalind {
                writeln!(out, "{} {}", rows - 1, cols - 1)?;
            }
            write_table(out, rows - 1, cols, watch, |_, _, _| Ok(southward()))?;
            if is_rosalind {
                writeln!(out, "-")?;
            }
            write_table(out, rows, cols - 1, watch, |_, _, _| Ok(eastward()))
        }
    }
}

/// The byte that follows the entry in column `col` of a table with `cols` columns.
pub fn separator(col: usize, cols: usize) -> u8 {
    if col + 1 == cols { b'\n' } else { b' ' }
}

/// Writes a table whose entries are single numbers or pairs. For each row and column, `entry`
/// returns the last number of the entry. For a pair it first writes the other number itself.
fn write_table<W: Write>(
    out: &mut W,
    rows: usize,
    cols: usize,
    watch: &Watch,
    mut entry: impl FnMut(&mut W, usize, usize) -> io::Result<i32>,
) -> io::Result<()> {
    for row in 0..rows {
        watch.report(|| format!("wrote {row} of {rows} rows"));
        for col in 0..cols {
            let number = entry(out, row, col)?;
            write_number(out, number, separator(col, cols))?;
        }
    }
    Ok(())
}
