//! Adds limits that every legal filling obeys, but the relaxation's shares do not.
//!
//! Add up some limits, halve the sum, and round down on both sides. As mines are whole, the result
//! holds for every legal filling. From `a+b <= 1`, `b+c <= 1` and `a+c <= 1` comes `a+b+c <= 1`,
//! which forbids half a mine in each cell. These are the zero-half cuts of Caprara and Fischetti.
//!
//! A cut bites if the sum has an odd room, counts each cell an even number of times, and wastes
//! less than one mine on slack. A cell that is counted an odd number of times is evened out by
//! `cell <= 1` or `0 <= cell`, whose slack is wasted too. Elimination modulo 2 finds such sums.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::knob;
use super::lists::Lists;
use super::part::Part;

/// Replaces the cuts that have fallen idle by new ones, and returns how many those are.
pub fn cut(part: &mut Part, reach: usize) -> usize {
    let mut cuts: Vec<Cut> = odd_sums(part, reach)
        .iter()
        .filter_map(|limits| Cut::halving(part, limits))
        .collect();
    cuts.sort_by(|a, b| b.depth.total_cmp(&a.depth));
    drop_idle_cuts(part);
    let before = part.limits.len();
    let mut crowding = vec![0_u32; part.cells()];
    let crowd = knob("CROWD", 2.0);
    let mut seen = std::collections::HashSet::new();
    for cut in cuts {
        let loose = || {
            cut.cells
                .iter()
                .map(|&c| c as usize)
                .filter(|&c| waste(part.shares[c]) > 0.05)
        };
        let load: u32 = loose().map(|cell| crowding[cell]).sum();
        if load as f32 <= crowd * loose().count() as f32 && seen.insert(cut.cells.clone()) {
            for run in cut.cells.chunk_by(|a, b| a == b) {
                crowding[run[0] as usize] += 1;
            }
            part.add_limit(cut.cells, cut.room, 0.0);
        }
    }
    part.limits.len() - before
}

fn drop_idle_cuts(part: &mut Part) {
    let idle = knob("IDLE", 0.05);
    let busy = |&limit: &usize| {
        limit < part.flags || part.prices[limit] > 1e-4 || part.slack(limit) < idle
    };
    let kept: Vec<usize> = (0..part.limits.len()).filter(busy).collect();
    let limits = std::mem::replace(&mut part.limits, Lists::new());
    let (room, prices) = (
        std::mem::take(&mut part.room),
        std::mem::take(&mut part.prices),
    );
    for limit in kept {
        part.add_limit(limits[limit].iter().copied(), room[limit], prices[limit]);
    }
}

/// The slack of `cell <= 1` or `0 <= cell`, whichever is less.
fn waste(share: f32) -> f32 {
    share.min(1.0 - share)
}

struct Cut {
    cells: Vec<u32>,
    room: u32,
    /// How far the shares lie beyond it.
    depth: f32,
}

impl Cut {
    fn halving(part: &Part, limits: &[u32]) -> Option<Self> {
        let limits = limits.iter().map(|&limit| limit as usize);
        let mut room: u32 = limits.clone().map(|limit| part.room[limit]).sum();
        let mut sum: Vec<u32> = limits.flat_map(|l| &part.limits[l]).copied().collect();
        sum.sort_unstable();
        let (mut cells, mut used, mut norm) = (Vec::new(), 0.0, 0);
        for run in sum.chunk_by(|a, b| a == b) {
            let share = part.shares[run[0] as usize];
            let evened = usize::from(run.len() % 2 == 1 && share > 0.5);
            let times = (run.len() + evened) / 2;
            room += evened as u32;
            cells.extend(&run[..times]);
            used += share * times as f32;
            norm += times * times;
        }
        let room = room / 2;
        let excess = used - room as f32;
        (excess > knob("EXCESS", 0.05) && cells.len() <= knob("MAXLEN", 1000.0) as usize).then(
            || Self {
                cells,
                room,
                depth: excess / (norm as f32).sqrt(),
            },
        )
    }
}

/// A sum of limits, modulo 2.
#[derive(Default)]
struct Sum {
    /// The cells that it counts an odd number of times and has not evened out.
    odd_cells: Vec<u32>,
    /// Its limits, and after them the cells that it has evened out.
    terms: Vec<u32>,
    odd_room: bool,
    slack: f32,
}

