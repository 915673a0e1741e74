// The saved games. Each has a key of its own, so that no window can write over another's game.

import { puzzleOf } from "./game.js";
import { notify } from "./notices.js";
import { decode, encode } from "./record.js";
import * as shelf from "./shelf.js";
import { say } from "./words.js";

/** @import { Game } from "./game.js" */

const GAME = "sudoku.game.";
/** Where earlier versions kept the current game, and those that it had replaced. */
const OLD_KEY = /^sudoku\.(game|previous(?:\.(\d+))?)$/;
/** A record that could not be read, in case somebody can repair it. */
const UNREADABLE = "sudoku.unreadable";
/** The last run of `sudoku play PUZZLE` whose puzzle has been opened. */
const LAUNCH = "sudoku.launch";

/** @type {Map<string, string>} Each game as this tab last read or wrote it. */
const lastSeen = new Map();
/** @type {Set<string>} A late answer of the engine must not bring these back. */
const deleted = new Set();

/**
 * @param {string} key
 * @returns {Game | null}
 */
export function load(key) {
  const text = shelf.get(key);
  if (text === null) return null;
  lastSeen.set(key, text);
  try {
    return { ...decode(text), key };
  } catch (error) {
    notify(`${/** @type {Error} */ (error).message} ${say("page-set-aside")}`);
    shelf.set(`${UNREADABLE}.${uniqueName()}`, shelf.get(UNREADABLE));
    shelf.set(UNREADABLE, text);
    shelf.set(key, null);
    return null;
  }
}

/** Every game, the one that was opened last first. */
export function all() {
  for (const key of shelf.keys()) moveIfOld(key);
  const games = shelf.keys().flatMap((key) => (key.startsWith(GAME) && load(key)) || []);
  return games.sort((a, b) => b.opened - a.opened);
}

export const unfinished = () => all().filter((game) => !game.solved);

/**
 * Gives a new game its key. Games that have been won make way.
 * @param {Game} game
 */
export function add(game) {
  for (const { key, solved } of all()) if (solved) drop(key);
  game.key = GAME + uniqueName();
  save(game);
  // Without this a browser may clear the games of a site that has not been visited for a while.
  void navigator.storage?.persist?.().catch(() => {});
}

/** @param {Game} game */
export function save(game) {
  if (deleted.has(game.key)) return;
  lastSeen.set(game.key, encode(game));
  shelf.set(game.key, lastSeen.get(game.key) ?? null);
}

/**
 * Saves a game in which only the clock has moved, but never over what another tab has saved.
 * @param {Game} game
 */
export function saveTime(game) {
  if (shelf.get(game.key) === lastSeen.get(game.key)) save(game);
}

/** @param {string} key */
export function drop(key) {
  deleted.add(key);
  shelf.drop(key);
}

/**
 * True only the first time that it is asked about this run.
 * @param {string} id
 */
export function isNewLaunch(id) {
  const isNew = shelf.get(LAUNCH) !== id;
  shelf.set(LAUNCH, id);
  return isNew;
}

/** @param {(key: string | null) => unknown} listener Called when another tab saves or deletes something. */
export function onSavedElsewhere(listener) {
  addEventListener("storage", ({ key }) => listener(key));
  // A page that Back has restored may have missed those events.
  addEventListener("pageshow", ({ persisted }) => {
    for (const key of persisted ? [...lastSeen.keys()] : []) listener(key);
  });
}

addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(GAME) && newValue === null) deleted.add(key);
});

/** @param {string} key */
function moveIfOld(key) {
  const [, name, replacedAt = 0] = OLD_KEY.exec(key) ?? [];
  const game = name && load(key);
  if (!game) return;
  // Tabs that move one record at the same moment come to the same key.
  const usual = `${GAME}${name}-${game.seconds}`;
  const there = load(usual);
  const isFree = !deleted.has(usual) && (!there || (puzzleOf(there) === puzzleOf(game) && String(there.entries) === String(game.entries)));
  save({ ...game, key: isFree ? usual : GAME + uniqueName(), opened: name === "game" ? Date.now() : Number(replacedAt) });
  shelf.set(key, null);
}

function uniqueName() {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}
