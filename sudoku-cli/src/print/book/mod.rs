//! Planning a book: its sheets, its gutter and the size of its boards.

mod pages;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use sudoku_core::Puzzle;
use sudoku_core::draw::{Anchor, Color, Diagram, Drawing, Figure, TextStyle};

use super::contents::{self, Sheet};
use super::font::{Fonts, SMALLEST_TEXT};
use super::item::Item;
use super::layout::{Layout, PerPage};
use super::paper::{Paper, gutter};
use super::pdf::Document;
use super::settings::Settings;
use crate::streams::say;

/// A press may lose a thinner line.
const THINNEST: f32 = 0.75;

const LOOSE_MARGIN: f32 = 46.0;
const BOUND_MARGIN: f32 = 36.0;
/// The room for the running head, and for the page number.
const HEAD: f32 = 36.0;
const FOOT: f32 = 20.0;

/// The least side of a cell: to write in, to read an answer in, and in large print, whose digits
/// have 16 points.
const PUZZLE_CELL: f32 = 19.0;
const ANSWER_CELL: f32 = 12.0;
const LARGE_CELL: f32 = 26.7;
const LARGE_TEXT: f32 = 16.0;

/// From one line of text to the next, as a share of its size.
const LEADING: f32 = 1.3;

pub struct Book<'a> {
    pub title: &'a str,
    pub paper: Paper,
    /// None to suit the boards and the paper.
    pub per_page: Option<PerPage>,
    pub has_answers: bool,
    /// Whether it has a title page, sections, a gutter and references to its answers.
    pub is_bound: bool,
    pub is_large_print: bool,
    pub settings: &'a Settings,
    pub fonts: &'a Fonts<'a>,
}

/// What follows from the number of pages.
struct Plan<'a> {
    sheets: Vec<Sheet<'a>>,
    gutter: f32,
    /// Of the puzzles, and of the answers.
    layouts: [Layout; 2],
}

impl Book<'_> {
    pub fn pdf(&self, items: &mut [Item]) -> Result<Vec<u8>> {
        if self.is_bound {
            contents::arrange(items);
        }
        let plan = self.plan(items)?;
        let (mut document, mut smallest) = (Document::new(self.fonts), f32::MAX);
        for (sheet, number) in plan.sheets.iter().zip(1..) {
            let mut page = self.draw(&plan, sheet, number);
            smallest = smallest.min(smallest_text(&page));
            for figure in page.figures.iter_mut().filter(|_| self.is_large_print) {
                if let Figure::Text { style, .. } = figure
                    && style.color != Color::gray(255)
                {
                    style.color = Color::gray(0);
                }
            }
            let bookmark = match sheet {
                Sheet::Title => Some(self.title),
                Sheet::Opening(name) => Some(name.as_str()),
                Sheet::Blank | Sheet::Boards(_) => None,
            };
            document.add(&page, bookmark)?;
        }
        if smallest < SMALLEST_TEXT {
            say(format_args!(
                "warning: some text is only {:.1} pt, and printers ask for {SMALLEST_TEXT}; \
                 use larger paper, or fewer boards to a page",
                (smallest * 10.0).floor() / 10.0
            ));
        }
        document.finish(self.title, &self.settings.author)
    }

    /// More pages need a wider gutter, which may mean fewer boards to a page, and so more pages.
    fn plan<'a>(&self, items: &'a [Item]) -> Result<Plan<'a>> {
        let statements: BTreeSet<_> =
            items.iter().map(|it| self.settings.words.statement(it)).collect();
        let inner = |pages| match self.settings.gutter {
            Some(length) => length.0,
            None if self.is_bound => gutter(pages).max(self.margin()),
            None => self.margin(),
        };
        let mut gutter = inner(0);
        loop {
            let layouts = [false, true].map(|it| self.layout(items, &statements, gutter, it));
            ensure!(
                layouts.iter().all(|it| it.size >= 36.0),
                "the paper and its margins leave no room for the boards"
            );
            let per_page =
                (layouts[0].per_page.get(), self.has_answers.then(|| layouts[1].per_page.get()));
            let sheets = contents::sheets(items, per_page, self.is_bound, &self.settings.words);
            if inner(sheets.len()) <= gutter {
                return Ok(Plan { sheets, gutter, layouts });
            }
            gutter = inner(sheets.len());
        }
    }

    fn layout(
        &self,
        items: &[Item],
        statements: &BTreeSet<String>,
        gutter: f32,
        are_answers: bool,
    ) -> Layout {
        let Paper { width, height } = self.paper;
        let area = (width - self.margin() - gutter, height - 2.0 * self.margin() - HEAD - FOOT);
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
        let side = |item: &Item| Some(item.puzzle.as_ref()?.shape().side());
        let usual = PerPage::usual(items.iter().filter_map(side).max().unwrap_or(0))
            [usize::from(are_answers)];
        let least =
            items.iter().filter_map(|it| self.least_size(it, are_answers)).fold(0.0, f32::max);
        let chosen = if are_answers { self.settings.answers_per_page } else { self.per_page };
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
        // A variant's totals and letters are far smaller than its digits.
        let has_small_print = !is_answer && item.puzzle.as_ref()?.clues().is_variant();
        let smallest =
            if has_small_print { smallest_text(&diagram.draw_sized(size)) } else { f32::MAX };
        Some(size * (SMALLEST_TEXT / smallest).max(1.0))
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
