//! The pages that are mostly words: the front of a book, and the first page of a section.

use std::ops::Range;

use sudoku_core::draw::{Anchor, Color, Diagram, Drawing, Point, TextStyle};
use sudoku_core::{Alphabet, Board, Budget, Generated, KindLabel, Shape};

use super::pages::RULE;
use super::section::{ANSWER_CELL, LARGE_CELL, Section, legible_size};
use super::{Book, FOOT, LEADING, Plan, THINNEST};
use crate::print::words::{BOLD_GIVENS, CONTENTS, EXAMPLE, HOW_TO_PLAY, INSTRUCTIONS, OF_VARIANTS};

/// The room for a heading at the top of a page.
const HEADING: f32 = 64.0;
/// The height of an entry of the contents, as a multiple of its text's size.
const ENTRY: f32 = 2.0;

/// An example's share of the width, unless its small print needs more.
const EXAMPLE_SHARE: f32 = 0.55;

impl Book<'_> {
    /// A heading, a line under it and one further down, each wrapped and centred.
    pub(super) fn draw_title(&self, body: &mut Drawing, texts: [&str; 3]) {
        let styles = [
            TextStyle::bold(30.0, Anchor::Middle),
            TextStyle::quiet(16.0, Anchor::Middle),
            TextStyle::bold(self.text_size(14.0), Anchor::Middle),
        ];
        let (top, paragraphs) = (0.3 * body.height, Vec::from_iter(texts.into_iter().zip(styles)));
        let block = self.typeset(&paragraphs, 24.0, (body.width, body.height - top - FOOT));
        body.insert(block, Point::new(0.0, top));
    }

    pub(super) fn draw_imprint(&self, body: &mut Drawing) {
        let lines = self.settings.imprint.lines().map(|line| (line, self.body_style(9.0)));
        let block = self.typeset(&Vec::from_iter(lines), 4.0, (body.width, body.height));
        let top = body.height - block.height;
        body.insert(block, Point::new(0.0, top));
    }

    pub(super) fn entries_per_page(&self, height: f32) -> usize {
        (((height - HEADING - FOOT) / (ENTRY * self.body_style(12.0).size)) as usize).max(1)
    }

    pub(super) fn draw_contents(&self, body: &mut Drawing, plan: &Plan<'_>, shown: Range<usize>) {
        self.draw_heading(body, &self.settings.words.get(CONTENTS));
        let (style, width) = (self.body_style(12.0), body.width);
        let entries = plan.sheets.iter().zip(1_usize..);
        let entries = entries.filter_map(|(sheet, page)| Some((self.entry(plan, sheet)?, page)));
        for ((name, page), line) in entries.take(shown.end).skip(shown.start).zip(0_u16..) {
            let at = Point::new(0.0, HEADING + style.size * (1.0 + ENTRY * f32::from(line)));
            let mut end = style;
            end.anchor = Anchor::End;
            let right =
                width - self.write(body, &page.to_string(), at.moved(width, 0.0), end, width);
            let left = self.write(body, &name, at, style, right - 24.0);
            let mut dots = RULE;
            dots.dash = Some(2.5);
            body.line([at.moved(left + 6.0, 0.0), at.moved(right - 6.0, 0.0)], dots);
        }
    }

    pub(super) fn draw_how_to_play(&self, body: &mut Drawing, plan: &Plan<'_>) {
        let words = &self.settings.words;
        let items = || plan.items.iter();
        let has_variants = items().any(|item| !item.statement().is_empty());
        let keys = INSTRUCTIONS.into_iter().chain(has_variants.then_some(OF_VARIANTS));
        // A book of only small boards is for beginners, and shows one of those.
        let shapes = items().filter_map(|item| Some(item.puzzle.as_ref()?.shape().one_grid()));
        let shape = shapes.max_by_key(|it| it.side()).filter(|it| it.side() < 9 && it.has_boxes());
        let model = Board::empty(shape.unwrap_or(Shape::CLASSIC));
        let (model, budget) = ((&model, Alphabet::Standard), Budget::default());
        let example = KindLabel::new(model.0, model.1).example(model, 1, &words.language, budget);
        let paragraphs = Vec::from_iter(keys.map(|key| words.get(key)));
        self.draw_lesson(body, &words.get(HOW_TO_PLAY), &paragraphs, example.as_ref());
    }

    pub(super) fn draw_opening(&self, body: &mut Drawing, section: &Section<'_>) {
        match &section.rules[..] {
            [] => self.draw_title(body, [&section.name, "", ""]),
            rules => self.draw_lesson(body, &section.name, rules, section.example.as_ref()),
        }
    }

    /// A heading, some paragraphs and, if there is room for it to be read, an example.
    fn draw_lesson(
        &self,
        body: &mut Drawing,
        heading: &str,
        texts: &[String],
        example: Option<&Generated>,
    ) {
        self.draw_heading(body, heading);
        let (width, foot) = (body.width, body.height - FOOT);
        let paragraphs = Vec::from_iter(texts.iter().map(|text| (&**text, self.body_style(11.0))));
        let block = self.typeset(&paragraphs, 7.0, (width, foot - HEADING));
        let top = HEADING + block.height + 18.0;
        body.insert(block, Point::new(0.0, HEADING));

        let Some(Generated { puzzle, solution, alphabet, .. }) = example else { return };
        let diagram = Diagram::new(puzzle).alphabet(*alphabet).entries(solution).thinnest(THINNEST);
        let keys = [EXAMPLE].into_iter().chain((puzzle.clue_count() > 0).then_some(BOLD_GIVENS));
        let caption = Vec::from_iter(keys.map(|key| self.settings.words.get(key))).join(" ");
        let style = TextStyle::quiet(self.text_size(9.0), Anchor::Middle);
        let caption = self.typeset(&[(&caption, style)], 0.0, (width, foot));
        let cell = if self.is_large_print { LARGE_CELL } else { ANSWER_CELL };
        let (least, room) =
            (legible_size(&diagram, cell * diagram.span()), foot - top - caption.height - 8.0);
        let size = least.max(EXAMPLE_SHARE * width).min(room).min(width);
        if size >= least {
            body.insert(diagram.draw_sized(size), Point::new((width - size) / 2.0, top));
            body.insert(caption, Point::new(0.0, top + size + 8.0));
        }
    }

    fn draw_heading(&self, body: &mut Drawing, text: &str) {
        let width = body.width;
        self.write(body, text, Point::new(0.0, 32.0), TextStyle::bold(26.0, Anchor::Start), width);
        body.line([0.0, width].map(|x| Point::new(x, 46.0)), RULE);
    }

    fn body_style(&self, size: f32) -> TextStyle {
        let mut style = TextStyle::quiet(self.text_size(size), Anchor::Start);
        style.color = Color::gray(0);
        style
    }

    /// `paragraphs` with a `gap` after each, as small as they must be to fit the room. The drawing
    /// is as high as they turn out.
    fn typeset(
        &self,
        paragraphs: &[(&str, TextStyle)],
        gap: f32,
        (width, height): (f32, f32),
    ) -> Drawing {
        let mut scale = 1.0;
        loop {
            let mut block = Drawing::new(width, 0.0);
            for &(text, mut style) in paragraphs {
                style.size *= scale;
                let x = if style.anchor == Anchor::Middle { width / 2.0 } else { 0.0 };
                for line in self.fonts.wrapped(text, style, width) {
                    let at = Point::new(x, block.height + style.size);
                    self.write(&mut block, &line, at, style, width);
                    block.height += style.size * LEADING;
                }
                block.height += gap * scale;
            }
            if block.height <= height || scale < 0.1 {
                return block;
            }
            scale *= 0.9;
        }
    }
}
