"""A grid with its rules."""

import json
from collections.abc import Callable
from typing import Self

from . import _engine
from ._arguments import Names, Puzzle, options_of, text_of


class Board(str):
    """A puzzle or a solution, as its line of text. A variant's line has its rules too.

    It is a string, so it can be compared, hashed and stored as one. In a notebook it draws itself.
    `box` is a box's rows and columns, such as "3x2", and `alphabet` the symbols of a large board.
    `symbols` are characters of your own for the digits, which the line then names.
    `typed_rules_only` takes a link even if a rule must be in its prose or drawings.

    >>> Board([[0, 0, 4, 0], [3, 0, 0, 0], [0, 0, 0, 2], [0, 1, 0, 0]])
    '..4.3......2.1..'
    """

    __slots__ = ()

    def __new__(
        cls,
        puzzle: Puzzle,
        *,
        rules: Names | None = None,
        box: str | None = None,
        alphabet: str | None = None,
        symbols: str | None = None,
        typed_rules_only: bool = False,
    ) -> Self:
        options = options_of(locals(), "cls", "puzzle", "__class__")
        return super().__new__(cls, _engine.call("line", text_of(puzzle), options))

    def tolist(self) -> list[list[int]]:
        """The rows of digits, with 0 for a blank and for a place between overlapping grids."""
        rows: list[list[int]] = json.loads(_engine.call("rows", self))
        return rows

    def _repr_svg_(self) -> str:
        return _engine.call("draw", self)

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        return type(self), (str(self),)


def board_of(line: str) -> Board:
    """A line that the engine wrote, which needs no second reading."""
    return str.__new__(Board, line)
