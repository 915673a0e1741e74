//! The rules that are clues, as givens are: a puzzle can do with more of them or fewer.

use super::kinds::marks::CellKind;
use super::rule::Rule;
use super::set::Rules;
use crate::board::Board;

impl Rules {
    /// The rules, with each marked cell as a rule of its own. Minimum and maximum marks stay together,
    /// since each looks at which of its neighbours are marked.
    pub(crate) fn pieces(&self) -> Vec<Rule> {
        let pieces_of = |rule: &Rule| match *rule {
            Rule::Cells { kind: CellKind::Minimum | CellKind::Maximum, .. } => vec![rule.clone()],
            Rule::Cells { kind, ref cells } => {
                cells.iter().map(|&cell| Rule::Cells { kind, cells: vec![cell] }).collect()
            }
            _ => vec![rule.clone()],
        };
        self.iter().flat_map(pieces_of).collect()
    }

    /// The [pieces](Self::pieces) that a puzzle could do without. Rules of the whole board are not
    /// among them, nor dots whose removal would put their cells under a negative rule.
    pub(crate) fn clues(&self) -> Vec<Rule> {
        let mut pieces = self.pieces();
        pieces.retain(|it| !it.is_of_the_board() && !self.iter().any(|rule| it.lifts(rule)));
        pieces
    }
}

impl Rule {
    /// Whether it is a dot that exempts its cells from `other`, so that its absence says something.
    pub(crate) fn lifts(&self, other: &Self) -> bool {
        matches!((self, other), (&Self::Dot { relation, .. }, &Self::Negative { relation: barred, lifted_by })
            if lifted_by.exempts(relation, barred))
    }
}

impl Board {
    /// The board less some of the [clues](Rules::clues) among its rules.
    pub(crate) fn without_rules(&self, clues: &[Rule]) -> Self {
        let kept = self.rules().pieces().into_iter().filter(|it| !clues.contains(it));
        self.with_rules(Rules::from_iter(kept)).expect("no rule needs a clue beside it to fit")
    }
}
