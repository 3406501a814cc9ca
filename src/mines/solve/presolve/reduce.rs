//! Reduction by dominance: fixes every cell that its neighbours alone can decide.
//!
//! A cell is *linked* to the flags around it that still matter. Cell `a` *dominates* cell `b` if
//! every flag of `a` is a flag of `b`: a mine can then move from `b` to `a`. The rules:
//!
//! - A flag without capacity empties its cells.
//! - A flag goes if it cannot be exceeded, or cannot while a neighbouring flag is obeyed.
//! - A cell is a mine if none of its flags can be filled without a cell that it dominates. Were it
//!   empty, it could take over such a cell's mine, or else take a new one.
//! - A cell is empty if the cells that dominate it could fill one of its flags. Were it a mine, one
//!   of those would be empty, and could take that mine over.
//!
//! Moving a mine keeps the count, so some fullest field survives each rule. Moving it to an earlier
//! cell gives an earlier field, so the first one survives too if only earlier cells may dominate.

use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::mines::solve::component::Component;
use crate::mines::solve::task::Goal;

/// A set of places near a centre, as a board of 8x8 bits in reading order.
type Near = u64;
const CENTRE: u32 = 3 * 8 + 3;
/// Links are stored as the top left 3x3 of such a board, and this is their middle.
const MIDDLE: u32 = 8 + 1;

/// The numbers of the bits that are set in `near`.
fn spots(mut near: Near) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let spot = (near != 0).then(|| near.trailing_zeros())?;
        near &= near - 1;
        Some(spot)
    })
}

/// Returns the field with the mines that are certain, and the cells that are still open.
pub fn reduce(field: Grid<Sign>, goal: Goal) -> (Grid<Sign>, Component) {
    let mut board = Board::new(&field, goal);
    drop(field);
    for place in 0..board.signs.len() {
        if matches!(board.signs[place], Sign::Bound(_)) {
            board.drop_if_trivial(place);
        }
    }
    // One rule may enable another, so each change wakes the places around it for another visit.
    for place in 0..board.signs.len() {
        board.revisits.push(place as u32);
        while let Some(place) = board.revisits.pop() {
            board.visit(place as usize);
        }
    }
    board.finish()
}

/// Every cell and every flag of the field.
pub fn unreduced(field: &Grid<Sign>) -> Component {
    Board::new(field, Goal::First).finish().1
}

struct Board {
    cols: usize,
    signs: Vec<Sign>,
    /// Per place, what it is linked to: a flag to its open cells, and an open cell to its flags.
    links: Vec<u32>,
    /// Per place, the capacity that a flag has left. A cell has 1 for as long as it is open.
    capacity: Vec<u8>,
    /// How far each spot of a [`Near`] lies from the centre's place.
    offsets: [isize; 64],
    /// The spots that the centre may dominate.
    followers: Near,
    awaits_visit: Vec<bool>,
    revisits: Vec<u32>,
}

impl Board {
    fn new(field: &Grid<Sign>, goal: Goal) -> Self {
        let (rows, cols) = (field.rows(), field.cols());
        let flag = |sign: &Sign| match *sign {
            Sign::Bound(capacity) => Some(capacity),
            _ => None,
        };
        let is_flag: Vec<bool> = field.cells().iter().map(|s| flag(s).is_some()).collect();
        let mut links = vec![0; rows * cols];
        // Two neighbours are linked if just one of them is a flag. Each of the nine directions is
        // done for a whole row at once, which the compiler turns into vector instructions.
        for (row, links) in links.chunks_mut(cols).enumerate() {
            let here = &is_flag[row * cols..][..cols];
            for other in row.saturating_sub(1)..rows.min(row + 2) {
                let there = &is_flag[other * cols..][..cols];
                for side in 0..3_usize {
                    let bit = (other + 1 - row) * 8 + side;
                    let (skip_here, skip_there) = (usize::from(side == 0), usize::from(side == 2));
                    let pairs = here[skip_here..].iter().zip(&there[skip_there..]);
                    for (links, (a, b)) in links[skip_here..].iter_mut().zip(pairs) {
                        *links |= u32::from(a != b) << bit;
                    }
                }
            }
        }
        let offset = |spot: usize| (spot as isize / 8 - 3) * cols as isize + spot as isize % 8 - 3;
        let cells = field.cells().iter();
        Self {
            cols,
            signs: (cells
                .clone()
                .map(|s| flag(s).map_or(Sign::Empty, Sign::Bound)))
            .collect(),
            links,
            capacity: cells.map(|sign| flag(sign).unwrap_or(1)).collect(),
            offsets: std::array::from_fn(offset),
            followers: match goal {
                Goal::Any => !0,
                Goal::First => !0 << CENTRE,
            },
            awaits_visit: vec![true; rows * cols],
            revisits: Vec::new(),
        }
    }

    fn at(&self, centre: usize, spot: u32) -> usize {
        centre.wrapping_add_signed(self.offsets[spot as usize % 64])
    }

    /// What is linked to the place at `spot`, seen from `centre`.
    fn linked(&self, centre: usize, spot: u32) -> Near {
        Near::from(self.links[self.at(centre, spot)]) << (spot - MIDDLE)
    }

    /// The other places that share a link with `centre`.
    fn rivals(&self, centre: usize) -> Near {
        let links = spots(self.linked(centre, CENTRE));
        links.fold(0, |all, spot| all | self.linked(centre, spot)) & !(1 << CENTRE)
    }

