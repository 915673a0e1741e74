//! Reading the text of Interactive Sudoku Solver (ISS): items such as `.Cage~10~R1C1~R1C2`.

mod blocks;
mod codes;
mod rare;
mod write;

use std::collections::BTreeMap;

use super::import::{Import, Imported, described, number, unexpected, unknown};
use super::lines::{equal_pieces, has_repeats, is_loop, without_repeats};
use super::names::find;
use super::regions::{Regions, box_numbers, numbered};
use crate::board::{
    Cell, CellKind, Direction, Edge, Lifting, LineKind, OutsideKind, Relation, Rule, Shape,
};
use crate::format::fault::quote;

/// The items that have no arguments.
const FLAGS: [(&str, &[Rule]); 11] = [
    ("AntiKnight", &[Rule::AntiKnight]),
    ("AntiKing", &[Rule::AntiKing]),
    ("AntiConsecutive", &[Rule::NON_CONSECUTIVE]),
    ("DisjointSets", &[Rule::DisjointGroups]),
    ("Windoku", &[Rule::Windoku]),
    ("AntiTaxicab", &[Rule::AntiTaxicab]),
    ("GlobalEntropy", &[Rule::GlobalEntropy]),
    ("GlobalMod", &[Rule::GlobalMod]),
    ("DutchFlatmates", &[Rule::DutchFlatmates]),
    ("StrictKropki", &[strict(Relation::Difference(1)), strict(Relation::Ratio(2))]),
    ("StrictXV", &[strict(Relation::Sum(5)), strict(Relation::Sum(10))]),
];

const fn strict(relation: Relation) -> Rule {
    let lifted_by =
        if matches!(relation, Relation::Sum(_)) { Lifting::SameKind } else { Lifting::Kropki };
    Rule::Negative { relation, lifted_by }
}

/// The items that have only cells.
const LINES: [(&str, LineKind); 9] = [
    ("Thermo", LineKind::Thermo),
    ("Renban", LineKind::Renban),
    ("Palindrome", LineKind::Palindrome),
    ("Between", LineKind::Between),
    ("RegionSumLine", LineKind::RegionSum),
    ("Entropic", LineKind::Entropic),
    ("Zipper", LineKind::Zipper),
    ("DoubleArrow", LineKind::DoubleArrow),
    ("ValueIndexing", LineKind::ValueIndex),
];

/// Each binds every adjacent pair among its cells.
const DOTS: [(&str, Relation); 4] = [
    ("WhiteDot", Relation::Difference(1)),
    ("BlackDot", Relation::Ratio(2)),
    ("X", Relation::Sum(10)),
    ("V", Relation::Sum(5)),
];

/// Each has a row or column, the clue at its left or top, and the opposite one.
const OUTSIDE: [(&str, OutsideKind); 4] = [
    ("XSum", OutsideKind::XSum),
    ("Skyscraper", OutsideKind::Skyscraper),
    ("NumberedRoom", OutsideKind::NumberedRoom),
    ("HiddenSkyscraper", OutsideKind::HiddenSkyscraper),
];

const LARGEST_SIDE: usize = 16;

pub fn read(text: &str) -> Imported {
    let text = squeezed(text)?;
    let items = || {
        let items = text.split('.').filter(|item| !item.is_empty());
        items.map(|item| item.split_once('~').unwrap_or((item, "")))
    };
    let mut sizes = items().filter(|item| item.0 == "Shape").map(|item| item.1);
    let size = sizes.next().unwrap_or("9x9");
    if let Some(other) = sizes.find(|&other| other != size) {
        return Err(unexpected(other, "the puzzle to have one Shape"));
    }
    let import = Import::with_side(side(size)?)?;
    let shape = import.shape();
    let has_boxes = shape.has_boxes() && !items().any(|item| item.0 == "NoBoxes");
    let numbers = if has_boxes { box_numbers(shape) } else { vec![0; shape.cell_count()] };
    let mut puzzle = IssPuzzle::new(import, has_boxes, Regions { shape, numbers });
    let mut items = blocks::nested(items())?;
    // What is within a block needs to know the regions.
    items.sort_by_key(|item| !item.inner.is_empty());
    items.iter().try_for_each(|item| puzzle.add_item(item))?;
    puzzle.finish()
}

