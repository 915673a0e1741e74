//! The classic 9x9 board as bit masks, for the kernels that keep layouts of their own.

/// Some cells of the 9x9 board, a bit for each in reading order.
pub(crate) type Cells = u128;

pub(crate) const TOP_ROW: Cells = 0o777;
pub(crate) const LEFT_COLUMN: Cells = 0o001_001_001_001_001_001_001_001_001;
pub(crate) const FIRST_BOX: Cells = 0o007_007_007;

/// The row, the column and the box of each cell of the 9x9 board.
pub(crate) static CLASSIC_HOUSES: [[Cells; 3]; 81] = {
    let (mut houses, mut index) = ([[0; 3]; 81], 0);
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        let corner = row / 3 * 27 + column / 3 * 3;
        houses[index] = [TOP_ROW << (9 * row), LEFT_COLUMN << column, FIRST_BOX << corner];
        index += 1;
    }
    houses
};
