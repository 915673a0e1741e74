//! A puzzle as groups of literals, in each of which exactly one is true.
//!
//! There is a variable for each candidate. There is also one for each digit in each *segment*, the
//! cells that a box shares with a row or column, saying that the digit is somewhere in it. The
//! groups are:
//!
//! - a cell: its candidates;
//! - a digit in a segment: its candidates there, and "not in this segment";
//! - a digit in a row or column: that line's segments;
//! - a digit in a box: its horizontal segments, and again its vertical ones.
//!
//! So finding the last member of a group covers singles and locked candidates alike, and a learned
//! clause can name a segment in place of its cells. The idea is from Tom Dillon's essay on tdoku.

use std::ops::Range;

use super::literal::Literal;
use super::singles::Remainder;
use crate::bits::ones;
use crate::board::Shape;

/// A candidate that is alone in both its segments stands for them too, and so has five groups.
const MAX_SEATS: usize = 5;

/// The first groups are memberless, and pad the seats of a literal so that no loop over them has
/// to branch.
pub(super) const PADDING_GROUPS: usize = MAX_SEATS;

/// A literal's place in a group.
#[derive(Clone, Copy)]
pub(super) struct GroupSeat {
    pub(super) group: u16,
    pub(super) place: u8,
}

/// Lists of literals, end to end.
struct Lists {
    literals: Vec<Literal>,
    bounds: Vec<u32>,
}

impl Lists {
    fn new() -> Self {
        Self { literals: Vec::new(), bounds: vec![0] }
    }

    fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    fn end_list(&mut self) {
        self.bounds.push(self.literals.len() as u32);
    }

    #[inline(always)]
    fn range(&self, list: usize) -> Range<usize> {
        self.bounds[list] as usize..self.bounds[list + 1] as usize
    }

    #[inline(always)]
    fn get(&self, list: usize) -> &[Literal] {
        &self.literals[self.range(list)]
    }
}

pub(super) struct GroupModel {
    /// By group. The cells come first after the padding, in the order of the blanks.
    members: Lists,
    /// By literal.
    seats: Vec<[GroupSeat; MAX_SEATS]>,
    /// By literal: the others in its groups.
    rivals: Lists,
    /// By variable, for the candidates, which come first.
    values: Vec<u8>,
}

impl GroupModel {
    pub(super) fn new(puzzle: &Remainder) -> Self {
        let (members, rivals) = (Lists::new(), Lists::new());
        let mut model = Self { members, seats: Vec::new(), rivals, values: Vec::new() };
        (0..PADDING_GROUPS).for_each(|_| model.members.end_list());

        let shape = puzzle.board.shape();
        let side = shape.side();
        let mut layers = vec![DigitLayer::new(); side];
        let mut group = Vec::with_capacity(side);
        for blank in &puzzle.blanks {
            let cell = shape.cell_at(blank.index.into());
            group.clear();
            for digit in ones(blank.digits) {
                let candidate = model.add_variable();
                model.values.push(digit as u8 + 1);
                layers[digit].add(cell.row(), cell.column(), candidate);
                group.push(candidate);
            }
            model.add_group(&group);
        }
        for layer in &layers {
            let (height, width) = (shape.box_rows(), shape.box_columns());
            model.add_chutes(&layer.by_row[..side], height, |row, at| layer.candidates[row][at]);
            model.add_chutes(&layer.by_column[..side], width, |column, at| {
                layer.candidates[at][column]
            });
        }
        model.list_rivals();
        model
    }

