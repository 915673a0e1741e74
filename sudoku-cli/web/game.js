// What the player has written, and how to take it back. Cells are indices in reading order.

/**
 * A position as the engine hands it out. In the lists, 0 is no digit.
 * @typedef {object} Opening
 * @property {[rows: number, columns: number]} box
 * @property {string} alphabet
 * @property {string} [rules] Those of a variant, as text.
 * @property {[row: number, column: number][]} [places] Where grids overlap, the place of each cell, from 0.
 * @property {string[]} symbols How each digit is written, from 1 up.
 * @property {string} level
 * @property {number[]} givens
 * @property {number[][]} [limits] A Sukaku's clues: what each cell may hold.
 * @property {number[]} entries
 * @property {number[][]} marks
 * @property {boolean[]} filled Whether a cell's marks were filled in, and so are all that it can hold.
 * @property {string[]} [notes] The keys of what to tell the player.
 */

/**
 * @typedef {{cell: number, entry: number, marks: number[], filled?: boolean}} Change What a cell is to hold.
 * @typedef {{kind: "enter" | "mark", cell: number, digit: number} | {kind: "undo" | "redo" | "hint" | "fill" | "tidy"}} Action
 * @typedef {object} Progress
 * @property {Action[]} waiting Asked for and not yet done, the oldest first. Entering 0 erases.
 * @property {Change[][]} undo The latest is last.
 * @property {Change[][]} redo
 * @property {number} seconds
 * @property {boolean} helper
 * @property {boolean} tidy Whether entering a digit rubs out the marks that it rules out.
 * @property {boolean} solved
 * @typedef {Opening & Progress} Game
 */

const LONGEST_HISTORY = 2000;

/**
 * @param {Opening} opening
 * @returns {Game}
 */
export function newGame({ box, alphabet, rules, places, symbols, level, givens, limits, entries, marks, filled }) {
  const progress = { waiting: [], undo: [], redo: [], seconds: 0, helper: false, tidy: false, solved: false };
  return { box, alphabet, rules, places, symbols, level, givens, limits, entries, marks, filled, ...progress };
}

/**
 * A text that two games share only if they are of one puzzle.
 * @param {Opening} game
 */
export function puzzleOf(game) {
  return JSON.stringify([game.box, game.rules, game.givens, game.limits, hasOwnSymbols(game) && game.alphabet]);
}

/** @param {Opening} game */
export function hasOwnSymbols({ alphabet }) {
  return String(alphabet).startsWith("symbols=");
}

/**
 * The row and column of each cell, counted from 0.
 * @param {Opening} game
 */
export function placesOf({ places, symbols: { length: side } }) {
  return places ?? Array.from({ length: side * side }, (_, at) => [Math.floor(at / side), at % side]);
}

/** @param {Opening} game */
export function isUntouched({ entries, marks, limits }) {
  return !entries.some(Boolean) && (limits !== undefined || marks.flat().length === 0);
}

/**
 * Whether every cell has a digit, or will have once the waiting ones are written.
 * @param {Game} game
 */
export function isFull({ givens, entries, waiting }) {
  const typed = [...entries];
  for (const action of waiting) if ("cell" in action) typed[action.cell] = action.kind === "enter" ? action.digit : 0;
  return givens.every((given, cell) => given || typed[cell]);
}

/**
 * The index of a cell that is named like "r1c2".
 * @param {Opening} game
 * @param {string} name
 */
export function cellIndex(game, name) {
  const [row, column] = name.slice(1).split("c").map(Number);
  if (game.places) return game.places.findIndex((place) => place[0] === row - 1 && place[1] === column - 1);
  return (row - 1) * game.symbols.length + column - 1;
}

/**
 * Makes the changes as one move, and says whether anything changed. Givens are locked.
 * @param {Game} game
 * @param {Change[]} changes
 */
export function move(game, changes) {
  const real = changes.filter(({ cell, entry, marks, filled = false }) => {
    const isSame = entry === game.entries[cell] && String(marks) === String(game.marks[cell]) && filled === game.filled[cell];
    return game.givens[cell] === 0 && !isSame;
  });
  if (real.length === 0) return false;
  game.undo = [...game.undo, write(game, real)].slice(-LONGEST_HISTORY);
  game.redo = [];
  return true;
}

/**
 * Undoes or redoes a move, and returns a cell that it changed, if there was a move.
 * @param {Game} game
 * @param {"undo" | "redo"} direction
 */
export function travel(game, direction) {
  const changes = game[direction].pop();
  if (changes) game[direction === "undo" ? "redo" : "undo"].push(write(game, changes));
  return changes?.at(-1)?.cell;
}

/**
 * Writes the changes, and returns those that take them back.
 * @param {Game} game
 * @param {Change[]} changes
 */
function write(game, changes) {
  const back = changes.map(({ cell }) => ({ cell, entry: game.entries[cell], marks: game.marks[cell], filled: game.filled[cell] }));
  for (const { cell, entry, marks, filled = false } of changes) {
    game.entries[cell] = entry;
    game.marks[cell] = marks;
    game.filled[cell] = filled;
  }
  return back;
}
