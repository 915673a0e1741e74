import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./player.js";
import { PUZZLE, SOLUTION, SUKAKU, blanksOf, nameOf, possible, sudoku } from "./support.js";

async function counters({ page }) {
  return (await page.locator("#counters dd").allTextContents()).map((it) => Number(it.replaceAll(",", "")));
}

function traced(strategy) {
  const lines = sudoku(["solve", "--first", "--trace", "--strategy", strategy, PUZZLE]).split("\n");
  return ["place", "backtrack"].map((name) => lines.filter((line) => line.startsWith(`${name} `)).length);
}

async function playToTheEnd(player) {
  await player.page.getByLabel("Speed").fill("10");
  await player.click("Play");
  await player.sees("#narration", "Solved.");
  return player.line("#solver-board");
}

test("the solver steps, plays and pauses, and leaves the game alone", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c2", "4");
  await player.click("Watch the solver");
  await player.page.getByRole("radio", { name: /rescanning/ }).check();
  await player.click("Step");
  await player.sees("#narration", "r1c1 is the next blank in reading order, and can be 7 or 8. Guess 7.");
  assert.deepEqual(await counters(player), [1, 0]);
  assert.equal(await player.line("#solver-board"), `7${PUZZLE.slice(1)}`);

  await player.click("Play");
  await player.sees("#count-place", /[3-9]/);
  await player.click("Pause");
  await player.page.getByLabel("Speed").fill("10");
  const paused = await counters(player);
  await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.deepEqual(await counters(player), paused);

  await player.click("Back to game");
  assert.equal(await player.line(), `.4${PUZZLE.slice(2)}`);
});

test("MRV shows its candidates, and says what is forced, what is a guess and which cell ran out", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.click("Watch the solver");
  await player.sees("#narration", "candidates");
  const smalls = (cells) => cells.map((cell) => [...cell.querySelectorAll(".small")].map((it) => it.textContent));
  const seen = new Set();
  for (let words = await player.page.textContent("#narration"); !words.includes("dead end"); ) {
    const line = await player.line("#solver-board");
    const options = [...line].map((it, index) => (it === "." ? possible(line, index) : []));
    assert.deepEqual(await player.page.locator("#solver-board .cell").evaluateAll(smalls), options);
    await player.click("Step");
    words = await player.page.locator("#narration", { hasNotText: words }).textContent();
    const chosen = options.find((_, index) => words.includes(`fewer candidates than ${nameOf(index)}`));
    assert.equal(chosen.length, Math.min(...blanksOf(line).map((index) => options[index].length)));
    seen.add(words.match(chosen.length === 1 ? /is forced/ : /Guess/)[0]);
  }
  assert.equal(seen.size, 2);
  const line = await player.line("#solver-board");
  const empty = nameOf(blanksOf(line).find((index) => possible(line, index).length === 0));
  assert.equal(await player.page.locator("#solver-board .exhausted").getAttribute("data-cell"), empty);
  await player.click("Step");
  await player.sees("#narration", `${empty} ran out of candidates`);
});

test("each search ends in the solution, and is counted by the digits that it writes and takes back", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.click("Watch the solver");
  await player.sees("#strategies", "The last three make the same moves");
  assert.deepEqual([traced("tables"), traced("bitmask")], [traced("naive"), traced("naive")]);
  for (const strategy of ["naive", "mrv"]) {
    await player.page.locator(`input[value=${strategy}]`).check();
    assert.equal(await playToTheEnd(player), SOLUTION);
    assert.deepEqual(await counters(player), traced(strategy));
    const [written, back] = traced(strategy).map((it) => it.toLocaleString("en"));
    await player.sees(`label:has([value=${strategy}])`, `${written} written, ${back} taken back`);
  }
});

test("a Sukaku is solved from its candidates, or the page says that it cannot be", async (t) => {
  const player = await visit(t, SUKAKU);
  await player.click("Watch the solver");
  assert.equal(await playToTheEnd(player), SOLUTION);

  // The first release saved a Sukaku's clues only as pencil marks.
  const old = JSON.stringify({ ...(await player.saved()), limits: undefined, filled: undefined });
  await player.openWith({ "sudoku.game": old });
  await player.click("Watch the solver");
  await player.sees("#narration", "The solver cannot be shown");
});
