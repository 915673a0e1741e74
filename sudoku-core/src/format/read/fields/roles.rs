//! What each field of a record is for.

use crate::format::read::names::{PUZZLE, is_among};

const SOLUTION: &[&str] =
    &["solution", "solutions", "answer", "answers", "solved", "output", "target"];

/// What a field other than the puzzle is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Solution,
    Box,
    Position,
    Candidates,
    Record,
    Status,
    Meta,
    Other,
}

pub fn role(name: &str) -> Role {
    match name {
        "box" => Role::Box,
        "position" => Role::Position,
        "candidates" => Role::Candidates,
        "record" => Role::Record,
        "status" => Role::Status,
        _ if name == "meta" || name.starts_with("meta.") => Role::Meta,
        _ if is_among(SOLUTION, name).is_some() => Role::Solution,
        _ => Role::Other,
    }
}

/// Whether a field of this name can be anything but the puzzle, whatever it holds.
pub fn is_never_puzzle(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let is_solution = ["solution", "solved", "answer"].iter().any(|word| name.contains(word));
    role(&name) != Role::Other || (is_solution && !name.contains("unsolved"))
}

/// The index of the field that holds the puzzle: the one named so, or else the first that has a
/// puzzle's size. `fields` gives each name and the length of its text, and `is_sized` judges one.
pub fn puzzle_field<'n>(
    fields: impl Iterator<Item = (&'n str, usize)> + Clone,
    is_sized: impl Fn(usize) -> bool,
) -> Option<usize> {
    // A short text under a puzzle's name is its number or title, if another field has its size.
    let is_title = |length| (1..14).contains(&length);
    let named = fields.clone().enumerate().filter_map(|(at, (name, length))| {
        Some((is_title(length) && !is_sized(at), is_among(PUZZLE, name)?, at))
    });
    let sized = || {
        fields
            .clone()
            .enumerate()
            .position(|(at, (name, _))| !is_never_puzzle(name) && is_sized(at))
    };
    match named.min() {
        Some((true, _, at)) => sized().or(Some(at)),
        Some((false, _, at)) => Some(at),
        None => sized(),
    }
}
