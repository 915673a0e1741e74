//! The vocabulary: shapes, cells, digits, houses, boards, candidates and positions, and the one
//! `geometry`.

mod alphabet;
mod candidates;
mod cell;
mod classic_houses;
mod conflict;
mod digit;
pub(crate) mod geometry;
mod grid;
mod house;
mod placing;
mod position;
mod puzzle;
mod rules;
mod shape;
mod symbols;
mod turn;
mod violation;

pub use alphabet::Alphabet;
pub use candidates::Candidates;
pub use cell::{Candidate, Cell};
pub use conflict::Conflict;
pub use digit::{Digit, DigitError, DigitSet, Digits};
pub use grid::{Board, BoardError};
pub use house::{House, HouseKind};
pub(crate) use placing::Placing;
pub use position::Position;
pub use puzzle::Puzzle;
pub(crate) use puzzle::PuzzleRef;
pub(crate) use puzzle::sealed::AsPuzzle;
#[cfg(any(feature = "draw", feature = "links"))]
pub(crate) use rules::letter;
pub use rules::{
    Automaton, CellKind, Direction, Edge, GroupKind, Lifting, LineKind, OutsideKind, Relation,
    Rule, RuleError, Rules, SetKind, Span, Table,
};
pub(crate) use rules::{
    Condition, Failing, Load, Machine, PairTable, Quota, Referee, Sequence, State, Tally, Test,
    check_depth, escaped, part_totals, split_outside_brackets,
};
pub(crate) use shape::ADJACENT;
pub use shape::{Shape, ShapeError};
pub use symbols::{Symbols, SymbolsError};
pub(crate) use turn::Turn;
pub use violation::Violation;
