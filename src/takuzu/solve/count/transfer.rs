//! Counts solutions with the transfer matrix method: dynamic programming, cell after cell.
//!
//! The cells are filled in reading order. How the board can go on depends only on the state of each
//! column's [automaton](super::automaton), and on the state of the current row's. Those states
//! together are a *frontier*. All fillings that reach the same frontier are merged, and only their
//! number is kept. This forgets what the lines hold, so it cannot count Binairo's distinct lines.
//!
//! Equal frontiers are found by keeping the list sorted, in the way of a radix sort. A step takes
//! its column's state from the low end of the key, and puts the new state at the high end:
//!
//! ```text
//! before   |       the other columns       | this column | row |
//! after    | this column |       the other columns       | row |
//! ```
//!
//! Each new state of the column has a bucket. Within a bucket the other columns keep their order,
//! so the buckets, one after the other, are sorted by their columns again.

use super::automaton::Automaton;
use super::natural::Natural;
use super::race::{Race, Stop};
use crate::takuzu::solve::line_bits::LineBits;
use crate::takuzu::solve::progress::Progress;

/// The most frontiers that are kept. At 32 bytes each, and with room for one more step, that is 1
/// GiB.
const MOST_FRONTIERS: usize = 25_000_000;
/// Frontiers are stored in chunks of about this many. A step frees each chunk once it has read it,
/// and reuses that memory for the frontiers that it makes.
const CHUNK: usize = 2000;
/// The bits of a key that hold the state of the row.
const ROW_BITS: u32 = u8::BITS;

/// A key with the states of all columns and of the row, and the number of fillings that reach it.
type Frontier = (u128, Natural);

/// The number of solutions, or `None` if a key would need too many bits, or there are too many
/// frontiers.
pub fn count(
    rows: &[LineBits],
    cols: &[LineBits],
    race: &mut Race,
) -> Result<Option<Natural>, Stop> {
    let columns = Vec::from_iter(cols.iter().map(|col| Automaton::new(col, rows.len())));
    let mut chunks = vec![vec![(0, Natural::new(1))]];
    let mut key_bits = ROW_BITS;
    for (nth, row) in rows.iter().enumerate() {
        race.bulk_progress = Progress::Counting(nth, rows.len());
        for (col, in_row) in Automaton::new(row, cols.len()).0.iter().enumerate() {
            let column = &columns[col];
            let (old_bits, new_bits) = (column.bits(nth), column.bits(nth + 1));
            let top = key_bits - old_bits;
            key_bits = top + new_bits;
            if key_bits >= u128::BITS || chunks.len() * CHUNK > MOST_FRONTIERS {
                return Ok(None);
            }
            let mut buckets = vec![Vec::new(); 1 << new_bits];
            for chunk in chunks {
                race.after(chunk.len())?;
                for (key, count) in chunk {
                    let old_row_state = usize::from(key as u8);
                    let old_col_state = (key as usize >> ROW_BITS) & ((1 << old_bits) - 1);
                    let others = (key >> (ROW_BITS + old_bits)) << ROW_BITS;
                    let in_column = column.0[nth][old_col_state];
                    // Try a 0 and then a 1. Both the row and the column must allow the digit.
                    for states in in_row[old_row_state].into_iter().zip(in_column) {
                        if let (Some(row_state), Some(col_state)) = states {
                            let key =
                                (u128::from(col_state) << top) | others | u128::from(row_state);
                            add(&mut buckets[usize::from(col_state)], key, &count);
                        }
                    }
                }
            }
            chunks = buckets.into_iter().flatten().collect();
        }
    }
    // After the last cell every automaton is in its one final state, so at most one frontier is
    // left.
    let last = chunks.into_iter().flatten().next();
    Ok(Some(last.map_or(Natural::new(0), |(_, count)| count)))
}

/// Adds `count` fillings to the frontier with this key, and creates that frontier if it is new. The
/// bucket is sorted by its columns, so only the last few frontiers can have the same key.
fn add(bucket: &mut Vec<Vec<Frontier>>, key: u128, count: &Natural) {
    let same_columns = |other: &Frontier| (other.0 ^ key) >> ROW_BITS == 0;
    // Frontiers with the same columns stay in one chunk, so that we need to search only that chunk.
    let is_full = |chunk: &Vec<_>| chunk.len() >= CHUNK && !chunk.last().is_some_and(same_columns);
    if bucket.last().is_none_or(is_full) {
        bucket.push(Vec::with_capacity(CHUNK.next_power_of_two()));
    }
    let chunk = bucket.last_mut().expect("a bucket has a chunk");
    let mut alike = chunk.iter_mut().rev().take_while(|old| same_columns(old));
    match alike.find(|old| old.0 == key) {
        Some((_, total)) => total.add(count),
        None => chunk.push((key, count.clone())),
    }
}