/// The items without comments or white space. An item may run over lines, but not over a blank
/// line or a comment line.
fn squeezed(text: &str) -> Imported<String> {
    let is_space = |c: char| c.is_whitespace() || c == '\u{FEFF}';
    let (mut items, mut follows_gap) = (String::new(), true);
    for line in text.lines().flat_map(|line| line.split('\r')) {
        // Within a word, `#` may be the label of a jigsaw's region.
        let words: String =
            line.split(is_space).take_while(|word| !word.starts_with('#')).collect();
        if follows_gap && !words.is_empty() && !words.starts_with('.') {
            return Err(unexpected(&words, "an item that starts with a dot"));
        }
        follows_gap = words.is_empty();
        items.push_str(&words);
    }
    Ok(items)
}

fn side(size: &str) -> Imported<usize> {
    match size.split_once('x') {
        _ if size.contains('~') => Err(unknown(format!("the range of digits in {}", quote(size)))),
        Some((rows, columns)) if rows == columns => number(rows),
        _ => Err(unknown(format!("the shape {}", quote(size)))),
    }
}

/// The way that a little killer runs from `first`, which the text leaves unsaid.
fn direction_from(first: Cell, shape: Shape) -> Direction {
    let last = shape.side() - 1;
    match (first.row(), first.column()) {
        (row, 0) if row < last => Direction::DownRight,
        (0, _) => Direction::DownLeft,
        (_, column) if column == last => Direction::UpLeft,
        _ => Direction::UpRight,
    }
}

/// A puzzle, or one of its blocks.
struct IssPuzzle {
    import: Import,
    has_boxes: bool,
    /// The boxes, or else the jigsaw's regions.
    regions: Regions,
    /// Clues by their item's name and their place, where a later one replaces an earlier.
    clues: BTreeMap<(String, Option<Edge>), Rule>,
    /// These wait for the end, because the jigsaw may follow them.
    region_sums: Vec<Vec<Cell>>,
}

impl IssPuzzle {
    fn new(import: Import, has_boxes: bool, regions: Regions) -> Self {
        Self { import, has_boxes, regions, clues: BTreeMap::new(), region_sums: Vec::new() }
    }

    fn finish(mut self) -> Imported {
        self.clues.into_values().try_for_each(|clue| self.import.add(clue))?;
        for cells in self.region_sums {
            self.regions.check_line(&cells)?;
            if is_loop(&cells) {
                // ISS has no loops, so the first piece and the last stay apart.
                let pieces =
                    Vec::from_iter(cells.chunk_by(|&a, &b| self.regions.are_together(a, b)));
                if pieces.len() > 1 {
                    pieces
                        .windows(2)
                        .try_for_each(|it| self.import.add(equal_pieces(it[0], it[1])))?;
                    continue;
                }
            }
            self.import.add(Rule::Line { kind: LineKind::RegionSum, cells })?;
        }
        Ok(self.import)
    }

    fn add(&mut self, name: &str, arguments: &[&str]) -> Imported<()> {
        if let (Some(rules), []) = (find(&FLAGS, name), arguments) {
            return rules.iter().try_for_each(|rule| self.import.add(rule.clone()));
        }
        if let Some(relation) = find(&DOTS, name) {
            return self.pairs(arguments, |cells| Rule::Dot { relation, cells });
        }
        if let (Some(kind), [line, clues @ ..]) = (find(&OUTSIDE, name), arguments) {
            return self.outside(name, kind, line, clues);
        }
        match (name, arguments) {
            // The last two say nothing about the solutions of a square board.
            ("Shape" | "SearchPriority" | "RegionSameValues", _) => Ok(()),
            ("" | "Given", _) => arguments.iter().try_for_each(|given| self.given(given)),
            ("Cage", [total, rest @ ..]) => self.cage(number(total)?, cells(rest)?),
            ("Jigsaw", [.., labels]) => self.jigsaw(labels),
            ("GreaterThan", _) => {
                self.pairs(arguments, |[high, low]| Rule::GreaterThan { high, low })
            }
            ("Sandwich", [total, line]) => {
                self.outside(name, OutsideKind::Sandwich, line, &[total])
            }
            ("Quad", &[place, ..]) | ("LittleKiller", &[_, place]) => {
                self.clues.insert(([name, place].concat(), None), self.rule(name, arguments)?);
                Ok(())
            }
            ("RegionSumLine", _) => {
                self.region_sums.push(cells(arguments)?);
                Ok(())
            }
            ("PillArrow", [length, rest @ ..]) => self.arrow(number(length)?, cells(rest)?),
            ("Arrow", _) => self.arrow(1, cells(arguments)?),
            (_, [code, rest @ ..]) if codes::CODED.contains(&name) => self.coded(name, code, rest),
            ("LookAndSay", [clue, rest @ ..]) => self.look_and_say(clue, cells(rest)?),
            _ => self.import.add(self.rule(name, arguments)?),
        }
    }

