import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { visit } from "./player.js";
import { PUZZLE, sudoku } from "./support.js";

/** Never edit this file: it is what players' browsers hold. A new version gets a new one. */
const VERSION_1 = readFileSync(new URL("../fixtures/saved-game-v1.json", import.meta.url), "utf8");

test("a reload keeps the entries, the marks, the history and the time", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c2", "Shift+Digit4");
  await player.write("r1c1", "7");
  await player.sees("#timer", /0:0[2-9]|[1-9]\d/);
  const seconds = async () => (await player.page.textContent("#timer")).split(":").reduce((a, b) => a * 60 + +b);
  const before = await seconds();
  await player.page.reload();
  assert.deepEqual([await player.line(), await player.marks("r1c2")], [`7${PUZZLE.slice(1)}`, "4"]);
  assert((await seconds()) >= before);
  await player.click("Undo");
  assert.equal(await player.line(), PUZZLE);
});

test("a version 1 record opens", async (t) => {
  const player = await visit(t);
  await player.openWith({ "sudoku.game": VERSION_1 });
  assert.deepEqual([await player.line(), await player.marks("r1c2")], [`7${PUZZLE.slice(1)}`, "148"]);
  await player.sees("#timer", /^1[23]:/);
  await player.press("Control+y");
  assert.equal(await player.line(), `7.8${PUZZLE.slice(3)}`);
  await player.press("Control+z", "Control+z");
  assert.deepEqual([await player.line(), await player.marks("r1c2")], [`7${PUZZLE.slice(1)}`, "14"]);
});

test("a damaged record is reported and set aside, and play goes on", async (t) => {
  const player = await visit(t);
  const changed = (fields) => JSON.stringify({ ...JSON.parse(VERSION_1), ...fields });
  const cases = [
    [VERSION_1.slice(0, 200), "not JSON"],
    ["null", '"version"'],
    [changed({ version: 4 }), "newer version"],
    [changed({ version: 2 }), '"version"'],
    [changed({ version: 2, rules: 7 }), '"rules"'],
    [changed({ entries: Array(81).fill(1) }), '"entries"'],
    [changed({ undo: [[{ cell: 81, entry: 1, marks: [] }]] }), '"undo"'],
    [changed({ marks: undefined }), '"marks"'],
  ];
  for (const [record, reason] of cases) {
    await player.openWith({ "sudoku.game": record });
    await player.sees("#notice", reason);
    assert.equal(await player.page.evaluate(() => localStorage.getItem("sudoku.unreadable")), record);
  }
  await player.paste(PUZZLE);
  assert.equal(await player.line(), PUZZLE);
});

test("every game that another replaced can be taken up again, even one with no move", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c1", "7");
  const lines = {};
  for (const level of ["easy", "medium", "hard"]) {
    await player.click("New game");
    await player.page.locator(`#levels [value=${level}]`).click();
    if (level === "easy") await player.settled().then(() => player.press("1", "Control+z"));
    lines[level] = await player.line();
  }
  await player.page.reload();
  assert.equal(await player.line(), lines.hard);
  for (const line of [`7${PUZZLE.slice(1)}`, lines.easy, lines.medium, lines.hard]) {
    await player.click("New game");
    assert.equal(await player.page.locator("#games li").count(), 4);
    await player.page.locator("#games li:last-child button").first().click();
    assert.equal(await player.line(), line);
  }
});

test("a game is deleted only once the player agrees", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.click("New game");
  for (const [answer, left] of [["dismiss", 1], ["accept", 0]]) {
    player.page.once("dialog", (dialog) => dialog[answer]());
    await player.click(/^Delete/);
    assert.equal(await player.page.locator("#games li").count(), left);
  }
  await player.page.reload();
  await player.sees("#menu", "Start a new game");
  assert.equal(await player.page.locator("#games li").count(), 0);
});

/** Starts an easy game, and gives its line. */
async function startAnother(player) {
  await player.click("New game");
  await player.page.locator("#levels [value=easy]").click();
  return player.line();
}

test("two windows play two games, and neither writes over the other", async (t) => {
  const first = await visit(t, PUZZLE);
  const second = await first.secondTab();
  const other = await startAnother(second);
  await first.write("r1c1", "7");
  await Promise.all([first.page.reload(), second.page.reload()]);
  assert.deepEqual([await first.line(), await second.line()], [`7${PUZZLE.slice(1)}`, other]);
});

test("Delete takes the game that it asked about, whatever another tab does meanwhile", async (t) => {
  const first = await visit(t, PUZZLE);
  const second = await first.secondTab();
  const other = await startAnother(second);
  await first.click("New game");
  await first.page.evaluate(() => {
    // While the question is open, the older game becomes the latest.
    window.confirm = () => {
      const key = Object.keys(localStorage).find((it) => localStorage[it].includes('"givens":[0,0,0,0,0,0,2,0,3'));
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), opened: Date.now() });
      return true;
    };
  });
  await first.page.locator("#games .drop").first().click();
  await second.sees("#menu", "Start a new game");
  assert.equal(await second.page.locator("#games li").count(), 1);
  await second.click(/^Continue/);
  assert.deepEqual([await second.line(), other === PUZZLE], [PUZZLE, false]);
});

