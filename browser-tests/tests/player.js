// A server and a browser tab for one test, with the things that a player does in it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";

import { BINARY } from "./support.js";

const PATIENCE_MS = 60_000;

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));
assert(executablePath, "chromium is not on PATH");
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** Runs `sudoku play` until the test ends, or until it is stopped. */
export async function serve(t, args = [], port = "0") {
  const child = spawn(BINARY, ["play", "--no-open", "--port", port, ...args]);
  const exited = once(child, "exit");
  const stop = () => (child.kill(), exited);
  t.after(stop);
  for await (const url of createInterface(child.stdout)) return { url, port: new URL(url).port, stop };
  throw new Error(`sudoku play did not start: ${await child.stderr.toArray()}`);
}

/** Opens the game. The test fails if the page throws, or asks any other server for anything. */
export async function visit(t, args = [], options = {}) {
  const server = await serve(t, args);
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
  await player.page.goto(server.url);
  await player.page.locator("main > section:visible").waitFor();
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

  /** Waits until the board shows the server's verdict on the latest move. */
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
