"""Types for the library's reports. The classes only annotate: the fields come from the engine."""

from functools import cache
from typing import TYPE_CHECKING, Any, get_args, get_origin, get_type_hints

from ._board import Board, board_of

_TAGS = ("box", "rules", "symbols", "word")


class _Fields(dict[str, Any]):
    """A dict whose items are also attributes, with `_` for `-`.

    A field that does not apply is missing as an item. As an attribute it is None, or an empty list.
    """

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            kind, key = _annotations(type(self)).get(name), name.replace("_", "-")
            if kind is None and key not in self:
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            value = self.get(key)
            if get_origin(kind) is list:
                return [_typed(item, *get_args(kind)) for item in value or ()]
            if value is not None and Board in (kind, *get_args(kind)):
                tags = [f"{tag}={self[tag]}" for tag in _TAGS if tag in self]
                return board_of(" ".join([value, *tags]))
            return value

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *_annotations(type(self))]


_annotations = cache(get_type_hints)


def _typed(item: Any, kind: type) -> Any:
    return kind(item) if isinstance(item, dict) else item


class Candidate(_Fields):
    """A digit in a cell, which is named like "r1c2"."""

    cell: str
    digit: int


class Conflict(_Fields):
    """A digit that repeats in a house."""

    digit: int
    house: str
    cells: list[str]


class Violation(_Fields):
    """A broken rule of a variant."""

    rule: str
    cells: list[str]
    message: str


class Mistake(_Fields):
    """A wrong entry, or pencil marks that lack the right digit."""

    cell: str
    kind: str


class Group(_Fields):
    """A part of a step, with its role."""

    role: str
    house: str | None
    rule: str | None
    cells: list[str]
    candidates: list[Candidate]


class Marks(_Fields):
    """The pencil marks of a cell."""

    cell: str
    digits: list[int]


class Step(_Fields):
    """One deduction."""

    technique: str | None
    pattern: str | None
    rating: float | None
    difficulty: str | None
    break_in: bool | None
    explanation: str
    message: dict[str, Any]
    notation: str | None
    houses: list[str]
    cells: list[str]
    candidates: list[Candidate]
    groups: list[Group]
    chains: list[dict[str, Any]]
    placements: list[Candidate]
    eliminations: list[Candidate]
    rule: str | None
    total: int | None
    combinations: list[list[int]]
    cages: list[str]
    marks: list[Marks]


class Rule(_Fields):
    """A variant's rule. `groups` are its cells in parts, or the houses that it adds."""

    name: str
    text: str
    number: int | None
    cells: list[str]
    groups: list[list[str]]


class Technique(_Fields):
    """A technique, with the least rating of its steps."""

    technique: str
    rating: float
    difficulty: str
    patterns: list[str]
    methods: list[str]


class Report(_Fields):
    """The JSON record of a command, as a dict. Any call takes it in place of its puzzle.

    Its fields are also attributes, with `_` for `-`. There a board is a `Board`, with its rules,
    and a field that does not apply is None or an empty list.
    """

    record: int
    status: str
    puzzle: Board
    box: str | None
    rules: str | None
    symbols: str | None
    word: str | None
    position: Board | None
    candidates: str | None
    meta: dict[str, str] | None
    conflicts: list[Conflict]
    violations: list[Violation]
    error: str | None
    file: str | None
    line: int | None
    column: int | None


class ReadReport(Report):
    """All that was read of a record. One that is "unreadable" has an `error` and no puzzle."""

    solution: Board | None


class ValidateReport(Report):
    """Whether a puzzle is proper, and if not, why."""

    solution: Board | None
    other_solution: Board | None
    minimal: bool | None
    spare_rules: list[str]
    clash: dict[str, Any] | None
    mistakes: list[Mistake]


class HintReport(Report):
    """The next steps of a game, or its conflicts or mistakes."""

    steps: list[Step]
    mistakes: list[Mistake]
    marks_used: list[str]
    clash: dict[str, Any] | None


class ExplainReport(Report):
    """The steps to the `solution` or, if they are stuck, to the board that they `reached`."""

    steps: list[Step]
    solution: Board | None
    reached: Board | None


class _Graded(Report):
    difficulty: str | None
    rating: float | None
    pearl: float | None
    diamond: float | None
    technique: str | None
    effort: int | None
    minutes: float | None


class RateReport(_Graded):
    """How hard a puzzle is. Only a classic 9x9 has a `rating`."""

    exact: bool | None


class GenerateReport(_Graded):
    """A new puzzle. Its `seed`, `index` and options make it again in this version."""

    solution: Board
    clues: int
    seed: str
    index: int
