"""The calls that take or make many puzzles, on all cores and without the GIL."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from math import prod
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    Literal,
    Protocol,
    TypedDict,
    TypeVar,
    Unpack,
    overload,
)

from . import _engine
from ._arguments import Language, Names, Puzzle, is_report, options_of, text_of
from ._board import Board, board_of
from ._errors import UnreadableError
from ._making import Request, seed_or_random
from ._reports import ExplainReport, RateReport

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Boards = TypeVar("Boards")

# A batch has an entry for each row, even for one that there was no time for.
_MOST_MADE = 10_000_000


class _Numbers(Protocol):
    def __array__(self) -> Any: ...


class _Work(TypedDict, total=False):
    threads: int | None
    box: str | None
    rules: Names | None
    symbols: str | None
    budget: float | None
    timeout: float | None


class _SolveOptions(_Work, total=False):
    first: bool


class _ExplainOptions(_Work, total=False):
    brief: bool
    method: Literal["scale", "players"] | None
    techniques: Names | None
    max_rating: float | None
    language: Language | None


@dataclass(frozen=True)
class SolveBatch(Generic[Boards]):
    """A solution and a status for each row. `errors` says, by its index, why a row has none."""

    solutions: Boards
    statuses: list[str]
    errors: dict[int, str]


@dataclass(frozen=True)
class GenerateBatch(Generic[Boards]):
    """A slice of the run of `seed`. `errors` says, by its index, why a row has no puzzle.

    An array has the digits alone, so pass `rules` and `box` on with it.
    """

    puzzles: Boards
    solutions: Boards
    statuses: list[str]
    errors: dict[int, str]
    seed: int
    rules: str | None
    box: str | None
    _lines: list[Board | None] = field(repr=False)

    @cached_property
    def reports(self) -> list[RateReport | None]:
        """Each puzzle's level, rating and minutes, worked out when they are first asked for."""
        rated = iter(rate_many([line for line in self._lines if line]))
        return [next(rated) if line else None for line in self._lines]

    @property
    def difficulties(self) -> list[str | None]:
        """Each puzzle's level."""
        return [it.difficulty if it else None for it in self.reports]

    @property
    def ratings(self) -> list[float | None]:
        """Each puzzle's rating, if it is a classic 9x9."""
        return [it.rating if it else None for it in self.reports]


@overload
def solve_many(
    puzzles: _Numbers, **options: Unpack[_SolveOptions]
) -> "SolveBatch[NDArray[np.uint8]]": ...
@overload
def solve_many(
    puzzles: Iterable[Puzzle], **options: Unpack[_SolveOptions]
) -> SolveBatch[list[Board | None]]: ...
def solve_many(puzzles: Any, **options: Unpack[_SolveOptions]) -> SolveBatch[Any]:
    """The only solution of each puzzle or, with `first`, any one. A bad row stops no other.

    An array of numbers, (n, 81) or (n, 9, 9) or the like, gives one of the same shape with zeros
    in a row that has no solution. Anything else gives a list of boards, with None there.

    It also takes `threads`, `box`, `rules`, `symbols`, `budget` and `timeout`. The rows that a timeout cuts
    off are "gave-up".

    >>> solve_many(["..4.3......2.1..", "11..............", "?"]).statuses
    ['unique', 'conflict', 'unreadable']
    """
    rows, shape = _rows(puzzles)
    out = None if shape is None else _numpy().zeros(rows.shape, "uint8")
    lines, remarks = _engine.solve_many(rows, out, options_of(options))
    usual = "solvable" if options.get("first") else "unique"
    solutions = [line and board_of(line) for line in lines] if out is None else out.reshape(shape)
    return SolveBatch(solutions, *_outcomes(len(rows), usual, remarks))


def rate_many(puzzles: _Numbers | Iterable[Puzzle], **options: Unpack[_Work]) -> list[RateReport]:
    """A report for each puzzle of a list or an array. One that cannot be rated has an `error`.

    It also takes `threads`, `box`, `rules`, `symbols`, `budget` and `timeout`.
    """
    reports = _engine.rate_many(_rows(puzzles)[0], options_of(options))
    return [RateReport(json.loads(report)) for report in reports]


def explain_many(
    puzzles: _Numbers | Iterable[Puzzle], **options: Unpack[_ExplainOptions]
) -> list[ExplainReport]:
    """The steps of each puzzle, with the options of `explain` and `threads`.

    >>> [len(it.steps) for it in explain_many(["..4.3......2.1..", "?"])]
    [12, 0]
    """
    reports = _engine.explain_many(_rows(puzzles)[0], options_of(options))
    return [ExplainReport(json.loads(report)) for report in reports]


