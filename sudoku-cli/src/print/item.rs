//! What is printed of one record.

use std::time::Duration;

use sudoku_core::draw::Diagram;
use sudoku_core::{Alphabet, Board, KindLabel, LevelLabel, Message, Position, Puzzle, Status};

pub struct Item {
    pub number: u64,
    /// What stands beside the number.
    pub caption: Label,
    /// What it has in common with the others of its section.
    pub section: Label,
    /// None if it has no single solution, or the level is not shown.
    pub level: Option<LevelLabel>,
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
    Kind(KindLabel),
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

    pub fn kind(&self) -> Option<KindLabel> {
        Some(KindLabel::new(self.puzzle.as_ref()?.clues(), self.alphabet))
    }

    /// A variant's rules and any symbols of its own, in sentences.
    pub fn statement(&self) -> Vec<Message> {
        let Some(clues) = self.puzzle.as_ref().map(Puzzle::clues) else { return Vec::new() };
        let fits = self.alphabet.symbols().is_some_and(|it| it.fit(clues.shape()));
        let symbols = if fits { self.alphabet.messages() } else { Vec::new() };
        [clues.rules().messages(clues.shape()), symbols].concat()
    }
}