/** Goes to the menu while a mark waits for the engine. The function that it returns lets the answer arrive. */
async function leaveWithAMarkWaiting(player) {
  await player.settled();
  const release = await player.holdEngine();
  await player.press("Shift+Digit7");
  await player.click("New game");
  return async () => {
    await release();
    // The board is hidden, so `settled` would never see it.
    await player.page.waitForFunction(() => document.querySelector("#board [aria-busy=false]"));
  };
}

test("a deleted game stays deleted though a mark was waiting, and Back gets out", async (t) => {
  const player = await visit(t, PUZZLE);
  const answer = await leaveWithAMarkWaiting(player);
  player.page.once("dialog", (dialog) => dialog.accept());
  await player.click(/^Delete/);
  await answer();
  assert.deepEqual(await player.page.evaluate(() => Object.keys(localStorage).filter((it) => it.startsWith("sudoku.game"))), []);
  const place = () => player.page.evaluate(() => navigation.currentEntry.index);
  const before = await place();
  await player.page.goBack();
  await player.page.waitForFunction(() => history.state.screen === "menu");
  assert.equal(await place(), before - 1);
});

test("games go to a file and come back on another device, once", async (t) => {
  const [player, friend] = [await visit(t, PUZZLE), await visit(t)];
  await player.write("r1c1", "7");
  await player.click("New game");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.click("Save to a file")]);
  for (const added of [1, 0]) {
    await friend.page.setInputFiles("#backup", await download.path());
    await friend.sees("#notice", `Games that were new: ${added}.`);
  }
  await friend.page.setInputFiles("#backup", { name: "notes.json", mimeType: "application/json", buffer: Buffer.from("{") });
  await friend.sees("#notice", "not a file of saved games");
  await friend.click(/^Continue/);
  assert.equal(await friend.line(), `7${PUZZLE.slice(1)}`);
});

test("the browser is asked to keep the games", async (t) => {
  const player = await visit(t);
  await player.page.evaluate(() => void (navigator.storage.persist = async () => (window.wasAsked = true)));
  await player.paste(PUZZLE);
  await player.settled();
  assert(await player.page.evaluate(() => window.wasAsked));
});

test("the game in the first release's slot for the previous one opens", async (t) => {
  const player = await visit(t);
  await player.openWith({ "sudoku.previous": VERSION_1 });
  assert.deepEqual([await player.line(), await player.marks("r1c2")], [`7${PUZZLE.slice(1)}`, "148"]);
});

test("the command line reads a saved game", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.click("Fill in marks");
  await player.set("Cell colours", "Centre and corner marks");
  await player.write("r1c1", "7");
  await player.write("r1c2", "Space", "Space", "4");
  await player.click("colour 1");
  const { puzzle, position } = JSON.parse(sudoku(["convert", "--format", "json"], JSON.stringify(await player.saved())));
  assert.deepEqual([puzzle, position], [PUZZLE, `7${PUZZLE.slice(1)}`]);
});

test("a browser that will not save says so for as long as that is true, and loses no game", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.makeRoom = () => void (Storage.prototype.setItem = setItem);
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.write("r1c1", "7");
  await player.click("New game");
  await player.click(/^Easy/);
  await player.settled();
  await player.sees("#unsaved", "not saving");

  await player.page.evaluate(() => window.makeRoom());
  await player.page.locator("#unsaved").waitFor({ state: "hidden" });
  await player.page.reload();
  await player.click("New game");
  await player.page.locator("#games button", { hasText: "1 of" }).click();
  assert.equal(await player.line(), `7${PUZZLE.slice(1)}`);
});

test("two tabs show one game", async (t) => {
  const first = await visit(t, PUZZLE);
  const second = await first.secondTab();
  await second.write("r1c1", "7");
  await first.sees("#board [data-cell=r1c1]", "7");
  await first.write("r1c2", "4");
  await second.sees("#board [data-cell=r1c2]", "4");
  assert.equal(await second.line(), `74${PUZZLE.slice(2)}`);
});

test("a late answer in a tab that has left the game does not write over another tab's moves", async (t) => {
  const first = await visit(t, PUZZLE);
  const answer = await leaveWithAMarkWaiting(first);
  const second = await first.secondTab();
  await second.write("r1c2", "4");
  await first.sees("#games", "1 of");
  await answer();
  await first.click(/^Continue/);
  assert.deepEqual([await first.line(), await first.marks("r1c1")], [`.4${PUZZLE.slice(2)}`, "7"]);
});

test("a page that Back restores takes up the moves that it missed", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.settled();
  // A page gets no storage event for what it writes itself.
  await player.page.evaluate(() => {
    const game = JSON.parse(localStorage[history.state.game]);
    game.entries[1] = 4;
    localStorage[history.state.game] = JSON.stringify(game);
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await player.write("r1c1", "7");
  assert.equal(await player.line(), `74${PUZZLE.slice(2)}`);
});

test("a colour from another tab is kept when the history is full", async (t) => {
  const first = await visit(t, PUZZLE);
  await first.set("Cell colours");
  const undo = Array(2000).fill([{ cell: 0, entry: 0, marks: [] }]);
  await first.openWith({ "sudoku.game.full": JSON.stringify({ ...(await first.saved()), undo }) });
  const second = await first.secondTab();
  await second.click("colour 2");
  await first.page.locator("#board .colour-2").waitFor();
});
