"""A fast Sudoku engine, for every size from 4x4 to 25x25 and for variant rules.

>>> made = generate(difficulty="hard", seed=42)
>>> solve(made.puzzle) == made.solution
True

A puzzle is text in any format that the engine reads, nested lists, a NumPy array or a report.
Most calls also take these:

rules
    Variant rules to add, such as "diagonal", or a list of them.
budget
    The work allowed for each puzzle, as a multiple of the default. `math.inf` sets no limit.
timeout
    The seconds allowed for the whole call.
"""

from ._batch import GenerateBatch, SolveBatch, explain_many, generate_many, rate_many, solve_many
from ._board import Board
from ._calls import count, explain, hint, rate, solve, validate
from ._errors import (
    ConflictError,
    GaveUpError,
    MultipleSolutionsError,
    SudokuError,
    UnreadableError,
    UnsolvableError,
)
from ._formats import draw, read, write
from ._making import canonical, generate, shuffle
from ._play import apply, candidates, rules, statement, techniques
from ._reports import (
    ExplainReport,
    GenerateReport,
    HintReport,
    RateReport,
    ReadReport,
    Report,
    Rule,
    Step,
    Technique,
    ValidateReport,
)
from ._rules import every_pair, named, neighbours, predicate, stepping

__all__ = [
    "Board",
    "ConflictError",
    "ExplainReport",
    "GaveUpError",
    "GenerateBatch",
    "GenerateReport",
    "HintReport",
    "MultipleSolutionsError",
    "RateReport",
    "ReadReport",
    "Report",
    "Rule",
    "SolveBatch",
    "Step",
    "SudokuError",
    "Technique",
    "UnreadableError",
    "UnsolvableError",
    "ValidateReport",
    "apply",
    "candidates",
    "canonical",
    "count",
    "draw",
    "every_pair",
    "explain",
    "explain_many",
    "generate",
    "generate_many",
    "hint",
    "named",
    "neighbours",
    "predicate",
    "rate",
    "rate_many",
    "read",
    "rules",
    "shuffle",
    "solve",
    "solve_many",
    "statement",
    "stepping",
    "techniques",
    "validate",
    "write",
]
