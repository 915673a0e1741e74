//! An SVG or PNG file for each puzzle.

use std::time::Instant;

use anyhow::{Result, ensure};
use sudoku_core::GaveUp;

use super::files::FileKind;
use super::{NUMBER, Print};
use crate::exit::Exit;
use crate::print::{Fonts, Item, Settings, picture, png};
use crate::streams::say;

impl Print {
    /// Gives the status of the run, which was `exit` before the drawing.
    pub(super) fn draw_pictures(
        &self,
        items: &[Item],
        kind: FileKind,
        settings: &Settings,
        fonts: &Fonts<'_>,
        mut exit: Exit,
    ) -> Result<Exit> {
        let count = items.len();
        ensure!(
            count == 1 || self.output.to_string_lossy().contains(NUMBER),
            "a picture holds one puzzle, and the input has {count}; put {NUMBER} in its name, or write a PDF"
        );
        items.iter().try_for_each(|item| self.destination(kind, item.number).map(drop))?;
        // A picture cannot show a fault, and must not replace a good one. Faults are already reported.
        for item in items.iter().filter(|item| item.solution.is_some()) {
            let started = Instant::now();
            let is_late =
                || self.work.timeout.is_some_and(|it| item.time_spent + started.elapsed() >= it);
            let Some(diagram) = (if self.answer { item.answer() } else { item.question() }) else {
                continue;
            };
            let title =
                settings.title.as_ref().map(|it| it.replace(NUMBER, &item.number.to_string()));
            let (caption, statement) =
                (settings.words.label(&item.caption), settings.words.statement(item));
            let heading =
                title.as_deref().or(self.caption.as_ref().map(|_| "")).map(|it| (it, &*caption));
            let drawing = picture(diagram.draw(), heading, &statement, fonts);
            let bytes = match (kind, settings.pixels.unwrap_or(2 * drawing.width as u16)) {
                (FileKind::Png, pixels) => png(drawing, pixels, fonts, is_late),
                _ => Ok(drawing.svg(title.as_deref().unwrap_or("Sudoku")).into_bytes()),
            };
            match bytes {
                Err(error) if error.is::<GaveUp>() => {
                    let (number, advice) = (item.number, "a higher --timeout allows more");
                    say(format_args!("{error}; puzzle {number} has no picture; {advice}"));
                    exit = exit.max(Exit::OutOfBudget);
                }
                bytes => self.save(kind, item.number, &bytes?, exit)?,
            }
        }
        Ok(exit)
    }
}
