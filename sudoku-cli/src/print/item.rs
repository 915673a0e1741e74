//! What is printed of one record.

use std::time::Duration;

use sudoku_core::draw::Diagram;
use sudoku_core::{Alphabet, Board, LevelLabel, Message, Position, Puzzle, Status};

pub struct Item {
    pub number: u64,
    /// What stands beside the number.
    pub caption: Label,
    /// What it has in common with the others of its section.
    pub section: Label,
    /// None if the record could not be read.
    pub puzzle: Option<Position>,
    /// None unless there is exactly one.
    pub solution: Option<Board>,
    pub alphabet: Alphabet,
    /// How much of its `--timeout` has gone on finding its solution and level.
    pub time_spent: Duration,
}

#[derive(Clone, PartialEq)]
pub enum Label {
    Level(LevelLabel),
    /// Text from the record.
    Own(String),
    Fault(Status),
}

impl From<Status> for Label {
    fn from(status: Status) -> Self {
        Self::Fault(status)
    }
}

impl Item {
    pub fn question(&self) -> Option<Diagram<'_>> {
        Some(Diagram::new(self.puzzle.as_ref()?).alphabet(self.alphabet))
    }

    pub fn answer(&self) -> Option<Diagram<'_>> {
        Some(self.question()?.entries(self.solution.as_ref()?))
    }

    /// A variant's rules, in sentences.
    pub fn statement(&self) -> Vec<Message> {
        let clues = self.puzzle.as_ref().map(Puzzle::clues);
        clues.map_or_else(Vec::new, |it| it.rules().messages(it.shape()))
    }
}
