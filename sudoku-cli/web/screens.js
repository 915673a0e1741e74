// Which screen is on show. Each has its place in the browser's history, so that Back works.

import { byId } from "./dom.js";
import { forgetError } from "./notices.js";

/** @typedef {"menu" | "play" | "watch"} Screen */

/** @type {Screen | undefined} */
let shown;
let stay = new AbortController();
let isRetracing = false;

/**
 * Shows the screen that Back or Forward has led to. If that is gone, another takes its place in the history.
 * @param {() => void} show
 */
export function retrace(show) {
  isRetracing = true;
  show();
  isRetracing = false;
}

/**
 * @param {Screen} name
 * @param {string} [game] The key of the game that it shows.
 */
export function showScreen(name, game) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (history.state?.screen !== name || history.state.game !== game) {
    const isNew = shown && history.state && !isRetracing;
    // A link stays in the address until its puzzle has opened.
    const address = location.pathname + location.search + (name === "menu" ? location.hash : "");
    history[isNew ? "pushState" : "replaceState"]({ screen: name, game }, "", address);
  }
  if (name === shown) return;
  stay.abort();
  [shown, stay] = [name, new AbortController()];
  for (const id of ["menu", "play", "watch"]) byId(id).hidden = id !== name;
  byId("main").scrollTo(0, 0);
  forgetError();
}

/** @param {Screen} name */
export const isShown = (name) => name === shown;

/** Aborts when the player leaves this screen, so that a late answer does nothing to the next. */
export const whileOnScreen = () => stay.signal;
