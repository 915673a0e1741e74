//! Seeded rules and grids.

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sudoku_core::{
    Automaton, Board, Cell, CellKind, Digit, DigitSet, Direction, Edge, GroupKind, Lifting,
    LineKind, OutsideKind, Relation, Rule, Rules, SetKind, Shape, Span, Table,
};

/// How many kinds of rule [`Dice::rule`] draws. Most of those of the whole board come first.
pub const KINDS: usize = 74;
pub const BOARD_KINDS: usize = 11;
/// Tables, patterns, alternatives and rules with a name.
pub const GENERAL_KINDS: std::ops::Range<usize> = 66..KINDS;

pub fn is_of_the_board(kind: usize) -> bool {
    kind < BOARD_KINDS || (50..54).contains(&kind)
}

pub struct Dice {
    random: TestRng,
    pub shape: Shape,
}

impl Dice {
    pub fn new(seed: u8, shape: Shape) -> Self {
        Self { random: TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]), shape }
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        self.random.random_range(low as u32..=high as u32) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() - 1)].clone()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        (1..items.len()).for_each(|at| items.swap(at, self.between(0, at)));
        items
    }

    fn digit(&mut self) -> Digit {
        Digit::new(self.between(1, self.shape.side()) as u8).unwrap()
    }

    fn cell(&mut self) -> Cell {
        loop {
            let [rows, columns] = [self.shape.rows(), self.shape.columns()];
            let cell = Cell::new(self.between(0, rows - 1), self.between(0, columns - 1));
            if self.shape.contains(cell) {
                return cell;
            }
        }
    }

    /// A king's walk, which may come back on itself.
    fn walk(&mut self, shortest: usize, longest: usize) -> Vec<Cell> {
        let (mut cells, length) = (vec![self.cell()], self.between(shortest, longest));
        while cells.len() < length {
            let last = cells[cells.len() - 1];
            let [row, column] =
                [last.row(), last.column()].map(|it| (it + self.between(0, 2)).wrapping_sub(1));
            let next = Cell::new(row, column);
            if self.shape.contains(next) && (!cells.contains(&next) || self.between(0, 9) == 0) {
                cells.push(next);
            }
        }
        cells
    }

    fn patch(&mut self, largest: usize) -> Vec<Cell> {
        let mut cells = self.walk(1, largest);
        cells.sort();
        cells.dedup();
        cells
    }

    fn edge(&mut self) -> [Cell; 2] {
        let last = self.shape.rows() - 1;
        let (a, b) = (self.between(0, last), self.between(1, last));
        let mut cells = self.pick(&[[(a, b - 1), (a, b)], [(b - 1, a), (b, a)]]);
        cells.rotate_left(self.between(0, 1));
        cells.map(|(row, column)| Cell::new(row, column))
    }

    /// The boxes with a few cells swapped, and perhaps one in no region.
    fn regions(&mut self) -> Vec<u8> {
        let (shape, side) = (self.shape, self.shape.side());
        let of_cell = |cell| shape.houses_of(cell).last().unwrap().index() as u8 + 1;
        let mut regions: Vec<_> = shape.cells().map(of_cell).collect();
        for _ in 0..self.between(1, 3) {
            let [a, b] = [self.cell(), self.cell()].map(|it| it.row() * side + it.column());
            regions.swap(a, b);
        }
        if self.between(0, 3) == 0 {
            regions[self.between(0, side * side - 1)] = 0;
        }
        regions
    }

    fn relation(&mut self, kind: usize) -> Relation {
        let side = self.shape.side();
        match kind {
            0 => Relation::Difference(self.between(1, side - 1) as u8),
            1 => Relation::Ratio(self.between(2, side) as u8),
            _ => Relation::Sum(self.between(3, 2 * side) as u8),
        }
    }

    fn total(&mut self, cells: usize) -> u16 {
        self.between(cells, cells * self.shape.side()) as u16
    }

    fn line_kind(&mut self, kind: usize) -> LineKind {
        use LineKind::*;
        let (gap, period) = (self.between(2, self.shape.side() / 2 + 1) as u8, self.between(2, 3));
        let digits = self.shuffled(self.shape.digits());
        let group = |at| digits[1..].iter().skip(at).step_by(period).copied().collect::<DigitSet>();
        let groups = Groups((0..period).map(group).collect());
        let plain = [Thermo, SlowThermo, Renban, Nabner, Palindrome, Zipper, Between, DoubleArrow];
        let rest =
            [RegionSum, RegionTotal, Entropic, Whisper(gap), Lockout(gap), Modular(period as u8)];
        plain.into_iter().chain(rest).chain([groups]).nth(kind).unwrap()
    }

    /// A rule of one `kind`. It may not fit the board.
    pub fn rule(&mut self, kind: usize) -> Rule {
        let side = self.shape.side();
        match kind {
            0 => Rule::NoBoxes,
            1 => Rule::Jigsaw { regions: self.regions() },
            2 => Rule::FallingDiagonal,
            3 => Rule::RisingDiagonal,
            4 => Rule::Windoku,
            5 => Rule::DisjointGroups,
            6 => Rule::AntiKnight,
            7 => Rule::AntiKing,
            8..11 => Rule::Negative {
                relation: self.relation(kind - 8),
                lifted_by: self.pick(&[Lifting::Nothing, Lifting::SameKind, Lifting::Kropki]),
            },
            11 => Rule::ExtraRegion { cells: self.patch(side) },
            12 => {
                let cells = self.walk(1, side.min(7));
                Rule::Cage {
                    total: (self.between(0, 9) > 0).then(|| self.total(cells.len())),
                    cells,
                }
            }
            13 => {
                let cells = self.walk(1, 8);
                Rule::Sum { total: self.total(cells.len()), cells }
            }
            14 => {
                let (mut shaft, width) = (self.walk(3, 8), self.between(1, 2));
                Rule::Arrow { bulb: shaft.drain(..width).collect(), shaft }
            }
            15..18 => Rule::Dot { relation: self.relation(kind - 15), cells: self.edge() },
            18 => {
                let [high, low] = self.edge();
                Rule::GreaterThan { high, low }
            }
            19 => Rule::Clone { cells: self.walk(1, 2), copy: self.walk(1, 2) },
            20 => {
                let digits = (0..self.between(1, 4)).map(|_| self.digit()).collect();
                Rule::Quadruple { top_left: self.cell(), digits }
            }
            21 => Rule::OneOf { cell: self.cell(), digits: (0..3).map(|_| self.digit()).collect() },
            22 | 23 => {
                let (cells, direction) = (self.between(1, side), self.pick(Direction::ALL));
                Rule::LittleKiller { total: self.total(cells), first: self.cell(), direction }
            }
            24..28 => {
                let highest = if kind < 26 { side * (side + 1) / 2 } else { side };
                Rule::Outside {
                    kind: OutsideKind::ALL[kind - 24],
                    value: self.between(0, highest) as u16,
                    edge: self.pick(Edge::ALL),
                    index: self.between(0, side - 1) as u8,
                }
            }
            28..35 => Rule::Cells { kind: CellKind::ALL[kind - 28], cells: self.patch(2) },
            50 => Rule::AntiTaxicab,
            51 => Rule::GlobalEntropy,
            52 => Rule::GlobalMod,
            53 => Rule::DutchFlatmates,
            54..66 => self.rarer_rule(kind - 54),
            66.. => self.general_rule(kind - 66),
            _ => {
                let mut cells = self.walk(2, 6);
                if self.between(0, 7) == 0 {
                    cells.push(cells[0]);
                }
                Rule::Line { kind: self.line_kind(kind - 35), cells }
            }
        }
    }

    fn rarer_rule(&mut self, kind: usize) -> Rule {
        let side = self.shape.side();
        let digits: Vec<_> = (0..self.between(1, 3)).map(|_| self.digit()).collect();
        let (number, mut cells) = (self.between(1, 2 * side) as u8, self.walk(2, 6));
        let set = |kind, cells| Rule::Set { kind, cells };
        match kind {
            0 => set(SetKind::Contains(digits), cells),
            1 => set(SetKind::ContainsExactly(digits), cells),
            2 => set(
                SetKind::CountingCircles,
                (0..self.between(1, 6)).map(|_| self.cell()).collect(),
            ),
            3 => set(SetKind::CountDistinct, cells),
            4 => set(SetKind::Equality, cells),
            5 => set(SetKind::Rellik(number), cells),
            6 => {
                let groups = (0..self.between(2, 3)).map(|_| self.walk(1, 3)).collect();
                Rule::Groups { kind: GroupKind::EqualSums, groups }
            }
            7 => {
                let size = self.between(1, 4);
                let groups = (0..self.between(2, 3)).map(|_| self.walk(size, size)).collect();
                Rule::Groups { kind: GroupKind::SameDigits, groups }
            }
            8 => {
                cells.extend((self.between(0, 2) == 0).then_some(cells[0]));
                Rule::Line { kind: LineKind::SumLine(number), cells }
            }
            9 => Rule::Line { kind: LineKind::Lunchbox(number - 1), cells },
            10 => Rule::Line { kind: LineKind::ValueIndex, cells },
            _ => Rule::Outside {
                kind: OutsideKind::HiddenSkyscraper,
                value: self.between(1, side - 1) as u16,
                edge: self.pick(Edge::ALL),
                index: self.between(0, side - 1) as u8,
            },
        }
    }

    fn table(&mut self, width: usize) -> Table {
        let count = self.between(1, self.shape.side().pow(width as u32).min(300));
        Table::new((0..count).map(|_| Vec::from_iter((0..width).map(|_| self.digit())))).unwrap()
    }

    pub fn regex(&mut self, depth: usize) -> String {
        let [a, b] = [self.digit(), self.digit()];
        let (low, high) = (a.min(b).get().min(9), a.max(b).get().min(9));
        match self.between(0, if depth == 0 { 3 } else { 9 }) {
            0 => low.to_string(),
            1 => ".".into(),
            2 => format!("[{low}-{high}]"),
            3 => format!("[^{low}{high}]"),
            4 => format!("({}|{})", self.regex(depth - 1), self.regex(depth - 1)),
            5 | 6 => self.regex(depth - 1) + &self.regex(depth - 1),
            _ => {
                let repeat = self.pick(&["*", "*", "+", "?", "{2}", "{0,2}", "{2,}", "{1,3}"]);
                format!("({}){repeat}", self.regex(depth - 1))
            }
        }
    }

    /// A rule that may stand within another. It is sometimes one that has others within it.
    fn inner_rule(&mut self) -> Rule {
        loop {
            let kind = self.between(BOARD_KINDS, KINDS - 1);
            let rule = self.rule(kind);
            if !is_of_the_board(kind) && Board::empty(self.shape).with_rules([rule.clone()]).is_ok()
            {
                return rule;
            }
        }
    }

    fn general_rule(&mut self, kind: usize) -> Rule {
        let (width, cells) = (self.between(1, 4), self.walk(3, 7));
        match kind {
            0 => Rule::Table {
                table: self.table(width),
                span: Span::All,
                cells: self.walk(width, width),
            },
            1 => Rule::Table { table: self.table(2 + width / 4), span: Span::Neighbours, cells },
            2 => {
                Rule::Table { table: self.table(2), span: Span::EveryPair, cells: self.walk(2, 4) }
            }
            3 => Rule::Pattern { automaton: Automaton::from_regex(&self.regex(4)).unwrap(), cells },
            4 => {
                let moves = Vec::from_iter((0..4 * 26).map(|_| self.between(0, 4)));
                let step = |&state: &usize, digit| {
                    Some(moves[state * 26 + digit as usize]).filter(|&it| it < 4)
                };
                Rule::stepping(self.shape, cells, 0, step, |&state| state < width).unwrap()
            }
            5 | 6 => {
                let alternatives = (0..self.between(1, 3))
                    .map(|_| Rules::from_iter((0..self.between(1, 2)).map(|_| self.inner_rule())));
                Rule::AnyOf { alternatives: alternatives.collect() }
            }
            _ => {
                let sentence = self.pick(&["", "Höher, (oder) \"tiefer\": 100% #1_a | b=c; <x>."]);
                self.inner_rule().named("my rule", sentence)
            }
        }
    }

    /// `grid` with up to `count` cells blank.
    pub fn blanked(&mut self, grid: &Board, count: usize) -> Board {
        let mut board = grid.clone();
        self.shuffled(self.shape.cells())
            .iter()
            .take(count)
            .for_each(|&it| board.clear(it).unwrap());
        board
    }
}
