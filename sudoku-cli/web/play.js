// The game's screen: it turns keys and clicks into moves, and has each position checked.

import * as api from "./api.js";
import { drawArrows } from "./arrows.js";
import { Board } from "./board.js";
import { Unreachable, connection } from "./connection.js";
import { cursorIn, keepCursor } from "./cursor.js";
import { announce, byId, capitalised, html, onClick } from "./dom.js";
import { cellIndex, isFull, move, puzzleOf, travel } from "./game.js";
import { HintCard } from "./hint.js";
import { commandOf } from "./keys.js";
import { gameLooks } from "./looks.js";
import { forgetError, report } from "./notices.js";
import { drawRules } from "./picture.js";
import { isShown, showScreen } from "./screens.js";
import * as storage from "./storage.js";
import { TICK_MS, clockText, elapsed } from "./timer.js";
import { celebrate, hideVictory } from "./victory.js";
import { nameOf, say } from "./words.js";
import { zoomFor, zoomForHint } from "./zoom.js";

/** @import { Action, Change, Game } from "./game.js" */
/** @import { Command } from "./keys.js" */

/** @type {Game} Like the board, it is set before the screen is first shown. */
let game;
/** @type {Board} */
let board;
/** @type {import("./looks.js").Check | null} */
let verdict = null;
let checksAsked = 0;
/** @type {Game | null} The game whose next action the engine is working out. */
let acting = null;
let active = 0;
let isPencil = false;

const hint = new HintCard({ onShow: showHint, onApply: applyHint, onLeave: focusBoard });

export const currentGame = () => game;

/** @param {Game} next */
export function openGame(next) {
  showGame(next);
  void catchUp();
}

/** @param {Game} next */
function showGame(next) {
  hint.close();
  hideVictory();
  [game, verdict] = [next, null];
  ({ active, isPencil } = cursorIn(game));
  // The time until now was not spent on this game.
  elapsed();
  board = new Board(byId("board"), game);
  for (const [index, cell] of board.cells.entries()) cell.addEventListener("focus", () => select(index));
  const buttons = game.symbols.map(padButton);
  // In their own order they would spell the word.
  if (game.alphabet.includes(" word=")) buttons.sort((a, b) => a.innerText.localeCompare(b.innerText));
  byId("pad").replaceChildren(...buttons);
  byId("pad").style.setProperty("--columns", String(board.spots[1]));
  const padRows = Math.ceil(game.symbols.length / 9);
  byId("play").style.setProperty("--pad-rows", String(padRows));
  byId("pad").style.setProperty("--in-a-row", String(Math.ceil(game.symbols.length / padRows)));
  byId("statement").textContent = "";
  void drawRules(board, game).then((sentences) => {
    if (game === next) byId("statement").textContent = sentences.join(" ");
  });
  byId("typical").textContent = "";
  api.time(game).then((minutes) => {
    if (minutes && game === next) byId("typical").textContent = say("page-typical-time", { minutes: Math.round(minutes) });
  }, report);
  byId("level").textContent = capitalised(nameOf(game));
  paint();
  showScreen("play");
  zoomFor(board);
  focusBoard();
}

/**
 * @param {string} symbol
 * @param {number} index
 */
function padButton(symbol, index) {
  const button = html("button", { type: "button" }, symbol);
  button.addEventListener("click", () => obey({ kind: "digit", digit: index + 1, isMark: false }));
  return button;
}

/** @param {Command} command */
function obey(command) {
  if (game.solved) return;
  forgetError();
  switch (command.kind) {
    case "move":
      return moveBy(command.rows, command.columns);
    case "digit":
      return request({ kind: command.isMark || isPencil ? "mark" : "enter", cell: active, digit: command.digit });
    case "erase":
      return request({ kind: "enter", cell: active, digit: 0 });
    case "undo":
    case "redo":
    case "hint":
      return request({ kind: command.kind });
    case "pencil":
      isPencil = !isPencil;
      announce(say(isPencil ? "page-pencil-on" : "page-pencil-off"));
      return paint();
    case "proceed":
      return hint.proceed();
    case "close":
      return hint.close();
  }
}

/**
 * @param {number} rows
 * @param {number} columns
 */
function moveBy(rows, columns) {
  select(board.stepFrom(active, rows, columns));
  board.cells[active].focus();
}

/** @param {number} cell */
function select(cell) {
  active = cell;
  paint();
}

function focusBoard() {
  board.cells[active].focus({ preventScroll: true });
}

/** @param {Action} action */
function request(action) {
  game.waiting.push(action);
  void catchUp();
  if (game.waiting.length === 0) return;
  hint.close();
  storage.save(game);
  board.grid.ariaBusy = "true";
  paint();
}

/** Does the waiting actions in order. One that needs the engine holds up those behind it. */
async function catchUp() {
  if (acting === game) return;
  const own = game;
  let changed;
  while (game.waiting.length > 0) {
    const [action] = game.waiting;
    /** @type {Change[] | null | undefined} */
    let changes;
    if (needsEngine(action)) {
      acting = own;
      changes = await api.act(game, action).catch(afterFailure);
      if (game !== own) return;
      acting = null;
      if (!changes) break;
    }
    game.waiting.shift();
    changed = take(action, changes) ?? changed;
    storage.save(game);
  }
  await check();
  if (changed !== undefined) announce(board.cells[changed]?.ariaLabel ?? "");
}

/** @param {Action} action */
function needsEngine(action) {
  return action.kind === "enter" ? game.tidy && action.digit > 0 : ["mark", "fill", "tidy"].includes(action.kind);
}

/**
 * An action waits for a server that is away, and is dropped if the server refuses it.
 * @param {unknown} error
 */
