// A browser tab for one test, with the things that a player does in it.

import assert from "node:assert/strict";

import { browser } from "./chromium.js";
import { SITE, serve } from "./host.js";

const PATIENCE_MS = 60_000;

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

/** Opens the game. The test fails if the page throws, or asks any other server for anything. */
export async function visit(t, puzzle, options = {}, host = undefined) {
  const server = host ?? (await serve(t, puzzle));
  const context = await browser.newContext({ viewport: { width: 1200, height: 800 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error()));
  context.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const player = new Player(await context.newPage(), server);
  await player.page.goto(server.start ?? server.url);
  await player.page.locator(puzzle ? "#play" : "#menu").waitFor();
  return player;
}

export class Player {
  constructor(page, server) {
    this.page = page;
    this.server = server;
  }

  cell(name) {
    return this.page.locator(`#board [data-cell=${name}]`);
  }

  click(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" }).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until the board shows the engine's verdict on the latest move. */
  settled() {
    return this.page.locator("#board [aria-busy=false]").waitFor();
  }

  /** Selects a cell and presses keys. */
  async write(name, ...keys) {
    await this.cell(name).click();
    await this.press(...keys);
    await this.settled();
  }

  async paste(text) {
    await this.page.getByLabel("Or paste a puzzle").fill(text);
    await this.click("Play this puzzle");
  }

  /** Opens the game on show in another tab. */
  async secondTab() {
    const second = new Player(await this.page.context().newPage(), this.server);
    await second.page.goto(this.server.url);
    await second.settled();
    return second;
  }

  /** Holds back each question for the engine, until the function that it returns is called. */
  async holdEngine() {
    await this.page.evaluate((isSite) => {
      const held = new Promise((resolve) => (window.release = resolve));
      const [owner, name] = isSite ? [Worker.prototype, "postMessage"] : [window, "fetch"];
      const send = owner[name];
      owner[name] = function (...args) {
        return args[0] === "api/launch" ? send.apply(this, args) : held.then(() => send.apply(this, args));
      };
    }, Boolean(SITE));
    return () => this.page.evaluate(() => window.release());
  }

  /** Turns on some of the settings, by their labels. */
  async set(...labels) {
    await this.click("Settings");
    for (const label of labels) await this.page.getByRole("checkbox", { name: label }).check();
    await this.page.locator("#close-settings").click();
  }

  /** Opens the page afresh, with these records in place of its games. */
  async openWith(records) {
    await this.page.evaluate((stored) => {
      for (const key of Object.keys(localStorage)) if (key.startsWith("sudoku.game")) localStorage.removeItem(key);
      Object.assign(localStorage, stored);
    }, records);
    await this.page.reload();
  }

  /** The names of the cells that match `selector`. */
  cellsThatAre(selector) {
    return this.page.locator(`#board .cell${selector}`).evaluateAll((all) => all.map((it) => it.dataset.cell));
  }

  /** What the page has saved of the game on show. */
  saved() {
    return this.page.evaluate(() => JSON.parse(localStorage.getItem(history.state.game)));
  }

  /** The cell that a key would write in. */
  active() {
    return this.page.locator("#board .active").getAttribute("data-cell");
  }

  /** Waits until an element is visible with this text. */
  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).waitFor();
  }

  /** The large digits of a board, as a line. */
  async line(board = "#board") {
    if (board === "#board") await this.settled();
    const digits = (cells) => cells.map((cell) => cell.querySelector(".digit")?.textContent ?? ".").join("");
    return this.page.locator(`${board} .cell`).evaluateAll(digits);
  }

  /** The small digits of a cell. */
  async marks(name) {
    return (await this.cell(name).locator(".small").allTextContents()).join("");
  }
}
