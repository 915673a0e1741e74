//! `mrv`, the reference solver: always fill the cell with the fewest candidates.
//!
//! The name stands for "minimum remaining values". A cell with one candidate costs no guess, and a
//! cell with none shows a dead end at once, where reading order might find it twenty cells later.
//!
//! The search keeps its own stack instead of recursing, so that it can pause at each solution.

use super::bitmask::HouseMasks;
use super::event::{Event, Watch};
use super::scan::Ledger;
use super::site::TextbookCell;
use crate::board::{Board, Digit, DigitSet, PuzzleRef, Referee};
use crate::budget::{GaveUp, Meter};
use crate::solver::{SearchEngine, Statistics};

/// A digit that has been placed, and the others that its cell could take instead.
struct Branching {
    site: TextbookCell,
    digit: Digit,
    untried: DigitSet,
}

/// What knows the candidates of a blank.
enum Checker {
    Classic(Box<HouseMasks>),
    Variant(Box<Referee>),
}

pub(super) struct Mrv<W> {
    board: Board,
    checker: Checker,
    blanks: Vec<TextbookCell>,
    choices: Vec<Branching>,
    /// Whether the last choice must be changed: it led to a dead end or to a solution.
    retreating: bool,
    watch: W,
}

impl<W: Watch> SearchEngine for Mrv<W> {
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp> {
        loop {
            let cost = match &self.checker {
                Checker::Classic(_) => self.blanks.len(),
                Checker::Variant(referee) => {
                    self.blanks.iter().map(|it| referee.cost(it.index)).sum()
                }
            };
            meter.spend(cost as u64 + 1)?;
            let (site, digits) = if self.retreating {
                let Some(choice) = self.choices.pop() else { return Ok(None) };
                self.undo(&choice)?;
                (choice.site, choice.untried)
            } else if let Some(tightest) = self.take_tightest_blank() {
                tightest
            } else {
                self.retreating = true;
                return Ok(Some(self.board.clone()));
            };

            if let Some(digit) = digits.first() {
                statistics.nodes += 1;
                statistics.guesses += u64::from(digits.len() > 1);
                self.make(Branching { site, digit, untried: digits - digit.into() })?;
            } else {
                statistics.backtracks += u64::from(!self.retreating);
                self.blanks.push(site);
            }
            self.retreating = digits.is_empty();
        }
    }
}

impl<W: Watch> Mrv<W> {
    pub fn new(puzzle: PuzzleRef<'_>, watch: W) -> Self {
        let (board, blanks) = (puzzle.clues.clone(), TextbookCell::blanks(puzzle));
        let checker = match board.is_variant() {
            false => Checker::Classic(HouseMasks::new(&board).into()),
            true => Checker::Variant(Referee::new(board.rules(), board.shape()).into()),
        };
        Self { board, checker, blanks, choices: Vec::new(), retreating: false, watch }
    }

    /// The blank cell with the fewest candidates, and those candidates.
    fn take_tightest_blank(&mut self) -> Option<(TextbookCell, DigitSet)> {
        let (blanks, values) = (self.blanks.iter(), self.board.values_mut());
        let (at, digits) = match &self.checker {
            Checker::Classic(masks) => fewest(blanks.map(|&site| site.allowed - masks.taken(site))),
            Checker::Variant(referee) => {
                fewest(blanks.map(|it| referee.fitting(values, it.index, it.allowed)))
            }
        }?;
        Some((self.blanks.swap_remove(at), digits))
    }

    fn make(&mut self, choice: Branching) -> Result<(), GaveUp> {
        let Branching { site, digit, .. } = choice;
        self.board.values_mut()[site.index] = digit.get();
        self.toggle(site, digit);
        self.choices.push(choice);
        self.watch.see(Event::Try(site.with(digit)))?;
        self.watch.see(Event::Place(site.with(digit)))
    }

    fn toggle(&mut self, site: TextbookCell, digit: Digit) {
        if let Checker::Classic(masks) = &mut self.checker {
            masks.toggle(site, digit);
        }
    }

    fn undo(&mut self, &Branching { site, digit, .. }: &Branching) -> Result<(), GaveUp> {
        self.board.values_mut()[site.index] = 0;
        self.toggle(site, digit);
        self.watch.see(Event::Backtrack(site.with(digit)))
    }
}

/// The first of the smallest sets, and its place.
fn fewest(sets: impl Iterator<Item = DigitSet>) -> Option<(usize, DigitSet)> {
    sets.enumerate().min_by_key(|(_, digits)| digits.len())
}
