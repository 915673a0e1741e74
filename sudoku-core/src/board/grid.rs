//! A grid of digits and blanks.

use std::fmt;

use thiserror::Error;

use super::{Cell, Digit, House, Placing, Rule, RuleError, Rules, Shape};

/// A grid of digits and blanks, of any [`Shape`]. It carries its variant [`Rules`], if it has
/// any. Without them, up to 9x9 it needs no heap.
///
/// A board may break the rules: see [`conflicts`](Self::conflicts) and
/// [`violations`](Self::violations). Classic boards of one shape sort as their lines do, with a
/// blank lowest.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The rest of the shape is with a variant's rules, which keeps a classic board small.
    box_size: [u8; 2],
    values: Values,
}

/// One byte a cell in reading order, 0 for blank. Unused inline bytes stay 0.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Values {
    Inline([u8; 81]),
    Heap(Box<[u8]>),
    /// The rules are never empty, and fit the shape.
    Variant(Box<[u8]>, Rules, Placing),
}

/// Something that does not fit the board it was meant for.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The cell lies outside the board.
    #[error("{cell} is outside a {shape} board")]
    OutsideBoard {
        /// The cell.
        cell: Cell,
        /// The board's shape.
        shape: Shape,
    },
    /// The value is higher than the board's side.
    #[error("{value} at {cell} is not a digit of a {shape} board")]
    DigitTooLarge {
        /// Where it was to go.
        cell: Cell,
        /// The value.
        value: u8,
        /// The board's shape.
        shape: Shape,
    },
    /// There are too many cells or too few.
    #[error("{found} cells, expected {} for a {shape} board", shape.cell_count())]
    WrongCellCount {
        /// How many there were.
        found: usize,
        /// The board's shape.
        shape: Shape,
    },
    /// Two boards that must match have different shapes.
    #[error("a {found} board, expected {expected}")]
    WrongShape {
        /// The shape that came.
        found: Shape,
        /// The shape that was needed.
        expected: Shape,
    },
    /// The cell cannot take a digit, because it holds another.
    #[error("{cell} already holds another digit")]
    AlreadyFilled {
        /// The cell.
        cell: Cell,
        /// The digit that is there.
        digit: Digit,
    },
    /// A given would be changed or lost.
    #[error("{cell} is a given, and a given cannot change")]
    GivenChanged {
        /// The given's cell.
        cell: Cell,
        /// The given.
        digit: Digit,
    },
    /// Two boards that must match have different variant rules.
    #[error("the two boards have different rules")]
    WrongRules,
}

impl Board {
    /// A board with every cell blank.
    #[inline]
    pub fn empty(shape: Shape) -> Self {
        let values = match shape.cell_count() {
            count if !shape.has_boxes() || shape.is_overlapping() => Values::Variant(
                vec![0; count].into(),
                with_shape_rule(shape, Rules::NONE),
                shape.placing,
            ),
            ..=81 => Values::Inline([0; 81]),
            count => Values::Heap(vec![0; count].into()),
        };
        Self { box_size: shape.box_size, values }
    }

    /// A board from one number a cell, in reading order, with 0 for a blank.
    ///
    /// # Errors
    /// If there are too many or too few values, or one is higher than the side.
    #[inline]
    pub fn from_values(shape: Shape, values: &[u8]) -> Result<Self, BoardError> {
        if values.len() != shape.cell_count() {
            return Err(BoardError::WrongCellCount { found: values.len(), shape });
        }
        let is_too_large = |&value: &u8| usize::from(value) > shape.side();
        // Finding the highest value is vector code, so only a bad board pays for the search.
        if is_too_large(&values.iter().fold(0, |highest, &value| value.max(highest)))
            && let Some(at) = values.iter().position(is_too_large)
        {
            let (cell, value) = (shape.cell_at(at), values[at]);
            return Err(BoardError::DigitTooLarge { cell, value, shape });
        }
        let mut board = Self::empty(shape);
        board.values_mut().copy_from_slice(values);
        Ok(board)
    }

    /// The same digits under `rules`, in place of any that the board had. Its shape stays as it is,
    /// with any overlapping grids.
    ///
    /// ```
    /// use sudoku_core::{Board, Cell, LineKind, Rule, Shape, Solver};
    ///
    /// let top = |columns: [usize; 4]| columns.map(|column| Cell::new(0, column)).to_vec();
    /// let board = Board::empty(Shape::with_side(4)?).with_rules([
    ///     Rule::AntiKnight,
    ///     Rule::Line { kind: LineKind::Thermo, cells: top([0, 1, 2, 3]) },
    /// ])?;
    /// let solution = Solver::new().solve_unique(&board)?;
    /// assert_eq!(solution.values()[..8], [1, 2, 3, 4, 4, 3, 2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a rule makes no sense on this board, or they pass a limit in [`Rules`].
    pub fn with_rules(&self, rules: impl Into<Rules>) -> Result<Self, RuleError> {
        let (shape, rules) = (self.shape(), with_shape_rule(self.shape(), rules.into()));
        if rules.is_empty() {
            let mut board = Self::empty(shape);
            board.values_mut().copy_from_slice(self.values());
            return Ok(board);
        }
        rules.check_fit(shape)?;
        Ok(Self { values: Values::Variant(self.values().into(), rules, shape.placing), ..*self })
    }

