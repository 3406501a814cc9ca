//! Numbers at the top that could be the size or the first row, such as `2,3,` or `10`.

use super::fill::Table;
use crate::text::header::{Header, SizeKind, SizeLine};
use crate::text::{Ambiguity, Error, Result};

/// Reads the table below `header`. The numbers are the size if the rows fit, and otherwise a row.
///
/// `read` makes a table of the rows below a line, with or without a size.
pub fn size_or_row(
    header: &Header,
    mut read: impl FnMut(u64, Option<SizeLine>) -> Result<Table>,
) -> Result<Table> {
    let (Some(size), Some(above_size)) = (header.size, header.last_line_without_size) else {
        return read(header.last_line, header.size);
    };
    if size.kind == SizeKind::Lone {
        return read(above_size, None);
    }
    let line = size.place.line;
    let stated = || format!("the size {} by {}", size.rows, size.cols);
    let misfit = match read(header.last_line, Some(size)) {
        Err(error @ Error::Invalid(..)) => error,
        // Many a sheet starts with rows like `1,,` and `2,,`, and few people write a size that way.
        Ok(sized) if size.kind == SizeKind::OnTwoLines && size.is_padded => {
            return match read(above_size, None) {
                Ok(table) => Err(Ambiguity::new(line, "this line and the next")
                    .or_size("rows", table.size(), table.first_line)
                    .or_edit(&stated(), "write both numbers on one line")
                    .refuse()),
                Err(Error::Invalid(..)) => Ok(sized),
                ambiguous => ambiguous,
            };
        }
        fitting => return fitting,
    };
    let stated = stated();
    match read(above_size, None) {
        Ok(table) if could_be_wrong_size(size, &table) => Err(Ambiguity::new(line, "this line")
            .or_size("a row", table.size(), table.first_line)
            .or_edit(&stated, format!("mend {misfit}"))
            .refuse()),
        Err(error @ Error::Invalid(..)) => {
            // Neither reading fits. The one that came furthest is most likely the one that was meant.
            if size.kind != SizeKind::Certain && error.line() > misfit.line() {
                return Err(
                    error.with_advice(format!("or if line {line} is the size, then at {misfit}"))
                );
            }
            let advice = "if it is a row, put a size line above it";
            Err(misfit.with_advice(format!("line {line} is read as {stated}; {advice}")))
        }
        as_row => as_row,
    }
}

/// Whether `size` may be meant as one, although the rows do not fit: it is unpadded like `2 3`, or it
/// has the width right, like `2,3,` above `,1,4`.
fn could_be_wrong_size(size: SizeLine, as_row: &Table) -> bool {
    size.kind == SizeKind::Certain || (size.margin == 0 && size.cols == as_row.cols() as i64)
}
