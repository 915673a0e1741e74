//! A deduction that owns its data, so that those of several techniques can be compared.

use super::candidate_grid::CandidateGrid;
use super::finding::{Finding, Findings};
use super::reason::Reason;
use crate::logic::steps::Role;
use crate::logic::table::{Pattern, Rating};

/// Cells, each with some of its digits.
pub(crate) type Marks = Vec<(usize, u32)>;

/// A [`Group`](crate::Group) in plain indices.
#[derive(Clone)]
pub(crate) struct Part {
    pub role: Role,
    pub house: Option<usize>,
    pub marks: Marks,
    /// In a chain, the index of the constraint by which it follows from the part before.
    pub constraint: Option<usize>,
}

impl Part {
    pub fn empty(role: Role) -> Self {
        Self { role, house: None, marks: Marks::new(), constraint: None }
    }

    /// Those of `digits` that `cells` have.
    pub fn new(
        role: Role,
        grid: &CandidateGrid,
        cells: impl IntoIterator<Item = usize>,
        digits: u32,
    ) -> Self {
        Self { marks: grid.marks(cells, digits), ..Self::empty(role) }
    }

    /// Those of `digits` that the `slots` of `house` have.
    pub fn within(role: Role, grid: &CandidateGrid, house: usize, slots: u32, digits: u32) -> Self {
        let cells = grid.geometry.cells(house, slots & grid.geometry.all());
        Self { house: Some(house), ..Self::new(role, grid, cells, digits) }
    }

    /// Visits the cells and digits on which this part of a players' pattern relies: it holds only
    /// while they have no candidates but those that they have now.
    pub fn premises(&self, grid: &CandidateGrid, mut complete: impl FnMut(usize, u32)) {
        match (self.role, self.house) {
            (Role::On, _) if self.constraint.is_some() => {}
            (Role::Base | Role::On, Some(house)) => {
                let digits = self.marks.iter().fold(0, |all, mark| all | mark.1);
                let cells = grid.geometry.cells(house, grid.geometry.all());
                cells.for_each(|cell| complete(cell, digits));
            }
            (Role::Set | Role::Pivot | Role::Wing | Role::On, _) => {
                self.marks.iter().for_each(|&(cell, _)| complete(cell, u32::MAX));
            }
            _ => {}
        }
    }
}

#[derive(Clone)]
pub(crate) struct Deduction {
    pub pattern: Option<Pattern>,
    pub rating: Rating,
    pub reason: Reason,
    /// Only for [`Reason::Players`]. Other reasons hold their own parts.
    pub parts: Vec<Part>,
    /// The indices of the constraints by which the ends of a chain reach its victims.
    pub closing: Vec<usize>,
    /// A cell and its digit.
    pub placement: Option<(usize, usize)>,
    pub removals: Marks,
}

impl Deduction {
    /// One with no parts.
    pub fn new(rating: Rating, reason: Reason, removals: Marks) -> Self {
        let (pattern, parts, closing) = (reason.pattern(), Vec::new(), Vec::new());
        Self { pattern, rating, reason, parts, closing, placement: None, removals }
    }

    pub fn of(finding: &Finding, among: &Findings) -> Self {
        let Finding { rating, reason, placement, .. } = *finding;
        Self { placement, ..Self::new(rating, reason, among.removals(finding).to_vec()) }
    }

    /// Fits a players' pattern to a later `grid`, and tells whether it is still whole and of use.
    pub fn carry_over(&mut self, grid: &CandidateGrid) -> bool {
        self.removals.iter_mut().for_each(|(cell, digits)| *digits &= grid.digits(*cell));
        self.removals.retain(|it| it.1 != 0);
        let mut marks = self.parts.iter().flat_map(|part| &part.marks);
        let is_whole = marks.all(|&(cell, digits)| grid.digits(cell) & digits == digits);
        is_whole && !self.parts.is_empty() && !self.removals.is_empty()
    }

    pub fn apply(&self, grid: &mut CandidateGrid) {
        grid.apply(&self.removals, self.placement);
    }
}
