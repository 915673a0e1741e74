//! A plain solver that shares no code with the library: exact cover by always taking the cell, or
//! the digit of a house, with the fewest options.

use sudoku_core::Board;

/// Up to `limit` solutions, as values in reading order. `allowed` takes a cell's index and a value.
pub fn solutions(clues: &Board, allowed: impl Fn(usize, u8) -> bool, limit: usize) -> Vec<Vec<u8>> {
    let (height, width) = (clues.shape().box_rows(), clues.shape().box_columns());
    let side = height * width;
    let mut options = Vec::new();
    for (cell, &clue) in clues.values().iter().enumerate() {
        let (row, column) = (cell / side, cell % side);
        let square = row / height * height + column / width;
        for value in 1..=side as u8 {
            if clue == value || (clue == 0 && allowed(cell, value)) {
                let in_house = |kind, house| (kind * side + house) * side + usize::from(value) - 1;
                let covers = [cell, in_house(1, row), in_house(2, column), in_house(3, square)];
                options.push((value, covers));
            }
        }
    }
    let mut found = Vec::new();
    cover(
        &options,
        &mut vec![0; side * side],
        &mut vec![false; 4 * side * side],
        limit,
        &mut found,
    );
    found
}

fn cover(
    options: &[(u8, [usize; 4])],
    values: &mut [u8],
    covered: &mut [bool],
    limit: usize,
    found: &mut Vec<Vec<u8>>,
) {
    let mut ways = vec![0; covered.len()];
    options.iter().flat_map(|(_, covers)| covers).for_each(|&need| ways[need] += 1);
    let Some(need) = (0..covered.len()).filter(|&it| !covered[it]).min_by_key(|&it| ways[it])
    else {
        return found.push(values.to_vec());
    };
    for (value, covers) in options.iter().filter(|(_, covers)| covers.contains(&need)) {
        if found.len() == limit {
            return;
        }
        values[covers[0]] = *value;
        covers.iter().for_each(|&it| covered[it] = true);
        let fits = |(_, other): &&(u8, [usize; 4])| other.iter().all(|&it| !covered[it]);
        let rest: Vec<_> = options.iter().filter(fits).copied().collect();
        cover(&rest, values, covered, limit, found);
        covers.iter().for_each(|&it| covered[it] = false);
    }
}
