"""Python's values as the text that the engine reads."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from . import _engine


class Array(Protocol):
    """A NumPy array, or anything like one."""

    def tolist(self) -> Any: ...


Puzzle: TypeAlias = str | Sequence[Any] | Mapping[str, Any] | Array
Names: TypeAlias = str | Sequence[str]
Language: TypeAlias = str | Path


def call(name: str, arguments: Mapping[str, Any]) -> str:
    """The engine's answer to a call whose `arguments` are a `puzzle` and options."""
    return _engine.call(name, text_of(arguments["puzzle"]), options_of(arguments, "puzzle"))


def text_of(puzzle: object) -> str:
    if isinstance(puzzle, str):
        # A lone surrogate has no UTF-8, so it becomes a character that the reader names.
        return puzzle if puzzle.isascii() else text_of(puzzle.encode(errors="surrogatepass"))
    if isinstance(puzzle, bytes):
        return puzzle.decode(errors="replace")
    return json.dumps(_plain(puzzle), default=_listed)


def is_report(value: Any) -> bool:
    """Whether it has a field or a column that is called puzzle, as pandas's tables and rows may."""
    names = value.keys() if hasattr(value, "keys") else ()
    return any(isinstance(name, str) and name == "puzzle" for name in names)


def _plain(value: Any) -> Any:
    """A report as a dict, without the fields that a table has filled in as missing."""
    if not is_report(value):
        return value
    if hasattr(value, "columns"):
        return [_plain(row) for row in value.to_dict("records")]
    return {name: it for name, it in value.items() if not _is_missing(it)}


def _is_missing(value: object) -> bool:
    is_nan = isinstance(value, float) and math.isnan(value)
    return value is None or is_nan or type(value).__name__ == "NAType"


def _listed(value: Any) -> Any:
    if is_report(value):
        return _plain(value)
    if not hasattr(value, "tolist"):
        raise TypeError(f"a puzzle is text, lists or an array, and not {type(value).__name__}")
    return value.tolist()


def options_of(arguments: Mapping[str, Any], *others: str) -> list[tuple[str, str]]:
    """The arguments that are set, but for the `others`, each as on the command line."""
    return [
        (name, text_of(value) if name in ("givens", "mask", "step") else _written(value))
        for name, value in arguments.items()
        if value is not None and value is not False and name not in others
    ]


def _written(value: object) -> str:
    if isinstance(value, Path):
        return value.read_text(encoding="utf-8-sig")
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    # NumPy's booleans are not Python's, but are written as they are.
    return str(value).lower() if type(value).__name__ in ("bool", "bool_") else str(value)
