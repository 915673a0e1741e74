// The opening screen: unfinished games, the levels, and a place to paste a puzzle.

import * as api from "./api.js";
import { byId, capitalised, html } from "./dom.js";
import { isUntouched, newGame, puzzleOf } from "./game.js";
import { notify, report, wordsOf } from "./notices.js";
import { openGame } from "./play.js";
import { showScreen, whileOnScreen } from "./screens.js";
import * as storage from "./storage.js";
import { clockText } from "./timer.js";
import { nameOf, say } from "./words.js";

/** @import { Game, Opening } from "./game.js" */

const variant = /** @type {HTMLSelectElement} */ (byId("variant"));
const size = /** @type {HTMLSelectElement} */ (byId("size"));
const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));

let pending = new AbortController();

export function openMenu() {
  listGames();
  byId("paste-error").textContent = "";
  showScreen("menu");
  byId("menu-title").focus();
}

/** @param {string} text A link's puzzle. */
export function openLink(text) {
  openMenu();
  /** @type {(error: unknown) => void} */
  const refuse = (error) => report(wordsOf(error) && new Error(say("page-bad-link", { cause: /** @type {Error} */ (error).message })));
  return request((signal) => api.read(text, signal).then(resumeOrStart), refuse);
}

/**
 * Takes up the unfinished game of this puzzle, if there is one and the puzzle brings no moves of its own.
 * @param {Opening} opening
 */
export function resumeOrStart(opening) {
  const same = storage.unfinished().find(({ game }) => puzzleOf(game) === puzzleOf(opening));
  if (same && isUntouched(opening)) switchTo(same.game, same.key);
  else start(opening);
}

/** @param {Opening} opening */
function start(opening) {
  if (opening.notes?.length) notify(opening.notes.map((key) => say(key)).join(" "));
  switchTo(newGame(opening));
}

/**
 * @param {Game} game
 * @param {string} [key] Where it was saved.
 */
function switchTo(game, key) {
  if (key !== storage.CURRENT) storage.replace(game, key);
  openGame(game);
}

function listGames() {
  const games = storage.unfinished();
  byId("saved").hidden = games.length === 0;
  byId("games").replaceChildren(...games.map(gameRow));
}

/** @param {{key: string, game: Game}} saved */
function gameRow({ key, game }) {
  const filled = game.entries.filter(Boolean).length;
  const blanks = game.givens.filter((given) => !given).length;
  const [level, progress] = [nameOf(game), say("page-progress", { filled, blanks, time: clockText(game.seconds) })];
  const name = key === storage.CURRENT ? say("page-continue", { game: level }) : capitalised(level);
  const open = html("button", { type: "button" }, html("b", {}, name), " ", html("span", {}, progress));
  open.addEventListener("click", () => {
    notify("");
    // Another tab may have moved it since the list was made.
    const latest = storage.load(key);
    if (latest) switchTo(latest, key);
    else listGames();
  });
  const drop = html("button", { type: "button", class: "drop", "aria-label": say("page-delete-game", { game: level, progress }) }, say("page-delete"));
  drop.addEventListener("click", () => {
    if (!confirm(`${say("page-delete-sure")}\n${capitalised(level)}, ${progress}`)) return;
    storage.drop(key);
    openMenu();
  });
  return html("li", {}, open, drop);
}

/**
 * Only the latest request counts, and only while the player stays on this screen.
 * @param {(signal: AbortSignal) => Promise<void>} fetchGame
 * @param {(error: unknown) => void} showError
 */
async function request(fetchGame, showError) {
  pending.abort();
  const own = (pending = new AbortController());
  const screen = whileOnScreen();
  const done = () => pending === own && (byId("menu").ariaBusy = "false");
  screen.addEventListener("abort", () => own.abort());
  byId("menu").ariaBusy = "true";
  byId("paste-error").textContent = "";
  notify("");
  await fetchGame(own.signal).catch(showError).finally(done);
}

/** @param {unknown} error */
function showPasteError(error) {
  byId("paste-error").textContent = wordsOf(error);
  if (!(error instanceof api.Refusal) || !error.line) return;
  const lines = pasted.value.split("\n");
  const start = lines.slice(0, error.line - 1).reduce((length, line) => length + line.length + 1, 0);
  const characters = [...(lines[error.line - 1] ?? "")];
  // Without a column, the whole line is at fault.
  const ends = error.column ? [error.column - 1, error.column] : [0, characters.length];
  const [from, to] = ends.map((count) => start + characters.slice(0, count).join("").length);
  pasted.setSelectionRange(from, to);
  pasted.focus();
}

storage.onSavedElsewhere(() => byId("menu").hidden || listGames());

byId("start").addEventListener("change", () => {
  const onlySize = variant.selectedOptions[0].dataset.size;
  [size.value, size.disabled] = [onlySize ?? size.value, onlySize !== undefined];
  // What each level needs is said of classic 9x9 puzzles.
  byId("levels").classList.toggle("bare", variant.value !== "" || size.value !== "9");
  offerLevels().catch(report);
});

/** @returns {{size: string, variant?: string}} */
const chosenKind = () => ({ size: size.value, variant: variant.value || undefined });

async function offerLevels() {
  const kind = chosenKind();
  const levels = await api.levels(kind);
  if (JSON.stringify(kind) !== JSON.stringify(chosenKind())) return;
  for (const button of byId("levels").querySelectorAll("button")) {
    button.disabled = !levels.includes(button.value === "debug" ? "easy" : button.value);
  }
}

for (const button of byId("levels").querySelectorAll("button")) {
  const order = () => ({ level: button.value, ...chosenKind() });
  button.addEventListener("click", () => request((signal) => api.generate(order(), signal).then(start), report));
}

byId("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  void request((signal) => api.read(pasted.value, signal).then(start), showPasteError);
});
pasted.addEventListener("input", () => (byId("paste-error").textContent = ""));
