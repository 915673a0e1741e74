// All the games and wins as one file, for another device or against a browser that forgets.

import { html } from "./dom.js";
import { stateOf } from "./game.js";
import { decode, encode } from "./record.js";
import * as storage from "./storage.js";
import { addWins, dayName, wins } from "./wins.js";
import { say } from "./words.js";

/** @import { Game } from "./game.js" */

export function saveBackup() {
  const games = storage.unfinished().map((game) => JSON.parse(encode(game)));
  const file = new Blob([JSON.stringify({ games, wins: wins() })], { type: "application/json" });
  html("a", { href: URL.createObjectURL(file), download: `sudoku-${dayName()}.json` }).click();
}

/**
 * Adds what `file` has, and replaces nothing. Gives the number of games that were new.
 * @param {File} file
 * @throws {Error} Before anything is added, with a sentence for the player.
 */
export async function loadBackup(file) {
  const contents = await new Response(file).json().catch(() => null);
  if (!Array.isArray(contents?.games) || !Array.isArray(contents.wins)) throw new Error(say("page-no-backup"));
  const known = new Set(storage.all().map(stateOf));
  /** @type {Game[]} */
  const games = contents.games.map((/** @type {unknown} */ it) => decode(JSON.stringify(it)));
  const added = games.filter((game) => !known.has(stateOf(game)));
  for (const game of added) storage.add(game);
  addWins(contents.wins);
  return added.length;
}
