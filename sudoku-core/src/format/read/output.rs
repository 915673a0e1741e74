//! Where records wait for the reader's caller.

use std::collections::VecDeque;

use crate::{ReadError, ReadWarning, Record};

/// What the reader yields.
pub type Item = Result<Record, ReadError>;

#[derive(Default)]
pub struct Output {
    due: VecDeque<Item>,
    /// How many items there have been, good and bad.
    pub count: u64,
    pub warnings: Vec<ReadWarning>,
    /// Nothing more will be added.
    pub is_closed: bool,
}

impl Output {
    pub fn push(&mut self, item: Item) {
        if !self.is_closed {
            self.count += 1;
            self.due.push_back(item);
        }
    }

    /// Ends the input with an error.
    pub fn abort(&mut self, error: ReadError) {
        self.push(Err(error));
        self.is_closed = true;
    }

    pub fn pop(&mut self) -> Option<Item> {
        self.due.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.due.is_empty()
    }
}
