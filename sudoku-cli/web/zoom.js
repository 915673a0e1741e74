// A board that is too fine for the screen can be enlarged, and then scrolls in its window.

import { byId, onClick } from "./dom.js";

/** @import { Board } from "./board.js" */

/** The room for each small digit, in pixels: enlarged; when zoom is offered; when a hint insists. */
const [ENLARGED, TIGHT, ILLEGIBLE] = [15, 12, 10];

/** The width of the row numbers, in pixels. */
const RULER = 16;

const view = byId("window");
/** @type {Board | undefined} */
let board;
/** @type {"player" | "hint" | undefined} */
let zoomedBy;

/** @param {Board} next */
export function zoomFor(next) {
  board = next;
  setZoom(undefined);
}

/**
 * Brings `cells` into view, and enlarges the board if their small digits could not be read. With
 * no cells it undoes that.
 * @param {number[]} cells
 * @param {boolean} needsSmallDigits
 */
export function zoomForHint(cells, needsSmallDigits) {
  if (zoomedBy !== "player") setZoom(needsSmallDigits && room() < ILLEGIBLE ? "hint" : undefined);
  reveal(cells[0]);
}

/** @param {typeof zoomedBy} by */
function setZoom(by) {
  zoomedBy = by;
  view.classList.toggle("zoomed", by !== undefined);
  view.style.setProperty("--enlarged", `${board ? board.side * enlargedCell(board) : 0}px`);
  byId("zoom").ariaPressed = String(by !== undefined);
  byId("zoom").hidden = by === undefined && room() >= TIGHT;
}

/**
 * Of overlapping grids, one fills the window.
 * @param {Board} board
 */
function enlargedCell({ side, symbols, spots }) {
  if (side === symbols.length) return Math.max(4, ...spots) * ENLARGED;
  return Math.max((view.clientWidth - RULER) / symbols.length, Math.max(...spots) * TIGHT);
}

/** What each small digit has when the whole board is in view. */
function room() {
  return board ? view.clientWidth / board.side / Math.max(...board.spots) : Infinity;
}

/** @param {number | undefined} index */
function reveal(index) {
  if (index === undefined || !board) return;
  const [cell, frame] = [board.cells[index], view].map((it) => it.getBoundingClientRect());
  view.scrollBy(cell.x - frame.x - (frame.width - cell.width) / 2, cell.y - frame.y - (frame.height - cell.height) / 2);
}

onClick("zoom", () => {
  setZoom(zoomedBy ? undefined : "player");
  reveal(board?.cells.findIndex((cell) => cell.tabIndex === 0));
});

// The rulers stay at the window's edges.
view.addEventListener("scroll", () => {
  view.style.setProperty("--scrolled-x", `${view.scrollLeft}px`);
  view.style.setProperty("--scrolled-y", `${view.scrollTop}px`);
});

new ResizeObserver(() => setZoom(zoomedBy)).observe(view);
