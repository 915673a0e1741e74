// The package, the library and the command line give the same answers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BINARY, PUZZLE, sudoku } from "../support.js";
import { ROOT, engine } from "./project.js";

const textOf = (path) => readFileSync(join(ROOT, path), "utf8");
const inCamelCase = (options) =>
  Object.fromEntries(Object.entries(options).map(([it, value]) => [it.replace(/_(.)/g, (_, letter) => letter.toUpperCase()), value]));

test("a report is the command's JSON", () => {
  for (const [name, puzzle, options] of JSON.parse(textOf("bindings/cases.json"))) {
    const pairs = Object.entries(options);
    const flags = pairs.map(([it, value]) => `--${it.replaceAll("_", "-")}${value === true ? "" : `=${value}`}`);
    const { stdout } = spawnSync(BINARY, [name, "--format", "json", ...flags], { input: puzzle ?? "" });
    const camel = inCamelCase(options);
    assert.deepEqual(puzzle ? engine[name](puzzle, camel) : engine[name](camel), JSON.parse(stdout));
  }
});

test("a bad request is refused with the command's cause", () => {
  for (const [name, options, cause] of JSON.parse(textOf("bindings/refusals.json"))) {
    const puzzles = name === "generate" ? [] : [PUZZLE];
    const hasCause = (error) => error.status === "unreadable" && error.message.includes(cause);
    assert.throws(() => engine[name](...puzzles, inCamelCase(options)), hasCause, cause);
  }
});

test("a seed gives the library's puzzle", () => {
  const rows = textOf("sudoku-core/tests/goldens.txt").trim().split("\n").slice(1);
  assert(rows.length >= 10);
  for (const [seed, index, size, difficulty, puzzle] of rows.map((row) => row.split(" "))) {
    assert.equal(engine.generate({ seed: BigInt(seed), index: BigInt(index), size: Number(size), difficulty }).puzzle, puzzle);
  }
});

test("each format is written as the command writes it", () => {
  for (const format of ["line", "grid", "json", "csv", "sdk", "pencil-marks", "sukaku"]) {
    assert.equal(engine.write(PUZZLE, format).trim(), sudoku(["convert", "--format", format, PUZZLE]));
  }
});

test("a variant keeps its rules through each format", () => {
  const killer = engine.generate({ rules: "killer", seed: 3 });
  for (const format of ["line", "grid", "json", "csv", "iss", "f-puzzles"]) {
    const [read] = engine.read(engine.write(killer, format));
    assert.equal(engine.solve(read), `${killer.solution} rules=${killer.rules}`);
  }
});
