//! Which puzzles make a section, and what goes on which page.

use std::ops::Range;

use super::item::{Item, Label};

/// What the puzzles of a section have in common.
#[derive(Clone, PartialEq)]
pub enum Sections {
    Level,
    Kind,
    Column(String),
}

impl From<String> for Sections {
    fn from(name: String) -> Self {
        match &*name {
            "level" => Self::Level,
            "kind" => Self::Kind,
            _ => Self::Column(name),
        }
    }
}

impl Sections {
    pub fn column(&self) -> Option<&str> {
        if let Self::Column(name) = self { Some(name) } else { None }
    }
}

pub enum Sheet {
    Blank,
    Title,
    Imprint,
    /// The part of the table of contents that has these entries.
    Contents(Range<usize>),
    HowToPlay,
    /// The first page of the section with this index.
    Opening(usize),
    OpeningOfAnswers,
    Boards(Boards),
}

pub struct Boards {
    /// The section whose layout they have. Answers run on from one into the next.
    pub section: usize,
    /// Which of the book's items.
    pub items: Range<usize>,
    pub are_answers: bool,
}

/// Puts the sections of a bound book in order, and numbers its puzzles from 1. Levels rise, also
/// within a kind. Other sections come as they are met, and what is no proper puzzle comes last.
pub fn arrange(items: &mut [Item]) {
    let mut met = Vec::new();
    items.sort_by_cached_key(|item| {
        if !met.contains(&item.section) {
            met.push(item.section.clone());
        }
        let order = met.iter().position(|it| *it == item.section);
        let level = item.level.map(|it| (it.difficulty, !it.is_exact));
        match item.section {
            Label::Own(_) => (0, None, order, None),
            Label::Kind(_) => (0, None, order, level),
            Label::Level(_) => (1, level, order, None),
            Label::Fault(_) => (2, None, order, None),
        }
    });
    items.iter_mut().zip(1..).for_each(|(item, number)| item.number = number);
}

/// Which items a section has, and how many of its puzzles and of their answers go on a page.
pub struct Extent {
    pub items: Range<usize>,
    pub per_page: [usize; 2],
}

/// A bound book has `entries_per_page` in its table of contents. There every section opens on a
/// right-hand page, and the last leaf has a back.
pub fn sheets(
    sections: &[Extent],
    has_answers: bool,
    entries_per_page: Option<usize>,
) -> Vec<Sheet> {
    let parts = |all: Range<usize>, each: usize| {
        all.clone().step_by(each).map(move |start| start..all.end.min(start + each))
    };
    let boards = |run: &[usize], are_answers: bool| {
        let (section, end) = (run[0], sections[run[run.len() - 1]].items.end);
        let Extent { items, per_page } = &sections[section];
        let pages = parts(items.start..end, per_page[usize::from(are_answers)]);
        pages.map(move |items| Sheet::Boards(Boards { section, items, are_answers }))
    };
    let mut sheets = Vec::new();
    if let Some(each) = entries_per_page {
        sheets.extend([Sheet::Title, Sheet::Imprint]);
        // How to play has an entry too.
        sheets.extend(
            parts(0..1 + sections.len() + usize::from(has_answers), each).map(Sheet::Contents),
        );
        sheets.push(Sheet::HowToPlay);
    }
    let turn_leaf = |sheets: &mut Vec<Sheet>, opening: Option<Sheet>| {
        if entries_per_page.is_some() {
            sheets
                .extend((sheets.len() % 2 == 1).then_some(Sheet::Blank).into_iter().chain(opening));
        }
    };
    for section in 0..sections.len() {
        turn_leaf(&mut sheets, Some(Sheet::Opening(section)));
        sheets.extend(boards(&[section], false));
    }
    if has_answers {
        turn_leaf(&mut sheets, Some(Sheet::OpeningOfAnswers));
        let all = Vec::from_iter(0..sections.len());
        let runs = all.chunk_by(|&a, &b| sections[a].per_page[1] == sections[b].per_page[1]);
        sheets.extend(runs.flat_map(|run| boards(run, true)));
    }
    turn_leaf(&mut sheets, None);
    sheets
}