@overload
def generate_many(
    count: int,
    *,
    start: int = 0,
    array: Literal[False] = False,
    threads: int | None = None,
    **request: Unpack[Request],
) -> GenerateBatch[list[Board | None]]: ...
@overload
def generate_many(
    count: int,
    *,
    start: int = 0,
    array: Literal[True],
    threads: int | None = None,
    **request: Unpack[Request],
) -> "GenerateBatch[NDArray[np.uint8]]": ...
def generate_many(
    count: int,
    *,
    start: int = 0,
    array: bool = False,
    threads: int | None = None,
    **request: Unpack[Request],
) -> GenerateBatch[Any]:
    """`count` puzzles of a run, from index `start` on, with the options of `generate`.

    They are lists of boards or, with `array`, NumPy arrays of shape (count, rows, columns). A row
    that gave up is None, or zeros. So are the places between overlapping grids.
    """
    if not 0 <= count <= _MOST_MADE:
        raise UnreadableError(f"a batch has 0 to {_MOST_MADE:,} puzzles; `start` makes the next")
    seed = seed_or_random(request.get("seed"))
    options = {**request, "seed": seed, "start": start, "threads": threads, "array": array}
    made, remarks = _engine.generate_many(count, options_of(options))
    late = [None] * (count - len(made))
    lines = [row and board_of(row[0]) for row in made] + late
    puzzles: Any = lines
    solutions: Any = [row and board_of(row[1]) for row in made] + late
    tags = {}
    if array:
        shape = next((row[4] for row in made if row), (_side_of(request),) * 2)
        puzzles = _stacked([row and row[2] for row in made], count, shape)
        solutions = _stacked([row and row[3] for row in made], count, shape)
        tags = dict(re.findall(r" (rules|box)=(\S+)", next((row[0] for row in made if row), "")))
    statuses, errors = _outcomes(len(made), "unique", remarks)
    statuses += ["gave-up"] * len(late)
    errors.update(zip(range(len(made), count), repeat("the time ran out")))
    return GenerateBatch(
        puzzles, solutions, statuses, errors, int(seed), tags.get("rules"), tags.get("box"), lines
    )


def _numpy() -> Any:
    """NumPy is needed only by those who pass or ask for an array."""
    import numpy

    return numpy


def _rows(puzzles: Any) -> tuple[Any, tuple[int, ...] | None]:
    """A list of texts, or a table of numbers with the shape that it came in."""
    if isinstance(puzzles, str | dict):
        raise TypeError("expected a list or an array of puzzles; read() makes one from text")
    if is_report(puzzles) and hasattr(puzzles, "columns"):
        puzzles = puzzles.to_dict("records")
    elif hasattr(puzzles, "__array__"):
        puzzles = _numpy().ma.filled(puzzles, 0)
        if puzzles.dtype.kind in "iuf":
            if puzzles.ndim < 2:
                raise UnreadableError(f"expected a row for each puzzle, found {puzzles.shape}")
            kind = puzzles.dtype if puzzles.dtype in _READ_IN_PLACE else "float64"
            table = _numpy().require(puzzles, kind, ["C", "A"])
            return table.reshape(len(table), prod(table.shape[1:])), table.shape
    return [_text_of_row(puzzle) for puzzle in puzzles], None


def _text_of_row(puzzle: object) -> str:
    """What is no puzzle becomes text that is none either, so that it stops no other row."""
    try:
        return text_of(puzzle)
    except (TypeError, ValueError):
        return f"a value of type {type(puzzle).__name__}"


_READ_IN_PLACE = ("uint8", "int8", "int32", "int64", "float32", "float64")


def _side_of(request: Request) -> int:
    """The side that a request's `size` names. The engine has checked its form."""
    return int(re.split(r"\D", str(request.get("size") or 9))[0])


def _stacked(grids: list[bytes | None], count: int, shape: tuple[int, ...]) -> Any:
    cells = b"".join(grid or bytes(prod(shape)) for grid in grids)
    stack = _numpy().zeros((count, *shape), "uint8")
    stack.reshape(-1)[: len(cells)] = _numpy().frombuffer(cells, "uint8")
    return stack


def _outcomes(
    count: int, usual: str, remarks: list[tuple[int, str, str | None]]
) -> tuple[list[str], dict[int, str]]:
    statuses = [usual] * count
    for index, status, _ in remarks:
        statuses[index] = status
    return statuses, {index: why for index, _, why in sorted(remarks) if why is not None}
