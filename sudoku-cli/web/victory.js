// The end of a game: the cells fall away and reveal the victory screen behind them.

import { byId, capitalised, onClick } from "./dom.js";
import { clockText } from "./timer.js";
import { nameOf, say } from "./words.js";

/** @import { Game } from "./game.js" */

onClick("admire", () => {
  hideVictory();
  byId("new-game").focus();
});

/** @param {Game} game */
export async function celebrate(game) {
  const [board, victory] = [byId("board"), byId("victory")];
  byId("victory-text").textContent = say("page-solved-in", { game: capitalised(nameOf(game)), time: clockText(game.seconds) });
  victory.hidden = false;
  board.classList.add("leaving");
  // Where motion is reduced there are no animations to wait for.
  await Promise.allSettled(board.getAnimations({ subtree: true }).map((it) => it.finished));
  if (victory.hidden) return;
  board.classList.replace("leaving", "gone");
  byId("victory-title").focus();
}

export function hideVictory() {
  byId("victory").hidden = true;
  byId("board").classList.remove("leaving", "gone");
}
