// What each key means during play.

/**
 * @typedef {{kind: "move", rows: number, columns: number, extends?: boolean}
 *   | {kind: "digit", digit: number, isMark: boolean}
 *   | {kind: "erase" | "undo" | "redo" | "pencil" | "hint" | "proceed" | "close"}} Command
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
  " ": { kind: "pencil" },
  "/": { kind: "pencil" },
  "?": { kind: "hint" },
  ENTER: { kind: "proceed" },
  ESCAPE: { kind: "close" },
};

/**
 * @param {KeyboardEvent} event
 * @param {string[]} symbols
 * @returns {Command | undefined}
 */
export function commandOf(event, symbols) {
  const key = keyOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "Z") return { kind: event.shiftKey ? "redo" : "undo" };
    return key === "Y" ? { kind: "redo" } : undefined;
  }
  /** @type {(key: string) => number} */
  const digitOf = (key) => symbols.findIndex((symbol) => symbol.toUpperCase() === key.toUpperCase()) + 1;
  const digit = digitOf(event.key) || digitOf(key);
  const plain = PLAIN[key];
  if (digit === 0) return plain?.kind === "move" ? { ...plain, extends: event.shiftKey } : plain;
  // Windows hides the Shift of a numpad key, which then types no digit.
  const isShifted = event.shiftKey || (event.code.startsWith("Numpad") && event.key !== key);
  return { kind: "digit", digit, isMark: isShifted };
}

/**
 * What a key stands for on any layout. A digit's key is that digit, whatever it types with or
 * without Shift. A letter of another script is the Latin one.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  const typed = event.key.toUpperCase();
  if (/^[\dA-Z]$/.test(typed)) return typed;
  const [, place, name] = /^(Digit|Numpad|Key)(.)$/.exec(event.code) ?? [];
  const isUsable = {
    Digit: true,
    Numpad: event.shiftKey || event.getModifierState("NumLock"),
    Key: /^\p{L}$/u.test(typed),
  }[place];
  return isUsable ? name : typed;
}
