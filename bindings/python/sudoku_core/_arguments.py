"""Python's values as the text that the engine reads."""

import json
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
        return puzzle
    return json.dumps(puzzle, default=_as_list)


def _as_list(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise TypeError(f"a puzzle is text, lists or an array, and not {type(value).__name__}")
    return value.tolist()


def options_of(arguments: Mapping[str, Any], *others: str) -> list[tuple[str, str]]:
    """The arguments that are set, but for the `others`, each as on the command line."""
    return [
        (name, text_of(value) if name in ("givens", "mask") else _written(value))
        for name, value in arguments.items()
        if value is not None and value is not False and name not in others
    ]


def _written(value: object) -> str:
    if isinstance(value, Path):
        return value.read_text(encoding="utf-8-sig")
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return "true" if value is True else str(value)
