//! The arguments for the players' patterns, read from a step's groups.

use super::patterns::size;
use super::phrases::{Words, digits, sentences};
use crate::language::{Message, Value, and, message, or};
use crate::logic::engine::{Argument, Wording};
use crate::logic::steps::{Group, Role};
use crate::logic::table::Pattern;

impl Words<'_> {
    pub(super) fn players_argument(&self, argument: Argument) -> Value {
        let mut said = match argument {
            Argument::Chain => return self.alternating_argument(false),
            Argument::Ring => return self.alternating_argument(true),
            Argument::Blossom => vec![self.blossom_argument()],
            Argument::Fish => self.finned_fish(),
            Argument::ColourTrap => self.colouring(false),
            Argument::ColourWrap => self.colouring(true),
            Argument::Rectangle { pair } => self.rectangle(pair),
            Argument::Own(Wording(words)) => vec![words(self.step)],
        };
        said.push(self.result());
        sentences(said)
    }

    fn finned_fish(&self) -> Vec<Message> {
        let fish = match self.groups(Role::Fin).next() {
            None => message!("franken-fish"),
            Some(fins) => message!("finned-fish", fins = and(&fins.cells)),
        };
        let fish = (fish.with("bases", and(self.houses(Role::Base))))
            .with("covers", or(self.houses(Role::Cover)))
            .with("digit", self.step.groups[0].digit())
            .with("size", size(self.houses(Role::Base).count()));
        let eats_its_own =
            self.step.eliminations.iter().any(|it| self.step.candidates.contains(it));
        [fish].into_iter().chain(eats_its_own.then(|| message!("fish-crossing"))).collect()
    }

    fn colouring(&self, is_wrap: bool) -> Vec<Message> {
        let colours: Vec<&Group> = self.groups(Role::Colour).collect();
        let (digit, cells) = (colours[0].digit(), |at: usize| and(&colours[at].cells));
        let meeting = |other: usize| {
            and(self.step.meetings[other].map(|[first, second]| message!("sees", first, second)))
        };
        let clusters = match colours.len() {
            2 => message!("two-colours", digit, a = cells(0), b = cells(1)),
            _ => message!(
                "four-colours",
                digit,
                a = cells(0),
                b = cells(1),
                c = cells(2),
                d = cells(3)
            ),
        };
        let outcome = match (colours.len(), is_wrap) {
            (2, false) => message!("colour-trap", digit),
            (2, true) => message!("colour-wrap", meeting = meeting(0)),
            (_, false) => message!("colours-trap", meeting = meeting(2), digit),
            (_, true) => message!("colours-wrap", first = meeting(2), second = meeting(3)),
        };
        vec![clusters, outcome]
    }

    fn rectangle(&self, pair: u32) -> Vec<Message> {
        let [corners, extra, more @ ..] = &self.step.groups[..] else { return Vec::new() };
        let houses = and(more.iter().filter_map(|it| it.house));
        let sequel = match (self.step.pattern, more) {
            (_, []) if extra.cells.len() == 1 => None,
            (_, []) => Some(message!("extra-seen", digits = or(extra.digits()))),
            (Some(Pattern::UniqueRectangle3), [set]) => Some(message!(
                "extra-set",
                cells = and(&set.cells),
                digits = and(set.digits() | extra.digits()),
                house = houses,
            )),
            (Some(Pattern::UniqueRectangle4), [base]) => {
                Some(message!("rectangle-locked", houses, digit = base.digit()))
            }
            (_, [base, ..]) => Some(message!(
                "rectangle-hidden",
                houses,
                digit = base.digit(),
                victim = self.step.eliminations[0].digit,
                cells = or(self.step.eliminations.iter().map(|it| it.cell)),
            )),
        };
        let rectangle = message!(
            "rectangle",
            corners = and(&corners.cells),
            pair = and(digits(pair)),
            cells = or(&extra.cells),
            digits = or(extra.digits()),
        );
        [rectangle].into_iter().chain(sequel).collect()
    }
}
