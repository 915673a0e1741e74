// Times Interactive Sudoku Solver for the section `iss`: `node race.js CHECKOUT`.
//
// It stays running, so that V8 keeps its optimised code, and writes a line for each that it reads:
//
//   time PUZZLE    the seconds to parse the puzzle, build its solver and look for two solutions
//   answer PUZZLE  the number of solutions, up to 2, and then the digits of the first

import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

/**
 * The little of ISS that is called here.
 * @typedef {{ countSolutions(limit: number): number, nthSolution(index: number): Iterable<number> | null }} IssSolver
 * @typedef {{ SudokuParser: { parseText(text: string): object } }} ParserModule
 * @typedef {{ SudokuBuilder: { resolveConstraint(parsed: object): object, build(rules: object): IssSolver } }} BuilderModule
 */

// ISS is written for a browser, and its modules read these two as they load.
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });

/** @param {string} path */
const load = (path) => import(pathToFileURL(resolve(process.argv[2], path)).href);
/** @type {ParserModule} */
const { SudokuParser } = await load("js/sudoku_parser.js");
/** @type {BuilderModule} */
const { SudokuBuilder } = await load("js/solver/sudoku_builder.js");

/** @param {string} puzzle */
function solverFor(puzzle) {
  return SudokuBuilder.build(SudokuBuilder.resolveConstraint(SudokuParser.parseText(puzzle)));
}

/** @param {string} puzzle */
function time(puzzle) {
  const start = performance.now();
  solverFor(puzzle).countSolutions(2);
  return (performance.now() - start) / 1000;
}

/** @param {string} puzzle */
function answer(puzzle) {
  const solver = solverFor(puzzle);
  const first = [...(solver.nthSolution(0) ?? [])];
  const count = first.length === 0 ? 0 : solver.nthSolution(1) === null ? 1 : 2;
  return [count, ...first].join(" ");
}

for await (const line of createInterface({ input: process.stdin })) {
  const puzzle = line.slice(line.indexOf(" ") + 1);
  console.log(line.startsWith("time ") ? time(puzzle) : answer(puzzle));
}
