"""The packages beside their peers, on one thread. They take turns, and each keeps its least time."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import rustoku  # type: ignore[import-not-found]

import sudoku_core

BINARY, WORK = sys.argv[1], Path(sys.argv[2])
ROUNDS = 15
ROWS = 1_000_000

# Gives the seconds that one puzzle takes.
Runner = Callable[[], float]


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def timed(work: Callable[[], Any], expected: Any) -> Runner:
    def runner() -> float:
        start = time.perf_counter()
        answers = work()
        seconds = time.perf_counter() - start
        assert np.array_equal(answers, expected)
        return seconds / len(expected)

    return runner


def native(strategy: str, file: Path) -> Runner:
    def runner() -> float:
        options = ["--strategy", strategy, "--time-limit", "60", "--format", "json"]
        report = json.loads(run(BINARY, "bench", file, *options))
        assert report["outcome"] == "right"
        return 1 / float(report["puzzles-per-second"])

    return runner


def command(file: Path, solutions: list[str]) -> Runner:
    def runner() -> float:
        with (WORK / "solved.txt").open("wb") as out:
            start = time.perf_counter()
            subprocess.run([BINARY, "solve", "--threads", "1", file], check=True, stdout=out)
            seconds = time.perf_counter() - start
        assert (WORK / "solved.txt").read_text().split() == solutions
        return seconds / len(solutions)

    return runner


def node(job: str, file: Path) -> Runner:
    return lambda: float(run("node", Path(__file__).with_name("node.js"), job, file))


def compare(job: str, ours: Runner, name: str, peer: Runner) -> None:
    rounds = [(ours(), peer()) for _ in range(ROUNDS)]
    our_time, their_time = (1e6 * min(times) for times in zip(*rounds, strict=True))
    print(f"| {job} | {our_time:.2f} | {name} | {their_time:.2f} | {our_time / their_time:.3g} |")


def write(name: str, lines: list[str]) -> Path:
    (WORK / name).write_text("\n".join(lines) + "\n")
    return WORK / name


def array_of(lines: list[str]) -> Any:
    symbols = np.frombuffer("".join(lines).replace(".", "0").encode(), np.uint8)
    return (symbols - ord("0")).reshape(-1, 81)


def main() -> None:
    request = ["--difficulty", "any", "--minimal", "--symmetry", "none", "--seed", "1"]
    puzzles = run(BINARY, "generate", "-n", str(ROWS), *request).split()
    solutions = run(BINARY, "solve", write("all.txt", puzzles)).split()
    few, answers = [line.replace(".", "0") for line in puzzles[:20_000]], solutions[:20_000]
    few_file = write("few.txt", few)
    pairs = write("pairs.txt", [" ".join(pair) for pair in zip(few, answers, strict=True)])
    array = array_of(puzzles)

    print("| Job | Ours, µs | Beside | Its µs | Ratio of times |\n|---|--:|---|--:|--:|")
    compare(
        "Python, `solve`",
        timed(lambda: [sudoku_core.solve(line) for line in few], answers),
        "rustoku's `solve`",
        timed(lambda: [rustoku.solve(line) for line in few], answers),
    )
    many = timed(lambda: sudoku_core.solve_many(array, threads=1).solutions, array_of(solutions))
    compare("Python, `solve_many`", many, "`sudoku solve`", command(WORK / "all.txt", solutions))
    compare("Node, `solve`", node("solve", pairs), "native `bands`", native("bands", few_file))
    print(f"| Node, a hard puzzle | {1e6 * node('generate', pairs)():.0f} | | | |")


main()