    /// Its variant rules, of which a classic board has none.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        static NONE: Rules = Rules::NONE;
        match &self.values {
            Values::Variant(_, rules, _) => rules,
            _ => &NONE,
        }
    }

    /// Whether it has any variant rule.
    #[inline]
    pub const fn is_variant(&self) -> bool {
        matches!(self.values, Values::Variant(..))
    }

    /// Every house, with its cells in reading order: the rows, the columns, the boxes or a
    /// jigsaw's regions, and then those that other rules add.
    pub fn houses(&self) -> Vec<(House, Vec<Cell>)> {
        self.rules().houses(self.shape())
    }

    /// A 9x9 board from values that the caller knows to be at most 9.
    #[inline]
    pub(crate) const fn classic(values: [u8; 81]) -> Self {
        Self { box_size: [3, 3], values: Values::Inline(values) }
    }

    /// The values of a classic 9x9 board; `None` for any other shape, or a variant.
    #[inline]
    pub(crate) fn as_classic(&self) -> Option<&[u8; 81]> {
        match &self.values {
            Values::Inline(values) if self.box_size == [3, 3] => Some(values),
            _ => None,
        }
    }

    /// The board's size, boxes and grids.
    #[inline]
    pub const fn shape(&self) -> Shape {
        let placing = match self.values {
            Values::Variant(.., placing) => placing,
            _ => Placing::SINGLE,
        };
        Shape { box_size: self.box_size, placing }
    }

    /// The number of cells in one grid.
    #[inline]
    fn side_squared(&self) -> usize {
        (usize::from(self.box_size[0]) * usize::from(self.box_size[1])).pow(2)
    }

    /// One number a cell, in reading order, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        match &self.values {
            Values::Inline(values) => &values[..self.side_squared()],
            Values::Heap(values) | Values::Variant(values, ..) => values,
        }
    }

    /// The caller keeps every value at most the side.
    #[inline]
    pub(crate) fn values_mut(&mut self) -> &mut [u8] {
        let count = self.side_squared();
        match &mut self.values {
            Values::Inline(values) => &mut values[..count],
            Values::Heap(values) | Values::Variant(values, ..) => values,
        }
    }

    /// The digit in `cell`; `None` if it is blank or off the board.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values()[self.shape().index_of(cell)?])
    }

    /// Writes `digit` in `cell`, over whatever is there.
    ///
    /// # Errors
    /// If the cell or the digit does not belong to this shape.
    pub fn set(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        self.put(cell, Some(digit))
    }

    /// Blanks `cell`.
    ///
    /// # Errors
    /// If the cell is off the board.
    pub fn clear(&mut self, cell: Cell) -> Result<(), BoardError> {
        self.put(cell, None)
    }

    pub(super) fn put(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), BoardError> {
        let index = checked_index(self.shape(), cell, digit)?;
        self.values_mut()[index] = digit.map_or(0, Digit::get);
        Ok(())
    }

    /// Every cell with its digit, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Option<Digit>)> + Clone {
        self.shape().cells().zip(self.values().iter().copied().map(Digit::new))
    }

    /// The filled cells with their digits, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.iter().filter_map(|(cell, digit)| Some((cell, digit?)))
    }

    /// The number of filled cells.
    pub fn clue_count(&self) -> usize {
        self.values().iter().filter(|&&value| value != 0).count()
    }

    /// Whether no cell is blank.
    #[inline]
    pub fn is_full(&self) -> bool {
        !self.values().contains(&0)
    }

    /// Whether the board is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.is_full() && !self.breaks_a_rule()
    }

    /// Whether the board is full, and keeps every clue and every rule of `puzzle`. Its own variant
    /// rules do not count.
    pub fn solves(&self, puzzle: &Board) -> bool {
        let kept = |(&clue, &value)| clue == 0 || clue == value;
        self.shape() == puzzle.shape()
            && puzzle.values().iter().zip(self.values()).all(kept)
            && match self.rules() == puzzle.rules() {
                true => self.is_solved(),
                false => self.with_rules(puzzle.rules()).is_ok_and(|it| it.is_solved()),
            }
    }
}

/// `rules`, with the one that `shape` implies if its grids overlap or it has no boxes.
fn with_shape_rule(shape: Shape, rules: Rules) -> Rules {
    let needed = match () {
        _ if shape.is_overlapping() => Rule::Grids { corners: shape.grids().collect() },
        _ if !shape.has_boxes() && rules.has_boxes() => Rule::NoBoxes,
        _ => return rules,
    };
    rules.iter().cloned().chain([needed]).collect()
}

/// The index of `cell`, once it and `digit` are known to fit `shape`.
pub(super) fn checked_index(
    shape: Shape,
    cell: Cell,
    digit: Option<Digit>,
) -> Result<usize, BoardError> {
    let index = shape.index_of(cell).ok_or(BoardError::OutsideBoard { cell, shape })?;
    match digit {
        Some(digit) if !shape.digits().contains(digit) => {
            Err(BoardError::DigitTooLarge { cell, value: digit.get(), shape })
        }
        _ => Ok(index),
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({}, {:?}", self.shape(), self.values())?;
        if self.is_variant() {
            write!(f, ", {}", self.rules())?;
        }
        f.write_str(")")
    }
}
