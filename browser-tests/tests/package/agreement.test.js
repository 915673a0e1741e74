// The package, the library and the command line give the same answers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BINARY, PUZZLE, sudoku } from "../support.js";
import { ROOT, engine, project, put } from "./project.js";

const textOf = (path) => readFileSync(join(ROOT, path), "utf8");
const inCamelCase = (options) =>
  Object.fromEntries(Object.entries(options).map(([it, value]) => [it.replace(/_(.)/g, (_, letter) => letter.toUpperCase()), value]));

test("a report is the command's JSON", () => {
  for (const [name, puzzle, options] of JSON.parse(textOf("bindings/cases.json"))) {
    const pairs = Object.entries(options);
    const flags = pairs.map(([it, value]) => `--${it.replaceAll("_", "-")}${value === true ? "" : `=${value}`}`);
    const { stdout } = spawnSync(BINARY, [name, "--format", name === "solve" ? "line" : "json", ...flags], { input: puzzle ?? "", encoding: "utf8" });
    const camel = inCamelCase(options);
    assert.deepEqual(puzzle ? engine[name](puzzle, camel) : engine[name](camel), name === "solve" ? stdout.trim() : JSON.parse(stdout));
  }
});

test("the types have every field of real reports, and ask for none that they lack", () => {
  const typed = (type, value) => `(${JSON.stringify(value)}) satisfies Api.${type};`;
  const cases = JSON.parse(textOf("bindings/cases.json")).filter(([name]) => name !== "solve");
  const lines = cases.map(([name, puzzle, options]) =>
    typed(`${name[0].toUpperCase()}${name.slice(1)}Report`, engine[name](...(puzzle ? [puzzle] : []), inCamelCase(options))),
  );
  lines.push(typed("Technique[]", engine.techniques()), typed("Rule[]", engine.rules(engine.generate({ rules: "jigsaw,killer", seed: 1 }))));
  put("reports.ts", ['import type * as Api from "sudoku-core-wasm";', ...lines].join("\n"));
  const checked = spawnSync("tsc", ["--noEmit", "--strict", "--module", "nodenext", "reports.ts"], { cwd: project, encoding: "utf8" });
  assert.deepEqual([checked.status, checked.stdout], [0, ""]);
});

test("taking each hint's steps solves a puzzle, and each can be drawn", () => {
  for (const made of [engine.generate({ difficulty: "expert", seed: 1 }), engine.generate({ rules: "killer", size: 6, seed: 1 })]) {
    let game = made;
    for (let hint = engine.hint(game, { next: true }); hint.steps; hint = engine.hint(game, { next: true })) {
      for (const step of hint.steps) {
        assert.notEqual(engine.draw(game, { step }), engine.draw(game));
        game = engine.apply(game, step);
      }
    }
    assert.equal(game.position, made.solution);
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
  for (const [seed, index, size, difficulty, variant, ...line] of rows.map((row) => row.split(" "))) {
    const rules = variant === "classic" ? undefined : variant;
    const made = engine.generate({ seed: BigInt(seed), index: BigInt(index), size: Number(size), difficulty, rules });
    assert.equal(engine.write(made).trim(), line.join(" "));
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
