//! Many short lists in one flat vector: compressed sparse rows.

use std::ops::Index;

#[derive(Debug, Clone)]
pub struct Lists<T = u32> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self {
            starts: vec![0],
            items: Vec::new(),
        }
    }
}

impl<T: Copy + Default> Lists<T> {
    /// Sorts the items into `count` lists by their keys, keeping their order.
    pub fn grouped(count: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        // This is a counting sort. Each count is stored two places late, so that after summing,
        // `starts[key + 1]` is where list `key` begins. Filling the list moves that to its end.
        let mut starts = vec![0; count + 2];
        pairs
            .clone()
            .for_each(|(key, _)| starts[key as usize + 2] += 1);
        for list in 2..starts.len() {
            starts[list] += starts[list - 1];
        }
        let mut items = vec![T::default(); starts[count + 1] as usize];
        pairs.for_each(|(key, item)| {
            let next = &mut starts[key as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        });
        starts.pop();
        Self { starts, items }
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The length of all lists together.
    pub fn size(&self) -> usize {
        self.items.len()
    }

    pub fn into_items(self) -> Vec<T> {
        self.items
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> + Clone {
        let ranges = self.starts.windows(2);
        ranges.map(|range| &self.items[range[0] as usize..range[1] as usize])
    }
}

impl Lists {
    /// For each number below `count`, which of the first `lists` lists hold it.
    pub fn transposed(&self, lists: usize, count: usize) -> Self {
        let pairs = self.iter().zip(0..lists as u32);
        let pairs = pairs.flat_map(|(list, index)| list.iter().map(move |&item| (item, index)));
        Self::grouped(count, pairs)
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
