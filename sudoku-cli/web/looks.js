// How each cell of a game appears, given what the engine has said about it.

import { cellIndex, cellsOf } from "./game.js";
import { settings } from "./settings.js";
import { houseName, say } from "./words.js";

/** @import { Candidate, Verdict, View } from "./api.js" */
/** @import { Look } from "./board.js" */
/** @import { Game } from "./game.js" */

/** @typedef {Verdict & {entries: number[]}} Check A verdict, with the entries that it is about. */

/** How many colours there are for the parts of a step. */
const PART_COLOURS = 4;

/**
 * @param {Game} game
 * @param {Check | null} verdict Null if the position has not been checked.
 * @param {View | undefined} view The part of a hint that is on show.
 */
export function gameLooks(game, verdict, view) {
  const looks = game.givens.map((_, cell) => plainLook(game, cell, verdict, view));
  addWaiting(looks, game);
  for (const [cell, colour] of game.colours?.entries() ?? []) if (colour) addColour(looks[cell], colour);
  if (verdict) addConflicts(looks, game, verdict);
  if (view) addHint(looks, game, view);
  return looks;
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {Check | null} verdict
 * @param {View | undefined} view
 * @returns {Look}
 */
function plainLook(game, cell, verdict, view) {
  /** @type {(digits: number[]) => string} */
  const spell = (digits) => digits.map((digit) => game.symbols[digit - 1]).join(" ");
  const [given, entry, marks] = [game.givens[cell], game.entries[cell], game.marks[cell]];
  if (given) return { digit: given, classes: ["given"], small: {}, label: say("page-given", { digit: spell([given]) }) };
  if (entry) return { digit: entry, classes: [verdict?.entries[cell] === entry ? "entry" : "unchecked"], small: {}, label: spell([entry]) };

  const possible = verdict?.candidates[cell];
  const shown = view?.grid?.[cell] ?? (game.helper && !game.filled[cell] ? possible?.filter((it) => !game.ruledOut?.[cell].includes(it)) : undefined);
  /** @type {Look["small"]} */
  const small = Object.fromEntries((shown ?? []).map((digit) => [digit, "possible"]));
  for (const digit of view?.grid ? [] : marks) {
    small[digit] = !possible || possible.includes(digit) ? "mark" : "mark stale";
  }
  const words = [say("page-empty")];
  if (marks.length > 0) words.push(say("page-marked", { digits: spell(marks) }));
  if (shown) words.push(say("page-possible", { digits: spell(shown) || say("page-none") }));
  const corners = view?.grid ? [] : (game.corners?.[cell] ?? []);
  if (corners.length > 0) words.push(say("page-in-corners", { digits: spell(corners) }));
  // Corner marks leave no room for the pattern of a box.
  const isCentred = corners.length > 0 || (settings.corners && !shown);
  return { digit: 0, classes: isCentred ? ["centred"] : [], small, corners, label: words.join(", ") };
}

/**
 * @param {Look} look
 * @param {number} number
 */
function addColour(look, number) {
  look.classes.push(`colour-${number}`);
  look.label += `, ${say("page-colour", { number })}`;
}

/**
 * Lights up the houses of the active cell, and each place of its digit or of one that is held.
 * @param {Look[]} looks
 * @param {number} held
 * @param {number | undefined} active
 * @param {number[][]} houses
 */
export function addHighlights(looks, held, active, houses) {
  const digit = held || (active !== undefined && looks[active].digit);
  for (const cell of houses.filter((it) => active !== undefined && it.includes(active)).flat()) looks[cell].classes.push("peer");
  for (const look of digit ? looks : []) {
    if (look.digit === digit) look.classes.push("twin");
    else if (digit && look.small[digit]) look.small[digit] += " twin";
  }
}

/**
 * Shows each digit from the moment that it is typed, although its turn may not have come.
 * @param {Look[]} looks
 * @param {Game} game
 */
function addWaiting(looks, game) {
  for (const action of game.waiting) {
    if (action.kind !== "enter" && action.kind !== "mark") continue;
    const { kind, digit } = action;
    for (const cell of cellsOf(action).filter((it) => !game.givens[it] && (kind === "enter" || !looks[it].digit))) {
      const small = kind === "mark" ? { ...looks[cell].small, [digit]: "unchecked" } : {};
      const classes = ["unchecked", ...looks[cell].classes.filter((it) => it === "centred")];
      looks[cell] = { ...looks[cell], digit: kind === "mark" ? 0 : digit, classes, small, label: say("page-waiting") };
    }
  }
}

/**
 * @param {Look[]} looks
 * @param {Game} game
 * @param {Verdict} verdict
 */
function addConflicts(looks, game, verdict) {
  for (const { digit, house, cells: names } of verdict.conflicts) {
    // For a moment after a move, the verdict is still that of the position before it.
    const cells = names.map((name) => cellIndex(game, name)).filter((it) => looks[it].digit === digit);
    for (const cell of cells) {
      const others = cells.filter((other) => other !== cell);
      if (game.entries[cell] && others.length > 0) looks[cell].classes.push("conflict");
      if (others.some((other) => game.entries[other])) looks[cell].classes.push("clashed");
      if (others.length > 0) looks[cell].label += `, ${say("page-conflict-in", { house: houseName(house) })}`;
    }
  }
  for (const { cells: names, message } of verdict.violations) {
    for (const cell of names.map((name) => cellIndex(game, name))) {
      looks[cell].classes.push("clashed", ...(game.entries[cell] ? ["conflict"] : []));
      looks[cell].label += `, ${say("page-conflict", { cause: message })}`;
    }
  }
}

/**
 * @param {Look[]} looks
 * @param {Game} game
 * @param {View} view
 */
function addHint(looks, game, view) {
  /** @type {(name: string) => Look} */
  const lookAt = (name) => looks[cellIndex(game, name)];
  for (const [kind, names] of Object.entries({ area: view.area, summed: view.summed, pattern: view.cells, blocker: view.blocks?.map(([it]) => it), wrong: view.wrong })) {
    for (const name of names ?? []) lookAt(name).classes.push(kind);
  }

  for (const { look, candidates } of roleClasses(view)) {
    for (const { cell, digit } of candidates) lookAt(cell).small[digit] = look;
  }
  for (const { cell, digit } of view.grid ? [] : (view.placements ?? [])) {
    lookAt(cell).digit = digit;
    lookAt(cell).classes.push("revealed");
  }
}

/**
 * The small digits that a view picks out, by role. Where two roles have one digit, the later shows.
 * @param {View} view
 * @returns {{name: string, look: string, candidates: Candidate[]}[]}
 */
export function roleClasses({ parts = [], chains = [], eliminations = [], placements = [] }) {
  const claims = chains.flatMap((chain) => [chain.assumption, ...chain.links.map((it) => it.to)]);
  const [held, denied] = [true, false].map((holds) => claims.filter((claim) => claim.holds === holds));
  // A chain has the first colour, and draws its own ends.
  const others = claims.length > 0 ? parts.filter(([key]) => !["role-on", "role-off", "part-pattern"].includes(key)) : parts;
  const first = claims.length > 0 ? 1 : 0;
  return [
    { name: say("page-not-there"), look: "denied", candidates: denied },
    { name: say("page-there"), look: "involved", candidates: held },
    ...others.map(([, name, candidates], at) => ({ name, look: `involved part-${(first + at) % PART_COLOURS}`, candidates })),
    { name: say("part-remove"), look: "eliminated", candidates: eliminations },
    { name: say("part-place"), look: "placed", candidates: placements },
  ];
}
