//! Annealed orders, saved from one diagram for the next.
//!
//! On a regular field, the walk asks many questions about nearly the same cells. Annealing costs as
//! much as the sweep that answers one, so a question takes over the orders of the one before. Any
//! order is correct, so a saved one that suits badly only costs time.

use crate::mines::solve::component::Component;

/// Each order lists places in the field, because the numbers of cells differ between components.
#[derive(Default)]
pub struct SavedOrders(Vec<Vec<[u32; 2]>>);

impl SavedOrders {
    pub fn new(orders: &[Vec<u32>], component: &Component) -> Self {
        let place = |&cell: &u32| component.places[cell as usize];
        Self(
            orders
                .iter()
                .map(|order| order.iter().map(place).collect())
                .collect(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The orders for the cells of another `component`, unless most of its cells are new.
    pub fn adapted_to(&self, component: &Component) -> Option<Vec<Vec<u32>>> {
        let is_shared = |place: &&[u32; 2]| component.places.binary_search(place).is_ok();
        let shared = self.0.first()?.iter().filter(is_shared).count();
        let adapt = |places: &Vec<[u32; 2]>| adapt(places, component);
        (2 * shared > component.cells()).then(|| self.0.iter().map(adapt).collect())
    }
}

fn adapt(places: &[[u32; 2]], component: &Component) -> Vec<u32> {
    let mut ranks = vec![None; component.cells()];
    for (rank, place) in places.iter().enumerate() {
        if let Ok(cell) = component.places.binary_search(place) {
            ranks[cell] = Some(rank);
        }
    }
    // A new cell goes with a cell of one of its flags, which keeps the frontier narrow.
    for cells in component.constraints.iter() {
        let known = cells.iter().find_map(|&cell| ranks[cell as usize]);
        for &cell in cells {
            ranks[cell as usize] = ranks[cell as usize].or(known);
        }
    }
    let mut order: Vec<u32> = (0..component.cells() as u32).collect();
    order.sort_by_key(|&cell| ranks[cell as usize]);
    order
}
