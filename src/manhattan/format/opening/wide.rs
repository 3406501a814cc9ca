//! The form of a city whose first row tells it: a row of more than two numbers, or one without a size.

use super::written::Written;
use crate::manhattan::city::{Form, LONGEST_SIDE};
use crate::manhattan::format::faults;
use crate::manhattan::format::row::Entry;
use crate::manhattan::format::tables::{Shape, admit};
use crate::text::header::SizeLine;
use crate::text::{Error, Result, counted};

/// Below `2 3`, a row of six numbers means crossings, and a row of four means Rosalind's form.
pub fn below_size(size: SizeLine, row: &Entry, written: Written) -> Result<Shape> {
    let crossings = stated(size, Form::Crossings)?;
    let (cols, width) = (crossings.cols, row.numbers.len());
    if width == 2 * cols {
        Ok(crossings)
    } else if width != cols + 1 {
        let other_problem = (width == cols).then(faults::single_table);
        Err(faults::first_row(row.end, cols, width).with_any_advice(other_problem))
    } else if written == Written::Paired && width.is_multiple_of(2) {
        // `0,0 0,1` has the four numbers of Rosalind's form, but is plainly a pair short.
        let expected = format!("{cols} north,west pairs in this row");
        Err(Error::expected(row.end, expected, width / 2)
            .with_advice("if this is Rosalind's form, say --format rosalind"))
    } else {
        stated(size, Form::Rosalind)
    }
}

/// Without a size line, `0,0 0,1` starts crossings and `2 9 5` starts matrices, unless `--format` has
/// `chosen` a form.
pub fn without_size(row: &Entry, chosen: Option<Form>, written: Written) -> Result<Shape> {
    let form = chosen.unwrap_or(match written {
        Written::Paired => Form::Crossings,
        Written::Spaced | Written::Delimited => Form::Matrices,
    });
    let width = row.numbers.len();
    let expected = |what| Err(Error::expected(row.start(), what, counted(width, "number")));
    let cols = match form {
        // The row was cut off at the limit, which `admit` names.
        _ if width > 2 * LONGEST_SIDE => width,
        Form::Crossings if width.is_multiple_of(2) => width / 2,
        Form::Crossings => return expected("a size line 'ROWS COLS' or a row of north,west pairs"),
        Form::Rosalind => return expected("a size line 'n m'"),
        Form::Matrices if width < 2 => return expected("a row of weights"),
        Form::Matrices => width,
    };
    admit(form, 1, cols, row.end)?;
    Ok(Shape::open(form, cols))
}

/// The shape that `size` states. `1 2` is 1 by 2 crossings, or 2 by 3 in Rosalind's form, which counts
/// streets.
pub fn stated(size: SizeLine, form: Form) -> Result<Shape> {
    let uncounted = form.uncounted();
    let side = |side: i64| usize::try_from(side.saturating_add(uncounted as i64));
    let (Ok(rows @ 1..), Ok(cols @ 1..)) = (side(size.rows), side(size.cols)) else {
        let expected = format!("a size of at least {0} by {0}", 1 - uncounted);
        let found = format!("{} by {}", size.rows, size.cols);
        return Err(Error::expected(size.place, expected, found));
    };
    admit(form, rows, cols, size.place)?;
    let rows = Some(rows);
    Ok(Shape { form, rows, cols })
}
