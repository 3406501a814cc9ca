//! A filled field as a picture for people.

use std::io::{self, Write};

use super::signs::character;
use crate::Grid;
use crate::mines::field::{Sign, mines_around};

/// Frames the field, and brackets each flag that allows no more mines.
pub fn draw(out: &mut impl Write, field: &Grid<Sign>) -> io::Result<()> {
    let edge = "───".repeat(field.cols());
    writeln!(out, "┌{edge}┐")?;
    for row in 0..field.rows() {
        write!(out, "│")?;
        for (col, &sign) in field.row(row).iter().enumerate() {
            let used_up = matches!(sign, Sign::Bound(bound) if mines_around(field, (row, col)) == bound.into());
            let (left, right) = if used_up { (b'[', b']') } else { (b' ', b' ') };
            out.write_all(&[left, character(sign), right])?;
        }
        writeln!(out, "│")?;
    }
    writeln!(out, "└{edge}┘")?;
    writeln!(out, "* a mine   [n] a flag that is used up")
}
