//! A board as rows, read across or down.

use std::array;

/// A set of rows or of columns, one bit each.
pub(super) type LineSet = u16;

pub(super) const ALL_LINES: LineSet = 0o777;
pub(super) const CHUTES: [LineSet; 3] = [0o007, 0o070, 0o700];

/// The band of a row, or the stack of a column.
pub(super) fn chute_of(line: u8) -> LineSet {
    CHUTES[usize::from(line / 3)]
}

/// The board, or its transpose.
pub(super) struct Orientation {
    /// Each is padded to spare a bounds check.
    pub rows: [[u8; 16]; 9],
    /// For each row, the columns in which it has a digit.
    pub filled: [LineSet; 9],
    /// For each row, the earlier rows that can stand in for it: its equals in the band, and any
    /// band equal to its own. Taking those first spares a repetitive board its repeats.
    pub stand_ins: [LineSet; 9],
    /// The rows that have any stand-in.
    pub copies: LineSet,
}

impl Orientation {
    /// The board, and then its transpose.
    pub fn both(values: &[u8; 81]) -> [Self; 2] {
        let (mut across, mut down) = ([[0; 16]; 9], [[0; 16]; 9]);
        for (row, values) in values.as_chunks::<9>().0.iter().enumerate() {
            across[row][..9].copy_from_slice(values);
            for (column, &value) in values.iter().enumerate() {
                down[column][row] = value;
            }
        }
        [Self::new(across), Self::new(down)]
    }

    fn new(rows: [[u8; 16]; 9]) -> Self {
        let filled = array::from_fn(|row| filled_columns(&rows[row]));
        let equal = |a: usize, b: usize| filled[a] == filled[b] && rows[a] == rows[b];
        let mut stand_ins = [0; 9];
        for top in [0, 3, 6] {
            for (earlier, later) in [(top, top + 1), (top, top + 2), (top + 1, top + 2)] {
                stand_ins[later] |= LineSet::from(equal(earlier, later)) << earlier;
            }
        }
        for (earlier, later) in [(0, 3), (0, 6), (3, 6)] {
            if (0..3).all(|row| equal(earlier + row, later + row)) {
                stand_ins[later..later + 3].iter_mut().for_each(|set| *set |= 0o7 << earlier);
            }
        }
        let copies = stand_ins.iter().rfold(0, |set, &it| set << 1 | LineSet::from(it != 0));
        Self { rows, filled, stand_ins, copies }
    }

    /// Whether any row has a digit twice.
    pub fn repeats_a_digit(&self) -> bool {
        const DIGIT_BITS: [u16; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        self.rows.iter().any(|row| {
            let bits = row[..9].iter().map(|&value| DIGIT_BITS[usize::from(value % 16)]);
            let (sum, union) = bits.fold((0, 0), |(sum, union), bit| (sum + bit, union | bit));
            sum != union
        })
    }
}

fn filled_columns(row: &[u8; 16]) -> LineSet {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    // Adding 15 carries any digit into bit 4 of its byte, and the product gathers those bits.
    let first_eight = u128::from_le_bytes(*row) as u64;
    let flags = (first_eight + 15 * EACH_BYTE) >> 4 & EACH_BYTE;
    (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as LineSet | LineSet::from(row[8] != 0) << 8
}
