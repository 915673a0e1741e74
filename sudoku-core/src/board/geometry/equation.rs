//! Sums as algebra, before any search.

use super::{BOX, COLUMN, CellSet, Geometry, ROW};

/// Cells times their weights add up to a total. No cell comes twice, and no weight is 0.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Equation {
    pub terms: Vec<(u16, i32)>,
    pub total: i32,
}

/// Some terms with one weight and distinct digits.
pub(crate) type TermGroup = (i32, Vec<u16>);

impl Equation {
    pub fn new(terms: impl IntoIterator<Item = (u16, i32)>, total: i32) -> Self {
        let mut terms = Vec::from_iter(terms);
        terms.sort();
        terms.dedup_by(|term, kept| {
            kept.1 += if term.0 == kept.0 { term.1 } else { 0 };
            term.0 == kept.0
        });
        terms.retain(|&(_, weight)| weight != 0);
        Self { terms, total }
    }

    /// The same, with both sides negated.
    pub fn negated(mut self) -> Self {
        self.terms.iter_mut().for_each(|term| term.1 = -term.1);
        Self { total: -self.total, ..self }
    }

    /// The terms in groups. Larger groups give tighter bounds, so it tries them by rows, by
    /// columns, by regions and by their most crowded house.
    pub fn groups(&self, geometry: &Geometry) -> Vec<TermGroup> {
        let (peers, homes) = (&geometry.peer_sets, |cell: u16| geometry.homes(cell.into()));
        let mut best = first_fit(&self.terms, peers);
        let worth = |groups: &[TermGroup]| groups.iter().map(|it| it.1.len().pow(2)).sum::<usize>();
        if best.len() > 1 && self.terms.len() > 3 {
            let mut terms = self.terms.clone();
            let mut crowds = vec![0_i16; geometry.houses().end];
            for &(cell, _) in &terms {
                homes(cell).into_iter().for_each(|home| crowds[home] += 1);
            }
            let rank = |home: usize| (-crowds[home], home);
            for kind in [Some(ROW), Some(COLUMN), Some(BOX), None] {
                terms.sort_by_key(|&(cell, _)| match kind {
                    Some(kind) => Some(rank(homes(cell)[kind])),
                    None => homes(cell).into_iter().map(rank).min(),
                });
                let groups = first_fit(&terms, peers);
                if worth(&groups) > worth(&best) {
                    best = groups;
                }
            }
        }
        best
    }
}

/// Puts each term in the latest group that can take it.
fn first_fit(terms: &[(u16, i32)], peers: &[CellSet]) -> Vec<TermGroup> {
    let mut groups: Vec<TermGroup> = Vec::new();
    for &(cell, weight) in terms {
        let sees = |&other: &u16| peers[usize::from(cell)].has(other);
        match groups.iter_mut().rfind(|group| group.0 == weight && group.1.iter().all(sees)) {
            Some(group) => group.1.push(cell),
            None => groups.push((weight, vec![cell])),
        }
    }
    groups
}
