//! The options that change the rules of a puzzle.

use crate::cli::{Args, Opt};
use crate::takuzu::format::Found;
use crate::text;

pub const DISTINCT: Opt = Opt::flag(
    "--distinct",
    "forbid equal rows and equal columns, as Binairo does",
);
pub const ODD: Opt = Opt::flag(
    "--odd",
    "allow odd sides; in an odd line the counts of 0 and 1 differ by one",
);

/// Puts `found` under the rules that the options ask for. `odd_advice` is for a puzzle with an odd
/// side, unless those are allowed.
pub fn admit(mut found: Found, args: &Args, odd_advice: &str) -> text::Result<Found> {
    let (rows, cols) = (found.puzzle.givens.rows(), found.puzzle.givens.cols());
    if (rows % 2 == 1 || cols % 2 == 1) && !args.has(ODD) {
        let size = format!("a puzzle of {rows} by {cols}");
        return Err(text::Error::expected(found.place, "even sides", size).with_advice(odd_advice));
    }
    found.puzzle.distinct |= args.has(DISTINCT);
    Ok(found)
}
