//! Lists kept for each cell.

use std::ops::Index;

/// A list for each cell, all in one allocation.
#[derive(Debug)]
pub(crate) struct CellLists<T> {
    items: Vec<T>,
    ends: Vec<u32>,
}

impl<T> CellLists<T> {
    pub fn new(lists: impl Iterator<Item = impl IntoIterator<Item = T>>) -> Self {
        let (mut items, mut ends) = (Vec::new(), vec![0]);
        for list in lists {
            list.into_iter().for_each(|item| items.push(item));
            ends.push(items.len() as u32);
        }
        Self { items, ends }
    }
}

impl<T, Cell: Into<usize>> Index<Cell> for CellLists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, cell: Cell) -> &[T] {
        let cell = cell.into();
        &self.items[self.ends[cell] as usize..self.ends[cell + 1] as usize]
    }
}
