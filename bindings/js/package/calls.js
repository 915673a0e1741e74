// JavaScript's values to the engine's text, and back. `types.d.ts` documents each export.

import { automatonText, tableText } from "./rules.js";
import { __wbg_reset_state as restart, call, initSync, solve as solvePlainly } from "./wasm.js";

/** @import * as Api from "./types.js" */

/** A module whose one type is that of a function which returns a vector. */
const VECTOR_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

let isLoaded = false;

/** @type {typeof Api.load} */
export function load(module) {
  try {
    initSync({ module });
  } catch (cause) {
    if (globalThis.WebAssembly?.validate(VECTOR_PROBE)) throw cause;
    throw new Error("sudoku-core-wasm needs WebAssembly with vectors: Chrome 96, Firefox 89, Safari 16.4 or later", { cause });
  }
  isLoaded = true;
}

export class SudokuError extends Error {
  name = "SudokuError";

  /**
   * @param {Api.Status} status
   * @param {string} message
   * @param {Api.ValidateReport | null} report
   */
  constructor(status, message, report = null) {
    super(message);
    this.status = status;
    this.report = report;
  }
}

/** @type {typeof Api.solve} */
export const solve = (puzzle, options) => (options ? ask("solve", puzzle, options) : run(solvePlainly, textOf(puzzle)));

/** @type {typeof Api.count} */
export const count = (puzzle, options) => Number(ask("count", puzzle, options));

/** @type {typeof Api.validate} */
export const validate = (puzzle, options) => JSON.parse(ask("validate", puzzle, options));

/** @type {typeof Api.hint} */
export const hint = (puzzle, options) => JSON.parse(ask("hint", puzzle, options));

/** @type {typeof Api.explain} */
export const explain = (puzzle, options) => JSON.parse(ask("explain", puzzle, options));

/** @type {typeof Api.rate} */
export const rate = (puzzle, options) => JSON.parse(ask("rate", puzzle, options));

/** @type {typeof Api.generate} */
export const generate = (options) => JSON.parse(ask("generate", "", seeded(options)));

/** @type {typeof Api.apply} */
export const apply = (puzzle, step, options) => JSON.parse(ask("apply", puzzle, { ...checked(options ?? {}), step }));

/** @type {typeof Api.candidates} */
export const candidates = (puzzle, options) => JSON.parse(ask("candidates", puzzle, options));

/** @type {typeof Api.statement} */
export const statement = (puzzle, options) => JSON.parse(ask("statement", puzzle, options));

/** @type {typeof Api.rules} */
export const rules = (puzzle, options) => JSON.parse(ask("rules", puzzle, options));

/** @type {typeof Api.techniques} */
export const techniques = () => JSON.parse(ask("techniques", ""));

/** @type {typeof Api.canonical} */
export const canonical = (puzzle) => ask("canonical", puzzle);

/** @type {typeof Api.shuffle} */
export const shuffle = (puzzle, options) => JSON.parse(ask("shuffle", puzzle, seeded(options)));

/** @type {typeof Api.read} */
export function read(text, options) {
  const { onWarning = console.warn, ...rest } = checked(options ?? {});
  const [records, warnings] = JSON.parse(ask("read", text, rest));
  for (const warning of warnings) onWarning(warning);
  return records;
}

/** @type {typeof Api.write} */
export const write = (puzzles, format, options) => ask("write", puzzles, { ...checked(options ?? {}), format });

/** @type {typeof Api.draw} */
export const draw = (puzzle, options) => ask("draw", puzzle, options);

/** @type {typeof Api.predicate} */
export const predicate = (cells, passes, { size = 9 } = {}) => ask("rule", tableText(cells, "all", passes, size, refusal));

/** @type {typeof Api.neighbours} */
export const neighbours = (cells, passes, { size = 9 } = {}) => ask("rule", tableText(cells, "neighbours", passes, size, refusal));

/** @type {typeof Api.everyPair} */
export const everyPair = (cells, passes, { size = 9 } = {}) => ask("rule", tableText(cells, "every-pair", passes, size, refusal));

/** @type {typeof Api.stepping} */
export function stepping(cells, start, step, accepts = () => true, { size = 9 } = {}) {
  return ask("rule", automatonText(cells, { start, step, accepts }, size, refusal));
}

/** @type {typeof Api.named} */
export const named = (rules, name, sentence) => ask("rule", String(rules), { name, sentence });

/** @param {string} message */
function refusal(message) {
  return new SudokuError("unreadable", message);
}

/**
 * @param {string} name
 * @param {unknown} puzzle
 * @param {object} [options]
 */
function ask(name, puzzle, options) {
  const pairs = JSON.stringify(pairsOf(options ?? {}));
  return run((text) => call(name, text, pairs), textOf(puzzle));
}

/**
 * @param {(text: string) => string} exported
 * @param {string} text
 */
function run(exported, text) {
  if (!isLoaded) throw new Error("sudoku-core-wasm/unloaded needs load() before any other call");
  try {
    return exported(text);
  } catch (thrown) {
    if (typeof thrown === "string") {
      const { status, message, report } = JSON.parse(thrown);
      throw new SudokuError(status, message, report);
    }
    // The module was stopped part way, as when its memory runs out, and cannot be trusted.
    restart();
    throw new SudokuError("unreadable", `the engine could not take this input: ${thrown}`);
  }
}

/** @param {unknown} puzzle */
function textOf(puzzle) {
  if (typeof puzzle === "string") return puzzle;
  try {
    return JSON.stringify(puzzle, (_, it) => (ArrayBuffer.isView(it) ? Object.values(it) : it)) ?? "";
  } catch (error) {
    throw new SudokuError("unreadable", `this is no puzzle: ${error}`);
  }
}

/** @param {Api.SeedOptions} [options] */
function seeded(options) {
  return { ...checked(options ?? {}), seed: options?.seed ?? crypto.getRandomValues(new BigUint64Array(1))[0] };
}

/** @param {object} options */
function pairsOf(options) {
  const set = Object.entries(checked(options)).filter(([, value]) => value !== undefined && value !== null);
  return set.map(([name, value]) => [name, name === "givens" || name === "step" ? textOf(value) : String(value)]);
}

/**
 * @template {object} Options
 * @param {Options} options
 */
function checked(options) {
  if (typeof options === "object") return options;
  throw new SudokuError("unreadable", `the options are an object, and not a ${typeof options}`);
}
