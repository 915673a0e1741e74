//! Planning a book: its sections, its sheets and its gutter.

mod pages;
mod prose;
mod section;

use anyhow::{Result, ensure};
use sudoku_core::draw::{Anchor, Color, Diagram, Drawing, Figure, TextStyle};

use super::contents::{self, Extent, Sheet};
use super::font::{Fonts, SMALLEST_TEXT};
use super::item::Item;
use super::layout::{Layout, PerPage};
use super::paper::{PRINTABLE_PAGES, Paper, gutter};
use super::pdf::Document;
use super::settings::Settings;
use super::words::{ANSWERS, CONTENTS, HOW_TO_PLAY};
use crate::streams::say;
use section::Section;

/// A press may lose a thinner line.
const THINNEST: f32 = 0.75;

const LOOSE_MARGIN: f32 = 46.0;
const BOUND_MARGIN: f32 = 36.0;
/// The room for the running head, and for the page number.
const HEAD: f32 = 36.0;
const FOOT: f32 = 20.0;

/// How far ink may reach past its place: a frame straddles its board's edge, and a glyph its box.
const OVERHANG: f32 = 2.5;

const LARGE_TEXT: f32 = 16.0;

/// From one line of text to the next, as a share of its size.
const LEADING: f32 = 1.3;

pub struct Book<'a> {
    pub title: &'a str,
    pub paper: Paper,
    /// None to suit the boards and the paper.
    pub per_page: Option<PerPage>,
    pub has_answers: bool,
    /// Whether it has front matter, sections, a gutter and references to its answers.
    pub is_bound: bool,
    pub is_large_print: bool,
    pub settings: &'a Settings,
    pub fonts: &'a Fonts<'a>,
}

/// What goes on each page, and the gutter that so many pages need.
struct Plan<'a> {
    items: &'a [Item],
    sections: &'a [Section<'a>],
    /// For each section: of the puzzles, and of the answers.
    layouts: Vec<[Layout; 2]>,
    sheets: Vec<Sheet>,
    gutter: f32,
}

