// Prints the seconds that one puzzle takes the built package: `node node.js solve|generate FILE`.
// Each line of the file is a puzzle and its solution.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { generate, solve } from "../../../target/npm/node.js";

const [job, file] = process.argv.slice(2);
const pairs = readFileSync(file, "utf8").trim().split("\n").map((line) => line.split(" "));
const seeds = Array.from({ length: 500 }, (_, seed) => seed);
const [work, expected] =
  job === "solve"
    ? [() => pairs.map((pair) => solve(pair[0])), pairs.map((pair) => pair[1])]
    : [() => seeds.map((seed) => generate({ difficulty: "hard", seed }).difficulty), seeds.map(() => "hard")];

// The least of several passes, as in `sudoku bench`. V8 optimises the module during the first.
const passes = Array.from({ length: 8 }, () => {
  const start = performance.now();
  const answers = work();
  const seconds = (performance.now() - start) / 1000;
  assert.deepEqual(answers, expected);
  return seconds / answers.length;
});
console.log(Math.min(...passes));
