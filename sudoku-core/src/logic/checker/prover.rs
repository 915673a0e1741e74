//! Proving a step by contradiction, on a board that knows nothing but the step's premises.

use super::law::Law;
use crate::bits::ones;
use crate::board::geometry::{Geometry, SharedGeometry};
use crate::board::{Condition, Test};
use crate::logic::engine::{Argument, Reason};
use crate::{Board, Candidate, Claim, Group, House, LinkKind, Role, Rule, Step, Technique};

pub struct Prover<'a> {
    board: &'a Board,
    geometry: SharedGeometry,
    conditions: Vec<Condition>,
}

impl<'a> Prover<'a> {
    /// It looks at the rules of `board`, and never at its digits.
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            geometry: board.geometry(),
            conditions: board.rules().conditions(board.shape()),
        }
    }

    pub fn proves(&self, step: &Step) -> bool {
        let mut known = vec![self.geometry.all(); self.geometry.cell_count()];
        for candidate in step.premises() {
            self.grant(&mut known, Claim { candidate, holds: false });
        }
        let mut laws = self.laws_of(step.rule.iter().chain(&step.closing_rules));
        if step.groups.iter().any(|it| matches!(it.role, Role::Innie | Role::Outie)) {
            laws = vec![self.area(&step.houses, &step.cages)];
        }
        if step.technique == Technique::RuleChain {
            return self.follows_link_by_link(step, &known, &laws);
        }
        laws.extend(self.laws_of(step.groups.iter().flat_map(|it| &it.rule)));
        if let Reason::Players(Argument::Rectangle { pair }) = step.reason {
            laws.push(Law::NoSwap(
                step.groups[0].cells.iter().map(|&it| self.index(it)).collect(),
                pair,
            ));
        }
        // A rule's own step needs no cases but those of its search.
        let groups = step.groups.iter().filter(|_| step.uses.is_empty());
        let cases = Vec::from_iter(groups.flat_map(|group| self.cases_of(group)));
        let placed = step.placements.iter().map(|&candidate| Claim { candidate, holds: false });
        let kept = step.eliminations.iter().map(|&candidate| Claim { candidate, holds: true });
        placed.chain(kept).all(|denial| self.refutes(&known, [denial], &laws, &cases))
    }

    /// The group's candidates. A base has its digit somewhere, even where the board has lost it.
    fn cases_of(&self, group: &Group) -> Vec<Candidate> {
        let base = self
            .board
            .houses()
            .into_iter()
            .find(|it| group.role == Role::Base && Some(it.0) == group.house);
        let places = base
            .into_iter()
            .flat_map(|it| it.1)
            .map(|cell| Candidate { cell, ..group.candidates[0] });
        group.candidates.iter().copied().chain(places).collect()
    }

    fn follows_link_by_link(&self, step: &Step, known: &[u32], last_laws: &[Law]) -> bool {
        let chain = &step.chains[0];
        let mut claims = vec![chain.assumption];
        for link in &chain.links {
            let laws = match &link.kind {
                LinkKind::Rule(rule) => self.laws_of([rule]),
                LinkKind::Area { houses, cages, .. } => vec![self.area(houses, cages)],
                _ => Vec::new(),
            };
            let denial =
                link.from.iter().copied().chain([Claim { holds: !link.to.holds, ..link.to }]);
            if !link.from.iter().all(|it| claims.contains(it))
                || !self.refutes(known, denial, &laws, &[])
            {
                return false;
            }
            claims.push(link.to);
        }
        step.eliminations == [chain.assumption.candidate]
            && self.refutes(known, claims, last_laws, &[])
    }

    fn laws_of<'r>(&self, rules: impl IntoIterator<Item = &'r Rule>) -> Vec<Law> {
        let conditions = rules.into_iter().flat_map(|rule| self.conditions_of(rule));
        conditions.cloned().map(Law::Condition).collect()
    }

    fn conditions_of(&self, rule: &Rule) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(move |it| self.board.rules().as_slice()[it.rule] == *rule)
    }

    /// What `houses` imply: their total less those of `cages` or, with no cages, their leftovers.
    fn area(&self, houses: &[House], cages: &[Rule]) -> Law {
        let mut weights = vec![0; self.geometry.cell_count()];
        for (name, cells) in self.board.houses() {
            let Some(at) = houses.iter().position(|&it| it == name) else { continue };
            let weight = if cages.is_empty() && at >= houses.len() / 2 { -1 } else { 1 };
            cells.into_iter().for_each(|cell| weights[self.index(cell)] += weight);
        }
        let cells = 0..weights.len();
        if cages.is_empty() {
            return Law::SameDigits(
                [1, -1].map(|it| cells.clone().filter(|&at| weights[at] == it).collect()),
            );
        }
        let mut total = houses.len() as i32 * (1..=self.geometry.digits as i32).sum::<i32>();
        for condition in cages.iter().flat_map(|cage| self.conditions_of(cage)) {
            if let Test::Sum { weights: own, total: taken } = &condition.test {
                condition
                    .cells
                    .iter()
                    .zip(own)
                    .for_each(|(&it, own)| weights[usize::from(it)] -= own);
                total -= taken;
            }
        }
        let (cells, weights) = (0_u16..).zip(weights).filter(|it| it.1 != 0).unzip();
        Law::Condition(Condition {
            rule: 0,
            cells,
            test: Test::Sum { weights, total },
            is_redundant: false,
        })
    }

    fn index(&self, cell: crate::Cell) -> usize {
        self.board.shape().index_of(cell).unwrap()
    }

    fn grant(&self, digits: &mut [u32], Claim { candidate, holds }: Claim) {
        let digit = 1 << candidate.digit.index();
        digits[self.index(candidate.cell)] &= if holds { digit } else { !digit };
    }

    /// Whether `claims` end in a contradiction, whichever of `cases` are true.
    fn refutes(
        &self,
        known: &[u32],
        claims: impl IntoIterator<Item = Claim>,
        laws: &[Law],
        cases: &[Candidate],
    ) -> bool {
        let mut digits = known.to_vec();
        claims.into_iter().for_each(|claim| self.grant(&mut digits, claim));
        if !settle(&self.geometry, &mut digits, laws)
            || !laws.iter().all(|it| it.can_be_met(&self.geometry, &digits))
        {
            return true;
        }
        let is_open = |it: &&Candidate| {
            let own = digits[self.index(it.cell)];
            own >> it.digit.index() & 1 != 0 && own.count_ones() > 1
        };
        cases.iter().find(is_open).is_some_and(|&candidate| {
            [true, false]
                .into_iter()
                .all(|holds| self.refutes(&digits, [Claim { candidate, holds }], laws, cases))
        })
    }
}

