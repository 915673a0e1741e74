//! Rating chains, and keeping the best.

use super::Method;
use super::field::{Field, Links, NODES, Node};
use crate::logic::Rating;

/// The argument that a chain makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Form {
    /// The candidate leads to the conclusion whether it is on or off.
    Double { candidate: u16 },
    /// `start` leads to `last`, which turns `closer` off, which turns `start` on again.
    Cycle { links: Links, start: Node, last: Node, closer: Node },
    /// The opposite of the conclusion leads to the conclusion.
    Line { links: Links },
    /// Each member of the group leads to the conclusion.
    Cases { group: u16 },
    /// The opposite of the conclusion leads to some candidate being both on and off.
    Contradiction,
}

/// Enough about a chain to rate it, apply it and retrace it.
#[derive(Clone, Copy, Debug, Eq)]
pub(in crate::logic) struct Sketch {
    pub method: Method,
    pub form: Form,
    pub rating: Rating,
    /// The number of nodes, by the scale's count.
    pub complexity: u32,
    /// For a cycle, the first of its victims.
    pub conclusion: Node,
    /// When the scale's own scan would meet it, among chains of its kind.
    discovery: u32,
    /// A cycle's victims, as a range of the harvest's list.
    victims: (u32, u32),
}

/// Steps hold sketches, and equal steps may come from different searches.
impl PartialEq for Sketch {
    fn eq(&self, other: &Self) -> bool {
        (self.method, self.form, self.conclusion) == (other.method, other.form, other.conclusion)
    }
}

/// The greatest complexity for each tenth that length adds to a rating.
const LENGTHS: [u32; 26] = {
    let mut lengths = [u32::MAX; 26];
    let mut tenths = 0;
    while tenths < 25 {
        lengths[tenths] = 2 + ((4 + 2 * (tenths as u32 % 2)) << (tenths / 2));
        tenths += 1;
    }
    lengths
};

impl Form {
    pub(super) fn base(self, method: Method) -> Rating {
        match self {
            Self::Cycle { links: Links::X | Links::Y, .. } => Rating::from_tenths(65),
            Self::Line { links: Links::X } => Rating::from_tenths(66),
            Self::Cycle { .. } | Self::Line { .. } => Rating::from_tenths(70),
            _ => method.technique().base(),
        }
    }

    fn precedence(self) -> u8 {
        match self {
            Self::Double { .. } => 0,
            Self::Cycle { links, .. } | Self::Line { links } => 1 + links as u8,
            Self::Cases { group: ..81 } => 4,
            Self::Cases { .. } => 5,
            Self::Contradiction => 6,
        }
    }
}

impl Sketch {
    pub(super) fn new(
        method: Method,
        form: Form,
        conclusion: Node,
        complexity: u32,
        discovery: u32,
    ) -> Self {
        let rating =
            form.base(method).plus(LENGTHS.iter().take_while(|&&most| complexity > most).count());
        Self { method, form, rating, complexity, conclusion, discovery, victims: (0, 0) }
    }

    pub fn placement(&self) -> Option<Node> {
        self.conclusion.is_on().then_some(self.conclusion)
    }

    fn is_cycle(&self) -> bool {
        matches!(self.form, Form::Cycle { .. })
    }

    /// Lower is better.
    fn merit(&self) -> (Rating, bool, u32, u8, u32) {
        // The scale adds binary fractions, in which these sums fall just short of their tenth.
        let falls_short = self.form == Form::Line { links: Links::X }
            && matches!(self.rating.tenths(), 67 | 69 | 72 | 74 | 77 | 79);
        (self.rating, !falls_short, self.complexity, self.form.precedence(), self.discovery)
    }
}

/// The best chain so far or, when all are wanted, the best for each outcome.
pub(super) struct Harvest {
    wants_all: bool,
    cap: Rating,
    chains: Vec<Sketch>,
    cycle_victims: Vec<u16>,
    /// For each conclusion, the index of its chain. Stale entries are told by their chain.
    by_conclusion: Vec<u16>,
}

