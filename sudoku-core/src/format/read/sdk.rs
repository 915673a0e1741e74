//! The headers and sections of SadMan's `.sdk`.

use super::clean::Line;
use super::fault::Fault;
use super::line::box_shape;
use super::output::{Item, Output};
use crate::{Puzzle, ReadError, Shape};

/// More headers than this before one grid are only comments.
const MOST_HEADERS: usize = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Outside,
    Puzzle,
    State,
    Unknown,
}

/// What the lines so far say about the next grid.
#[derive(Default)]
pub struct Sdk {
    headers: Vec<(&'static str, String)>,
    pub shape: Option<Shape>,
    section: Section,
    /// The `[Puzzle]` section's grid, while a `[State]` may follow.
    givens: Option<Item>,
    /// A `[Puzzle]` line whose grid has not come.
    opened_on: Option<u64>,
}

impl Sdk {
    /// Whether nothing is kept for the next record.
    pub fn is_idle(&self) -> bool {
        self.section == Section::Outside && self.headers.is_empty() && self.shape.is_none()
    }

    pub fn is_skipping(&self) -> bool {
        self.section == Section::Unknown
    }

    /// Notes a comment, which may be a header such as `#AAuthor`.
    pub fn comment(&mut self, line: &Line<'_>, out: &mut Output) {
        let Some((letter, text)) = line.text().trim()[1..].split_at_checked(1) else { return };
        let name = match letter {
            "A" => "author",
            "B" => "date",
            "C" => "comment",
            "D" => "description",
            "L" => "level",
            "S" => "source",
            "U" => "url",
            _ => return,
        };
        if self.opened_on.is_none() && self.section != Section::Outside {
            self.release(out);
        }
        match text.strip_prefix("box=").map(box_shape) {
            Some(Ok(shape)) => self.shape = Some(shape),
            Some(Err(fault)) => out.push(Err(line.error(fault))),
            None if self.headers.len() < MOST_HEADERS => {
                self.headers.push((name, line.original(text.trim()).to_owned()));
            }
            None => {}
        }
    }

    /// Whether `text` starts a section. Outside a file's sections, `[code]` is only prose.
    pub fn is_section(&self, text: &str) -> bool {
        let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        name.is_some_and(|name| {
            let is_name = name.starts_with(char::is_alphabetic) && !name.contains([',', '[']);
            name.eq_ignore_ascii_case("puzzle") || (is_name && self.section != Section::Outside)
        })
    }

    pub fn start_section(&mut self, line: &Line<'_>, out: &mut Output) {
        self.miss_grid();
        self.section = match &*line.text().trim().to_ascii_lowercase() {
            "[puzzle]" => {
                if self.givens.is_some() {
                    self.release(out);
                }
                self.opened_on = Some(line.number);
                Section::Puzzle
            }
            "[state]" => Section::State,
            _ => Section::Unknown,
        };
    }

    /// Passes a record on, unless it is a `[Puzzle]` section's. Only a grid takes the headers.
    pub fn accept(&mut self, mut item: Item, is_grid: bool, out: &mut Output) {
        for (name, text) in self.headers.drain(..) {
            if let (Ok(record), true) = (&mut item, is_grid) {
                record.add_meta(name, text);
            }
        }
        if self.opened_on.take().is_some() {
            self.givens = Some(item);
            return;
        }
        match self.givens.take_if(|_| self.section == Section::State) {
            Some(givens) => out.push(with_state(givens, item)),
            None => {
                self.release(out);
                out.push(item);
            }
        }
        self.shape = None;
    }

    /// Passes on the givens, which no state will follow.
    pub fn release(&mut self, out: &mut Output) {
        self.miss_grid();
        if let Some(givens) = self.givens.take() {
            out.push(givens);
            self.shape = None;
        }
        self.section = Section::Outside;
    }

    /// Stands an error in for a `[Puzzle]` section with no grid, lest its state be taken for it.
    fn miss_grid(&mut self) {
        if let Some(line) = self.opened_on.take() {
            let fault = Fault::described("", "a [Puzzle] section with no grid", "its rows");
            self.givens = Some(Err(ReadError::new(fault.kind).on_line(line)));
        }
    }
}

fn with_state(givens: Item, state: Item) -> Item {
    let (mut record, state) = (givens?, state?);
    let position = state.position().with_givens(record.clues().clone());
    *record.position_mut() =
        position.map_err(|error| ReadError::new(error).on_line(state.line()))?;
    Ok(record)
}
