// The active cell and the pencil. They belong to the tab and not to the game, and outlast a reload.

import { puzzleOf } from "./game.js";

/** @import { Game } from "./game.js" */
/** @typedef {{active: number, mode: import("./pad.js").Mode}} Cursor */

const KEY = "sudoku.cursor";

/**
 * @param {Game} game
 * @returns {Cursor}
 */
export function cursorIn(game) {
  try {
    const { puzzle, active, mode } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (puzzle === puzzleOf(game) && Object.hasOwn(game.givens, active) && mode) return { active, mode };
  } catch {
    // A browser that keeps nothing has been reported for the game itself.
  }
  return { active: Math.max(game.givens.indexOf(0), 0), mode: game.sought?.[0].places === false ? "mark" : "enter" };
}

/**
 * @param {Game} game
 * @param {Cursor} cursor
 */
export function keepCursor(game, cursor) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ puzzle: puzzleOf(game), ...cursor }));
  } catch {
    // As above.
  }
}
