//! Random cities in the strict form.
//!
//! The southward and the eastward streets each draw from a generator of their own, in reading order.
//! So a seed gives the same city in every form, and no form needs memory.

use std::io::{self, Write};

use super::city::{Form, Size};
use super::format::write_number;
use crate::rng::Rng;
use crate::watch::Watch;

/// The numbers between two looks at the clock.
const BETWEEN_REPORTS: usize = 1 << 16;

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
    let mut writer = Writer {
        out,
        watch,
        written: 0,
    };
    if recipe.form == Form::Crossings {
        writeln!(writer.out, "{rows} {cols}")?;
        for row in 0..rows {
            for col in 0..cols {
                writer.number(if row > 0 { southward() } else { 0 }, b',')?;
                writer.number(if col > 0 { eastward() } else { 0 }, separator(col, cols))?;
            }
        }
        return Ok(());
    }
    if recipe.form == Form::Rosalind {
        writeln!(writer.out, "{} {}", rows - 1, cols - 1)?;
    }
    writer.table(rows - 1, cols, southward)?;
    if recipe.form == Form::Rosalind {
        writeln!(writer.out, "-")?;
    }
    writer.table(rows, cols - 1, eastward)
}

/// What follows the entry in column `col` of `cols`, in the strict form.
pub fn separator(col: usize, cols: usize) -> u8 {
    if col + 1 == cols { b'\n' } else { b' ' }
}

struct Writer<'a, W> {
    out: &'a mut W,
    watch: &'a Watch,
    written: usize,
}

impl<W: Write> Writer<'_, W> {
    fn table(
        &mut self,
        rows: usize,
        cols: usize,
        mut weight: impl FnMut() -> i32,
    ) -> io::Result<()> {
        (0..rows).try_for_each(|_| {
            (0..cols).try_for_each(|col| self.number(weight(), separator(col, cols)))
        })
    }

    #[inline]
    fn number(&mut self, number: i32, after: u8) -> io::Result<()> {
        self.written += 1;
        if self.written.is_multiple_of(BETWEEN_REPORTS) {
            self.watch
                .report(|| format!("wrote {} streets", self.written));
        }
        write_number(self.out, number.into(), after)
    }
}
