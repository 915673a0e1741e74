// Moving between screens, tabs and devices.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./player.js";
import { PUZZLE, SOLUTION, SUKAKU, sudoku } from "./support.js";

test("Back and Forward go through the screens", async (t) => {
  const player = await visit(t);
  await player.paste(PUZZLE);
  await player.write("r1c1", "7");
  await player.click("Watch the solver");
  for (const [go, screen] of [["goBack", "#play"], ["goBack", "#menu"], ["goForward", "#play"]]) {
    await player.page[go]();
    await player.page.locator(screen).waitFor();
  }
  assert.equal(await player.line(), `7${PUZZLE.slice(1)}`);
});

test("a reload keeps the pencil and the active cell", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r5c5", "/");
  await player.page.reload();
  await player.settled();
  await player.press("8");
  await player.settled();
  assert.equal(await player.marks("r5c5"), "8");
});

test("a late answer does not swap the board", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.click("New game");
  const release = await player.holdEngine();
  await player.page.locator("#levels [value=easy]").click();
  await player.click(/^Continue/);
  await release();
  await player.write("r1c1", "7", "?");
  await player.sees("#hint-title", "Where to look");
  assert.equal(await player.line(), `7${PUZZLE.slice(1)}`);
});

test("an error goes when the player does the next thing", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.page.goto(`${player.server.url}#puzzle=123`);
  await player.sees("#notice", "The link's puzzle cannot be played");
  await player.click(/^Continue/);
  assert(await player.page.isHidden("#notice"));
});

const SHARED = { classic: PUZZLE, Sukaku: SUKAKU, killer: sudoku(["generate", "--rules", "killer", "--seed", "1"]) };

for (const [kind, puzzle] of Object.entries(SHARED)) {
  test(`a link carries a ${kind} puzzle to a friend, without the moves`, async (t) => {
    const player = await visit(t, puzzle);
    const start = await player.saved();
    await player.press("1");
    await player.click("Share");
    await player.page.locator("#link").waitFor();
    // No friend could open this computer's address, so the puzzle's text is offered.
    const text = await player.page.inputValue("#link");
    const link = `${player.server.url}#${new URLSearchParams({ puzzle: text })}`;
    const friend = await visit(t, puzzle, {}, { ...player.server, start: link });
    assert.deepEqual({ ...(await friend.saved()), seconds: 0, opened: 0 }, { ...start, seconds: 0, opened: 0 });
    assert.equal(friend.page.url(), player.server.url);
  });
}

test("Back closes the Share dialog", async (t) => {
  const player = await visit(t);
  await player.paste(PUZZLE);
  await player.click("Share");
  await player.page.locator("#link").waitFor();
  await player.page.goBack();
  await player.page.locator("#link").waitFor({ state: "hidden" });
});

test("a link that has not opened yet outlasts a reload", async (t) => {
  const player = await visit(t);
  await player.holdEngine();
  await player.page.goto(`${player.server.url}#puzzle=${PUZZLE}`);
  await player.sees("#waiting", "Opening the puzzle");
  await player.page.reload();
  assert.equal(await player.line(), PUZZLE);
});

test("the player is told that a puzzle is being made, and can cancel", async (t) => {
  const player = await visit(t);
  const release = await player.holdEngine();
  await player.page.locator("#levels [value=easy]").click();
  await player.sees("#waiting", "Making a puzzle");
  await player.click("Cancel");
  await release();
  await player.paste(PUZZLE);
  await player.click("New game");
  assert.deepEqual([await player.page.locator("#games li").count(), await player.page.isHidden("#waiting")], [1, true]);
});

test("only the levels that exist are offered", async (t) => {
  const player = await visit(t);
  await player.page.getByLabel("Size").selectOption("4");
  await player.page.locator("#levels [value=hard]:disabled").waitFor();
  assert(await player.page.isEnabled("#levels [value=easy]"));
});

test("two windows do not make the clock run fast", async (t) => {
  const first = await visit(t, PUZZLE);
  const second = await first.secondTab();
  await second.page.waitForFunction(() => JSON.parse(localStorage.getItem(history.state.game)).seconds > 10);
  const { seconds } = await second.saved();
  // No game is older than its first page, however slow the machine.
  assert(seconds <= (await first.page.evaluate(() => performance.now() / 1000)));
});

test("the clock stops at the last digit, however long the verdict takes", async (t) => {
  const player = await visit(t, `.${SOLUTION.slice(1)}`);
  await player.settled();
  const release = await player.holdEngine();
  await player.press("7");
  const { seconds } = await player.saved();
  await player.page.waitForTimeout(2000);
  await release();
  await player.sees("#victory", "Solved!");
  assert((await player.saved()).seconds - seconds < 1);
});
