//! One deduction, as data from which words and pictures can be made.

use super::chain::Chain;
use super::group::Group;
use crate::board::{
    BoardError, Candidate, Candidates, Cell, Digit, DigitSet, House, Position, Rule, Shape,
};
use crate::language::Message;
use crate::lists::sorted;
use crate::logic::engine::{Marks, Reason, each_candidate};
use crate::logic::table::{Difficulty, Pattern, Rating, Technique};
use crate::logic::variant::RuleUse;

/// One deduction: what it rests on, and what it achieves.
///
/// [`explain`](Self::explain) puts it into words.
///
/// One that was read back with serde has its words and its public fields, by which steps compare,
/// but no [`premises`](Self::premises).
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique that found it.
    pub technique: Technique,
    /// What players call it, if they have a more exact name.
    pub pattern: Option<Pattern>,
    /// Its rating, on classic 9x9 boards only. A step that the scale does not have gets our estimate.
    pub rating: Option<Rating>,
    /// The level that it belongs to.
    pub difficulty: Difficulty,
    /// The cells of the pattern, in reading order.
    pub cells: Vec<Cell>,
    /// The candidates of the pattern, in reading order.
    pub candidates: Vec<Candidate>,
    /// The houses that the argument is about. A chain's are in its links.
    pub houses: Vec<House>,
    /// Its cells and candidates by role.
    pub groups: Vec<Group>,
    /// For a chain of the scale, one chain for each assumption that is followed. For an alternating
    /// chain whose nodes are all single candidates, one from its first node, off, to its last.
    pub chains: Vec<Chain>,
    /// The cells that it fills. Clearing a placed digit from its peers goes without saying.
    pub placements: Vec<Candidate>,
    /// The candidates that it rules out, in reading order.
    pub eliminations: Vec<Candidate>,
    /// The variant rule that it uses, or that a chain through the rules ends by breaking.
    pub rule: Option<Rule>,
    /// For a sum, what the cells of its first group add up to, less those of a second.
    pub total: Option<i32>,
    /// For a sum of distinct digits up to 16, the sets that can still make the total.
    pub combinations: Vec<DigitSet>,
    /// For innies or outies, the cages and other totals that are added up.
    pub cages: Vec<Rule>,
    /// On the last step of a hint that places no digit, the pencil marks to write down so that asking
    /// again moves on. Otherwise none.
    pub marks: Vec<(Cell, DigitSet)>,
    /// Its rating, even on a board where it shows none.
    pub(crate) hardness: Rating,
    /// The candidates that have to be gone before it can be taken.
    pub(crate) premises: Marks,
    /// Each use of a variant's constraint, in order.
    pub(crate) uses: Vec<RuleUse>,
    /// For an alternating chain, the rules by which its ends reach its victims.
    pub(crate) closing_rules: Vec<Rule>,
    /// For each colour of a colouring, two cells by which the first colour sees it.
    pub(crate) meetings: Vec<Option<[Cell; 2]>>,
    pub(crate) shape: Shape,
    pub(crate) reason: Reason,
    /// For a step that was read back, what can no longer be worked out from its reason.
    pub(crate) recalled: Option<Box<Recalled>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recalled {
    pub message: Option<Message>,
    pub notation: String,
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|it| {
            let names = (it.technique, it.pattern, it.rating, it.difficulty, &it.rule, it.total);
            let parts = (&it.cells, &it.candidates, &it.houses, &it.groups, &it.chains, &it.cages);
            (names, parts, (&it.placements, &it.eliminations, &it.combinations, &it.marks))
        });
        own == other
    }
}

impl Step {
    /// A step that so far rests on nothing and does nothing.
    pub(crate) fn blank(
        technique: Technique,
        hardness: Rating,
        shape: Shape,
        reason: Reason,
    ) -> Self {
        Self {
            technique,
            pattern: None,
            rating: None,
            difficulty: hardness.difficulty(),
            cells: Vec::new(),
            candidates: Vec::new(),
            houses: Vec::new(),
            groups: Vec::new(),
            chains: Vec::new(),
            placements: Vec::new(),
            eliminations: Vec::new(),
            rule: None,
            total: None,
            combinations: Vec::new(),
            cages: Vec::new(),
            marks: Vec::new(),
            hardness,
            premises: Vec::new(),
            uses: Vec::new(),
            closing_rules: Vec::new(),
            meetings: Vec::new(),
            shape,
            reason,
            recalled: None,
        }
    }

