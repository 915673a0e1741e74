//! A short cut through the first two rows of a solved grid.
//!
//! Every first row reads 123456789 in all 1,296 column orders, so it settles nothing. A digit's
//! label is then the place of the column that has it in the first row, and the second row is least
//! when each such column takes the earliest place open to it. That leaves few orders to try.

use super::arrangement::Arrangement;
use super::orientation::{ALL_LINES, LineSet, Orientation, chute_of};
use super::ties::{RowText, Ties};
use crate::bits::ones;

/// The arrangements of a solved grid that tie for the least first two rows.
pub(super) fn first_two_rows(views: &[Orientation; 2]) -> Vec<Arrangement> {
    let mut ties = Ties::new();
    for (transposed, view) in [false, true].into_iter().zip(views) {
        for top in 0..9 {
            let mut column_of = [0; 10];
            for (column, &value) in (0..).zip(&view.rows[top][..9]) {
                column_of[usize::from(value)] = column;
            }
            for second in (top / 3 * 3..).take(3).filter(|&row| row != top) {
                let partners = view.rows[second].map(|value| column_of[usize::from(value)]);
                let pair = RowPair { transposed, view, rows: [top, second], partners };
                pair.write(Order::EMPTY, RowText::default(), 0, &mut ties);
            }
        }
    }
    let mut least = Vec::new();
    ties.move_to(&mut least);
    least
}

struct RowPair<'a> {
    transposed: bool,
    view: &'a Orientation,
    rows: [usize; 2],
    /// For each column, the one whose first row has the digit of its second.
    partners: [u8; 16],
}

impl RowPair<'_> {
    /// Writes the second row from `start` on, in each column order that may be least.
    fn write(&self, mut order: Order, mut text: RowText, start: usize, ties: &mut Ties) {
        for place in start..9 {
            if order.columns[place] == VACANT {
                for column in ones(order.contenders(place)) {
                    let mut longer = order;
                    longer.seat(column as u8);
                    let text = self.write_cell(&mut longer, text, place);
                    if !ties.beat(text) {
                        self.write(longer, text, place + 1, ties);
                    }
                }
                return;
            }
            text = self.write_cell(&mut order, text, place);
            if ties.beat(text) {
                return;
            }
        }
        let Self { transposed, view, rows, .. } = *self;
        ties.add(text, Arrangement::of_full_rows(transposed, view, rows, order.columns));
    }

    fn write_cell(&self, order: &mut Order, text: RowText, place: usize) -> RowText {
        text.with(place, order.seat(self.partners[usize::from(order.columns[place])]) + 1)
    }
}

const VACANT: u8 = u8::MAX;

/// A column order with gaps. Stacks are seated from the left, and so are the columns of each.
#[derive(Clone, Copy)]
struct Order {
    columns: [u8; 9],
    places: [u8; 9],
    unseated: LineSet,
    unseated_stacks: LineSet,
    /// For each stack that has been seated, the place of its next column.
    next_in_stack: [u8; 3],
    /// The first place of the next stack to be seated.
    next_stack: u8,
}

impl Order {
    const EMPTY: Self = Self {
        columns: [VACANT; 9],
        places: [VACANT; 9],
        unseated: ALL_LINES,
        unseated_stacks: ALL_LINES,
        next_in_stack: [0; 3],
        next_stack: 0,
    };

    /// The columns that may fill the first gap, which is at `place`.
    fn contenders(&self, place: usize) -> LineSet {
        match place % 3 {
            0 => self.unseated_stacks,
            _ => self.unseated & chute_of(self.columns[place - 1]),
        }
    }

    /// The place of `column`, which takes the earliest open to it if it has none.
    fn seat(&mut self, column: u8) -> u8 {
        if self.unseated & 1 << column != 0 {
            let next = &mut self.next_in_stack[usize::from(column / 3)];
            if self.unseated_stacks & 1 << column != 0 {
                self.unseated_stacks &= !chute_of(column);
                *next = self.next_stack;
                self.next_stack += 3;
            }
            self.unseated &= !(1 << column);
            self.columns[usize::from(*next)] = column;
            self.places[usize::from(column)] = *next;
            *next += 1;
        }
        self.places[usize::from(column)]
    }
}
