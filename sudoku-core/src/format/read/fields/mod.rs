//! Named fields to a record: what the rows of a table and JSON objects share.

pub mod puzzle;
pub mod roles;

use roles::{Role, role};

use super::fault::Fault;
use super::line::{self, search, sukaku};
use crate::format::limits::{MANY_FIELDS, MAX_FIELDS};
use crate::format::options::Options;
use crate::{Board, Position, Puzzle, ReadError, Record};

/// The value of a field.
pub trait Value {
    /// The value as text; empty if there is none.
    fn text(&self) -> &str;

    /// The value as a puzzle.
    fn read(&self, options: &Options) -> Result<Record, Fault<'_>> {
        puzzle::read_text(self.text(), options)
    }

    /// Whether it is a list or an object.
    fn is_compound(&self) -> bool {
        false
    }

    /// The names and texts within it, if it is an object.
    fn pairs(&self) -> Option<Vec<(String, String)>>;
}

/// Reads the record of `fields`, whose puzzle is at index `puzzle`. `locate` places a fault.
pub fn record<V: Value>(
    fields: &[(&str, V)],
    puzzle: usize,
    options: &Options,
    locate: impl Fn(Fault<'_>) -> ReadError,
) -> Result<Record, ReadError> {
    let with_role = |wanted| {
        let found =
            fields.iter().enumerate().find(|(at, (name, _))| *at != puzzle && role(name) == wanted);
        found.map(|(_, (_, value))| value)
    };
    let filled = |role| with_role(role).filter(|value| !value.text().trim().is_empty());
    // In this program's own output, the record's number and status say nothing of the puzzle.
    let is_own = with_role(Role::Record).is_some() && with_role(Role::Status).is_some();

    let (name, value) = &fields[puzzle];
    if value.text().trim().is_empty() {
        let status = filled(Role::Status).and_then(|status| line::status(status.text()));
        let missing = || Fault::unexpected(value.text().trim(), format!("a puzzle in {name:?}"));
        return Err(locate(status.filter(|_| is_own).map_or_else(missing, Fault::from)));
    }
    let boxes = filled(Role::Box).filter(|value| is_own || value.text().contains(['x', 'X']));
    let shape =
        boxes.map(|value| line::box_shape(value.text().trim())).transpose().map_err(&locate)?;
    let mut record = value.read(&options.or_shape(shape)).map_err(&locate)?;
    let beside = Options::beside(record.position().shape(), record.alphabet());

    let is_board = |value: &&V| is_own || search::is_long_run(value.text().trim());
    let [state, marks] =
        [Role::Position, Role::Candidates].map(|role| filled(role).filter(is_board));
    if let Some(state) = state {
        let state = state.read(&beside).map_err(&locate)?;
        let position = state.position().with_givens(record.clues().clone());
        *record.position_mut() = position.map_err(|error| locate(error.into()))?;
    }
    if let Some(marks) = marks {
        add_marks(record.position_mut(), marks.text().trim(), &beside).map_err(&locate)?;
    }
    let mut solution = filled(Role::Solution);
    if let Some(value) = solution {
        let board = value.read(&beside).map(|found| Board::clone(found.position().board()));
        // A damaged solution stays among the other fields, so that it is not lost.
        solution = solution.filter(|_| board.is_ok());
        record.set_solution(board.map_err(&locate));
    }

    let used = [Some(value), boxes, state, marks, solution];
    for (name, value) in fields {
        if used.iter().flatten().any(|used| std::ptr::eq(*used, value)) {
            continue;
        }
        match role(name) {
            Role::Record | Role::Status if is_own => {}
            Role::Meta => add_own_meta(&mut record, name, value),
            Role::Solution if value.text().is_empty() => {}
            _ if is_own && (value.text().is_empty() || value.is_compound()) => {}
            _ => record.add_meta(name.to_string(), value.text()),
        }
        if record.meta().len() > MAX_FIELDS {
            return Err(locate(MANY_FIELDS.into()));
        }
    }
    Ok(record)
}

fn add_marks<'t>(
    position: &mut Position,
    text: &'t str,
    options: &Options,
) -> Result<(), Fault<'t>> {
    let shape = position.shape();
    let (sets, _) = sukaku::sets(text, shape, options)?;
    for (cell, set) in shape.cells().zip(sets) {
        position.set_marks(cell, Some(set))?;
    }
    Ok(())
}

/// Adds JSON's `meta` object, or one of CSV's `meta.NAME` columns.
fn add_own_meta(record: &mut Record, name: &str, value: &impl Value) {
    let name = name.strip_prefix("meta.").unwrap_or(name);
    match (name, value.text()) {
        (_, "") => {}
        ("meta" | "extra", _) if value.pairs().is_some() => {
            for (name, text) in value.pairs().into_iter().flatten().take(MAX_FIELDS + 1) {
                record.add_meta(name, text);
            }
        }
        (_, text) => {
            // An apostrophe has kept the text from becoming a formula.
            let guarded = text.strip_prefix('\'');
            let formula = guarded.filter(|rest| {
                rest.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@'])
            });
            record.add_meta(name.to_owned(), formula.unwrap_or(text));
        }
    }
}