impl Default for Harvest {
    fn default() -> Self {
        let (chains, cycle_victims, by_conclusion) = Default::default();
        Self { wants_all: false, cap: Rating::MAX, chains, cycle_victims, by_conclusion }
    }
}

impl Harvest {
    pub fn begin(&mut self, wants_all: bool, cap: Rating) {
        (self.wants_all, self.cap) = (wants_all, cap);
        self.chains.clear();
        self.cycle_victims.clear();
        if wants_all {
            self.by_conclusion.resize(NODES, 0);
        }
    }

    pub fn wants_all(&self) -> bool {
        self.wants_all
    }

    pub fn chains(&self) -> &[Sketch] {
        &self.chains
    }

    pub fn sort(&mut self) {
        self.chains.sort_unstable_by_key(Sketch::merit);
    }

    /// No chain on `base` with a greater complexity than this would be kept.
    pub fn limit(&self, base: Rating) -> u32 {
        let best = self.chains.first().filter(|_| !self.wants_all);
        let highest = best.map_or(self.cap, |best| best.rating);
        let Some(tenths) = highest.tenths().checked_sub(base.tenths()) else { return 0 };
        let limit = LENGTHS[usize::from(tenths).min(LENGTHS.len() - 1)];
        match best {
            Some(best) if best.form.base(best.method) == base => best.complexity,
            _ => limit,
        }
    }

    /// Whether `chain` loses to the best so far, when only that is wanted.
    pub fn outclasses(&self, chain: &Sketch) -> bool {
        !self.wants_all && self.chains.first().is_some_and(|best| best.merit() < chain.merit())
    }

    /// [`Self::limit`] for one conclusion.
    #[inline]
    pub fn limit_for(&self, conclusion: Node) -> u32 {
        self.rival(conclusion).map_or(u32::MAX, |rival| self.chains[rival].complexity)
    }

    #[inline]
    fn rival(&self, conclusion: Node) -> Option<usize> {
        if !self.wants_all {
            return (!self.chains.is_empty()).then_some(0);
        }
        let index = usize::from(self.by_conclusion[conclusion.index()]);
        let chain = self.chains.get(index)?;
        (chain.conclusion == conclusion && !chain.is_cycle()).then_some(index)
    }

    pub fn offer(&mut self, chain: Sketch) {
        let rival = self.rival(chain.conclusion);
        if rival.is_none() && self.wants_all {
            self.by_conclusion[chain.conclusion.index()] = self.chains.len() as u16;
        }
        self.keep_better(chain, rival);
    }

    pub fn offer_cycle(&mut self, mut chain: Sketch, victims: &[u16]) {
        let same = |other: &Sketch| other.is_cycle() && self.of_cycle(other) == victims;
        let rival = self.chains.iter().position(|other| !self.wants_all || same(other));
        let start = self.cycle_victims.len() as u32;
        chain.victims = (start, start + victims.len() as u32);
        if self.keep_better(chain, rival) {
            self.cycle_victims.extend_from_slice(victims);
        }
    }

    fn keep_better(&mut self, chain: Sketch, rival: Option<usize>) -> bool {
        match rival {
            _ if chain.rating > self.cap => return false,
            None => self.chains.push(chain),
            Some(rival) if chain.merit() < self.chains[rival].merit() => self.chains[rival] = chain,
            Some(_) => return false,
        }
        true
    }

    fn of_cycle(&self, chain: &Sketch) -> &[u16] {
        &self.cycle_victims[chain.victims.0 as usize..chain.victims.1 as usize]
    }

    /// The candidates that `chain` removes. For a placement they are the rest of its cell.
    pub fn victims(&self, chain: &Sketch, field: &Field) -> impl Iterator<Item = usize> {
        let (node, is_cycle) = (chain.conclusion, chain.is_cycle());
        let of_cell = field.members(node.cell());
        let of_cell =
            of_cell.filter(move |&it| !is_cycle && (it == node.candidate()) != node.is_on());
        self.of_cycle(chain).iter().map(|&victim| victim.into()).chain(of_cell)
    }
}
