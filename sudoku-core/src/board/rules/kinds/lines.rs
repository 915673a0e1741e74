//! Lines through cells.

use std::borrow::Cow;

use crate::board::rules::compile::{Compiler, once_each};
use crate::board::rules::condition::Test;
use crate::board::rules::definition::{
    Definition, FitCheck, ensure, ensure_between, ensure_digits, ensure_room,
};
use crate::board::rules::sequence::Sequence;
use crate::board::{Cell, DigitSet, Shape};

/// What a [`Rule::Line`](crate::Rule::Line) asks of its cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum LineKind {
    /// Digits rise from the first cell.
    Thermo,
    /// Digits never fall from the first cell.
    SlowThermo,
    /// Neighbours differ by at least this much. German whispers have 5, and Dutch ones 4.
    Whisper(u8),
    /// Distinct digits that make a run, in any order.
    Renban,
    /// Any two cells differ by at least 2.
    Nabner,
    /// Cells equally far from the two ends are equal.
    Palindrome,
    /// Cells equally far from the two ends have one sum, which is the centre digit if there is one.
    Zipper,
    /// The inner cells lie strictly between the ends.
    Between,
    /// The ends differ by at least this much, and the inner cells lie outside their range.
    Lockout(u8),
    /// The inner cells add up to the two ends.
    DoubleArrow,
    /// Borders of boxes, or of jigsaw regions, cut the line into pieces of equal sum.
    RegionSum,
    /// The same, but all the pieces in one box or region count as one.
    RegionTotal,
    /// Any three cells in sequence hold a low, a middle and a high digit.
    Entropic,
    /// Any this many cells in sequence have different remainders by this number.
    Modular(u8),
    /// Any as many cells in sequence as there are groups take their digits from different groups.
    Groups(Vec<DigitSet>),
}

impl LineKind {
    /// The kinds whose text is a name and cells.
    pub(crate) const PLAIN: &[Self] = &[
        Self::Thermo,
        Self::SlowThermo,
        Self::Renban,
        Self::Nabner,
        Self::Palindrome,
        Self::Zipper,
        Self::Between,
        Self::DoubleArrow,
        Self::RegionSum,
        Self::RegionTotal,
        Self::Entropic,
    ];

    /// Those with a number between the two.
    pub(crate) const NUMBERED: &[fn(u8) -> Self] = &[Self::Whisper, Self::Lockout, Self::Modular];

    /// Whether it matters which end is the first.
    pub(crate) const fn is_directed(&self) -> bool {
        matches!(self, Self::Thermo | Self::SlowThermo)
    }

    pub(crate) fn definition<'a>(&'a self, cells: &'a [Cell]) -> Definition<'a> {
        match *self {
            Self::Thermo => thermo(cells),
            Self::SlowThermo => slow_thermo(),
            Self::Whisper(gap) => whisper(gap),
            Self::Renban => renban(cells),
            Self::Nabner => nabner(cells),
            Self::Palindrome => palindrome(),
            Self::Zipper => zipper(),
            Self::Between => between(cells),
            Self::Lockout(gap) => lockout(gap, cells),
            Self::DoubleArrow => double_arrow(cells),
            Self::RegionSum => region_sum(),
            Self::RegionTotal => region_total(),
            Self::Entropic => entropic(),
            Self::Modular(by) => modular(by),
            Self::Groups(ref all) => groups(all),
        }
    }
}

fn line<'a>(name: &'static str, meaning: impl Into<Cow<'static, str>>) -> Definition<'a> {
    Definition::new(name, meaning).suffixed(" line").demand("its sums must be equal")
}

fn thermo(cells: &[Cell]) -> Definition<'_> {
    line("thermo", "digits on a thermometer rise from its bulb")
        .called("thermometer")
        .demand("digits must rise at every step from the bulb")
        .fit(|shape| ensure_room(cells.len(), shape))
        .compile(|to, cells| {
            to.pairs(spaced(cells, 1), |a, b| a < b);
            // Cells further apart show a fault while those between them are blank.
            let first = to.conditions.len();
            for gap in 2..cells.len() {
                to.pairs(spaced(cells, gap), |a, b| a + gap as u8 <= b);
            }
            to.conditions[first..].iter_mut().for_each(|it| it.is_redundant = true);
        })
}