    /// Adds one digit's groups for the bands or the stacks, which are `thickness` lines thick.
    fn add_chutes(
        &mut self,
        lines: &[u32],
        thickness: usize,
        candidate_at: impl Fn(usize, usize) -> Literal,
    ) {
        let length = lines.len() / thickness;
        let mut group = Vec::with_capacity(Shape::MAX_SIDE);
        // Those of one chute: line after line, each with a segment for each box.
        let mut segments = Vec::with_capacity(thickness * thickness);
        for (chute, lines) in lines.chunks(thickness).enumerate() {
            segments.clear();
            for (line, &places) in (chute * thickness..).zip(lines) {
                for in_box in (0..thickness).map(|at| ((1 << length) - 1) << (at * length)) {
                    group.clear();
                    group.extend(ones(places & in_box).map(|at| candidate_at(line, at)));
                    segments.push(self.add_segment(&mut group));
                }
            }
            for at in 0..thickness {
                group.clear();
                group.extend(segments[at * thickness..][..thickness].iter().flatten());
                self.add_group(&group);
                group.clear();
                group.extend(segments[at..].iter().step_by(thickness).flatten());
                self.add_group(&group);
            }
        }
    }

    /// The literal that says one of `candidates` is true, if there are any.
    fn add_segment(&mut self, candidates: &mut Vec<Literal>) -> Option<Literal> {
        if candidates.len() < 2 {
            return candidates.first().copied();
        }
        let segment = self.add_variable();
        candidates.push(!segment);
        self.add_group(candidates);
        Some(segment)
    }

    fn add_variable(&mut self) -> Literal {
        let padding = std::array::from_fn(|group| GroupSeat { group: group as u16, place: 0 });
        self.seats.extend([padding; 2]);
        Literal::positive(self.variable_count() - 1)
    }

    /// No members means that the house already has the digit.
    fn add_group(&mut self, members: &[Literal]) {
        if members.is_empty() {
            return;
        }
        let group = self.group_count() as u16;
        for (place, member) in (0..).zip(members) {
            let seats = &mut self.seats[member.index()];
            let taken = seats.iter().filter(|seat| usize::from(seat.group) >= PADDING_GROUPS);
            seats[taken.count()] = GroupSeat { group, place };
        }
        self.members.literals.extend(members);
        self.members.end_list();
    }

    fn list_rivals(&mut self) {
        for seats in &self.seats {
            for seat in seats.iter().take_while(|seat| usize::from(seat.group) >= PADDING_GROUPS) {
                let rivals = &mut self.rivals.literals;
                let own_place = rivals.len() + usize::from(seat.place);
                rivals.extend(self.members.get(seat.group.into()));
                rivals.swap_remove(own_place);
            }
            self.rivals.end_list();
        }
    }

    pub(super) fn variable_count(&self) -> usize {
        self.seats.len() / 2
    }

    pub(super) fn group_count(&self) -> usize {
        self.members.len()
    }

    #[inline(always)]
    pub(super) fn members(&self, group: usize) -> &[Literal] {
        self.members.get(group)
    }

    #[inline(always)]
    pub(super) fn member(&self, group: usize, place: usize) -> Literal {
        self.members.literals[self.members.bounds[group] as usize + place]
    }

    #[inline(always)]
    pub(super) fn seats(&self, literal: Literal) -> &[GroupSeat; MAX_SEATS] {
        &self.seats[literal.index()]
    }

    #[inline(always)]
    pub(super) fn rivals(&self, literal: Literal) -> &[Literal] {
        self.rivals.get(literal.index())
    }

    #[inline(always)]
    pub(super) fn has_rivals(&self, literal: Literal) -> bool {
        !self.rivals.range(literal.index()).is_empty()
    }

    /// The digit that a candidate would write.
    pub(super) fn value_of(&self, candidate: Literal) -> u8 {
        self.values[candidate.variable()]
    }
}

/// Where one digit may go.
#[derive(Clone)]
struct DigitLayer {
    by_row: [u32; Shape::MAX_SIDE],
    by_column: [u32; Shape::MAX_SIDE],
    candidates: [[Literal; Shape::MAX_SIDE]; Shape::MAX_SIDE],
}

impl DigitLayer {
    fn new() -> Self {
        Self { by_row: [0; _], by_column: [0; _], candidates: Default::default() }
    }

    fn add(&mut self, row: usize, column: usize, candidate: Literal) {
        self.by_row[row] |= 1 << column;
        self.by_column[column] |= 1 << row;
        self.candidates[row][column] = candidate;
    }
}