impl Book<'_> {
    pub fn pdf(&self, items: &mut [Item]) -> Result<Vec<u8>> {
        if self.is_bound {
            contents::arrange(items);
        }
        let sections = self.sections(items)?;
        let plan = self.plan(items, &sections)?;
        let (mut document, mut smallest) = (Document::new(self.fonts), f32::MAX);
        for (sheet, number) in plan.sheets.iter().zip(1..) {
            let mut page = self.draw(&plan, sheet, number);
            smallest = smallest.min(smallest_text(&page));
            page.figures.iter_mut().for_each(|figure| self.choose_ink(figure));
            let bookmark = match sheet {
                Sheet::Title => Some(self.title.to_owned()),
                Sheet::Contents(entries) if entries.start == 0 => {
                    Some(self.settings.words.get(CONTENTS))
                }
                _ => self.entry(&plan, sheet),
            };
            document.add(&page, bookmark.as_deref())?;
        }
        self.warn(smallest, plan.sheets.len());
        document.finish(self.title, &self.settings.author)
    }

    fn sections<'a>(&self, items: &'a [Item]) -> Result<Vec<Section<'a>>> {
        if !self.is_bound {
            return Ok(vec![Section::nameless(items)]);
        }
        let sections = items.chunk_by(|a, b| a.section == b.section);
        let sections = Vec::from_iter(sections.map(|it| Section::new(it, &self.settings.words)));
        for name in self.settings.per_page.keys() {
            let names = || Vec::from_iter(sections.iter().map(|it| &*it.name)).join("; ");
            let is_known = sections.iter().any(|section| section.is_named(name));
            ensure!(is_known, "per-page: no section is named {name:?}; they are {}", names());
        }
        Ok(sections)
    }

    /// More pages need a wider gutter, which may mean fewer boards to a page, and so more pages.
    fn plan<'a>(&self, items: &'a [Item], sections: &'a [Section<'a>]) -> Result<Plan<'a>> {
        let inner = |pages| match self.settings.gutter {
            Some(length) => length.0,
            None if self.is_bound => gutter(pages).max(self.margin()),
            None => self.margin(),
        };
        let mut gutter = inner(0);
        loop {
            let (width, height) = self.body(gutter);
            let area = (width, height - HEAD - FOOT);
            let both = |section| [false, true].map(|it| self.layout(section, area, it));
            let layouts = Vec::from_iter(sections.iter().map(both));
            ensure!(
                layouts.as_flattened().iter().all(|it| it.size >= 36.0),
                "the paper and its margins leave no room for the boards"
            );
            let extents = sections.iter().zip(&layouts).scan(0..0, |items, (section, layouts)| {
                *items = items.end..items.end + section.items.len();
                Some(Extent { items: items.clone(), per_page: layouts.map(|it| it.per_page.get()) })
            });
            let entries = self.is_bound.then(|| self.entries_per_page(height));
            let sheets = contents::sheets(&Vec::from_iter(extents), self.has_answers, entries);
            if inner(sheets.len()) <= gutter {
                return Ok(Plan { items, sections, layouts, sheets, gutter });
            }
            gutter = inner(sheets.len());
        }
    }

    /// What the table of contents calls `sheet`, if it lists it.
    fn entry(&self, plan: &Plan<'_>, sheet: &Sheet) -> Option<String> {
        match *sheet {
            Sheet::HowToPlay => Some(self.settings.words.get(HOW_TO_PLAY)),
            Sheet::Opening(section) => Some(plan.sections[section].name.clone()),
            Sheet::OpeningOfAnswers => Some(self.settings.words.get(ANSWERS)),
            _ => None,
        }
    }

    /// An interior is printed with black ink alone, and large print has no gray text.
    fn choose_ink(&self, figure: &mut Figure) {
        let colors = match figure {
            Figure::Line { stroke, .. } => [Some(&mut stroke.color), None],
            Figure::Fill { color, .. } => [Some(color), None],
            Figure::Circle { fill, stroke, .. } => {
                [fill.as_mut(), stroke.as_mut().map(|it| &mut it.color)]
            }
            Figure::Text { style, .. } => {
                if self.is_large_print && style.color != Color::gray(255) {
                    style.color = Color::gray(0);
                }
                [Some(&mut style.color), None]
            }
        };
        for color in colors.into_iter().flatten().filter(|_| self.is_bound) {
            // The weights are those of luma in ITU-R BT.601.
            let [red, green, blue] = color.0.map(u32::from);
            *color = Color::gray(((299 * red + 587 * green + 114 * blue) / 1000) as u8);
        }
    }

    /// Says what a printer would object to.
    fn warn(&self, smallest_text: f32, pages: usize) {
        if smallest_text < SMALLEST_TEXT {
            say(format_args!(
                "warning: some text is only {:.1} pt, and printers ask for {SMALLEST_TEXT}; \
                 use larger paper, or fewer boards to a page",
                (smallest_text * 10.0).floor() / 10.0
            ));
        }
        if self.is_bound && !PRINTABLE_PAGES.contains(&pages) {
            let (fewest, most) = PRINTABLE_PAGES.into_inner();
            say(format_args!(
                "warning: the book has {pages} pages, and Amazon KDP takes {fewest} to {most}"
            ));
        }
    }

    /// The width and height in which things are placed.
    fn body(&self, gutter: f32) -> (f32, f32) {
        let (Paper { width, height }, margin) = (self.paper, self.margin() + OVERHANG);
        (width - margin - gutter - OVERHANG, height - 2.0 * margin)
    }

    fn diagram<'a>(&self, item: &'a Item, is_answer: bool) -> Option<Diagram<'a>> {
        let diagram = if is_answer { item.answer()?.houses_only() } else { item.question()? };
        Some(diagram.thinnest(THINNEST))
    }

    fn margin(&self) -> f32 {
        self.settings
            .margin
            .map_or(if self.is_bound { BOUND_MARGIN } else { LOOSE_MARGIN }, |it| it.0)
    }

    /// `size`, or that of large print.
    fn text_size(&self, size: f32) -> f32 {
        if self.is_large_print { size.max(LARGE_TEXT) } else { size }
    }

    fn caption_size(&self, is_answer: bool) -> f32 {
        self.text_size(if is_answer { 9.0 } else { 12.0 })
    }

    fn note_style(&self) -> TextStyle {
        TextStyle::quiet(self.text_size(8.0), Anchor::Start)
    }
}

fn smallest_text(drawing: &Drawing) -> f32 {
    let size = |figure: &Figure| {
        if let Figure::Text { style, .. } = figure { style.size } else { f32::MAX }
    };
    drawing.figures.iter().map(size).fold(f32::MAX, f32::min)
}
