//! The search for the least isomorph of any board, even one with conflicts. It writes each row
//! cell by cell, in every column order that may be least.

use super::arrangement::Arrangement;
use super::isomorphism::Isomorphism;
use super::orientation::{ALL_LINES, CHUTES, LineSet, Orientation, chute_of};
use super::ties::{RowText, Ties};
use crate::bits::ones;

/// An isomorphism that turns the board into its least isomorph.
pub(super) fn least(views: &[Orientation; 2]) -> Isomorphism {
    let (mut ties, mut parents) = (first_row(views), Vec::new());
    for depth in 1..9 {
        ties.move_to(&mut parents);
        for parent in &parents {
            let view = &views[usize::from(parent.transposed)];
            for row in ones(parent.next_rows(view, depth)) {
                Extension::offer(parent, views, row, depth, &mut ties);
            }
        }
    }
    ties.move_to(&mut parents);
    parents[0].into_isomorphism()
}

fn first_row(views: &[Orientation; 2]) -> Ties {
    let roots = Arrangement::roots();
    let mut starts = Vec::with_capacity(18);
    for (root, view) in roots.iter().zip(views) {
        starts.extend(ones(root.next_rows(view, 0)).map(|row| (root, view, row)));
    }
    // An early low bound spares the full rows, which have the most column orders.
    let sparsest = (0..starts.len()).min_by_key(|&at| {
        let (_, view, row) = starts[at];
        let [a, b, c] = CHUTES.map(|stack| 1 << (2 * clues_in(view.filled[row], stack)));
        (a.min(b).min(c), a + b + c)
    });
    starts.swap(0, sparsest.unwrap_or(0));
    let mut ties = Ties::new();
    for (root, _, row) in starts {
        Extension::offer(root, views, row, 0, &mut ties);
    }
    ties
}

fn clues_in(filled: LineSet, stack: LineSet) -> u8 {
    [0, 1, 1, 2, 1, 2, 2, 3][usize::from((filled & stack) >> stack.trailing_zeros()) & 7]
}

/// The ways to add one row to an arrangement.
struct Extension<'a> {
    parent: &'a Arrangement,
    values: &'a [u8; 16],
    filled: LineSet,
    /// The board with this view's columns as its rows.
    crosswise: &'a Orientation,
    ties: &'a mut Ties,
}

impl Extension<'_> {
    fn offer(
        parent: &Arrangement,
        views: &[Orientation; 2],
        row: usize,
        depth: usize,
        ties: &mut Ties,
    ) {
        let view = &views[usize::from(parent.transposed)];
        let crosswise = &views[usize::from(!parent.transposed)];
        let mut child = *parent;
        child.add_row(view, row, depth);
        let mut extension = Extension {
            parent,
            values: &view.rows[row],
            filled: view.filled[row],
            crosswise,
            ties,
        };
        if child.free_columns == parent.free_columns {
            extension.keep_columns(child);
        } else {
            extension.order_columns(child, RowText::default(), 0, ALL_LINES);
        }
    }

    /// Writes a row that has no digit in a free column.
    fn keep_columns(&mut self, mut child: Arrangement) {
        let mut text = RowText::default();
        for (place, &column) in self.parent.columns.iter().enumerate() {
            text = text.with(place, child.label(self.values[usize::from(column)]));
            if self.ties.beat(text) {
                return;
            }
        }
        self.ties.add(text, child);
    }

    /// Writes the row from `start` on, in each order of the columns `left` that may be least.
    fn order_columns(
        &mut self,
        mut child: Arrangement,
        mut text: RowText,
        start: usize,
        mut left: LineSet,
    ) {
        for place in start..9 {
            let choices = self.choices(&child, place, left);
            for column in ones(choices & (choices - 1)) {
                if self.crosswise.stand_ins[column] & choices != 0 {
                    continue;
                }
                let mut sibling = child;
                let text = self.write(&mut sibling, text, place, column);
                if !self.ties.beat(text) {
                    self.order_columns(sibling, text, place + 1, left & !(1 << column));
                }
            }
            let column = choices.trailing_zeros() as usize;
            text = self.write(&mut child, text, place, column);
            left &= !(1 << column);
            if self.ties.beat(text) {
                return;
            }
        }
        self.ties.add(text, child);
    }

    fn write(
        &self,
        child: &mut Arrangement,
        text: RowText,
        place: usize,
        column: usize,
    ) -> RowText {
        child.columns[place] = column as u8;
        text.with(place, child.label(self.values[column]))
    }

    /// The columns worth trying at `place`: at least one.
    fn choices(&self, child: &Arrangement, place: usize, left: LineSet) -> LineSet {
        let (incumbent, free) = (self.parent.columns[place], self.parent.free_columns & left);
        if self.parent.free_columns & 1 << incumbent == 0 {
            1 << incumbent
        } else if !place.is_multiple_of(3) {
            self.leaders(free & chute_of(child.columns[place - 1]))
        } else if chute_of(incumbent) & !self.parent.free_columns != 0 {
            self.leaders(free & chute_of(incumbent))
        } else {
            self.leaders_of_free_stacks(free)
        }
    }

    /// Of some free columns of one stack, those that may come first: any one blank, or else all.
    fn leaders(&self, columns: LineSet) -> LineSet {
        match columns & !self.filled {
            0 => columns,
            blanks => blanks & blanks.wrapping_neg(),
        }
    }

    /// The leaders of the free stacks with the fewest digits. Of blank stacks, any one will do.
    fn leaders_of_free_stacks(&self, free: LineSet) -> LineSet {
        let (mut fewest, mut leaders) = (u8::MAX, 0);
        for stack in CHUTES.into_iter().filter(|&stack| free & stack == stack) {
            match clues_in(self.filled, stack) {
                0 => return self.leaders(stack),
                clues if clues < fewest => (fewest, leaders) = (clues, self.leaders(stack)),
                clues if clues == fewest => leaders |= self.leaders(stack),
                _ => {}
            }
        }
        leaders
    }
}
