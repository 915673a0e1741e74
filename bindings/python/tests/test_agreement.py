"""The package, the library and the command line give the same answers."""

import json
import re
from types import UnionType
from typing import get_args, get_origin, get_type_hints

import pytest
from support import PUZZLE, ROOT, command

import sudoku_core as sudoku

CASES = json.loads((ROOT / "bindings/cases.json").read_text())
REFUSALS = json.loads((ROOT / "bindings/refusals.json").read_text())
GOLDENS = (ROOT / "sudoku-core/tests/goldens.txt").read_text().splitlines()[1:]


def flags_of(options):
    for name, value in options.items():
        yield "--" + name.replace("_", "-")
        if value is not True:
            yield ",".join(value) if isinstance(value, list) else str(value)


@pytest.mark.parametrize(("name", "puzzle", "options"), CASES)
def test_a_report_is_the_commands_json(name, puzzle, options):
    form = "line" if name == "solve" else "json"
    printed = command(name, "--format", form, *flags_of(options), text=puzzle)
    answer = getattr(sudoku, name)(*filter(None, [puzzle]), **options)
    assert answer == (printed if name == "solve" else json.loads(printed))
    assert_is_typed(answer)


def assert_is_typed(value):
    """Each field of a report is among its class's annotations, and has the type given there."""
    hints = get_type_hints(type(value))
    for key in value if hints else ():
        kind, field = hints[key.replace("-", "_")], getattr(value, key.replace("-", "_"))
        kinds = get_args(kind) if isinstance(kind, UnionType) else (kind,)
        assert isinstance(field, tuple(get_origin(it) or it for it in kinds)), key
        for item in field if isinstance(field, list) else ():
            assert_is_typed(item)


@pytest.mark.parametrize(("name", "options", "cause"), REFUSALS)
def test_a_bad_request_is_refused_with_the_commands_cause(name, options, cause):
    puzzles = [] if name == "generate" else [PUZZLE]
    with pytest.raises(sudoku.UnreadableError, match=re.escape(cause)):
        getattr(sudoku, name)(*puzzles, **options)


@pytest.mark.parametrize("row", GOLDENS)
def test_a_seed_gives_the_librarys_puzzle(row):
    seed, index, size, level, variant, line = row.split(maxsplit=5)
    request = {"seed": int(seed), "size": int(size), "difficulty": level}
    if variant != "classic":
        request["rules"] = variant
    assert sudoku.generate(index=int(index), **request).puzzle == line
    assert sudoku.generate_many(1, start=int(index), **request).puzzles == [line]


@pytest.mark.parametrize("form", ["line", "grid", "json", "csv", "sdk", "pencil-marks", "sukaku"])
def test_each_format_is_written_as_the_command_writes_it(form):
    assert sudoku.write(PUZZLE, form).strip() == command("convert", "--format", form, PUZZLE)


@pytest.mark.parametrize("form", ["line", "grid", "json", "csv", "iss", "f-puzzles"])
def test_a_variant_keeps_its_rules_through_each_format(form):
    killer = sudoku.generate(rules="killer", seed=3)
    [read] = sudoku.read(sudoku.write(killer, form))
    assert read.puzzle == killer.puzzle
    assert sudoku.solve(read) == killer.solution


def test_disguises_and_the_canonical_form_are_the_commands():
    disguises = command("convert", "--shuffle", "3", "--seed", "5", PUZZLE).split()
    assert [sudoku.shuffle(PUZZLE, seed=5, index=index).puzzle for index in range(3)] == disguises
    assert set(map(sudoku.canonical, disguises)) == {command("convert", "--canonical", PUZZLE)}
    with pytest.raises(sudoku.UnreadableError, match="9x9"):
        sudoku.canonical("." * 16)