function afterFailure(error) {
  report(error);
  return error instanceof Unreachable ? null : [];
}

/**
 * Does one action, and returns a cell that it changed.
 * @param {Action} action
 * @param {Change[] | null} [changes] What the engine made of it, if it was asked.
 */
function take(action, changes) {
  if (action.kind === "hint") return void hint.more(game);
  if (action.kind === "undo" || action.kind === "redo") return revisit(travel(game, action.kind));
  const typed = "cell" in action ? [{ cell: action.cell, entry: action.digit, marks: [] }] : [];
  if (!move(game, changes ?? typed)) return undefined;
  hint.close();
  return typed.at(0)?.cell;
}

/** @param {Change[]} changes */
function applyHint(changes) {
  if (!move(game, changes)) return;
  revisit(changes.at(-1)?.cell);
  storage.save(game);
  void check().then(() => announce(board.cells[active].ariaLabel ?? ""));
}

/** @param {number | undefined} cell One that has just changed, if any has. It becomes the active one. */
function revisit(cell) {
  if (cell === undefined) return undefined;
  active = cell;
  hint.close();
  if (board.grid.contains(document.activeElement)) focusBoard();
  return cell;
}

async function check() {
  const [asked, entries] = [++checksAsked, [...game.entries]];
  board.grid.ariaBusy = "true";
  paint();
  const answer = await api.check(game).catch(report);
  if (asked !== checksAsked || acting === game) return;
  count();
  verdict = answer ? { ...answer, entries } : null;
  board.grid.ariaBusy = "false";
  if (verdict?.solved && game.waiting.length === 0) {
    game.solved = true;
    storage.saveTime(game);
    zoomFor(board);
    void celebrate(game);
  }
  paint();
}

function showHint() {
  paint();
  const { view } = hint;
  const targets = [...(view?.placements ?? []), ...(view?.eliminations ?? [])].map(({ cell }) => cell);
  const cells = [...targets, ...(view?.wrong ?? view?.cells ?? view?.area ?? [])];
  zoomForHint(cells.map((name) => cellIndex(game, name)), view?.grid !== undefined);
}

function paint() {
  keepCursor(game, { active, isPencil });
  const looks = gameLooks(game, verdict, hint.view);
  if (!game.solved) looks[active].classes.push("active");
  board.paint(looks);
  drawArrows(board, game, hint.view);
  for (const [index, cell] of board.cells.entries()) {
    cell.tabIndex = index === active ? 0 : -1;
    cell.ariaSelected = String(index === active);
  }
  byId("board").classList.toggle("hinting", hint.view !== undefined);
  const broken = (verdict?.violations ?? []).slice(0, 2).map((it) => `${capitalised(it.message)}.`).join(" ");
  if (byId("broken").textContent !== broken) byId("broken").textContent = broken;
  byId("controls").inert = byId("marking").inert = game.solved;
  byId("pencil").ariaPressed = String(isPencil);
  byId("pad").classList.toggle("pencil", isPencil);
  byId("helper").ariaPressed = String(game.helper);
  byId("tidy").ariaPressed = String(game.tidy);
  byId("undo").ariaDisabled = String(game.undo.length === 0);
  byId("redo").ariaDisabled = String(game.redo.length === 0);
  byId("timer").textContent = clockText(game.seconds);
}

/** The clock stands while a full board waits for its verdict, which may be a win. */
function count() {
  const seconds = elapsed();
  if (!isShown("play") || game.solved) return;
  if (isFull(game) && String(verdict?.entries) !== String(game.entries)) return;
  game.seconds = Math.round((game.seconds + seconds) * 1000) / 1000;
}

function tick() {
  count();
  if (!isShown("play") || byId("timer").textContent === clockText(game.seconds)) return;
  byId("timer").textContent = clockText(game.seconds);
  storage.saveTime(game);
}

for (const kind of /** @type {const} */ (["undo", "redo", "erase", "pencil"])) onClick(kind, () => obey({ kind }));
onClick("ask-hint", () => obey({ kind: "hint" }));
onClick("helper", () => {
  game.helper = !game.helper;
  storage.save(game);
  paint();
});
onClick("fill", () => request({ kind: "fill" }));
onClick("tidy", () => {
  game.tidy = !game.tidy;
  if (game.tidy) request({ kind: "tidy" });
  storage.save(game);
  paint();
});

addEventListener("keydown", (event) => {
  const command = isShown("play") && !document.querySelector("dialog[open]") && commandOf(event, game.symbols);
  // There the arrow keys scroll, and Enter is a button's own.
  if (!command || (command.kind === "move" && event.target === byId("hint-body"))) return;
  if (command.kind === "proceed" && event.target instanceof HTMLButtonElement) return;
  event.preventDefault();
  obey(command);
});

setInterval(tick, TICK_MS);

connection.addEventListener("away", () => {
  verdict = null;
  if (game) paint();
});

connection.addEventListener("back", () => {
  if (game && !game.solved) void catchUp();
});

storage.onSavedElsewhere((key) => {
  const other = key === storage.CURRENT && isShown("play") && storage.load(key);
  if (!other) return;
  /** @type {(it: Game) => string} */
  const progressOf = ({ entries, marks, filled, undo, redo, waiting, helper, tidy, solved }) =>
    JSON.stringify([entries, marks, filled, undo.length, redo.length, waiting, helper, tidy, solved]);
  if (puzzleOf(other) === puzzleOf(game) && progressOf(other) === progressOf(game)) {
    // Each window counts the same seconds, so they are not added up.
    count();
    game.seconds = Math.max(game.seconds, other.seconds);
  } else {
    // The other tab does what is waiting.
    showGame(other);
    void check();
  }
});
