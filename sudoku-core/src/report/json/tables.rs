//! What the library knows of rules and of techniques, as rows for an app.

use serde::Serialize;

use super::fields::Text;
use crate::board::{Board, Cell, HouseKind, Rule};
use crate::logic::{Difficulty, Method, Pattern, Rating, Technique};

/// A technique, as `--list-techniques` writes it. Needs the `serde` feature.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TechniqueReport {
    /// The technique.
    pub technique: Technique,
    /// The least rating of its steps.
    pub rating: Rating,
    /// The level of that rating.
    pub difficulty: Difficulty,
    /// What players call its special cases.
    pub patterns: &'static [Pattern],
    /// The methods that use it.
    pub methods: Vec<Method>,
}

impl From<Technique> for TechniqueReport {
    fn from(technique: Technique) -> Self {
        let (rating, patterns) = (*technique.ratings().start(), technique.patterns());
        let uses_it = |method: &Method| method.techniques().any(|it| it == technique);
        let methods = Method::ALL.iter().copied().filter(uses_it).collect();
        Self { technique, rating, difficulty: rating.difficulty(), patterns, methods }
    }
}

#[derive(Serialize)]
struct RuleRow<'a> {
    name: &'static str,
    text: Text<&'a Rule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u16>,
    cells: Vec<Cell>,
    groups: Vec<Vec<Cell>>,
}

impl Board {
    /// Each rule with its name, text, any number, its cells, and those in the groups that it has.
    #[doc(hidden)]
    pub fn rule_rows(&self) -> impl Serialize {
        let (shape, houses) = (self.shape(), self.houses());
        let houses_of = |kind, index: Option<usize>| {
            let own = houses
                .iter()
                .filter(|it| it.0.kind() == kind && index.is_none_or(|at| at == it.0.index()));
            own.map(|it| it.1.clone()).collect()
        };
        Vec::from_iter(self.rules().iter().map(|rule| RuleRow {
            name: rule.name(),
            text: Text(rule),
            number: rule.definition(shape).number,
            cells: rule.cells(shape),
            groups: match rule {
                Rule::Jigsaw { .. } => houses_of(HouseKind::Region, None),
                Rule::FallingDiagonal => houses_of(HouseKind::Diagonal, Some(0)),
                Rule::RisingDiagonal => houses_of(HouseKind::Diagonal, Some(1)),
                Rule::Windoku => houses_of(HouseKind::Window, None),
                Rule::DisjointGroups => houses_of(HouseKind::DisjointGroup, None),
                _ => rule.unnamed().listed().map(Vec::from).collect(),
            },
        }))
    }
}
