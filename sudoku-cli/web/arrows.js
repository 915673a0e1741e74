// The links of a chain, drawn from one small digit to the next, and the digits that block a hidden single's house.

import { svg } from "./dom.js";
import { cellIndex } from "./game.js";

/** @import { Claim, View } from "./api.js" */
/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @typedef {{x: number, y: number}} Point */

/** How far an arrow bends out of the straight line, so that it misses the digits between its ends. */
const BEND = 0.36;

/**
 * A link is solid if it shows that a digit is there, and dashed if it shows that one is not.
 * @param {Board} board
 * @param {Game} game
 * @param {View | undefined} view
 */
export function drawArrows(board, game, view) {
  /** @type {(claim: Claim) => Point} */
  const spot = ({ cell, digit }) => board.spotOf(cellIndex(game, cell), digit);
  const radius = 0.45 / Math.max(...board.spots);
  const links = (view?.chains ?? []).flatMap((chain) => chain.links);
  const arrows = links.flatMap(({ from, to }) =>
    from.map((claim) => arrow(spot(claim), spot(to), radius, to.holds ? "strong" : "weak")),
  );
  const blocks = (view?.blocks ?? []).map((cells) => {
    const [from, to] = cells.map((name) => board.placeOf(cellIndex(game, name))).map(({ row, column }) => ({ x: column + 0.5, y: row + 0.5 }));
    const cross = `M${text(to)}m-.13,-.13l.26,.26m0,-.26l-.26,.26`;
    return svg("path", { class: "block", d: `M${text(toward(from, to, 0.42))}L${text(to)}${cross}` });
  });
  board.overlay.replaceChildren(...arrows, ...blocks);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} radius How far to stop short of each end.
 * @param {string} kind
 */
function arrow(from, to, radius, kind) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const control = aside(middle, to, BEND);
  const [start, tip] = [toward(from, control, radius), toward(to, control, radius)];
  const neck = toward(tip, control, radius);
  const head = [tip, aside(neck, tip, radius / 2), aside(neck, tip, -radius / 2)];
  return svg(
    "g",
    { class: `arrow ${kind}` },
    svg("path", { d: `M${text(start)}Q${text(control)} ${text(neck)}` }),
    svg("polygon", { points: head.map(text).join(" ") }),
  );
}

/** @type {(from: Point, to: Point, distance: number) => Point} */
function toward(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @type {(from: Point, facing: Point, distance: number) => Point} */
function aside(from, facing, distance) {
  const ahead = toward(from, facing, distance);
  return { x: from.x + (ahead.y - from.y), y: from.y - (ahead.x - from.x) };
}

/** @param {Point} point */
function text({ x, y }) {
  return `${x.toFixed(3)},${y.toFixed(3)}`;
}