    /// The same for one that is being read back, with its words.
    #[cfg(feature = "serde")]
    pub(crate) fn recalled(
        technique: Technique,
        hardness: Rating,
        message: Option<Message>,
        notation: String,
    ) -> Self {
        // The largest board has a symbol for any digit. The reason is never asked.
        let shape = Shape::with_side(Shape::MAX_SIDE).unwrap_or_default();
        let blank = Self::blank(technique, hardness, shape, Reason::NakedSingle);
        Self { recalled: Some(Box::new(Recalled { message, notation })), ..blank }
    }

    /// The candidates that it takes to be false, in reading order. With these, the houses and the
    /// rules that it names, its result follows whatever else is on the board.
    pub fn premises(&self) -> Vec<Candidate> {
        sorted(each_candidate(&self.premises).map(|(cell, digit)| Candidate {
            cell: self.shape.cell_at(cell),
            digit: Digit::from_index(digit),
        }))
    }

    /// The digits that its rule leaves for `cell`, by its premises alone. They can be fewer than the
    /// candidates that outlast it, where an earlier step that it does not need has been left out.
    pub(crate) fn allowed_by_rule(&self, cell: Cell) -> DigitSet {
        let usage = self.uses.first().filter(|_| self.chains.is_empty());
        let left = usage.and_then(|it| {
            Some(it.narrowed(it.given.clone())?[it.cells.iter().position(|&own| own == cell)?])
        });
        left.map_or(self.shape.digits(), DigitSet::from_bits)
    }

    /// The candidates to draw the step on. A variant's [`Candidates`] already lack what would break
    /// a rule at once, so this puts back those that the step names.
    pub fn shown_on(&self, candidates: &Candidates) -> Candidates {
        let named = self.candidates.iter().chain(&self.eliminations);
        candidates.with(named.filter(|_| candidates.board().is_variant()).copied())
    }

    /// Makes the step's eliminations and placements. Those that are off the board are skipped.
    pub fn apply(&self, candidates: &mut Candidates) {
        for &Candidate { cell, digit } in &self.eliminations {
            candidates.eliminate(cell, digit);
        }
        for &Candidate { cell, digit } in &self.placements {
            candidates.place(cell, digit).unwrap_or(());
        }
    }

    /// Takes the step in a game: enters its digits, rubs its eliminations out of the cells that have
    /// pencil marks, and writes down any [`marks`](Self::marks).
    ///
    /// # Errors
    /// If the step would change a given, or belongs to a larger board.
    pub fn play(&self, game: &mut Position) -> Result<(), BoardError> {
        for &Candidate { cell, digit } in &self.eliminations {
            game.set_marks(cell, game.marks(cell).map(|marks| marks - digit.into()))?;
        }
        self.marks.iter().try_for_each(|&(cell, digits)| game.set_marks(cell, Some(digits)))?;
        self.placements.iter().try_for_each(|placed| game.enter(placed.cell, placed.digit))
    }

    /// The game after the step. Unlike [`play`](Self::play), it gives pencil marks to each cell that
    /// loses a candidate, so that the next hint moves on.
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    pub fn applied_to(&self, game: &Position) -> Result<Position, BoardError> {
        let (candidates, mut after) = (game.candidates(), game.clone());
        for Candidate { cell, .. } in &self.eliminations {
            after.set_marks(*cell, Some(candidates.get(*cell)))?;
        }
        self.play(&mut after).map(|()| after)
    }

    /// The name to show a player: that of its pattern, of its rule or else of its technique.
    pub fn title(&self) -> String {
        self.heading().to_string()
    }

    /// That name, for any [`Language`](crate::Language).
    pub fn heading(&self) -> Message {
        match (self.pattern, &self.rule) {
            (Some(pattern), _) => pattern.message(),
            (_, Some(rule)) if self.technique == Technique::RuleLimit => rule.noun(),
            _ => self.technique.message(),
        }
    }
}
