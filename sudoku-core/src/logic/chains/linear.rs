//! Forcing chains and cycles: one line of weak and strong links by turns.
//!
//! If assuming a candidate on leads to it being off, it is off, and the other way round. If the
//! line closes into a cycle, either all its on nodes are true or all its off nodes are, so a
//! candidate that sees one of each is false.
//!
//! One sweep, assuming each strongly linked candidate off, measures every forcing chain. Cycles
//! need their routes, so they are drawn one at a time, but only where the sweep allows for one.

use super::groups::{LiveCandidates, SEATS};
use super::memory::{Chains, Workspace};
use super::propagate::Propagation;
use super::sweep::{Sweep, Wave, WaveHistory};
use super::trail::At;
use crate::bits::{BitSet, members};
use crate::budget::GaveUp;
use crate::logic::engine::{ChainKind::Linear, Form, Links, Node, Sketch};
use crate::logic::table::Rating;
use crate::logic::techniques::classic::PEERS;

/// A number that orders chains as the scale would meet them, to break ties as it does: by
/// `candidate`, and for each its cycles before its two forcing chains.
fn discovery(candidate: usize, turn: u16) -> u32 {
    (candidate as u32) << 16 | u32::from(turn)
}

fn any_cycle(links: Links) -> Form {
    let node = Node::default();
    Form::Cycle { links, start: node, last: node, closer: node }
}

fn cycle_base(links: Links) -> Rating {
    any_cycle(links).base(Linear)
}

impl Chains {
    pub(super) fn search_lines(&mut self, space: &mut Workspace<'_>) -> Result<(), GaveUp> {
        // The first pass often makes the others needless: by a low rating if only the best chain
        // is wanted, and otherwise by finding nothing even with every link.
        let wants_all = self.best.wants_all();
        let passes = if wants_all {
            [Links::All, Links::X, Links::Y]
        } else {
            [Links::X, Links::All, Links::Y]
        };
        for links in passes {
            let limit = self.best.limit(cycle_base(links));
            let is_needless = links == Links::Y || !self.best.chains().is_empty();
            if limit == 0 || (self.skips_cycles && is_needless) {
                continue;
            }
            self.sweep.number(space.live, links);
            let found = match self.sweep.linked {
                ..=64 => self.sweep_lines::<1>(space, links),
                65..=128 => self.sweep_lines::<2>(space, links),
                129..=256 => self.sweep_lines::<4>(space, links),
                _ => self.sweep_lines::<12>(space, links),
            }?;
            if !found && links == Links::All && limit == u32::MAX {
                break;
            }
        }
        Ok(())
    }

    /// Tells whether any candidate refutes itself.
    fn sweep_lines<const W: usize>(
        &mut self,
        space: &mut Workspace<'_>,
        links: Links,
    ) -> Result<bool, GaveUp> {
        let Self { sweep, best, .. } = self;
        let wave = &mut Wave::<W>::new(sweep, links);
        wave.assume_on(sweep, sweep.linked);
        let sees = wave.assume_off(sweep);

        let (mut placed, mut victims) = (BitSet::<W>::NONE, Vec::new());
        let (mut watched, mut history) = (sees.clone(), WaveHistory::new(sweep));
        let mut length = 2;
        while length <= best.limit(cycle_base(links)) && wave.advance(sweep) {
            space.meter.spend(sweep.candidates.len() as u64)?;
            if !self.skips_cycles {
                history.record(wave);
            }
            let mut offer = |conclusion: Node, complexity| {
                let found_at =
                    discovery(conclusion.candidate(), u16::MAX - u16::from(!conclusion.is_on()));
                if links != Links::Y {
                    let form = Form::Line { links };
                    best.offer(Sketch::new(Linear, form, conclusion, complexity, found_at));
                }
            };
            for (number, on) in wave.on[..sweep.linked].iter().enumerate() {
                if on.has(number) && !placed.has(number) {
                    placed |= BitSet::only(number);
                    offer(Node::on(sweep.candidates[number].into()), length);
                }
            }
            for (number, (&off, sees)) in wave.off.iter().zip(&mut watched).enumerate() {
                // If it were on, it would turn off the start of a line, whose end would then turn
                // it off.
                if (off & *sees).any() {
                    *sees = BitSet::NONE;
                    victims.push(number);
                    offer(Node::off(sweep.candidates[number].into()), length + 2);
                }
            }
            length += 2;
        }

        if self.skips_cycles {
            return Ok(!victims.is_empty());
        }
        let limit = best.limit(cycle_base(links));
        let starts = cycle_starts(sweep, wave, &history, &sees, &victims, limit);
        if !starts.is_empty() {
            let mut among = LiveCandidates::EMPTY;
            sweep.candidates[..sweep.linked].iter().for_each(|&it| among.insert(it.into()));
            for (start, shortest) in starts {
                let limit = self.cycle_limit(links, start);
                if limit >= shortest {
                    self.draw_cycles(space, links, &among, start, limit)?;
                }
            }
        }
        Ok(!victims.is_empty())
    }

    /// The most nodes with which a cycle from `candidate` could be kept.
    fn cycle_limit(&self, links: Links, candidate: usize) -> u32 {
        let limit = self.best.limit(cycle_base(links));
        let found_at = discovery(candidate, 0);
        let longest = Sketch::new(Linear, any_cycle(links), Node::default(), limit, found_at);
        if self.best.outclasses(&longest) { limit.saturating_sub(2) } else { limit }
    }

