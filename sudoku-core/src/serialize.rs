//! serde's traits. Boards, cells, digits, ratings and names take the form that they have in the
//! command line's JSON.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{
    Alphabet, Board, Cell, Digit, DigitSet, HouseKind, Position, Rule, Rules, Shape, Symbols,
    Violation,
};
use crate::format::{InputFormat, bare_line};
use crate::generator::{Level, Mask, Requirement, Symmetry, Variant};
use crate::logic::{Difficulty, Method, Minutes, MistakeKind, Pattern, Rating, Role, Technique};
use crate::report::Status;
use crate::solver::Strategy;

macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_text!(Cell, Shape, Symbols, Mask, Requirement, Rule, Rules);
as_text!(Alphabet, Difficulty, HouseKind, InputFormat, Level, MistakeKind, Variant);
as_text!(Method, Pattern, Role, Status, Strategy, Symmetry, Technique);

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    /// Only the line form: a stored field is no place to skip prose.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if let Some((line, rules)) = text.split_once(" rules=") {
            let rules: Rules = rules.parse().map_err(D::Error::custom)?;
            let board = variant_cells(line, &rules)
                .ok_or_else(|| D::Error::custom("expected a board as one bare line"))?;
            return board.with_rules(rules).map_err(D::Error::custom);
        }
        // Without a digit, the standard alphabet could be taken for the letters.
        let standard = bare_line(&text, Some(Alphabet::Standard));
        let standard = standard.ok().filter(|board| board.to_string() == text);
        standard.map_or_else(|| bare_line(&text, None), Ok).map_err(D::Error::custom)
    }
}

/// The digits before a `rules=` tag, which are always in the standard alphabet.
fn variant_cells(line: &str, rules: &Rules) -> Option<Board> {
    let (cells, boxes) = line.split_once(" box=").map_or((line, None), |it| (it.0, Some(it.1)));
    let placed =
        |grid: Shape| rules.shape_on(grid).ok().filter(|it| it.cell_count() == cells.len());
    let shape = match boxes {
        Some(boxes) => placed(Shape::parse_box(boxes).ok()?)?,
        None => (4..=Shape::MAX_SIDE).find_map(|side| placed(Shape::with_any_side(side).ok()?))?,
    };
    let symbols = Alphabet::STANDARD_SYMBOLS;
    let value = |byte| symbols.iter().position(|&symbol| symbol == byte).map(|value| value as u8);
    Board::from_values(shape, &cells.bytes().map(value).collect::<Option<Vec<_>>>()?).ok()
}

impl Serialize for Violation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Violation", 3)?;
        fields.serialize_field("rule", &self.rule)?;
        fields.serialize_field("cells", &self.cells)?;
        fields.serialize_field("message", &self.to_string())?;
        fields.end()
    }
}

/// The stored form of a [`Position`].
#[derive(Serialize, Deserialize)]
struct StoredPosition {
    givens: Option<Board>,
    board: Board,
    marks: BTreeMap<Cell, DigitSet>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let marks = self.shape().cells().filter_map(|cell| Some((cell, self.marks(cell)?)));
        let (givens, board) = (self.givens().cloned(), self.board().clone());
        StoredPosition { givens, board, marks: marks.collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPosition { givens, board, marks } = StoredPosition::deserialize(deserializer)?;
        let mut position = Self::from_filled(board);
        for (cell, marks) in marks {
            position.set_marks(cell, Some(marks)).map_err(D::Error::custom)?;
        }
        match givens {
            Some(givens) => position.with_givens(givens).map_err(D::Error::custom),
            None => Ok(position),
        }
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Digit>::deserialize(deserializer)?.into_iter().collect())
    }
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u8::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}

macro_rules! as_tenths {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_f64((*self).into())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                f64::deserialize(deserializer)?.to_string().parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_tenths!(Rating, Minutes);
