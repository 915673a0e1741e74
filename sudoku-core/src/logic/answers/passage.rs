//! A solve in brief: the steps that matter, and the routine between them.

use super::ending::Ending;
use super::path::SolvePath;
use crate::board::{OutsideKind, Rule};
use crate::language::{Message, message};
use crate::logic::steps::Step;
use crate::logic::table::Technique;
use crate::logic::variant::{Halves, RuleUse};
use crate::logic::words::{Detail, routine};

/// One item of a brief hint or walkthrough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passage<'a> {
    /// Singles and pencilling in, which are said in one line.
    Routine(&'a [Step]),
    /// The routine that finishes the puzzle.
    Finish(&'a [Step]),
    /// A step that matters.
    Step(&'a Step),
    /// The one that matters most: the hardest, or of several the one that frees most digits.
    BreakIn(&'a Step),
}

impl<'a> Passage<'a> {
    /// The steps that it stands for.
    pub fn steps(self) -> &'a [Step] {
        match self {
            Self::Routine(steps) | Self::Finish(steps) => steps,
            Self::Step(step) | Self::BreakIn(step) => std::slice::from_ref(step),
        }
    }

    /// What it says, for any [`Language`](crate::Language).
    pub fn message(self, detail: Detail) -> Message {
        match self {
            Self::Routine(steps) => message!("routine", work = routine(steps)),
            Self::Finish(steps) => message!("routine-rest", work = routine(steps)),
            Self::Step(step) => step.message(detail),
            Self::BreakIn(step) => message!("break-in", step = step.message(detail)),
        }
    }
}

impl Step {
    /// Whether a player does it without a thought: it is a single, or pencils in what one rule allows.
    /// Reading a row by its clue is not routine, nor is telling high from low on a whisper line.
    pub fn is_routine(&self) -> bool {
        let reads_a_row = matches!(
            self.rule,
            Some(Rule::Outside { kind, .. }) if kind != OutsideKind::NumberedRoom
        );
        self.technique.is_routine()
            && !(self.technique == Technique::RuleLimit
                && (reads_a_row || self.uses.iter().any(settles_high_and_low)))
    }
}

fn settles_high_and_low(usage: &RuleUse) -> bool {
    let halves = usage.rule.as_ref().and_then(|rule| Halves::of(rule, usage.all));
    halves.is_some_and(|Halves(halves)| {
        let spans_both = |mask: u32| halves.iter().all(|half| mask & half != 0);
        let left = usage.narrowed(usage.given.clone()).unwrap_or_default();
        let mut slots = usage.victims().into_iter().zip(left);
        slots.any(|(lost, left)| !spans_both(left) && spans_both(left | lost))
    })
}

impl SolvePath {
    /// The steps that matter, with the routine before, between and after them. If all is routine,
    /// the first digit is the break-in.
    pub fn passages(&self) -> Vec<Passage<'_>> {
        let steps = &self.steps;
        let mut keys = Vec::from_iter((0..steps.len()).filter(|&at| !steps[at].is_routine()));
        if keys.is_empty() {
            keys.extend(steps.iter().position(|step| !step.placements.is_empty()));
        }
        let ends = keys.iter().skip(1).copied().chain([steps.len()]);
        let weight = |&(key, end): &(usize, usize)| {
            let digits = steps[key..end].iter().filter(|it| !it.placements.is_empty()).count();
            (steps[key].hardness, digits, std::cmp::Reverse(key))
        };
        let break_in = keys.iter().copied().zip(ends).max_by_key(weight).map(|it| it.0);

        let (mut passages, mut done) = (Vec::new(), 0);
        for key in keys {
            passages.extend((done < key).then(|| Passage::Routine(&steps[done..key])));
            let passage = if Some(key) == break_in { Passage::BreakIn } else { Passage::Step };
            passages.push(passage(&steps[key]));
            done = key + 1;
        }
        let rest = if self.ending == Ending::Solved { Passage::Finish } else { Passage::Routine };
        passages.extend((done < steps.len()).then(|| rest(&steps[done..])));
        passages
    }
}
