// The words beside the board: whose puzzle it is, its rules, a lesson, and a cage's combinations.

import * as api from "./api.js";
import { byId, capitalised } from "./dom.js";
import { report } from "./notices.js";
import { nameOf, say } from "./words.js";

/** @import { Game } from "./game.js" */

let sumsShown = "";

/** @param {Game} game */
export function showHeading(game) {
  const { title, author, description, practice } = game;
  byId("level").textContent = capitalised(game.daily ? say("page-daily-game", { game: nameOf(game) }) : nameOf(game));
  byId("credit").textContent = [title, author && say("page-by", { author })].filter(Boolean).join(" ");
  byId("prose").textContent = practice ? say(`page-lesson-${practice}`) : (description ?? "");
  for (const id of ["statement", "typical", "sums"]) byId(id).textContent = "";
  sumsShown = "";
}

/** @param {Game} game */
export function showPractice({ sought, entries, marks, filled }) {
  /** @type {(it: {cell: number, digit: number, places: boolean}) => boolean} */
  const isDone = ({ cell, digit, places }) => (places ? entries[cell] === digit : filled[cell] && !marks[cell].includes(digit));
  const isFound = sought?.some(isDone) ?? false;
  const words = sought ? say(isFound ? "page-found" : sought[0].places ? "page-find-digit" : "page-find-mark") : "";
  if (byId("task").textContent !== words) byId("task").textContent = words;
  byId("another").hidden = !isFound;
  return isFound;
}

/**
 * @param {Game} game
 * @param {number | undefined} cell The one whose cage to show, if any.
 */
export async function showSums(game, cell) {
  const wanted = cell === undefined ? "" : `${cell} ${game.entries}`;
  if (wanted === sumsShown) return;
  sumsShown = wanted;
  const words = cell === undefined ? "" : await api.combinations(game, cell).catch(report);
  if (wanted === sumsShown) byId("sums").textContent = words ?? "";
}
