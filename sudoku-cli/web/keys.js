// What each key means during play.

/**
 * @typedef {{kind: "move", rows: number, columns: number}
 *   | {kind: "digit", digit: number, isMark: boolean}
 *   | {kind: "erase" | "undo" | "redo" | "pencil" | "hint" | "close"}} Command
 */

/** @type {Record<string, Command | undefined>} */
const PLAIN = {
  ARROWUP: { kind: "move", rows: -1, columns: 0 },
  ARROWDOWN: { kind: "move", rows: 1, columns: 0 },
  ARROWLEFT: { kind: "move", rows: 0, columns: -1 },
  ARROWRIGHT: { kind: "move", rows: 0, columns: 1 },
  HOME: { kind: "move", rows: 0, columns: -Infinity },
  END: { kind: "move", rows: 0, columns: Infinity },
  BACKSPACE: { kind: "erase" },
  DELETE: { kind: "erase" },
  0: { kind: "erase" },
  "/": { kind: "pencil" },
  "?": { kind: "hint" },
  ESCAPE: { kind: "close" },
};

/**
 * @param {KeyboardEvent} event
 * @param {string[]} symbols
 * @returns {Command | undefined}
 */
export function commandOf(event, symbols) {
  const key = event.key.toUpperCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "Z") return { kind: event.shiftKey ? "redo" : "undo" };
    return key === "Y" ? { kind: "redo" } : undefined;
  }
  // With Shift a digit's key types something else, except on keyboards that need Shift for digits.
  const symbol = symbols.includes(key) ? key : /^Digit(\d)$/.exec(event.code)?.[1];
  const digit = symbols.findIndex((it) => it === symbol) + 1;
  if (digit === 0) return PLAIN[key];
  return { kind: "digit", digit, isMark: event.shiftKey && !/^\d$/.test(key) };
}
