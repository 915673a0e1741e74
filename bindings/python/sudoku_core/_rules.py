"""Rules from functions, which are called at once and not kept. Each call gives a rule's text."""

import itertools
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from . import _engine
from ._arguments import Names
from ._errors import error_of

State = TypeVar("State", bound=Hashable)

_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
# The engine's limits, which are needed here to stop early.
_MOST_TRIED = 1 << 20
_MOST_STATES = 16_384


def predicate(cells: Names, passes: Callable[..., object], *, size: int = 9) -> str:
    """The digits of `cells`, such as "r1c1 r1c2", pass a test that has an argument for each.

    >>> predicate("r1c1 r1c2", lambda a, b: a * b == 12)
    'table:26/34/43/62:r1c1r1c2'
    """
    return _table(cells, _count(cells), "all", passes, size)


def neighbours(cells: Names, passes: Callable[[int, int], object], *, size: int = 9) -> str:
    """Each digit of `cells` and the next pass a test."""
    return _table(cells, 2, "neighbours", passes, size)


def every_pair(cells: Names, passes: Callable[[int, int], object], *, size: int = 9) -> str:
    """Each digit of `cells` and every later one pass a test."""
    return _table(cells, 2, "every-pair", passes, size)


def stepping(
    cells: Names,
    start: State,
    step: Callable[[State, int], State | None],
    accepts: Callable[[State], object] = lambda _: True,
    *,
    size: int = 9,
) -> str:
    """The digits of `cells` lead from `start` to a state that is accepted.

    `step` gives the state after one more digit, or None if that digit breaks the rule.

    >>> stepping("r1c1 r1c2", 0, lambda odd, digit: (odd + digit) % 2, bool, size=4)
    'automaton:24-0+13-1/*+13-0+24-1:r1c1r1c2'
    """
    length, digits = _count(cells), _digits(size)
    numbers, found, texts = {start: 0}, [(start, 0)], []
    for state, depth in found:
        items = ["*"] if accepts(state) else []
        for digit in digits if depth < length else ():
            following = step(state, digit)
            if following is None:
                continue
            if numbers.setdefault(following, len(found)) == len(found):
                found.append((following, depth + 1))
            items.append(f"{_SYMBOLS[digit]}-{numbers[following]}")
        _at_most(_MOST_STATES, "states in one table or pattern", len(found))
        texts.append("+".join(items) or ".")
    return _engine.call("rule", f"automaton:{'/'.join(texts)}:{_text(cells)}")


def named(rules: Names, name: str, sentence: str = "") -> str:
    """The same rules with a name, and a sentence that says what they ask, for hints and drawings."""
    text = rules if isinstance(rules, str) else ",".join(rules)
    return _engine.call("rule", text, [("name", name), ("sentence", sentence)])


def _table(cells: Names, width: int, span: str, passes: Callable[..., object], size: int) -> str:
    digits = _digits(size)
    _at_most(_MOST_TRIED, "tuples to try for one predicate", size**width)
    tuples = (it for it in itertools.product(digits, repeat=width) if passes(*it))
    text = "/".join("".join(_SYMBOLS[digit] for digit in it) for it in tuples)
    if not text:
        raise error_of("unreadable", "no digits pass the test", None)
    return _engine.call("rule", f"table:{text}:{_text(cells)}:{span}")


def _digits(size: int) -> Sequence[int]:
    _at_most(len(_SYMBOLS) - 1, "digits", size)
    return range(1, size + 1)


def _text(cells: Names) -> str:
    return (cells if isinstance(cells, str) else " ".join(cells)).replace(",", " ").lower()


def _count(cells: Names) -> int:
    return _text(cells).count("r")


def _at_most(limit: int, what: str, count: int) -> None:
    if count > limit:
        raise error_of("unreadable", f"a puzzle can have at most {limit} {what}", None)
