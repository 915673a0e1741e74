// Functions as the text of rules, which the engine then checks and tidies.

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
// The engine's limits, which are needed here to stop early.
const MOST_TRIED = 2 ** 20;
const MOST_STATES = 16384;

/** @typedef {string | readonly string[]} Cells */
/** @typedef {(message: string) => Error} Refusal */

/**
 * @param {Cells} cells
 * @param {"all" | "neighbours" | "every-pair"} span
 * @param {(...digits: number[]) => unknown} passes
 * @param {number} size
 * @param {Refusal} refusal
 */
export function tableText(cells, span, passes, size, refusal) {
  const [text, count] = listed(cells);
  const width = span === "all" ? count : 2;
  atMost(SYMBOLS.length - 1, "digits", size, refusal);
  atMost(MOST_TRIED, "tuples to try for one predicate", size ** width, refusal);
  const tuples = [];
  for (let number = 0; number < size ** width; number++) {
    const digits = Array.from({ length: width }, (_, at) => (Math.floor(number / size ** at) % size) + 1);
    if (passes(...digits)) tuples.push(digits.map((digit) => SYMBOLS[digit]).join(""));
  }
  if (tuples.length === 0) throw refusal("no digits pass the test");
  return `table:${tuples.join("/")}:${text}:${span}`;
}

/**
 * @template State
 * @param {Cells} cells
 * @param {{ start: State, step: (state: State, digit: number) => State | null | undefined, accepts: (state: State) => unknown }} machine
 * @param {number} size
 * @param {Refusal} refusal
 */
export function automatonText(cells, { start, step, accepts }, size, refusal) {
  const [text, length] = listed(cells);
  atMost(SYMBOLS.length - 1, "digits", size, refusal);
  const numbers = new Map([[keyOf(start), 0]]);
  const found = [{ state: start, depth: 0 }];
  const states = [];
  for (const { state, depth } of found) {
    const items = accepts(state) ? ["*"] : [];
    for (let digit = 1; digit <= size && depth < length; digit++) {
      // The step may change the state that it is given.
      const next = step(structuredClone(state), digit);
      if (next === null || next === undefined) continue;
      if (!numbers.has(keyOf(next))) numbers.set(keyOf(next), found.push({ state: next, depth: depth + 1 }) - 1);
      items.push(`${SYMBOLS[digit]}-${numbers.get(keyOf(next))}`);
    }
    atMost(MOST_STATES, "states in one table or pattern", found.length, refusal);
    states.push(items.join("+") || ".");
  }
  return `automaton:${states.join("/")}:${text}`;
}

/**
 * JSON alone would take any two sets or maps for equal, and infinity for null.
 * @param {unknown} state
 */
function keyOf(state) {
  return JSON.stringify(state, (_, it) => {
    if (it instanceof Set || it instanceof Map) return [...it];
    return typeof it === "number" || typeof it === "bigint" ? `#${it}` : it;
  });
}

/**
 * @param {Cells} cells
 * @returns {[text: string, count: number]}
 */
function listed(cells) {
  const text = String(cells).replaceAll(",", " ").toLowerCase();
  return [text, text.split("r").length - 1];
}

/**
 * @param {number} limit
 * @param {string} what
 * @param {number} count
 * @param {Refusal} refusal
 */
function atMost(limit, what, count, refusal) {
  if (count > limit) throw refusal(`a puzzle can have at most ${limit} ${what}`);
}
