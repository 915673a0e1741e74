// The game's screen: it turns keys and clicks into moves, and has each position checked.

import * as api from "./api.js";
import { drawArrows } from "./arrows.js";
import { Board } from "./board.js";
import { Unreachable, connection } from "./connection.js";
import { cursorIn, keepCursor } from "./cursor.js";
import { announce, byId, capitalised, onClick } from "./dom.js";
import { cellIndex, isFull, move, stateOf, travel } from "./game.js";
import { showHeading, showPractice, showSums } from "./heading.js";
import { HintCard } from "./hint.js";
import { commandOf } from "./keys.js";
import { addHighlights, gameLooks } from "./looks.js";
import { changesOf, clearing, needsEngine } from "./moves.js";
import { forgetError, report } from "./notices.js";
import { Pad } from "./pad.js";
import { drawRules } from "./picture.js";
import { isShown, showScreen } from "./screens.js";
import { Selection } from "./selection.js";
import { choose, settings, settingsEvents } from "./settings.js";
import * as storage from "./storage.js";
import { TICK_MS, clockText, elapsed } from "./timer.js";
import { celebrate, hideVictory } from "./victory.js";
import { addWins } from "./wins.js";
import { say } from "./words.js";
import { Zoom } from "./zoom.js";

/** @import { Action, Change, Game, Stroke } from "./game.js" */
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
/** @type {Selection} */
let selection;
/** @type {Pad} */
let pad;
/** @type {api.About | undefined} */
let about;
let isPaused = false;

const zoom = new Zoom(byId("window"), byId("zoom"));
const hint = new HintCard({ onShow: showHint, onApply: applyHint, onLeave: focusBoard, game: () => hintedGame() });

export const currentGame = () => game;

/** Once the step of a lesson has been found, hints are the usual ones. */
const hintedGame = () => (showPractice(game) ? { ...game, practice: undefined } : game);

/** @param {Game} next */
export function openGame(next) {
  showGame(next);
  void catchUp();
}

/** @param {Game} next */
function showGame(next) {
  hint.close();
  hideVictory();
  [game, verdict, about, isPaused] = [next, null, undefined, false];
  const { active, mode } = cursorIn(game);
  // The time until now was not spent on this game.
  elapsed();
  board = new Board(byId("board"), game);
  selection = new Selection(board, active, { onChange: paint, onTap: () => pad.held && write(pad.mode, pad.held) });
  pad = new Pad(game, board.spots[1], mode, { onDigit: pressDigit, onColour: (colour) => write("colour", colour) });
  showHeading(game);
  void drawRules(board, game).then((sentences) => {
    if (game !== next) return;
    byId("statement").textContent = sentences.join(" ");
    zoom.refresh();
  });
  api.about(game).then((answer) => game === next && showAbout(answer), report);
  paint();
  showScreen("play", game.key);
  zoom.watch(board);
  focusBoard();
}

/** @param {api.About} answer */
function showAbout(answer) {
  about = answer;
  if (about.minutes && !game.practice) byId("typical").textContent = say("page-typical-time", { minutes: Math.round(about.minutes) });
  board.numberRegions(about.regions);
  paint();
}

/** @param {number} digit */
function pressDigit(digit) {
  if (!settings.digitFirst || selection.more.length > 0) return write(pad.mode, digit);
  pad.held = pad.held === digit ? 0 : digit;
  paint();
}

/**
 * @param {Stroke["kind"]} kind
 * @param {number} digit
 */
function write(kind, digit) {
  if (game.solved) return;
  const { active: cell, more } = selection;
  forgetError();
  request({ kind, cell, digit, ...(more.length > 0 && { more }) });
}

/** @param {Command} command */
function obey(command) {
  if (game.solved || isPaused) return;
  forgetError();
  switch (command.kind) {
    case "move":
      return selection.select(board.stepFrom(selection.active, command.rows, command.columns), command.extends);
    case "digit":
      return write(command.isMark && pad.mode === "enter" ? "mark" : pad.mode, command.digit);
    case "erase":
      return write("enter", 0);
    case "undo":
    case "redo":
    case "hint":
      return request({ kind: command.kind });
    case "pencil":
      pad.nextMode();
      return paint();
    case "proceed":
      return hint.proceed();
    case "close":
      return hint.close();
  }
}

function focusBoard() {
  board.cells[selection.active].focus({ preventScroll: true });
}

