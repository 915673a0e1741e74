//! The start of an isomorph, which the searches lengthen one row at a time.
//!
//! After each row they keep every arrangement that ties for the least rows so far. Two things keep
//! those few. Digits are labelled in order of appearance, since no other labelling can be less.
//! And columns that have shown only blanks are *free*: their order is left open until a digit
//! tells them apart. Blanks sort first, so free columns lead their stack, and free stacks the row.

use std::array;

use super::isomorphism::Isomorphism;
use super::orientation::{ALL_LINES, LineSet, Orientation, chute_of};
use crate::bits::ones;

/// Stands for the label of a digit that has not been met. It is above every real one.
pub(super) const UNLABELLED: u8 = 15;

/// Some rows of an isomorph, and what they settle about columns and labels.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    pub transposed: bool,
    /// The view's rows and columns, in their new order.
    rows: [u8; 9],
    pub columns: [u8; 9],
    used_rows: LineSet,
    pub free_columns: LineSet,
    /// What each value becomes; 0 for a blank. It is padded to spare a bounds check.
    labels: [u8; 16],
    label_count: u8,
}

impl Arrangement {
    /// The two with no rows yet: the board's, and its transpose's.
    pub fn roots() -> [Self; 2] {
        [Self::new(false), Self::new(true)]
    }

    fn new(transposed: bool) -> Self {
        Self {
            transposed,
            rows: [0; 9],
            columns: array::from_fn(|column| column as u8),
            used_rows: 0,
            free_columns: ALL_LINES,
            labels: array::from_fn(|value| if value == 0 { 0 } else { UNLABELLED }),
            label_count: 0,
        }
    }

    /// The arrangement that starts with two rows of a solved grid.
    pub fn of_full_rows(
        transposed: bool,
        view: &Orientation,
        [top, second]: [usize; 2],
        columns: [u8; 9],
    ) -> Self {
        let mut arrangement = Self { columns, ..Self::new(transposed) };
        arrangement.add_row(view, top, 0);
        arrangement.add_row(view, second, 1);
        for column in columns {
            arrangement.label(view.rows[top][usize::from(column)]);
        }
        arrangement
    }

    /// The rows worth trying after its first `depth`.
    pub fn next_rows(&self, view: &Orientation, depth: usize) -> LineSet {
        let unused = ALL_LINES & !self.used_rows;
        let starts_band = depth.is_multiple_of(3);
        let allowed = if starts_band { unused } else { unused & chute_of(self.rows[depth - 1]) };
        ones(allowed & view.copies)
            .filter(|&row| view.stand_ins[row] & unused != 0)
            .fold(allowed, |set, row| set ^ 1 << row)
    }

    /// The view's row that comes at `depth`.
    pub fn row(&self, depth: usize) -> usize {
        self.rows[depth].into()
    }

    pub fn add_row(&mut self, view: &Orientation, row: usize, depth: usize) {
        self.rows[depth] = row as u8;
        self.used_rows |= 1 << row;
        self.free_columns &= !view.filled[row];
    }

    /// What `value` becomes, or [`UNLABELLED`].
    pub fn label_so_far(&self, value: u8) -> u8 {
        self.labels[usize::from(value % 16)]
    }

    /// What `value` becomes. A digit met for the first time takes the next label.
    pub fn label(&mut self, value: u8) -> u8 {
        let label = &mut self.labels[usize::from(value % 16)];
        self.label_count += u8::from(*label == UNLABELLED);
        *label = self.label_count.min(*label);
        *label
    }

    pub fn into_isomorphism(mut self) -> Isomorphism {
        let digits = array::from_fn(|index| self.label(index as u8 + 1) - 1);
        Isomorphism::from_orders(self.transposed, self.rows, self.columns, digits)
    }
}
