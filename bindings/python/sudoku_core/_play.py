"""What a game or a data set needs to show a puzzle, and to take a step in it."""

import json
from collections.abc import Mapping
from typing import Any

from . import _engine
from ._arguments import Language, Names, Puzzle, call
from ._reports import ReadReport, Rule, Technique


def apply(
    puzzle: Puzzle,
    step: Mapping[str, Any],
    *,
    rules: Names | None = None,
    symbols: str | None = None,
) -> ReadReport:
    """The game after one of the `steps` of a hint or an explanation.

    >>> puzzle = "..4.3......2.1.."
    >>> apply(puzzle, hint(puzzle).steps[0]).position
    '1.4.3......2.1..'
    """
    return ReadReport(json.loads(call("apply", locals())))


def candidates(
    puzzle: Puzzle,
    *,
    rules: Names | None = None,
    symbols: str | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> list[list[list[int]]]:
    """Rows of cells, each with the digits that it holds in some solution.

    >>> candidates("12...4.221..4321")[0]
    [[1], [2], [3, 4], [3, 4]]
    """
    rows: list[list[list[int]]] = json.loads(call("candidates", locals()))
    return rows


def statement(
    puzzle: Puzzle,
    *,
    language: Language | None = None,
    rules: Names | None = None,
    symbols: str | None = None,
) -> list[str]:
    """The rules in words: the basic one, and a sentence for each kind of variant rule.

    >>> statement("." * 16, rules="thermo:r1c1r1c2")[1]
    'Digits on a thermometer rise from its bulb.'
    """
    sentences: list[str] = json.loads(call("statement", locals()))
    return sentences


def rules(puzzle: Puzzle) -> list[Rule]:
    """A variant's rules as data.

    >>> [(it.name, it.number, it.cells) for it in rules("." * 16 + " rules=cage:3:r1c1r1c2")]
    [('cage', 3, ['r1c1', 'r1c2'])]
    """
    return [Rule(it) for it in json.loads(call("rules", locals()))]


def techniques() -> list[Technique]:
    """Every technique.

    >>> next(it.rating for it in techniques() if it.technique == "x-wing")
    3.2
    """
    return [Technique(it) for it in json.loads(_engine.call("techniques", ""))]
