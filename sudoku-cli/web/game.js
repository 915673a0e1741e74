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
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [description] The setter's own words.
 * @property {string} [daily] The day whose puzzle it is, like "2027-01-31".
 * @property {string} [practice] The technique that the player is to find.
 * @property {{cell: number, digit: number, places: boolean}[]} [sought] What its steps would place or remove.
 * @property {string[]} [notes] The keys of what to tell the player.
 */

/**
 * What a cell is to hold. Of the last three, one that is missing stays as it is.
 * @typedef {{cell: number, entry: number, marks: number[], filled?: boolean, corners?: number[], ruledOut?: number[], colour?: number}} Change
 */

/**
 * @typedef {{kind: "enter" | "mark" | "corner" | "colour", cell: number, more?: number[], digit: number}} Stroke
 * @typedef {Stroke | {kind: "undo" | "redo" | "hint" | "fill" | "tidy" | "restart"}} Action
 * @typedef {object} Progress
 * @property {string} key Where it is saved.
 * @property {number} opened When it was last opened, in milliseconds since 1970.
 * @property {number[][]} [corners] Notes in the corners of each cell.
 * @property {number[]} [colours]
 * @property {number[][]} [ruledOut] What hints have ruled out of cells that have the player's own notes.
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
 * @param {{helper: boolean, tidy: boolean}} settings
 * @returns {Game}
 */
export function newGame(opening, { helper, tidy }) {
  return { ...opening, notes: undefined, key: "", opened: 0, waiting: [], undo: [], redo: [], seconds: 0, helper, tidy, solved: false };
}

/** @param {Stroke} stroke */
export function cellsOf({ cell, more = [] }) {
  return [...more, cell];
}

/**
 * A text that two games share only if they are of one puzzle.
 * @param {Opening} game
 */
export function puzzleOf(game) {
  return JSON.stringify([game.box, game.rules, game.givens, game.limits, hasOwnSymbols(game) && game.alphabet]);
}

/**
 * A text that two games share only if they have the same puzzle, and the same written or waiting in it.
 * @param {Game} game
 */
export function stateOf(game) {
  return JSON.stringify([puzzleOf(game), game.givens.map((_, cell) => contentsOf(game, cell)), game.waiting]);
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
  for (const action of waiting) if (action.kind === "enter") for (const cell of cellsOf(action)) typed[cell] = action.digit;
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
 * What a cell holds now, in the form of a change.
 * @param {Game} game
 * @param {number} cell
 * @returns {Required<Change>}
 */
export function contentsOf(game, cell) {
  const [entry, marks, filled] = [game.entries[cell], game.marks[cell], game.filled[cell]];
  return { cell, entry, marks, filled, corners: game.corners?.[cell] ?? [], ruledOut: game.ruledOut?.[cell] ?? [], colour: game.colours?.[cell] ?? 0 };
}

/**
 * Makes the changes as one move, and says whether anything changed. A given can only be coloured.
 * @param {Game} game
 * @param {Change[]} changes
 */
export function move(game, changes) {
  const real = changes.filter((change) => {
    const now = contentsOf(game, change.cell);
    const isLocked = game.givens[change.cell] > 0 && (change.colour === undefined || change.entry > 0);
    return !isLocked && JSON.stringify({ ...now, filled: false, ...change }) !== JSON.stringify(now);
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
  const back = changes.map((change) => {
    const now = Object.entries(contentsOf(game, change.cell));
    return /** @type {Change} */ (Object.fromEntries(now.filter(([name]) => name === "filled" || name in change)));
  });
  for (const { cell, entry, marks, filled = false, corners, ruledOut, colour } of changes) {
    game.entries[cell] = entry;
    game.marks[cell] = marks;
    game.filled[cell] = filled;
    if (corners) (game.corners ??= game.givens.map(() => []))[cell] = corners;
    if (ruledOut) (game.ruledOut ??= game.givens.map(() => []))[cell] = ruledOut;
    if (colour !== undefined) (game.colours ??= game.givens.map(() => 0))[cell] = colour;
  }
  return back;
}
