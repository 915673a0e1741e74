"""The calls on one puzzle."""

import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from support import PUZZLE, SOLUTION, rows_of, solves

import sudoku_core as sudoku

ROWS = rows_of(PUZZLE)
FORMS = {
    "zeros": PUZZLE.replace(".", "0"),
    "grid": "\r\n".join(" ".join(map(str, row)) for row in ROWS),
    "lists": ROWS,
    "tuples": tuple(map(tuple, ROWS)),
    "none": [[digit or None for digit in row] for row in ROWS],
    "flat": [digit for row in ROWS for digit in row],
    "strings": [list(PUZZLE[start : start + 9]) for start in range(0, 81, 9)],
    "array": np.array(ROWS),
    "floats": np.array(ROWS, float),
    "nan": np.where(ROWS, ROWS, np.nan),
    "rows of arrays": list(np.array(ROWS, np.uint8)),
    "report": sudoku.validate(PUZZLE),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_puzzle_is_taken_in_any_form(form):
    assert str(sudoku.solve(FORMS[form])) == SOLUTION


@pytest.mark.parametrize(
    ("puzzle", "error", "words"),
    [
        (PUZZLE[1:], sudoku.UnreadableError, "80 cells"),
        ("", sudoku.UnreadableError, "no puzzle"),
        ([PUZZLE, PUZZLE], sudoku.UnreadableError, "puzzle"),
        ([[1.5] * 9] * 9, sudoku.UnreadableError, "1.5"),
        ("11" + "." * 79, sudoku.ConflictError, "row 1"),
        ("12345678.........9" + "." * 63, sudoku.UnsolvableError, "no solution"),
        ("." * 81, sudoku.MultipleSolutionsError, "more than one"),
        (object(), TypeError, "object"),
    ],
)
def test_each_outcome_has_its_exception(puzzle, error, words):
    with pytest.raises(error, match=words):
        sudoku.solve(puzzle)


def test_an_exception_has_what_was_found():
    with pytest.raises(sudoku.MultipleSolutionsError) as raised:
        sudoku.solve("." * 81)
    report = raised.value.report
    assert raised.value.status == report.status == "multiple"
    assert report.solution != report.other_solution
    for board in report.solution, report.other_solution, sudoku.solve("." * 81, first=True):
        assert solves(board.tolist(), rows_of("." * 81))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"difficulty": "tough"}, "tough"),
        ({"dificulty": "hard"}, "dificulty"),
        ({"seed": -1}, "seed"),
        ({"clues": (30, 20)}, "lower end"),
        ({"clues": 12}, "17"),
        ({"size": 26}, "26"),
        ({"timeout": float("nan")}, "timeout"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        sudoku.generate(**options)


def test_counts_are_the_known_ones():
    assert [sudoku.count(it) for it in ("." * 16, PUZZLE, "123....4" + "." * 8)] == [288, 1, 0]
    assert sudoku.count("." * 16, rules="diagonal") == 48
    assert sudoku.count("." * 81, limit=5) == 5


def test_a_bad_record_stops_no_other():
    records = sudoku.read(f"{PUZZLE}\n{PUZZLE[:70]}\n{SOLUTION}\n")
    assert [record.puzzle for record in records] == [PUZZLE, None, SOLUTION]
    assert (records[1].status, records[1].line) == ("unreadable", 2)


def test_a_board_draws_itself_and_a_title_stays_text():
    def words(svg):
        return [text for text in ElementTree.fromstring(svg).itertext() if text.strip()]

    assert words(sudoku.Board(PUZZLE)._repr_svg_()) == ["Sudoku", *PUZZLE.replace(".", "")]
    title, *digits = words(sudoku.draw(PUZZLE, answer=True, title="<b>&"))
    assert (title, sorted(digits)) == ("<b>&", sorted(SOLUTION))


def test_results_are_pickled_and_dumped_whole():
    made = sudoku.generate(rules="killer", box="3x2", seed=1)
    with pytest.raises(sudoku.ConflictError) as raised:
        sudoku.solve("11" + "." * 14)
    for result in made, made.puzzle, sudoku.hint(made), sudoku.solve_many([made.puzzle, "?"]):
        copy = pickle.loads(pickle.dumps(result))
        assert (type(copy), copy) == (type(result), result)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error), error.report) == (str(raised.value), raised.value.report)
    assert sudoku.solve(json.dumps(made)) == made.solution


def test_a_rule_that_is_only_in_the_prose_is_quoted():
    puzzle = {"size": 4, "grid": [[{}] * 4] * 4, "ruleset": "Kings differ."}
    with pytest.raises(sudoku.UnreadableError, match=r"Kings differ\."):
        sudoku.solve(puzzle, first=True)
    assert sudoku.count(sudoku.Board(puzzle, typed_rules_only=True)) == 288
