//! The arguments for chains: the short named ones in a paragraph, the rest link by link.

use super::explanation::Detail;
use super::phrases::Words;
use crate::lists::{and, or};
use crate::logic::engine::Form;
use crate::logic::steps::{Chain, Claim, Link, LinkKind, Step};
use crate::logic::table::Pattern;

impl Words<'_> {
    pub(super) fn chain_argument(&self, form: Form) -> String {
        let Step { chains, pattern, .. } = self.step;
        if let Some(paragraph) = self.short_pattern() {
            return format!("{paragraph} {}", self.result());
        }
        let start = chains[0].assumption;
        let (cell, digit) = (start.candidate.cell, self.symbol(start.candidate.digit));
        let (opening, closing) = match form {
            Form::Line { .. } => {
                (self.line_opening(*pattern, start), "That contradicts the assumption.".into())
            }
            Form::Cycle { .. } => (
                "these links close into a ring.".into(),
                "Each statement leads to all the others, so all are true or all are false. Either \
                 way, a cell that sees both an \"is\" and an \"is not\" of a digit sees that digit."
                    .into(),
            ),
            Form::Contradiction => {
                let clash = chains[0].links.last().map_or(start, |link| link.to).candidate;
                let closing = format!(
                    "{} cannot both be and not be {}.",
                    clash.cell,
                    self.symbol(clash.digit)
                );
                (self.line_opening(None, start), closing)
            }
            Form::Double { .. } => {
                (format!("{cell} either is {digit} or is not."), "Both cases agree.".into())
            }
            Form::Cases { .. } => {
                let cases = chains.iter().map(|chain| chain.assumption.candidate);
                let opening = match self.step.houses.first() {
                    Some(house) => format!(
                        "in {house}, {digit} can only go in {}.",
                        or(cases.map(|it| it.cell))
                    ),
                    None => {
                        format!("{cell} can only be {}.", or(cases.map(|it| self.symbol(it.digit))))
                    }
                };
                (opening, "Every case agrees.".into())
            }
        };
        let body: String = chains.iter().map(|chain| self.chain(chain)).collect();
        format!("{opening}{}\n{closing} {}", indented(&body), self.result())
    }

    fn line_opening(&self, pattern: Option<Pattern>, start: Claim) -> String {
        let digit = self.symbol(start.candidate.digit);
        match pattern {
            Some(Pattern::XChain | Pattern::TurbotFish) => {
                format!("follow {digit} through houses where it has only two places.")
            }
            Some(Pattern::XyChain) => {
                format!("follow cells with two candidates each, from one {digit} to another.")
            }
            _ => {
                let opposite = Claim { holds: !start.holds, ..start };
                format!("{}, because the opposite cannot hold.", self.claims(&[opposite]))
            }
        }
    }

    /// The paragraph for a named pattern that removes a candidate, if it is simple enough for one.
    fn short_pattern(&self) -> Option<String> {
        let pattern = self.step.pattern?;
        let chain = self.step.chains.first().filter(|chain| chain.assumption.holds)?;
        let cell = |link: usize| chain.links[link].to.candidate.cell;
        let digit = |link: usize| self.symbol(chain.links[link].to.candidate.digit);
        let house = |link: usize| match chain.links[link].kind {
            LinkKind::House(house) => Some(house),
            _ => None,
        };
        let (x, ends) = (digit(0), [cell(0), cell(chain.links.len() - 2)]);
        let argument = match pattern {
            Pattern::Skyscraper | Pattern::TwoStringKite | Pattern::TurbotFish => format!(
                "in {}, {x} can only go in {} or {b}; in {}, only in {c} or {}. As {b} and {c} \
                 share {}, they are not both {x}.",
                house(1)?,
                ends[0],
                house(3)?,
                ends[1],
                house(2)?,
                b = cell(1),
                c = cell(2),
            ),
            Pattern::WWing => format!(
                "{} can each hold only {x} or {y}. In {}, {y} can only go in {}, which sees {}, or \
                 in {}, which sees {}, so they are not both {y}.",
                and(ends),
                house(3)?,
                cell(2),
                ends[0],
                cell(3),
                ends[1],
                y = digit(1),
            ),
            Pattern::RemotePair => {
                let mut cells: Vec<_> = (0..chain.links.len() - 1).map(cell).collect();
                cells.dedup();
                format!(
                    "{} all have the same two candidates, and each sees the next, so they take \
                     the two by turns and the ends differ.",
                    and(cells)
                )
            }
            _ => return None,
        };
        Some(format!(
            "{argument} Then {} is {x}, and {} sees both.",
            or(ends),
            chain.assumption.candidate.cell
        ))
    }

    /// Each line begins with its line break.
    fn chain(&self, chain: &Chain) -> String {
        let links = chain.links.iter().enumerate();
        let lines: String = links.map(|(at, link)| self.link(link, &chain.links[..at])).collect();
        format!("\nSuppose {}.{}", self.claims(&[chain.assumption]), indented(&lines))
    }

    fn link(&self, link: &Link, earlier: &[Link]) -> String {
        let digit = self.symbol(link.to.candidate.digit);
        let why = match (&link.kind, link.to.holds) {
            (LinkKind::Cell, false) => ".".into(),
            (LinkKind::Cell, true) => " (its last candidate).".into(),
            (LinkKind::House(house), false) => format!(" (both in {house})."),
            (LinkKind::House(house), true) => format!(" (the last place for {digit} in {house})."),
            (LinkKind::Step(inner), _) => {
                let is_same = |other: &Link| matches!(&other.kind, LinkKind::Step(it) if it.reason == inner.reason && it.chains == inner.chains);
                if earlier.iter().any(is_same) {
                    format!(" (by the same {}).", inner.title())
                } else {
                    let explanation = inner.explain(Detail::Full).alphabet(self.alphabet);
                    format!(", because:{}", indented(&format!("\n{explanation}")))
                }
            }
            (LinkKind::Peers | LinkKind::Rule(_) | LinkKind::Area { .. }, _) => ".".into(),
        };
        let premise = if link.from.is_empty() {
            "Now".into()
        } else {
            format!("{}, so", self.claims(&link.from))
        };
        let consequence = match link.kind {
            LinkKind::Cell => format!("it {} {digit}", verb(&link.to)),
            _ => self.claims(&[link.to]),
        };
        format!("\n{premise} {consequence}{why}")
    }

    /// Claims joined in one clause, with a shared cell or digit said once.
    fn claims(&self, claims: &[Claim]) -> String {
        let (first, candidates) = (claims[0], claims.iter().map(|claim| claim.candidate));
        let shared = |same: fn(Claim, Claim) -> bool| {
            claims.len() > 1 && claims.iter().all(|&claim| !claim.holds && same(claim, first))
        };
        if shared(|a, b| a.candidate.cell == b.candidate.cell) {
            format!(
                "{} is not {}",
                first.candidate.cell,
                or(candidates.map(|it| self.symbol(it.digit)))
            )
        } else if shared(|a, b| a.candidate.digit == b.candidate.digit) {
            format!(
                "{} are not {}",
                and(candidates.map(|it| it.cell)),
                self.symbol(first.candidate.digit)
            )
        } else {
            and(claims.iter().map(|it| {
                format!("{} {} {}", it.candidate.cell, verb(it), self.symbol(it.candidate.digit))
            }))
        }
    }
}

fn verb(claim: &Claim) -> &'static str {
    if claim.holds { "is" } else { "is not" }
}

fn indented(lines: &str) -> String {
    lines.replace('\n', "\n  ")
}
