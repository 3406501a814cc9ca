//! Random cities in the strict form.
//!
//! The southward and the eastward streets each draw from a generator of their own, in reading order.
//! So a seed gives the same city in every form, and no form needs memory.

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
    let [mut southward, mut eastward] = [(); 2].map(|()| {
        let mut rng = Rng::new(seeds.next_u64());
        move || rng.between(low, high)
    });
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

/// What follows the entry in column `col` of `cols`, in the strict form.
pub fn separator(col: usize, cols: usize) -> u8 {
    if col + 1 == cols { b'\n' } else { b' ' }
}

/// `entry` gives the last number of the entry at a row and a column, and writes any before it.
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
