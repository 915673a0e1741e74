//! Lines through cells.

use crate::board::rules::compile::{Compiler, once_each, spaced};
use crate::board::rules::condition::Test;
use crate::board::rules::definition::{
    Definition, FitCheck, ensure, ensure_between, ensure_digits, ensure_no_repeat, ensure_room,
    ensure_thirds,
};
use crate::board::rules::own::{Machine, State};
use crate::board::rules::parse::{Parsed, RuleFields};
use crate::board::rules::sequence::Sequence;
use crate::board::{Cell, DigitSet, Shape};
use crate::lists::place_pairs;

/// The highest total of a sum line's pieces, which is how many states it has.
const LARGEST_PIECE: usize = 100;

/// Declares `LineKind` from a table, in which each kind has its definition. A field is read from the
/// rule's text by the method of `RuleFields` that has its name.
macro_rules! line_kinds {
    (
        |$cells:ident|
        $($(#[$doc:meta])* $kind:ident $(($field:ident: $type:ty))? => $definition:expr,)+
    ) => {
        /// What a [`Rule::Line`](crate::Rule::Line) asks of its cells.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum LineKind {
            $($(#[$doc])* $kind $(($type))?,)+
        }

        impl LineKind {
            /// One of each kind, with the default in any field.
            pub(crate) fn all() -> impl Iterator<Item = Self> {
                [$(Self::$kind $((<$type>::default()))?),+].into_iter()
            }

            /// The same kind, with any field taken from `fields`.
            pub(in crate::board::rules) fn read(self, fields: &mut RuleFields<'_>) -> Parsed<Self> {
                Ok(match self {
                    $(Self::$kind { .. } => Self::$kind $((fields.$field()?))?,)+
                })
            }

            pub(crate) fn definition<'a>(&'a self, $cells: &'a [Cell]) -> Definition<'a> {
                match self {
                    $(Self::$kind $(($field))? => $definition,)+
                }
            }
        }
    };
}

line_kinds! {
    |cells|
    /// Digits rise from the first cell.
    Thermo => thermo(cells),
    /// Digits never fall from the first cell.
    SlowThermo => slow_thermo(),
    /// Neighbours differ by at least this much. German whispers have 5, and Dutch ones 4.
    Whisper(number: u8) => whisper(*number),
    /// Distinct digits that make a run, in any order.
    Renban => renban(cells),
    /// Any two cells differ by at least 2.
    Nabner => nabner(cells),
    /// Cells equally far from the two ends are equal.
    Palindrome => palindrome(),
    /// Cells equally far from the two ends have one sum, which is the centre digit if there is one.
    Zipper => zipper(),
    /// The inner cells lie strictly between the ends.
    Between => between(cells),
    /// The ends differ by at least this much, and the inner cells lie outside their range.
    Lockout(number: u8) => lockout(*number, cells),
    /// The inner cells add up to the two ends.
    DoubleArrow => double_arrow(cells),
    /// Borders of boxes, or of jigsaw regions, cut the line into pieces of equal sum.
    RegionSum => region_sum(),
    /// The same, but all the pieces in one box or region count as one.
    RegionTotal => region_total(),
    /// Any three cells in sequence hold a low, a middle and a high digit.
    Entropic => entropic(),
    /// Any this many cells in sequence have different remainders by this number.
    Modular(number: u8) => modular(*number),
    /// Any as many cells in sequence as there are groups take their digits from different groups.
    Groups(digit_sets: Vec<DigitSet>) => groups(digit_sets),
    /// The line can be cut into pieces that each add up to this.
    SumLine(number: u8) => sum_line(*number),
    /// Distinct digits, of which those between the lowest and the highest add up to this.
    Lunchbox(number: u8) => lunchbox(*number, cells),
    /// The first digit comes again, as many cells after the second as the second says.
    ValueIndex => value_index(cells),
}

impl LineKind {
    /// Whether it matters which end is the first.
    pub(crate) fn is_directed(&self) -> bool {
        self.definition(&[]).is_directed
    }
}

fn thermo(cells: &[Cell]) -> Definition<'_> {
    Definition::new("thermo").directed().fit(|shape| ensure_room(cells.len(), shape)).compile(
        |to, cells| {
            to.pairs(spaced(cells, 1), |a, b| a < b);
            // Cells further apart show a fault while those between them are blank.
            let first = to.conditions.len();
            for gap in 2..cells.len() {
                to.pairs(spaced(cells, gap), |a, b| a + gap as u8 <= b);
            }
            to.conditions[first..].iter_mut().for_each(|it| it.is_redundant = true);
        },
    )
}

fn slow_thermo() -> Definition<'static> {
    Definition::new("slow-thermo")
        .directed()
        .compile(|to, cells| to.pairs(spaced(cells, 1), |a, b| a <= b))
}

fn whisper(gap: u8) -> Definition<'static> {
    Definition::new("whisper")
        .number(gap)
        .letter(format!("W{gap}"))
        .color([150, 226, 150])
        .compile(move |to, cells| to.pairs(spaced(cells, 1), |a, b| a.abs_diff(b) >= gap))
}

