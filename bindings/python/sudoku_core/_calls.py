"""The calls that answer a question about one puzzle."""

import json
from typing import Literal

from . import _engine
from ._arguments import Language, Names, Puzzle, call, text_of
from ._board import Board, board_of
from ._reports import ExplainReport, HintReport, RateReport, ValidateReport


def solve(
    puzzle: Puzzle,
    *,
    first: bool = False,
    rules: Names | None = None,
    symbols: str | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> Board:
    """The puzzle's only solution or, with `first`, any one.

    >>> solve("..4.3......2.1..")
    '1243342143122134'
    """
    # Gathering the options would take a good part of the call's time.
    if rules is None and symbols is None and budget is None and timeout is None and not first:
        return board_of(_engine.solve(text_of(puzzle)))
    return board_of(call("solve", locals()))


def count(
    puzzle: Puzzle,
    *,
    limit: int = 1_000_000,
    rules: Names | None = None,
    symbols: str | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> int:
    """The number of solutions, or `limit` if there are at least that many.

    >>> count("." * 16)
    288
    """
    return int(call("count", locals()))


def validate(
    puzzle: Puzzle,
    *,
    rules_only: bool = False,
    minimal: bool = False,
    check_solution: bool = False,
    language: Language | None = None,
    rules: Names | None = None,
    symbols: str | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> ValidateReport:
    """What is wrong with a puzzle, if anything. It raises only if it cannot tell.

    `rules_only` makes no search, `minimal` asks whether every clue is needed, and `check_solution`
    checks the solution that a record has beside its puzzle.

    >>> validate("11" + "." * 14).conflicts[0].house
    'row 1'
    """
    return ValidateReport(json.loads(call("validate", locals())))


def hint(
    puzzle: Puzzle,
    *,
    givens: Puzzle | None = None,
    detail: Literal[1, 2, 3] = 3,
    next: bool = False,
    all: bool = False,
    candidates: bool = False,
    partial_marks: bool = False,
    method: Literal["scale", "players"] | None = None,
    techniques: Names | None = None,
    max_rating: float | None = None,
    language: Language | None = None,
    rules: Names | None = None,
    symbols: str | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> HintReport:
    """The next steps from a position, or its conflicts or mistakes.

    With the `givens`, wrong entries are found. `detail` 1 says where to look, 2 names the technique
    and 3 gives the reason. `all` lists every step that can be taken now, and `candidates` adds each
    cell's. `partial_marks` takes pencil marks as notes, and not as all that a cell can hold.
    `next` gives only the step that matters now, after its routine, with the `marks` to write down.
    `language` is "en", "de", "es", or a Fluent catalogue as a `Path` or as its text.

    >>> hint("..4.3......2.1..").steps[0].placements
    [{'cell': 'r1c1', 'digit': 1}]
    """
    return HintReport(json.loads(call("hint", locals())))


def explain(
    puzzle: Puzzle,
    *,
    brief: bool = False,
    method: Literal["scale", "players"] | None = None,
    techniques: Names | None = None,
    max_rating: float | None = None,
    language: Language | None = None,
    rules: Names | None = None,
    symbols: str | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> ExplainReport:
    """Every step of a solve, by the rating scale's techniques or by the players' patterns.

    `brief` gives a walkthrough: the steps that matter, with each stretch of routine as one.
    """
    return ExplainReport(json.loads(call("explain", locals())))


def rate(
    puzzle: Puzzle,
    *,
    rules: Names | None = None,
    symbols: str | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> RateReport:
    """How hard a puzzle is.

    >>> rate("..4.3......2.1..").difficulty
    'easy'
    """
    return RateReport(json.loads(call("rate", locals())))
