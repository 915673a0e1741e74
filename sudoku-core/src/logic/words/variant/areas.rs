//! What some houses imply: the rule of 45 with the cages that it adds up, and the law of leftovers.

use super::facts::options;
use crate::board::{Digit, House};
use crate::language::{Join, Message, Value, and, in_grid, message, subjects};
use crate::logic::engine::{count, first, is_single};
use crate::logic::variant::{Goal, RuleUse, Sum};

/// `row 1`, `rows 1 to 3`, or `boxes 1 and 4`.
pub(super) fn area(houses: &[House]) -> Value {
    let number = |house: &House| house.index() + 1;
    and(houses.chunk_by(|a, b| (a.kind(), a.grid()) == (b.kind(), b.grid())).map(|same| {
        let numbers = match same {
            [only] => return Value::from(only),
            [from, _, .., to] if to.index() - from.index() < same.len() => {
                message!("span", from = number(from), to = number(to)).into()
            }
            _ => and(same.iter().map(number)),
        };
        in_grid(message!("houses", kind = same[0].kind().name(), numbers), same[0]).into()
    }))
}

impl RuleUse {
    pub(super) fn rule_of_45(&self, sum: &Sum) -> Message {
        let side = count(self.all) as i32;
        let whole = self.houses.len() as i32 * side * (side + 1) / 2;
        let added: i32 = self.cages.iter().map(|cage| cage.1).sum();
        let [own, others] = [1, -1].map(|sign| self.cells_at(sum.slots_with_sign(sign)));
        let argument = match &self.rule {
            _ if sum.has_two_sides() => message!(
                "innies-and-outies",
                innies = and(own),
                outies = and(others),
                equation = self.equation(sum),
            ),
            _ if added < whole => message!("innies", cells = and(own), total = sum.total),
            None => message!("outies", cells = and(own), total = sum.total),
            Some(cage) => {
                message!("cage-split", cells = and(own), total = sum.total, cage = cage.subject())
            }
        };
        let totals = Join::Plus.of(self.cages.iter().map(|cage| cage.1));
        let addition = match self.cages.len() {
            1 => Value::from(added),
            _ => message!("equals", left = totals, right = added).into(),
        };
        let cages = subjects(self.cages.iter().map(|cage| &cage.0));
        let area =
            message!("area-total", area = area(&self.houses), number = self.houses.len(), whole);
        let cages = message!("cages-total", cages, number = self.cages.len(), addition);
        argument.with("area", area).with("cages", cages)
    }

    pub(super) fn leftovers(&self) -> Message {
        let (lines, regions) = self.houses.split_at(self.houses.len() / 2);
        let (inside, outside) = self.cells.split_at(self.cells.len() / 2);
        message!(
            "leftovers",
            lines = area(lines),
            regions = area(regions),
            first = and(inside),
            second = and(outside),
        )
    }

    /// Follows the narrowing itself: each lot in turn is held against the other.
    pub(super) fn leftovers_witness(&self) -> Vec<Message> {
        let (half, mut masks, mut said) = (self.cells.len() / 2, self.given.clone(), Vec::new());
        let victims = self.victims();
        for (source, copy) in [(0..half, half..2 * half), (half..2 * half, 0..half)] {
            let possible = masks[source.clone()].iter().fold(0, |all, mask| all | mask);
            let emptied = copy.clone().find(|&slot| masks[slot] & possible == 0);
            let absent = match emptied.filter(|_| self.goal == Goal::Fail) {
                Some(slot) => masks[slot],
                None => {
                    copy.clone().fold(0, |all, slot| all | victims[slot] & masks[slot]) & !possible
                }
            };
            let cells = and(&self.cells[source.clone()]);
            if let Some(slot) = emptied {
                let fact = self.fact(&[self.cells[slot]], masks[slot]);
                said.push(message!("leftovers-unmet", fact, cells, digits = options(absent)));
                return said;
            }
            said.extend((absent != 0).then(|| match count(possible) < count(absent) {
                true => message!("leftovers-only", cells, digits = options(possible)),
                false => message!("leftovers-absent", cells, digits = options(absent)),
            }));
            copy.clone().for_each(|slot| masks[slot] &= possible);
            for from in source {
                let places =
                    Vec::from_iter(copy.clone().filter(|&slot| masks[slot] & masks[from] != 0));
                if let ([only], true) = (&places[..], is_single(masks[from]))
                    && masks[*only] != masks[from]
                {
                    masks[*only] = masks[from];
                    let digit = Digit::from_index(first(masks[from]));
                    said.push(message!(
                        "leftovers-place",
                        cell = self.cells[from],
                        digit,
                        place = self.cells[*only]
                    ));
                }
            }
        }
        said
    }
}
