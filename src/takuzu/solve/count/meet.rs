//! Counts solutions with distinct lines by meeting in the middle.
//!
//! Fix two neighbouring rows, the *seam*, and list the [halves](super::halves) above and below it.
//! No triple reaches across the seam. So two halves make a solution exactly if their counts balance
//! every column, and they share no trait: no row, and no pair of equal columns. Sorting finds the
//! halves that balance, and bit sets test the traits of 128 of them at a time.

use std::collections::BTreeSet;
use std::iter::{repeat, zip};

use super::halves::{Batch, Counts, Halves, MOST_COLUMNS, Row};
use super::race::{Race, Stop};
use crate::takuzu::cell::Digit;
use crate::takuzu::solve::marks::Marks;
use crate::takuzu::solve::progress::Progress;

/// So many halves of each side are held at a time, which bounds the memory.
pub const BATCH: usize = 1 << 18;

/// The filled cells of a row, and those with a 1.
type Pattern = [u16; 2];
/// A bit set of consecutive halves in a batch.
type Block = u128;
const BLOCK: usize = Block::BITS as usize;

/// The number of solutions, or `None` if the rows are too wide. There are at least two rows.
pub fn count(
    rows: &[Marks],
    width: usize,
    batch: usize,
    race: &mut Race,
) -> Result<Option<u64>, Stop> {
    if width > MOST_COLUMNS {
        return Ok(None);
    }
    let legal = Marks::new(width).completions().enumerate();
    let legal = Vec::from_iter(legal.map(|(nth, ones)| Row::new(nth, ones, width)));
    let pattern = |row: &Marks| [row.filled() as u16, row.with(Digit::One) as u16];
    let givens = Vec::from_iter(rows.iter().map(pattern));
    let fitting = |&[filled, ones]: &Pattern| {
        Vec::from_iter(
            legal
                .iter()
                .filter(|row| row.ones & filled == ones)
                .copied(),
        )
    };
    let middle = middle(rows);
    let above = Vec::from_iter(givens[..middle].iter().rev().map(fitting));
    let below = Vec::from_iter(givens[middle..].iter().map(fitting));
    let mut symmetries = Vec::from_iter((0..8).map(|bits| [1, 2, 4].map(|bit| bits & bit != 0)));
    symmetries.retain(|&symmetry @ [.., flip]| {
        image(&givens, symmetry, width) == givens && (!flip || 2 * middle == rows.len())
    });
    let one_each: Counts = (0..width).map(|col| 1 << (8 * col)).sum();
    let balance = [rows.len() / 2, rows.len().div_ceil(2)].map(|ones| ones as Counts * one_each);
    let traits = legal.last().map_or(0, |row| usize::from(row.id) + 1);

    let mut total = 0;
    let seams = above[0]
        .iter()
        .flat_map(|upper| zip(repeat(upper), &below[0]));
    for (upper, lower) in seams {
        // Symmetric seams have equally many solutions, so the least of them counts for all.
        let seam = [upper, lower].map(|row| [u16::MAX >> (16 - width), row.ones]);
        let orbit = BTreeSet::from_iter(symmetries.iter().map(|&map| image(&seam, map, width)));
        if orbit.iter().any(|other| other[..] < seam[..]) {
            continue;
        }
        let mut tops = Halves::new([lower, upper], &above[1..], width);
        while let Some(tops) = tops.next_batch(batch, race)? {
            let mut bottoms = Halves::new([upper, lower], &below[1..], width);
            while let Some(bottoms) = bottoms.next_batch(batch, race)? {
                total += orbit.len() as u64 * join(&tops, &bottoms, balance, traits, race)?;
                race.rival = Progress::Solutions(total);
            }
        }
    }
    Ok(Some(total))
}

/// The lower row of the seam that splits the empty cells most evenly.
fn middle(rows: &[Marks]) -> usize {
    let empty = |rows: &[Marks]| rows.iter().map(|row| row.empty.count_ones()).sum::<u32>();
    let larger_half = |&lower: &usize| empty(&rows[..lower - 1]).max(empty(&rows[lower + 1..]));
    (1..rows.len()).min_by_key(larger_half).unwrap_or(1)
}

/// The rows mirrored left to right, with their digits swapped, or flipped upside down.
fn image(rows: &[Pattern], [mirror, swap, flip]: [bool; 3], width: usize) -> Vec<Pattern> {
    let mut rows = rows.to_vec();
    for row in &mut rows {
        if mirror {
            *row = row.map(|cells| cells.reverse_bits() >> (16 - width));
        }
        row[1] ^= if swap { row[0] } else { 0 };
    }
    if flip {
        rows.reverse();
    }
    rows
}

/// Counts the pairs of halves that share no trait, and give each column from `least` to `most`
/// ones. Those two differ only in columns of odd length.
fn join(
    tops: &Batch,
    bottoms: &Batch,
    [least, most]: [Counts; 2],
    traits: usize,
    race: &mut Race,
) -> Result<u64, Stop> {
    // `holders[block + id]` has the bottoms with a trait, and `groups` those with equal counts.
    let mut holders = vec![0 as Block; bottoms.halves.len().div_ceil(BLOCK) * traits];
    let mut groups: Vec<(Counts, usize, Block)> = Vec::new();
    for (nth, (counts, own)) in bottoms.halves.iter().enumerate() {
        let (block, member) = (nth / BLOCK * traits, 1 << (nth % BLOCK));
        for &id in &bottoms.traits[own.clone()] {
            holders[block + usize::from(id)] |= member;
        }
        match groups.last_mut() {
            Some(group) if (group.0, group.1) == (*counts, block) => group.2 |= member,
            _ => groups.push((*counts, block, member)),
        }
    }
    let (mut pairs, mut partners) = (0, Vec::new());
    for alike in tops.halves.chunk_by(|a, b| a.0 == b.0) {
        let ones = alike[0].0;
        let start = groups.partition_point(|group| ones + group.0 < least);
        let near = groups[start..].iter();
        let near = near.take_while(|group| ones + group.0 <= most);
        // Above `least`, each column may have only what `most` has: nothing, or a single 1.
        partners.clear();
        partners.extend(near.filter(|group| (ones + group.0 - least) & !(most - least) == 0));
        for in_block in partners.chunk_by(|a: &&(Counts, usize, Block), b| a.1 == b.1) {
            let members = in_block.iter().fold(0, |all, group| all | group.2);
            let holders = &holders[in_block[0].1..];
            for (_, own) in alike {
                let own = tops.traits[own.clone()].iter();
                let clashing = own.fold(0, |all, &id| all | holders[usize::from(id)]);
                pairs += u64::from((members & !clashing).count_ones());
            }
            race.after(alike.len())?;
        }
    }
    Ok(pairs)
}
