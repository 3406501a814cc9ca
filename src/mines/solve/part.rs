//! A piece of the problem: open cells, and limits on the mines among them.

use super::bound::MINE;
use super::lists::Lists;

/// Whether each cell of a part holds a mine.
pub type Filling = Vec<bool>;

pub fn count(filling: &[bool]) -> usize {
    filling.iter().filter(|&&mine| mine).count()
}

/// The reply to: is there a filling with so many mines?
pub enum Answer {
    Found(Filling),
    Refuted,
    GaveUp,
}

/// Each cell of a limit once, with how often it counts.
pub fn weighted(cells: &[u32]) -> impl Iterator<Item = (usize, usize)> {
    let runs = cells.chunk_by(|a, b| a == b);
    runs.map(|run| (run[0] as usize, run.len()))
}

/// How far a share is from being whole.
pub fn fraction(share: f32) -> f32 {
    share.min(1.0 - share)
}

/// Cells are numbered from 0 in reading order. A limit is a flag or a cut: a sorted list of cells
/// and the room for mines among them. A cut may list a cell twice, and its mine then counts twice.
#[derive(Debug, Clone)]
pub struct Part {
    /// Each cell's number in what the part was taken from.
    pub origins: Vec<u32>,
    /// What a mine in each cell is worth: one [`MINE`], except in a [window](super::window).
    pub worths: Vec<i64>,
    pub limits: Lists,
    pub room: Vec<u32>,
    /// The first so many limits are flags. The others follow from them.
    pub flags: usize,
    /// Per cell, the fraction of a mine that the relaxation puts there.
    pub shares: Vec<f32>,
    /// Per limit, what the relaxation would pay for one more unit of room.
    pub prices: Vec<f32>,
}

impl Part {
    pub fn new() -> Self {
        Self {
            origins: Vec::new(),
            worths: Vec::new(),
            limits: Lists::new(),
            room: Vec::new(),
            flags: 0,
            shares: Vec::new(),
            prices: Vec::new(),
        }
    }

    pub fn cells(&self) -> usize {
        self.origins.len()
    }

    pub fn add_cell(&mut self, origin: u32, share: f32) -> u32 {
        self.origins.push(origin);
        self.worths.push(MINE);
        self.shares.push(share);
        self.origins.len() as u32 - 1
    }

    pub fn add_limit(&mut self, cells: impl IntoIterator<Item = u32>, room: u32, price: f32) {
        self.limits.push(cells);
        self.room.push(room);
        self.prices.push(price);
    }

    /// Lets the origins skip `parent`, and point into what that was taken from.
    pub fn rebase(&mut self, parent: &Self) {
        self.origins = self.take_from(&parent.origins);
    }

    /// This part's share of something that is given per cell of its parent.
    pub fn take_from<T: Copy>(&self, whole: &[T]) -> Vec<T> {
        let origins = self.origins.iter();
        origins.map(|&origin| whole[origin as usize]).collect()
    }

    pub fn put_back(&self, filling: &[bool], whole: &mut [bool]) {
        for (&origin, &mine) in self.origins.iter().zip(filling) {
            whole[origin as usize] = mine;
        }
    }

    /// Drops the cuts that are not `worth` keeping.
    pub fn keep_cuts(&mut self, worth: impl Fn(&Self, usize) -> bool) {
        let mut kept = Self::new();
        for limit in (0..self.limits.len()).filter(|&l| l < self.flags || worth(self, l)) {
            let cells = self.limits[limit].iter().copied();
            kept.add_limit(cells, self.room[limit], self.prices[limit]);
        }
        (self.limits, self.room, self.prices) = (kept.limits, kept.room, kept.prices);
    }

    pub fn is_priced(&self, limit: usize) -> bool {
        self.prices[limit] > 2e-4
    }

    /// The shares of some cells together.
    pub fn used(&self, cells: &[u32]) -> f32 {
        cells.iter().map(|&cell| self.shares[cell as usize]).sum()
    }

    /// The room of a limit that the shares leave unused.
    pub fn slack(&self, limit: usize) -> f32 {
        self.room[limit] as f32 - self.used(&self.limits[limit])
    }
}
