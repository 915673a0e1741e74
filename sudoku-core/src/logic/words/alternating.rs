//! The arguments for alternating chains and death blossoms, read from a step's groups.

use super::phrases::{Words, digit_set};
use crate::board::Rule;
use crate::lists::{and, or};
use crate::logic::steps::{Group, Role};
use crate::logic::table::Pattern;

/// A strong link: if `off` is false, `on` is true.
#[derive(Clone, Copy)]
pub(super) struct StrongLink<'a> {
    pub set: Option<&'a Group>,
    pub off: &'a Group,
    pub on: &'a Group,
}

impl<'a> Words<'a> {
    pub(super) fn strong_links(&self) -> Vec<StrongLink<'a>> {
        let groups = &self.step.groups;
        let ons = (1..groups.len()).filter(|&at| groups[at].role == Role::On);
        let set = |at: usize| groups[..at - 1].last().filter(|it| it.role == Role::Set);
        ons.map(|at| StrongLink { set: set(at), off: &groups[at - 1], on: &groups[at] }).collect()
    }

    pub(super) fn alternating_argument(&self, is_ring: bool) -> String {
        let links = self.strong_links();
        let (first, last) = (links[0], links[links.len() - 1]);
        let line = self.named_line(&links).unwrap_or_else(|| self.line(&links));
        let by_rules = match &self.step.closing_rules[..] {
            [] => String::new(),
            rules => format!(", counting {}", and(rules.iter().map(Rule::subject))),
        };
        let conclusion = if is_ring {
            let next = links.iter().cycle().skip(1);
            let pairs = links.iter().zip(next).map(|(a, b)| self.either(a.on, b.off));
            let has_sets = links.iter().any(|link| link.set.is_some());
            format!(
                "That leads back to the start, so all or none of it holds, and either way {}{}{by_rules}.",
                pairs.collect::<Vec<_>>().join("; "),
                if has_sets { "; and each set keeps its other digits" } else { "" },
            )
        } else if !self.step.placements.is_empty() {
            return format!("{line} {}", self.result().replacen("So", "So in any case", 1));
        } else if self.step.pattern == Some(Pattern::RemotePair) {
            let ends = and([first.off.cells[0], last.on.cells[0]]);
            format!("So {ends} differ, and a cell that sees both can be neither digit.")
        } else if !self.step.closing_rules.is_empty() {
            let either = self.either(first.off, last.on);
            format!("So {either}, and what conflicts with both is false{by_rules}.")
        } else if self.digits_of(first.off) == self.digits_of(last.on) {
            let them =
                if first.off.cells.len() + last.on.cells.len() == 2 { "both" } else { "them all" };
            format!("So {}, and no cell that sees {them} can be.", self.either(first.off, last.on))
        } else {
            format!(
                "So {}, and what conflicts with both is false.",
                self.either(first.off, last.on)
            )
        };
        format!("{line} {conclusion} {}", self.result())
    }

    pub(super) fn blossom_argument(&self) -> String {
        let (stem, petals) = (self.step.groups[0].cells[0], self.strong_links());
        let cases = petals.iter().map(|petal| {
            format!(
                "if it is {}, {}, so {}",
                self.digits_of(petal.off),
                self.is_off(petal.off),
                self.follows(petal)
            )
        });
        format!(
            "try each candidate of {stem}: {}. No cell that sees all those places for {digit} can be {digit}.",
            cases.collect::<Vec<_>>().join("; "),
            digit = self.digits_of(petals[0].on),
        )
    }

    /// The links one by one.
    fn line(&self, links: &[StrongLink<'_>]) -> String {
        let clauses = links.iter().enumerate().map(|(at, link)| match at {
            0 => format!("if {}, {}", self.is_off(link.off), self.follows(link)),
            _ => {
                let by = and(link.off.rule.iter().map(|rule| format!("by {}, ", rule.subject())));
                format!("then {by}{}, so {}", self.is_off(link.off), self.follows(link))
            }
        });
        format!("{}.", clauses.collect::<Vec<_>>().join("; "))
    }

    /// The links of a pattern that players see as a whole.
    fn named_line(&self, links: &[StrongLink<'_>]) -> Option<String> {
        let places = |link: &StrongLink<'_>| or([&link.off.cells[..], &link.on.cells].concat());
        Some(match (self.step.pattern?, links) {
            (
                Pattern::Skyscraper
                | Pattern::TwoStringKite
                | Pattern::TurbotFish
                | Pattern::EmptyRectangle,
                [a, b],
            ) => {
                format!(
                    "in {}, {digit} can only go in {}, and in {} only in {}; as {} {} {}, \
                     it is not in both places.",
                    a.on.house?,
                    places(a),
                    b.on.house?,
                    places(b),
                    and(&a.on.cells),
                    if a.on.cells.len() == 1 { "sees" } else { "see" },
                    and(&b.off.cells),
                    digit = self.digits_of(a.on),
                )
            }
            (Pattern::WWing, [a, bridge, b]) => format!(
                "{} and {} can each hold only {} or {y}, and they are not both {y}, which would \
                 take it from {}, its only places in {}.",
                a.on.cells[0],
                b.on.cells[0],
                self.digits_of(a.off),
                and([bridge.off.cells[0], bridge.on.cells[0]]),
                bridge.on.house?,
                y = self.digits_of(a.on),
            ),
            (Pattern::RemotePair, [first, ..]) => format!(
                "{} can each hold only {} or {}, and each sees the next, so they take the two by turns.",
                and(links.iter().map(|link| link.on.cells[0])),
                self.digits_of(first.off),
                self.digits_of(first.on),
            ),
            _ => return None,
        })
    }

    fn is_off(&self, node: &Group) -> String {
        let verb = if node.cells.len() == 1 { "is" } else { "are" };
        format!("{} {verb} not {}", and(&node.cells), self.digits_of(node))
    }

    fn is_on(&self, node: &Group) -> String {
        format!("{} is {}", or(&node.cells), self.digits_of(node))
    }

    /// What follows when the link's first node is off, and why.
    fn follows(&self, link: &StrongLink<'_>) -> String {
        let digit = self.digits_of(link.on);
        match (link.set, link.on.house) {
            (Some(set), _) => format!(
                "{} are left with {}, with {digit} in {}",
                and(&set.cells),
                and(self.digits(digit_set(set) & !digit_set(link.off))),
                or(&link.on.cells),
            ),
            (None, Some(house)) => format!("{house} has its {digit} in {}", or(&link.on.cells)),
            (None, None) => match &link.on.rule {
                Some(rule) => {
                    format!(
                        "{}, which must hold {digit}, has it in {}",
                        rule.subject(),
                        or(&link.on.cells)
                    )
                }
                None => format!("it is {digit}"),
            },
        }
    }

    /// That one of two nodes is true.
    fn either(&self, a: &Group, b: &Group) -> String {
        if digit_set(a) == digit_set(b) {
            let more = b.cells.iter().filter(|cell| !a.cells.contains(cell));
            format!("{} is {}", or(a.cells.iter().chain(more)), self.digits_of(a))
        } else if a.cells == b.cells {
            format!("{} or {}", self.is_on(a), self.digits_of(b))
        } else {
            format!("{} or else {}", self.is_on(a), self.is_on(b))
        }
    }
}
