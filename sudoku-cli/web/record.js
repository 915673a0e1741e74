// A game as text. Every later version must go on reading versions 1 to 3: see docs/play.md.

import { hasOwnSymbols } from "./game.js";
import { say } from "./words.js";

/** @import { Change, Game } from "./game.js" */

const VERSION = 3;

/**
 * The earliest that can hold the game, so that older programs open all that they can.
 * @param {Game} game
 */
function versionOf(game) {
  if (game.places || hasOwnSymbols(game)) return 3;
  return game.rules === undefined ? 1 : 2;
}

/** @param {Game} game */
export function encode(game) {
  return JSON.stringify({ version: versionOf(game), ...game, key: undefined });
}

/**
 * @param {string} text
 * @returns {Game}
 * @throws {Error} With a sentence for the player.
 */
export function decode(text) {
  const { version, ...game } = parse(text);
  if (Number.isInteger(version) && version > VERSION) {
    throw new Error(say("page-saved-newer"));
  }
  const fault = version === versionOf(game) ? faultyField(game) : "version";
  if (fault) throw new Error(say("page-saved-field", { field: fault }));
  return { waiting: [], tidy: false, opened: 0, ...(game.filled ? game : withFilled(game)) };
}

/**
 * An older record does not say which marks were filled in. All were, if every blank has marks now
 * or had them at the start.
 * @param {Game} game
 * @returns {Game}
 */
function withFilled(game) {
  const now = game.marks.map((marks, cell) => ({ cell, entry: game.entries[cell], marks }));
  const history = game.undo.flat();
  const atStart = now.map((it) => history.find(({ cell }) => cell === it.cell) ?? it);
  /** @type {(change: Change) => boolean} */
  const isCovered = ({ cell, entry, marks }) => game.givens[cell] > 0 || entry > 0 || marks.length > 0;
  const areAll = now.every(isCovered) || atStart.every(isCovered);
  /** @type {(move: Change[]) => (Change & {filled: boolean})[]} */
  const flagged = (move) => move.map((it) => ({ ...it, filled: areAll && it.marks.length > 0 }));
  return { ...game, filled: flagged(now).map((it) => it.filled), undo: game.undo.map(flagged), redo: game.redo.map(flagged) };
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch (cause) {
    throw new Error(say("page-saved-not-json"), { cause });
  }
}

/** @typedef {(value: any) => boolean} Test */

/** @type {(least: number, most: number) => Test} */
const whole = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;

/** @type {(test: Test, length?: number) => Test} */
const list = (test, length) => (value) =>
  Array.isArray(value) && value.length === (length ?? value.length) && value.every(test);

/** @type {(type: string) => Test} */
const of = (type) => (value) => typeof value === type;

/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || test(value);

/** @param {any} game */
function faultyField(game) {
  // Only a variant can be without boxes, and then its rows stand in for them.
  if (!list(whole(game.rules ? 1 : 2, 25), 2)(game.box)) return "box";
  const side = game.box[0] * game.box[1];
  if (!whole(4, 25)(side)) return "box";
  if (!optional(list(list(whole(0, 24), 2)))(game.places)) return "places";
  const cells = game.places?.length ?? side * side;
  const digits = list(whole(0, side), cells);
  const marks = list(whole(1, side));
  const colour = whole(0, 9);
  /** @type {Test} */
  const isOpen = (cell) => whole(0, cells - 1)(cell) && game.givens[cell] === 0;
  /** @type {Test} */
  const change = (it) => (isOpen(it?.cell) || (whole(0, cells - 1)(it?.cell) && it.entry === 0)) && whole(0, side)(it.entry) &&
    marks(it.marks) && optional(of("boolean"))(it.filled) &&
    [it.corners, it.ruledOut].every(optional(marks)) && optional(colour)(it.colour);
  const history = list((move) => list(change)(move) && move.length > 0);
  /** @type {Test} */
  const action = (it) =>
    ["undo", "redo", "hint", "fill", "tidy", "restart"].includes(it?.kind) ||
    (["enter", "mark", "corner", "colour"].includes(it?.kind) && list(whole(0, cells - 1))([it.cell, it.more ?? []].flat()) && whole(0, Math.max(side, 9))(it.digit));
  /** @type {Record<keyof Omit<Game, "box" | "places" | "notes" | "key">, Test>} */
  const tests = {
    alphabet: (name) => ["standard", "hex", "letters"].includes(name) || hasOwnSymbols(game),
    rules: optional(of("string")),
    symbols: list(of("string"), side),
    level: of("string"),
    givens: digits,
    limits: optional(list(marks, cells)),
    entries: (entries) => digits(entries) && [...entries].every((it, cell) => it === 0 || isOpen(cell)),
    marks: list(marks, cells),
    filled: optional(list(of("boolean"), cells)),
    corners: optional(list(marks, cells)),
    ruledOut: optional(list(marks, cells)),
    colours: optional(list(colour, cells)),
    title: optional(of("string")),
    author: optional(of("string")),
    description: optional(of("string")),
    daily: optional(of("string")),
    practice: optional(of("string")),
    sought: optional(list((it) => isOpen(it?.cell))),
    opened: optional(Number.isFinite),
    waiting: optional(list(action)),
    undo: history,
    redo: history,
    seconds: (seconds) => Number.isFinite(seconds) && seconds >= 0,
    helper: of("boolean"),
    tidy: optional(of("boolean")),
    solved: of("boolean"),
  };
  return Object.entries(tests).find(([field, test]) => !test(game[field]))?.[0];
}
