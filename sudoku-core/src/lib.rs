//! A Sudoku engine for boards from 4x4 to 25x25.

mod bits;
mod board;
mod budget;
mod canonical;
mod format;
mod generator;
mod logic;
mod names;
mod random;
mod solver;

pub use board::{
    Board, BoardError, Candidate, Candidates, Cell, Conflict, Digit, DigitSet, Digits, House,
    HouseKind, Position, Puzzle, Shape, ShapeError,
};
pub use budget::{Budget, CancelToken, GaveUp};
pub use canonical::{Isomorphism, IsomorphismError};
pub use format::{
    Alphabet, CandidatePicture, Decoration, GridText, InputFormat, LineText, ParseNameError,
    PencilMarkText, ReadError, ReadErrorKind, ReadWarning, Reader, Record, SdkText, SukakuText,
    write_line,
};
pub use generator::{GenerateError, Generated, Generator, Level, Puzzles, Requirement, Symmetry};
pub use logic::{
    Advice, Chain, Claim, Detail, Difficulty, Ending, Explanation, Grade, Hint, Link, LinkKind,
    Logic, Mistake, MistakeKind, Pattern, Rating, RatingError, SolvePath, Step, Technique,
    Uniqueness,
};
pub use names::UnknownName;
pub use solver::{
    Backend, Event, Search, Solutions, SolveError, Solver, Statistics, Strategy, UnsupportedBackend,
};
