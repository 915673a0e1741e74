//! A step drawn on the board, in colour and with markers that read without it.

use sudoku_core::{
    Candidate, CandidatePicture, Candidates, Cell, Decoration, Detail, Difficulty, Message, Step,
};

use super::page::Page;
use super::palette::Ink;

const PATTERN: (Ink, char) = (Ink::Focus, '*');
const PLACED: (Ink, char) = (Ink::Found, '>');
const REMOVED: (Ink, char) = (Ink::Wrong, '!');

/// The markers are among those that the reader skips, so that a picture can be read back.
const PARTS: [(Ink, char); 4] =
    [PATTERN, (Ink::Second, '#'), (Ink::Third, '@'), (Ink::Fourth, '^')];

impl Page<'_> {
    /// Draws `step` on the grid that it starts from, giving away no more than `detail` does. Steps
    /// that take pencil marks are drawn with them, and others only if `with_candidates`.
    pub fn figure(
        &mut self,
        before: &Candidates,
        step: &Step,
        detail: Detail,
        with_candidates: bool,
    ) {
        let palette = self.palette();
        let mark = |(ink, marker)| palette.decoration(ink).marker(marker);
        let mut houses = before.board().houses();
        houses.retain(|(house, _)| step.houses.contains(house));
        let in_houses = |cell| houses.iter().any(|(_, cells)| cells.contains(&cell));
        let is_full = detail == Detail::Full;
        let of_cell = |cell: Cell| match () {
            _ if is_full && step.placements.iter().any(|it| it.cell == cell) => mark(PLACED),
            _ if (is_full || step.houses.is_empty()) && step.cells.contains(&cell) => mark(PATTERN),
            _ if !is_full && in_houses(cell) => mark(PATTERN),
            _ if in_houses(cell) => palette.decoration(PATTERN.0),
            _ => Decoration::NONE,
        };
        let legend = step.legend();
        let parts = || legend.iter().zip(PARTS);
        let of_candidate = |candidate: Candidate| match () {
            _ if step.placements.contains(&candidate) => mark(PLACED),
            _ if step.eliminations.contains(&candidate) => mark(REMOVED),
            _ => parts()
                .find(|it| it.0.1.contains(&candidate))
                .map_or(Decoration::NONE, |it| mark(it.1)),
        };

        let takes_marks = step.difficulty >= Difficulty::Hard || !step.eliminations.is_empty();
        if with_candidates || is_full && takes_marks {
            let shown = if is_full { &step.shown_on(before) } else { before };
            let changed = step.placements.iter().chain(&step.eliminations).map(|it| it.cell);
            let involved = legend.iter().flat_map(|part| &part.1).map(|it| it.cell);
            let cells = Vec::from_iter(step.cells.iter().copied().chain(changed).chain(involved));
            let picture = CandidatePicture::new(shown, self.alphabet());
            // All of the candidates were asked for, or else only the step is to be seen.
            let picture = if with_candidates { picture } else { picture.around(&cells) };
            self.text(if is_full {
                picture.decorate_candidates(of_candidate)
            } else {
                picture.decorate(of_cell)
            });
            let key = [
                (PLACED, Message::new("part-place"), !step.placements.is_empty()),
                (REMOVED, Message::new("part-remove"), !step.eliminations.is_empty()),
            ];
            let key = parts().map(|((name, _), look)| (look, name.clone(), true)).chain(key);
            let key = key.filter(|&(_, _, shown)| shown && is_full);
            let key: Vec<_> = key
                .map(|((ink, marker), name, _)| {
                    format!("{} {}", palette.paint(ink, marker), self.language().say(&name))
                })
                .collect();
            self.text(format_args!("{}\n", key.join("   ")));
        } else {
            let mut board = before.board().clone();
            for placed in step.placements.iter().filter(|_| is_full) {
                board.set(placed.cell, placed.digit).expect("a step fits its own board");
            }
            self.grid(&board, of_cell);
        }
    }
}
