"""The calls that read, write and draw."""

import json
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from . import _engine
from ._arguments import Names, Puzzle, call, options_of, text_of
from ._reports import ReadReport


def read(
    text: str,
    *,
    input_format: str | None = None,
    size: int | str | None = None,
    box: str | None = None,
    alphabet: str | None = None,
    rules: Names | None = None,
    symbols: str | None = None,
    typed_rules_only: bool = False,
) -> list[ReadReport]:
    """Every record of a file's text, in any format. A bad one has a status, and stops no other.

    >>> read("id,puzzle\\n7,..4.3......2.1..")[0].meta
    {'id': '7'}
    """
    records, remarks = json.loads(_engine.call("read", text, options_of(locals(), "text")))
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return [ReadReport(record) for record in records]


def write(
    puzzles: Puzzle | Sequence[Puzzle],
    format: Literal[
        "line", "grid", "json", "csv", "sdk", "pencil-marks", "sukaku", "iss", "f-puzzles"
    ] = "line",
    *,
    rules: Names | None = None,
    symbols: str | None = None,
) -> str:
    """A puzzle, or a list of them, as text. Only JSON and CSV hold all that a record has."""
    return _engine.call("write", text_of(puzzles), options_of(locals(), "puzzles"))


def draw(
    puzzle: Puzzle,
    *,
    answer: bool = False,
    step: Mapping[str, Any] | None = None,
    title: str | None = None,
    rules: Names | None = None,
    symbols: str | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> str:
    """An SVG document of the puzzle, of its `answer`, or of a `step` in it.

    `title` names it to a screen reader.
    """
    return call("draw", locals())
