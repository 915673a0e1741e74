// The browser's local storage. What it will not store yet is kept in memory, and the player is told.

import { byId } from "./dom.js";

/** @type {Map<string, string | null>} What the browser has not stored yet, in the order of writing. */
const unsaved = new Map();

export const isAllSaved = () => unsaved.size === 0;

/**
 * Deletes a key ahead of whatever is waiting, for which that may make room.
 * @param {string} key
 */
export function drop(key) {
  unsaved.delete(key);
  store(key, null);
  flush();
}

/**
 * What is stored under `key` as JSON, if that can be read.
 * @param {string} key
 */
export function getData(key) {
  try {
    return JSON.parse(get(key) ?? "null");
  } catch {
    return null;
  }
}

export function keys() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** @param {string} key */
export function get(key) {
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
export function set(key, text) {
  unsaved.set(key, text);
  flush();
}

/** Stores what is waiting. It stops at the first failure, so that no record is deleted before its copy is safe. */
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
