// Checks that the module named on the command line makes the same puzzles as a native build.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

import { load } from "./sudoku.mjs";

const sudoku = await load(readFileSync(argv[2]));
const table = readFileSync(new URL("../../sudoku-core/tests/goldens.txt", import.meta.url), "utf8");
const rows = table.split("\n").filter((row) => /^\d/.test(row));
assert.ok(rows.length >= 10);

for (const row of rows) {
  const [seed, index, side, level, puzzle] = row.split(" ");
  assert.equal(sudoku.generate(level, BigInt(seed), BigInt(index), Number(side)), puzzle);

  // A clue matches only itself and a blank matches anything, so a puzzle is its own pattern.
  const solution = sudoku.solve(puzzle);
  assert.match(solution, new RegExp(`^${puzzle}$`));
  assert.ok(!solution.includes(".") && sudoku.solve(solution) === solution);
}
assert.throws(() => sudoku.solve("11".padEnd(81, ".")), /r1c1 and r1c2/);
stdout.write(`${rows.length} puzzles match\n`);