fn slow_thermo() -> Definition<'static> {
    line("slow-thermo", "digits on a thermometer with a hollow bulb never fall")
        .called("slow thermometer")
        .demand("digits must not fall from the bulb")
        .compile(|to, cells| to.pairs(spaced(cells, 1), |a, b| a <= b))
}

fn whisper(gap: u8) -> Definition<'static> {
    line("whisper", format!("neighbours on a line marked W{gap} differ by at least {gap}"))
        .number(gap)
        .letter(format!("W{gap}"))
        .color([150, 226, 150])
        .demand(format!("neighbours must differ by at least {gap}"))
        .compile(move |to, cells| to.pairs(spaced(cells, 1), |a, b| a.abs_diff(b) >= gap))
}

fn renban(cells: &[Cell]) -> Definition<'_> {
    line("renban", "digits on a line marked R make a run, in any order")
        .letter("R")
        .color([232, 178, 240])
        .demand("its digits must make a run")
        .fit(|shape| ensure_room(once_each(cells).len(), shape))
        .compile(|to, cells| to.add(&once_each(cells), Test::Run))
}

fn nabner(cells: &[Cell]) -> Definition<'_> {
    line("nabner", "any two digits on a line marked N differ by at least 2")
        .letter("N")
        .color([240, 214, 120])
        .demand("any two of its digits must differ by at least 2")
        .fit(|shape| ensure_room(once_each(cells).len(), shape))
        .compile(|to, cells| {
            let cells = &once_each(cells);
            let pairs = (0..cells.len()).flat_map(|b| (0..b).map(move |a| [cells[a], cells[b]]));
            to.pairs(pairs, |a, b| a.abs_diff(b) >= 2);
        })
}

fn palindrome() -> Definition<'static> {
    line("palindrome", "a line marked P reads the same from both ends")
        .letter("P")
        .demand("it must read the same from both ends")
        .compile(|to, cells| to.pairs(mirrored(cells), |a, b| a == b))
}

fn zipper() -> Definition<'static> {
    let meaning = "on a line marked Z, cells equally far from the ends have one sum, which is any \
                   centre digit";
    line("zipper", meaning)
        .letter("Z")
        .color([200, 186, 245])
        .total("a pair on ", " adds up to")
        .compile(|to, cells| {
            let centre = (cells.len() % 2 == 1).then(|| vec![cells[cells.len() / 2]]);
            to.equal_sums(centre.into_iter().chain(mirrored(cells).map(Vec::from)).collect());
        })
}

fn between(cells: &[Cell]) -> Definition<'_> {
    line("between", "digits on a line between two circles lie strictly between those two")
        .demand("its digits must lie between those at its ends")
        .fit(|_| ensure_ends(cells))
        .compile(|to, cells| to.read(&ends_first(cells), Sequence::Between))
}

fn lockout(gap: u8, cells: &[Cell]) -> Definition<'_> {
    let differ = format!("differ by at least {gap}");
    line(
        "lockout",
        format!("two diamonds {differ}, and the line between them lies outside their range"),
    )
    .number(gap)
    .demand(format!("its ends must {differ}, with the rest outside their range"))
    .fit(|_| ensure_ends(cells))
    .compile(move |to, cells| to.read(&ends_first(cells), Sequence::Lockout(gap)))
}

fn double_arrow(cells: &[Cell]) -> Definition<'_> {
    line("double-arrow", "digits on a line marked D add up to those in its two circles")
        .called("double arrow")
        .letter("D")
        .color([130; 3])
        .fit(|_| ensure_ends(cells))
        .compile(|to, cells| {
            let cells = ends_first(cells);
            to.sum(&cells[2..], &cells[..2], 0);
        })
}

fn region_sum() -> Definition<'static> {
    line("region-sum", "borders cut a line marked S into pieces with one sum")
        .letter("S")
        .color([156, 204, 250])
        .total("a piece of ", " adds up to")
        .compile(|to, cells| to.equal_sums(pieces(cells, false, |cell| to.region_of(cell))))
}

fn region_total() -> Definition<'static> {
    line("region-total", "a line marked T has one sum in each box or region that it visits")
        .letter("T")
        .color([156, 204, 250])
        .total("a piece of ", " adds up to")
        .compile(|to, cells| to.equal_sums(pieces(cells, true, |cell| to.region_of(cell))))
}

