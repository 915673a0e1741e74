//! Writing the text of Interactive Sudoku Solver.

use std::fmt::Display;
use std::iter::repeat_n;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::rare::SETS;
use super::{DOTS, FLAGS, LARGEST_SIDE, LINES, OUTSIDE, codes, direction_from};
use crate::board::{
    Board, Cell, CellKind, Digit, Edge, GroupKind, LineKind, OutsideKind, Rule, Rules, SetKind,
    Shape, Span,
};
use crate::format::variant::export::{ExportError, bars, regions};
use crate::format::variant::lines::{exported_line, has_repeats, is_loop};
use crate::format::variant::names::name_of;
use crate::lists::place_pairs;

/// ISS takes no higher total for the pieces of a sum line.
const LARGEST_PIECE: u8 = 30;
const FORMAT: &str = "Interactive Sudoku Solver's text";

impl Board {
    /// The puzzle as one line of Interactive Sudoku Solver's text, which starts with its `.Shape`.
    ///
    /// # Errors
    /// If the board is over 16x16, or has a rule that the format lacks.
    pub fn to_iss_text(&self) -> Result<String, ExportError> {
        let shape = self.shape();
        if shape.side() > LARGEST_SIDE || shape.is_overlapping() {
            return Err(ExportError::Shape { format: FORMAT, shape });
        }
        let mut items = vec![format!(".Shape~{0}x{0}", shape.side())];
        if let Some(regions) = regions(self) {
            items.push(".NoBoxes".into());
            if regions.iter().any(|&region| region != 0) {
                items.push(format!(
                    ".Jigsaw~{}",
                    String::from_iter(regions.iter().map(|&it| symbol(it.into())))
                ));
            }
        }
        for (at, rule) in self.rules().iter().enumerate() {
            let refusal = || ExportError::Rule { format: FORMAT, rule: rule.clone() };
            let text = items_of(self.rules().as_slice(), at, self).ok_or_else(refusal)?;
            // Two negative rules may make one flag.
            if !matches!(rule, Rule::Negative { .. }) || !items.contains(&text) {
                items.push(text);
            }
        }
        items.extend(self.filled().map(|(cell, digit)| given(cell, [digit])));
        Ok(items.concat())
    }
}

