// The screen on which a textbook search plays out on the puzzle as it was set.

import * as api from "./api.js";
import { Board } from "./board.js";
import { announce, byId, onClick } from "./dom.js";
import { cellIndex } from "./game.js";
import { report, wordsOf } from "./notices.js";
import { drawRules } from "./picture.js";
import { Replay } from "./replay.js";
import { isShown, showScreen, whileOnScreen } from "./screens.js";
import { language, say } from "./words.js";
import { Zoom } from "./zoom.js";

/** @import { Look } from "./board.js" */
/** @import { Game } from "./game.js" */

/** Moves a second, for each notch of the slider. */
const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];
/** After a stall the search goes on from where it was, and does not jump. */
const LONGEST_FRAME_MS = 250;

const zoom = new Zoom(byId("watch-window"), byId("watch-zoom"));
const slider = /** @type {HTMLInputElement} */ (byId("speed"));
const choices = [...byId("strategies").querySelectorAll("input")];

/** @type {Replay} Like the board, it is set before the screen is first shown. */
let replay;
/** @type {Board} */
let board;
/** @type {symbol | undefined} Names the run in progress, so that an older one knows to stop. */
let running;
let scenesAsked = 0;

/** @param {Game} game */
export function openWatch(game) {
  board = new Board(byId("solver-board"), game);
  void drawRules(board, game).then(() => zoom.refresh());
  for (const choice of choices) {
    // Only MRV knows variant rules.
    choice.disabled = game.rules !== undefined && choice.value !== "mrv";
    if (game.rules !== undefined) choice.checked = !choice.disabled;
  }
  showScreen("watch", game.key);
  zoom.watch(board);
  restart(game);
  byId("watch-title").focus();
  void compare(game);
}

/** @param {Game} game */
function restart(game) {
  replay = new Replay(game, choices.find((choice) => choice.checked)?.value ?? "mrv");
  pause();
  void showScene();
}

function pause() {
  running = undefined;
  paintControls();
}

async function run() {
  if (replay.ending) restart(replay.game);
  const thisRun = (running = Symbol());
  // A move is due at once, so that a slow speed does not seem to ignore the button.
  let [due, last] = [1, performance.now()];
  paintControls();
  while (running === thisRun && isShown("watch")) {
    const now = performance.now();
    due += (Math.min(now - last, LONGEST_FRAME_MS) / 1000) * SPEEDS[slider.valueAsNumber];
    last = now;
    if (due >= 1) await advance(Math.floor(due));
    due %= 1;
    await new Promise(requestAnimationFrame);
  }
}

/** @param {number} count */
async function advance(count) {
  try {
    await replay.advance(count);
  } catch (error) {
    pause();
    return report(error);
  }
  if (replay.ending) running = undefined;
  paintControls();
  await showScene();
}

/** Has the engine say what the search sees now, and draws that. */
async function showScene() {
  const [asked, { game, strategy, latest, ending }] = [++scenesAsked, replay];
  const digits = [...replay.digits];
  const scene = await api.narrate({ ...game, entries: digits }, strategy, latest).catch(report);
  if (asked !== scenesAsked) return;
  /** @type {Look[]} */
  const looks = game.givens.map((given, cell) => {
    const [digit, candidates] = [given || digits[cell], scene?.candidates[cell] ?? []];
    const small = Object.fromEntries(candidates.map((it) => [it, "possible"]));
    return { digit, classes: [given ? "given" : "entry"], small, label: game.symbols[digit - 1] ?? say("page-empty") };
  });
  if (latest && ending !== "solved") {
    const [name, cell, digit] = latest;
    looks[cell] = { ...looks[cell], digit, classes: ["entry", name] };
  }
  if (scene?.exhausted) looks[cellIndex(game, scene.exhausted)].classes.push("exhausted");
  board.paint(looks);
  const words = ending ? say(`page-search-${ending}`) : (scene?.words ?? "");
  byId("narration").textContent = words;
  if (!running) announce(words);
}

function paintControls() {
  for (const [name, count] of Object.entries(replay.counts)) byId(`count-${name}`).textContent = number(count);
  byId("run").textContent = say(running ? "page-pause" : "page-play");
  const speed = SPEEDS[slider.valueAsNumber];
  slider.ariaValueText = say(speed === 1 ? "page-one-move" : "page-moves", { number: number(speed) });
  byId("speed-text").textContent = slider.ariaValueText;
}

/** @param {Game} game */
async function compare(game) {
  showTotals([]);
  byId("transport").inert = false;
  try {
    showTotals(await api.compare(game, whileOnScreen()));
  } catch (error) {
    if (!(error instanceof api.Refusal) || error.status !== "multiple") return report(error);
    // Some of the puzzle's clues are missing, so its search cannot be played either.
    scenesAsked += 1;
    byId("transport").inert = true;
    byId("narration").textContent = wordsOf(error);
  }
}

/** @param {api.Totals[]} all */
function showTotals(all) {
  const most = Math.max(1, ...all.map(({ placements }) => placements));
  for (const choice of choices) {
    const totals = all.find(({ strategy }) => strategy === choice.value);
    const line = /** @type {HTMLElement} */ (choice.parentElement?.querySelector("small"));
    const counts = totals && { written: number(totals.placements), back: number(totals.backtracks) };
    line.textContent = totals ? say(totals.solved ? "page-totals" : "page-totals-over", counts) : "…";
    if (choice.disabled) line.textContent = say("page-classic-only");
    line.style.setProperty("--share", String((totals?.placements ?? 0) / most));
  }
}

/** @param {number} count */
function number(count) {
  return count.toLocaleString(language);
}

onClick("run", () => (running ? pause() : run()));
onClick("step", () => {
  pause();
  return advance(1);
});
onClick("restart", () => restart(replay.game));
byId("strategies").addEventListener("change", () => restart(replay.game));
slider.addEventListener("input", paintControls);
