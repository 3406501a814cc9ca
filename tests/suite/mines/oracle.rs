//! Two slow ways to the right answer, and the greedy filling.

use super::field::Field;

/// Every fullest field, in reading order, by trying all fillings.
pub fn all_fullest(field: &Field) -> Vec<Field> {
    let empty = field.positions(b'.');
    let filling = |mask: u32| {
        let mut filled = field.clone();
        for (bit, &at) in empty.iter().rev().enumerate() {
            filled.cells[at] = if mask >> bit & 1 == 1 { b'*' } else { b'.' };
        }
        filled
    };
    let mut legal: Vec<Field> = (0..1 << empty.len())
        .rev()
        .map(filling)
        .filter(Field::is_legal)
        .collect();
    let most = legal.iter().map(Field::mines).max();
    legal.retain(|filled| Some(filled.mines()) == most);
    legal
}

/// Visits the cells in reading order, and plants a mine wherever one still fits.
pub fn greedy(field: &Field) -> Field {
    let mut filled = field.clone();
    for at in field.positions(b'.') {
        filled.cells[at] = b'*';
        if !field.neighbours(at).all(|near| filled.is_legal_at(near)) {
            filled.cells[at] = b'.';
        }
    }
    filled
}

/// The search that defines the answer. It takes the cells in reading order and tries a mine first.
/// Its bound supposes a mine in every cell that is left.
pub fn textbook(field: &Field) -> Field {
    let flags_around = |at| {
        field
            .neighbours(at)
            .filter(|&flag| field.cells[flag] != b'.')
            .collect()
    };
    let empty: Vec<(usize, Vec<usize>)> = field
        .positions(b'.')
        .into_iter()
        .map(|at| (at, flags_around(at)))
        .collect();
    let mut room: Vec<u8> = field
        .cells
        .iter()
        .map(|sign| sign.saturating_sub(b'0'))
        .collect();
    let mut best = Vec::new();
    branch(&empty, &mut room, &mut Vec::new(), &mut best);

    let mut filled = field.clone();
    for at in best {
        filled.cells[at] = b'*';
    }
    filled
}

fn branch(
    empty: &[(usize, Vec<usize>)],
    room: &mut [u8],
    mines: &mut Vec<usize>,
    best: &mut Vec<usize>,
) {
    if mines.len() + empty.len() <= best.len() {
        return;
    }
    let Some(((at, flags), rest)) = empty.split_first() else {
        return best.clone_from(mines);
    };
    if flags.iter().all(|&flag| room[flag] > 0) {
        flags.iter().for_each(|&flag| room[flag] -= 1);
        mines.push(*at);
        branch(rest, room, mines, best);
        mines.pop();
        flags.iter().for_each(|&flag| room[flag] += 1);
    }
    branch(rest, room, mines, best);
}
