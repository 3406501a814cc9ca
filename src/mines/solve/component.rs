//! The model that every technique works on: a 0/1 packing problem.
//!
//! Each open cell holds a mine or not, and each constraint limits the mines among some cells.
//! Taking a mine away never breaks a constraint. Much of the solver relies on that.

use super::effort::Cells;
use super::lists::Lists;

/// One mine, in the fixed-point numbers in which bounds are added up.
pub const MINE: i64 = 1 << 20;

/// Whether each cell of a component holds a mine.
pub type Filling = Vec<bool>;

pub fn count(filling: &[bool]) -> usize {
    filling.iter().filter(|&&mine| mine).count()
}

/// The filling that has the mines among these `cells`, and leaves the open cells empty.
pub fn mines_of(cells: &[Option<bool>]) -> Filling {
    cells.iter().map(|&cell| cell == Some(true)).collect()
}

/// The answer to the question whether some filling has a given number of mines.
pub enum Answer {
    Found(Filling),
    Refuted,
    GaveUp,
}

/// Lists each cell of a constraint once, with how often its mine counts there.
pub fn weighted(cells: &[u32]) -> impl Iterator<Item = (usize, usize)> {
    let runs = cells.chunk_by(|a, b| a == b);
    runs.map(|run| (run[0] as usize, run.len()))
}

/// How far a primal value is from being whole.
pub fn fraction(value: f32) -> f32 {
    value.min(1.0 - value)
}

/// Some open cells of the field, with their constraints.
///
/// Cells are numbered from 0 in reading order. A constraint is a flag or a cut. It has a sorted
/// list of cells, and a capacity for mines among them. A cut may list a cell twice, and a mine
/// there then counts twice.
#[derive(Debug, Clone, Default)]
pub struct Component {
    /// Each cell's number in the *parent*, which is the component that this one was taken from.
    pub origins: Vec<u32>,
    /// Each cell's row and column in the field.
    pub places: Vec<[u32; 2]>,
    pub constraints: Lists,
    pub capacity: Vec<u32>,
    /// The row and column of each flag. The flags are the first constraints. The others are cuts,
    /// which every filling obeys if it obeys the flags.
    pub flags: Vec<[u32; 2]>,
    /// Per cell, the fraction of a mine that the relaxation puts there.
    pub primal: Vec<f32>,
    /// Per constraint, its Lagrange multiplier: the price of one more unit of capacity.
    pub duals: Vec<f32>,
}

impl Component {
    pub fn cells(&self) -> usize {
        self.origins.len()
    }

    /// The number of cells, for comparing with a limit.
    pub fn size(&self) -> Cells {
        Cells(self.cells())
    }

    pub fn add_cell(&mut self, origin: u32, place: [u32; 2], primal: f32) -> u32 {
        self.origins.push(origin);
        self.places.push(place);
        self.primal.push(primal);
        self.origins.len() as u32 - 1
    }

    pub fn copy_cell(&mut self, parent: &Self, cell: usize) -> u32 {
        self.add_cell(cell as u32, parent.places[cell], parent.primal[cell])
    }

    pub fn add_constraint(
        &mut self,
        cells: impl IntoIterator<Item = u32>,
        capacity: u32,
        dual: f32,
    ) {
        self.constraints.push(cells);
        self.capacity.push(capacity);
        self.duals.push(dual);
    }

    /// Takes `parts` whose parent is this component, and gives them this component's parent
    /// instead.
    pub fn rebased(&self, mut parts: Vec<Self>) -> Vec<Self> {
        for part in &mut parts {
            part.origins = part.take_from(&self.origins);
        }
        parts
    }

    /// Picks this component's values from a list that has one for each cell of the parent.
    pub fn take_from<T: Copy>(&self, whole: &[T]) -> Vec<T> {
        let origins = self.origins.iter();
        origins.map(|&origin| whole[origin as usize]).collect()
    }

    /// The reverse of [`Self::take_from`].
    pub fn put_back<T: Copy>(&self, values: &[T], whole: &mut [T]) {
        for (&origin, &value) in self.origins.iter().zip(values) {
            whole[origin as usize] = value;
        }
    }

    /// The cells of its parent in which this component's `filling` differs from the parent's.
    pub fn differences(&self, filling: &[bool], of_parent: &[bool]) -> Vec<u32> {
        let cells = self.origins.iter().zip(filling);
        let differing = cells.filter(|&(&origin, &mine)| mine != of_parent[origin as usize]);
        differing.map(|(&origin, _)| origin).collect()
    }

    /// Takes over the cuts of a `window`, and its primal values and duals as a start for later.
    pub fn learn_from(&mut self, window: &Self) {
        window.put_back(&window.primal, &mut self.primal);
        for (place, &dual) in window.flags.iter().zip(&window.duals) {
            let flag = self
                .flags
                .binary_search(place)
                .expect("a window has no other flags");
            self.duals[flag] = dual;
        }
        for cut in window.flags.len()..window.constraints.len() {
            let cells = window.constraints[cut]
                .iter()
                .map(|&cell| window.origins[cell as usize]);
            self.add_constraint(cells, window.capacity[cut], window.duals[cut]);
        }
    }

    /// For each cell, the flags beside it.
    pub fn flags_around(&self) -> Lists {
        self.constraints.transposed(self.flags.len(), self.cells())
    }

    pub fn has_cuts(&self) -> bool {
        self.constraints.len() > self.flags.len()
    }

    /// Drops the cuts that are not `worth` keeping.
    pub fn keep_cuts(&mut self, worth: impl Fn(&Self, usize) -> bool) {
        let mut kept = Self::default();
        let cuts = (self.flags.len()..self.constraints.len()).filter(|&cut| worth(self, cut));
        for constraint in (0..self.flags.len()).chain(cuts) {
            let cells = self.constraints[constraint].iter().copied();
            kept.add_constraint(cells, self.capacity[constraint], self.duals[constraint]);
        }
        (self.constraints, self.capacity, self.duals) =
            (kept.constraints, kept.capacity, kept.duals);
    }

    pub fn has_dual(&self, constraint: usize) -> bool {
        const NOISE: f32 = 2e-4;
        self.duals[constraint] > NOISE
    }

    /// The sum of the primal values of these `cells`.
    pub fn used(&self, cells: &[u32]) -> f32 {
        cells.iter().map(|&cell| self.primal[cell as usize]).sum()
    }

    /// The capacity of a constraint that the primal values leave unused.
    pub fn slack(&self, constraint: usize) -> f32 {
        self.capacity[constraint] as f32 - self.used(&self.constraints[constraint])
    }
}
