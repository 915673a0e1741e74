//! The chains of a step, link by link.

use super::group::{Group, Role};
use super::step::Step;
use crate::board::geometry::Geometry;
use crate::board::{Candidate, Cell, House, Rule};
use crate::lists::sorted;

/// An assumption and its consequences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// What is supposed.
    pub assumption: Claim,
    /// Each link rests only on the assumption and on links before it.
    pub links: Vec<Link>,
}

/// A statement that a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Claim {
    /// The cell and the digit.
    pub candidate: Candidate,
    /// Whether the cell is said to hold the digit.
    pub holds: bool,
}

/// One consequence in a [`Chain`]: an arrow from each of `from` to `to`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// What it follows from, in reading order. Only dynamic chains and Nishio have more than one claim here.
    pub from: Vec<Claim>,
    /// What follows. Players call the link strong if this holds, and weak if it does not.
    pub to: Claim,
    /// Why it follows.
    pub kind: LinkKind,
}

/// Why a [`Link`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkKind {
    /// A cell holds exactly one digit.
    Cell,
    /// The house holds the digit exactly once.
    House(House),
    /// This step can be taken once the earlier consequences are granted.
    Step(Box<Step>),
    /// The two cells share no house, but a variant rule makes them differ.
    Peers,
    /// No way to meet this variant rule is left that has the candidate, or in a strong link, that
    /// lacks it.
    Rule(Rule),
    /// The same for the innies, outies or leftovers of some houses.
    #[non_exhaustive]
    Area {
        /// The houses.
        houses: Vec<House>,
        /// The innies and outies, in reading order.
        cells: Vec<Cell>,
        /// The cages and other totals that are added up.
        cages: Vec<Rule>,
    },
}

impl Chain {
    /// The assumption, then the candidates that it turns off, and those that it turns on.
    pub(crate) fn groups(&self) -> impl Iterator<Item = Group> + use<> {
        let follow = |holds| self.links.iter().map(|it| it.to).filter(move |it| it.holds == holds);
        let roles: [(_, Vec<_>); 3] = [
            (Role::Pivot, vec![self.assumption]),
            (Role::Off, follow(false).collect()),
            (Role::On, follow(true).collect()),
        ];
        roles.into_iter().filter(|it| !it.1.is_empty()).map(|(role, claims)| {
            let candidates = sorted(claims.iter().map(|claim| claim.candidate));
            let cells = sorted(candidates.iter().map(|it| it.cell));
            Group { role, house: None, rule: None, cells, candidates }
        })
    }
}

impl LinkKind {
    /// Why two peers cannot both hold a digit.
    pub(crate) fn between(geometry: &Geometry, cells: [usize; 2]) -> Self {
        let house = geometry.shared_houses(cells).next_back();
        house.map_or(Self::Peers, |house| Self::House(geometry.public_house(house)))
    }
}
