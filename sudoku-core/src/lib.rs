//! A fast Sudoku engine for boards from 4x4 to 25x25.
//!
//! ```
//! use sudoku_core::{Board, Difficulty, Generator, Logic, Position, Solver};
//!
//! let board: Board =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let solution = Solver::new().solve_unique(&board)?;
//! assert!(solution.solves(&board));
//!
//! let made = Generator::new(42).difficulty(Difficulty::Hard).generate()?;
//! assert_eq!(Logic::new().rate(&made)?.difficulty, Difficulty::Hard);
//!
//! let game = Position::from_givens(made.puzzle);
//! let hint = Logic::new().hint(&game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | hold a grid, or a game in progress | [`Board`], [`Candidates`], [`Position`] |
//! | add cages, lines, dots and other variant rules | [`Rule`], [`Board::with_rules`] |
//! | solve, count or list solutions, one puzzle or a million | [`Solver`] |
//! | give a hint, explain or rate | [`Logic`] |
//! | say it in German, Spanish or a language of your own | [`Language`], [`Message`] |
//! | make puzzles, or mend a setter's | [`Generator`], [`Editor`] |
//! | get any answer with its status and words, or as the command line's JSON | [`SolveReport`], [`ValidateReport`], [`HintReport`], [`ExplainReport`], [`RateReport`], [`GenerateReport`] |
//! | read files of almost any kind | [`Reader`] |
//! | write or draw | [`LineText`], [`GridText`], [`CandidatePicture`] |
//! | make a picture, such as SVG | `draw` |
//! | find disguised repeats | [`Board::canonical`], [`Isomorphism`] |
//! | limit, time or cancel work | [`Budget`] |
//!
//! The library uses no clock, threads, files or system randomness, and no `unsafe`.
//!
//! # Features
//!
//! All are off by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `csv`, `json`, `xml` | those kinds of input for [`Reader`], each with its parser crate |
//! | `draw` | the `draw` module: boards as lists of shapes, and as SVG |
//! | `links` | the links and JSON of f-puzzles, SudokuPad, SudokuMaker and Interactive Sudoku Solver; `TextFormat` |
//! | `serde` | `Serialize` and `Deserialize` for boards, games, their parts, ratings and the named enums; `Serialize` for reports, hints, steps and the other answers |

mod bits;
mod board;
mod budget;
mod canonical;
#[cfg(feature = "draw")]
pub mod draw;
mod format;
mod generator;
mod language;
mod lists;
mod logic;
mod names;
mod random;
mod report;
#[doc(hidden)]
pub mod request;
#[cfg(feature = "serde")]
mod serialize;
mod solver;

pub use board::{
    Alphabet, Automaton, Board, BoardError, Candidate, Candidates, Cell, CellKind, Conflict, Digit,
    DigitError, DigitSet, Digits, Direction, Edge, GroupKind, House, HouseKind, Lifting, LineKind,
    OutsideKind, Position, Puzzle, Relation, Rule, RuleError, Rules, SetKind, Shape, ShapeError,
    Span, Symbols, SymbolsError, Table, Violation,
};
pub use budget::{Budget, CancelToken, GaveUp};
pub use canonical::{CanonicalKey, Isomorphism, IsomorphismError};
#[cfg(feature = "links")]
pub use format::TextFormat;
pub use format::{
    CandidatePicture, Decoration, ExportError, GridText, InputFormat, LineText, ParseCellError,
    ParseShapeError, PencilMarkText, ReadError, ReadErrorKind, ReadWarning, Reader, Record,
    SdkText, SukakuText, write_line,
};
pub use generator::{
    EditError, Editor, GenerateError, Generated, Generator, Level, Mask, ParseMaskError, Puzzles,
    Requirement, Symmetry, Variant,
};
pub use language::{Join, Language, LanguageError, Message, Value};
pub use logic::{
    Advice, Chain, Claim, Detail, Difficulty, Ending, Explanation, Grade, Group, Hint, Link,
    LinkKind, Logic, Method, Minutes, Mistake, MistakeKind, ParseMinutesError, ParseRatingError,
    Passage, Pattern, Rating, Role, SolvePath, Step, Technique, Uniqueness,
};
pub use names::UnknownName;
#[cfg(all(feature = "csv", feature = "json", feature = "serde"))]
pub use report::CsvTable;
pub use report::{
    Checks, ExplainReport, GenerateReport, HintReport, RateReport, ReadErrorReport, ReadReport,
    SolveReport, Status, StoredSolutionError, Subject, ValidateReport,
};
pub use solver::{
    Backend, Clash, Event, Search, Solutions, SolveError, Solver, Statistics, Strategy,
    UnsupportedBackend,
};

// These serve our own front ends and benchmarks, and may change in any version.
#[doc(hidden)]
pub use logic::TimeMeasures;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use report::TechniqueReport;
#[cfg(all(feature = "serde", feature = "draw"))]
#[doc(hidden)]
pub use report::{GameRefusal, GameReply, GameRequest};
#[doc(hidden)]
pub use report::{KindLabel, LevelLabel};