fn entropic() -> Definition<'static> {
    line("entropic", "any three digits in sequence on a line marked E are low, middle and high")
        .letter("E")
        .color([252, 196, 156])
        .demand("any three in sequence must be one low, one middle and one high")
        .fit(|shape| ensure(shape.side().is_multiple_of(3), "the digits do not make three thirds"))
        .compile(|to, cells| {
            let third = to.shape.side() as u8 / 3;
            cycle(to, cells, 3, |digit| Some(((digit - 1) / third).into()));
        })
}

fn modular(by: u8) -> Definition<'static> {
    let differ = format!("differ in remainder by {by}");
    line("modular", format!("any {by} digits in sequence on a line marked M{by} {differ}"))
        .number(by)
        .letter(format!("M{by}"))
        .color([140, 220, 215])
        .demand(format!("any {by} in sequence must {differ}"))
        .fit(move |shape| ensure_between(2, shape.side(), "its modulus", by.into()))
        .compile(move |to, cells| cycle(to, cells, by.into(), |digit| Some((digit % by).into())))
}

fn groups(groups: &[DigitSet]) -> Definition<'_> {
    let digits =
        |it: &DigitSet| it.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ");
    let (count, listed) = (groups.len(), groups.iter().map(digits).collect::<Vec<_>>().join(" / "));
    let meaning = format!(
        "any {count} digits in sequence on a line marked G come from different groups of {listed}"
    );
    line("groups", meaning)
        .letter("G")
        .color([252, 196, 156])
        .demand(format!("any {count} in sequence must differ in group"))
        .fit(|shape| check_groups(groups, shape))
        .compile(move |to, cells| {
            let holds = |group: &DigitSet, digit: u8| group.bits() >> (digit - 1) & 1 != 0;
            cycle(to, cells, count, |it| groups.iter().position(|set| holds(set, it)));
        })
}

fn check_groups(groups: &[DigitSet], shape: Shape) -> FitCheck {
    ensure_between(2, shape.side(), "the number of its groups", groups.len())?;
    let all = groups.iter().fold(DigitSet::EMPTY, |all, &group| all | group);
    let listed: usize = groups.iter().map(|group| group.len()).sum();
    ensure(groups.iter().all(|group| !group.is_empty()), "a group has no digit")?;
    ensure(listed == all.len(), "a digit is in two groups")?;
    ensure_digits(all, shape)
}

fn ensure_ends(cells: &[Cell]) -> FitCheck {
    ensure(cells.len() >= 2, "it needs two ends")
}

/// Every two cells that are `gap` apart along the line.
fn spaced(cells: &[Cell], gap: usize) -> impl Iterator<Item = [Cell; 2]> {
    cells.windows(gap + 1).map(move |run| [run[0], run[gap]])
}

fn mirrored(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (0..cells.len() / 2).map(|at| [cells[at], cells[cells.len() - 1 - at]])
}

fn ends_first(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells[1..].rotate_right(1);
    cells
}

/// Any `period` cells in sequence take their digits from different ones of as many groups.
fn cycle(to: &mut Compiler, cells: &[Cell], period: usize, group_of: impl Fn(u8) -> Option<usize>) {
    if to.shape.digits().iter().any(|digit| group_of(digit.get()).is_none()) {
        cells.iter().for_each(|&cell| to.one_of(cell, |digit| group_of(digit).is_some()));
    }
    for gap in 1..=period {
        to.pairs(spaced(cells, gap), |a, b| (group_of(a) == group_of(b)) == (gap == period));
    }
}

/// The parts of a line that lie in one region each.
pub fn pieces(
    cells: &[Cell],
    joins_region: bool,
    region: impl Fn(Cell) -> Option<usize>,
) -> Vec<Vec<Cell>> {
    let mut cells = cells.to_vec();
    // A loop names its first cell twice, and may start in the middle of a piece.
    if cells.len() > 2 && cells.first() == cells.last() {
        cells.pop();
        let start = cells.iter().position(|&cell| region(cell) != region(cells[0]));
        cells.rotate_left(start.unwrap_or(0));
    }
    if joins_region {
        cells.sort_by_key(|&cell| region(cell));
    }
    let pieces = cells.chunk_by(|&a, &b| region(a) == region(b));
    pieces.filter(|piece| region(piece[0]).is_some()).map(Vec::from).collect()
}
