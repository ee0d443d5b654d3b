//! Many short lists in one block of memory.

use std::collections::TryReserveError;
use std::ops::Index;

use crate::table::make_room;

pub struct Lists<T> {
    items: Vec<T>,
    /// Where each list begins, and then where the last one ends.
    bounds: Vec<usize>,
}

impl<T> Lists<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }

    /// `count` lists, from items that each come with the number of theirs.
    pub fn grouping(count: usize, mut items: Vec<(u32, T)>) -> Self {
        items.sort_unstable_by_key(|item| item.0);
        let (mut lists, mut items) = (Self::new(), items.into_iter().peekable());
        for list in 0..count as u32 {
            while let Some((_, item)) = items.next_if(|item| item.0 == list) {
                lists.push(item);
            }
            lists.close();
        }
        lists
    }

    /// Adds to the list that is not closed yet.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline]
    pub fn close(&mut self) {
        self.bounds.push(self.items.len());
    }

    /// How many lists are closed.
    #[inline]
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The bytes that a list takes on average.
    pub fn bytes_each(&self) -> usize {
        size_of::<usize>() + size_of_val(&self.items[..]) / self.bounds.len()
    }

    /// Makes room for `more` lists of the average length.
    pub fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        let length = self.items.len().div_ceil(self.bounds.len());
        make_room(&mut self.items, more * length)?;
        make_room(&mut self.bounds, more)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.len()).map(|list| &self[list])
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list]..self.bounds[list + 1]]
    }
}
