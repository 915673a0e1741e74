// The game's screen: it turns keys and clicks into moves, and has each position checked.

import * as api from "./api.js";
import { drawArrows } from "./arrows.js";
import { Board } from "./board.js";
import { announce, byId, capitalised, html, onClick, showScreen } from "./dom.js";
import { entering, marking, move, travel } from "./game.js";
import { HintCard } from "./hint.js";
import { commandOf } from "./keys.js";
import { gameLooks } from "./looks.js";
import * as storage from "./storage.js";
import { clockText, startTicking } from "./timer.js";
import { celebrate, hideVictory } from "./victory.js";

/** @import { Change, Game } from "./game.js" */
/** @import { Command } from "./keys.js" */

/** @type {Game} Like the board, it is set before the screen is first shown. */
let game;
/** @type {Board} */
let board;
/** @type {api.Verdict | null} */
let verdict = null;
let checksAsked = 0;
let active = 0;
let isPencil = false;

const hint = new HintCard({ onShow: paint, onApply: play, onLeave: focusBoard });

export const currentGame = () => game;

/** @param {Game} next */
export function openGame(next) {
  hint.close();
  hideVictory();
  [game, verdict, isPencil] = [next, null, false];
  active = Math.max(game.givens.indexOf(0), 0);
  board = new Board(byId("board"), game);
  for (const [index, cell] of board.cells.entries()) cell.addEventListener("focus", () => select(index));
  byId("pad").replaceChildren(...game.symbols.map(padButton));
  byId("pad").style.setProperty("--columns", String(game.box[1]));
  byId("level").textContent = capitalised(game.level);
  void check();
  returnToGame();
}

export function returnToGame() {
  showScreen("play");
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
  switch (command.kind) {
    case "move":
      return moveBy(command.rows, command.columns);
    case "digit":
      return play([command.isMark || isPencil ? marking(game, active, command.digit) : entering(active, command.digit)]);
    case "erase":
      return play([entering(active, 0)]);
    case "undo":
    case "redo":
      return revisit(travel(game, command.kind));
    case "pencil":
      isPencil = !isPencil;
      announce(isPencil ? "Pencil on" : "Pencil off");
      return paint();
    case "hint":
      return void hint.more(game);
    case "close":
      return hint.close();
  }
}

/**
 * @param {number} rows
 * @param {number} columns
 */
function moveBy(rows, columns) {
  const { row, column } = board.placeOf(active);
  /** @type {(at: number) => number} */
  const clamp = (at) => Math.min(Math.max(at, 0), board.side - 1);
  select(clamp(row + rows) * board.side + clamp(column + columns));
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

/** @param {Change[]} changes */
function play(changes) {
  if (move(game, changes)) revisit(changes.at(-1)?.cell);
}

/** @param {number | undefined} cell One that has just changed, if any has. */
function revisit(cell) {
  if (cell === undefined) return;
  active = cell;
  storage.save(game);
  hint.close();
  if (board.grid.contains(document.activeElement)) focusBoard();
  void check().then(() => announce(board.cells[cell]?.ariaLabel ?? ""));
}

async function check() {
  const asked = ++checksAsked;
  board.grid.ariaBusy = "true";
  paint();
  const answer = await api.check(game).catch((error) => void api.report(error));
  if (asked !== checksAsked) return;
  verdict = answer ?? null;
  board.grid.ariaBusy = "false";
  if (verdict?.solved) {
    game.solved = true;
    storage.saveTime(game);
    void celebrate(game);
  }
  paint();
}

function paint() {
  const looks = gameLooks(game, verdict, hint.view);
  if (!game.solved) looks[active].classes.push("active");
  board.paint(looks);
  drawArrows(board, game, hint.view);
  for (const [index, cell] of board.cells.entries()) {
    cell.tabIndex = index === active ? 0 : -1;
    cell.ariaSelected = String(index === active);
  }
  byId("board").classList.toggle("with-rulers", hint.view !== undefined);
  byId("controls").inert = game.solved;
  byId("pencil").ariaPressed = String(isPencil);
  byId("pad").classList.toggle("pencil", isPencil);
  byId("helper").ariaPressed = String(game.helper);
  byId("undo").ariaDisabled = String(game.undo.length === 0);
  byId("redo").ariaDisabled = String(game.redo.length === 0);
  byId("timer").textContent = clockText(game.seconds);
}

const isOnScreen = () => !byId("play").hidden;

for (const kind of /** @type {const} */ (["undo", "redo", "erase", "pencil"])) onClick(kind, () => obey({ kind }));
onClick("ask-hint", () => obey({ kind: "hint" }));
onClick("helper", () => {
  game.helper = !game.helper;
  storage.save(game);
  paint();
});

addEventListener("keydown", (event) => {
  const command = isOnScreen() ? commandOf(event, game.symbols) : undefined;
  // There the arrow keys scroll.
  if (!command || (command.kind === "move" && event.target === byId("hint-text"))) return;
  event.preventDefault();
  obey(command);
});

startTicking((seconds) => {
  if (!isOnScreen() || game.solved) return;
  game.seconds = Math.round((game.seconds + seconds) * 1000) / 1000;
  if (byId("timer").textContent === clockText(game.seconds)) return;
  byId("timer").textContent = clockText(game.seconds);
  storage.saveTime(game);
});

api.connection.addEventListener("back", () => {
  if (game && !game.solved) void check();
});

storage.onSavedElsewhere((other) => {
  if (!game) return;
  /** @type {(it: Game) => string} */
  const withoutClock = (it) => JSON.stringify({ ...it, seconds: 0 });
  if (withoutClock(other) === withoutClock(game)) game.seconds = other.seconds;
  else if (byId("menu").hidden) openGame(other);
});
