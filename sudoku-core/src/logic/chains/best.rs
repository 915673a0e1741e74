//! Keeping the best of the chains that a search meets.

use super::groups::{LiveCandidates, NODES};
use crate::logic::engine::{LENGTHS, Node, Sketch};
use crate::logic::table::Rating;

/// The best chain so far or, when all are wanted, the best for each outcome.
pub(super) struct BestChains {
    wants_all: bool,
    cap: Rating,
    chains: Vec<Sketch>,
    cycle_victims: Vec<u16>,
    /// For each conclusion, the index of its chain. It is never cleared: an entry counts only if
    /// the chain at that index still has the conclusion.
    by_conclusion: Vec<u16>,
}

impl Default for BestChains {
    fn default() -> Self {
        let (chains, cycle_victims, by_conclusion) = Default::default();
        Self { wants_all: false, cap: Rating::MAX, chains, cycle_victims, by_conclusion }
    }
}

impl BestChains {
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

    /// The greatest complexity with which a chain whose ratings start at `base` could be kept.
    pub fn limit(&self, base: Rating) -> u32 {
        let best = self.chains.first().filter(|_| !self.wants_all);
        let highest = best.map_or(self.cap, |best| best.rating);
        let Some(tenths) = highest.tenths().checked_sub(base.tenths()) else { return 0 };
        let limit = LENGTHS[usize::from(tenths).min(LENGTHS.len() - 1)];
        match best {
            Some(best) if best.form.base(best.kind) == base => best.complexity,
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
    pub fn victims(&self, chain: &Sketch, live: &LiveCandidates) -> impl Iterator<Item = usize> {
        let (node, is_cycle) = (chain.conclusion, chain.is_cycle());
        let of_cell = live.members(node.cell());
        let of_cell =
            of_cell.filter(move |&it| !is_cycle && (it == node.candidate()) != node.is_on());
        self.of_cycle(chain).iter().map(|&victim| victim.into()).chain(of_cell)
    }
}
