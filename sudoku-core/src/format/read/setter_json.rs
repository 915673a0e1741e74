//! Telling the JSON of f-puzzles and SudokuMaker from any other.

use std::borrow::Cow;

use super::fields::json::members;
use super::found::Reading;
use super::signs;

/// Members of f-puzzles that draw on the board.
const DRAWINGS: [&str; 4] = ["line", "circle", "rectangle", "text"];

/// What a cell of f-puzzles has only if it is more than a classic one.
const OF_A_VARIANTS_CELL: [&str; 4] = ["\"region\"", "\"givenPencilMarks\"", "\"c\"", "\"cArray\""];

/// Whether `json` is SudokuMaker's, or that of f-puzzles with more than a classic puzzle. A classic
/// one is read like any grid of objects, which keeps a player's entries and marks.
pub fn is_of_a_setter(json: &str) -> bool {
    if !json.starts_with('{') || !(json.contains("\"size\"") || json.contains("\"formatVersion\""))
    {
        return false;
    }
    let members = members(json);
    let text_of = |name| members.iter().find(|member| member.0 == name).map(|member| member.1);
    // An add-on may have any name, but it names its cells in the usual way.
    let is_rule = |(name, json): &(Cow<'_, str>, &str)| {
        DRAWINGS.contains(&&**name)
            || signs::in_field(name, json).is_some()
            || (json.starts_with('[') && json.contains("\"R") && json.contains('{'))
    };
    match (text_of("size"), text_of("grid")) {
        (Some(_), Some(grid)) if grid.starts_with('[') && grid.contains('{') => {
            OF_A_VARIANTS_CELL.iter().any(|name| grid.contains(name)) || members.iter().any(is_rule)
        }
        _ => {
            let puzzle = text_of("puzzle").or(text_of("sudoku"));
            text_of("formatVersion").is_some() && puzzle.is_some_and(|it| it.contains("\"cells\""))
        }
    }
}

/// Reads `json` if it is a setter's.
pub fn read(json: &str) -> Option<Reading<'static>> {
    is_of_a_setter(json).then(|| {
        #[cfg(feature = "links")]
        return super::found::imported(crate::format::variant::setter_json(json));
        #[cfg(not(feature = "links"))]
        {
            let format = "the JSON of f-puzzles or SudokuMaker";
            Err(crate::format::ReadErrorKind::FeatureOff { format, feature: "links" }.into())
        }
    })
}
