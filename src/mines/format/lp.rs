//! The problem as a 0/1 program in the CPLEX LP format.

use std::io::{self, Write};

use crate::Grid;
use crate::mines::field::{Sign, around, cells, flags};

/// Some solvers refuse long lines.
const TERMS_PER_LINE: usize = 8;

/// Writes a variable `x_ROW_COL` per empty cell, and a constraint per flag that has one beside it.
/// GLPK wants at least one of each, so where one is missing a harmless one stands in.
pub fn write_lp(out: &mut impl Write, field: &Grid<Sign>) -> io::Result<()> {
    let is_empty = |at: &(usize, usize)| field[*at] == Sign::Empty;
    let empty_cells = || cells(field).map(|(at, _)| at).filter(is_empty);
    let first = empty_cells().next();
    let stand_in = first.map_or(" no_cell", |_| "");

    writeln!(
        out,
        "\\ x_ROW_COL is 1 where a mine lies; rows and columns count from 0"
    )?;
    write!(out, "Maximize\n mines:{stand_in}")?;
    write_terms(out, empty_cells(), " +")?;
    writeln!(out, "\nSubject To")?;
    let mut is_constrained = false;
    for ((row, col), bound) in flags(field) {
        let mut terms = around(field, (row, col)).filter(is_empty).peekable();
        if terms.peek().is_some() {
            write!(out, " flag_{row}_{col}:")?;
            write_terms(out, terms, " +")?;
            writeln!(out, " <= {bound}")?;
            is_constrained = true;
        }
    }
    match first {
        None => writeln!(out, " no_flag:{stand_in} <= 0")?,
        Some((row, col)) if !is_constrained => writeln!(out, " no_flag: x_{row}_{col} <= 1")?,
        Some(_) => {}
    }
    write!(out, "Binary\n{stand_in}")?;
    write_terms(out, empty_cells(), "")?;
    writeln!(out, "\nEnd")
}

fn write_terms(
    out: &mut impl Write,
    cells: impl Iterator<Item = (usize, usize)>,
    joint: &str,
) -> io::Result<()> {
    for (index, (row, col)) in cells.enumerate() {
        match index {
            0 => {}
            _ if index % TERMS_PER_LINE == 0 => write!(out, "\n{joint}")?,
            _ => write!(out, "{joint}")?,
        }
        write!(out, " x_{row}_{col}")?;
    }
    Ok(())
}