fn renban(cells: &[Cell]) -> Definition<'_> {
    Definition::new("renban")
        .letter("R")
        .color([232, 178, 240])
        .fit(|shape| ensure_room(once_each(cells).len(), shape))
        .compile(|to, cells| to.add(&once_each(cells), Test::Run))
}

fn nabner(cells: &[Cell]) -> Definition<'_> {
    Definition::new("nabner")
        .letter("N")
        .color([240, 214, 120])
        .fit(|shape| ensure_room(once_each(cells).len(), shape))
        .compile(|to, cells| to.every_pair(&once_each(cells), |a, b| a.abs_diff(b) >= 2))
}

fn palindrome() -> Definition<'static> {
    Definition::new("palindrome")
        .letter("P")
        .color([244, 176, 176])
        .compile(|to, cells| to.pairs(mirrored(cells), |a, b| a == b))
}

fn zipper() -> Definition<'static> {
    Definition::new("zipper").letter("Z").color([200, 186, 245]).compile(|to, cells| {
        let centre = (cells.len() % 2 == 1).then(|| vec![cells[cells.len() / 2]]);
        to.equal_sums(centre.into_iter().chain(mirrored(cells).map(Vec::from)).collect());
    })
}

fn between(cells: &[Cell]) -> Definition<'_> {
    Definition::new("between")
        .fit(|_| ensure_ends(cells))
        .compile(|to, cells| to.read(&ends_first(cells), Sequence::Between))
}

fn lockout(gap: u8, cells: &[Cell]) -> Definition<'_> {
    Definition::new("lockout")
        .number(gap)
        .fit(|_| ensure_ends(cells))
        .compile(move |to, cells| to.read(&ends_first(cells), Sequence::Lockout(gap)))
}

fn double_arrow(cells: &[Cell]) -> Definition<'_> {
    Definition::new("double-arrow").letter("D").color([130; 3]).fit(|_| ensure_ends(cells)).compile(
        |to, cells| {
            let cells = ends_first(cells);
            to.sum(&cells[2..], &cells[..2], 0);
        },
    )
}

fn region_sum() -> Definition<'static> {
    Definition::new("region-sum")
        .letter("S")
        .color([156, 204, 250])
        .compile(|to, cells| to.equal_sums(pieces(cells, false, |cell| to.region_of(cell))))
}

fn region_total() -> Definition<'static> {
    Definition::new("region-total")
        .letter("T")
        .color([156, 204, 250])
        .compile(|to, cells| to.equal_sums(pieces(cells, true, |cell| to.region_of(cell))))
}