    /// Offers the cycles of up to `limit` nodes that start with `candidate` on.
    fn draw_cycles(
        &mut self,
        space: &mut Workspace<'_>,
        links: Links,
        among: &LiveCandidates,
        candidate: usize,
        limit: u32,
    ) -> Result<(), GaveUp> {
        let (live, start) = (space.live, Node::on(candidate));
        self.forget();
        let branch = Propagation::plain(live, among, links, limit.saturating_sub(1))
            .run(&mut self.trail, start);
        space.meter.spend(self.trail.len().into())?;
        let mut closers = LiveCandidates::EMPTY;
        for (seat, &place) in SEATS[candidate].iter().enumerate() {
            if let Some(partner) = live.partner(place).filter(|_| links.strong(seat)) {
                closers.insert(partner);
            }
        }
        let (mut turn, mut victims) = (0, Vec::new());
        for at in branch.entries.skip(1).filter(|&at| self.trail[at].node.is_on()) {
            let last = self.trail[at];
            let seats = SEATS[last.node.candidate()].iter().enumerate();
            let groups =
                seats.filter(|&(seat, _)| links.weak(seat)).map(|(_, seat)| seat.group.into());
            for closer in groups.flat_map(|group| closers.members(group)).map(Node::off) {
                let is_used = |node: Node| node.candidate() == closer.candidate();
                if self.trail.line(at).any(|entry| is_used(entry.node)) {
                    continue;
                }
                cycle_victims(live, self.ring(at, closer), &mut victims);
                if let Some(&victim) = victims.first() {
                    turn += 1;
                    let form = Form::Cycle { links, start, last: last.node, closer };
                    let (conclusion, complexity) =
                        (Node::off(victim.into()), u32::from(last.depth) + 1);
                    let found_at = discovery(candidate, turn);
                    let chain = Sketch::new(Linear, form, conclusion, complexity, found_at);
                    self.best.offer_cycle(chain, &victims);
                }
            }
        }
        Ok(())
    }

    fn ring(&self, last: At, closer: Node) -> impl Iterator<Item = Node> {
        self.trail.line(last).map(|entry| entry.node).chain([closer])
    }
}

/// The candidates that may lie on a cycle of up to `limit` nodes that removes something, in order,
/// each with a floor for the cycle's length.
///
/// Whatever a cycle removes, a plain line removes too, so it is among `victims`. Such a victim
/// `sees` two candidates of the cycle, `a` and `b`, of which exactly one is true. So the cycle can
/// only use strong links that lie between such a pair, and it is no shorter than the shortest way
/// from `a` to `b` and back.
fn cycle_starts<const W: usize>(
    sweep: &Sweep,
    wave: &Wave<W>,
    history: &WaveHistory<W>,
    sees: &[BitSet<W>],
    victims: &[usize],
    limit: u32,
) -> Vec<(usize, u32)> {
    let digit = |number: usize| sweep.candidates[number] % 9;
    let Wave { on, off, .. } = wave;
    let mut floors = Vec::new();
    for &victim in victims {
        for b in sees[victim].iter().filter(|&b| digit(b) == digit(victim)) {
            for a in (sees[victim] & on[b]).iter().filter(|&a| a < b && digit(a) == digit(b)) {
                let way_back = match () {
                    () if sees[b].has(a) => 0,
                    () if (off[b] & sees[a]).any() => history.nodes_to_turn_off(b, sees[a]),
                    () => continue,
                };
                let floor = history.nodes_to_turn_on(b, a) + way_back;
                if floor > limit {
                    continue;
                }
                floors.resize(sweep.linked, u32::MAX);
                let is_between = |x: usize, y: usize| on[x].has(a) & on[y].has(b);
                for pair in &sweep.pairs {
                    let [x, y] = pair.map(usize::from);
                    if is_between(x, y) | is_between(y, x) {
                        (floors[x], floors[y]) = (floors[x].min(floor), floors[y].min(floor));
                    }
                }
            }
        }
    }
    let starts = sweep.candidates.iter().map(|&it| usize::from(it)).zip(floors);
    let mut starts = Vec::from_iter(starts.filter(|&(_, floor)| floor != u32::MAX));
    starts.sort_unstable();
    starts
}

/// The candidates outside the ring's cells that see both an on and an off node of their digit.
fn cycle_victims(live: &LiveCandidates, ring: impl Iterator<Item = Node>, victims: &mut Vec<u16>) {
    let (mut seen_by, mut cells) = ([[0u128; 2]; 9], 0);
    for node in ring {
        seen_by[node.digit()][usize::from(node.is_on())] |= PEERS[node.cell()];
        cells |= 1 << node.cell();
    }
    victims.clear();
    for (digit, [by_off, by_on]) in seen_by.into_iter().enumerate() {
        let candidates = members(by_off & by_on & !cells).map(|cell| cell * 9 + digit);
        victims.extend(candidates.filter(|&it| live.has(it)).map(|it| it as u16));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::logic::engine::before_hard_steps;

    #[test]
    fn no_cycle_from_any_start_beats_the_chain_that_is_found() {
        let (meter, mut chains) = (&mut Budget::unlimited().meter(1), Chains::default());
        before_hard_steps(|engine| {
            if engine.best().rating < cycle_base(Links::X) {
                return;
            }
            let (grid, live) = (&engine.grid, &LiveCandidates::of(&engine.grid));
            let space = &mut Workspace { grid, live, kind: Linear, meter };
            chains.search(space, false, Rating::MAX).unwrap();
            let found = chains.best.chains().to_vec();
            for links in [Links::X, Links::Y, Links::All] {
                for start in (0..81).flat_map(|cell| live.members(cell)) {
                    let limit = chains.best.limit(cycle_base(links));
                    chains.draw_cycles(space, links, live, start, limit).unwrap();
                }
            }
            assert_eq!(chains.best.chains(), found);
        });
    }
}