/// The items for the rule `block[at]`; `None` if ISS cannot say it. The rest of the block matters,
/// because ISS keeps only the last clue of a kind in one place.
fn items_of(block: &[Rule], at: usize, board: &Board) -> Option<String> {
    let (shape, rules, rule, earlier) = (board.shape(), board.rules(), &block[at], &block[..at]);
    let cells = rule.cells(shape);
    let item = |head: &str| item(head, &cells);
    Some(match rule {
        Rule::NoBoxes => String::new(),
        Rule::Grids { .. } => return None,
        Rule::Jigsaw { regions } => {
            let size = |region: &u8| regions.iter().filter(|&other| other == region).count();
            let is_plain = |region: &u8| (size(region) == shape.side()) == (*region != 0);
            regions.iter().all(is_plain).then(String::new)?
        }
        Rule::FallingDiagonal => item("Diagonal~-1"),
        Rule::RisingDiagonal => item("Diagonal~1"),
        Rule::Windoku | Rule::DisjointGroups if !shape.has_default_box() => return None,
        Rule::GlobalEntropy | Rule::GlobalMod if shape.side() != 9 => return None,
        Rule::AntiKnight
        | Rule::AntiKing
        | Rule::Windoku
        | Rule::DisjointGroups
        | Rule::AntiTaxicab
        | Rule::GlobalEntropy
        | Rule::GlobalMod
        | Rule::DutchFlatmates => item(name_of(&FLAGS, &std::slice::from_ref(rule))?),
        &Rule::Negative { relation: own, .. } => {
            let is_own =
                |part: &Rule| matches!(*part, Rule::Negative { relation, .. } if relation == own);
            let holds = |part: &Rule| match *part {
                Rule::Negative { relation, lifted_by } => bars(rules, relation, lifted_by),
                _ => false,
            };
            let fits = |parts: &[Rule]| parts.iter().any(is_own) && parts.iter().all(holds);
            item(FLAGS.iter().rfind(|flag| fits(flag.1))?.0)
        }
        Rule::ExtraRegion { .. } => item("AllDifferent"),
        Rule::Cage { total: Some(0), .. } => return None,
        Rule::Cage { total, .. } => item(&format!("Cage~{}", total.unwrap_or(0))),
        Rule::Sum { total, .. } => item(&format!("Sum~{total}")),
        Rule::Arrow { bulb, .. } if bulb.len() == 1 => item("Arrow"),
        Rule::Arrow { bulb, .. } if is_pill(bulb) && shape.side() <= 9 => {
            item(&format!("PillArrow~{}", bulb.len()))
        }
        Rule::Line { kind, .. } => match kind {
            LineKind::Whisper(gap) => item(&format!("Whisper~{gap}")),
            // ISS never lets the ends be equal.
            LineKind::Lockout(0) => return None,
            LineKind::Lockout(gap) => item(&format!("Lockout~{gap}")),
            LineKind::Modular(modulus) => item(&format!("Modular~{modulus}")),
            LineKind::Lunchbox(total) => item(&format!("Lunchbox~{total}")),
            &LineKind::SumLine(total) if total > LARGEST_PIECE => return None,
            LineKind::SumLine(total) if is_loop(&cells) => {
                self::item(&format!("SumLine~{total}"), &cells[..cells.len() - 1]) + "~LOOP"
            }
            LineKind::SumLine(total) => item(&format!("SumLine~{total}")),
            LineKind::Entropic if shape.side() != 9 => return None,
            // ISS fails on the next two. The first has no inner cell, and so says nothing.
            LineKind::Between if cells.len() == 2 => String::new(),
            LineKind::Between if has_repeats(&cells) => return None,
            _ => self::item(name_of(&LINES, kind)?, &exported_line(kind, &cells, board)?),
        },
        Rule::Dot { relation, .. } => item(name_of(&DOTS, relation)?),
        Rule::GreaterThan { .. } => item("GreaterThan"),
        Rule::Clone { cells, copy } => {
            let pairs = cells.iter().zip(copy).filter(|(a, b)| a != b);
            pairs.map(|(&a, &b)| self::item("SameValues~2", &[a, b])).collect()
        }
        &Rule::Quadruple { top_left, .. } => {
            if quadruples_at(top_left, earlier).next().is_some() {
                return Some(String::new());
            }
            let digits = all_digits(quadruples_at(top_left, block), shape);
            (digits.len() <= 4)
                .then(|| format!(".Quad~{}{}", name(top_left), joined('~', &digits)))?
        }
        Rule::Cells { kind, .. } => marks(*kind, &cells, board)?,
        Rule::OneOf { cell, digits } => given(*cell, *digits),
        &Rule::LittleKiller { total, .. } => {
            let runs_along = |&first: &Cell| {
                let ray =
                    Rule::LittleKiller { total, first, direction: direction_from(first, shape) };
                ray.cells(shape).get(1).is_some_and(|second| cells.contains(second))
            };
            let is_taken = earlier.iter().any(|other| {
                matches!(other, Rule::LittleKiller { .. })
                    && ends(&other.cells(shape)) == ends(&cells)
            });
            match ends(&cells).into_iter().find(runs_along).filter(|_| !is_taken) {
                Some(first) => self::item(&format!("LittleKiller~{total}"), &[first]),
                None => item(&format!("Sum~{total}")),
            }
        }
        &Rule::Outside { kind, value, edge, index } => {
            let line = line_name(edge, index);
            // A sandwich has one place for both ends of its row or column.
            let contradicts = |other: &Rule| match *other {
                Rule::Outside { kind: OutsideKind::Sandwich, value: total, edge, index } => {
                    total != value && line_name(edge, index) == line
                }
                _ => false,
            };
            let skipped = if matches!(edge, Edge::Right | Edge::Bottom) { "~" } else { "" };
            match kind {
                OutsideKind::Sandwich if earlier.iter().any(contradicts) => return None,
                OutsideKind::Sandwich => format!(".Sandwich~{value}~{line}"),
                _ => format!(".{}~{line}~{skipped}{value}", name_of(&OUTSIDE, &kind)?),
            }
        }
        Rule::Arrow { .. } => return None,
        Rule::Set { kind, .. } => match kind {
            SetKind::Contains(digits) => {
                item(&format!("ContainAtLeast~{}", &joined('_', digits)[1..]))
            }
            SetKind::ContainsExactly(digits) => {
                item(&format!("ContainExact~{}", &joined('_', digits)[1..]))
            }
            SetKind::Rellik(total) => item(&format!("RellikCage~{total}")),
            _ => item(name_of(&SETS, kind)?),
        },
        Rule::Groups { kind: GroupKind::EqualSums, groups } => {
            let groups = groups.iter().map(|cells| joined('~', cells.iter().map(|&it| name(it))));
            format!(".EqualSum{}", Vec::from_iter(groups).join("~-"))
        }
        // ISS finds too many solutions where such groups share a cell.
        Rule::Groups { .. } if has_repeats(&cells) => return None,
        Rule::Groups { groups, .. } => item(&format!("SameValues~{}", groups.len())),
        Rule::Table { .. } | Rule::Pattern { .. } => coded(rule, "", shape)?,
        Rule::Own { name, rule, .. }
            if matches!(**rule, Rule::Table { .. } | Rule::Pattern { .. }) =>
        {
            coded(rule, name, shape)?
        }
        Rule::Own { rule, .. } => all_of(&[Rule::clone(rule)].into(), board)?,
        Rule::AnyOf { alternatives } => {
            let each: Option<String> = alternatives.iter().map(|it| all_of(it, board)).collect();
            format!(".Or{}.End", each?)
        }
    })
}

