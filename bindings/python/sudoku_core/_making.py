"""The calls that make a puzzle, or another form of one."""

import json
import secrets
from typing import TypedDict, Unpack

from . import _engine
from ._arguments import Names, Puzzle, call, options_of
from ._board import Board, board_of
from ._reports import GenerateReport, ReadReport


class Request(TypedDict, total=False):
    """The options of `generate` and `generate_many`."""

    difficulty: Names | None
    seed: int | str | None
    size: int | str | None
    box: str | None
    rules: Names | None
    symmetry: str | None
    clues: int | tuple[int, int] | None
    rating: float | tuple[float, float] | None
    effort: int | tuple[int, int] | None
    minutes: float | tuple[float, float] | None
    techniques: Names | None
    require: Names | None
    practice: bool
    mask: str | None
    minimal: bool
    alphabet: str | None
    symbols: str | None
    word: Names | None
    budget: float | None
    timeout: float | None


def seed_or_random(seed: int | str | None) -> int | str:
    return secrets.randbits(64) if seed is None else seed


def generate(*, index: int = 0, **request: Unpack[Request]) -> GenerateReport:
    """Puzzle `index` of the run that `seed` names, or of a random one. It has one solution.

    difficulty
        "easy", "medium", "hard", "expert", "extreme" or "any", or a list of them to take turns.
    size, box, alphabet
        The side, a box's rows and columns such as "3x2", and the symbols of a large board.
    symbols, word
        Characters for the digits, such as "ABCDEF"; or a word that a row of the solution spells.
    rules
        Variants, such as "samurai" or ["thermo", "diagonal"], and rules that every puzzle has.
    clues, rating, effort, minutes
        A number, or a pair that gives the lowest and the highest.
    symmetry, mask, minimal
        The clues' symmetry, such as "rotational"; their exact pattern; that each is needed.
    techniques, require
        The only techniques that the solve may use, and those that it must.
    practice
        Add the `position` and `candidates` at which the first step of `require` comes next.
    budget, timeout
        As for any call.
    """
    options = options_of({**request, "seed": seed_or_random(request.get("seed")), "index": index})
    return GenerateReport(json.loads(_engine.call("generate", "", options)))


def canonical(puzzle: Puzzle) -> Board:
    """The form that all disguises of a classic 9x9 board share. It is a key for finding repeats."""
    return board_of(call("canonical", locals()))


def shuffle(puzzle: Puzzle, *, seed: int | str | None = None, index: int = 0) -> ReadReport:
    """Disguise `index` of `seed`, or a random one, of a puzzle.

    A report's solution, entries and marks move along with its clues.

    >>> made = generate(seed=1)
    >>> canonical(shuffle(made).puzzle) == canonical(made.puzzle)
    True
    """
    seed = seed_or_random(seed)
    return ReadReport(json.loads(call("shuffle", locals())))
