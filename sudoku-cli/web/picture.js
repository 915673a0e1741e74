// Fetching a variant's picture, which the library draws and no saved game holds.

import * as api from "./api.js";
import { Unreachable, connection } from "./connection.js";
import { hasOwnSymbols } from "./game.js";
import { report } from "./notices.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */

/**
 * Draws the rules of `game` on `board`, now or when the engine is back, and gives them in words.
 * @param {Board} board
 * @param {Game} game
 * @returns {Promise<string[]>}
 */
export async function drawRules(board, game) {
  while ((game.rules || hasOwnSymbols(game)) && board.grid.isConnected) {
    try {
      const picture = await api.draw(game);
      // Another game may have taken the board's place meanwhile.
      if (board.grid.isConnected) board.show(picture);
      return picture.statement;
    } catch (error) {
      report(error);
      if (!(error instanceof Unreachable)) break;
      await new Promise((resume) => connection.addEventListener("back", resume, { once: true }));
    }
  }
  return [];
}
