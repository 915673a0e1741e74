//! A chain through a variant's rules, with a line for each placement and each use of a rule.

use super::phrases::Words;
use super::variant::area;
use crate::board::{Candidate, Cell, House, HouseKind};
use crate::lists::and;
use crate::logic::engine::DeadEnd;
use crate::logic::steps::{Link, LinkKind};

impl Words<'_> {
    /// It ends with a line break. What a placed digit clears from its peers goes without saying.
    pub(super) fn rule_chain(&self, dead_end: DeadEnd) -> String {
        let (step, chain) = (self.step, &self.step.chains[0]);
        let is_one_use =
            |a: &Link, b: &Link| !a.to.holds && !b.to.holds && a.kind == b.kind && a.from == b.from;
        let lines = chain.links.chunk_by(is_one_use).filter_map(|links| self.chain_line(links));
        let end = match (dead_end, &step.rule) {
            (DeadEnd::Cell(cell), _) => format!("no digit is left for {}", self.cell(cell)),
            (DeadEnd::House { digit, .. }, _) => {
                format!("{} has no place in {}", self.digit(digit), and(&step.houses))
            }
            (_, Some(rule)) if step.houses.is_empty() => {
                format!("{} cannot be met", rule.subject())
            }
            _ => {
                let cells = step
                    .groups
                    .iter()
                    .filter(|it| it.role.is_of_an_area())
                    .flat_map(|it| &it.cells);
                format!("{} cannot be met", implied(&step.houses, &Vec::from_iter(cells.copied())))
            }
        };
        let Candidate { cell, digit } = chain.assumption.candidate;
        let lines: String = lines.map(|line| format!("\n  {line}")).collect();
        format!("suppose {cell} is {}.{lines}\nThen {end}. ", self.symbol(digit))
    }

    fn chain_line(&self, links: &[Link]) -> Option<String> {
        let Candidate { cell, digit } = links[0].to.candidate;
        let digit = self.symbol(digit);
        let losses =
            links.chunk_by(|a, b| a.to.candidate.cell == b.to.candidate.cell).map(|same| {
                let digits = same.iter().map(|link| self.symbol(link.to.candidate.digit));
                format!("{} from {}", and(digits), same[0].to.candidate.cell)
            });
        let losses = losses.collect::<Vec<_>>().join("; ");
        Some(match (&links[0].kind, links[0].to.holds) {
            (LinkKind::Cell, true) => format!("{cell} is {digit} (its last candidate)."),
            (LinkKind::House(house), true) => {
                format!("{cell} is {digit} (the last place for {digit} in {house}).")
            }
            (LinkKind::Rule(rule), _) => format!("By {}, remove {losses}.", rule.subject()),
            (LinkKind::Area { houses, cells }, _) => {
                format!("By {}, remove {losses}.", implied(houses, cells))
            }
            _ => return None,
        })
    }
}

/// `the total of row 1 (r1c1 and r1c2)`.
fn implied(houses: &[House], cells: &[Cell]) -> String {
    let has = |kind| houses.iter().any(|house| house.kind() == kind);
    let is_leftovers = has(HouseKind::Region) && (has(HouseKind::Row) || has(HouseKind::Column));
    let name = if is_leftovers { "the leftovers" } else { "the total" };
    format!("{name} of {} ({})", area(houses), and(cells))
}
