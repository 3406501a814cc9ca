//! A piece of the problem: open cells, and limits on the mines among them.

use super::lists::Lists;

/// Whether each cell of a part holds a mine.
pub type Filling = Vec<bool>;

pub fn count(filling: &[bool]) -> usize {
    filling.iter().filter(|&&mine| mine).count()
}

/// Cells are numbered from 0 in reading order. A limit is a flag or a cut: a sorted list of cells
/// and the room for mines among them. A cut may list a cell twice, and its mine then counts twice.
#[derive(Debug, Clone)]
pub struct Part {
    /// Where each cell lies in the field.
    pub places: Vec<u32>,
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
            places: Vec::new(),
            limits: Lists::new(),
            room: Vec::new(),
            flags: 0,
            shares: Vec::new(),
            prices: Vec::new(),
        }
    }

    pub fn cells(&self) -> usize {
        self.places.len()
    }

    pub fn add_cell(&mut self, place: u32, share: f32) -> u32 {
        self.places.push(place);
        self.shares.push(share);
        self.places.len() as u32 - 1
    }

    pub fn add_limit(&mut self, cells: impl IntoIterator<Item = u32>, room: u32, price: f32) {
        self.limits.push(cells);
        self.room.push(room);
        self.prices.push(price);
    }

    /// The room of a limit that the shares leave unused.
    pub fn slack(&self, limit: usize) -> f32 {
        let shares = self.limits[limit].iter();
        let used: f32 = shares.map(|&cell| self.shares[cell as usize]).sum();
        self.room[limit] as f32 - used
    }
}
