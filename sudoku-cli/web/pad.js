// The digits and colours to press, and the pencil that says what a digit does.

import { announce, byId, html } from "./dom.js";
import { settings } from "./settings.js";
import { say } from "./words.js";

/** @import { Game } from "./game.js" */
/** @typedef {"enter" | "mark" | "corner"} Mode */

const COLOURS = 5;

export class Pad {
  /** In digit-first entry, the digit that a tap on a cell writes; 0 for none. */
  held = 0;
  #buttons;

  /**
   * @param {Game} game
   * @param {number} columns Those of the pattern of small digits.
   * @param {Mode} mode
   * @param {{onDigit: (digit: number) => void, onColour: (colour: number) => void}} listener
   */
  constructor(game, columns, mode, { onDigit, onColour }) {
    this.mode = mode;
    this.#buttons = game.symbols.map((symbol, at) => button({}, symbol, () => onDigit(at + 1)));
    // A word puzzle's letters are sorted, since their own order would give the word away.
    const isWord = game.alphabet.includes(" word=");
    byId("pad").replaceChildren(...this.#buttons.toSorted((a, b) => (isWord ? a.innerText.localeCompare(b.innerText) : 0)));
    const rows = Math.ceil(game.symbols.length / 9);
    byId("pad").style.setProperty("--columns", String(columns));
    byId("pad").style.setProperty("--in-a-row", String(Math.ceil(game.symbols.length / rows)));
    byId("play").style.setProperty("--pad-rows", String(rows));
    const colours = Array.from({ length: COLOURS }, (_, at) => at + 1);
    byId("palette").replaceChildren(
      ...colours.map((number) => button({ class: `colour-${number}`, "aria-label": say("page-colour", { number }) }, "", () => onColour(number))),
    );
  }

  /** From digits to marks, to corner marks if those are in use, and back. */
  nextMode() {
    this.mode = this.mode === "enter" ? "mark" : this.mode === "mark" && settings.corners ? "corner" : "enter";
    announce(say({ enter: "page-pencil-off", mark: "page-pencil-on", corner: "page-corner" }[this.mode]));
  }

  /** @param {number[]} finished The digits that are used up. */
  paint(finished) {
    if (!settings.digitFirst) this.held = 0;
    if (!settings.corners && this.mode === "corner") this.mode = "mark";
    for (const [at, it] of this.#buttons.entries()) {
      it.classList.toggle("finished", finished.includes(at + 1));
      it.ariaPressed = settings.digitFirst ? String(this.held === at + 1) : null;
    }
    byId("pad").className = { enter: "", mark: "pencil", corner: "pencil corner" }[this.mode];
    byId("pencil").ariaPressed = String(this.mode !== "enter");
    const name = this.mode === "corner" ? "page-corner" : this.mode === "mark" && settings.corners ? "page-centre" : "page-pencil";
    if (byId("pencil-name").textContent !== say(name)) byId("pencil-name").textContent = say(name);
    byId("palette").hidden = !settings.colours;
  }
}

/**
 * @param {Record<string, string>} attributes
 * @param {string} text
 * @param {() => void} action
 */
function button(attributes, text, action) {
  const element = html("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", action);
  return element;
}
