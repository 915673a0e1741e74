//! Backtracking in reading order: the first empty cell, and its digits from the lowest up.
//!
//! `naive`, `tables` and `bitmask` all make these same moves. They differ only in the [`Ledger`]
//! that says whether a digit fits.

use super::event::{Event, Watch};
use super::site::TextbookCell;
use crate::board::{Board, Digit, DigitSet, PuzzleRef};
use crate::budget::{GaveUp, Meter};
use crate::solver::{SearchEngine, Statistics};

/// A way of knowing which digits the houses already hold.
pub(super) trait Ledger {
    fn new(clues: &Board) -> Self;

    /// The lowest of `digits` that no house of `site` holds.
    fn first_fit(&self, board: &Board, site: TextbookCell, digits: DigitSet) -> Option<Digit>;

    /// Notes that `digit` has been written at `site`, or taken out again.
    fn toggle(&mut self, site: TextbookCell, digit: Digit);
}

pub(super) struct CellScan<L, W> {
    board: Board,
    ledger: L,
    blanks: Vec<TextbookCell>,
    /// How many of `blanks` are filled.
    depth: usize,
    /// Whether the last digit placed must be changed: it led to a dead end or to a solution.
    retreating: bool,
    watch: W,
}

impl<L: Ledger, W: Watch> CellScan<L, W> {
    pub fn new(puzzle: PuzzleRef<'_>, watch: W) -> Self {
        let (board, ledger) = (puzzle.clues.clone(), L::new(puzzle.clues));
        Self {
            board,
            ledger,
            blanks: TextbookCell::blanks(puzzle),
            depth: 0,
            retreating: false,
            watch,
        }
    }

    /// Takes out the last digit placed, and gives its cell with the digits not yet tried there.
    fn retreat(&mut self) -> Result<(TextbookCell, DigitSet), GaveUp> {
        self.depth -= 1;
        let site = self.blanks[self.depth];
        let value = std::mem::take(&mut self.board.values_mut()[site.index]);
        let digit = Digit::from_index(usize::from(value) - 1);
        self.ledger.toggle(site, digit);
        self.watch.see(Event::Backtrack(site.with(digit)))?;
        Ok((site, site.allowed & DigitSet::from_bits(u32::MAX << value)))
    }
}

impl<L: Ledger, W: Watch> SearchEngine for CellScan<L, W> {
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp> {
        loop {
            let (site, untried) = match self.blanks.get(self.depth) {
                _ if self.retreating && self.depth == 0 => return Ok(None),
                _ if self.retreating => self.retreat()?,
                Some(&site) => (site, site.allowed),
                None => {
                    self.retreating = true;
                    return Ok(Some(self.board.clone()));
                }
            };
            meter.spend(self.board.shape().side() as u64)?;

            let fit = self.ledger.first_fit(&self.board, site, untried);
            for digit in untried.iter().take_while(|&digit| Some(digit) != fit) {
                self.watch.see(Event::Try(site.with(digit)))?;
                self.watch.see(Event::Reject(site.with(digit)))?;
            }
            if let Some(digit) = fit {
                self.watch.see(Event::Try(site.with(digit)))?;
                self.watch.see(Event::Place(site.with(digit)))?;
                self.board.values_mut()[site.index] = digit.get();
                self.ledger.toggle(site, digit);
                self.depth += 1;
                // This search never looks for a second digit that fits, so nothing is known forced.
                statistics.nodes += 1;
                statistics.guesses += 1;
            } else if !self.retreating {
                statistics.backtracks += 1;
            }
            self.retreating = fit.is_none();
        }
    }
}
