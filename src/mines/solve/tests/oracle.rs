//! Test fields, and their answers by a dynamic programme that shares no code with the solver.

use std::collections::BTreeMap;

use crate::Grid;
use crate::mines::Sign;
use crate::mines::solve::component::{Component, Filling};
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

/// The whole field as one component, unreduced, so that every technique finds work on a small
/// field.
pub fn whole(field: &Grid<Sign>) -> Component {
    let (signs, cols) = (field.cells(), field.cols());
    let mut component = Component::default();
    for place in (0..signs.len()).filter(|&place| signs[place] == Sign::Empty) {
        let at = [place / cols, place % cols].map(|at| at as u32);
        component.add_cell(place as u32, at, 0.0);
    }
    for (place, &sign) in signs.iter().enumerate() {
        let is_near = |&cell: &u32| {
            let other = component.origins[cell as usize] as usize;
            (other / cols).abs_diff(place / cols) <= 1 && (other % cols).abs_diff(place % cols) <= 1
        };
        let cells: Vec<u32> = (0..component.cells() as u32).filter(is_near).collect();
        if let Sign::Bound(capacity) = sign
            && cells.len() > capacity.into()
        {
            component.add_constraint(cells, capacity.into(), 0.0);
            component
                .flags
                .push([place / cols, place % cols].map(|at| at as u32));
        }
    }
    component
}

/// The first fullest filling. Of the partial fillings that leave the flags the same capacity
/// for the cells to come, only the fullest matters, and of those the first.
pub fn first_fullest(component: &Component) -> Filling {
    let flags: Vec<&[u32]> = component
        .constraints
        .iter()
        .take(component.flags.len())
        .collect();
    let start: Vec<u8> = component.capacity[..component.flags.len()]
        .iter()
        .map(|&capacity| capacity as u8)
        .collect();
    let mut order: Vec<u32> = (0..component.cells() as u32).collect();
    let extent = |axis: usize| component.places.iter().map(|place| place[axis]).max();
    if extent(1) > extent(0) {
        order.sort_by_key(|&cell| component.places[cell as usize][1]);
    }
    let mut is_decided = vec![false; component.cells()];
    let mut partials = BTreeMap::from([(start, (0, is_decided.clone()))]);
    for cell in order {
        is_decided[cell as usize] = true;
        let around: Vec<usize> = (0..flags.len())
            .filter(|&flag| flags[flag].contains(&cell))
            .collect();
        let mut longer = BTreeMap::new();
        for (capacity, (mines, filling)) in partials {
            let fits = around.iter().all(|&flag| capacity[flag] > 0);
            for mine in [false, true].into_iter().filter(|&mine| fits || !mine) {
                let mut capacity = capacity.clone();
                for &flag in &around {
                    let to_come = flags[flag]
                        .iter()
                        .filter(|&&other| !is_decided[other as usize])
                        .count();
                    capacity[flag] = (capacity[flag] - u8::from(mine)).min(to_come as u8);
                }
                let mut candidate = (mines + usize::from(mine), filling.clone());
                candidate.1[cell as usize] = mine;
                let best = longer.entry(capacity).or_insert((0, Vec::new()));
                if candidate > *best {
                    *best = candidate;
                }
            }
        }
        partials = longer;
    }
    partials.into_values().max().unwrap().1
}

/// Whether `filling` obeys every flag and every cut.
pub fn obeys(component: &Component, filling: &[bool]) -> bool {
    let mines = |cells: &[u32]| cells.iter().filter(|&&cell| filling[cell as usize]).count();
    let mut constraints = component.constraints.iter().zip(&component.capacity);
    filling.len() == component.cells()
        && constraints.all(|(cells, &capacity)| mines(cells) <= capacity as usize)
}