fn all_of(rules: &Rules, board: &Board) -> Option<String> {
    // ISS fails on a rellik cage within a block, unless its cells see each other anyway.
    let is_rellik = |rule: &Rule| matches!(rule, Rule::Set { kind: SetKind::Rellik(_), .. });
    let rules = Some(rules.as_slice()).filter(|rules| !rules.iter().any(is_rellik))?;
    let items: Option<String> = (0..rules.len()).map(|at| items_of(rules, at, board)).collect();
    items.filter(|it| !it.is_empty()).map(|items| format!(".And{items}.End"))
}

/// A table or a pattern. ISS keeps its name, and has no place for a sentence.
fn coded(rule: &Rule, name: &str, shape: Shape) -> Option<String> {
    let (cells, side) = (rule.cells(shape), shape.side() as u8);
    let name = utf8_percent_encode(name, NON_ALPHANUMERIC);
    let (head, lists) = match rule {
        Rule::Table { table, span, .. } if table.width() == 2 => {
            let digits = (1..=side).flat_map(|a| (1..=side).map(move |b| [a, b]));
            let code = codes::flags_code(&Vec::from_iter(digits.clone().map(|it| table.has(&it))));
            // `PairX` takes only a table that is the same both ways.
            let is_symmetric =
                digits.into_iter().all(|[a, b]| table.has(&[a, b]) == table.has(&[b, a]));
            let pairs = place_pairs(cells.len());
            match span {
                Span::EveryPair if is_symmetric && !has_repeats(&cells) => {
                    (format!("PairX~{code}"), vec![cells])
                }
                Span::EveryPair => {
                    (format!("Pair~{code}"), pairs.map(|(a, b)| vec![cells[a], cells[b]]).collect())
                }
                _ => (format!("Pair~{code}"), vec![cells]),
            }
        }
        Rule::Table { table, .. } => {
            let code = codes::automaton_code(&table.0.machine, side.into())?;
            (format!("NFA~{code}"), cells.windows(table.width()).map(Vec::from).collect())
        }
        Rule::Pattern { automaton, .. } => {
            let code = codes::automaton_code(&automaton.compiled.machine, side.into())?;
            (format!("NFA~{code}"), vec![cells])
        }
        _ => return None,
    };
    let lists = lists.iter().map(|cells| joined('~', cells.iter().map(|&it| self::name(it))));
    Some(format!(".{head}~_{name}{}", Vec::from_iter(lists).join("~")))
}

