//! Counts the solutions of a Binairo, whose lines must be distinct, by meeting in the middle.
//!
//! It fixes two neighbouring rows, the *seam*, and lists the [halves](super::halves) above and
//! below it. A triple cannot reach across two fixed rows, so the halves can be listed
//! independently. A top and a bottom half make a solution exactly if they balance every column, and
//! share no feature: no row, and no pair of equal columns.
//!
//! Sorting by counts finds the halves that balance each other. Bit sets then compare the features
//! of one top half with those of 128 bottom halves at a time.

use std::collections::BTreeSet;
use std::iter::{repeat, zip};

use super::halves::{Batch, Counts, Halves, MOST_COLUMNS, Row};
use super::race::{Race, Stop};
use crate::takuzu::cell::Digit;
use crate::takuzu::solve::line_bits::LineBits;
use crate::takuzu::solve::progress::Progress;

/// The number of halves of each side that are held at a time, which bounds the memory.
pub const BATCH: usize = 1 << 18;

/// A partly filled row: the cells that are filled, and the cells that hold a 1.
type Pattern = [u16; 2];
/// Whether to mirror the board left to right, to swap its digits, and to flip it upside down.
type Symmetry = [bool; 3];
/// A bit set of consecutive halves in a batch.
type Block = u128;
const BLOCK: usize = Block::BITS as usize;

/// The bottom halves of one block that have the same counts.
struct Group {
    counts: Counts,
    /// Where the entries of that block start in the table of holders.
    block: usize,
    members: Block,
}

/// The number of solutions, or `None` if the rows are too wide. There must be at least two rows.
pub fn count(
    rows: &[LineBits],
    width: usize,
    batch: usize,
    race: &mut Race,
) -> Result<Option<u64>, Stop> {
    if width > MOST_COLUMNS {
        return Ok(None);
    }
    let legal = LineBits::new(width).completions().enumerate();
    let legal = Vec::from_iter(legal.map(|(nth, ones)| Row::new(nth, ones, width)));
    let pattern = |row: &LineBits| [row.filled() as u16, row.with(Digit::One) as u16];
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
    let symmetries = symmetries(&givens, middle, width);
    // A column needs half of its cells to be 1. If its length is odd, that is rounded either way.
    let one_each: Counts = (0..width).map(|col| 1 << (8 * col)).sum();
    let balance = [rows.len() / 2, rows.len().div_ceil(2)].map(|ones| ones as Counts * one_each);
    let features = legal.last().map_or(0, |row| usize::from(row.id) + 1);

    let mut total = 0;
    let seams = above[0]
        .iter()
        .flat_map(|upper| zip(repeat(upper), &below[0]));
    for (upper, lower) in seams {
        // The seams that the symmetries turn into each other form an *orbit*. They have equally
        // many solutions, so only the smallest is counted, and that count is multiplied.
        let seam = [upper, lower].map(|row| [u16::MAX >> (16 - width), row.ones]);
        let orbit = BTreeSet::from_iter(symmetries.iter().map(|&map| image(&seam, map, width)));
        if orbit.iter().any(|other| other[..] < seam[..]) {
            continue;
        }
        let mut tops = Halves::new([lower, upper], &above[1..], width);
        while let Some(tops) = tops.next_batch(batch, race)? {
            let mut bottoms = Halves::new([upper, lower], &below[1..], width);
            while let Some(bottoms) = bottoms.next_batch(batch, race)? {
                total += orbit.len() as u64 * join(&tops, &bottoms, balance, features, race)?;
                race.bulk_progress = Progress::Solutions(total);
            }
        }
    }
    Ok(Some(total))
}

/// Chooses the seam that splits the empty cells most evenly, and returns the index of its lower row.
fn middle(rows: &[LineBits]) -> usize {
    let empty = |rows: &[LineBits]| rows.iter().map(|row| row.empty.count_ones()).sum::<u32>();
    let larger_half = |&lower: &usize| empty(&rows[..lower - 1]).max(empty(&rows[lower + 1..]));
    (1..rows.len()).min_by_key(larger_half).unwrap_or(1)
}

/// The symmetries that leave the givens as they are, and the seam in its place.
fn symmetries(givens: &[Pattern], middle: usize, width: usize) -> Vec<Symmetry> {
    let all = (0..8).map(|bits| [1, 2, 4].map(|bit| bits & bit != 0));
    let is_seam_central = 2 * middle == givens.len();
    let applies = |&symmetry @ [_, _, flip]: &Symmetry| {
        image(givens, symmetry, width) == givens && (is_seam_central || !flip)
    };
    all.filter(applies).collect()
}

/// What a symmetry turns `rows` into.
fn image(rows: &[Pattern], [mirror, swap, flip]: Symmetry, width: usize) -> Vec<Pattern> {
    let mut rows = rows.to_vec();
    for row in &mut rows {
        if mirror {
            *row = row.map(|cells| cells.reverse_bits() >> (16 - width));
        }
        if swap {
            let [filled, ones] = row;
            *ones ^= *filled;
        }
    }
    if flip {
        rows.reverse();
    }
    rows
}

/// Counts the pairs of a top and a bottom half that share no feature, and that give each column
/// from `least` to `most` ones. Those two differ only if the columns have an odd length.
fn join(
    tops: &Batch,
    bottoms: &Batch,
    [least, most]: [Counts; 2],
    features: usize,
    race: &mut Race,
) -> Result<u64, Stop> {
    // First index the bottoms. `holders[block + id]` is the set of those in a block with feature
    // `id`.
    let mut holders = vec![0 as Block; bottoms.halves.len().div_ceil(BLOCK) * features];
    let mut groups: Vec<Group> = Vec::new();
    for (nth, &(counts, ref own)) in bottoms.halves.iter().enumerate() {
        let (block, member) = (nth / BLOCK * features, 1 << (nth % BLOCK));
        for &id in &bottoms.features[own.clone()] {
            holders[block + usize::from(id)] |= member;
        }
        match groups.last_mut() {
            Some(group) if group.counts == counts && group.block == block => {
                group.members |= member
            }
            _ => groups.push(Group {
                counts,
                block,
                members: member,
            }),
        }
    }
    let (mut pairs, mut partners) = (0, Vec::new());
    for alike in tops.halves.chunk_by(|a, b| a.0 == b.0) {
        let ones = alike[0].0;
        // The groups are sorted by counts, so those that can balance these tops lie in one range.
        let start = groups.partition_point(|group| ones + group.counts < least);
        let near = groups[start..].iter();
        let near = near.take_while(|group| ones + group.counts <= most);
        // That compared the counts as whole numbers. Each column must be right as well: it may
        // exceed `least` only by what `most` allows, which is nothing or a single 1.
        let balances = |group: &&Group| (ones + group.counts - least) & !(most - least) == 0;
        partners.clear();
        partners.extend(near.filter(balances));
        for in_block in partners.chunk_by(|a: &&Group, b| a.block == b.block) {
            let members = in_block.iter().fold(0, |all, group| all | group.members);
            let holders = &holders[in_block[0].block..];
            // Each top makes a solution with every member that holds none of its features.
            for (_, own) in alike {
                let own = tops.features[own.clone()].iter();
                let clashing = own.fold(0, |all, &id| all | holders[usize::from(id)]);
                pairs += u64::from((members & !clashing).count_ones());
            }
            race.after(alike.len())?;
        }
    }
    Ok(pairs)
}
