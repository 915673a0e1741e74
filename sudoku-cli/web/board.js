// A board on the screen. It draws what it is told, and knows nothing of games.

import { html, svg } from "./dom.js";
import { placesOf } from "./game.js";
import { say } from "./words.js";

/** @import { Picture } from "./api.js" */
/** @import { Opening } from "./game.js" */

/**
 * @typedef {object} Look How one cell appears.
 * @property {number} digit 0 for none.
 * @property {string[]} classes
 * @property {Record<number, string>} small The class of each small digit that is shown.
 * @property {number[]} [corners] The digits in its corners.
 * @property {string} label What a screen reader says after the cell's place.
 */

/** The share of a cell that its small digits leave free on each side. */
const INSET = 0.06;
/** The same inside a cage, and under its total. */
const CAGED = { inset: 0.1, headroom: 0.28 };

export class Board {
  /**
   * @param {HTMLElement} element Its contents are replaced.
   * @param {Opening} puzzle
   */
  constructor(element, puzzle) {
    const { box, symbols, rules } = puzzle;
    this.element = element;
    const across = box[0] > 1 ? box[1] : Math.ceil(Math.sqrt(box[1]));
    /** The rows and columns of a cell's small digits: those of a box, or else nearly a square. */
    this.spots = [Math.ceil(symbols.length / across), across];
    this.margins = { inset: INSET, headroom: INSET };
    this.symbols = symbols;
    this.places = placesOf(puzzle);
    /** That of the canvas, which is more than the number of digits where grids overlap. */
    this.side = Math.max(...this.places.flat()) + 1;
    /** @type {string[]} Each cell's look when it was last drawn, to spare redrawing it. */
    this.drawn = [];

    this.cells = this.places.map(([row, column]) => newCell(row, column, this.side));
    const rows = Array.from({ length: this.side }, (_, row) => this.cells.filter((_, at) => this.places[at][0] === row));
    this.grid = html("div", { class: "cells", role: "grid", "aria-label": say("page-board") });
    this.grid.append(...rows.filter((cells) => cells.length).map((cells) => html("div", { role: "row" }, ...cells)));
    /** A layer for drawing on, in which a cell is one unit wide. */
    this.overlay = svg("g", {});

    const { side } = this;
    // A variant may have no boxes. Its picture will show them if it does.
    const [boxRows, boxColumns] = rules ? [side, side] : box;
    const lines = puzzle.places ? [] : [gridLines(side, 1, 1, "thin"), gridLines(side, boxRows, boxColumns, "thick")];
    const picture = svg("svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" }, ...lines, this.overlay);
    element.replaceChildren(this.grid, picture, ruler(side, "rows"), ruler(side, "columns"));
    element.className = "board";
    const spots = { "spot-rows": this.spots[0], "spot-columns": this.spots[1] };
    this.#setSizes({ side, span: side, left: 0, top: 0, ...this.margins, ...spots });
  }

  /** @param {Picture} picture A variant's grid and rules, in place of the plain lines. */
  show({ svg: source, span, corner: [left, top], hasTotals }) {
    const picture = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    picture.classList.add("picture");
    picture.ariaHidden = "true";
    this.grid.after(picture);
    if (hasTotals) this.margins = CAGED;
    this.element.classList.add("pictured");
    this.element.classList.toggle("with-totals", hasTotals);
    this.#setSizes({ span, left, top, ...this.margins });
  }

  /** @param {number[]} firsts The first cell of each jigsaw region. Hints and conflicts name them by these numbers. */
  numberRegions(firsts) {
    const labels = firsts.map((cell, at) => {
      const { row, column } = this.placeOf(cell);
      return svg("g", { transform: `translate(${column} ${row})` }, svg("circle", { r: 0.19 }), svg("text", { y: 0.09 }, new Text(String(at + 1))));
    });
    this.overlay.after(svg("g", { class: "region-numbers" }, ...labels));
  }

  /** The share of a cell that each small digit has. */
  get spotSize() {
    return (1 - this.margins.inset - this.margins.headroom) / Math.max(...this.spots);
  }

  /** @param {Record<string, number>} sizes In cells. */
  #setSizes(sizes) {
    for (const [name, size] of Object.entries(sizes)) this.element.style.setProperty(`--${name}`, String(size));
  }

  /** @param {Look[]} looks */
  paint(looks) {
    for (const [index, look] of looks.entries()) {
      const key = JSON.stringify(look);
      if (key !== this.drawn[index]) this.#paintCell(index, look);
      this.drawn[index] = key;
    }
  }

  /**
   * The row and column of a cell, counted from 0.
   * @param {number} index
   */
  placeOf(index) {
    const [row, column] = this.places[index];
    return { row, column };
  }

  /**
   * The cell that is so many rows or columns on from `index`, or else the last that way. Places with no cell do not count.
   * @param {number} index
   * @param {number} rows
   * @param {number} columns
   */
  stepFrom(index, rows, columns) {
    const kept = rows === 0 ? 0 : 1;
    const line = [...this.places.keys()].filter((at) => this.places[at][kept] === this.places[index][kept]);
    return line[Math.min(Math.max(line.indexOf(index) + rows + columns, 0), line.length - 1)];
  }

  /**
   * The middle of a small digit on the overlay. Each digit has a fixed spot, in the pattern of a box.
   * @param {number} index
   * @param {number} digit
   */
  spotOf(index, digit) {
    const { row, column } = this.placeOf(index);
    const [[rows, columns], { inset, headroom }] = [this.spots, this.margins];
    /** @type {(before: number, at: number, count: number) => number} */
    const middle = (before, at, count) => before + ((1 - before - inset) * (at + 0.5)) / count;
    return {
      x: column + middle(inset, (digit - 1) % columns, columns),
      y: row + middle(headroom, Math.floor((digit - 1) / columns), rows),
    };
  }

  /**
   * @param {number} index
   * @param {Look} look
   */
  #paintCell(index, { digit, classes, small, corners = [], label }) {
    const cell = this.cells[index];
    const { row, column } = this.placeOf(index);
    cell.className = ["cell", ...classes].join(" ");
    cell.ariaLabel = say("page-cell", { row: row + 1, column: column + 1, contents: label });
    cell.ariaReadOnly = String(classes.includes("given"));
    if (digit) cell.replaceChildren(html("span", { class: "digit" }, this.symbols[digit - 1]));
    else {
      const inCorners = html("span", { class: "corners" }, ...corners.map((it) => html("span", {}, this.symbols[it - 1])));
      const digits = Object.entries(small).map(([it, kind]) => this.#smallDigit(Number(it), kind));
      cell.replaceChildren(...digits, ...(corners.length > 0 ? [inCorners] : []));
      cell.style.setProperty("--count", String(digits.length));
    }
  }

  /**
   * @param {number} digit
   * @param {string} kind
   */
  #smallDigit(digit, kind) {
    const span = html("span", { class: `small ${kind}` }, this.symbols[digit - 1]);
    const columns = this.spots[1];
    span.style.gridArea = `${Math.ceil(digit / columns)} / ${((digit - 1) % columns) + 1}`;
    return span;
  }
}

