// What only the static game does.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { browser } from "../chromium.js";
import { SITE, serveFolder } from "../host.js";
import { Player, visit } from "../player.js";
import { PUZZLE, sudoku } from "../support.js";

const kept = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Ends the host, and empties the browser's ordinary cache, which might otherwise stand in for it. */
async function cutNetwork({ page, server }) {
  server.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("with the network cut after one visit, a reload still makes a game and gives a hint", async (t) => {
  const player = await visit(t);
  await kept(player);
  await cutNetwork(player);
  await player.page.reload();
  await player.click(/^Hard/);
  const puzzle = await player.line();
  assert.equal(JSON.parse(sudoku(["rate", "--format", "json", puzzle])).difficulty, "hard");
  await player.click("Hint");
  await player.sees("#hint-text", sudoku(["hint", "--next", "--method", "players", "--detail", "1", puzzle]));
});

test("a new version replaces the cached one, and loses no game", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  const player = await visit(t, null, {}, await serveFolder(t, folder));
  await player.paste(PUZZLE);
  await player.write("r1c1", "7");
  await kept(player);

  const edit = (name, old, text) => writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(old, text));
  edit("index.html", "<title>Sudoku", "<title>Newer");
  edit("service-worker.js", /"version":"\w+"/, '"version":"newer"');
  await player.page.reload();
  await player.page.waitForFunction(() => document.title === "Newer");
  await kept(player);
  await cutNetwork(player);
  await player.page.reload();
  assert.deepEqual([await player.line(), await player.page.title()], [`7${PUZZLE.slice(1)}`, "Newer"]);
  assert.equal((await player.page.evaluate(() => caches.keys())).length, 1);
});

test("on a web host, Share gives a link that opens the puzzle", async (t) => {
  const { page, server } = await visit(t);
  const url = "http://sudoku.test/";
  const tab = new Player(await (await browser.newContext()).newPage(), { url });
  t.after(() => tab.page.context().close());
  await tab.page.context().route(`${url}**`, async (route) => route.fulfill({ response: await page.request.get(route.request().url().replace(url, server.url)) }));
  await tab.page.goto(`${url}#puzzle=${PUZZLE}`);
  await tab.click("Share");
  await tab.page.locator("#link").waitFor();
  assert.equal(await tab.page.inputValue("#link"), `${url}#puzzle=${PUZZLE}&play`);
});

test("the browser finds nothing against installing the page, but that a test is incognito", async (t) => {
  const player = await visit(t);
  const session = await player.page.context().newCDPSession(player.page);
  const { url, errors } = await session.send("Page.getAppManifest");
  assert.deepEqual([url, errors], [`${player.server.url}manifest.json`, []]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  for (const { src, sizes } of JSON.parse(readFileSync(join(SITE, "manifest.json"), "utf8")).icons) {
    const png = readFileSync(join(SITE, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
