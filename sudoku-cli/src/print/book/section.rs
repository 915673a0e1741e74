//! One section of a book: its name, what its first page says, and the size of its boards.

use std::collections::BTreeSet;

use sudoku_core::draw::Diagram;
use sudoku_core::{Budget, Generated, Puzzle};

use super::{Book, LEADING, smallest_text};
use crate::print::font::SMALLEST_TEXT;
use crate::print::item::{Item, Label};
use crate::print::layout::{Layout, PerPage};
use crate::print::words::Words;

/// The least side of a cell: to write in, to read an answer in, and in large print, whose digits
/// have 16 points.
const PUZZLE_CELL: f32 = 19.0;
pub(super) const ANSWER_CELL: f32 = 12.0;
pub(super) const LARGE_CELL: f32 = 26.7;

/// More sentences than this would crowd a section's first page, so they stay under the puzzles.
const MOST_RULES: usize = 10;

pub(super) struct Section<'a> {
    pub name: String,
    pub items: &'a [Item],
    /// What its first page says of all its puzzles.
    pub rules: Vec<String>,
    pub example: Option<Generated>,
}

impl<'a> Section<'a> {
    /// The only section of loose pages.
    pub fn nameless(items: &'a [Item]) -> Self {
        Self { name: String::new(), items, rules: Vec::new(), example: None }
    }

    /// If its puzzles are all of one kind, its first page gives their rules and an example. A
    /// section for a level never does.
    pub fn new(items: &'a [Item], words: &Words) -> Self {
        let (first, name) = (&items[0], capitalised(&words.label(&items[0].section)));
        let is_shared = |kind: &_| items.iter().all(|item| item.kind().as_ref() == Some(kind));
        let has_rules = matches!(first.section, Label::Kind(_) | Label::Own(_));
        let kind = first.kind().filter(|kind| has_rules && is_shared(kind));
        let Some((kind, puzzle)) = kind.zip(first.puzzle.as_ref()) else {
            return Self { name, ..Self::nameless(items) };
        };
        let mut rules = words.sentences(first);
        for own in items.iter().map(|item| words.sentences(item)) {
            rules.retain(|sentence| own.contains(sentence));
        }
        rules.insert(0, words.say(&kind.basic_rule()));
        rules.truncate(MOST_RULES);
        let model = (puzzle.clues(), first.alphabet);
        Self {
            name,
            items,
            rules,
            example: kind.example(model, 0, &words.language, Budget::times(0.1)),
        }
    }

    /// The rules of `item` that the first page has not given, as one paragraph.
    pub fn statement(&self, item: &Item, words: &Words) -> String {
        let mut sentences = words.sentences(item);
        sentences.retain(|sentence| !self.rules.contains(sentence));
        sentences.join(" ")
    }

    /// Whether the settings mean it by `name`, which is the printed one or the English one.
    pub fn is_named(&self, name: &str) -> bool {
        let english = Words::default().label(&self.items[0].section);
        [&self.name, &english].iter().any(|it| it.to_lowercase() == name.to_lowercase())
    }
}

impl Book<'_> {
    /// Where the puzzles of `section` go on a page, or their answers, within this `area`.
    pub(super) fn layout(
        &self,
        section: &Section<'_>,
        area: (f32, f32),
        are_answers: bool,
    ) -> Layout {
        let items = section.items;
        let statements = BTreeSet::from_iter(
            items
                .iter()
                .filter(|_| !are_answers)
                .map(|it| section.statement(it, &self.settings.words)),
        );
        let with_notes = |per_page| {
            // Each line of notes makes the board smaller, and with it the room for notes.
            let (style, mut lines) = (self.note_style(), 0);
            loop {
                let below = (lines as f32 + 0.4 * f32::from(lines > 0)) * style.size * LEADING;
                let layout =
                    Layout::new(per_page, area, [1.6 * self.caption_size(are_answers), below]);
                let wrapped = statements
                    .iter()
                    .map(|it| self.fonts.wrapped(it, style, layout.note_room).len());
                let needed =
                    wrapped.max().unwrap_or(0) + usize::from(self.is_bound && self.has_answers);
                if are_answers || needed <= lines || layout.size < 0.0 {
                    return layout;
                }
                lines = needed;
            }
        };
        let span = |item: &Item| {
            item.puzzle.as_ref().map(|it| it.shape().rows().max(it.shape().columns()))
        };
        let usual = PerPage::usual(items.iter().filter_map(span).max().unwrap_or(0))
            [usize::from(are_answers)];
        let least =
            items.iter().filter_map(|it| self.least_size(it, are_answers)).fold(0.0, f32::max);
        let of_section = self.settings.per_page.iter().find(|(name, _)| section.is_named(name));
        let chosen = match are_answers {
            true => self.settings.answers_per_page,
            false => of_section.filter(|_| self.is_bound).map(|it| *it.1).or(self.per_page),
        };
        with_notes(chosen.unwrap_or_else(|| usual.or_fewer(|it| with_notes(it).size >= least)))
    }

    /// The least side at which the board of `item` is easy to use.
    fn least_size(&self, item: &Item, is_answer: bool) -> Option<f32> {
        let cell = match (self.is_large_print, is_answer) {
            (true, true) => LARGE_CELL,
            (true, false) => 1.5 * LARGE_CELL,
            (false, true) => ANSWER_CELL,
            (false, false) => PUZZLE_CELL,
        };
        let diagram = self.diagram(item, is_answer)?;
        let size = cell * diagram.span();
        let has_small_print = !is_answer && item.puzzle.as_ref()?.clues().is_variant();
        Some(if has_small_print { legible_size(&diagram, size) } else { size })
    }
}

/// `size`, or more if `diagram` needs it. A variant's totals and letters are far smaller than its digits.
pub(super) fn legible_size(diagram: &Diagram<'_>, size: f32) -> f32 {
    size * (1.001 * SMALLEST_TEXT / smallest_text(&diagram.draw_sized(size))).max(1.0)
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