/**
 * @param {number} row
 * @param {number} column
 * @param {number} side
 */
function newCell(row, column, side) {
  const cell = html("div", { role: "gridcell", "data-cell": `r${row + 1}c${column + 1}` });
  cell.style.gridColumn = String(column + 1);
  // How far a wave from the top left corner has to go, from 0 to 1.
  cell.style.setProperty("--distance", String((row + column) / (2 * side - 2)));
  return cell;
}

/**
 * A line after every so many rows and columns.
 * @param {number} side
 * @param {number} rows
 * @param {number} columns
 * @param {string} weight
 */
function gridLines(side, rows, columns, weight) {
  /** @type {(step: number) => number[]} */
  const every = (step) => Array.from({ length: side / step + 1 }, (_, at) => at * step);
  const lines = [...every(rows).map((y) => `M0 ${y}H${side}`), ...every(columns).map((x) => `M${x} 0V${side}`)];
  return svg("path", { class: `grid-lines ${weight}`, d: lines.join("") });
}

/**
 * The numbers by which a hint names rows or columns.
 * @param {number} side
 * @param {string} kind
 */
function ruler(side, kind) {
  const numbers = Array.from({ length: side }, (_, at) => html("span", {}, String(at + 1)));
  return html("div", { class: `ruler ${kind}`, "aria-hidden": "true" }, ...numbers);
}
