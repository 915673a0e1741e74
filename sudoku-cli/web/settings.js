// The player's choices, which last from game to game, and the panel that has them.

import { byId, onClick } from "./dom.js";
import * as shelf from "./shelf.js";

const KEY = "sudoku.settings";
const DEFAULTS = { theme: "auto", highlight: false, digitFirst: false, corners: false, colours: false, sums: false, helper: false, tidy: false };

export const settings = { ...DEFAULTS };
/** Fires "change". */
export const settingsEvents = new EventTarget();

const dialog = /** @type {HTMLDialogElement} */ (byId("settings"));
const fields = [...dialog.querySelectorAll("input"), ...dialog.querySelectorAll("select")];
const isNight = matchMedia("(prefers-color-scheme: dark)");

/** @param {Partial<typeof DEFAULTS>} changes */
export function choose(changes) {
  shelf.set(KEY, JSON.stringify({ ...settings, ...changes }));
  read();
}

/** @param {boolean} isPlaying Whether there is a game to pause or restart. */
export function openSettings(isPlaying) {
  byId("of-game").hidden = !isPlaying;
  dialog.showModal();
}

function read() {
  const stored = shelf.getData(KEY) ?? {};
  const chosen = Object.fromEntries(Object.entries(DEFAULTS).map(([name, usual]) => [name, typeof stored[name] === typeof usual ? stored[name] : usual]));
  Object.assign(settings, chosen);
  for (const field of fields) {
    if (field instanceof HTMLInputElement) field.checked = chosen[field.name];
    else field.value = chosen[field.name];
  }
  const isDark = settings.theme === "auto" ? isNight.matches : settings.theme === "dark";
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  document.querySelector("[name=theme-color]")?.setAttribute("content", getComputedStyle(document.documentElement).getPropertyValue("--paper"));
  settingsEvents.dispatchEvent(new Event("change"));
}

for (const field of fields) {
  field.addEventListener("change", () => choose({ [field.name]: field instanceof HTMLInputElement ? field.checked : field.value }));
}
for (const id of ["close-settings", "pause", "start-over"]) onClick(id, () => dialog.close());
addEventListener("storage", ({ key }) => key === KEY && read());
isNight.addEventListener("change", read);
read();
