// Questions for the engine, which knows the rules. Cells are named like "r1c2".

import { send } from "./engine.js";

/** @import { Action, Change, Game, Opening } from "./game.js" */

/**
 * @typedef {{digit: number, house: string, cells: string[]}} Conflict
 * @typedef {{cells: string[], message: string}} Violation
 * @typedef {{svg: string, span: number, corner: number[], hasTotals: boolean, statement: string[]}} Picture
 * @typedef {{conflicts: Conflict[], violations: Violation[], candidates: number[][], finished: number[], solved: boolean}} Verdict
 * @typedef {{minutes: number | null, houses: number[][], regions: number[], hasCages: boolean}} About
 * @typedef {{cell: string, digit: number}} Candidate
 * @typedef {Candidate & {holds: boolean}} Claim
 * @typedef {{from: Claim[], to: Claim}} Link
 * @typedef {[name: "place" | "backtrack", cell: number, digit: number]} SolverMove
 * @typedef {{moves: SolverMove[], ending: "solved" | "stopped" | null}} Excerpt
 * @typedef {{candidates: number[][], words: string, exhausted: string | null}} Scene
 * @typedef {{strategy: string, placements: number, backtracks: number, solved: boolean}} Totals
 */

/**
 * One stage of a hint.
 * @typedef {object} View
 * @property {string} explanation
 * @property {string} [routine] What to pencil in before the step.
 * @property {string} [note] That the hint relies on the player's pencil marks.
 * @property {number} [degree] From 1 to 3, if it is part of a step.
 * @property {string[]} [area] The cells of the houses to look at.
 * @property {string[]} [cells] The cells of the pattern.
 * @property {string[]} [summed] The cells of the cages that are added up.
 * @property {[blocker: string, blank: string][]} [blocks] For a hidden single, what keeps its digit out of each other blank.
 * @property {string[]} [wrong]
 * @property {number[][]} [grid] The candidates that the step reasons from.
 * @property {[key: string, name: string, Candidate[]][]} [parts] Those of the pattern.
 * @property {Candidate[]} [placements]
 * @property {Candidate[]} [eliminations]
 * @property {{assumption: Claim, links: Link[]}[]} [chains]
 */

/** The engine's reason for giving no answer. */
export class Refusal extends Error {
  /** @param {{error: string, status?: string, line?: number, column?: number}} refusal The place is in a pasted text. */
  constructor({ error, status, line, column }) {
    super(error);
    this.status = status;
    this.line = line;
    this.column = column;
  }
}

const anySeed = () => Math.floor(Math.random() * 2 ** 53);

/** @type {(order: {level: string, size?: string, variant?: string, seed?: number}, signal: AbortSignal) => Promise<Opening>} */
export const generate = (order, signal) => ask("generate", { seed: anySeed(), ...order }, signal);

/** @type {(technique: string, signal: AbortSignal) => Promise<Opening>} */
export const practice = (technique, signal) => ask("practice", { technique, seed: anySeed() }, signal);

/** @type {(kind: {size: string, variant?: string}) => Promise<string[]>} */
export const levels = (kind) => ask("levels", kind);

/** @type {(text: string, signal: AbortSignal) => Promise<Opening>} */
export const read = (text, signal) => ask("read", { text }, signal);

/** @type {(game: Game, signal: AbortSignal) => Promise<string>} */
export const write = (game, signal) => ask("write", position(game), signal);

/** @type {(game: Game) => Promise<Picture>} */
export const draw = (game) => ask("draw", position(game));

/** @type {(game: Game) => Promise<About>} */
export const about = (game) => ask("about", position(game));

/** @type {(game: Game, cell: number) => Promise<string>} */
export const combinations = (game, cell) => ask("combinations", { game: position(game), cell });

/** @type {(game: Game) => Promise<Verdict>} */
export const check = (game) => ask("check", position(game));

/** @type {(game: Game, action: Action) => Promise<Change[]>} */
export const act = (game, action) => ask("act", { game: position(game), action });

/** @type {(game: Game, signal: AbortSignal) => Promise<{views: View[], changes: Change[]}>} */
export const hint = (game, signal) => ask("hint", position(game), signal);

/** @type {(game: Game, strategy: string, from: number) => Promise<Excerpt>} */
export const trace = (game, strategy, from) => ask("trace", { game: position(game), strategy, from });

/** @type {(game: Game, strategy: string, latest?: SolverMove) => Promise<Scene>} */
export const narrate = (game, strategy, latest) => ask("narrate", { game: position(game), strategy, latest });

/** @type {(game: Game, signal: AbortSignal) => Promise<Totals[]>} */
export const compare = (game, signal) => ask("compare", position(game), signal);

/** @param {Game} game */
function position({ box, alphabet, rules, givens, limits, entries, marks, filled, ruledOut, practice, tidy }) {
  return { box, alphabet, rules, givens, limits, entries, marks, filled, ruledOut, practice, tidy };
}

/**
 * Puts a question to the library, whose `GameRequest` lists the kinds.
 * @param {string} kind
 * @param {object} details
 * @param {AbortSignal} [signal]
 */
async function ask(kind, details, signal) {
  const { isRefusal, answer } = await send({ [kind]: details }, signal);
  signal?.throwIfAborted();
  if (isRefusal) throw new Refusal(answer);
  return answer;
}
