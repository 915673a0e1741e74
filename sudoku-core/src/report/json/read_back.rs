//! Steps and grades, from the form in which they were written.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::board::{Candidate, Cell, Digit, DigitSet, House, Rule};
use crate::language::{Join, Message, Value};
use crate::logic::{
    Chain, Claim, Difficulty, Ending, Grade, Group, Link, LinkKind, Minutes, Pattern, Rating, Role,
    Step, Technique,
};

/// Reads each type as its stored form, which becomes it by a function.
macro_rules! read_as {
    ($($type:ty: $stored:ty => $convert:expr,)+) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$stored>::deserialize(deserializer).map($convert)
            }
        }
    )+};
}

read_as! {
    Candidate: StoredCandidate => |it| Self { cell: it.cell, digit: it.digit },
    Claim: StoredClaim => |it| Self { candidate: Candidate { cell: it.cell, digit: it.digit }, holds: it.holds },
    Chain: StoredChain => |it| Self { assumption: it.assumption, links: it.links },
    Group: StoredGroup => |StoredGroup { role, house, rule, cells, candidates }| {
        Self { role, house, rule, cells, candidates }
    },
    Link: StoredLink => StoredLink::into_link,
    Step: StoredStep => StoredStep::into_step,
    Grade: StoredGrade => StoredGrade::into_grade,
    Message: StoredMessage => |it| it.args.0.into_iter().fold(Self::new(it.key), |all, it| all.with(it.0, it.1)),
    Value: StoredValue => StoredValue::into_value,
}

impl<'de> Deserialize<'de> for House {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::named(&text).ok_or_else(|| D::Error::custom(format_args!("{text:?} is not a house")))
    }
}

#[derive(Deserialize)]
struct StoredCandidate {
    cell: Cell,
    digit: Digit,
}

#[derive(Deserialize)]
struct StoredClaim {
    cell: Cell,
    digit: Digit,
    holds: bool,
}

#[derive(Deserialize)]
struct StoredChain {
    assumption: Claim,
    links: Vec<Link>,
}

#[derive(Deserialize)]
struct StoredGroup {
    role: Role,
    house: Option<House>,
    rule: Option<Rule>,
    cells: Vec<Cell>,
    candidates: Vec<Candidate>,
}

#[derive(Deserialize)]
struct StoredLink {
    from: Vec<Claim>,
    to: Claim,
    rule: Option<Rule>,
    house: Option<House>,
    step: Option<Box<Step>>,
    houses: Option<Vec<House>>,
    #[serde(default)]
    cells: Vec<Cell>,
    #[serde(default)]
    cages: Vec<Rule>,
}

impl StoredLink {
    fn into_link(self) -> Link {
        let Self { from, to, rule, house, step, houses, cells, cages } = self;
        let is_of_one_cell = from.iter().all(|it| it.candidate.cell == to.candidate.cell);
        let kind = (rule.map(LinkKind::Rule))
            .or(house.map(LinkKind::House))
            .or(step.map(LinkKind::Step))
            .or(houses.map(|houses| LinkKind::Area { houses, cells, cages }))
            .unwrap_or(if is_of_one_cell { LinkKind::Cell } else { LinkKind::Peers });
        Link { from, to, kind }
    }
}

#[derive(Deserialize)]
struct StoredStep {
    technique: Technique,
    pattern: Option<Pattern>,
    rating: Option<Rating>,
    difficulty: Option<Difficulty>,
    message: Option<Message>,
    notation: Option<String>,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    rule: Option<Rule>,
    total: Option<i32>,
    #[serde(flatten)]
    lists: StepLists,
}

/// Each is left out when it is empty.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StepLists {
    cells: Vec<Cell>,
    candidates: Vec<Candidate>,
    houses: Vec<House>,
    groups: Vec<Group>,
    chains: Vec<Chain>,
    combinations: Vec<DigitSet>,
    cages: Vec<Rule>,
    marks: Vec<StoredMarks>,
}

#[derive(Deserialize)]
struct StoredMarks {
    cell: Cell,
    digits: DigitSet,
}

impl StoredStep {
    fn into_step(self) -> Step {
        let Self { technique, pattern, rating, placements, eliminations, rule, total, .. } = self;
        let StepLists { cells, candidates, houses, groups, chains, combinations, cages, marks } =
            self.lists;
        let hardness = rating.unwrap_or(*technique.ratings().start());
        Step {
            pattern,
            rating,
            difficulty: self.difficulty.unwrap_or(hardness.difficulty()),
            cells,
            candidates,
            houses,
            groups,
            chains,
            placements,
            eliminations,
            rule,
            total,
            combinations,
            cages,
            marks: marks.into_iter().map(|it| (it.cell, it.digits)).collect(),
            ..Step::recalled(technique, hardness, self.message, self.notation.unwrap_or_default())
        }
    }
}

#[derive(Deserialize)]
struct StoredGrade {
    rating: Option<Rating>,
    pearl: Option<Rating>,
    diamond: Option<Rating>,
    difficulty: Difficulty,
    technique: Option<Technique>,
    effort: Option<u32>,
    minutes: Option<Minutes>,
    exact: Option<bool>,
}

impl StoredGrade {
    /// Why an unfinished solve stopped is not written, so it is read as stuck.
    fn into_grade(self) -> Grade {
        let Self { rating, pearl, diamond, difficulty, technique, effort, minutes, exact } = self;
        let ending = if exact == Some(false) { Ending::Stuck } else { Ending::Solved };
        Grade { rating, pearl, diamond, difficulty, technique, effort, minutes, ending }
    }
}

#[derive(Deserialize)]
struct StoredMessage {
    key: String,
    #[serde(default)]
    args: Arguments,
}

/// A map, in its own order.
#[derive(Default)]
struct Arguments(Vec<(String, Value)>);

impl<'de> Deserialize<'de> for Arguments {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Arguments {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the arguments of a message")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredValue {
    Number(i32),
    Text(String),
    Message(Message),
    Digit { digit: Digit },
    Cell { cell: Cell },
    House { house: House },
    List(BTreeMap<String, Vec<Value>>),
}

impl StoredValue {
    fn into_value(self) -> Value {
        match self {
            Self::Number(number) => number.into(),
            Self::Text(text) => text.into(),
            Self::Message(message) => message.into(),
            Self::Digit { digit } => digit.into(),
            Self::Cell { cell } => cell.into(),
            Self::House { house } => house.into(),
            Self::List(mut list) => {
                let (join, items) = list.pop_first().unwrap_or_default();
                Value::List(join.parse().unwrap_or(Join::Commas), items)
            }
        }
    }
}
