//! All that the game's page asks about Sudoku. Each request carries the whole position, so whoever
//! passes the messages on keeps nothing and knows no rule.

mod about;
mod hint;
mod moves;
mod narration;
mod opening;
mod picture;
mod refusal;
mod state;
mod verdict;
mod watch;
mod words;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::format::Record;
use crate::generator::{Level, Requirement, Variant};
use crate::language::Language;
use crate::logic::Difficulty;
use crate::solver::Strategy;
pub use refusal::GameRefusal;
use state::Game;

/// A message from the game's page. Needs the `serde` and `draw` features.
///
/// A server or a worker deserialises it, and sends back the serialised [`answer`](Self::answer).
/// The messages are private to the page of the same version, and may change in any other.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct GameRequest(Request);

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Generate { level: Level, seed: u64, size: Option<String>, variant: Option<Variant> },
    Levels { size: Option<String>, variant: Option<Variant> },
    Practice { technique: Requirement, seed: u64 },
    Read { text: String },
    Write(Game),
    Draw(Game),
    Check(Game),
    About(Game),
    Combinations { game: Game, cell: usize },
    Act { game: Game, action: moves::Action },
    Hint(Game),
    Trace { game: Game, strategy: Strategy, from: usize },
    Narrate { game: Game, strategy: Strategy, latest: Option<watch::Move> },
    Compare(Game),
}

/// The answer to a [`GameRequest`], to be serialised.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct GameReply(Reply);

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Reply {
    Opening(Box<opening::Opening>),
    Levels(Vec<Difficulty>),
    About(about::About),
    Line(String),
    Picture(picture::Picture),
    Verdict(verdict::Verdict),
    Changes(Vec<state::Change>),
    Hint(hint::StagedHint),
    Excerpt(watch::Excerpt),
    Scene(narration::Scene),
    Totals(Vec<watch::Totals>),
    Words(BTreeMap<String, words::PageWords>),
}

impl GameRequest {
    /// Does what the page asks, with any words in `language`.
    ///
    /// # Errors
    /// If the request makes no sense, its puzzle cannot be played, or the budget runs out.
    pub fn answer(&self, budget: &Budget, language: &Language) -> Result<GameReply, GameRefusal> {
        self.reply(budget, language).map_err(|refusal| refusal.in_language(language))
    }

    fn reply(&self, budget: &Budget, language: &Language) -> Result<GameReply, GameRefusal> {
        Ok(GameReply(match &self.0 {
            Request::Generate { level, seed, size, variant } => Reply::Opening(
                opening::generate(*level, size.as_deref(), *variant, *seed, budget)?.into(),
            ),
            Request::Levels { size, variant } => {
                Reply::Levels(opening::levels(size.as_deref(), *variant, budget)?)
            }
            Request::Read { text } => Reply::Opening(opening::read(text, budget)?.into()),
            Request::Write(game) => Reply::Line(game.line()?),
            Request::Draw(game) => Reply::Picture(picture::picture(game, language)?),
            Request::Check(game) => Reply::Verdict(verdict::check(game, language)?),
            Request::About(game) => Reply::About(about::about(game, budget)?),
            Request::Combinations { game, cell } => {
                Reply::Line(about::cage_combinations(game, *cell, language)?)
            }
            Request::Practice { technique, seed } => {
                Reply::Opening(opening::practice(*technique, *seed, budget)?.into())
            }
            Request::Act { game, action } => Reply::Changes(moves::act(game, action)?),
            Request::Hint(game) => Reply::Hint(hint::hint(game, budget, language)?),
            Request::Trace { game, strategy, from } => {
                Reply::Excerpt(watch::trace(game, *strategy, *from, budget)?)
            }
            Request::Narrate { game, strategy, latest } => {
                Reply::Scene(narration::narrate(game, *strategy, *latest, language)?)
            }
            Request::Compare(game) => Reply::Totals(watch::compare(game, budget)?),
        }))
    }
}

impl GameReply {
    /// The page's own words in each of `languages`, by its tag.
    pub fn words(languages: &[Language]) -> Self {
        Self(Reply::Words(languages.iter().map(|it| (it.tag(), words::page_words(it))).collect()))
    }

    /// The game that starts from `record`, as if it had been pasted into the page. `has_more` says
    /// that other puzzles came after it, of which the player is then told.
    ///
    /// # Errors
    /// If the puzzle is solved already, or cannot be shown to have exactly one solution.
    pub fn opening(record: &Record, has_more: bool, budget: &Budget) -> Result<Self, GameRefusal> {
        Ok(Self(Reply::Opening(opening::open(record, has_more, budget)?.into())))
    }
}