/** @param {boolean} isToPause */
function pause(isToPause) {
  countTime();
  isPaused = isToPause && !game.solved;
  hint.close();
  paint();
  if (isPaused) byId("resume").focus();
  else focusBoard();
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
    if (needsEngine(game, action)) {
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
  if (action.kind === "hint") return void hint.more();
  if (action.kind === "undo" || action.kind === "redo") return revisit(travel(game, action.kind));
  if (!move(game, changes ?? ("cell" in action ? changesOf(game, action) : clearing(game)))) return undefined;
  hint.close();
  return "cell" in action ? action.cell : undefined;
}

/** @param {Change[]} changes */
function applyHint(changes) {
  if (!move(game, changes)) return;
  revisit(changes.at(-1)?.cell);
  storage.save(game);
  void check().then(() => announce(board.cells[selection.active].ariaLabel ?? ""));
}

/** @param {number | undefined} cell One that has just changed, if any has. It becomes the active one. */
function revisit(cell) {
  if (cell === undefined) return undefined;
  selection.active = cell;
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
  countTime();
  verdict = answer ? { ...answer, entries } : null;
  board.grid.ariaBusy = "false";
  if (verdict?.solved && game.waiting.length === 0) win();
  paint();
}

function win() {
  const { level, seconds, opened: at, daily } = game;
  if (!game.solved && !game.practice && !level.startsWith("debug")) addWins([{ level, seconds, at, daily }]);
  game.solved = true;
  storage.saveTime(game);
  zoom.watch(board);
  void celebrate(game);
}

function showHint() {
  paint();
  const { view } = hint;
  const targets = [...(view?.placements ?? []), ...(view?.eliminations ?? [])].map(({ cell }) => cell);
  const cells = [...targets, ...(view?.wrong ?? view?.cells ?? view?.area ?? [])];
  zoom.forHint(cells.map((name) => cellIndex(game, name)), view?.grid !== undefined);
}

function paint() {
  const { active, more } = selection;
  pad.paint(verdict?.finished ?? []);
  keepCursor(game, { active, mode: pad.mode });
  const looks = gameLooks(game, verdict, hint.view);
  if (!game.solved) {
    if (settings.highlight && !hint.view) addHighlights(looks, pad.held, more.length > 0 ? undefined : active, about?.houses ?? []);
    for (const cell of [active, ...more]) looks[cell].classes.push("active");
  }
  board.paint(looks);
  drawArrows(board, game, hint.view);
  for (const [index, cell] of board.cells.entries()) {
    cell.tabIndex = index === active ? 0 : -1;
    cell.ariaSelected = String(index === active || more.includes(index));
  }
  showPractice(game);
  void showSums(game, settings.sums && about?.hasCages ? active : undefined);
  paintControls();
}

function paintControls() {
  byId("board").classList.toggle("hinting", hint.view !== undefined);
  const broken = (verdict?.violations ?? []).slice(0, 2).map((it) => `${capitalised(it.message)}.`).join(" ");
  if (byId("broken").textContent !== broken) byId("broken").textContent = broken;
  byId("board").classList.toggle("named", broken !== "");
  byId("board").classList.toggle("paused", isPaused);
  byId("paused").hidden = !isPaused;
  byId("controls").inert = byId("marking").inert = game.solved || isPaused;
  byId("helper").ariaPressed = String(game.helper);
  byId("tidy").ariaPressed = String(game.tidy);
  byId("undo").ariaDisabled = String(game.undo.length === 0);
  byId("redo").ariaDisabled = String(game.redo.length === 0);
  byId("timer").textContent = clockText(game.seconds);
}

/** The clock stands while a full board waits for its verdict, which may be a win. */
function countTime() {
  const seconds = elapsed();
  if (!isShown("play") || game.solved || isPaused) return;
  if (isFull(game) && String(verdict?.entries) !== String(game.entries)) return;
  game.seconds = Math.round((game.seconds + seconds) * 1000) / 1000;
}

function tick() {
  countTime();
  if (!isShown("play") || byId("timer").textContent === clockText(game.seconds)) return;
  byId("timer").textContent = clockText(game.seconds);
  storage.saveTime(game);
}

for (const kind of /** @type {const} */ (["undo", "redo", "erase", "pencil"])) onClick(kind, () => obey({ kind }));
onClick("ask-hint", () => obey({ kind: "hint" }));
onClick("helper", () => {
  game.helper = !game.helper;
  storage.save(game);
  choose({ helper: game.helper });
});
onClick("fill", () => request({ kind: "fill" }));
onClick("tidy", () => {
  game.tidy = !game.tidy;
  if (game.tidy) request({ kind: "tidy" });
  storage.save(game);
  choose({ tidy: game.tidy });
});
onClick("start-over", () => {
  pause(false);
  if (!game.solved) request({ kind: "restart" });
});
onClick("pause", () => pause(true));
onClick("timer", () => pause(!isPaused));
onClick("resume", () => pause(false));
settingsEvents.addEventListener("change", () => game && paint());

addEventListener("keydown", (event) => {
  const command = isShown("play") && !document.querySelector("dialog[open]") && commandOf(event, game.symbols);
  // There the arrow keys scroll, and Enter and Space are a button's own.
  if (!command || (command.kind === "move" && event.target === byId("hint-body"))) return;
  if (["Enter", " "].includes(event.key) && event.target instanceof HTMLButtonElement) return;
  event.preventDefault();
  // A key that is held would turn a mark on and off.
  if (!event.repeat || !["digit", "pencil"].includes(command.kind)) obey(command);
});

setInterval(tick, TICK_MS);

connection.addEventListener("away", () => {
  verdict = null;
  if (game) paint();
});

connection.addEventListener("back", () => {
  if (game && !game.solved) void catchUp();
});

// Also behind another screen, where a late answer of the engine would save this tab's older game.
storage.onSavedElsewhere((key) => {
  const other = game && key === game.key && storage.load(key);
  if (!other) return;
  if (progressOf(other) === progressOf(game)) {
    // Each window counts the same seconds, so they are not added up.
    countTime();
    [game.seconds, game.opened] = [Math.max(game.seconds, other.seconds), other.opened];
    return;
  }
  if (isShown("play")) showGame(other);
  else game = other;
  // The other tab does what is waiting.
  void check();
});

/** @param {Game} it */
function progressOf(it) {
  return JSON.stringify([stateOf(it), it.undo.length, it.redo.length, it.helper, it.tidy, it.solved]);
}
