//! Disguises of any board: the turns, reflections and relabellings that keep its rules.

use crate::board::{Board, Cell, Digit, Position, Rule, Rules, Turn};
use crate::lists::{distinct, sorted};
use crate::random::Random;

#[derive(Clone)]
pub(crate) struct Disguise {
    turn: Turn,
    /// The board's rules, after the turn.
    rules: Rules,
    /// What each digit becomes.
    labels: Vec<Digit>,
}

impl Disguise {
    /// One for each turn that `board` allows, with the digits as they are and, if the rules allow
    /// that but no other renaming, in the opposite order too.
    pub fn all(board: &Board) -> Vec<Self> {
        let labels = Vec::from_iter(board.shape().digits());
        let turned =
            |turn| Some(Self { turn, rules: rules_after(turn, board)?, labels: labels.clone() });
        let mut all = Vec::from_iter(Turn::ALL.into_iter().filter_map(turned));
        if !may_rename(board) && board.rules().iter().all(Rule::is_reversible) {
            let mut reversed = all.clone();
            reversed.iter_mut().for_each(|it| it.labels.reverse());
            all.append(&mut reversed);
        }
        all
    }

    pub fn random(board: &Board, random: &mut Random) -> Self {
        let mut all = Self::all(board);
        let mut disguise = all.swap_remove(random.below(all.len()));
        if may_rename(board) {
            random.shuffle(&mut disguise.labels);
        }
        disguise
    }

    /// The same turn, with the digits named in the order in which `board` then shows them, if its
    /// rules allow that.
    pub fn in_order_for(mut self, board: &Board) -> Self {
        if may_rename(board) {
            let shown = self.apply(board);
            let order = distinct(shown.filled().map(|it| it.1).chain(board.shape().digits()));
            for (digit, label) in order.into_iter().zip(board.shape().digits()) {
                self.labels[digit.index()] = label;
            }
        }
        self
    }

    /// `board` has the shape of the one that this was made for.
    pub fn apply(&self, board: &Board) -> Board {
        let mut moved = Board::empty(board.shape()).with_rules(&self.rules).expect(FITS);
        for (cell, digit) in board.filled() {
            moved.set(self.place(cell, board), self.labels[digit.index()]).expect(FITS);
        }
        moved
    }

    pub fn apply_to_position(&self, position: &Position) -> Position {
        let board = position.board();
        position.moved(
            |it| self.apply(it),
            |it| self.place(it, board),
            |it| self.labels[it.index()],
        )
    }

    fn place(&self, cell: Cell, board: &Board) -> Cell {
        self.turn.of(cell, board.shape()).expect(FITS)
    }
}

const FITS: &str = "a disguise has the same cells, digits and houses";

fn may_rename(board: &Board) -> bool {
    board.rules().iter().all(Rule::ignores_values)
}

/// `None` unless every rule can follow the turn, and every house becomes a house.
fn rules_after(turn: Turn, board: &Board) -> Option<Rules> {
    let shape = board.shape();
    let rules: Rules =
        board.rules().iter().map(|it| it.turned(turn, shape)).collect::<Option<_>>()?;
    let houses = |board: &Board, turn: Turn| {
        let moved = |cells: Vec<Cell>| sorted(cells.into_iter().map(|it| turn.of(it, shape)));
        sorted(board.houses().into_iter().map(|(_, cells)| moved(cells)))
    };
    (houses(board, turn) == houses(&board.with_rules(&rules).ok()?, Turn::Same)).then_some(rules)
}
