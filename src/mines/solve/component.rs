//! The model: a 0/1 packing problem of open cells, and constraints on the mines among them.

use super::lists::Lists;

/// One mine, in fixed point.
pub const MINE: i64 = 1 << 20;

/// Whether each cell of a component holds a mine.
pub type Filling = Vec<bool>;

pub fn count(filling: &[bool]) -> usize {
    filling.iter().filter(|&&mine| mine).count()
}

/// The mines among cells of which some are still open.
pub fn mines_of(cells: &[Option<bool>]) -> Filling {
    cells.iter().map(|&cell| cell == Some(true)).collect()
}

/// The reply to: is there a filling with so many mines?
pub enum Answer {
    Found(Filling),
    Refuted,
    GaveUp,
}

/// Each cell of a constraint once, with how often it counts.
pub fn weighted(cells: &[u32]) -> impl Iterator<Item = (usize, usize)> {
    let runs = cells.chunk_by(|a, b| a == b);
    runs.map(|run| (run[0] as usize, run.len()))
}

/// How far a primal value is from being whole.
pub fn fraction(value: f32) -> f32 {
    value.min(1.0 - value)
}

/// Cells are numbered from 0 in reading order. A constraint is a flag or a cut: a sorted list of cells
/// and the capacity for mines among them. A cut may list a cell twice, and its mine then counts twice.
#[derive(Debug, Clone, Default)]
pub struct Component {
    /// Each cell's number in what the component was taken from.
    pub origins: Vec<u32>,
    /// Each cell's row and column in the field.
    pub places: Vec<[u32; 2]>,
    pub constraints: Lists,
    pub capacity: Vec<u32>,
    /// The row and column of each flag. They are the first constraints, and the others follow from them.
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

    /// Lets the origins of its `parts` skip this component, and point into what it was taken from.
    pub fn rebased(&self, mut parts: Vec<Self>) -> Vec<Self> {
        for part in &mut parts {
            part.origins = part.take_from(&self.origins);
        }
        parts
    }

    /// This component's part of something that is given per cell of its parent.
    pub fn take_from<T: Copy>(&self, whole: &[T]) -> Vec<T> {
        let origins = self.origins.iter();
        origins.map(|&origin| whole[origin as usize]).collect()
    }

    pub fn put_back<T: Copy>(&self, values: &[T], whole: &mut [T]) {
        for (&origin, &value) in self.origins.iter().zip(values) {
            whole[origin as usize] = value;
        }
    }

    /// For each cell, the flags beside it.
    pub fn flags_around(&self) -> Lists {
        self.constraints.transposed(self.flags.len(), self.cells())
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

    /// The primal values of some cells together.
    pub fn used(&self, cells: &[u32]) -> f32 {
        cells.iter().map(|&cell| self.primal[cell as usize]).sum()
    }

    /// The capacity of a constraint that the primal values leave unused.
    pub fn slack(&self, constraint: usize) -> f32 {
        self.capacity[constraint] as f32 - self.used(&self.constraints[constraint])
    }
}
