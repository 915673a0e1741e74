// The opening screen: unfinished games, the levels, and a place to paste a puzzle.

import * as api from "./api.js";
import { loadBackup, saveBackup } from "./backup.js";
import { byId, capitalised, html, onClick } from "./dom.js";
import { isUntouched, newGame, puzzleOf } from "./game.js";
import { forgetLink } from "./link.js";
import { notify, report, wordsOf } from "./notices.js";
import { openGame } from "./play.js";
import { showScreen, whileOnScreen } from "./screens.js";
import { settings } from "./settings.js";
import * as storage from "./storage.js";
import { clockText } from "./timer.js";
import { dayName, listWins, wins } from "./wins.js";
import { nameOf, say } from "./words.js";

/** @import { Game, Opening } from "./game.js" */

const variant = /** @type {HTMLSelectElement} */ (byId("variant"));
const size = /** @type {HTMLSelectElement} */ (byId("size"));
const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
const technique = /** @type {HTMLSelectElement} */ (byId("technique"));
const backup = /** @type {HTMLInputElement} */ (byId("backup"));

let listed = "";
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
  /** @type {(error: unknown) => void} After any other failure, a reload may still open it. */
  const refuse = (error) => {
    if (error instanceof api.Refusal) forgetLink();
    report(wordsOf(error) && new Error(say("page-bad-link", { cause: /** @type {Error} */ (error).message })));
  };
  /** @type {(opening: Opening) => void} */
  const open = (opening) => {
    forgetLink();
    resumeOrStart(opening);
  };
  return request("page-opening", (signal) => api.read(text, signal).then(open), refuse);
}

/** @param {string} name Of a technique. */
export function practise(name) {
  return request("page-making", (signal) => api.practice(name, signal).then(start), report);
}

/**
 * Takes up the unfinished game of this puzzle, if there is one and the puzzle brings no moves of its own.
 * @param {Opening} opening
 */
export function resumeOrStart(opening) {
  const same = storage.unfinished().find((game) => puzzleOf(game) === puzzleOf(opening));
  if (same && isUntouched(opening)) switchTo({ ...same, daily: same.daily ?? opening.daily });
  else start(opening);
}

/** @param {Opening} opening */
function start(opening) {
  if (opening.notes?.length) notify(opening.notes.map((key) => say(key)).join(" "));
  const game = newGame(opening, settings);
  storage.add(game);
  switchTo(game);
}

/** @param {Game} game */
function switchTo(game) {
  game.opened = Date.now();
  storage.save(game);
  openGame(game);
}

/** @param {Game[]} games */
const summaryOf = (games) => JSON.stringify(games.map(({ key, entries }) => [key, entries]));

function listGames() {
  const games = storage.unfinished();
  listed = summaryOf(games);
  byId("saved").hidden = games.length === 0;
  byId("games").replaceChildren(...games.map(gameRow));
  listWins();
  const won = wins().filter(({ daily }) => daily === dayName());
  for (const button of byId("dailies").querySelectorAll("button")) {
    const isWon = won.some(({ level }) => level === button.value);
    button.classList.toggle("won", isWon);
    button.ariaLabel = say(isWon ? "page-daily-won" : "page-daily-of", { level: nameOf({ level: button.value }) });
  }
}

/**
 * @param {Game} game
 * @param {number} place In the list.
 */
function gameRow(game, place) {
  const { key } = game;
  const filled = game.entries.filter(Boolean).length;
  const blanks = game.givens.filter((given) => !given).length;
  const [level, progress] = [game.title ?? nameOf(game), say("page-progress", { filled, blanks, time: clockText(game.seconds) })];
  const name = place === 0 ? say("page-continue", { game: level }) : capitalised(level);
  const open = html("button", { type: "button" }, html("b", {}, name), " ", html("span", {}, progress));
  open.addEventListener("click", () => {
    notify("");
    // Another tab may have played on since the list was made.
    const latest = storage.load(key);
    if (latest) switchTo(latest);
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
 * @param {string} doing The key of what the player is told meanwhile.
 * @param {(signal: AbortSignal) => Promise<void>} fetchGame
 * @param {(error: unknown) => void} showError
 */
async function request(doing, fetchGame, showError) {
  pending.abort();
  const own = (pending = new AbortController());
  const screen = whileOnScreen();
  const done = () => pending === own && showWaiting("");
  own.signal.addEventListener("abort", done);
  screen.addEventListener("abort", () => own.abort());
  showWaiting(say(doing));
  byId("paste-error").textContent = "";
  notify("");
  await fetchGame(own.signal).catch(showError).finally(done);
}

/** @param {string} words Empty when nothing is waited for. */
function showWaiting(words) {
  byId("menu").ariaBusy = String(words !== "");
  byId("waiting").hidden = words === "";
  byId("waiting-text").textContent = words;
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

// Another tab saves its clock each second, and a list that is rebuilt under the pointer loses the click.
storage.onSavedElsewhere(() => byId("menu").hidden || summaryOf(storage.unfinished()) === listed || listGames());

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
  button.addEventListener("click", () => request("page-making", (signal) => api.generate(order(), signal).then(start), report));
}

for (const button of byId("dailies").querySelectorAll("button")) {
  button.addEventListener("click", () => {
    const daily = dayName();
    const order = { level: button.value, seed: Number(daily.replaceAll("-", "")) };
    return request("page-making", (signal) => api.generate(order, signal).then((it) => resumeOrStart({ ...it, daily })), report);
  });
}

const showLesson = () => (byId("lesson").textContent = say(`page-lesson-${technique.value}`));
for (const option of technique.options) option.text = capitalised(nameOf({ level: option.value }));
technique.addEventListener("change", showLesson);
showLesson();
onClick("practise", () => practise(technique.value));
onClick("cancel", () => {
  forgetLink();
  pending.abort();
});

onClick("save-backup", saveBackup);
onClick("load-backup", () => backup.click());
backup.addEventListener("change", async () => {
  for (const file of backup.files ?? []) {
    await loadBackup(file).then((games) => notify(say("page-loaded", { games })), (error) => notify(error.message));
  }
  backup.value = "";
  listGames();
});

byId("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  void request("page-opening", (signal) => api.read(pasted.value, signal).then(start), showPasteError);
});
pasted.addEventListener("input", () => (byId("paste-error").textContent = ""));