/// Follows singles, and laws of one or two cells. False if a cell or a house runs out.
fn settle(geometry: &Geometry, digits: &mut [u32], laws: &[Law]) -> bool {
    loop {
        let before = digits.to_vec();
        for cell in (0..digits.len()).filter(|&cell| before[cell].count_ones() == 1) {
            geometry.peers(cell).for_each(|peer| digits[peer] &= !before[cell]);
        }
        for (house, digit) in
            geometry.houses().flat_map(|it| ones(geometry.all()).map(move |digit| (it, digit)))
        {
            let mut places =
                geometry.cells(house, geometry.all()).filter(|&it| digits[it] >> digit & 1 != 0);
            match (places.next(), places.next()) {
                (None, _) => return false,
                (Some(only), None) => {
                    drop(places);
                    digits[only] = 1 << digit;
                }
                _ => {}
            }
        }
        for (law, cells) in laws.iter().map(|law| (law, law.cells())).filter(|it| it.1.len() <= 2) {
            for cell in cells {
                let own = digits[cell];
                let fits = |&digit: &usize| {
                    digits[cell] = 1 << digit;
                    law.can_be_met(geometry, digits)
                };
                digits[cell] = ones(own).filter(fits).map(|digit| 1 << digit).sum();
            }
        }
        if digits.contains(&0) || *digits == *before {
            return !digits.contains(&0);
        }
    }
}
