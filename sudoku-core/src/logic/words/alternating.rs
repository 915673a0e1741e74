//! The arguments for alternating chains and death blossoms, read from a step's groups.

use super::phrases::{Words, sentences};
use crate::board::Candidate;
use crate::language::{Join, Message, Value, and, message, or, subjects};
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

    pub(super) fn alternating_argument(&self, is_ring: bool) -> Value {
        let links = self.strong_links();
        let (first, last) = (links[0].off, links[links.len() - 1].on);
        let line = self.named_line(&links).unwrap_or_else(|| line(&links));
        let (ends, rules) = (either(first, last), &self.step.closing_rules);
        let conclusion = if is_ring {
            let next = links.iter().cycle().skip(1);
            let pairs = links.iter().zip(next).map(|(a, b)| either(a.on, b.off));
            let sets = links.iter().any(|link| link.set.is_some()).then(|| message!("ring-sets"));
            message!("ring", facts = Join::Clauses.of(pairs.chain(sets)))
        } else if let Some(&Candidate { cell, digit }) = self.step.placements.first() {
            return sentences([line, message!("result-any-case", cell, digit)]);
        } else if self.step.pattern == Some(Pattern::RemotePair) {
            message!("ends-differ", cells = and([first.cells[0], last.cells[0]]))
        } else if rules.is_empty() && first.digits() == last.digits() {
            message!("ends-seen", ends, number = first.cells.len() + last.cells.len())
        } else {
            message!("ends-conflict", ends)
        };
        let counting = (!rules.is_empty()).then(|| message!("ends-rules", rules = subjects(rules)));
        sentences([line, conclusion].into_iter().chain(counting).chain([self.result()]))
    }

    pub(super) fn blossom_argument(&self) -> Message {
        let (stem, petals) = (self.step.groups[0].cells[0], self.strong_links());
        let cases = petals.iter().map(|petal| {
            message!(
                "petal",
                digit = petal.off.digit(),
                off = is_off(petal.off),
                on = follows(petal)
            )
        });
        message!("blossom", stem, cases = Join::Clauses.of(cases), digit = petals[0].on.digit())
    }

    /// The links of a pattern that players see as a whole.
    fn named_line(&self, links: &[StrongLink<'_>]) -> Option<Message> {
        let places = |link: &StrongLink<'_>| or(link.off.cells.iter().chain(&link.on.cells));
        Some(match (self.step.pattern?, links) {
            (
                Pattern::Skyscraper
                | Pattern::TwoStringKite
                | Pattern::TurbotFish
                | Pattern::EmptyRectangle,
                [a, b],
            ) => message!(
                "two-houses",
                digit = a.on.digit(),
                first = a.on.house?,
                places = places(a),
                second = b.on.house?,
                others = places(b),
                near = and(&a.on.cells),
                far = and(&b.off.cells),
            ),
            (Pattern::WWing, [a, bridge, b]) => message!(
                "w-wing",
                cells = and([a.on.cells[0], b.on.cells[0]]),
                x = a.off.digit(),
                y = a.on.digit(),
                places = and([bridge.off.cells[0], bridge.on.cells[0]]),
                house = bridge.on.house?,
            ),
            (Pattern::RemotePair, [first, ..]) => message!(
                "remote-pair",
                cells = and(links.iter().map(|link| link.on.cells[0])),
                digits = or([first.off.digit(), first.on.digit()]),
            ),
            _ => return None,
        })
    }
}

/// The links one by one.
fn line(links: &[StrongLink<'_>]) -> Message {
    let clauses = links.iter().enumerate().map(|(at, link)| {
        let clause = match &link.off.rule {
            _ if at == 0 => message!("link-first"),
            None => message!("link-next"),
            Some(rule) => message!("link-by-rule", rule = rule.subject()),
        };
        clause.with("off", is_off(link.off)).with("on", follows(link))
    });
    message!("sentence", clause = Join::Clauses.of(clauses))
}

fn is_off(node: &Group) -> Message {
    message!("is-not", cells = and(&node.cells), digits = node.digit())
}

fn is_on(node: &Group) -> Message {
    message!("is", cells = or(&node.cells), digits = node.digit())
}

/// What follows when the link's first node is off, and why.
fn follows(link: &StrongLink<'_>) -> Message {
    let (digit, places) = (link.on.digit(), or(&link.on.cells));
    match (link.set, link.on.house, &link.on.rule) {
        (Some(set), ..) => {
            let digits = and(set.digits() - link.off.digits());
            message!("on-in-set", cells = and(&set.cells), digits, digit, places)
        }
        (None, Some(house), _) => message!("on-in-house", house, digit, places),
        (None, None, Some(rule)) => message!("on-in-rule", rule = rule.subject(), digit, places),
        (None, None, None) => message!("it-is", digit),
    }
}

/// That one of two nodes is true.
fn either(a: &Group, b: &Group) -> Message {
    if a.digits() == b.digits() {
        let more = b.cells.iter().filter(|cell| !a.cells.contains(cell));
        message!("is", cells = or(a.cells.iter().chain(more)), digits = a.digit())
    } else if a.cells == b.cells {
        message!("is", cells = or(&a.cells), digits = or([a.digit(), b.digit()]))
    } else {
        message!("or-else", first = is_on(a), second = is_on(b))
    }
}
