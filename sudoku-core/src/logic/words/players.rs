//! The arguments for the players' patterns, read from a step's groups.

use super::phrases::{Words, digit_set};
use crate::lists::{and, or};
use crate::logic::engine::Argument;
use crate::logic::steps::{Group, Role};
use crate::logic::table::Pattern;

impl Words<'_> {
    pub(super) fn players_argument(&self, argument: Argument) -> String {
        let text = match argument {
            Argument::Chain => return self.alternating_argument(false),
            Argument::Ring => return self.alternating_argument(true),
            Argument::Blossom => self.blossom_argument(),
            Argument::Fish => self.finned_fish(),
            Argument::ColourTrap => self.colouring(false),
            Argument::ColourWrap => self.colouring(true),
            Argument::Rectangle { pair } => self.rectangle(pair),
            Argument::SueDeCoq => self.sue_de_coq(),
        };
        format!("{text} {}", self.result())
    }

    fn finned_fish(&self) -> String {
        let houses = |role| self.groups(role).filter_map(|it| it.house);
        let digit = self.digits_of(&self.step.groups[0]);
        let size = ["two", "three", "four"][houses(Role::Base).count() - 2];
        let start = format!(
            "in {}, {digit} can only go in {}",
            and(houses(Role::Base)),
            or(houses(Role::Cover))
        );
        let fish = format!("the first {size} houses use up {digit} for the other {size}");
        let mut text = match self.groups(Role::Fin).next().map(|fins| &fins.cells[..]) {
            None => format!("{start}. So {fish}"),
            Some([fin]) => format!(
                "{start}, or in the fin {fin}. If the fin is not {digit}, {fish}; if it is, no \
                 cell that sees it can be"
            ),
            Some(fins) => format!(
                "{start}, or in the fins {}. If no fin is {digit}, {fish}; if one is, no cell \
                 that sees them all can be",
                and(fins)
            ),
        };
        if self.step.eliminations.iter().any(|it| self.step.candidates.contains(it)) {
            text += " (and a place where two covers cross would leave too few for the other bases)";
        }
        text + "."
    }

    fn colouring(&self, is_wrap: bool) -> String {
        let colours: Vec<&Group> = self.groups(Role::Colour).collect();
        let digit = self.digits_of(colours[0]);
        let named: Vec<_> = colours
            .iter()
            .zip('A'..)
            .map(|(it, name)| format!("{name} ({})", and(&it.cells)))
            .collect();
        let clusters =
            named.chunks(2).map(|pair| format!("all of {} or all of {}", pair[0], pair[1]));
        let meeting =
            |other: usize| and(self.step.meetings[other].map(|[a, b]| format!("{a} sees {b}")));
        let outcome = match (colours.len(), is_wrap) {
            (2, false) => format!("No cell that sees both colours can be {digit}."),
            (2, true) => format!("As {}, A is false.", meeting(0)),
            (_, false) => format!(
                "As {}, A and C are not both true, so no cell that sees B and D can be {digit}.",
                meeting(2)
            ),
            (_, true) => format!("As {} and {}, A is false either way.", meeting(2), meeting(3)),
        };
        format!(
            "by the houses where it has two places, {digit} is in {}. {outcome}",
            clusters.collect::<Vec<_>>().join(", and in ")
        )
    }

    fn rectangle(&self, pair: u32) -> String {
        let [corners, extra, more @ ..] = &self.step.groups[..] else { return String::new() };
        let digits = or(self.digits(digit_set(extra)));
        let confined = |base: &Group| {
            let houses = and(more.iter().filter_map(|it| it.house));
            format!("In {houses}, {} can only go in the rectangle", self.digits_of(base))
        };
        let victim = self.step.eliminations[0];
        let sequel = match (self.step.pattern, more) {
            (_, []) if extra.cells.len() == 1 => String::new(),
            (_, []) => format!(" No cell that sees them all can be {digits}."),
            (Some(Pattern::UniqueRectangle3), [set]) => format!(
                " Together with {}, that uses up {} for {}.",
                and(&set.cells),
                and(self.digits(digit_set(set) | digit_set(extra))),
                and(set.house),
            ),
            (Some(Pattern::UniqueRectangle4), [base]) => {
                format!(" {}, so the other of the two is {}.", confined(base), self.digits_of(base))
            }
            (_, [base, ..]) => format!(
                " {}, so {} in {} would leave no corner for an extra digit.",
                confined(base),
                self.symbol(victim.digit),
                or(self.step.eliminations.iter().map(|it| it.cell)),
            ),
        };
        format!(
            "{} are not givens, so with only {} in them the two could be swapped for a second \
             solution, and therefore {} is {digits}.{sequel}",
            and(&corners.cells),
            and(self.digits(pair)),
            or(&extra.cells),
        )
    }

    fn sue_de_coq(&self) -> String {
        let groups = &self.step.groups;
        let all = groups.iter().fold(0, |all, group| all | digit_set(group));
        let [_, a, b] = &groups[..] else { return String::new() };
        let only_in = |own: &Group, other| {
            format!("{} in {}", and(self.digits(all & !digit_set(other))), and(own.house))
        };
        format!(
            "{} have just {} between them, as many digits as cells, and none fits twice. So they \
             use each once: {}, and {}.",
            and(groups.iter().flat_map(|it| &it.cells)),
            and(self.digits(all)),
            only_in(a, b),
            only_in(b, a),
        )
    }
}
