//! The default form: rows of `north,west` pairs, which go to the visitor as they are.

use super::{City, Reader, Result, Visitor, faults};
use crate::manhattan::city::{Form, Pair, Size};

/// Reads a city of `cols` columns to the end of the input. `rows` is what its size line says.
pub fn read(reader: &mut Reader, cols: usize, rows: Option<usize>, visit: Visitor) -> Result<City> {
    reader.numbers_expected = rows.map(|rows| 2 * rows * cols);
    if reader.backlog.len() == 0 {
        // The visitor allocates for a whole row, which a size line alone must not cause.
        faults::refuse_misfit(&reader.hold(2 * cols, 1)?, 2 * cols)?;
    }
    let held_rows = reader.backlog.len() / (2 * cols);
    let mut border = Border {
        cols,
        seen: 0,
        warning: None,
    };
    let mut take = |numbers: &[i32]| {
        let pairs = numbers.as_chunks().0;
        border.inspect(pairs);
        visit(cols, pairs);
    };
    reader.backlog.drain(&mut take);

    let most_rows = rows.unwrap_or(Form::Crossings.most_rows(cols) + 1);
    let mut table = reader.stream(2 * cols, most_rows.saturating_sub(held_rows), take)?;
    table.rows += held_rows;
    reader.require(&table, 2 * cols, rows.unwrap_or(0), "the city")?;
    let size = reader.admit(
        Form::Crossings,
        Size {
            rows: table.rows,
            cols,
        },
    )?;
    if !reader.at_end()? {
        return Err(match rows {
            Some(rows) => {
                reader.unexpected(&format!("the end of the input after row {rows} of {rows}"))
            }
            None => reader.unexpected("a row of north,west pairs"),
        }
        .into());
    }
    Ok(City {
        size,
        warning: border.warning,
    })
}

/// Looks for attractions in streets that do not exist: the sign of pairs written as `west,north`.
struct Border {
    cols: usize,
    seen: usize,
    warning: Option<String>,
}

impl Border {
    fn inspect(&mut self, pairs: &[Pair]) {
        let (cols, seen) = (self.cols, self.seen);
        self.seen += pairs.len();
        if self.warning.is_some() {
            return;
        }
        let top_row =
            (0..pairs.len().min(cols.saturating_sub(seen))).map(|at| (at, pairs[at][0], "north"));
        let left_column = (seen.next_multiple_of(cols) - seen..pairs.len())
            .step_by(cols)
            .map(|at| (at, pairs[at][1], "west"));
        let found = top_row
            .chain(left_column)
            .filter(|&(_, weight, _)| weight > 0)
            .min_by_key(|&(at, ..)| at);
        self.warning = found.map(|(at, weight, side)| {
            let (row, col) = ((seen + at) / cols, (seen + at) % cols);
            format!(
                "warning: crossing {row} {col} has no street to the {side}, so its {weight} is \
                 ignored; are the pairs swapped? The order is north,west"
            )
        });
    }
}
