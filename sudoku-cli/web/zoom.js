// A board that is too fine for the screen can be enlarged, and then scrolls in its window.

/** @import { Board } from "./board.js" */

/** The room for each small digit, in pixels: enlarged; when zoom is offered; when a hint insists. */
const [ENLARGED, TIGHT, ILLEGIBLE] = [13.5, 10, 8.8];

/** The width of the row numbers, in pixels. */
const RULER = 16;

export class Zoom {
  /** @type {Board | undefined} */
  #board;
  /** @type {"player" | "hint" | undefined} */
  #by;
  #view;
  #button;

  /**
   * @param {HTMLElement} view The board's window.
   * @param {HTMLElement} button
   */
  constructor(view, button) {
    this.#view = view;
    this.#button = button;
    button.addEventListener("click", () => {
      this.#set(this.#by ? undefined : "player");
      this.#reveal(this.#board?.cells.findIndex((cell) => cell.tabIndex === 0));
    });
    // The rulers stay at the window's edges.
    view.addEventListener("scroll", () => {
      view.style.setProperty("--scrolled-x", `${view.scrollLeft}px`);
      view.style.setProperty("--scrolled-y", `${view.scrollTop}px`);
    });
    new ResizeObserver(() => this.refresh()).observe(view);
  }

  /** @param {Board} board */
  watch(board) {
    this.#board = board;
    this.#set(undefined);
  }

  /** After the board's small digits have changed their size. */
  refresh() {
    this.#set(this.#by);
  }

  /**
   * Brings `cells` into view, and enlarges the board if their small digits could not be read. With
   * no cells it undoes that.
   * @param {number[]} cells
   * @param {boolean} needsSmallDigits
   */
  forHint(cells, needsSmallDigits) {
    if (this.#by !== "player") this.#set(needsSmallDigits && this.#room() < ILLEGIBLE ? "hint" : undefined);
    this.#reveal(cells[0]);
  }

  /** @param {"player" | "hint" | undefined} by */
  #set(by) {
    this.#by = by;
    this.#view.classList.toggle("zoomed", by !== undefined);
    this.#view.style.setProperty("--enlarged", `${this.#board ? this.#board.side * this.#enlargedCell(this.#board) : 0}px`);
    this.#button.ariaPressed = String(by !== undefined);
    this.#button.hidden = by === undefined && this.#room() >= TIGHT;
  }

  /**
   * Of overlapping grids, one fills the window.
   * @param {Board} board
   */
  #enlargedCell({ side, symbols, spotSize }) {
    if (side === symbols.length) return Math.max(ENLARGED / spotSize, 60);
    return Math.max((this.#view.clientWidth - RULER) / symbols.length, TIGHT / spotSize);
  }

  /** What each small digit has when the whole board is in view. */
  #room() {
    return this.#board ? (this.#view.clientWidth / this.#board.side) * this.#board.spotSize : Infinity;
  }

  /** @param {number | undefined} index */
  #reveal(index) {
    const shown = this.#board?.cells[index ?? -1];
    if (!shown) return;
    const [cell, frame] = [shown, this.#view].map((it) => it.getBoundingClientRect());
    this.#view.scrollBy(cell.x - frame.x - (frame.width - cell.width) / 2, cell.y - frame.y - (frame.height - cell.height) / 2);
  }
}
