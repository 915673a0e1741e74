import assert from "node:assert/strict";
import { test } from "node:test";

import { PUZZLE, SOLUTION } from "../support.js";
import { engine } from "./project.js";

const { SudokuError, canonical, count, draw, generate, read, shuffle, solve } = engine;

function throwsWith(status, words, call) {
  assert.throws(call, (error) => {
    assert(error instanceof SudokuError, error);
    assert.match(error.message, words);
    return error.status === status;
  });
}

test("a puzzle is taken in any form", () => {
  const cells = [...PUZZLE].map((symbol) => Number(symbol) || 0);
  const rows = Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9));
  const nulls = rows.map((row) => row.map((digit) => digit || null));
  const typed = [Uint8Array.from(cells), rows.map((row) => Int32Array.from(row))];
  for (const form of [cells, rows, nulls, ...typed, rows.join("\r\n"), { puzzle: rows }]) assert.equal(solve(form), SOLUTION);
});

test("each outcome is thrown with its status", () => {
  throwsWith("unreadable", /80 cells/, () => solve(PUZZLE.slice(1)));
  throwsWith("conflict", /row 1/, () => solve("11".padEnd(81, ".")));
  throwsWith("unsolvable", /no solution/, () => solve("12345678.........9".padEnd(81, ".")));
  throwsWith("multiple", /more than one/, () => solve(".".repeat(81)));
  throwsWith("unreadable", /dificulty/, () => generate({ dificulty: "hard" }));
  throwsWith("unreadable", /options are an object/, () => generate("hard"));
});

test("counts are the known ones", () => {
  const empty = ".".repeat(16);
  assert.deepEqual([count(empty), count(empty, { rules: "diagonal" }), count(empty, { limit: 5 }), count(PUZZLE)], [288, 48, 5, 1]);
});

test("a disguise keeps its solution and its canonical form", () => {
  const disguised = shuffle({ puzzle: PUZZLE, solution: SOLUTION }, { seed: 5, index: 1 });
  assert.notEqual(disguised.puzzle, PUZZLE);
  assert.equal(solve(disguised), disguised.solution);
  assert.equal(canonical(disguised), canonical(PUZZLE));
  assert.equal(count(shuffle("12".padEnd(16, "."))), 288 / 12);
});

test("a timeout stops a call that would run for years", () => {
  const endless = { budget: Infinity, timeout: 0.05 };
  throwsWith("gave-up", /gave up/, () => count(".".repeat(81), { limit: 2 ** 53, ...endless }));
  throwsWith("gave-up", /gave up/, () => generate({ clues: 17, symmetry: "full", ...endless }));
});

test("no input leaves the module broken", () => {
  const ring = [];
  ring.push(ring);
  const texts = ["", "\ud800", "[".repeat(1e6), "<a>".repeat(1e5), "1".repeat(2e7), `${PUZZLE} rules=${"cage:".repeat(1e5)}`];
  for (const input of [...texts, undefined, null, NaN, 1n, Symbol(), () => {}, ring, [[1.5]], {}]) {
    throwsWith("unreadable", /\w/, () => solve(input));
    assert.equal(solve(PUZZLE), SOLUTION);
  }
});

test("a bad record stops no other", () => {
  const records = read([PUZZLE, PUZZLE.slice(0, 70), SOLUTION].join("\n"));
  assert.deepEqual(records.map((it) => it.puzzle ?? it.line), [PUZZLE, 2, SOLUTION]);
});

test("a drawing has the digits, and its title stays text", () => {
  const svg = draw(PUZZLE, { title: "<b>" });
  assert.equal(svg.match(/(?<=>)\d(?=<\/text>)/g).join(""), PUZZLE.replaceAll(".", ""));
  assert.match(svg, /&lt;b/);
});

test("a function says what a named rule does", () => {
  const { everyPair, named, neighbours, predicate, stepping } = engine;
  const [cells, size] = ["r1c1 r2c2 r2c3", { size: 4 }];
  const solutions = (rules) => count(".".repeat(16), { rules });
  const collect = (seen, digit) => seen.add(digit);
  for (const [own, known] of [
    [predicate(cells, (a, b, c) => a === b + c, size), "arrow:r1c1:r2c2r2c3"],
    [neighbours(cells.split(" "), (a, b) => a < b, size), "thermo:r1c1r2c2r2c3"],
    [everyPair(cells, (a, b) => [1, 2].includes(Math.abs(a - b)), size), "renban:r1c1r2c2r2c3"],
    [stepping("r1c1 r2c3", new Set(), collect, (seen) => seen.size === 1, size), "clone:r1c1:r2c3"],
  ]) {
    assert(solutions(own) < 288, own);
    assert.equal(solutions(own), solutions(known), own);
  }
  const rules = named("odd:r1c1", "a, b", "It is odd (100%).");
  throwsWith("conflict", /“a, b”.*It is odd \(100%\)/, () => solve("2".padEnd(16, "."), { rules }));
  throwsWith("unreadable", /states/, () => stepping(`${cells} ${cells}`, 0, (number, digit) => 10 * number + digit));
});
