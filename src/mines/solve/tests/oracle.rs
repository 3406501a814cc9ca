//! Test fields, and their answers by a sweep that shares no code with the solver.

use std::collections::BTreeMap;

use crate::Grid;
use crate::mines::Sign;
use crate::mines::solve::part::{Filling, Part};
use crate::rng::Rng;

/// A field whose flags stand on a pattern or at random, and have low numbers.
pub fn field(rows: usize, cols: usize, rng: &mut Rng) -> Grid<Sign> {
    const NUMBERS: [&[u8]; 6] = [
        &[1],
        &[2],
        &[3],
        &[2, 3],
        &[1, 1, 1, 2],
        &[0, 1, 2, 3, 4, 5],
    ];
    let (numbers, pattern) = (NUMBERS[rng.below(NUMBERS.len())], rng.below(7));
    let sign = |place: usize| {
        let (row, col) = (place / cols, place % cols);
        let is_flag = match pattern {
            0 => (row + col) % 2 == 1,
            1 => (row + col) % 3 == 0,
            2 => (row / 2 + col) % 2 == 1,
            3 => row % 2 == 1,
            _ => rng.below(100) < 40,
        };
        match is_flag {
            true => Sign::Bound(numbers[rng.below(numbers.len())]),
            false => Sign::Empty,
        }
    };
    Grid::from_cells(cols, (0..rows * cols).map(sign).collect())
}

/// The whole field as one part, unreduced, so that every technique finds work on a small field.
pub fn whole(field: &Grid<Sign>) -> Part {
    let (signs, cols) = (field.cells(), field.cols());
    let mut part = Part::new();
    for place in (0..signs.len()).filter(|&place| signs[place] == Sign::Empty) {
        part.add_cell(place as u32, 0.0);
    }
    for (place, &sign) in signs.iter().enumerate() {
        let is_near = |&cell: &u32| {
            let other = part.origins[cell as usize] as usize;
            (other / cols).abs_diff(place / cols) <= 1 && (other % cols).abs_diff(place % cols) <= 1
        };
        let cells: Vec<u32> = (0..part.cells() as u32).filter(is_near).collect();
        if let Sign::Bound(room) = sign
            && cells.len() > room.into()
        {
            part.add_limit(cells, room.into(), 0.0);
        }
    }
    part.flags = part.limits.len();
    part
}

/// The first fullest filling. Of the beginnings that leave the flags the same room for the cells
/// to come, only the fullest matters, and of those the first.
pub fn first_fullest(part: &Part) -> Filling {
    let flags: Vec<&[u32]> = part.limits.iter().take(part.flags).collect();
    let start: Vec<u8> = part.room[..part.flags]
        .iter()
        .map(|&room| room as u8)
        .collect();
    let mut beginnings = BTreeMap::from([(start, (0, Vec::new()))]);
    for cell in 0..part.cells() as u32 {
        let around: Vec<usize> = (0..flags.len())
            .filter(|&flag| flags[flag].contains(&cell))
            .collect();
        let mut longer = BTreeMap::new();
        for (room, (mines, filling)) in beginnings {
            let fits = around.iter().all(|&flag| room[flag] > 0);
            for mine in [false, true].into_iter().filter(|&mine| fits || !mine) {
                let mut room = room.clone();
                for &flag in &around {
                    let to_come = flags[flag].iter().filter(|&&other| other > cell).count();
                    room[flag] = (room[flag] - u8::from(mine)).min(to_come as u8);
                }
                let candidate = (mines + usize::from(mine), [&filling[..], &[mine]].concat());
                let best = longer.entry(room).or_insert((0, Vec::new()));
                if candidate > *best {
                    *best = candidate;
                }
            }
        }
        beginnings = longer;
    }
    beginnings.into_values().max().unwrap().1
}

/// Whether `filling` obeys every flag and every cut.
pub fn obeys(part: &Part, filling: &[bool]) -> bool {
    let mines = |cells: &[u32]| cells.iter().filter(|&&cell| filling[cell as usize]).count();
    let mut limits = part.limits.iter().zip(&part.room);
    filling.len() == part.cells() && limits.all(|(cells, &room)| mines(cells) <= room as usize)
}