    fn rule(&self, name: &str, arguments: &[&str]) -> Imported<Rule> {
        let line = |kind, from: usize| Ok(Rule::Line { kind, cells: cells(&arguments[from..])? });
        let mark = |kind| Ok(Rule::Cells { kind, cells: cells(&arguments[1..])? });
        match (name, arguments) {
            ("NoBoxes", []) => Ok(Rule::NoBoxes),
            ("Diagonal", ["1"]) => Ok(Rule::RisingDiagonal),
            ("Diagonal", ["-1"]) => Ok(Rule::FallingDiagonal),
            ("AllDifferent", _) => Ok(Rule::ExtraRegion { cells: cells(arguments)? }),
            ("Sum", [total, rest @ ..]) if total.contains(['_', '-']) => {
                self.weighted_sum(total, cells(rest)?)
            }
            ("Sum", [total, rest @ ..]) => {
                Ok(Rule::Sum { total: number(total)?, cells: cells(rest)? })
            }
            ("Whisper", [first, ..]) if cell(first).is_ok() => line(LineKind::Whisper(5), 0),
            ("Whisper", [gap, ..]) => line(LineKind::Whisper(number(gap)?), 1),
            ("Lockout", [gap, ..]) => match number(gap)? {
                0 => Err(unexpected(gap, "the ends of a Lockout to differ by at least 1")),
                gap => line(LineKind::Lockout(gap), 1),
            },
            ("Modular", [modulus, ..]) => line(LineKind::Modular(number(modulus)?), 1),
            ("Renban", _) if has_repeats(&cells(arguments)?) => Err(unknown(
                "a \"Renban\" that lists a cell twice, which ISS does not take for a loop",
            )),
            ("SameValues", ["2", a, b]) => {
                Ok(Rule::Clone { cells: cells(&[a])?, copy: cells(&[b])? })
            }
            ("Indexing", ["C", ..]) => mark(CellKind::ColumnIndex),
            ("Indexing", ["R", ..]) => mark(CellKind::RowIndex),
            ("Quad", [corner, digits @ ..]) => {
                let digits = digits.iter().map(|it| self.import.digit(number(it)?));
                Ok(Rule::Quadruple {
                    top_left: cell(corner)?,
                    digits: digits.collect::<Imported<_>>()?,
                })
            }
            ("LittleKiller", [total, first]) => {
                let first = cell(first)?;
                let direction = direction_from(first, self.import.shape());
                Ok(Rule::LittleKiller { total: number(total)?, first, direction })
            }
            _ => match find(&LINES, name) {
                Some(kind) => line(kind, 0),
                None => self.rarer_rule(name, arguments),
            },
        }
    }

    /// A total of 0 is none. A cell that is listed twice counts twice.
    fn cage(&mut self, total: u16, cells: Vec<Cell>) -> Imported<()> {
        let mut total = (total != 0).then_some(total);
        if has_repeats(&cells)
            && let Some(total) = total.take()
        {
            self.import.add(Rule::Sum { total, cells: cells.clone() })?;
        }
        self.import.add(Rule::Cage { total, cells })
    }

    /// A pill is read in reading order, however it is listed, and its later cells stop at 9.
    fn arrow(&mut self, bulb_length: usize, mut bulb: Vec<Cell>) -> Imported<()> {
        let shaft = bulb.split_off(bulb_length.min(bulb.len()));
        bulb.sort();
        let all = self.import.shape().digits();
        let digits = all.iter().take(9).collect();
        if digits != all {
            bulb.iter().skip(1).try_for_each(|&cell| self.import.allow(cell, digits))?;
        }
        self.import.add(Rule::Arrow { bulb, shaft })
    }

