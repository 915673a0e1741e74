//! The arguments for the scale's chains: the short named ones in a paragraph, the rest link by link.

use super::explanation::Detail;
use super::phrases::{Words, sentences};
use crate::board::Candidate;
use crate::language::{Join, Message, Value, and, message, or};
use crate::logic::engine::Form;
use crate::logic::steps::{Chain, Claim, Link, LinkKind, Step};
use crate::logic::table::Pattern;

impl Words<'_> {
    pub(super) fn chain_argument(&self, form: Form) -> Value {
        let Step { chains, pattern, .. } = self.step;
        if let Some(paragraph) = self.short_pattern() {
            return sentences(paragraph.into_iter().chain([self.result()]));
        }
        let start = chains[0].assumption;
        let Candidate { cell, digit } = start.candidate;
        let (opening, closing) = match form {
            Form::Line { .. } => (line_opening(*pattern, start), message!("chain-refuted")),
            Form::Cycle { .. } => (message!("chain-ring"), message!("chain-ring-closed")),
            Form::Contradiction => {
                let clash = chains[0].links.last().map_or(start, |link| link.to).candidate;
                let closing = message!("chain-clash", cell = clash.cell, digit = clash.digit);
                (line_opening(None, start), closing)
            }
            Form::Double { .. } => {
                (message!("chain-either", cell, digit), message!("chain-both-agree"))
            }
            Form::Cases { .. } => {
                let cases = chains.iter().map(|chain| chain.assumption.candidate);
                let opening = match self.step.houses.first() {
                    Some(house) => {
                        message!("chain-places", house, digit, cells = or(cases.map(|it| it.cell)))
                    }
                    None => message!("chain-digits", cell, digits = or(cases.map(|it| it.digit))),
                };
                (opening, message!("chain-all-agree"))
            }
        };
        let body = Join::Indented.of(chains.iter().map(chain));
        Join::Lines.of([opening.into(), body, sentences([closing, self.result()])])
    }

    /// The paragraph for a named pattern that removes a candidate, if it is simple enough for one.
    fn short_pattern(&self) -> Option<[Message; 2]> {
        let pattern = self.step.pattern?;
        let chain = self.step.chains.first().filter(|chain| chain.assumption.holds)?;
        let cell = |link: usize| chain.links[link].to.candidate.cell;
        let digit = |link: usize| chain.links[link].to.candidate.digit;
        let house = |link: usize| match chain.links[link].kind {
            LinkKind::House(house) => Some(house),
            _ => None,
        };
        let ends = [cell(0), cell(chain.links.len() - 2)];
        let argument = match pattern {
            Pattern::Skyscraper | Pattern::TwoStringKite | Pattern::TurbotFish => message!(
                "turbot-fish",
                digit = digit(0),
                first = house(1)?,
                places = or([ends[0], cell(1)]),
                second = house(3)?,
                others = or([cell(2), ends[1]]),
                cells = and([cell(1), cell(2)]),
                shared = house(2)?,
            ),
            Pattern::WWing => message!(
                "w-wing",
                cells = and(ends),
                x = digit(0),
                y = digit(1),
                places = and([cell(2), cell(3)]),
                house = house(3)?,
            ),
            Pattern::RemotePair => {
                let mut cells: Vec<_> = (0..chain.links.len() - 1).map(cell).collect();
                cells.dedup();
                message!("remote-pair-ends", cells = and(cells))
            }
            _ => return None,
        };
        let victim = chain.assumption.candidate.cell;
        Some([argument, message!("chain-ends", ends = or(ends), digit = digit(0), victim)])
    }
}

fn line_opening(pattern: Option<Pattern>, start: Claim) -> Message {
    let digit = start.candidate.digit;
    match pattern {
        Some(Pattern::XChain | Pattern::TurbotFish) => message!("chain-of-digit", digit),
        Some(Pattern::XyChain) => message!("chain-of-pairs", digit),
        _ => message!("chain-opposite", claim = claim(&Claim { holds: !start.holds, ..start })),
    }
}

fn chain(Chain { assumption, links }: &Chain) -> Value {
    let lines = links.iter().enumerate().map(|(at, it)| link(it, &links[..at]));
    let supposed = message!("suppose", claim = claim(assumption)).into();
    Join::Lines
        .of([supposed].into_iter().chain((!links.is_empty()).then(|| Join::Indented.of(lines))))
}

fn link(link: &Link, earlier: &[Link]) -> Value {
    let (digit, holds) = (link.to.candidate.digit, link.to.holds);
    let claim = match link.kind {
        LinkKind::Cell if holds => message!("it-is", digit),
        LinkKind::Cell => message!("it-is-not", digit),
        _ => claim(&link.to),
    };
    let clause = match link.from[..] {
        [] => message!("follows-now", claim),
        _ => message!("follows", grounds = claims(&link.from), claim),
    };
    let line = match (&link.kind, holds) {
        (LinkKind::Cell, true) => message!("by-last-candidate", clause),
        (LinkKind::House(house), false) => message!("by-house", clause, house),
        (LinkKind::House(house), true) => message!("by-last-place", clause, digit, house),
        (LinkKind::Step(inner), _) => {
            let is_same = |other: &Link| matches!(&other.kind, LinkKind::Step(it) if it.reason == inner.reason && it.chains == inner.chains);
            if !earlier.iter().any(is_same) {
                let step = Join::Indented.of([inner.message(Detail::Full)]);
                return Join::Lines.of([message!("by-step", clause).into(), step]);
            }
            message!("by-same-step", clause, title = inner.heading())
        }
        _ => message!("sentence", clause),
    };
    line.into()
}

pub(super) fn claim(&Claim { candidate: Candidate { cell, digit }, holds }: &Claim) -> Message {
    match holds {
        true => message!("is", cells = cell, digits = digit),
        false => message!("is-not", cells = and([cell]), digits = digit),
    }
}

/// Claims joined in one clause, with a shared cell or digit said once.
fn claims(claims: &[Claim]) -> Value {
    let (first, candidates) = (claims[0].candidate, claims.iter().map(|claim| claim.candidate));
    let are_denials = claims.len() > 1 && claims.iter().all(|claim| !claim.holds);
    if are_denials && candidates.clone().all(|it| it.cell == first.cell) {
        let digits = or(candidates.map(|it| it.digit));
        message!("is-not", cells = and([first.cell]), digits).into()
    } else if are_denials && candidates.clone().all(|it| it.digit == first.digit) {
        message!("is-not", cells = and(candidates.map(|it| it.cell)), digits = first.digit).into()
    } else {
        and(claims.iter().map(claim))
    }
}
