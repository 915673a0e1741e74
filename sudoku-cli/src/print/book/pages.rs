//! Drawing a page of a book, and the boards on it.

use sudoku_core::draw::{Anchor, Color, Drawing, Figure, Point, Stroke, TextStyle};

use super::{Book, HEAD, LEADING, OVERHANG, Plan, THINNEST};
use crate::print::contents::{Boards, Sheet};
use crate::print::words::{ANSWER_PAGE, ANSWERS, NO_ANSWER, NO_PUZZLE, PUZZLE};

pub(super) const RULE: Stroke = Stroke::new(THINNEST, Color::gray(153));

impl Book<'_> {
    pub(super) fn draw(&self, plan: &Plan<'_>, sheet: &Sheet, number: usize) -> Drawing {
        let ((width, height), settings) = (self.body(plan.gutter), self.settings);
        let (mut body, answers) = (Drawing::new(width, height), settings.words.get(ANSWERS));
        if !matches!(sheet, Sheet::Blank | Sheet::Title | Sheet::Imprint) {
            self.draw_page_number(&mut body, number);
        }
        match sheet {
            Sheet::Blank => {}
            Sheet::Title => {
                self.draw_title(&mut body, [self.title, &settings.subtitle, &settings.author])
            }
            Sheet::Imprint => self.draw_imprint(&mut body),
            Sheet::Contents(entries) => self.draw_contents(&mut body, plan, entries.clone()),
            Sheet::HowToPlay => self.draw_how_to_play(&mut body, plan),
            &Sheet::Opening(section) => self.draw_opening(&mut body, &plan.sections[section]),
            Sheet::OpeningOfAnswers => self.draw_title(&mut body, [&answers, "", ""]),
            Sheet::Boards(boards) => {
                let name = &plan.sections[boards.section].name;
                self.draw_head(&mut body, if boards.are_answers { &answers } else { name });
                self.draw_boards(&mut body, plan, boards);
            }
        }
        let left = if number.is_multiple_of(2) { self.margin() } else { plan.gutter };
        let mut page = Drawing::new(self.paper.width, self.paper.height);
        page.insert(body, Point::new(left + OVERHANG, self.margin() + OVERHANG));
        page
    }

    fn draw_head(&self, body: &mut Drawing, section: &str) {
        let (width, baseline) = (body.width, 16.0);
        let (title_size, section_size) = if self.is_bound { (11.0, 11.0) } else { (20.0, 13.0) };
        let style = TextStyle::quiet(self.text_size(section_size), Anchor::End);
        let taken = self.write(body, section, Point::new(width, baseline), style, width / 2.0);
        let style = TextStyle::bold(self.text_size(title_size), Anchor::Start);
        let style = self.fonts.shrunk(self.title, style, width - taken - 12.0);
        body.text(self.title, Point::new(0.0, baseline), style);
        body.line([0.0, width].map(|x| Point::new(x, baseline + 9.0)), RULE);
    }

    fn draw_page_number(&self, body: &mut Drawing, number: usize) {
        let (x, anchor) = match (self.is_bound, number % 2) {
            (false, _) => (body.width / 2.0, Anchor::Middle),
            (true, 0) => (0.0, Anchor::Start),
            (true, _) => (body.width, Anchor::End),
        };
        body.text(
            number.to_string(),
            Point::new(x, body.height),
            TextStyle::quiet(self.text_size(9.0), anchor),
        );
    }

    fn draw_boards(&self, body: &mut Drawing, plan: &Plan<'_>, boards: &Boards) {
        let (words, is_answer) = (&self.settings.words, boards.are_answers);
        let (layout, caption) =
            (plan.layouts[boards.section][usize::from(is_answer)], self.caption_size(is_answer));
        let (size, section) = (layout.size, &plan.sections[boards.section]);
        for (place, item) in plan.items[boards.items.clone()].iter().enumerate() {
            let corner = layout.corner(place).moved(0.0, HEAD);
            let baseline = corner.moved(0.0, -0.6 * caption);
            let (name, style) = (
                words.numbered(PUZZLE, item.number as usize),
                TextStyle::bold(caption, Anchor::Start),
            );
            let taken = self.write(body, &name, baseline, style, 0.7 * size);
            let style = TextStyle::quiet(self.text_size(0.9 * caption), Anchor::End);
            self.write(
                body,
                &words.label(&item.caption),
                baseline.moved(size, 0.0),
                style,
                size - taken - 6.0,
            );

            let gap = || draw_gap(&words.get(if is_answer { NO_ANSWER } else { NO_PUZZLE }), size);
            body.insert(
                self.diagram(item, is_answer).map_or_else(gap, |it| it.draw_sized(size)),
                corner,
            );
            if !is_answer {
                let (style, mut at) = (self.note_style(), corner.moved(0.0, size + 2.0));
                let mut notes =
                    self.fonts.wrapped(&section.statement(item, words), style, layout.note_room);
                notes.extend(
                    self.answer_page(plan, boards.items.start + place)
                        .map(|page| words.numbered(ANSWER_PAGE, page)),
                );
                for note in notes {
                    at = at.moved(0.0, style.size * LEADING);
                    self.write(body, &note, at, style, layout.note_room);
                }
            }
        }
    }

    /// The page with the answer to this `item`, if the book refers to it.
    fn answer_page(&self, plan: &Plan<'_>, item: usize) -> Option<usize> {
        let has_it = |sheet: &Sheet| matches!(sheet, Sheet::Boards(it) if it.are_answers && it.items.contains(&item));
        Some(plan.sheets.iter().filter(|_| self.is_bound).position(has_it)? + 1)
    }

    /// Fits `text` into `room`, and says how much of that it takes.
    pub(super) fn write(
        &self,
        body: &mut Drawing,
        text: &str,
        at: Point,
        style: TextStyle,
        room: f32,
    ) -> f32 {
        let (text, style) = self.fonts.fitted(text, style, room);
        let width = self.fonts.width(&text, style);
        body.figures.extend((!text.is_empty()).then_some(Figure::Text { text, at, style }));
        width
    }
}

/// An empty frame that holds the place of a board.
fn draw_gap(text: &str, size: f32) -> Drawing {
    let mut gap = Drawing::new(size, size);
    let frame = [(0.0, 0.0), (size, 0.0), (size, size), (0.0, size), (0.0, 0.0)];
    gap.line(frame.map(|(x, y)| Point::new(x, y)), RULE);
    gap.text(text, Point::new(size / 2.0, size / 2.0), TextStyle::quiet(11.0, Anchor::Middle));
    gap
}
