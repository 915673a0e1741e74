"""Scores a model's answer to a puzzle, and each of the digits that it placed on the way."""

import sudoku_core as sudoku


def score(puzzle: str, placements: list[tuple[int, int, int]]) -> tuple[bool, list[str]]:
    """Whether the puzzle was solved, and a verdict on each row, column and digit, counted from 1.

    A right digit is "deduced" if one step showed it at that moment, and "ahead" if not.
    """
    solution, rows = sudoku.solve(puzzle).tolist(), sudoku.Board(puzzle).tolist()
    game, verdicts = sudoku.read(puzzle)[0], []
    for row, column, digit in placements:
        if solution[row - 1][column - 1] != digit:
            verdicts.append("wrong")
            continue
        steps = sudoku.hint({**game, "position": rows}, all=True).steps
        placed = {"cell": f"r{row}c{column}", "digit": digit}
        verdicts.append("deduced" if any(placed in it.placements for it in steps) else "ahead")
        rows[row - 1][column - 1] = digit
    return rows == solution, verdicts


if __name__ == "__main__":
    print(score("..4.3......2.1..", [(1, 1, 1), (1, 2, 3), (1, 2, 2)]))
