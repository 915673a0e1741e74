//! Drawing the pages of a book.

use sudoku_core::draw::{Anchor, Color, Drawing, Figure, Point, Stroke, TextStyle};

use super::{Book, HEAD, LEADING, Plan, THINNEST};
use crate::print::contents::{Boards, Sheet};
use crate::print::item::Item;
use crate::print::paper::Paper;
use crate::print::words::{ANSWER_PAGE, NO_ANSWER, NO_PUZZLE, PUZZLE};

const RULE: Stroke = Stroke::new(THINNEST, Color::gray(153));

impl Book<'_> {
    pub(super) fn draw(&self, plan: &Plan<'_>, sheet: &Sheet<'_>, number: usize) -> Drawing {
        let Paper { width, height } = self.paper;
        let (mut page, is_left_hand) = (Drawing::new(width, height), number.is_multiple_of(2));
        let mut body =
            Drawing::new(width - self.margin() - plan.gutter, height - 2.0 * self.margin());
        match sheet {
            Sheet::Blank => {}
            Sheet::Title => self.draw_opening(
                &mut body,
                [self.title, &self.settings.subtitle, &self.settings.author],
            ),
            Sheet::Opening(name) => self.draw_opening(&mut body, [name, "", ""]),
            Sheet::Boards(boards) => {
                self.draw_head_and_foot(&mut body, &boards.section, number);
                self.draw_boards(&mut body, plan, boards);
            }
        }
        page.insert(
            body,
            Point::new(if is_left_hand { self.margin() } else { plan.gutter }, self.margin()),
        );
        page
    }

    /// A heading, a line under it and one further down, each wrapped and centred.
    fn draw_opening(&self, body: &mut Drawing, texts: [&str; 3]) {
        let mut at = Point::new(body.width / 2.0, 0.3 * body.height);
        let styles = [
            TextStyle::bold(30.0, Anchor::Middle),
            TextStyle::quiet(16.0, Anchor::Middle),
            TextStyle::bold(self.text_size(14.0), Anchor::Middle),
        ];
        for (text, style) in texts.into_iter().zip(styles) {
            for line in self.fonts.wrapped(text, style, body.width) {
                at = at.moved(0.0, style.size * LEADING);
                self.write(body, &line, at, style, body.width);
            }
            at = at.moved(0.0, 24.0);
        }
    }

    fn draw_head_and_foot(&self, body: &mut Drawing, section: &str, number: usize) {
        let (width, baseline) = (body.width, 14.0);
        let (title_size, section_size) = if self.is_bound { (11.0, 11.0) } else { (20.0, 13.0) };
        let style = TextStyle::quiet(self.text_size(section_size), Anchor::End);
        let taken = self.write(body, section, Point::new(width, baseline), style, width / 2.0);
        let style = TextStyle::bold(self.text_size(title_size), Anchor::Start);
        let style = self.fonts.shrunk(self.title, style, width - taken - 12.0);
        body.text(self.title, Point::new(0.0, baseline), style);
        body.line([0.0, width].map(|x| Point::new(x, baseline + 9.0)), RULE);
        let (x, anchor) = match (self.is_bound, number % 2) {
            (false, _) => (width / 2.0, Anchor::Middle),
            (true, 0) => (0.0, Anchor::Start),
            (true, _) => (width, Anchor::End),
        };
        body.text(
            number.to_string(),
            Point::new(x, body.height),
            TextStyle::quiet(self.text_size(9.0), anchor),
        );
    }

    fn draw_boards(&self, body: &mut Drawing, plan: &Plan<'_>, boards: &Boards<'_>) {
        let (words, is_answer) = (&self.settings.words, boards.are_answers);
        let (layout, caption) =
            (plan.layouts[usize::from(is_answer)], self.caption_size(is_answer));
        let size = layout.size;
        for (at, item) in boards.items.iter().enumerate() {
            let corner = layout.corner(at).moved(0.0, HEAD);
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

            let excuse =
                || draw_gap(&words.get(if is_answer { NO_ANSWER } else { NO_PUZZLE }), size);
            body.insert(
                self.diagram(item, is_answer).map_or_else(excuse, |it| it.draw_sized(size)),
                corner,
            );
            if !is_answer {
                let (style, mut at) = (self.note_style(), corner.moved(0.0, size + 2.0));
                let mut notes = self.fonts.wrapped(&words.statement(item), style, layout.note_room);
                notes.extend(
                    self.answer_page(plan, item).map(|page| words.numbered(ANSWER_PAGE, page)),
                );
                for note in notes {
                    at = at.moved(0.0, style.size * LEADING);
                    self.write(body, &note, at, style, layout.note_room);
                }
            }
        }
    }

    /// In a bound book the answers follow the last section's opening, in the order of their numbers.
    fn answer_page(&self, plan: &Plan<'_>, item: &Item) -> Option<usize> {
        let opening = plan.sheets.iter().rposition(|it| matches!(it, Sheet::Opening(_)))?;
        self.has_answers
            .then(|| opening + 2 + (item.number as usize - 1) / plan.layouts[1].per_page.get())
    }

    /// Fits `text` into `room`, and says how much of that it takes.
    fn write(&self, body: &mut Drawing, text: &str, at: Point, style: TextStyle, room: f32) -> f32 {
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
