// The games that have been won on this device: a history, best times and a streak.

import { byId, capitalised, html } from "./dom.js";
import * as shelf from "./shelf.js";
import { clockText } from "./timer.js";
import { language, nameOf, say } from "./words.js";

/** @typedef {{level: string, seconds: number, at: number, daily?: string}} Win */

const KEY = "sudoku.wins";
const LATEST_SHOWN = 20;

/**
 * A day of the player's own calendar, like "2027-01-31".
 * @param {number} [daysAgo]
 */
export function dayName(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/** @returns {Win[]} The earliest first. */
export const wins = () => [shelf.getData(KEY)].flat().filter(isWin);

/** @param {any} it */
const isWin = (it) => typeof it?.level === "string" && Number.isFinite(it.seconds) && Number.isFinite(it.at);

/**
 * Two windows may see one game won, and a file may be loaded twice.
 * @param {Win[]} more
 */
export function addWins(more) {
  const each = new Map([...more.filter(isWin), ...wins()].map((it) => [`${it.level} ${it.at}`, it]));
  shelf.set(KEY, JSON.stringify([...each.values()].sort((a, b) => a.at - b.at)));
}

/** The days in a row, up to today or yesterday, on which a daily puzzle was won. */
function streak() {
  const days = new Set(wins().map((it) => it.daily));
  const first = days.has(dayName()) ? 0 : 1;
  let count = 0;
  while (days.has(dayName(first + count))) count += 1;
  return count;
}

export function listWins() {
  const all = wins();
  const best = new Map(all.toSorted((a, b) => b.seconds - a.seconds).map((it) => [it.level, it]));
  /** @type {(win: Win) => HTMLElement} */
  const row = (win) => {
    const cells = [capitalised(nameOf(win)), new Date(win.at).toLocaleDateString(language), clockText(win.seconds)];
    return html("li", {}, ...cells.map((text) => html("span", {}, text)));
  };
  byId("wins").hidden = all.length === 0;
  byId("best").replaceChildren(...[...best.values()].sort((a, b) => a.seconds - b.seconds).map(row));
  byId("history").replaceChildren(...all.slice(-LATEST_SHOWN).reverse().map(row));
  byId("streak").textContent = streak() > 0 ? say("page-streak", { days: streak() }) : "";
}
