// The active cell, and any others that a drag or Shift has selected with it.

/** @import { Board } from "./board.js" */

export class Selection {
  /** @type {Set<number>} */
  #others = new Set();
  #board;
  #onChange;

  /**
   * @param {Board} board
   * @param {number} active
   * @param {{onChange: () => void, onTap: () => void}} listener
   */
  constructor(board, active, { onChange, onTap }) {
    this.active = active;
    this.#board = board;
    this.#onChange = onChange;
    let isDragging = false;
    for (const [index, cell] of board.cells.entries()) {
      cell.addEventListener("focus", () => this.#goTo(index));
      cell.addEventListener("click", () => this.#others.size === 0 && onTap());
      cell.addEventListener("pointerdown", (event) => {
        // A finger is otherwise held by the cell that it first touched.
        if (cell.hasPointerCapture(event.pointerId)) cell.releasePointerCapture(event.pointerId);
        isDragging = true;
        if (event.shiftKey || event.ctrlKey || event.metaKey) this.select(index, true);
        else this.#others.clear();
        onChange();
      });
      cell.addEventListener("pointerenter", (event) => {
        isDragging &&= event.buttons > 0;
        if (isDragging) this.select(index, true);
      });
      cell.addEventListener("pointerleave", (event) => {
        // On a touch screen the first cell has had no focus yet.
        if (isDragging && event.buttons > 0 && this.#others.size === 0) this.#goTo(index);
      });
    }
    board.grid.addEventListener("pointerup", () => (isDragging = false));
  }

  /** The selected cells besides the active one. */
  get more() {
    return [...this.#others].filter((cell) => cell !== this.active);
  }

  /**
   * @param {number} cell
   * @param {boolean} [keepsOthers]
   */
  select(cell, keepsOthers = false) {
    if (keepsOthers) this.#others.add(this.active);
    else this.#others.clear();
    this.#goTo(cell);
    this.#board.cells[cell].focus();
  }

  /** @param {number} cell */
  #goTo(cell) {
    this.active = cell;
    this.#onChange();
  }
}
