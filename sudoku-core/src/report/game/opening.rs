//! Starting a game: from a level, from pasted text, or from a record.

use std::collections::BTreeMap;

use serde::Serialize;

use super::refusal::GameRefusal;
use super::state::Game;
use crate::board::{Alphabet, Candidate, Digit, Position, Puzzle, Shape};
use crate::budget::Budget;
use crate::format::{Reader, Record};
use crate::generator::{GenerateError, Generator, Level, Requirement, Symmetry, Variant};
use crate::language::message;
use crate::logic::{Advice, Difficulty, Step};
use crate::report::level::LevelLabel;
use crate::report::status::Status;
use crate::solver::SolveError;

#[derive(Debug, Serialize)]
pub struct Opening {
    #[serde(flatten)]
    game: Game,
    /// How each digit is written, from 1 up.
    symbols: Vec<String>,
    /// In English, since it is saved with the game. The page translates it word by word.
    level: String,
    /// The keys of what to tell the player.
    notes: Vec<&'static str>,
    /// The record's title, author and description.
    #[serde(flatten)]
    heading: BTreeMap<String, String>,
    /// For practice, what the steps of that kind would place or remove.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sought: Vec<Outcome>,
}

#[derive(Debug, Serialize)]
struct Outcome {
    cell: usize,
    digit: Digit,
    places: bool,
}

impl Opening {
    fn new(position: &Position, alphabet: Alphabet, level: String) -> Self {
        let shape = position.shape();
        let symbols = shape.digits().iter().map(|digit| alphabet.symbol(shape, digit).to_string());
        let game = Game::new(position, alphabet);
        Self {
            game,
            symbols: symbols.collect(),
            level,
            notes: Vec::new(),
            heading: BTreeMap::new(),
            sought: Vec::new(),
        }
    }
}

/// The generator of the game's puzzles, and their shape.
fn generator(
    seed: u64,
    size: Option<&str>,
    variant: Option<Variant>,
) -> Result<(Generator, Shape), GameRefusal> {
    let shape =
        size.map_or(Ok(Shape::CLASSIC), Shape::parse_size).map_err(GameRefusal::malformed)?;
    let has_rules = variant.is_some_and(|it| it.placing().is_none());
    let symmetry = if has_rules { Symmetry::None } else { Symmetry::Rotational };
    Ok((Generator::new(seed).shape(shape).rules(variant).symmetry(symmetry), shape))
}

pub fn generate(
    level: Level,
    size: Option<&str>,
    variant: Option<Variant>,
    seed: u64,
    budget: &Budget,
) -> Result<Opening, GameRefusal> {
    let (generator, shape) = generator(seed, size, variant)?;
    let name = name(level.to_string(), shape, variant.map(Variant::name));
    let made = generator.difficulty(level).budget(budget.clone()).generate().map_err(unmade)?;
    Ok(Opening::new(&Position::from_givens(made.puzzle), Alphabet::Standard, name))
}

/// The levels that are made before a player's patience ends.
pub fn levels(
    size: Option<&str>,
    variant: Option<Variant>,
    budget: &Budget,
) -> Result<Vec<Difficulty>, GameRefusal> {
    let (generator, shape) = generator(0, size, variant)?;
    let hardest = match shape.side() {
        ..=9 => Difficulty::Extreme,
        10..=12 => Difficulty::Expert,
        _ if variant.is_none() => Difficulty::Expert,
        _ => Difficulty::Hard,
    };
    let debug = generator.clone().difficulty(Level::Debug).budget(budget.clone());
    let has_a_grid = shape.side() > 6 || debug.generate().is_ok();
    Ok(generator.levels().into_iter().filter(|&it| has_a_grid && it <= hardest).collect())
}

/// A position at which a step of this kind comes next.
pub fn practice(wanted: Requirement, seed: u64, budget: &Budget) -> Result<Opening, GameRefusal> {
    let made =
        Generator::new(seed).require(wanted).practice(true).budget(budget.clone()).generate();
    let position =
        made.map_err(unmade)?.practice.ok_or_else(|| GameRefusal::malformed("no position"))?;
    let mut opening = Opening::new(&position, Alphabet::Standard, format!("practice {wanted}"));
    let hint = Requirement::logic(&[wanted]).budget(budget.clone()).hint_all(&position);
    let hint = hint.map_err(|error| GameRefusal::unsolved(&error, Alphabet::Standard))?;
    let steps: &[Step] = if let Advice::Choices(steps) = &hint.advice { steps } else { &[] };
    for step in steps {
        let placed = step.placements.iter().map(|it| (it, true));
        for (&Candidate { cell, digit }, places) in
            placed.chain(step.eliminations.iter().map(|it| (it, false)))
        {
            opening.sought.push(Outcome { cell: opening.game.index(cell), digit, places });
        }
    }
    opening.game.practice = Some(wanted);
    Ok(opening)
}

fn unmade(error: GenerateError) -> GameRefusal {
    let cause = match error {
        GenerateError::GaveUp { .. } => message!("game-not-found"),
        _ => message!("verbatim", text = error.to_string()),
    };
    GameRefusal::new(Status::from(&error), cause)
}

/// What tells a game from the others in a list, like "hard 6x6 killer".
fn name(level: String, shape: Shape, kind: Option<&str>) -> String {
    let size = (shape != Shape::CLASSIC).then(|| shape.to_string());
    let words = [Some(level.as_str()), size.as_deref(), kind];
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}

pub fn read(text: &str, budget: &Budget) -> Result<Opening, GameRefusal> {
    let for_reader = budget.clone();
    let reader = Reader::of_text(text).budget(move || for_reader.clone());
    let mut records = reader.join_clipboard_grids();
    let none = || GameRefusal::new(Status::Unreadable, message!("game-no-puzzle"));
    let first = records.next().ok_or_else(none)?;
    open(&first?, records.next().is_some(), budget)
}

pub fn open(record: &Record, has_more: bool, budget: &Budget) -> Result<Opening, GameRefusal> {
    let position = record.position();
    let refuse = |error| GameRefusal::unsolved(&error, record.alphabet());
    if position.clues().is_solved() {
        return Err(GameRefusal::new(Status::Unreadable, message!("game-solved")));
    }
    let mut notes = Vec::from_iter(has_more.then_some("page-note-first"));
    notes.extend(record.ignored().map(|_| "page-note-hidden"));
    let budget = &budget.shared();
    let mut is_sukaku = false;
    let level = match LevelLabel::new(position.clues(), budget) {
        Err(SolveError::MultipleSolutions { .. })
            if position.givens().is_none() && position.has_marks() =>
        {
            notes.push("page-note-sukaku");
            is_sukaku = true;
            LevelLabel::new(position, budget)
        }
        level => level,
    };
    let (shape, rules) = (position.shape(), position.clues().rules());
    let layout = shape.placing.name().filter(|_| rules.iter().len() == 1);
    let kind = layout.or((!rules.is_empty()).then_some("variant"));
    let name = name(level.map_err(refuse)?.to_string(), shape.one_grid(), kind);
    // A digit is entered with one key.
    let alphabet = Some(record.alphabet()).filter(|&it| it != Alphabet::Numbers);
    let mut opening = Opening::new(position, alphabet.unwrap_or_default(), name);
    if is_sukaku {
        opening.game.take_marks_as_clues();
    }
    let heading = record.meta().filter(|it| ["title", "author", "description"].contains(&it.0));
    let heading = heading.map(|(name, text)| (name.to_owned(), text.to_owned())).collect();
    Ok(Opening { notes, heading, ..opening })
}
