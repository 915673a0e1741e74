// The saved games, in the browser's local storage. A failure here is reported and play goes on.

import { byId } from "./dom.js";
import { notify } from "./notices.js";
import { decode, encode } from "./record.js";
import { say } from "./words.js";

/** @import { Game } from "./game.js" */

export const CURRENT = "sudoku.game";
/** Each unfinished game that another took the place of has a key that starts so. */
const PREVIOUS = "sudoku.previous";
/** A record that could not be read, in case somebody can repair it. */
const UNREADABLE = "sudoku.unreadable";
/** The last run of `sudoku play PUZZLE` whose puzzle has been opened. */
const LAUNCH = "sudoku.launch";

/** @type {string | null} The current game as this tab last read or wrote it. */
let lastSeen = null;
/** @type {Map<string, string | null>} What the browser has not stored yet, in the order of writing. */
const unsaved = new Map();

export const isAllSaved = () => unsaved.size === 0;

/** @param {string} key */
export function load(key) {
  const text = get(key);
  if (key === CURRENT) lastSeen = text;
  if (text === null) return null;
  try {
    return decode(text);
  } catch (error) {
    const fault = /** @type {Error} */ (error).message;
    notify(`${fault} ${say("page-set-aside")}`);
    set(newKey(UNREADABLE), get(UNREADABLE));
    set(UNREADABLE, text);
    set(key, null);
    return null;
  }
}

/** The current game and then the others, the latest first. */
export function unfinished() {
  const previous = keys().filter((key) => key.startsWith(PREVIOUS));
  return [CURRENT, ...previous.sort().reverse()].flatMap((key) => {
    const game = load(key);
    return game && !game.solved ? [{ key, game }] : [];
  });
}

/** @param {Game} game */
export function save(game) {
  lastSeen = encode(game);
  set(CURRENT, lastSeen);
}

/**
 * Saves a game in which only the clock has moved, but never over what another tab has saved.
 * @param {Game} game
 */
export function saveTime(game) {
  if (get(CURRENT) === lastSeen) save(game);
}

/**
 * Makes `game` the current one. If that was unfinished, it is kept among the others.
 * @param {Game} game
 * @param {string} [key] Where `game` was kept until now.
 */
export function replace(game, key) {
  const old = load(CURRENT);
  if (old && !old.solved) set(newKey(PREVIOUS), encode(old));
  save(game);
  if (key) set(key, null);
}

/**
 * Deletes a game ahead of whatever is waiting, for which that may make room.
 * @param {string} key
 */
export function drop(key) {
  unsaved.delete(key);
  store(key, null);
  flush();
}

/**
 * True only the first time that it is asked about this run.
 * @param {string} id
 */
export function isNewLaunch(id) {
  const isNew = get(LAUNCH) !== id;
  set(LAUNCH, id);
  return isNew;
}

/** @param {(key: string | null) => unknown} listener Called when another tab saves or deletes something. */
export function onSavedElsewhere(listener) {
  addEventListener("storage", ({ key }) => listener(key));
}

/** @param {string} prefix */
function newKey(prefix) {
  const latest = keys().filter((key) => key.startsWith(`${prefix}.`)).map((key) => Number(key.slice(prefix.length + 1)) || 0);
  return `${prefix}.${Math.max(Date.now(), ...latest.map((time) => time + 1))}`;
}

function keys() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** @param {string} key */
function get(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function set(key, text) {
  unsaved.set(key, text);
  flush();
}

/** It stops at the first failure, so that no game is written over before its copy is safe. */
function flush() {
  for (const [key, text] of unsaved) {
    if (!store(key, text)) break;
    unsaved.delete(key);
  }
  byId("unsaved").hidden = isAllSaved();
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
