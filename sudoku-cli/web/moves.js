// The moves that need no rule of Sudoku, and so no engine.

import { cellsOf, contentsOf } from "./game.js";

/** @import { Action, Change, Game, Stroke } from "./game.js" */

/**
 * An old entry may have kept digits out of marks that were filled in, and the engine puts those back.
 * @param {Game} game
 * @param {Action} action
 */
export function needsEngine(game, action) {
  if (action.kind !== "enter") return ["mark", "fill", "tidy"].includes(action.kind);
  return (game.tidy && action.digit > 0) || (game.filled.includes(true) && cellsOf(action).some((cell) => game.entries[cell]));
}

/**
 * @param {Game} game
 * @param {Stroke} stroke
 * @returns {Change[]}
 */
export function changesOf(game, stroke) {
  const { kind, digit } = stroke;
  const cells = cellsOf(stroke).map((cell) => contentsOf(game, cell));
  if (kind === "colour") {
    const colour = cells.every((it) => it.colour === digit) ? 0 : digit;
    return cells.map(({ cell, entry, marks, filled }) => ({ cell, entry, marks, filled, colour }));
  }
  if (kind === "corner") {
    const blanks = cells.filter(({ cell, entry }) => !entry && !game.givens[cell]);
    const added = blanks.every((it) => it.corners.includes(digit)) ? [] : [digit];
    return blanks.map(({ cell, entry, marks, filled, corners }) => {
      return { cell, entry, marks, filled, corners: [...corners.filter((it) => it !== digit), ...added].sort((a, b) => a - b) };
    });
  }
  // Erasing an entry uncovers the notes in its corners, and erasing again takes those.
  return cells.map(({ cell, entry, corners }) => ({ cell, entry: digit, marks: [], ...(!digit && !entry && corners.length > 0 && { corners: [] }) }));
}

/**
 * What takes the game back to the puzzle as it was set.
 * @param {Game} game
 * @returns {Change[]}
 */
export function clearing(game) {
  return game.givens.map((given, cell) => {
    const marks = given ? [] : (game.limits?.[cell] ?? []);
    return { cell, entry: 0, marks, filled: marks.length > 0, corners: [], ruledOut: [], colour: 0 };
  });
}
