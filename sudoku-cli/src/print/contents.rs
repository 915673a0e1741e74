//! What goes on which page.

use super::item::{Item, Label};
use super::words::{ANSWERS, Words};

pub enum Sheet<'a> {
    Blank,
    Title,
    /// The page that opens a section, with its name.
    Opening(String),
    Boards(Boards<'a>),
}

pub struct Boards<'a> {
    pub items: &'a [Item],
    pub are_answers: bool,
    /// The running head.
    pub section: String,
}

/// Puts the sections of a bound book in order, and numbers its puzzles from 1. Levels rise, a
/// record's own come as they are met, and what is no proper puzzle comes last.
pub fn arrange(items: &mut [Item]) {
    let mut met = Vec::new();
    items.sort_by_cached_key(|item| {
        if !met.contains(&item.section) {
            met.push(item.section.clone());
        }
        let order = met.iter().position(|it| *it == item.section);
        match item.section {
            Label::Own(_) => (0, None, order),
            Label::Level(level) => (1, Some((level.difficulty, !level.is_exact)), order),
            Label::Fault(_) => (2, None, order),
        }
    });
    items.iter_mut().zip(1..).for_each(|(item, number)| item.number = number);
}

/// `per_page` has the numbers of puzzles and of answers, if there are any. In a bound book every
/// section opens on a right-hand page, and the last leaf has a back.
pub fn sheets<'a>(
    items: &'a [Item],
    per_page: (usize, Option<usize>),
    is_bound: bool,
    words: &Words,
) -> Vec<Sheet<'a>> {
    let sections = items.chunk_by(|a, b| !is_bound || a.section == b.section).map(|items| {
        let name =
            if is_bound { capitalised(&words.label(&items[0].section)) } else { String::new() };
        (name, items, per_page.0, false)
    });
    let answers = per_page.1.map(|per_page| (words.get(ANSWERS), items, per_page, true));
    let mut sheets = Vec::from_iter(is_bound.then_some(Sheet::Title));
    let turn_leaf = |sheets: &mut Vec<Sheet<'_>>| {
        sheets.extend((is_bound && sheets.len() % 2 == 1).then_some(Sheet::Blank));
    };
    for (section, items, per_page, are_answers) in sections.chain(answers) {
        turn_leaf(&mut sheets);
        sheets.extend(is_bound.then(|| Sheet::Opening(section.clone())));
        let boards = |items| Sheet::Boards(Boards { items, are_answers, section: section.clone() });
        sheets.extend(items.chunks(per_page).map(boards));
    }
    turn_leaf(&mut sheets);
    sheets
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
