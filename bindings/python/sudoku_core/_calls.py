"""The calls that take or make one puzzle, and those that read and write."""

import json
import secrets
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict, Unpack

from . import _engine
from ._arguments import Names, Puzzle, options_of, text_of
from ._board import Board, board_of
from ._reports import (
    ExplainReport,
    GenerateReport,
    HintReport,
    RateReport,
    ReadReport,
    ValidateReport,
)


def _call(name: str, arguments: Mapping[str, Any]) -> str:
    return _engine.call(name, text_of(arguments["puzzle"]), options_of(arguments, "puzzle"))


def solve(
    puzzle: Puzzle,
    *,
    first: bool = False,
    rules: Names | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> Board:
    """The puzzle's only solution or, with `first`, any one.

    >>> solve("..4.3......2.1..")
    '1243342143122134'
    """
    # Gathering the options would take a good part of the call's time.
    if rules is None and budget is None and timeout is None and not first:
        return board_of(_engine.solve(text_of(puzzle)))
    return board_of(_call("solve", locals()))


def count(
    puzzle: Puzzle,
    *,
    limit: int = 1_000_000,
    rules: Names | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> int:
    """The number of solutions, or `limit` if there are at least that many.

    >>> count("." * 16)
    288
    """
    return int(_call("count", locals()))


def validate(
    puzzle: Puzzle,
    *,
    rules_only: bool = False,
    minimal: bool = False,
    check_solution: bool = False,
    rules: Names | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> ValidateReport:
    """What is wrong with a puzzle, if anything. It raises only if it cannot tell.

    `rules_only` makes no search, `minimal` asks whether every clue is needed, and `check_solution`
    checks the solution that a record has beside its puzzle.

    >>> validate("11" + "." * 14).conflicts[0].house
    'row 1'
    """
    return ValidateReport(json.loads(_call("validate", locals())))


def hint(
    puzzle: Puzzle,
    *,
    givens: Puzzle | None = None,
    detail: Literal[1, 2, 3] = 3,
    all: bool = False,
    candidates: bool = False,
    partial_marks: bool = False,
    method: Literal["scale", "players"] | None = None,
    techniques: Names | None = None,
    max_rating: float | None = None,
    rules: Names | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> HintReport:
    """The next steps from a position, or its conflicts or mistakes.

    With the `givens`, wrong entries are found. `detail` 1 says where to look, 2 names the technique
    and 3 gives the reason. `all` lists every step that can be taken now, and `candidates` adds each
    cell's. `partial_marks` takes pencil marks as notes, and not as all that a cell can hold.

    >>> hint("..4.3......2.1..").steps[0].placements
    [{'cell': 'r1c1', 'digit': 1}]
    """
    return HintReport(json.loads(_call("hint", locals())))


def explain(
    puzzle: Puzzle,
    *,
    method: Literal["scale", "players"] | None = None,
    techniques: Names | None = None,
    max_rating: float | None = None,
    rules: Names | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> ExplainReport:
    """Every step of a solve, by the rating scale's techniques or by the players' patterns."""
    return ExplainReport(json.loads(_call("explain", locals())))


def rate(
    puzzle: Puzzle,
    *,
    rules: Names | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> RateReport:
    """How hard a puzzle is.

    >>> rate("..4.3......2.1..").difficulty
    'easy'
    """
    return RateReport(json.loads(_call("rate", locals())))


class Request(TypedDict, total=False):
    """The options of `generate` and `generate_many`."""

    difficulty: Names | None
    seed: int | str | None
    size: int | None
    box: str | None
    rules: Names | None
    symmetry: str | None
    clues: int | tuple[int, int] | None
    rating: float | tuple[float, float] | None
    effort: int | tuple[int, int] | None
    techniques: Names | None
    require: Names | None
    mask: str | None
    minimal: bool
    alphabet: str | None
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
    rules
        Variants, such as "killer" or ["thermo", "diagonal"].
    clues, rating, effort
        A number, or a pair that gives the lowest and the highest.
    symmetry, mask, minimal
        The clues' symmetry, such as "rotational"; their exact pattern; that each is needed.
    techniques, require
        The only techniques that the solve may use, and those that it must.
    budget, timeout
        As for any call.
    """
    options = options_of({**request, "seed": seed_or_random(request.get("seed")), "index": index})
    return GenerateReport(json.loads(_engine.call("generate", "", options)))


def canonical(puzzle: Puzzle) -> Board:
    """The form that all disguises of a classic 9x9 board share. It is a key for finding repeats."""
    return board_of(_call("canonical", locals()))


def shuffle(puzzle: Puzzle, *, seed: int | str | None = None, index: int = 0) -> ReadReport:
    """Disguise `index` of `seed`, or a random one, of a classic 9x9 puzzle.

    A report's solution, entries and marks move along with its clues.

    >>> made = generate(seed=1)
    >>> canonical(shuffle(made).puzzle) == canonical(made.puzzle)
    True
    """
    seed = seed_or_random(seed)
    return ReadReport(json.loads(_call("shuffle", locals())))


def read(
    text: str,
    *,
    input_format: str | None = None,
    size: int | None = None,
    box: str | None = None,
    alphabet: str | None = None,
    rules: Names | None = None,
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
) -> str:
    """A puzzle, or a list of them, as text. Only JSON and CSV hold all that a record has."""
    return _engine.call("write", text_of(puzzles), options_of(locals(), "puzzles"))


def draw(
    puzzle: Puzzle,
    *,
    answer: bool = False,
    title: str | None = None,
    rules: Names | None = None,
    budget: float | None = None,
    timeout: float | None = None,
) -> str:
    """An SVG document of the puzzle, or of its `answer`. `title` names it to a screen reader."""
    return _call("draw", locals())
