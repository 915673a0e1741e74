import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, visit } from "./player.js";
import { PUZZLE, sudoku } from "./support.js";

/** Runs in the page: whether the element is wholly in the window, and nothing clips or covers its corners. */
function isInView(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const corners = [left + 5, right - 5].flatMap((x) => [top + 5, bottom - 5].map((y) => document.elementFromPoint(x, y)));
  return corners.every((it) => element.contains(it) || it?.id === "shield");
}

async function doubleTap({ page }, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.locator("#shield").waitFor({ state: "hidden" });
  // The page's time stands still, so that a slow machine cannot stretch the gap.
  await page.clock.pauseAt(Date.now() + 10_000);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  return () => page.touchscreen.tap(x + width / 2 + 3, y + height / 2 + 3).then(() => page.clock.resume());
}

for (const [width, height, leastBoard] of [[375, 667, 330], [667, 375, 330], [768, 1024, 650], [1024, 768, 550]]) {
  test(`at ${width}x${height} the board, the pad and a hint's text are in view together`, async (t) => {
    const player = await visit(t, PUZZLE, { ...PHONE, viewport: { width, height } });
    const places = new Set();
    await player.click("Hint");
    for (const degree of [1, 2, 3]) {
      await player.sees("#hint-title", `Hint ${degree} of 3`);
      for (const selector of ["#board", "#pad", "#hint-text"]) assert(await player.page.locator(selector).evaluate(isInView), selector);
      places.add(JSON.stringify(await player.page.locator("#hint-more").boundingBox()));
      await player.press("?");
    }
    assert.equal(places.size, 1);
    assert((await player.page.locator("#board").boundingBox()).width >= leastBoard);
  });
}

test("on a short phone the board takes the width", async (t) => {
  const player = await visit(t, PUZZLE, { ...PHONE, viewport: { width: 375, height: 553 } });
  assert((await player.page.locator("#board").boundingBox()).width >= 320);
  for (const selector of ["#board", "#pad", "#ask-hint"]) assert(await player.page.locator(selector).evaluate(isInView), selector);
});

test("a killer's marks and the solver's 16x16 can be enlarged", async (t) => {
  const sizeOf = (locator) => locator.first().evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  const player = await visit(t, sudoku(["generate", "--rules", "killer", "--seed", "1"]), PHONE);
  await player.click("Helper");
  await player.click("Zoom");
  assert((await sizeOf(player.page.locator("#board .small"))) >= 10);

  const watcher = await visit(t, sudoku(["generate", "--size", "16", "-d", "easy", "--seed", "1"]), PHONE);
  await watcher.click("Watch the solver");
  await watcher.click("Zoom");
  await watcher.click("Step");
  assert((await sizeOf(watcher.page.locator("#solver-board .small"))) >= 10);
});

test("a digit just after Pencil is not taken for a double tap", async (t) => {
  const player = await visit(t, PUZZLE, PHONE);
  const { x, y } = await player.page.locator("#pad :nth-child(7)").boundingBox();
  await doubleTap(player, "#pencil");
  await player.page.touchscreen.tap(x + 9, y + 9);
  await player.page.clock.resume();
  await player.settled();
  assert.equal(await player.marks("r1c1"), "7");
});

test("a double tap on a level writes nothing in the new game", async (t) => {
  for (const level of ["easy", "hard", "extreme"]) {
    const player = await visit(t, null, PHONE);
    const tapAgain = await doubleTap(player, `#levels [value=${level}]`);
    await player.settled();
    const cursor = await player.active();
    await tapAgain();
    const { undo, waiting } = await player.saved();
    assert.deepEqual([undo, waiting, await player.active(), await player.page.isHidden("#hint")], [[], [], cursor, true]);
  }
});

test("a double tap on Show more does not apply the answer", async (t) => {
  const player = await visit(t, PUZZLE, PHONE);
  await player.click("Hint");
  await player.click("Show more");
  const tapAgain = await doubleTap(player, "#hint-more");
  await player.sees("#hint-more", "Apply");
  await tapAgain();
  assert.deepEqual([(await player.saved()).undo, await player.page.isVisible("#hint")], [[], true]);
});

test("a 16x16 can be enlarged, and a hint's small digits are readable and in view", async (t) => {
  const { puzzle, reached } = JSON.parse(
    sudoku(["explain", "--format", "json", "--techniques", "hidden-single-box,hidden-single-line,naked-single"], sudoku(["generate", "--size", "16", "-d", "hard", "--seed", "1"])),
  );
  assert.notEqual(reached, puzzle);
  const player = await visit(t, reached, PHONE);
  const cellWidth = async () => (await player.cell("r1c1").boundingBox()).width;
  await player.click("Zoom");
  assert((await cellWidth()) >= 44);
  await player.click("Zoom");
  assert((await cellWidth()) * 16 <= 375);

  await player.click("Hint");
  await player.click("Show more");
  await player.click("Show more");
  const target = player.page.locator("#board :is(.eliminated, .placed)").first();
  assert(parseFloat(await target.evaluate((it) => getComputedStyle(it).fontSize)) >= 10);
  assert(await target.locator("..").evaluate(isInView));
});
