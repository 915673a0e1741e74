//! A simulated player, who looks over the board and then fills in all the singles that were seen.
//!
//! The solution is known, so only the wrong candidates are kept. A blank is then a hidden single in
//! each house where its digit has none, and a naked one if it has none itself.

use crate::bits::{members, ones};
use crate::board::geometry::{Cells, FIRST_BOX, LEFT_COLUMN, TOP_ROW};
use crate::logic::techniques::classic::{BOX_CORNERS, PEERS};

/// The candidates of each cell of a 9x9 board; none in a filled one.
pub(super) type ClassicMarks = [u16; 81];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Habit {
    /// Takes singles of every kind.
    Thorough,
    /// Takes those in boxes; failing that, those in lines; and naked ones only as a last resort.
    BoxesFirst,
}

pub(super) struct Round {
    pub blanks: u32,
    /// The hidden singles on offer in boxes and in lines, and the naked ones.
    pub singles: [u32; 3],
    /// How many cells were filled; none if there was no single.
    pub filled: u32,
}

#[derive(Clone)]
pub(super) struct Player {
    pub habit: Habit,
    blanks: Cells,
    /// For each digit, the cells that it belongs in, and the others where it is a candidate.
    right: [Cells; 9],
    wrong: [Cells; 9],
    /// The candidates of each digit, when there first was no single.
    first_stuck: Option<[Cells; 9]>,
}

impl Player {
    /// A player with the thorough habit.
    pub fn new(start: &ClassicMarks, solution: &ClassicMarks) -> Self {
        let (mut blanks, mut right, mut wrong) = (0, [0; 9], [0; 9]);
        for cell in (0..81).filter(|&cell| start[cell] != 0) {
            let bit = 1 << cell;
            blanks |= bit;
            right[solution[cell].trailing_zeros() as usize] |= bit;
            ones(u32::from(start[cell] & !solution[cell])).for_each(|digit| wrong[digit] |= bit);
        }
        Self { habit: Habit::Thorough, blanks, right, wrong, first_stuck: None }
    }

    /// The first position that had no single; a full one if there has been none.
    pub fn first_stuck(&self) -> ClassicMarks {
        let mut marks = [0; 81];
        for (digit, &cells) in self.first_stuck.iter().flatten().enumerate() {
            members(cells).for_each(|cell| marks[cell] |= 1 << digit);
        }
        marks
    }

    /// The hidden singles in boxes, in rows and in columns, and the naked ones.
    fn look(&self) -> [Cells; 4] {
        let mut singles = [0, 0, 0, self.blanks];
        for (&right, &wrong) in self.right.iter().zip(&self.wrong).filter(|it| *it.0 != 0) {
            let fold = |cells: Cells, by: u32| cells | cells >> by | cells >> (2 * by);
            let threes = fold(wrong, 1);
            singles[0] |= right & !((fold(threes, 9) & BOX_CORNERS) * FIRST_BOX);
            singles[1] |= right & !((fold(threes, 3) & LEFT_COLUMN) * TOP_ROW);
            singles[2] |= right & !((fold(fold(wrong, 27), 9) & TOP_ROW) * LEFT_COLUMN);
            singles[3] &= !wrong;
        }
        singles
    }

    /// With no single, the player is given the digits of the cells that have the fewest candidates.
    fn get_unstuck(&mut self) -> Cells {
        self.first_stuck.get_or_insert(std::array::from_fn(|it| self.right[it] | self.wrong[it]));
        // The cells with at most so many wrong candidates.
        let mut at_most = [self.blanks; 9];
        for wrong in self.wrong {
            (1..9).rev().for_each(|count| at_most[count] &= at_most[count - 1] | !wrong);
            at_most[0] &= !wrong;
        }
        at_most.into_iter().find(|&cells| cells != 0).unwrap_or(self.blanks)
    }

    fn fill(&mut self, cells: Cells) {
        let peers = &*PEERS;
        self.blanks &= !cells;
        for (right, wrong) in self.right.iter_mut().zip(&mut self.wrong) {
            *wrong &= !members(*right & cells).fold(cells, |closed, cell| closed | peers[cell]);
            *right &= !cells;
        }
    }
}

impl Iterator for Player {
    type Item = Round;

    fn next(&mut self) -> Option<Round> {
        let blanks = Some(self.blanks.count_ones()).filter(|&it| it > 0)?;
        let [boxes, rows, columns, naked] = self.look();
        let taken = match self.habit {
            Habit::Thorough => boxes | rows | columns | naked,
            Habit::BoxesFirst => {
                [boxes, rows | columns].into_iter().find(|&it| it != 0).unwrap_or(naked)
            }
        };
        let cells = if taken == 0 { self.get_unstuck() } else { taken };
        self.fill(cells);
        let singles =
            [boxes.count_ones(), rows.count_ones() + columns.count_ones(), naked.count_ones()];
        Some(Round { blanks, singles, filled: taken.count_ones() })
    }
}
