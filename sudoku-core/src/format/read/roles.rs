//! What each field of a record is for, by its name.

/// Names of the puzzle, the surest first.
#[rustfmt::skip]
const PUZZLE: &[&str] = &[
    "puzzle", "puzzles", "quizzes", "quiz", "givens", "question", "board", "grid", "sudoku",
    "problem",
];

const SOLUTION: &[&str] =
    &["solution", "solutions", "answer", "answers", "solved", "output", "target"];

/// Names of a solution in some data sets, and of something else in others.
const RESPONSE: &[&str] = &["completion", "ideal", "response", "expected", "label", "ground_truth"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It may be the puzzle. The lowest rank is the surest.
    Puzzle(usize),
    Solution,
    /// The solution if it has the size of one.
    Response,
    Box,
    Rules,
    /// The filled cells of a game, with or without its givens.
    Position,
    Candidates,
    /// Pencil marks if they have the form of those.
    Marks,
    Record,
    Status,
    Meta,
    Other,
}

impl Role {
    pub fn of(name: &str) -> Self {
        let among =
            |names: &[&str]| names.iter().position(|it| it.eq_ignore_ascii_case(name.trim()));
        match name {
            "box" => Self::Box,
            "position" | "entries" => Self::Position,
            "candidates" => Self::Candidates,
            "marks" | "pencilmarks" | "pencil_marks" | "pencilMarks" => Self::Marks,
            "record" => Self::Record,
            "status" => Self::Status,
            _ if name == "meta" || name.starts_with("meta.") => Self::Meta,
            _ if among(&["rules", "rule"]).is_some() => Self::Rules,
            _ if among(SOLUTION).is_some() => Self::Solution,
            _ if among(RESPONSE).is_some() => Self::Response,
            _ => among(PUZZLE).map_or(Self::Other, Self::Puzzle),
        }
    }
}
