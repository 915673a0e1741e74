import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./player.js";
import { PUZZLE, SOLUTION, sudoku } from "./support.js";

const MOVES = ["try", "reject", "place", "backtrack"];

async function counters({ page }) {
  return (await page.locator("#counters dd").allTextContents()).map((it) => Number(it.replaceAll(",", "")));
}

function traced(strategy) {
  const lines = sudoku(["solve", "--first", "--trace", "--strategy", strategy, PUZZLE]).split("\n");
  return MOVES.map((name) => lines.filter((line) => line.startsWith(`${name} `)).length);
}

test("the solver steps, plays and pauses, and leaves the game alone", async (t) => {
  const player = await visit(t, [PUZZLE]);
  await player.write("r1c2", "4");
  await player.click("Watch the solver");
  for (const words of ["Try 1 in r1c1", "Reject 1 in r1c1", "Try 2 in r1c1"]) {
    await player.click("Step");
    await player.sees("#narration", words);
  }
  assert.deepEqual(await counters(player), [2, 1, 0, 0]);
  assert.equal(await player.line("#solver-board"), `2${PUZZLE.slice(1)}`);

  await player.click("Play");
  await player.sees("#count-place", /[1-9]/);
  await player.click("Pause");
  await player.page.getByLabel("Speed").fill("10");
  const paused = await counters(player);
  await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.deepEqual(await counters(player), paused);

  await player.click("Back to game");
  assert.equal(await player.line(), `.4${PUZZLE.slice(2)}`);
});

test("each search ends in the solution, with the counts of solve --trace", async (t) => {
  const player = await visit(t, [PUZZLE]);
  await player.click("Watch the solver");
  await player.page.getByLabel("Speed").fill("10");
  for (const strategy of ["naive", "mrv"]) {
    await player.page.locator(`input[value=${strategy}]`).check();
    await player.click("Play");
    await player.sees("#narration", "Solved.");
    assert.equal(await player.line("#solver-board"), SOLUTION);
    const counts = traced(strategy);
    assert.deepEqual(await counters(player), counts);
    await player.sees(`label:has([value=${strategy}])`, `${counts[0].toLocaleString("en")} tries`);
  }
});
