//! The search for the least isomorph, one row at a time.
//!
//! After each row it keeps every arrangement that ties for the least rows so far. Two things keep
//! those few. Digits are labelled in order of appearance, since no other labelling can be less.
//! And columns that have shown only blanks are *free*: their order is left open until a digit
//! tells them apart. Blanks sort first, so free columns lead their stack, and free stacks the row.

use std::{array, mem};

use super::isomorphism::Isomorphism;
use crate::bits::ones;

/// A set of rows or of columns, one bit each.
pub(super) type LineSet = u16;

pub(super) const ALL_LINES: LineSet = 0o777;
const CHUTES: [LineSet; 3] = [0o007, 0o070, 0o700];

/// The band of a row, or the stack of a column.
pub(super) fn chute_of(line: u8) -> LineSet {
    CHUTES[usize::from(line / 3)]
}

/// An isomorphism that turns `values` into their least isomorph. A solved grid has a quicker way
/// through its `first_two_rows`.
pub(super) fn least(
    values: &[u8; 81],
    first_two_rows: Option<fn(&[Orientation; 2]) -> Ties>,
) -> Isomorphism {
    let views = [Orientation::new(values, false), Orientation::new(values, true)];
    let (mut ties, rows_done) =
        first_two_rows.map_or_else(|| (first_row(&views), 1), |rows| (rows(&views), 2));
    let mut parents = Vec::new();
    for depth in rows_done..9 {
        ties.move_to(&mut parents);
        for parent in &parents {
            let view = &views[usize::from(parent.transposed)];
            for row in ones(view.next_rows(parent, depth)) {
                Extension::offer(parent, &views, row, depth, &mut ties);
            }
        }
    }
    ties.arrangements[0].into_isomorphism()
}

fn first_row(views: &[Orientation; 2]) -> Ties {
    let roots = [Arrangement::new(false), Arrangement::new(true)];
    let mut starts = Vec::with_capacity(18);
    for (root, view) in roots.iter().zip(views) {
        starts.extend(ones(view.next_rows(root, 0)).map(|row| (root, view, row)));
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

/// The board, or its transpose.
pub(super) struct Orientation {
    pub(super) rows: [[u8; 9]; 9],
    /// For each row, the columns in which it has a digit.
    filled: [LineSet; 9],
    /// For each row, the earlier rows that can stand in for it: its equals in the band, and any
    /// band equal to its own. Taking those first spares a repetitive board its repeats.
    stand_ins: [LineSet; 9],
}

impl Orientation {
    fn new(values: &[u8; 81], transposed: bool) -> Self {
        let (down, across) = if transposed { (1, 9) } else { (9, 1) };
        let rows: [[u8; 9]; 9] =
            array::from_fn(|row| array::from_fn(|column| values[row * down + column * across]));
        let filled =
            rows.map(|row| row.iter().rfold(0, |set, &value| set << 1 | LineSet::from(value != 0)));
        let equal = |a: usize, b: usize| filled[a] == filled[b] && rows[a] == rows[b];
        let mut stand_ins = [0; 9];
        for top in [0, 3, 6] {
            for (earlier, later) in [(top, top + 1), (top, top + 2), (top + 1, top + 2)] {
                stand_ins[later] |= LineSet::from(equal(earlier, later)) << earlier;
            }
        }
        for (earlier, later) in [(0, 3), (0, 6), (3, 6)] {
            if (0..3).all(|row| equal(earlier + row, later + row)) {
                stand_ins[later..later + 3].iter_mut().for_each(|set| *set |= 0o7 << earlier);
            }
        }
        Self { rows, filled, stand_ins }
    }

    /// The rows worth trying after the `depth` rows of `parent`.
    fn next_rows(&self, parent: &Arrangement, depth: usize) -> LineSet {
        let unused = ALL_LINES & !parent.used_rows;
        let starts_band = depth.is_multiple_of(3);
        let allowed = if starts_band { unused } else { unused & chute_of(parent.rows[depth - 1]) };
        ones(allowed)
            .filter(|&row| self.stand_ins[row] & unused == 0)
            .fold(0, |set, row| set | 1 << row)
    }
}

/// The start of an isomorph: some rows, and what they settle about columns and labels.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    transposed: bool,
    /// The view's rows and columns, in their new order.
    rows: [u8; 9],
    columns: [u8; 9],
    used_rows: LineSet,
    free_columns: LineSet,
    /// What each value becomes; 0 for a blank and for a digit not yet met.
    labels: [u8; 10],
    label_count: u8,
}

impl Arrangement {
    fn new(transposed: bool) -> Self {
        Self {
            transposed,
            rows: [0; 9],
            columns: array::from_fn(|column| column as u8),
            used_rows: 0,
            free_columns: ALL_LINES,
            labels: [0; 10],
            label_count: 0,
        }
    }

    /// The arrangement that starts with two rows of a solved grid.
    pub(super) fn of_full_rows(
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

    fn add_row(&mut self, view: &Orientation, row: usize, depth: usize) {
        self.rows[depth] = row as u8;
        self.used_rows |= 1 << row;
        self.free_columns &= !view.filled[row];
    }

    /// What `value` becomes. A digit met for the first time takes the next label.
    fn label(&mut self, value: u8) -> u8 {
        let label = &mut self.labels[usize::from(value)];
        let is_new = u8::from(*label == 0) & u8::from(value != 0);
        self.label_count += is_new;
        *label += is_new * self.label_count;
        *label
    }

    fn into_isomorphism(mut self) -> Isomorphism {
        let digits = array::from_fn(|index| self.label(index as u8 + 1) - 1);
        Isomorphism::from_orders(self.transposed, self.rows, self.columns, digits)
    }
}

/// The labels of one row of an isomorph, packed so that rows compare as numbers. Cells not yet
/// written count as blank, so a partial row is a lower bound.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RowText(u64);

impl RowText {
    const ABOVE_ALL: Self = Self(u64::MAX);

    pub(super) fn with(self, place: usize, label: u8) -> Self {
        Self(self.0 | u64::from(label) << (4 * (8 - place)))
    }
}

/// The arrangements whose latest row is the least seen.
pub(super) struct Ties {
    least: RowText,
    arrangements: Vec<Arrangement>,
}

impl Ties {
    pub(super) fn new() -> Self {
        Self { least: RowText::ABOVE_ALL, arrangements: Vec::with_capacity(32) }
    }

    pub(super) fn beat(&self, text: RowText) -> bool {
        self.least < text
    }

    /// Adds an arrangement that the ties do not beat.
    pub(super) fn add(&mut self, text: RowText, arrangement: Arrangement) {
        if text < self.least {
            self.least = text;
            self.arrangements.clear();
        }
        self.arrangements.push(arrangement);
    }

    /// Hands the arrangements over, and starts afresh for the next row.
    fn move_to(&mut self, parents: &mut Vec<Arrangement>) {
        mem::swap(&mut self.arrangements, parents);
        self.arrangements.clear();
        self.least = RowText::ABOVE_ALL;
    }
}

/// The ways to add one row to an arrangement.
struct Extension<'a> {
    parent: &'a Arrangement,
    values: &'a [u8; 9],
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