    fn capacity_at(&self, centre: usize, spot: u32) -> u32 {
        self.capacity[self.at(centre, spot)].into()
    }

    fn visit(&mut self, place: usize) {
        self.awaits_visit[place] = false;
        match self.signs[place] {
            Sign::Bound(_) if self.links[place] != 0 => self.visit_flag(place),
            Sign::Empty if self.capacity[place] != 0 => self.visit_cell(place),
            _ => {}
        }
    }

    /// Applies the rules that need no other flag, and tells whether the `flag` is gone.
    fn drop_if_trivial(&mut self, flag: usize) -> bool {
        let (cells, capacity) = (self.linked(flag, CENTRE), self.capacity[flag]);
        if capacity == 0 {
            spots(cells).for_each(|spot| self.fix(self.at(flag, spot), Sign::Empty));
        } else if cells.count_ones() <= capacity.into() {
            self.unlink(flag);
        }
        self.links[flag] == 0
    }

    fn visit_flag(&mut self, flag: usize) {
        if self.drop_if_trivial(flag) {
            return;
        }
        let (cells, capacity) = (self.linked(flag, CENTRE), self.capacity_at(flag, CENTRE));
        for spot in spots(self.rivals(flag)) {
            let (other_cells, other_capacity) =
                (self.linked(flag, spot), self.capacity_at(flag, spot));
            // A flag cannot be exceeded if it has room for all that its rival allows, and for a
            // mine in each cell that the rival does not limit.
            if other_capacity <= capacity
                && other_capacity + (cells & !other_cells).count_ones() <= capacity
            {
                return self.unlink(flag);
            }
            if capacity <= other_capacity
                && capacity + (other_cells & !cells).count_ones() <= other_capacity
            {
                self.unlink(self.at(flag, spot));
            }
        }
    }

    fn visit_cell(&mut self, cell: usize) {
        let flags = self.linked(cell, CENTRE);
        // The cell dominates those that lie beside all of its flags.
        let dominated = spots(flags).fold(self.followers, |all, f| all & self.linked(cell, f));
        let others = |flag| (self.linked(cell, flag) & !dominated).count_ones();
        if spots(flags).all(|flag| others(flag) < self.capacity_at(cell, flag)) {
            return self.fix(cell, Sign::Mine);
        }
        for spot in spots(dominated & !(1 << CENTRE)) {
            let other = self.at(cell, spot);
            if self.is_crowded_out(other) {
                self.fix(other, Sign::Empty);
            }
        }
    }

    /// Whether the cells that dominate `cell` could fill one of its flags.
    fn is_crowded_out(&self, cell: usize) -> bool {
        let flags = self.linked(cell, CENTRE);
        // Mirroring a spot in the centre gives the centre as seen from that spot.
        let dominating = spots(self.rivals(cell))
            .filter(|&spot| self.followers >> (2 * CENTRE - spot) & 1 == 1)
            .filter(|&spot| self.linked(cell, spot) & !flags == 0)
            .fold(0, |all, spot| all | 1 << spot);
        let inside = |flag| (self.linked(cell, flag) & dominating).count_ones();
        spots(flags).any(|flag| inside(flag) >= self.capacity_at(cell, flag))
    }

    fn fix(&mut self, cell: usize, sign: Sign) {
        if sign == Sign::Mine {
            for spot in spots(self.linked(cell, CENTRE)) {
                let flag = self.at(cell, spot);
                self.capacity[flag] -= 1;
            }
        }
        self.signs[cell] = sign;
        self.capacity[cell] = 0;
        let flags = self.linked(cell, CENTRE);
        self.unlink(cell);
        for spot in spots(flags) {
            let flag = self.at(cell, spot);
            spots(self.linked(flag, CENTRE)).for_each(|spot| self.wake(self.at(flag, spot)));
        }
    }

    /// Takes away all links of `place`, at both their ends.
    fn unlink(&mut self, place: usize) {
        for spot in spots(self.linked(place, CENTRE)) {
            let other = self.at(place, spot);
            self.links[other] &= !(1 << (CENTRE + MIDDLE - spot));
            self.wake(other);
        }
        self.links[place] = 0;
    }

    fn wake(&mut self, place: usize) {
        if !std::mem::replace(&mut self.awaits_visit[place], true) {
            self.revisits.push(place as u32);
        }
    }

    fn finish(mut self) -> (Grid<Sign>, Component) {
        let mut component = Component::default();
        let is_open = |&place: &usize| match self.signs[place] {
            Sign::Bound(_) => self.links[place] != 0,
            _ => self.capacity[place] != 0,
        };
        let open = (0..self.links.len()).filter(is_open);
        let (cells, flags): (Vec<_>, Vec<_>) = open.partition(|&p| self.signs[p] == Sign::Empty);
        // A cell has no more need of its links, so its number takes their place.
        let place = |at: usize| [at / self.cols, at % self.cols].map(|at| at as u32);
        for cell in cells {
            self.links[cell] = component.add_cell(cell as u32, place(cell), 0.0);
        }
        component.flags = flags.iter().map(|&flag| place(flag)).collect();
        for flag in flags {
            let cells = spots(self.linked(flag, CENTRE)).map(|s| self.links[self.at(flag, s)]);
            component.add_constraint(cells, self.capacity[flag].into(), 0.0);
        }
        (Grid::from_cells(self.cols, self.signs), component)
    }
}
