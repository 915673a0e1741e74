//! The arguments that only variants have: cages, innies and outies, leftovers and other rules.

use super::phrases::Words;
use crate::board::{
    Candidate, Cell, CellKind, DigitSet, House, HouseKind, LineKind, OutsideKind, Rule,
};
use crate::lists::{and, or};
use crate::logic::engine::{Basis, count};
use crate::logic::steps::{Group, Role};
use crate::logic::table::Technique;

/// Longer lists of combinations or of cells are left to the picture.
const MOST_LISTED: usize = 6;
/// The same for the digits of one cell.
const MOST_DIGITS: usize = 5;

impl Words<'_> {
    pub(super) fn variant_location(&self, basis: Basis) -> String {
        match (basis, &self.step.rule) {
            (Basis::Chain(_), _) => {
                format!("what follows from {}", self.step.chains[0].assumption.candidate.cell)
            }
            _ if !self.step.houses.is_empty() => area(&self.step.houses),
            (_, Some(rule)) if !rule.applies_in_many_places() => rule.subject(),
            _ => and(&self.step.cells),
        }
    }

    pub(super) fn variant_argument(&self, basis: Basis) -> String {
        let step = self.step;
        let argument = match (basis, &step.rule) {
            (Basis::Chain(dead_end), _) => self.rule_chain(dead_end),
            (Basis::Seen { digit, .. }, _) => format!(
                "in {}, {} can only go in {}, so no cell that sees all of those can hold it.",
                step.houses[0],
                self.digit(digit),
                or(&step.cells),
            ),
            (Basis::Certain { digit, .. }, rule) => format!(
                "every way to fill {} has {}{}. It is in {}, so no cell that sees all of those can \
                 hold it.",
                and(rule.iter().map(Rule::subject)),
                self.digit(digit),
                self.ways().map_or_else(String::new, |ways| format!(" ({ways})")),
                or(&step.groups[0].cells),
            ),
            _ if step.technique == Technique::Leftovers => self.leftovers(),
            (_, Some(rule)) if step.houses.is_empty() => self.rule_limit(rule),
            _ => self.rule_of_45(),
        };
        format!("{argument}{}{}", if step.chains.is_empty() { " " } else { "" }, self.result())
    }

    fn rule_limit(&self, rule: &Rule) -> String {
        let (subject, meaning) = (rule.subject(), rule.definition(self.step.shape).meaning);
        match (rule, self.step.total) {
            (Rule::Line { kind: LineKind::Thermo, cells }, _) => self.thermometer(cells),
            (Rule::Cage { cells, .. }, Some(total)) if cells.len() == 1 => {
                format!("{subject} has one cell, and the total {total}.")
            }
            (Rule::Cage { .. } | Rule::Sum { .. } | Rule::LittleKiller { .. }, Some(total)) => {
                format!("{subject} adds up to {total}. {}", self.ways_to_total())
            }
            (_, Some(_)) if self.step.groups.len() == 2 => {
                let side = |at: usize| {
                    let range = match self.step.sides[at] {
                        [least, most] if least == most => least.to_string(),
                        [least, most] => format!("{least} to {most}"),
                    };
                    format!("{} can make {range}", and(&self.step.groups[at].cells))
                };
                format!(
                    "{meaning}. On {subject}, {}, and {}. {}",
                    side(0),
                    side(1),
                    self.leaves("That")
                )
            }
            (Rule::Cells { kind: CellKind::Odd | CellKind::Even, .. } | Rule::OneOf { .. }, _) => {
                format!("{meaning}.")
            }
            (&Rule::Outside { kind: OutsideKind::Sandwich, value, .. }, _) => format!(
                "for {subject}, the digits between {} and {} add up to {value}, {}. {}",
                self.digit(0),
                self.digit(self.step.shape.side() - 1),
                self.filling(value),
                self.leaves(&self.given()),
            ),
            (Rule::Outside { value, .. }, _) => {
                format!("{meaning}, and {subject} is {value}. {}", self.leaves(&self.given()))
            }
            _ => format!("{meaning}. {}", self.leaves(&self.given())),
        }
    }

    /// The bounds of each cell that loses a digit, with the cell or the end that sets them.
    fn thermometer(&self, cells: &[Cell]) -> String {
        let side = self.step.shape.side() as i32;
        let lowest = |at: usize| self.shown_in(cells[at]).trailing_zeros() as i32 + 1;
        let highest = |at: usize| 32 - self.shown_in(cells[at]).leading_zeros() as i32;
        let bounds = |at: usize| {
            let kept = self.kept_in(cells[at]);
            let (least, most) =
                (kept.trailing_zeros() as usize, 31 - kept.leading_zeros() as usize);
            let (above, mut bounds) = (cells.len() - 1 - at, Vec::new());
            if least as i32 >= lowest(at) {
                let why = match lowest(at) <= at as i32 && least == at {
                    true => format!("is {} on its thermometer", ordinal(at + 1)),
                    false => format!("must be above {}", cells[at.saturating_sub(1)]),
                };
                bounds.push(format!("{why}, so it is at least {}", self.digit(least)));
            }
            if (most as i32) < highest(at) - 1 {
                let why = match most as i32 + 1 == side - above as i32 {
                    true => format!("has {above} more after it"),
                    false => format!("must be below {}", cells[(at + 1).min(cells.len() - 1)]),
                };
                bounds.push(format!("{why}, so it is at most {}", self.digit(most)));
            }
            (!bounds.is_empty()).then(|| format!(" {} {}.", cells[at], bounds.join("; it ")))
        };
        format!(
            "digits rise from the bulb.{}",
            String::from_iter((0..cells.len()).filter_map(bounds))
        )
    }

    fn rule_of_45(&self) -> String {
        let (step, side) = (self.step, self.step.shape.side() as i32);
        let (whole, total) =
            (step.houses.len() as i32 * side * (side + 1) / 2, step.total.unwrap_or(0));
        let (verb, it) = if step.houses.len() == 1 { ("adds", "it") } else { ("add", "them") };
        let cells = and(&step.groups[0].cells);
        let rest = match &step.groups[..] {
            [_, outies] => format!(
                "the cages that lie mostly in {it} to {}. They miss {cells} and stick out by {}, so \
                 the first less the second is {total}",
                whole - total,
                and(&outies.cells),
            ),
            [Group { role: Role::Innie, .. }] => format!(
                "the cages that lie wholly in {it} to {}, which leaves {total} for {cells}",
                whole - total
            ),
            _ => format!(
                "the cages that cover {it} to {}. The extra {total} is in {cells}, {}",
                whole + total,
                step.rule.as_ref().map_or_else(
                    || "where they stick out".to_owned(),
                    |cage| format!("which splits {}", cage.subject())
                ),
            ),
        };
        let ways =
            if step.cells.len() > 1 { format!(" {}", self.ways_to_total()) } else { String::new() };
        format!("{} {verb} up to {whole}, and {rest}.{ways}", area(&step.houses))
    }

    fn leftovers(&self) -> String {
        let (lines, regions) = self.step.houses.split_at(self.step.houses.len() / 2);
        format!(
            "{} must hold the same digits as {}. Only the first has {}, and only the second has {}. \
             Those two lots hold the same digits.",
            area(lines),
            area(regions),
            and(&self.step.groups[0].cells),
            and(&self.step.groups[1].cells),
        )
    }

    fn ways_to_total(&self) -> String {
        let Some(ways) = self.ways() else { return self.leaves(&self.given()) };
        let verb = if self.step.combinations.len() == 1 { "fits" } else { "can fit" };
        let is_in_one =
            |it: &Candidate| self.step.combinations.iter().any(|set| set.contains(it.digit));
        match self.step.eliminations.iter().any(is_in_one) {
            true => format!("Only {ways} {verb}. {}", self.leaves("What each cell can hold")),
            false => format!("Only {ways} {verb}."),
        }
    }

    /// `1+9 or 2+8`, if there are few.
    fn ways(&self) -> Option<String> {
        let sum = |set: &DigitSet| self.digits(set.bits()).collect::<Vec<_>>().join("+");
        let all = &self.step.combinations;
        (1..=MOST_LISTED).contains(&all.len()).then(|| or(all.iter().map(sum)))
    }

    /// How a sentence about the step's cells starts: `With r1c1 (4 or 5), that`.
    fn given(&self) -> String {
        let is_telling = |&&cell: &&Cell| {
            count(self.shown_in(cell)) <= MOST_DIGITS.min(self.step.shape.side() - 1)
                && self.losers().any(|loser| loser != cell)
        };
        let known: Vec<_> = self.step.cells.iter().filter(is_telling).collect();
        match known.len() {
            0 => "That".into(),
            1..MOST_LISTED => {
                format!("With {}, that", and(known.iter().map(|&&it| self.with_options(it))))
            }
            _ => "With what its cells can still hold, that".into(),
        }
    }

    /// `{cause} leaves r1c2 only 3 or 4.`
    fn leaves(&self, cause: &str) -> String {
        let losers: Vec<_> = self.losers().collect();
        if losers.len() > 3 || losers.iter().any(|&cell| count(self.kept_in(cell)) > MOST_DIGITS) {
            return format!("{cause} rules some candidates out.");
        }
        let left = |&cell: &Cell| format!("{cell} only {}", or(self.digits(self.kept_in(cell))));
        format!("{cause} leaves {}.", losers.iter().map(left).collect::<Vec<_>>().join(", and "))
    }

    /// How many cells can lie between a sandwich's two ends, by its total alone.
    fn filling(&self, total: u16) -> String {
        let (side, total) = (self.step.shape.side(), usize::from(total));
        let least = |length: usize| length * (length + 3) / 2;
        let fits = |&length: &usize| {
            (least(length)..=length * (side + 1) - least(length)).contains(&total)
        };
        match (0..side - 1).filter(fits).collect::<Vec<_>>()[..] {
            [] | [0] => "so they touch".into(),
            [1] => "which takes one cell".into(),
            ref lengths => format!("which takes {} cells", or(lengths)),
        }
    }

    /// The cells of the pattern that the step narrows.
    fn losers(&self) -> impl Iterator<Item = Cell> {
        self.step.cells.iter().copied().filter(|&cell| self.kept_in(cell) != self.shown_in(cell))
    }

    /// The pattern's candidates in `cell` that outlast the step.
    fn kept_in(&self, cell: Cell) -> u32 {
        let digits = |all: &[Candidate]| {
            all.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect::<DigitSet>().bits()
        };
        match digits(&self.step.placements) {
            0 => self.shown_in(cell) & !digits(&self.step.eliminations),
            placed => placed,
        }
    }
}

/// `row 1`, `rows 1 to 3`, or `boxes 1 and 4`.
pub(super) fn area(houses: &[House]) -> String {
    let of_one_kind = |same: &[House]| {
        let (kind, numbers) = (same[0].kind(), same.iter().map(|house| house.index() + 1));
        let plural = if kind == HouseKind::Box { "boxes".to_owned() } else { format!("{kind}s") };
        match same {
            [only] => only.to_string(),
            [first, _, .., last] if last.index() - first.index() < same.len() => {
                format!("{plural} {} to {}", first.index() + 1, last.index() + 1)
            }
            _ => format!("{plural} {}", and(numbers)),
        }
    };
    and(houses.chunk_by(|a, b| a.kind() == b.kind()).map(of_one_kind))
}

fn ordinal(place: usize) -> String {
    const NAMES: [&str; 9] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    NAMES.get(place - 1).map_or_else(|| format!("number {place}"), |&name| name.to_owned())
}
