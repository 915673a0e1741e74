"""The calls on many puzzles."""

import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster
from support import PUZZLE, ROOT, SOLUTION, command, rows_of, solves

import sudoku_core as sudoku


@pytest.mark.parametrize("kind", ["uint8", "int8", "int16", ">i4", "int64", "float32", "float64"])
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_an_array_gives_an_array_of_its_shape(kind, shape):
    puzzles = sudoku.generate_many(300, seed=1, array=True).puzzles
    solved = sudoku.solve_many(puzzles.astype(kind).reshape(shape)[::-1])
    assert solved.solutions.shape == puzzles.reshape(shape).shape
    assert (solved.statuses, solved.errors) == (["unique"] * 300, {})
    solutions = solved.solutions.reshape(-1, 9, 9)[::-1]
    assert all(map(solves, solutions.tolist(), puzzles.tolist()))


@pytest.mark.parametrize("threads", [1, 3])
def test_a_bad_row_gets_a_status_and_stops_no_other(threads):
    lines = [PUZZLE, "11" + "." * 79, "." * 81, "12345678.........9" + "." * 63, SOLUTION]
    statuses = ["unique", "conflict", "multiple", "unsolvable", "complete", "unreadable"]
    # A cast to a byte would make this a 7, which is right there.
    array = np.array([*map(rows_of, lines), rows_of(PUZZLE)] * 1000)
    array[5::6, 0, 0] = 256 + 7
    solved = sudoku.solve_many(array, threads=threads)
    assert solved.statuses == statuses * 1000
    assert solved.solutions.any(axis=(1, 2)).tolist() == [1, 0, 0, 0, 1, 0] * 1000
    assert "263" in solved.errors[5999]

    listed = sudoku.solve_many([*lines, "?"], threads=threads)
    assert listed.statuses == statuses
    assert listed.solutions == [SOLUTION, None, None, None, SOLUTION, None]
    assert list(listed.errors) == [1, 2, 3, 5]


def test_a_list_may_mix_sizes_and_rules():
    made = [sudoku.generate(seed=1, **it) for it in ({"size": 16}, {"rules": "jigsaw"}, {})]
    assert sudoku.solve_many(made).solutions == [it.solution for it in made]


def test_no_rows_give_none():
    assert sudoku.solve_many(np.zeros((0, 9, 9))).solutions.shape == (0, 9, 9)
    assert sudoku.solve_many([]).solutions == sudoku.rate_many([]) == []
    assert sudoku.generate_many(0).puzzles == []


def test_ratings_are_those_of_one_at_a_time():
    made = sudoku.generate_many(12, seed=2, difficulty=["easy", "hard", "expert"], array=True)
    reports = sudoku.rate_many(made.puzzles)
    assert [report.difficulty for report in reports] == ["easy", "hard", "expert"] * 4
    assert [it.rating for it in reports] == [sudoku.rate(it).rating for it in made.puzzles]
    assert [it.status for it in sudoku.rate_many(["?", PUZZLE])] == ["unreadable", "unique"]


def test_an_array_refuses_to_drop_the_rules():
    with pytest.raises(sudoku.UnreadableError, match="rules"):
        sudoku.generate_many(1, rules="killer", array=True)
    made = sudoku.generate_many(2, rules="anti-king", box="3x2", array=True)
    solved = sudoku.solve_many(made.puzzles, rules=made.rules, box=made.box)
    assert (solved.solutions == made.solutions).all()


def test_no_kind_of_row_stops_a_batch():
    rows = [pd.NA, PUZZLE.encode(), b"\xff", "\ud800" + PUZZLE[1:], object(), None, PUZZLE]
    expected = ["unreadable", "unique", *["unreadable"] * 4, "unique"]
    assert sudoku.solve_many(pd.Series(rows), first=np.False_).statuses == expected
    assert [it.status for it in sudoku.explain_many(rows, brief=np.True_)] == expected


def test_a_table_of_reports_and_its_rows_keep_their_rules():
    made = [sudoku.generate(seed=1), sudoku.generate(seed=1, rules="killer", size=6)]
    solutions = [it.solution for it in made]
    for table in (pd.DataFrame(made), pd.DataFrame(made).convert_dtypes()):
        assert sudoku.solve_many(table).solutions == solutions
        assert [sudoku.solve(table.iloc[at]) for at in range(2)] == solutions


def test_a_batch_knows_its_levels_and_its_limits():
    made = sudoku.generate_many(4, difficulty=["easy", "hard"], array=True)
    assert made.difficulties == ["easy", "hard"] * 2 and made.ratings[1] >= 2.6
    with pytest.raises(sudoku.UnreadableError, match="start"):
        sudoku.generate_many(10**12, timeout=0.2)
    late = sudoku.generate_many(100_000, timeout=0, array=True)
    assert late.statuses[-1] == "gave-up" and len(late.errors) == len(late.puzzles) == 100_000


def test_an_answer_is_scored_digit_by_digit(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "bindings/python/examples")
    from score_answer import score

    assert score(PUZZLE, [(9, 9, 1), (1, 1, 1)]) == (False, ["ahead", "wrong"])
    assert score("1234341221434.21", [(4, 2, 3)]) == (True, ["deduced"])


def test_a_run_spread_over_dask_is_the_run_of_one_process(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "bindings/python/examples")
    from dask_run import spread

    with LocalCluster(n_workers=2, dashboard_address=None) as cluster, Client(cluster) as client:
        spread_out = list(spread(client, 50, seed=9, each=7, difficulty="hard"))
    assert spread_out == sudoku.generate_many(50, seed=9, difficulty="hard").puzzles
    assert spread_out == command("generate", "-n", "50", "--seed", "9", "-d", "hard").split()


def test_overlapping_grids_are_a_canvas_in_an_array():
    made = sudoku.generate_many(2, rules="twin", seed=1, array=True)
    assert made.puzzles.shape == (2, 15, 15)
    assert (made.solutions[:, :9, :9] > 0).all() and not made.solutions[:, :6, 9:].any()
    assert (sudoku.solve_many(made.puzzles, rules="twin").solutions == made.solutions).all()
    assert sudoku.generate(rules="twin", seed=1).puzzle.tolist() == made.puzzles[0].tolist()


def test_a_word_travels_with_its_board():
    made = sudoku.generate(word="PLANET", seed=1)
    assert sudoku.solve(made.puzzle) == made.solution and "PLANET" in made.solution[:36]
