//! Forcing chains and cycles: one line of weak and strong links by turns.
//!
//! If assuming a candidate on leads to it being off, it is off, and the other way round. If the
//! line closes into a cycle, either all its on nodes are true or all its off nodes are, so a
//! candidate that sees one of each is false.
//!
//! One sweep, assuming each strongly linked candidate off, measures every forcing chain. Cycles
//! need their routes, so they are drawn one at a time, but only where the sweep allows for one.

use super::field::{Field, GROUPS, Links, Node, SEATS};
use super::harvest::{Form, Sketch};
use super::propagate::Propagation;
use super::sweep::{Lanes, Tally};
use super::trail::At;
use super::{Chains, Context, Method};
use crate::GaveUp;
use crate::logic::masks::members;
use crate::logic::techniques::PEERS;

/// When the scale's scan meets something from `candidate`: cycles, then the two forcing chains.
fn discovery(candidate: usize, turn: u16) -> u32 {
    (candidate as u32) << 16 | u32::from(turn)
}

fn cycle_base(links: Links) -> crate::Rating {
    let node = Node::default();
    Form::Cycle { links, start: node, last: node, closer: node }.base(Method::Linear)
}

impl Chains {
    pub(super) fn search_lines(&mut self, on: &mut Context<'_>) -> Result<(), GaveUp> {
        for links in [Links::All, Links::X, Links::Y] {
            self.sweep.number(on.field, links);
            let found = match self.sweep.linked {
                ..=128 => self.sweep_lines::<2>(on, links),
                ..=256 => self.sweep_lines::<4>(on, links),
                _ => self.sweep_lines::<12>(on, links),
            }?;
            // With fewer links there would be nothing either.
            if !found && links == Links::All && self.harvest.limit(cycle_base(links)) == u32::MAX {
                break;
            }
        }
        Ok(())
    }

    /// Tells whether any candidate refutes itself.
    fn sweep_lines<const W: usize>(
        &mut self,
        context: &mut Context<'_>,
        links: Links,
    ) -> Result<bool, GaveUp> {
        let Self { sweep, harvest, .. } = self;
        let (count, linked) = (sweep.candidates.len(), sweep.linked);
        let mut tallies = [Tally::<W>::NONE; GROUPS];
        let mut lanes = vec![Lanes::<W>::NONE; 3 * count];
        let (on, rest) = lanes.split_at_mut(count);
        let (off, sees) = rest.split_at_mut(count);
        off[..linked].iter_mut().enumerate().for_each(|(lane, off)| *off = Lanes::only(lane));
        sweep.turn_off(links, off, &mut tallies, sees);

        let offer = |conclusion: Node, complexity, harvest: &mut super::Harvest| {
            let turn = u16::MAX - u16::from(!conclusion.is_on());
            let found_at = discovery(conclusion.candidate(), turn);
            if links != Links::Y {
                harvest.offer(Sketch::new(
                    Method::Linear,
                    Form::Line { links },
                    conclusion,
                    complexity,
                    found_at,
                ));
            }
        };
        let (mut placed, mut victims) = (Lanes::<W>::NONE, Vec::new());
        let mut length = 2;
        while length <= harvest.limit(cycle_base(links)) {
            context.meter.spend(count as u64)?;
            let mut fresh = Lanes::NONE;
            for &[a, b] in &sweep.pairs {
                for (from, to) in [(usize::from(a), usize::from(b)), (b.into(), a.into())] {
                    fresh |= off[from] & !on[to];
                    on[to] |= off[from];
                }
            }
            if !fresh.any() {
                break;
            }
            sweep.turn_off(links, on, &mut tallies, off);
            for (number, &candidate) in sweep.candidates.iter().enumerate() {
                if number < linked && on[number].has(number) && !placed.has(number) {
                    placed |= Lanes::only(number);
                    offer(Node::on(candidate.into()), length, harvest);
                }
                // Assumed on, it would turn off the start of a line whose end turns it off.
                if (off[number] & sees[number]).any() {
                    sees[number] = Lanes::NONE;
                    victims.push(number);
                    offer(Node::off(candidate.into()), length + 2, harvest);
                }
            }
            length += 2;
        }

        // A cycle's victim is turned off by each of the cycle's candidates being off.
        let mut starts = Vec::new();
        for pair in sweep.pairs.iter().map(|pair| pair.map(usize::from)) {
            if victims.iter().any(|&victim| off[victim].has(pair[0]) & off[victim].has(pair[1])) {
                starts.extend(pair.map(|number| usize::from(sweep.candidates[number])));
            }
        }
        starts.sort_unstable();
        starts.dedup();
        let mut among = Field::EMPTY;
        sweep.candidates[..linked].iter().for_each(|&candidate| among.insert(candidate.into()));
        for start in starts {
            self.draw_cycles(context, links, &among, start)?;
        }
        Ok(!victims.is_empty())
    }

    /// Offers the cycles that start with `candidate` on.
    fn draw_cycles(
        &mut self,
        on: &mut Context<'_>,
        links: Links,
        among: &Field,
        candidate: usize,
    ) -> Result<(), GaveUp> {
        let (field, start) = (on.field, Node::on(candidate));
        let limit = self.harvest.limit(cycle_base(links));
        self.forget();
        let branch = Propagation::plain(field, among, links, limit.saturating_sub(1))
            .run(&mut self.trail, start);
        on.meter.spend(self.trail.len().into())?;
        let mut closers = Field::EMPTY;
        for (seat, &place) in SEATS[candidate].iter().enumerate() {
            if let Some(partner) = field.partner(place).filter(|_| links.strong(seat)) {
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
                cycle_victims(field, self.ring(at, closer), &mut victims);
                if let Some(&victim) = victims.first() {
                    turn += 1;
                    let form = Form::Cycle { links, start, last: last.node, closer };
                    let (conclusion, complexity) =
                        (Node::off(victim.into()), u32::from(last.depth) + 1);
                    let chain = Sketch::new(
                        Method::Linear,
                        form,
                        conclusion,
                        complexity,
                        discovery(candidate, turn),
                    );
                    self.harvest.offer_cycle(chain, &victims);
                }
            }
        }
        Ok(())
    }

    fn ring(&self, last: At, closer: Node) -> impl Iterator<Item = Node> {
        self.trail.line(last).map(|entry| entry.node).chain([closer])
    }
}

/// The candidates outside the ring's cells that see both an on and an off node of their digit.
fn cycle_victims(field: &Field, ring: impl Iterator<Item = Node>, victims: &mut Vec<u16>) {
    let (mut seen_by, mut cells) = ([[0u128; 2]; 9], 0);
    for node in ring {
        seen_by[node.digit()][usize::from(node.is_on())] |= PEERS[node.cell()];
        cells |= 1 << node.cell();
    }
    victims.clear();
    for (digit, [by_off, by_on]) in seen_by.into_iter().enumerate() {
        let candidates = members(by_off & by_on & !cells).map(|cell| cell * 9 + digit);
        victims.extend(candidates.filter(|&it| field.has(it)).map(|it| it as u16));
    }
}
