//! Several options together, as the reader, logic or generator that they ask for.
//!
//! Each field is the option of its name. A front end fills in every field, so that a new one
//! cannot be left out of any of them.

use std::io::Read;
use std::ops::RangeInclusive;

use super::{RequestError, RulesToMake, refusal};
use crate::board::{Alphabet, Rules, Shape, Symbols};
use crate::format::{InputFormat, Reader};
use crate::generator::{Generator, Level, Mask, Requirement, Symmetry};
use crate::logic::{Logic, Method, Minutes, Rating};
use crate::report::{Checks, HintReport, Subject};

/// The options `size` and `box`, known to agree.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardSize {
    /// The board, if either option names one.
    pub shape: Option<Shape>,
    /// If not, an input may still have boxes of its own.
    names_boxes: bool,
}

impl BoardSize {
    pub fn new(size: Option<Shape>, boxes: Option<Shape>) -> Result<Self, RequestError> {
        if let Some((size, boxes)) = size.zip(boxes).filter(|(a, b)| a.side() != b.side()) {
            let (rows, columns, side) = (boxes.box_rows(), boxes.box_columns(), boxes.side());
            return Err(refusal(format!(
                "boxes of {rows}x{columns} make a {side}x{side} board, but the size is {size}"
            )));
        }
        Ok(Self { shape: boxes.or(size), names_boxes: boxes.is_some() })
    }
}

/// How puzzles are read.
#[derive(Clone, Debug, Default)]
pub struct ReadRequest {
    pub size: BoardSize,
    pub format: Option<InputFormat>,
    pub alphabet: Option<Alphabet>,
    pub rules: Rules,
    pub typed_rules_only: bool,
}

impl ReadRequest {
    pub fn reader<R: Read>(&self, source: R) -> Reader<R> {
        let reader = Reader::new(source).format(self.format.unwrap_or_default());
        let reader = match self.size.shape {
            Some(shape) if self.size.names_boxes => reader.shape(shape),
            Some(shape) => reader.side(shape.side()),
            None => reader,
        };
        let reader = with(reader, self.alphabet, Reader::alphabet).rules(self.rules.clone());
        if self.typed_rules_only { reader.typed_rules_only() } else { reader }
    }
}

/// Which steps a hint or an explanation may take.
#[derive(Clone, Debug)]
pub struct LogicRequest {
    pub method: Option<Method>,
    pub techniques: Option<Vec<Requirement>>,
    pub max_rating: Option<Rating>,
    /// Whether it is for `next` or `brief`, which follow the players' method unless told otherwise.
    pub is_brief: bool,
}

impl LogicRequest {
    pub fn logic(self) -> Result<Logic, RequestError> {
        let off_scale = self.techniques.iter().flatten().find(|name| name.needs_players());
        if let (Some(Method::Scale), Some(name)) = (self.method, off_scale) {
            let cause = format!("the scale does not look for {name}; use the method players");
            return Err(refusal(cause));
        }
        let logic = self.techniques.as_deref().map_or_else(Logic::new, Requirement::logic);
        let method = self.method.or(self.is_brief.then_some(Method::Players));
        Ok(with(with(logic, method, Logic::method), self.max_rating, Logic::max_rating))
    }
}

/// Which puzzles to make. The [`Generator`] itself refuses those that cannot exist.
#[derive(Clone, Debug)]
pub struct GenerateRequest {
    pub size: BoardSize,
    pub difficulty: Vec<Level>,
    pub rules: RulesToMake,
    pub symmetry: Symmetry,
    pub clues: Option<RangeInclusive<usize>>,
    pub rating: Option<RangeInclusive<Rating>>,
    pub effort: Option<RangeInclusive<u32>>,
    pub minutes: Option<RangeInclusive<Minutes>>,
    pub mask: Option<Mask>,
    pub techniques: Option<Vec<Requirement>>,
    pub require: Vec<Requirement>,
    pub minimal: bool,
    pub practice: bool,
    pub symbols: Option<Symbols>,
    pub word: Vec<Symbols>,
}

impl GenerateRequest {
    pub fn generator(self, seed: u64) -> Result<Generator, RequestError> {
        if self.effort.is_some() && self.minutes.is_some() {
            return Err(refusal(
                "effort and minutes are two scales of one measure, so give just one",
            ));
        }
        let generator = Generator::new(seed).difficulties(self.difficulty);
        let generator = generator.rules(self.rules.variants).fixed_rules(self.rules.fixed);
        let generator =
            generator.symmetry(self.symmetry).minimal(self.minimal).practice(self.practice);
        let generator = with(generator, self.size.shape, Generator::shape);
        let generator = with(generator, self.clues, Generator::clues);
        let generator = with(generator, self.rating, Generator::rating);
        let generator = with(generator, self.effort, Generator::effort);
        let generator = with(generator, self.minutes, Generator::minutes);
        let generator = with(generator, self.mask, Generator::mask);
        let generator = with(generator, self.techniques, Generator::techniques);
        let generator = with(generator.words(self.word), self.symbols, Generator::symbols);
        Ok(with(generator, self.require, Generator::require))
    }
}

/// Which hint to give.
#[derive(Clone, Copy, Debug)]
pub enum HintKind {
    Plain,
    All,
    Next,
}

impl HintKind {
    pub fn new(all: bool, next: bool, partial_marks: bool) -> Result<Self, RequestError> {
        match (all, next) {
            (true, true) => Err(refusal("all lists every step, and next gives just one")),
            (_, true) if partial_marks => {
                Err(refusal("next leaves marks to write down, which partial marks cannot hold"))
            }
            (true, _) => Ok(Self::All),
            (_, true) => Ok(Self::Next),
            _ => Ok(Self::Plain),
        }
    }

    pub fn report<'a>(self, logic: &Logic, subject: Subject<'a>) -> HintReport<'a> {
        match self {
            Self::Plain => HintReport::new(logic, subject),
            Self::All => HintReport::all(logic, subject),
            Self::Next => HintReport::next(logic, subject),
        }
    }
}

/// Refuses a slice of a seed's run that would go past its last index.
pub fn check_run(start: u64, count: u64) -> Result<(), RequestError> {
    let last = start.checked_add(count.saturating_sub(1));
    last.map(drop).ok_or_else(|| refusal("the start is too near 2^64 for so many puzzles"))
}

/// What `validate` looks at.
pub fn checks(rules_only: bool, minimal: bool, solution: bool) -> Result<Checks, RequestError> {
    if rules_only && minimal {
        return Err(refusal("minimal takes a search, which checking only the rules does not make"));
    }
    Ok(Checks::default().rules_only(rules_only).minimal(minimal).check_solution(solution))
}

/// Calls `set` with each of `values`, of which there may be none.
fn with<B, T>(builder: B, values: impl IntoIterator<Item = T>, set: fn(B, T) -> B) -> B {
    values.into_iter().fold(builder, set)
}