fn entropic() -> Definition<'static> {
    Definition::new("entropic").letter("E").color([252, 196, 156]).fit(ensure_thirds).compile(
        |to, cells| {
            let third = to.shape.side() as u8 / 3;
            cycle(to, cells, 3, |digit| Some(((digit - 1) / third).into()));
        },
    )
}

fn modular(by: u8) -> Definition<'static> {
    Definition::new("modular")
        .number(by)
        .letter(format!("M{by}"))
        .color([140, 220, 215])
        .fit(move |shape| ensure_between(2, shape.side(), "its modulus", by.into()))
        .compile(move |to, cells| cycle(to, cells, by.into(), |digit| Some((digit % by).into())))
}

fn groups(groups: &[DigitSet]) -> Definition<'_> {
    Definition::new("groups")
        .letter("G")
        .color([252, 196, 156])
        .fit(|shape| check_groups(groups, shape))
        .compile(move |to, cells| {
            let holds = |group: &DigitSet, digit: u8| group.bits() >> (digit - 1) & 1 != 0;
            cycle(to, cells, groups.len(), |it| groups.iter().position(|set| holds(set, it)));
        })
}

fn sum_line(total: u8) -> Definition<'static> {
    Definition::new("sum-line")
        .number(total)
        .letter(format!("S{total}"))
        .color([190, 214, 160])
        .fit(move |_| ensure_between(1, LARGEST_PIECE, "its total", total.into()))
        .compile(move |to, cells| {
            let (total, side) = (u32::from(total), to.shape.side() as u32);
            // A state is the total so far of the piece at hand.
            let states = |may_overrun: bool, may_end_anywhere: bool| {
                Vec::from_iter((0..total).map(|so_far| {
                    let digits = (1..=side).filter(|digit| may_overrun || so_far + digit <= total);
                    let moves = digits.map(|digit| ((so_far + digit) % total, 1 << (digit - 1)));
                    State::new(may_end_anywhere || so_far == 0, moves)
                }))
            };
            let mut read = |cells, starts, states| {
                to.read(cells, Sequence::Accepted(Machine::starting_in(starts, states).into()));
            };
            match cells {
                // A loop may start within a piece. It ends where it started if its total is a multiple.
                [first, .., last] if first == last && cells.len() > 2 => {
                    read(&cells[1..], total as usize, states(false, true));
                    read(&cells[1..], 1, states(true, false));
                }
                _ => read(cells, 1, states(false, false)),
            }
        })
}

fn lunchbox(total: u8, cells: &[Cell]) -> Definition<'_> {
    Definition::new("lunchbox")
        .number(total)
        .letter(format!("L{total}"))
        .color([236, 200, 170])
        .fit(|shape| {
            ensure_ends(cells).and(ensure_no_repeat(cells)).and(ensure_room(cells.len(), shape))
        })
        .compile(move |to, cells| {
            let ends = place_pairs(cells.len()).filter(|(a, b)| (a + 1 == *b) == (total == 0));
            to.any_of(cells, ends, |to, (a, b)| {
                let inner = &cells[a + 1..b];
                to.add(&once_each(cells), Test::Distinct);
                if !inner.is_empty() {
                    to.sum(inner, &[], total.into());
                }
                let order = [&[cells[a], cells[b]], &cells[..a], inner, &cells[b + 1..]].concat();
                to.read(&order, Sequence::Between);
            });
        })
}

fn value_index(cells: &[Cell]) -> Definition<'_> {
    Definition::new("value-index")
        .directed()
        .letter("I")
        .color([176, 190, 226])
        .fit(|_| ensure(cells.len() >= 3, "it needs three or more cells"))
        .compile(|to, cells| {
            to.any_of(
                cells,
                (1..=to.shape.side() as u8).zip(&cells[2..]),
                |to, (distance, &cell)| {
                    to.one_of(cells[1], |digit| digit == distance);
                    to.pairs([[cells[0], cell]], |a, b| a == b);
                },
            );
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

/// The parts of a line that lie in one region each. With `joins_region`, all the visits to a region
/// are one part.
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