/// ISS takes two or three cells, each a step right, down or both from the one before.
fn is_pill(bulb: &[Cell]) -> bool {
    let follows = |pair: &[Cell]| {
        let down = pair[1].row().checked_sub(pair[0].row());
        let right = pair[1].column().checked_sub(pair[0].column());
        matches!(down.zip(right), Some((0, 1) | (1, 0) | (1, 1)))
    };
    bulb.len() <= 3 && bulb.windows(2).all(follows)
}

fn quadruples_at(corner: Cell, rules: &[Rule]) -> impl Iterator<Item = &[Digit]> + Clone {
    rules.iter().filter_map(move |rule| match rule {
        Rule::Quadruple { top_left, digits } if *top_left == corner => Some(&digits[..]),
        _ => None,
    })
}

/// Each digit as often as any one of the `lists` has it.
fn all_digits<'a>(lists: impl Iterator<Item = &'a [Digit]> + Clone, shape: Shape) -> Vec<Digit> {
    let most = |digit| {
        let counts = lists.clone().map(|list| list.iter().filter(|&&it| it == digit).count());
        counts.max().unwrap_or(0)
    };
    shape.digits().iter().flat_map(|digit| repeat_n(digit, most(digit))).collect()
}

/// The two ends of a diagonal, in reading order.
fn ends(cells: &[Cell]) -> [Cell; 2] {
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    [first.min(last), first.max(last)]
}

/// Unlike a cell's name, that of a row or column is decimal.
fn line_name(edge: Edge, index: u8) -> String {
    let line = if matches!(edge, Edge::Left | Edge::Right) { 'R' } else { 'C' };
    format!("{line}{}", index + 1)
}

fn marks(kind: CellKind, cells: &[Cell], board: &Board) -> Option<String> {
    let shape = board.shape();
    let with_remainder = |remainder| {
        let digits = shape.digits().iter().filter(move |digit| digit.get() % 2 == remainder);
        cells.iter().map(|&cell| given(cell, digits.clone())).collect()
    };
    let beside_unmarked = |order: fn(Cell, Cell) -> [Cell; 2]| {
        let pairs = cells.iter().flat_map(|&cell| {
            let beside = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|step| shape.step(cell, step));
            beside
                .into_iter()
                .flatten()
                .filter(|it| !cells.contains(it))
                .map(move |it| order(cell, it))
        });
        pairs.map(|pair| item("GreaterThan", &pair)).collect()
    };
    Some(match kind {
        CellKind::Odd => with_remainder(1),
        CellKind::Even => with_remainder(0),
        CellKind::Maximum => beside_unmarked(|marked, other| [marked, other]),
        CellKind::Minimum => beside_unmarked(|marked, other| [other, marked]),
        CellKind::RowIndex => item("Indexing~R", cells),
        CellKind::ColumnIndex => item("Indexing~C", cells),
        CellKind::BoxIndex => return None,
    })
}

fn item(head: &str, cells: &[Cell]) -> String {
    format!(".{head}{}", joined('~', cells.iter().map(|&cell| name(cell))))
}

fn given(cell: Cell, digits: impl IntoIterator<Item = Digit>) -> String {
    format!(".~{}{}", name(cell), joined('_', digits))
}

fn joined(before_each: char, parts: impl IntoIterator<Item = impl Display>) -> String {
    parts.into_iter().map(|part| format!("{before_each}{part}")).collect()
}

pub fn name(cell: Cell) -> String {
    format!("R{}C{}", symbol(cell.row() + 1), symbol(cell.column() + 1))
}

fn symbol(number: usize) -> char {
    char::from_digit(number as u32, 36).unwrap_or('?')
}
