//! Counts by the transfer matrix method: dynamic programming, cell after cell in reading order.
//!
//! The filled cells matter to the rest only through the state of each column's
//! [automaton](super::automaton), and that of the row in hand. So all fillings that reach the same
//! states merge into one *frontier* with a count. Equal lines cannot be told apart this way.
//!
//! Frontiers meet their equals by radix sort. A step takes its column's state from the low end of
//! the key, and puts the new state at the high end, with a bucket for each. That keeps them sorted.

use super::automaton::Automaton;
use super::natural::Natural;
use super::race::{Race, Stop};
use crate::takuzu::solve::marks::Marks;
use crate::takuzu::solve::progress::Progress;

/// At 32 bytes each, these and the growth of one more step take about 1 GiB.
const MOST_FRONTIERS: usize = 25_000_000;
/// Frontiers are kept in chunks of about this many, so that a step reuses the memory it has read.
const CHUNK: usize = 2000;
const ROW_BITS: u32 = u8::BITS;

/// The columns' states, side by side above the row's state, and the fillings that reach them.
type Frontier = (u128, Natural);

/// The number of solutions, or `None` if the frontiers are too wide or too many.
pub fn count(rows: &[Marks], cols: &[Marks], race: &mut Race) -> Result<Option<Natural>, Stop> {
    let columns = Vec::from_iter(cols.iter().map(|col| Automaton::new(col, rows.len())));
    let mut chunks = vec![vec![(0, Natural::new(1))]];
    let mut key_bits = ROW_BITS;
    for (nth, row) in rows.iter().enumerate() {
        race.rival = Progress::Counting(nth, rows.len());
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
                    let in_column =
                        column.0[nth][(key as usize >> ROW_BITS) & ((1 << old_bits) - 1)];
                    let others = key >> (ROW_BITS + old_bits) << ROW_BITS;
                    for states in in_row[usize::from(key as u8)].into_iter().zip(in_column) {
                        if let (Some(row_state), Some(col_state)) = states {
                            let key = u128::from(col_state) << top | others | u128::from(row_state);
                            add(&mut buckets[usize::from(col_state)], key, &count);
                        }
                    }
                }
            }
            chunks = buckets.into_iter().flatten().collect();
        }
    }
    let last = chunks.into_iter().flatten().next();
    Ok(Some(last.map_or(Natural::new(0), |(_, count)| count)))
}

/// A frontier with this key can only be among the last few, which have the same columns.
fn add(bucket: &mut Vec<Vec<Frontier>>, key: u128, count: &Natural) {
    let same_columns = |other: &Frontier| (other.0 ^ key) >> ROW_BITS == 0;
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
