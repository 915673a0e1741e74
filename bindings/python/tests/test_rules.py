"""Rules from functions, against the named rules that say the same."""

import pytest

import sudoku_core as sudoku

CELLS = "r1c1 r2c2 r2c3"


def count(rules):
    return sudoku.count("." * 16, rules=rules)


@pytest.mark.parametrize(
    ("own", "named"),
    [
        (sudoku.predicate(CELLS, lambda a, b, c: a == b + c, size=4), "arrow:r1c1:r2c2r2c3"),
        (sudoku.neighbours(CELLS.split(), lambda a, b: a < b, size=4), "thermo:r1c1r2c2r2c3"),
        (sudoku.every_pair(CELLS, lambda a, b: 0 < abs(a - b) < 3, size=4), "renban:r1c1r2c2r2c3"),
        (sudoku.stepping(CELLS, 0, int.__add__, lambda it: it == 8, size=4), "sum:8:r1c1r2c2r2c3"),
    ],
)
def test_a_function_says_what_a_named_rule_does(own, named):
    assert 0 < count(own) == count(named) < 288


def test_any_words_can_name_a_rule():
    rule = sudoku.named(["odd:r1c1"], "a, b", 'It is "odd" (#1): 100%.')
    with pytest.raises(sudoku.ConflictError, match=r'“a, b”.*It is "odd" \(#1\): 100%'):
        sudoku.solve("2" + "." * 15, rules=rule)


def test_too_much_or_nothing_is_refused():
    line = [f"r1c{column}" for column in range(1, 10)]
    with pytest.raises(sudoku.UnreadableError, match="tuples to try"):
        sudoku.predicate(line, lambda *_: True)
    with pytest.raises(sudoku.UnreadableError, match="states"):
        sudoku.stepping(line, (), lambda digits, digit: (*digits, digit))
    with pytest.raises(sudoku.UnreadableError, match="no digits pass"):
        sudoku.neighbours(line, lambda a, b: a + b > 20)