    /// `R1C1_5`, or `R1C1_2_4` for a choice.
    fn given(&mut self, text: &str) -> Imported<()> {
        let (place, values) =
            text.split_once('_').ok_or_else(|| unexpected(text, "a given, as in R1C1_5"))?;
        let digits = values.split('_').map(|value| self.import.digit(number(value)?));
        self.import.allow(cell(place)?, digits.collect::<Imported<_>>()?)
    }

    /// A label for each cell. One label may have too many cells or too few, and means no region.
    fn jigsaw(&mut self, labels: &str) -> Imported<()> {
        let shape = self.import.shape();
        if labels.chars().count() != shape.cell_count() {
            let found = format!("{} labels of regions", labels.chars().count());
            return Err(described(found, shape.cell_count().to_string()));
        }
        let is_whole = |&label: &char| labels.matches(label).count() == shape.side();
        let mut partial = labels.chars().filter(|label| !is_whole(label));
        if let Some(first) = partial.next()
            && let Some(second) = partial.find(|&label| label != first)
        {
            let found = format!("the regions {first:?} and {second:?} of other sizes");
            return Err(described(found, format!("{} cells in each", shape.side())));
        }
        let regions = numbered(labels.chars().map(|label| Some(label).filter(is_whole)));
        let count = regions.iter().copied().max().unwrap_or(0);
        if count > 0 && !self.has_boxes {
            self.regions.numbers.clone_from(&regions);
            return self.import.add(Rule::Jigsaw { regions });
        }
        (1..=count).try_for_each(|number| {
            let cells = shape.cells().zip(&regions).filter(|it| *it.1 == number).map(|it| it.0);
            self.import.add(Rule::ExtraRegion { cells: cells.collect() })
        })
    }

    fn pairs(&mut self, arguments: &[&str], rule: impl Fn([Cell; 2]) -> Rule) -> Imported<()> {
        let cells = without_repeats(&cells(arguments)?);
        let touch =
            |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
        for (at, &first) in cells.iter().enumerate() {
            if !cells.iter().any(|&other| touch(first, other)) {
                return Err(described(format!("{first} on its own"), "adjacent cells"));
            }
            for &second in cells[at..].iter().filter(|&&second| touch(first, second)) {
                self.import.add(rule([first, second]))?;
            }
        }
        Ok(())
    }

    fn outside(
        &mut self,
        name: &str,
        kind: OutsideKind,
        line: &str,
        clues: &[&str],
    ) -> Imported<()> {
        let (edges, index) = row_or_column(line)
            .ok_or_else(|| unexpected(line, "a row or a column, as in R2 or C13"))?;
        if let Some(third) = clues.get(2) {
            return Err(unexpected(third, "at most two clues"));
        }
        for (edge, clue) in edges.into_iter().zip(clues).filter(|(_, clue)| !clue.is_empty()) {
            let rule = Rule::Outside { kind, value: number(clue)?, edge, index };
            self.clues.insert(([name, line].concat(), Some(edge)), rule);
        }
        Ok(())
    }
}

/// The two ends of `R2` or `C13`, and its index. Unlike a cell's, the number is decimal.
fn row_or_column(name: &str) -> Option<([Edge; 2], u8)> {
    let (edges, number) = match name.split_at_checked(1)? {
        ("R" | "r", number) => ([Edge::Left, Edge::Right], number),
        ("C" | "c", number) => ([Edge::Top, Edge::Bottom], number),
        _ => return None,
    };
    let index = match *number.as_bytes() {
        // Version 0.2.0 wrote `Ra` for row 10.
        [symbol] => coordinate(symbol)? as u8,
        _ => number.parse::<u8>().ok()?.checked_sub(1)?,
    };
    Some((edges, index))
}

fn cells(names: &[&str]) -> Imported<Vec<Cell>> {
    names.iter().map(|name| cell(name)).collect()
}

/// `R1C1`, with `a` to `g` for 10 to 16.
fn cell(name: &str) -> Imported<Cell> {
    let place = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => coordinate(row).zip(coordinate(column)),
        _ => None,
    };
    place
        .map(|(row, column)| Cell::new(row, column))
        .ok_or_else(|| unexpected(name, "a cell, as in R1C2"))
}

fn coordinate(symbol: u8) -> Option<usize> {
    (char::from(symbol).to_digit(LARGEST_SIDE as u32 + 1)? as usize).checked_sub(1)
}