/// Sets of limits that promise a cut.
fn odd_sums(part: &Part, reach: usize) -> Lists {
    let most_slack = knob("SLACK", 0.8);
    let whole = knob("WHOLE", 0.02);
    let limits = part.limits.len();
    let mut slacks: Vec<f32> = (0..limits).map(|l| part.slack(l).max(0.0)).collect();
    slacks.extend(part.shares.iter().map(|&share| waste(share)));

    let mut sums = Vec::new();
    let mut holders = vec![Vec::new(); part.cells()];
    for (limit, cells) in part.limits.iter().enumerate() {
        if slacks[limit] >= most_slack {
            continue;
        }
        let mut sum = Sum {
            odd_room: part.room[limit] % 2 == 1,
            ..Sum::default()
        };
        for run in cells
            .chunk_by(|a, b| a == b)
            .filter(|run| run.len() % 2 == 1)
        {
            let share = part.shares[run[0] as usize];
            sum.odd_room ^= share > 0.5;
            if waste(share) < whole {
                slacks[limit] += waste(share);
            } else {
                sum.odd_cells.push(run[0]);
                holders[run[0] as usize].push(sums.len() as u32);
            }
        }
        if !sum.odd_cells.is_empty() {
            sum.terms.push(limit as u32);
            sum.slack = slacks[limit];
            sums.push(sum);
        }
    }

    let mut found = Lists::new();
    let grades = knob("GRADES", 0.0);
    let bulk = knob("BULK", 0.002);
    let key = |cell: usize, holders: &[u32]| {
        holders.len() as u32 + ((0.5 - slacks[limits + cell]) * grades) as u32
    };
    let mut queue: BinaryHeap<_> = (0..part.cells())
        .filter(|&c| !holders[c].is_empty())
        .map(|c| Reverse((key(c, &holders[c]), c)))
        .collect();
    let mut scratch = Vec::new();
    while let Some(Reverse((old, cell))) = queue.pop() {
        let mut group = std::mem::take(&mut holders[cell]);
        group.sort_unstable();
        group.dedup();
        group.retain(|&sum| sums[sum as usize].odd_cells.contains(&(cell as u32)));
        if key(cell, &group) > old {
            queue.push(Reverse((key(cell, &group), cell)));
            holders[cell] = group;
            continue;
        }
        let cost = |sum: &Sum| sum.slack + bulk * (sum.terms.len() + sum.odd_cells.len()) as f32;
        let evening = Sum {
            odd_cells: vec![cell as u32],
            terms: vec![(limits + cell) as u32],
            odd_room: false,
            slack: slacks[limits + cell],
        };
        let best = group
            .iter()
            .copied()
            .min_by(|&a, &b| cost(&sums[a as usize]).total_cmp(&cost(&sums[b as usize])));
        let Some(best) = best else { continue };
        // The cheapest way to cancel the cell becomes the pivot.
        let mut pivot = evening;
        if cost(&sums[best as usize]) < cost(&pivot) {
            std::mem::swap(&mut pivot, &mut sums[best as usize]);
        }
        for index in group {
            let sum = &mut sums[index as usize];
            toggle(&mut sum.terms, &pivot.terms, &mut scratch, |_| ());
            sum.slack = sum.terms.iter().map(|&term| slacks[term as usize]).sum();
            if sum.slack >= most_slack || sum.terms.len() > reach {
                *sum = Sum::default();
                continue;
            }
            toggle(&mut sum.odd_cells, &pivot.odd_cells, &mut scratch, |new| {
                holders[new as usize].push(index)
            });
            sum.odd_room ^= pivot.odd_room;
            let rest: f32 = sum
                .odd_cells
                .iter()
                .map(|&c| slacks[limits + c as usize])
                .sum();
            if sum.odd_room && sum.slack + rest < most_slack {
                found.push(
                    sum.terms
                        .iter()
                        .copied()
                        .take_while(|&term| (term as usize) < limits),
                );
            }
        }
    }
    found
}

/// Adds `other` to `set` modulo 2. Both are sorted.
fn toggle(set: &mut Vec<u32>, other: &[u32], scratch: &mut Vec<u32>, mut entered: impl FnMut(u32)) {
    scratch.clear();
    let mut rest = &set[..];
    for &item in other {
        while let [first, later @ ..] = rest
            && *first < item
        {
            scratch.push(*first);
            rest = later;
        }
        if rest.first() == Some(&item) {
            rest = &rest[1..];
        } else {
            scratch.push(item);
            entered(item);
        }
    }
    scratch.extend_from_slice(rest);
    std::mem::swap(set, scratch);
}
