"""Holds the shared library to the command line: `agreement.py LIBRARY COMMAND`."""

import ctypes
import json
import subprocess
import sys
from pathlib import Path

library = ctypes.CDLL(sys.argv[1])
library.sudoku_call.restype = ctypes.c_void_p
library.sudoku_free.argtypes = [ctypes.c_void_p]


def call(name, text, options):
    result = library.sudoku_call(name.encode(), text.encode(), json.dumps(options).encode())
    try:
        return json.loads(ctypes.string_at(result))
    finally:
        library.sudoku_free(result)


def flag(name, value):
    written = ",".join(value) if isinstance(value, list) else value
    return "--" + name.replace("_", "-") + ("" if value is True else f"={written}")


for name, puzzle, options in json.loads((Path(__file__).parents[2] / "cases.json").read_text()):
    form = "line" if name == "solve" else "json"
    arguments = [sys.argv[2], name, "--format", form, *(flag(*it) for it in options.items())]
    run = subprocess.run(arguments, input=puzzle or "", capture_output=True, text=True, check=False)
    expected = run.stdout.strip() if name == "solve" else json.loads(run.stdout)
    assert call(name, puzzle or "", options) == {"answer": expected}, (name, puzzle, options)
